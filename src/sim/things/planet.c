/* A planet gives its normal to a body as up; gravity.c does the rest. */
#include "sim/things/things.h"

static void planet_feel(Sim *sim, int thing, int index, const Contact *contact) {
    (void)contact;
    const Ball *ball = &sim->world->balls[index];
    const Body *before = &sim->notes[index].before.body;
    bool rolled_on = !before->orbiting && before->ground.solid && before->ground.thing != thing;
    bool arrived = rolled_on || sim->notes[index].landed;
    if (arrived && ball->body.ground.thing == thing) emit_meeting(sim, EVENT_ORBIT, ball, thing);
}

static Capsule planet_capsule(const Thing *planet) {
    return (Capsule){planet->from, planet->to, planet->radius};
}

const ThingRules PLANET_RULES = {
    .word_for_met = "landed on",
    .form = FORM_CAPSULE,
    .attracts = true,
    .capsule = planet_capsule,
    .feel = planet_feel,
};
