/* A door is a wall of toy blocks with its plate's emblem. Open, they shrink to a faint outline. */
#include "view/things/things.h"
#include "view/things/wiring.h"

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    Emblem emblem = circuit_emblem(frame->level->things[thing].circuit);
    Vec centre = {x + 0.5, y + 0.5};
    double size = stepped(1 - smooth(frame->on[thing]), 0.125);
    if (size < 1) {
        frame_sprite_posed(frame, "door-open", centre, vec(1, 1), 0, emblem.colour);
        frame_label(frame, emblem.text, centre, 0.3, colour_fade(emblem.colour, 0.6));
    }
    if (size <= 0) return;
    frame_sprite_posed(frame, "door", centre, vec(size, size), 0, emblem.colour);
    frame_label(frame, emblem.text, vec(centre.x, centre.y + 0.04), 0.5 * size,
                colour_fade(COLOUR_INK, 0.85));
}

/* Above the door, but within the map. */
static void draw_tag(const Frame *frame, int thing) {
    const Thing *door = &frame->level->things[thing];
    Tag tag = {.colour = circuit_emblem(door->circuit).colour};
    wiring_add_gauges(frame, thing, &tag);
    Vec at = {box_centre(door->bounds).x, door->bounds.high.y + 0.45};
    if (tag.count > 0) tag_draw(frame, &tag, vec(at.x, lesser(at.y, frame->level->height - 0.5)));
}

const ThingArt DOOR_ART = {.draw_cell[LAYER_BACK] = draw_cell, .draw[LAYER_LABELS] = draw_tag};
