#include "solve/situation.h"

#include "sim/stack.h"
#include "solve/lifts.h"
#include "solve/machines.h"
#include "solve/move.h"
#include "solve/speed.h"
#include "solve/table.h"

#include <assert.h>

enum { GROWTH_STEPS = 5, ENEMY_STEPS = 3, MELT_STEP = 10, FEW_BREAKABLE = 3, MOST_HOLES = 100 };
enum { TIMER_STEPS = 30 }; /* of penalty, as a timed plate runs down */

static const double NEARBY = 4.5;
static const double LIFT_NEARBY = 6.0;
static const double THROWING_DROP = 3.5, THROWING_RANGE = 16;
static const double THING_STEP = 1.5; /* tiles that a thing moves for its place to be another */
static const double SPEED_STEP = 4.0;
static const double FAST_STEP = 1.5; /* how much faster a fast ball must be to count as better */
static const double FASTEST = 60;
static const double MOVING_SPEED = 0.5;

static uint64_t key_with_cell(uint64_t key, Vec at, double cell_size) {
    return key_with(key, floor_int(at.x / cell_size) * 4096 + floor_int(at.y / cell_size));
}

static uint64_t key_with_speed(uint64_t key, Vec velocity) {
    return key_with_cell(key, vec_add(velocity, vec(SPEED_STEP / 2, SPEED_STEP / 2)), SPEED_STEP);
}

/* These are summed, so that it does not matter which ball is where. */
static uint64_t ball_key(const Ball *ball) {
    return key_with_cell(key_with(ball->size, ball->active + 2 * ball->pinned), ball->body.position,
                         1);
}

static bool within(Vec a, Vec b, double reach) {
    return fabs(a.x - b.x) < reach && fabs(a.y - b.y) < reach;
}

uint64_t situation_left_near(const Level *level, const World *world, Vec at) {
    uint64_t key = loose_keys_near(level, world, at, NEARBY);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (!ball->active && within(ball->body.position, at, NEARBY)) key += ball_key(ball);
    return key;
}

/* A key for the things near a point that change by themselves, or 0 where there are none. */
static uint64_t moving_things_key(const Level *level, const World *world, Vec at) {
    uint64_t key = 0;
    for (int i = 0; i < world->thing_count; i++) {
        const Thing *thing = &level->things[i];
        const ThingState *state = &world->things[i];
        const ThingRules *rules = THING_RULES[state->kind];
        if (rules->offset && lift_passes(thing, at, LIFT_NEARBY)) {
            /* Where it will soon be tells which way it is going. */
            for (int ahead = 0; ahead <= TICKS_PER_SECOND; ahead += TICKS_PER_SECOND)
                key = key_with_cell(
                    key, lift_travel(level, world, thing, world->tick + (double)ahead), THING_STEP);
        }
        if (!rules->is_changing || !rules->is_changing(state)) continue;
        if (rules->place) {
            ThingPlace place = rules->place(world, state);
            if (within(place.at, at, NEARBY))
                key = key_with_cell(key_with(key, place.direction), place.at, THING_STEP);
        } else {
            key = key_with(key, i);
        }
    }
    return key;
}

/* Tells apart standing on a lift, having one at hand, and neither. */
static int lift_key(const Level *level, const World *world, const Ball *ball, Vec foot) {
    int lift = ball_lift(level, world, ball);
    for (int i = 0; lift == NO_THING && i < world->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (is_lift(thing) && lift_at_hand(level, world, thing, foot, world->tick))
            return LEVEL_MAX_THINGS + i;
    }
    return lift;
}

bool situation_timed(const Level *level, const World *world, const Ball *ball) {
    if (!ball_grounded(ball) || ball->melt_ticks || count_active(world) > 1) return true;
    if (ball->body.ground.surface == SURFACE_ICE) return true;
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++)
        if (!other->active && vec_length(other->body.velocity) > MOVING_SPEED) return true;
    return moving_things_key(level, world, ball->body.position) != 0;
}

/* To tell apart every set of defeated things, or of many broken ones, would swamp the search.
 * Those count as a penalty instead. */
static void read_things(Situation *situation, const Level *level, const World *world,
                        bool presents) {
    int enemies = 0, enemies_left = 0, breakable = 0, damaged = 0;
    uint64_t damage = 0;
    double run_down = 0;
    situation->things = key_with(loaded_key(level, world), world->checkpoint);
    for (int i = 0; i < world->thing_count; i++) {
        const ThingState *state = &world->things[i];
        const ThingRules *rules = THING_RULES[state->kind];
        if (rules->change == CHANGE_NONE || (rules->change == CHANGE_COLLECTED && !presents))
            continue;
        bool on = rules->is_on(state);
        if (rules->change == CHANGE_DEFEATED) {
            enemies++;
            enemies_left += !on;
        } else if (rules->change == CHANGE_BROKEN) {
            breakable++;
            if (!on && !(rules->is_changing && rules->is_changing(state))) continue;
            damaged++;
            damage += key_with(on, 2 * i);
            if (on && box_touches_circle(level->things[i].bounds, situation->at, NEARBY))
                situation->holes = key_with(situation->holes, i);
        } else if (on) {
            situation->things = key_with(situation->things, i);
            situation->pressed += rules->change == CHANGE_PRESSED;
            if (rules->run_down)
                run_down = greater(run_down, rules->run_down(&level->things[i], state));
        }
    }
    situation->penalty = enemies_left ? 1 + enemies_left * (ENEMY_STEPS - 1) / enemies : 0;
    situation->wear = key_with(damage, situation->penalty);
    situation->penalty += (int)(run_down * TIMER_STEPS);
    if (breakable > FEW_BREAKABLE) {
        situation->penalty += clamp_int(damaged, 0, MOST_HOLES);
        return;
    }
    for (int i = 0; damaged && i < world->thing_count; i++)
        if (thing_rules(level, i)->change == CHANGE_BROKEN && thing_is_on(&world->things[i]))
            situation->things = key_with(situation->things, i);
}

static const Ball *find_leader(const Guide *guide, const World *world, double *remaining) {
    const Ball *leader = NULL;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!ball->active) continue;
        double left = guide_remaining(guide, world, ball->body.position);
        if (leader && left >= *remaining) continue;
        leader = ball;
        *remaining = left;
    }
    assert(leader);
    return leader;
}

/* Fills in what follows from the leader's stack, and returns a key for its shape. */
static uint64_t read_stack(Situation *situation, const Level *level, const World *world,
                           const Ball *leader) {
    int index = (int)(leader - world->balls);
    Stack stack = stack_look_up(world, index, STACK_BOTTOM);
    uint64_t key = leader->size;
    const Ball *base = leader;
    situation->snowman = stack.depth ? stack_snowman_height(world, index) : 1;
    for (int i = 0; i < stack.depth; i++) {
        const Ball *next = &world->balls[stack.balls[i]];
        key = key_with(key, next->size + 8 * next->pinned);
        base = next;
    }
    /* A ball that will grow as soon as it has the room can go where its next size cannot. */
    key = key_with(key, base->progress >= 1);
    /* In fire, it matters how soon the next size will be lost. */
    key = key_with(key, (base->melt_ticks + MELT_STEP - 1) / MELT_STEP);
    situation->riding = stack.depth;
    situation->penalty +=
        (int)((leader->progress + (stack.depth ? base->progress : 0)) * GROWTH_STEPS);
    situation->foot = ball_foot(base);
    situation->speed = gathered_speed(level, base);
    if (situation->speed != 0) {
        situation->penalty += (int)(greater(FASTEST - fabs(situation->speed), 0) / FAST_STEP);
        return key_with(key, situation->speed > 0);
    }
    bool coasting = !ball_grounded(leader) || base->body.ground.surface == SURFACE_ICE;
    return coasting ? key_with_speed(key, leader->body.velocity) : key;
}

Situation situation_of(const Level *level, const Guide *guide, const World *world, bool presents) {
    Situation situation = {.balls_used = world->balls_used};
    const Ball *leader = find_leader(guide, world, &situation.remaining);
    situation.at = leader->body.position;
    situation.size = leader->size;
    Vec spot;
    situation.can_throw = throwing_spot(level, world, situation.at, &spot) &&
                          situation.at.y - spot.y > THROWING_DROP &&
                          fabs(situation.at.x - spot.x) < THROWING_RANGE;
    read_things(&situation, level, world, presents);

    uint64_t companions = 0;
    uint64_t everyone = situation.wear + loose_keys_near(level, world, situation.at, HUGE_VAL);

    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        everyone += ball_key(ball);

        if (ball->active) companions += key_with_cell(ball->size, ball->body.position, 2);
    }

    uint64_t ball = key_with(read_stack(&situation, level, world, leader), count_active(world));
    ball = key_with_cell(key_with(ball, lift_key(level, world, leader, situation.foot)),
                         situation.at, 1);
    situation.pose =
        key_with(ball + companions + situation_left_near(level, world, situation.at), 0);
    situation.pose = key_with(situation.pose + moving_things_key(level, world, situation.at), 0);
    situation.pose = key_with(situation.pose + situation.holes, 0);
    situation.keys[DETAIL_BALL] = key_with(ball + situation.things, DETAIL_BALL);
    situation.keys[DETAIL_NEARBY] = key_with(situation.pose + situation.things, DETAIL_NEARBY);
    /* Where a move leads depends on the speed too, which the keys leave to the penalty. */
    situation.pose += (uint64_t)(fabs(situation.speed) / FAST_STEP);
    situation.keys[DETAIL_WHOLE] =
        key_with_speed(key_with(situation.keys[DETAIL_NEARBY] + everyone, situation.penalty),
                       leader->body.velocity);
    return situation;
}

uint64_t situation_ball_key(const Situation *situation, const Ball *ball) {
    if (!ball->active) return ball_key(ball);
    return key_with(ball_key(ball) + situation->things, ball_beneath(ball) != NO_BALL);
}
