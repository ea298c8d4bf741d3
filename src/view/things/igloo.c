/* An igloo's door is lit for as long as it is a place where balls are given. */
#include "view/things/things.h"

static bool is_on(const Frame *frame, int thing) {
    (void)thing;
    return frame->world->checkpoint == NO_THING && !frame->world->out_of_balls;
}

static void paint(const Chunk *chunk, const Thing *igloo) {
    Vec foot = chunk_point(chunk, thing_foot(igloo)), tile = {chunk->scale, chunk->scale};
    sprite_stamp(chunk->canvas, chunk->image, "igloo",
                 sprite_anchored(chunk->canvas, "igloo", foot, tile, 0), (Colour){0});
}

static void draw(const Frame *frame, int thing) {
    Vec foot = thing_foot(&frame->level->things[thing]);
    frame_sprite_posed(frame, "igloo-light", foot, vec(1, 1), 0, rgba(0xffffff, frame->on[thing]));
    frame_glow(frame, vec(foot.x, foot.y + 0.4), 1.5,
               rgba(0xffb85c, stepped(frame->on[thing], 0.5) * 0.4));
}

const ThingArt IGLOO_ART = {
    .paint = paint, .draw[LAYER_BACK] = draw, .is_on = is_on, .elbow_room = 0.7};
