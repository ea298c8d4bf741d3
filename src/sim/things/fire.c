/* Fire takes one size from a ball at once, and another for each melt-time that it stays. */
#include "sim/ball.h"
#include "sim/supply.h"
#include "sim/things/things.h"

static void fire_touch(Sim *sim, int thing, int index) {
    Ball *ball = &sim->world->balls[index];
    if (!thing_meets(sim, thing, index, HAZARD_INSET, NULL)) return;
    rest_stir(ball);
    if (ball->melt_ticks > 0) return;
    if (shelter_spares(sim, ball)) return;
    if (ball->size == 1) {
        ball->gone = true;
        ball->active = false;
        emit(sim, (Event){EVENT_MELT, ball->body.position, ball->id, 0, thing, 0});
    } else if (ball_resize(sim, index, ball->size - 1)) {
        ball->overgrown = false;
        ball->melt_ticks = (uint16_t)ticks_in(sim->tuning->melt_time);
        emit_meeting(sim, EVENT_MELT, ball, thing);
    }
}

const ThingRules FIRE_RULES = {
    .word_for_met = "touched", .hurts = true, .sound = "fire", .touch = fire_touch};
