#include "view/life/life.h"

#include "base/mem.h"

#include <stdlib.h>

enum { FARTHEST_FLIGHT = 14 }; /* tiles from its place at which a dweller may be seen */

/* How near a moving ball may come, in tiles. */
static const double ALARM[] = {
    [HABIT_TREE] = 1, [HABIT_BIRD] = 3.2, [HABIT_RUNNER] = 4.2, [HABIT_WORKS] = -INFINITY};

/* The haunts in view, both ends included. */
typedef struct HauntRange {
    int left, right, bottom, top;
} HauntRange;

Life life_new(const Level *level) {
    Life life = {.columns = (level->width - 1) / HAUNT_CELLS + 1,
                 .rows = (level->height - 1) / HAUNT_CELLS + 1};
    life.haunts = mem_alloc((size_t)life.columns * (size_t)life.rows, sizeof(Haunt));
    return life;
}

void life_free(Life *life) {
    for (int i = 0; i < life->columns * life->rows; i++) free(life->haunts[i].dwellers);
    free(life->haunts);
}

static bool is_shown(const Frame *frame) {
    return !frame->theme->high_contrast && frame->viewport.detail >= SMALLEST_DETAILED;
}

static HauntRange in_view(const Life *life, const Frame *frame) {
    Box near = box_grow(frame->viewport.visible, FARTHEST_FLIGHT);
    return (HauntRange){SDL_max(floor_int(near.low.x / HAUNT_CELLS), 0),
                        SDL_min(floor_int(near.high.x / HAUNT_CELLS), life->columns - 1),
                        SDL_max(floor_int(near.low.y / HAUNT_CELLS), 0),
                        SDL_min(floor_int(near.high.y / HAUNT_CELLS), life->rows - 1)};
}

static void keep_time(Life *life, const Frame *frame, double seconds) {
    double now = moment_tick(frame->content->moment) / TICKS_PER_SECOND;
    if (frame->world->finished) now = greater(now, life->seconds) + seconds;
    for (int i = 0; now < life->seconds && i < life->columns * life->rows; i++)
        for (size_t j = 0; j < life->haunts[i].count; j++)
            if (life->haunts[i].dwellers[j].startled > now)
                life->haunts[i].dwellers[j].startled = INFINITY;
    life->seconds = now;
}

static void startle(const Life *life, const Frame *frame, const Ball *ball) {
    if (vec_length(ball->body.velocity) < 1) return;
    Box near = box_around(ball->body.position, SCENERY_TALLEST);
    HauntRange range = in_view(life, frame);
    for (int y = range.bottom; y <= range.top; y++) {
        for (int x = range.left; x <= range.right; x++) {
            Box square = {vec_scale(vec(x, y), HAUNT_CELLS),
                          vec_scale(vec(x + 1, y + 1), HAUNT_CELLS)};
            const Haunt *haunt = &life->haunts[y * life->columns + x];
            for (size_t i = 0; box_overlaps(near, square) && i < haunt->count; i++) {
                Dweller *dweller = &haunt->dwellers[i];
                Vec foot = dweller->place.at, top = {foot.x, foot.y + 2};
                double apart = vec_distance_to_segment(ball->body.position, foot, top);
                if (!isinf(dweller->startled) || ball->body.position.y < foot.y - 1 ||
                    apart - ball->body.radius >
                        ALARM[dweller->habit] * mix(0.7, 1, dweller->chance))
                    continue;
                dweller->startled = life->seconds;
                if (dweller->habit != HABIT_TREE)
                    dweller->side = foot.x < ball->body.position.x ? -1 : 1;
            }
        }
    }
}

void life_advance(Life *life, const TerrainArt *terrain, const Frame *frame, double seconds) {
    keep_time(life, frame, seconds);
    if (!is_shown(frame)) return;
    Chunk site = {frame->canvas, frame->level, &terrain->rooms, &terrain->ramps,
                  .theme = frame->theme};
    HauntRange range = in_view(life, frame);
    for (int y = range.bottom; y <= range.top; y++) {
        for (int x = range.left; x <= range.right; x++) {
            Haunt *haunt = &life->haunts[y * life->columns + x];
            if (!haunt->found) haunt_find(haunt, &site, x * HAUNT_CELLS, y * HAUNT_CELLS);
        }
    }
    for (int i = 0; i < frame->world->ball_count && !frame->content->rewinding; i++)
        startle(life, frame, &frame->world->balls[i]);
}

void life_draw(const Life *life, const Frame *frame, bool indoors) {
    HauntRange range = in_view(life, frame);
    for (int y = range.bottom; y <= range.top && is_shown(frame); y++) {
        for (int x = range.left; x <= range.right; x++) {
            const Haunt *haunt = &life->haunts[y * life->columns + x];
            for (size_t i = 0; i < haunt->count; i++)
                if ((haunt->dwellers[i].habit == HABIT_WORKS) == indoors)
                    dweller_draw(frame, &haunt->dwellers[i],
                                 life->seconds - haunt->dwellers[i].startled);
        }
    }
}
