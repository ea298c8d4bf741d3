#include "solve/situation.h"

#include "sim/shapes.h"
#include "sim/stack.h"
#include "solve/lifts.h"
#include "solve/move.h"
#include "solve/table.h"

#include <assert.h>

enum { GROWTH_STEPS = 5, CRAWLER_STEPS = 3, MELT_STEP = 10, FEW_SHEETS = 3, MOST_HOLES = 100 };

static const double NEARBY = 4.5;
static const double LIFT_NEARBY = 6.0;
static const double SPEED_STEP = 4.0;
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

uint64_t situation_balls_near(const World *world, Vec at) {
    uint64_t key = 0;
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
        if (thing->kind == THING_LIFT && lift_passes(thing, at, LIFT_NEARBY)) {
            /* Where it will soon be tells which way it is going. */
            for (int ahead = 0; ahead <= TICKS_PER_SECOND; ahead += TICKS_PER_SECOND)
                key = key_with_cell(
                    key, lift_offset(thing, &level->tuning, world->tick + (double)ahead), 1.5);
        } else if (thing->kind == THING_CRAWLER && !state->on) {
            Vec crawler = world->walkers[state->walker].position;
            if (within(crawler, at, NEARBY))
                key = key_with_cell(key_with(key, state->facing), crawler, 1.5);
        } else if (thing->kind == THING_BRITTLE && !state->on && state->timer) {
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
        if (thing->kind == THING_LIFT && lift_at_hand(level, thing, foot, world->tick))
            return LEVEL_MAX_THINGS + i;
    }
    return lift;
}

static uint64_t holes_near(const Level *level, const World *world, Vec at) {
    uint64_t key = 0;
    for (int i = 0; i < world->thing_count; i++)
        if (world->things[i].on && level->things[i].kind == THING_BRITTLE &&
            box_touches_circle(level->things[i].bounds, at, NEARBY))
            key = key_with(key, i);
    return key;
}

bool situation_timed(const Level *level, const World *world, const Ball *ball) {
    if (!ball_grounded(ball) || ball->melt_ticks || count_active(world) > 1) return true;
    if (ball->body.ground.surface == SURFACE_ICE) return true;
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++)
        if (!other->active && vec_length(other->body.velocity) > MOVING_SPEED) return true;
    return moving_things_key(level, world, ball->body.position) != 0;
}

/* To tell apart every set of flattened crawlers, or of many broken sheets, would swamp the search.
 * Those count as a burden instead. */
static void read_things(Situation *situation, const Level *level, const World *world,
                        bool presents) {
    int crawlers = 0;
    int sheets = 0;
    int broken = 0;
    uint64_t holes = 0;
    situation->things = key_with(0, world->checkpoint);
    for (int i = 0; i < world->thing_count; i++) {
        ThingKind kind = level->things[i].kind;
        bool on = world->things[i].on;
        if (on && (kind == THING_DOOR || (kind == THING_PRESENT && presents)))
            situation->things = key_with(situation->things, i);
        crawlers += kind == THING_CRAWLER && !on;
        sheets += kind == THING_BRITTLE;
        if (kind != THING_BRITTLE || !(on || world->things[i].timer)) continue;
        broken++;
        holes += key_with(on, 2 * i);
    }
    situation->burden = crawlers ? 1 + crawlers * (CRAWLER_STEPS - 1) / world->walker_count : 0;
    situation->wear = key_with(holes, situation->burden);
    if (sheets > FEW_SHEETS) {
        situation->burden += clamp_int(broken, 0, MOST_HOLES);
        return;
    }
    for (int i = 0; sheets && i < world->thing_count; i++)
        if (level->things[i].kind == THING_BRITTLE && world->things[i].on)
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
static uint64_t read_stack(Situation *situation, const World *world, const Ball *leader) {
    Stack stack = stack_look_up(world, (int)(leader - world->balls), STACK_BOTTOM);
    uint64_t key = leader->size;
    const Ball *base = leader;
    situation->snowman = 1;
    for (int i = 0; i < stack.depth; i++) {
        const Ball *next = &world->balls[stack.balls[i]];
        if (situation->snowman == i + 1 && next->size > base->size) situation->snowman++;
        key = key_with(key, next->size + 8 * next->pinned);
        base = next;
    }
    /* A ball that will grow as soon as it has the room can go where its next size cannot. */
    key = key_with(key, base->progress >= 1);
    /* In fire, it matters how soon the next size will be lost. */
    key = key_with(key, (base->melt_ticks + MELT_STEP - 1) / MELT_STEP);
    situation->riding = stack.depth;
    situation->burden +=
        (int)((leader->progress + (stack.depth ? base->progress : 0)) * GROWTH_STEPS);
    situation->foot = ball_foot(base);
    bool coasting = !ball_grounded(leader) || base->body.ground.surface == SURFACE_ICE;
    return coasting ? key_with_speed(key, leader->body.velocity) : key;
}

Situation situation_of(const Level *level, const Guide *guide, const World *world, bool presents) {
    Situation situation = {.balls_used = world->balls_used};
    read_things(&situation, level, world, presents);
    const Ball *leader = find_leader(guide, world, &situation.remaining);
    situation.at = leader->body.position;
    situation.size = leader->size;

    uint64_t companions = 0;
    uint64_t everyone = situation.wear;

    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        everyone += ball_key(ball);

        if (ball->active) companions += key_with_cell(ball->size, ball->body.position, 2);
    }

    uint64_t ball = key_with(read_stack(&situation, world, leader), count_active(world));
    ball = key_with_cell(key_with(ball, lift_key(level, world, leader, situation.foot)),
                         situation.at, 1);
    situation.pose = key_with(ball + companions + situation_balls_near(world, situation.at), 0);
    situation.pose = key_with(situation.pose + moving_things_key(level, world, situation.at), 0);
    situation.pose = key_with(situation.pose + holes_near(level, world, situation.at), 0);
    situation.keys[LENS_BALL] = key_with(ball + situation.things, LENS_BALL);
    situation.keys[LENS_NEARBY] = key_with(situation.pose + situation.things, LENS_NEARBY);
    situation.keys[LENS_WHOLE] = key_with_speed(
        key_with(situation.keys[LENS_NEARBY] + everyone, situation.burden), leader->body.velocity);
    return situation;
}

uint64_t situation_ball_key(const Situation *situation, const Ball *ball) {
    if (!ball->active) return ball_key(ball);
    return key_with(ball_key(ball) + situation->things, ball_beneath(ball) != NO_BALL);
}
