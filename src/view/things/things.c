#include "view/things/things.h"

#include "sim/thing.h"

static const ThingArt *const ART[THING_KIND_COUNT] = {
    [THING_IGLOO] = &IGLOO_ART,
    [THING_POLE] = &POLE_ART,
    [THING_CHECKPOINT] = &CHECKPOINT_ART,
    [THING_PRESENT] = &PRESENT_ART,
    [THING_THORNS] = &THORNS_ART,
    [THING_FIRE] = &FIRE_ART,
    [THING_WATER] = &WATER_ART,
    [THING_WIND] = &WIND_ART,
    [THING_PLATE] = &PLATE_ART,
    [THING_DOOR] = &DOOR_ART,
    [THING_BRITTLE] = &BRITTLE_ART,
    [THING_LIFT] = &LIFT_ART,
    [THING_BEAM] = &BEAM_ART,
    [THING_PLANET] = &PLANET_ART,
    [THING_CRAWLER] = &CRAWLER_ART,
    [THING_SIGN] = &SIGN_ART,
    [THING_RAMP] = &RAMP_ART,
    [THING_DRIFT] = &DRIFT_ART,
    [THING_SEESAW] = &SEESAW_ART,
    [THING_BRIDGE] = &BRIDGE_ART,
    [THING_SWING] = &SWING_ART,
    [THING_CRATE] = &CRATE_ART,
    [THING_LANDMARK] = &LANDMARK_ART,
};

static const double REACH = 3;       /* how far its art may spill past its thing, in tiles */
static const double EASE_TIME = 0.2; /* seconds */

const ThingArt *thing_art(const Thing *thing) { return ART[thing->kind]; }

static void paint_cell(const Chunk *chunk, int thing, int x, int y) {
    const ThingArt *art = thing == NO_THING ? NULL : ART[chunk->level->things[thing].kind];
    if (art && art->paint_cell) art->paint_cell(chunk, thing, x, y);
}

static bool reaches(const Thing *thing, const Chunk *chunk) {
    return box_overlaps(chunk->area, box_grow(thing->bounds, thing->radius + REACH +
                                                                 ART[thing->kind]->paint_reach));
}

void things_paint(const Chunk *chunk) {
    const Thing *first = chunk->level->things, *end = first + chunk->level->thing_count;
    for (const Thing *thing = first; thing < end; thing++)
        if (ART[thing->kind]->paint && reaches(thing, chunk)) ART[thing->kind]->paint(chunk, thing);

    for (int y = chunk->bottom; y <= chunk->top; y++) {
        for (int x = chunk->left; x <= chunk->right; x++) {
            Cell cell = chunk_cell(chunk, x, y);
            paint_cell(chunk, cell.second, x, y);
            paint_cell(chunk, cell.thing, x, y);
        }
    }
    for (const Thing *thing = first; thing < end && chunk->detailed; thing++)
        if (ART[thing->kind]->paint_behind && reaches(thing, chunk))
            ART[thing->kind]->paint_behind(chunk, thing);
}

static void draw_cell(const Frame *frame, Layer layer, int thing, int x, int y) {
    const ThingArt *art = thing == NO_THING ? NULL : ART[frame->level->things[thing].kind];
    if (art && art->draw_cell[layer]) art->draw_cell[layer](frame, thing, x, y);
}

static void draw_cells(const Frame *frame, Layer layer) {
    const Level *level = frame->level;
    Box near = box_grow(frame->viewport.visible, 1);
    int left = (int)greater(near.low.x, 0), right = (int)lesser(near.high.x, level->width - 1);
    int top = (int)lesser(near.high.y, level->height - 1);
    for (int y = (int)greater(near.low.y, 0); y <= top; y++) {
        for (int x = left; x <= right; x++) {
            Cell cell = level_cell(level, x, y);
            draw_cell(frame, layer, cell.second, x, y);
            draw_cell(frame, layer, cell.thing, x, y);
        }
    }
}

static bool is_near(const Frame *frame, int index) {
    const Thing *thing = &frame->level->things[index];
    const ThingArt *art = ART[thing->kind];
    Box box = art->whereabouts ? art->whereabouts(frame, index) : thing->bounds;
    return box_overlaps(frame->viewport.visible, box_grow(box, REACH));
}

void things_draw(const Frame *frame, Layer layer) {
    draw_cells(frame, layer);
    for (int i = 0; i < frame->level->thing_count; i++) {
        const ThingArt *art = ART[frame->level->things[i].kind];
        if (art->draw[layer] && is_near(frame, i)) art->draw[layer](frame, i);
    }
}

void things_ease(const Frame *frame, double *on, double seconds) {
    for (int i = 0; i < frame->level->thing_count; i++) {
        const ThingArt *art = ART[frame->level->things[i].kind];
        bool goal = art->is_on ? art->is_on(frame, i) : thing_is_on(&frame->world->things[i]);
        on[i] = move_towards(on[i], goal, seconds / EASE_TIME);
    }
}
