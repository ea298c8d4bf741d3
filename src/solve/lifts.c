#include "solve/lifts.h"

#include "solve/move.h"

/* In ticks. */
enum { LONGEST_WAIT = 20 * TICKS_PER_SECOND, STRIDE = 4, LOOK_AHEAD = TICKS_PER_SECOND };

static const double BOARDING_REACH = 4.0;
static const double AT_HAND = 0.3;

bool lift_passes(const Thing *lift, Vec at, double reach) {
    return box_touches_circle(lift_sweep(lift, lift->bounds), at, reach);
}

bool lift_at_hand(const Level *level, const World *world, const Thing *lift, Vec at,
                  uint32_t tick) {
    if (!lift_passes(lift, at, BOARDING_REACH)) return false;
    Vec deck = vec(box_centre(lift->bounds).x, lift->bounds.high.y + SMALLEST_RADIUS);
    Vec way = vec_sub(lift->to, lift->from);
    double share = vec_dot(vec_sub(at, deck), way) / greater(vec_dot(way, way), 1e-9);
    Vec nearest = vec_scale(way, clamp(share, 0, 1));
    return vec_distance(lift_travel(level, world, lift, tick), nearest) < AT_HAND;
}

int lift_next_call(const Level *level, const World *world, Vec at, uint32_t now) {
    int soonest = LONGEST_WAIT;
    for (const Thing *lift = level->things; lift < level->things + level->thing_count; lift++) {
        if (!is_lift(lift) || !lift_passes(lift, at, BOARDING_REACH)) continue;
        if (lift_at_hand(level, world, lift, at, now)) continue;
        for (int ticks = STRIDE; ticks < soonest; ticks += STRIDE)
            if (lift_at_hand(level, world, lift, at, now + (uint32_t)ticks)) soonest = ticks;
    }
    return soonest < LONGEST_WAIT ? soonest : 0;
}

int lift_delay(const Level *level, const World *world, const Thing *lift, uint32_t then) {
    uint32_t now = world->tick;
    Vec wanted = lift_travel(level, world, lift, then);
    Vec wanted_next = lift_travel(level, world, lift, then + LOOK_AHEAD);
    double margin = 2 * lift->speed * STRIDE / TICKS_PER_SECOND;
    for (uint32_t tick = now; tick < now + LONGEST_WAIT; tick += STRIDE) {
        double error =
            vec_distance(lift_travel(level, world, lift, tick), wanted) +
            vec_distance(lift_travel(level, world, lift, tick + LOOK_AHEAD), wanted_next);
        if (error <= margin) return (int)(tick - now);
    }
    return 0;
}
