/* Wind pushes with one force, against the weight of a ball and all that it carries. */
#include "sim/stack.h"
#include "sim/things/things.h"

static const Vec NO_INSET = {0, 0};

/* How much of the ball's length along the wind is in it. This falls smoothly to 0 where the wind
 * ends, so that a ball that is held up there can settle. */
static double exposure(const Sim *sim, int thing, const Body *body) {
    bool upright = sim->level->things[thing].force.x == 0;
    Vec centre = upright ? body->position : vec(body->position.y, body->position.x);
    Box box = box_around(centre, body->radius);
    double length = 0;
    for (int along = floor_int(box.low.y); along <= floor_int(box.high.y); along++) {
        bool windy = false;
        for (int across = floor_int(box.low.x); across <= floor_int(box.high.x); across++)
            windy |= cell_holds(
                level_cell(sim->level, upright ? across : along, upright ? along : across), thing);
        if (windy) length += lesser(box.high.y, along + 1) - greater(box.low.y, along);
    }
    return length / (2 * body->radius);
}

static void wind_push(Sim *sim, int thing, int index) {
    const Ball *ball = &sim->world->balls[index];
    BallNotes *notes = &sim->notes[index];
    if (!ball->blown) return;
    Vec force = sim->level->things[thing].force;
    Vec push = vec_scale(force, exposure(sim, thing, &ball->body) / stack_load(sim->world, index));
    notes->push = vec_add(notes->push, push);

    if (ball_grounded(ball) || vec_length(force) < sim->tuning->gravity * ball->size) return;
    Vec along = vec_unit(force, vec(0, 0));
    double speed = vec_dot(ball->body.velocity, along);
    notes->push = vec_step(notes->push, along, -speed * sim->tuning->wind_drag);
}

static void wind_touch(Sim *sim, int thing, int index) {
    Ball *ball = &sim->world->balls[index];
    if (ball->blown || !thing_covers(sim, thing, ball->body.position, ball->body.radius, NO_INSET))
        return;
    ball->blown = true;
    if (!sim->notes[index].before.blown) emit_meeting(sim, EVENT_GUST, ball, thing);
}

const ThingRules WIND_RULES = {
    .word_for_met = "entered",
    .supports = SUPPORT_INSIDE,
    .blows_crates = true,
    .sound = "wind",
    .push = wind_push,
    .touch = wind_touch,
};
