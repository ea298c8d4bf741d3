/* A present bobs and tilts in its own light, and shrinks away when it is taken. */
#include "view/things/things.h"

static void draw(const Frame *frame, int thing) {
    double size = 1 - stepped(frame->on[thing], 0.25), phase = frame->seconds * 2.2 + thing;
    if (size <= 0) return;
    Vec at = frame->level->things[thing].from;
    at.y += 0.07 * sin(phase) + 0.06 + 0.6 * frame->on[thing];
    frame_glow(frame, at, 1.35 * size, rgba(0xffc46b, 0.55));
    frame_sprite_posed(frame, "present", at, vec(size, size), 0.16 * sin(phase * 0.6),
                       COLOUR_WHITE);
}

const ThingArt PRESENT_ART = {.draw[LAYER_BACK] = draw};
