#include "level/reach.h"

#include "base/mem.h"

#include <stdlib.h>

/* Whether a cell can be entered or left by its side that faces (dx, dy). */
static bool is_open(const Level *level, int x, int y, int dx, int dy) {
    Shape shape = level_cell(level, x, y).shape;
    if (shape == SHAPE_RISE) return dx < 0 || dy > 0;
    if (shape == SHAPE_FALL) return dx > 0 || dy > 0;
    return shape != SHAPE_BLOCK;
}

/* For each cell, and a row of sky above them: whether any gap leads there from an active ball. */
static bool *find_open_air(const Level *level) {
    static const int STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    size_t area = (size_t)level->width * (size_t)(level->height + 1);
    bool *reached = mem_alloc(area, sizeof *reached);
    int *pending = mem_alloc(area, sizeof *pending), count = 0;
    for (const BallStart *ball = level->balls; ball < level->balls + level->ball_count; ball++)
        if (ball->active) reached[pending[count++] = ball->y * level->width + ball->x] = true;
    while (count > 0) {
        int cell = pending[--count], from_x = cell % level->width, from_y = cell / level->width;
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            int dx = STEPS[i][0], dy = STEPS[i][1], x = from_x + dx, y = from_y + dy;
            if (x < 0 || y < 0 || x >= level->width || y > level->height - level->closed_top)
                continue;
            int next = y * level->width + x;
            if (!reached[next] && is_open(level, from_x, from_y, dx, dy) &&
                is_open(level, x, y, -dx, -dy))
                reached[pending[count++] = next] = true;
        }
    }
    free(pending);
    return reached;
}

/* A pole may stand in rock, with its top in the open. */
static bool is_reached(const Level *level, const bool *open_air, const Thing *thing) {
    int x = floor_int(thing->from.x);
    for (int y = floor_int(thing->bounds.low.y); y < floor_int(thing->bounds.high.y); y++)
        if (open_air[y * level->width + x]) return true;
    return false;
}

bool *level_find_reachable(const Level *level) {
    bool *open_air = find_open_air(level);
    bool *reachable = mem_alloc((size_t)level->thing_count, sizeof *reachable);
    for (int i = 0; i < level->thing_count; i++)
        reachable[i] = is_reached(level, open_air, &level->things[i]);
    free(open_air);
    return reachable;
}

bool level_can_reach_pole(const Level *level) {
    bool *reachable = level_find_reachable(level), found = false;
    for (int i = 0; i < level->thing_count; i++)
        found |= reachable[i] && level->things[i].kind == THING_POLE;
    free(reachable);
    return found;
}
