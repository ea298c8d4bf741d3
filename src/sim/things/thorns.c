/* Thorns pin a ball where it touches them, for good. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/things/things.h"

static void thorns_touch(Sim *sim, int thing, int index) {
    Ball *ball = &sim->world->balls[index];
    Vec where;
    if (ball->pinned || !thing_meets(sim, thing, index, HAZARD_INSET, &where)) return;
    if (collide_fit(sim, ball->body.position, ball->body.radius, &where))
        ball->body.position = where;
    ball->body.velocity = vec(0, 0);
    gravity_leave_ground(&ball->body);
    ball->pinned = true;
    emit_meeting(sim, EVENT_PIN, ball, thing);
    ball_make_inert(sim, ball);
}

const ThingRules THORNS_RULES = {
    .word_for_met = "touched", .hurts = true, .traps = true, .touch = thorns_touch};
