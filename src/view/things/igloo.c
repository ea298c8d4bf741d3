/* An igloo's door is lit for as long as it is a place where balls are given. */
#include "view/things/things.h"

#include "view/tag.h"

static bool is_on(const Frame *frame, int thing) {
    (void)thing;
    return frame->world->checkpoint == NO_THING && !frame->world->out_of_balls;
}

/* Its door fits the balls that it gives. */
static Vec stretch_of(const Thing *igloo) {
    double size = 1 + 0.4 * (igloo->size - 1);
    return vec(size, size);
}

static void paint(const Chunk *chunk, const Thing *igloo) {
    Vec foot = chunk_point(chunk, thing_foot(igloo)),
        tile = vec_scale(stretch_of(igloo), chunk->scale);
    sprite_stamp(chunk->canvas, chunk->image, "igloo",
                 sprite_anchored(chunk->canvas, "igloo", foot, tile, 0), (Colour){0}, BLEND_UNDER);
}

static void draw(const Frame *frame, int thing) {
    Vec foot = thing_foot(&frame->level->things[thing]);
    frame_sprite_posed(frame, "igloo-light", foot, stretch_of(&frame->level->things[thing]), 0,
                       rgba(0xffffff, frame->on[thing]));
    frame_glow(frame, vec(foot.x, foot.y + 0.4), 1.5,
               rgba(0xffb85c, stepped(frame->on[thing], 0.5) * 0.4));
}

void source_draw_size(const Frame *frame, int thing) {
    const Thing *source = &frame->level->things[thing];
    if (source->size > 1)
        tag_draw_number(frame, vec_add(thing_foot(source), vec(0, -0.52)), TAG_ICON, "weight",
                        source->size, COLOUR_WHITE);
}

const ThingArt IGLOO_ART = {.paint = paint,
                            .draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = source_draw_size},
                            .is_on = is_on,
                            .elbow_room = 0.7};
