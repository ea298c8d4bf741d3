/* A drift is a bank of snow, solid until a ball meets it with enough weight × speed. */
#include "sim/ball.h"
#include "sim/stack.h"
#include "sim/things/things.h"

/* Drag brings a ball ever nearer to its top speed, and never quite to it. */
static const double ROUNDING = 0.01;

/* All of a snowman counts, whichever of its balls strikes, and all of it is slowed. */
static void drift_feel(Sim *sim, int thing, int index, const Contact *contact) {
    World *world = sim->world;
    DriftState *state = &world->things[thing].drift;
    Ball *ball = &world->balls[index];
    int base = stack_look_up(world, index, STACK_BOTTOM).end;
    Vec velocity = sim->notes[index].arrival;
    double blow = stack_load(world, base) * -vec_dot(velocity, contact->normal);
    if (state->broken || blow <= 0) return;
    if (blow + ROUNDING < vec_length(sim->level->things[thing].force)) return;

    state->broken = true;
    emit(sim,
         (Event){EVENT_SMASH, contact->point, ball->id, ball->size, thing, vec_length(velocity)});
    rest_disturb(sim);
    if (ball->body.ground.thing == thing) ball_leave_ground(ball);
    for (int side = SIDE_CEILING; side < SIDE_COUNT; side++)
        if (ball->touch[side] == TOUCH_TERRAIN) ball->touch[side] = TOUCH_NOTHING;
    if (!ball->body.ground.solid) ball->body.velocity = velocity;
    Stack top = stack_look_up(world, base, STACK_TOP);
    for (int i = -1; i < top.depth; i++) {
        Body *body = &world->balls[i < 0 ? base : top.balls[i]].body;
        body->velocity = vec_scale(body->velocity, 1 - sim->tuning->drift_loss);
    }
}

static bool drift_is_on(const ThingState *state) { return state->drift.broken; }

static void drift_hash(Hash *hash, const ThingState *state) { hash_int(hash, state->drift.broken); }

const ThingRules DRIFT_RULES = {
    .word_for_on = "broken",
    .form = FORM_CELLS,
    .supports = SUPPORT_ON_TOP,
    .change = CHANGE_OPENED,
    .yields_to_blows = true,
    .is_on = drift_is_on,
    .hash = drift_hash,
    .feel = drift_feel,
};
