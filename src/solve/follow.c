#include "solve/follow.h"

#include "base/mem.h"
#include "solve/candidates.h"
#include "solve/lifts.h"

#include <stdlib.h>

enum {
    WAY_REACH = 3,     /* in cells: how near the target a way must end */
    MENDING_LIMIT = 6, /* wide searches for a move back to the trail, in one return trip */

};

static const double ON_TRAIL = 0.6;
static const double ARRIVED = 2.5;
static const double STRAY_COST = 1.5; /* of a tile away from the trail, in tiles along it */
static const double GOOD_GAIN = 0.7;

/* The steps of one ball's life. */
typedef struct Trail {
    Step *steps;
    double *left; /* for each step: the length of the trail after it */
    int count;
} Trail;

static uint64_t way_key(int x, int y, int size, int checkpoint) {
    return key_with(key_with(key_with(key_with(0, x), y), size), checkpoint);
}

/* A value in Search.ways is a step in its low half, under a merit that is never 0. That goes by the
 * fewest balls used, then the least penalty, and then the earliest tick. */
static int32_t way_step(uint64_t way) { return (int32_t)(way & UINT32_MAX); }

void follow_note_way(Search *search, const Situation *situation, int32_t step) {
    if (situation->riding || situation->speed != 0) return;
    const World *world = search->pilot.world;
    uint64_t cost = (uint64_t)clamp_int(situation->balls_used, 0, UINT8_MAX) << 23 |
                    (uint64_t)clamp_int(situation->penalty, 0, 7) << 20 |
                    (uint64_t)clamp_int((int)world->tick, 0, (1 << 20) - 1);
    uint64_t way = (UINT32_MAX - cost) << 32 | (uint64_t)step;
    uint64_t *best =
        table_at(&search->ways, way_key(floor_int(situation->foot.x), floor_int(situation->foot.y),
                                        situation->size, world->checkpoint));
    if (way >> 32 > *best >> 32) *best = way;
}

/* The last step of the best way for a ball of that size to near the target, or NO_STEP. */
static int32_t find_way(const Search *search, Vec target, int size) {
    uint64_t best = 0;
    for (int dy = -WAY_REACH; dy <= 1; dy++) {
        for (int dx = -WAY_REACH; dx <= WAY_REACH; dx++) {
            uint64_t key = way_key(floor_int(target.x) + dx, floor_int(target.y) + dy, size,
                                   search->pilot.world->checkpoint);
            uint64_t way = table_get(&search->ways, key);
            if (way > best) best = way;
        }
    }
    return best ? way_step(best) : NO_STEP;
}

static Vec step_place(const Step *step) { return vec(step->x, step->y); }

static Trail trail_to(const Archive *archive, int32_t last) {
    Trail trail = {.count = 1};
    for (const Step *step = archive_step(archive, last); !step->new_ball; trail.count++)
        step = archive_step(archive, step->parent);
    trail.steps = mem_alloc((size_t)trail.count, sizeof(Step));
    trail.left = mem_alloc((size_t)trail.count, sizeof(double));
    for (int i = trail.count - 1; i >= 0; last = trail.steps[i--].parent) {
        trail.steps[i] = *archive_step(archive, last);
        if (i + 1 < trail.count)
            trail.left[i] = trail.left[i + 1] + vec_distance(step_place(&trail.steps[i]),
                                                             step_place(&trail.steps[i + 1]));
    }
    return trail;
}

/* The furthest step from `first` on at which the ball is, or -1. It may not skip any growing,
 * or any run-up. */
static int place_on_trail(const Trail *trail, int first, const Step *ball) {
    int found = -1;
    for (int i = first; i < trail->count; i++) {
        if (vec_distance(step_place(&trail->steps[i]), step_place(ball)) > ON_TRAIL) continue;
        const Step *step = &trail->steps[i];
        bool as_fast = !step->speed || abs(step->speed - ball->speed) <= 1;
        if (found < 0 || (step->size <= ball->size && as_fast)) found = i;
    }
    return found;
}

/* How far a ball at that point still has to go. */
static double way_left(const Trail *trail, Vec at, int *joins) {
    double least = HUGE_VAL;
    for (int i = 0; i < trail->count; i++) {
        double left = STRAY_COST * vec_distance(step_place(&trail->steps[i]), at) + trail->left[i];
        if (left >= least) continue;
        least = left;
        *joins = i;
    }
    return least;
}

/* Plays the move that leaves step `place` of the trail. */
static int32_t repeat_move(Search *search, const Trail *trail, int place, int32_t step) {
    const Step *from = &trail->steps[place];
    const Step *to = from + 1;
    /* The wait that the trail has was for a lift at another time. */
    if (to->move.kind == MOVE_WAIT && to->lift == NO_THING) {
        int call =
            lift_next_call(search->pilot.level, search->pilot.world, step_place(from), from->tick);
        if (call && to->move.ticks >= call) return step;
    }
    if (to->lift != NO_THING && to->lift != from->lift) {
        const Level *level = search->pilot.level;
        int delay = lift_delay(level, search->pilot.world, &level->things[to->lift], from->tick);
        Move wait = {.kind = MOVE_WAIT, .ticks = (uint16_t)delay};
        if (delay) step = search_play(search, step, wait, DETAIL_BALL);
        if (step == NO_STEP) return NO_STEP;
    }
    return search_play(search, step, to->move, DETAIL_BALL);
}

/* Plays the move that does most to bring the ball along the trail, from the world in `spare`. */
static int32_t mend(Search *search, const Trail *trail, int32_t step, int *mendings) {
    World *world = search->pilot.world;
    Vec at = step_place(archive_step(search->archive, step));
    int joins = 0;
    double least = way_left(trail, at, &joins);
    double enough = least - GOOD_GAIN;
    Vec ahead = step_place(&trail->steps[joins + (joins + 1 < trail->count)]);
    Vec right = vec_right(newest_active(search->spare)->body.up);
    Candidates list = candidates_travel(search->pilot.level, search->spare,
                                        vec_dot(vec_sub(ahead, at), right) < 0 ? -1 : 1);
    int best = -1;
    for (int i = 0; i < list.count; i++) {
        world_copy(world, search->spare);
        int32_t next = search_play(search, step, list.moves[i], DETAIL_BALL);
        if (next == NO_STEP) continue;
        double left = way_left(trail, step_place(archive_step(search->archive, next)), &joins);
        if (left < enough) return next;
        if (left < least || (best < 0 && list.moves[i].kind == MOVE_WAIT)) best = i;
        least = lesser(least, left);
    }
    world_copy(world, search->spare);
    if (best < 0 || ++*mendings > MENDING_LIMIT) return NO_STEP;
    return search_play(search, step, list.moves[best], DETAIL_BALL);
}

static void follow(Search *search, const State *return_trip, int32_t last) {
    World *world = search->pilot.world;
    world_unpack(world, return_trip->world);
    Trail trail = trail_to(search->archive, last);
    int32_t step = return_trip->step;
    for (int first = 0, mendings = 0, moves = 0; moves < 2 * trail.count + MENDING_LIMIT; moves++) {
        Step ball = *archive_step(search->archive, step);
        int place = place_on_trail(&trail, first, &ball);
        if (place == trail.count - 1) break;
        if (vec_distance(step_place(&ball), return_trip->target) < ARRIVED) {
            search_keep(search, step);
            if (place < 0) break;
        }
        world_copy(search->spare, world);
        int32_t next = place < 0 ? NO_STEP : repeat_move(search, &trail, place, step);
        if (place >= 0) first = place + 1;
        if (next == NO_STEP) next = mend(search, &trail, step, &mendings);
        if (next == NO_STEP) {
            world_copy(world, search->spare);
            break;
        }
        step = next;
    }
    search_keep(search, step);
    free(trail.steps);
    free(trail.left);
}

void follow_return_trip(Search *search, const State *return_trip, bool first_turn) {
    int32_t ways[SIZE_COUNT + 1] = {archive_step(search->archive, return_trip->step)->parent};
    const Step *own = archive_step(search->archive, ways[0]);
    bool own_arrives = vec_distance(step_place(own), return_trip->target) < 2 * WAY_REACH;
    int own_size = own->size;
    int count = 1;
    for (int size = 1; size <= SIZE_COUNT; size++) {
        int32_t way = find_way(search, return_trip->target, size);
        if (way == NO_STEP) continue;
        /* A ball can grow where it arrives, so at first only the smallest is worth bringing. */
        if (!first_turn || size < own_size || !own_arrives) ways[count++] = way;
        if (first_turn) break;
    }
    if (!first_turn) {
        follow(search, return_trip, ways[rng_int(&search->rng, 0, count - 1)]);
        return;
    }
    for (int i = 0; i < count; i++) follow(search, return_trip, ways[i]);
}
