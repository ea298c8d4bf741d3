#include "view/life/groove.h"

#include "base/mem.h"

#include <stdlib.h>

enum { PARTS = 4, SMALLEST_SCALE = 16 };

static const double STEP = 0.08, HALF_DENT = 0.16, LONGEST_STRIDE = 3; /* tiles */

/* A point just under the surface, which belongs to the snow's cell. */
static Vec beneath(Dent dent) {
    return vec_step(dent.at, vec(sin(dent.angle), cos(dent.angle)), -0.05);
}

/* Sets or clears the dent's bit, and returns whether that was a change. */
static bool mark(Groove *groove, const Level *level, Dent dent, bool dented) {
    Vec at = beneath(dent);
    int x = floor_int(at.x * PARTS), y = floor_int(at.y * PARTS);
    if (x < 0 || y < 0 || x >= level->width * PARTS || y >= level->height * PARTS) return false;
    if (!groove->dented)
        groove->dented = mem_alloc((size_t)level->width * (size_t)level->height, sizeof(uint16_t));
    uint16_t *cell = &groove->dented[y / PARTS * level->width + x / PARTS];
    uint16_t bit = (uint16_t)(1 << (y % PARTS * PARTS + x % PARTS));
    if (((*cell & bit) != 0) == dented) return false;
    *cell ^= bit;
    return true;
}

void groove_free(Groove *groove) {
    free(groove->dents);
    free(groove->dented);
}

void groove_rewind(Groove *groove, const Frame *frame) {
    while (groove->count > 0 && groove->dents[groove->count - 1].tick > frame->world->tick)
        mark(groove, frame->level, groove->dents[--groove->count], false);
}

static bool lies_on_snow(const Level *level, Dent dent, Vec along) {
    for (int side = -1; side <= 1; side += 2) {
        Vec end = vec_step(beneath(dent), along, side * HALF_DENT);
        Cell cell = level_cell_at(level, end);
        double up = fraction(end.y), across = fraction(end.x);
        bool inside = cell.shape == SHAPE_BLOCK || (cell.shape == SHAPE_RISE && up < across) ||
                      (cell.shape == SHAPE_FALL && up < 1 - across);
        if (!inside || cell.surface != SURFACE_SNOW) return false;
    }
    return true;
}

void groove_lay(Groove *groove, const Frame *frame, const Ball *ball, Vec from, Vec to) {
    Ground ground = ball->body.ground;
    Vec along = vec_right(ground.normal);
    double rolled = vec_dot(vec_sub(to, from), along);
    if (!ground.solid || ground.surface != SURFACE_SNOW || fabs(rolled) > LONGEST_STRIDE ||
        rolled == 0 || frame->content->rewinding)
        return;
    /* The cells do not show where a planet or a ramp curves away, and a drift may be broken. */
    bool curved =
        ground.thing != NO_THING && frame->level->things[ground.thing].kind != THING_DRIFT;
    Vec foot = vec_step(to, ground.normal, -ball->body.radius);
    for (int i = curved ? 0 : (int)(fabs(rolled) / STEP); i >= 0; i--) {
        Dent dent = {vec_step(foot, along, -copysign(i * STEP, rolled)), angle_of(ground.normal),
                     frame->world->tick};
        if (!(curved || lies_on_snow(frame->level, dent, along)) ||
            !mark(groove, frame->level, dent, true))
            continue;
        groove->dents =
            mem_reserve(groove->dents, &groove->capacity, groove->count + 1, sizeof dent);
        groove->dents[groove->count++] = dent;
    }
}

void groove_draw(const Groove *groove, const Frame *frame) {
    if (frame->theme->high_contrast || frame->viewport.scale < SMALLEST_SCALE) return;
    const Land *land = &frame->theme->land;
    Colour shade = colour_mix(land->snow, land->snow_shade, 0.7);
    for (size_t i = 0; i < groove->count; i++)
        if (frame_shows(frame, groove->dents[i].at, HALF_DENT))
            frame_sprite_posed(frame, "groove", groove->dents[i].at, vec(1, 1),
                               stepped(groove->dents[i].angle, TURN / 40), shade);
}
