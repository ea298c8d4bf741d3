/* The jump, and the ways in which it forgives. */
#include "sim/ball.h"
#include "sim/stack.h"

/* Long enough to fall clear of a ledge's hold. */
enum { DROP_TICKS = 8 };

/* A ball that moves towards a corner faster than this means to go under it. */
static const double NUDGE_AGAINST_SPEED = 1;

/* The speed that reaches the size's height, given the lighter gravity near the top and the half
 * tick that stepping loses. */
static double take_off_speed(const Tuning *tuning, int size) {
    double energy = 2 * tuning->gravity * tuning_size(tuning, size)->jump_height;
    double floaty = lesser(tuning->apex_speed * tuning->apex_speed, energy * tuning->apex_gravity);
    return sqrt(energy + floaty * (1 - 1 / tuning->apex_gravity)) + tuning->gravity * DT / 2;
}

static bool has_active_behind(const World *world, int index) {
    Stack back = stack_look_up(world, index, STACK_BACK);
    for (int i = 0; i < back.depth; i++)
        if (world->balls[back.balls[i]].active) return true;
    return false;
}

/* A ball that is already flying upwards gains the jump's height on top of its own. */
static double rise_after_jump(const Sim *sim, const Ball *ball, double rise) {
    double speed = take_off_speed(sim->tuning, ball->size);
    double lift = greater(vec_dot(ball->carried, ball->body.up), 0), own = rise - lift;
    bool thrown = sim->world->rules >= 2 && own > speed && !ball->blown;
    return lift + ((ball->tucked && own > 0) || thrown ? sqrt(speed * speed + own * own) : speed);
}

static void take_off(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    double rise = vec_dot(body->velocity, body->up);
    body->velocity = vec_step(body->velocity, body->up, rise_after_jump(sim, ball, rise) - rise);
    carry_launch(sim, index);
    ball->jumping = true;
    ball->grace_ticks = ball->buffer_ticks = 0;
    ball_leave_ground(ball);
    emit_ball(sim, EVENT_JUMP, ball, 0);

    Stack row = stack_look_up(sim->world, index, STACK_FORWARD);
    for (int i = 0; i < row.depth; i++) sim->world->balls[row.balls[i]].buffer_ticks = 0;
}

/* Both counts include the tick on which they are set. */
static void count_forgiveness(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    if (sim->pressed & BUTTON_JUMP)
        ball->buffer_ticks = (uint8_t)(ticks_in(sim->tuning->jump_buffer) + 1);
    else if (ball->buffer_ticks > 0)
        ball->buffer_ticks--;

    if (stack_supported(sim->world, index))
        ball->grace_ticks = (uint8_t)(ticks_in(sim->tuning->jump_grace) + 1);
    else if (ball->grace_ticks > 0)
        ball->grace_ticks--;
}

void jump_take_off(Sim *sim) {
    World *world = sim->world;
    bool down_alone = (world->held & BUTTON_DOWN) && buttons_direction(world->held) == 0;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (!ball->active || !sim->notes[i].awake) continue;
        count_forgiveness(sim, i);
        if (vec_dot(ball->body.velocity, ball->body.up) <= 0) ball->jumping = false;
        if (down_alone) ball->drop_ticks = DROP_TICKS;
    }
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        if (ball->active && ball->buffer_ticks > 0 && ball->grace_ticks > 0 &&
            !has_active_behind(world, i))
            take_off(sim, i);
    }
}

double jump_gravity(const Sim *sim, const Ball *ball) {
    if (!ball->active) return 1;
    if (!(sim->world->held & BUTTON_JUMP)) return ball->jumping ? sim->tuning->jump_cut : 1;
    double rise = vec_dot(ball->body.velocity, ball->body.up);
    bool near_top = !ball->blown && fabs(rise) < sim->tuning->apex_speed;
    return near_top ? sim->tuning->apex_gravity : 1;
}

void jump_clear_corner(Sim *sim, Ball *ball, const Nearby *nearby) {
    Body *body = &ball->body;
    Vec normal;
    Vec rise = vec_scale(body->up, vec_dot(body->velocity, body->up) * DT + TOUCH_GAP);
    if (collide_cast(nearby, body->position, body->radius, rise, &normal) == 1) return;

    double aside = vec_dot(normal, vec_right(body->up));
    Vec away = vec_scale(vec_right(body->up), aside > 0 ? 1 : -1);
    double clipped = body->radius * (1 - fabs(aside));
    if (clipped > sim->tuning->corner_nudge || vec_dot(body->velocity, away) < -NUDGE_AGAINST_SPEED)
        return;

    Body nudged = *body;
    collide_slide(nearby, &nudged, vec_scale(away, clipped));
    if (collide_cast(nearby, nudged.position, body->radius, rise, &normal) == 1) *body = nudged;
}
