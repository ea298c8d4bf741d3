#include "view/balls/animation.h"

#include "sim/stack.h"

static const double SQUASH_STIFFNESS = 420, GROWTH_STIFFNESS = 520, SPRING_DAMPING = 17;
static const double SCARF_STEP = 0.13;   /* between knots, in tiles, at size 1 */
static const double DUST_SPACING = 0.22; /* tiles rolled for each puff */

BallAnimation *animation_find(BallAnimations *animations, int id) {
    for (int i = 0; i < animations->count; i++)
        if (animations->list[i].id == id) return &animations->list[i];
    return NULL;
}

void animation_react(BallAnimation *animation, const Event *event) {
    switch (event->kind) {
    case EVENT_JUMP: animation->squash = (Spring){-0.08, -4}; break;
    case EVENT_LAND: animation->squash = (Spring){0.05, lesser(event->strength * 0.42, 8)}; break;
    case EVENT_BUMP: animation->squash.speed -= lesser(event->strength * 0.3, 3); break;
    case EVENT_LINK: animation->squash.speed += 1.5; break;
    case EVENT_FREEZE:
    case EVENT_OVERGROW: animation->squash.speed += 3; break;
    default: break;
    }
}

static void spring_advance(Spring *spring, double goal, double stiffness, double seconds) {
    static const double LONGEST_STEP = 0.004; /* keeps it stable at any frame rate */
    int steps = (int)(seconds / LONGEST_STEP) + 1;
    for (int i = 0; i < steps; i++) {
        spring->speed +=
            ((goal - spring->value) * stiffness - spring->speed * SPRING_DAMPING) * seconds / steps;
        spring->value += spring->speed * seconds / steps;
    }
}

/* Each knot swings towards where the wind would hold it, and is then pulled to its length. */
static void trail_scarf(BallAnimation *animation, const Ball *ball, double clock, double seconds) {
    double radius = animation->radius.value, step = SCARF_STEP * (0.6 + radius);
    double flutter = lesser(0.4 + vec_length(ball->body.velocity) * 0.22, 2.2);
    Vec right = vec_right(animation->up);
    animation->scarf[0] = vec_step(vec_step(animation->position, animation->up, -0.5 * radius),
                                   right, -0.62 * radius * animation->facing);
    for (int i = 1; i < SCARF_KNOTS; i++) {
        double wave = flutter * sin(clock * 11 - i * 1.15 + animation->id) * (0.4 + 0.1 * i);
        Vec blown =
            vec_step(vec_scale(right, -animation->heading), animation->up, 0.2 * flutter + wave);
        Vec rest = vec_step(animation->scarf[i - 1], blown, step);
        Vec knot = vec_lerp(rest, animation->scarf[i], exp(-38 * seconds));
        animation->scarf[i] = vec_step(
            animation->scarf[i - 1], vec_unit(vec_sub(knot, animation->scarf[i - 1]), blown), step);
    }
}

static BallAnimation animation_new(const Ball *ball, const Frame *frame, bool entering) {
    BallAnimation animation = {.id = ball->id,
                               .position = moment_ball_position(frame->content->moment, ball),
                               .up = ball->body.up,
                               .roll = ball->id,
                               .radius = {ball->body.radius * (entering ? 0.3 : 1), 0},
                               .heading = ball->body.velocity.x < -1 ? -1 : 1,
                               .asleep = !ball->active,
                               .arc = ball->active && ball->progress > 0};
    animation.facing = animation.heading;
    trail_scarf(&animation, ball, frame->seconds, 1);
    return animation;
}

static void kick_up_dust(BallAnimation *animation, const Ball *ball, Particles *particles,
                         double rolled) {
    Ground ground = ball->body.ground;
    animation->dust += fabs(rolled);
    if (animation->dust < DUST_SPACING) return;
    animation->dust = 0;
    if (ground.surface == SURFACE_ROCK) return;
    Rng *rng = &particles->rng;
    bool snow = ground.surface == SURFACE_SNOW;
    Vec back = vec_scale(vec_right(ground.normal), rolled > 0 ? -1 : 1);
    Vec foot = vec_step(animation->position, ground.normal, 0.04 - ball->body.radius);
    particles_add(
        particles,
        (Particle){.kind = snow ? PARTICLE_PUFF : PARTICLE_SPARK,
                   .position = vec_step(foot, back, ball->body.radius * rng_real(rng, 0.7, 1)),
                   .velocity = vec_step(back, ground.normal, rng_real(rng, 0.1, 1.6)),
                   .colour = COLOUR_WHITE,
                   .size = rng_real(rng, 0.04, 0.13) * (snow ? 0.7 + ball->body.radius : 2),
                   .gravity = 2,
                   .life = rng_real(rng, 0.3, 0.6)});
}

static void roll(BallAnimation *animation, const Ball *ball, Vec moved, Particles *particles,
                 double seconds) {
    Ground ground = ball->body.ground;
    double rolled = vec_dot(vec_step(moved, ground.velocity, -seconds), vec_right(ground.normal));
    /* A rider is carried, and a ball in the air only keeps some of its spin. */
    double grip = ground.solid ? 1 : ball_grounded(ball) || ball->floating ? 0 : 0.5;
    animation->roll += rolled * grip / ball->body.radius;
    if (ground.solid && particles) kick_up_dust(animation, ball, particles, rolled);
}

static void animate(BallAnimation *animation, const Frame *frame, int index, Particles *particles,
                    double seconds) {
    const World *world = frame->world;
    const Ball *ball = &world->balls[index];
    Vec position = moment_ball_position(frame->content->moment, ball);
    Vec moved = vec_sub(position, animation->position);
    animation->position = position;
    roll(animation, ball, moved, frame->content->rewinding ? NULL : particles, seconds);

    animation->up =
        vec_unit(vec_lerp(ball->body.up, animation->up, exp(-22 * seconds)), ball->body.up);
    if (ball->active && buttons_direction(world->held) != 0)
        animation->heading = buttons_direction(world->held);
    double rising = ball_grounded(ball) ? 0 : vec_dot(ball->body.velocity, ball->body.up);
    bool driven = stack_active_head(world, index) != NO_BALL;
    bool rolling = ball->body.ground.solid && (driven || vec_length(ball->body.velocity) > 0.5);
    bool growing = ball->progress > 0 && !ball->overgrown && (ball->active || rolling);
    animation->facing = move_towards(animation->facing, animation->heading, 16 * seconds);
    animation->gaze = approach(animation->gaze, clamp(rising / 12, -1, 1), 14, seconds);
    animation->asleep = move_towards(animation->asleep, !ball->active, 4 * seconds);
    animation->arc = move_towards(animation->arc, growing, 5 * seconds);

    const Ball *base = &world->balls[stack_look_up(world, index, STACK_BOTTOM).end];
    animation->bob = approach(
        animation->bob, base->floating * 0.05 * sin(frame->seconds * 2.2 + base->id), 8, seconds);
    spring_advance(&animation->radius, ball->body.radius, GROWTH_STIFFNESS, seconds);
    spring_advance(&animation->squash, -lesser(fabs(rising) * 0.006, 0.12), SQUASH_STIFFNESS,
                   seconds);
    trail_scarf(animation, ball, frame->seconds, seconds);
}

void animations_advance(BallAnimations *animations, const Frame *frame, Particles *particles,
                        double seconds) {
    const World *world = frame->world;
    bool opening = animations->count == 0;
    int kept = 0;
    for (int i = 0; i < animations->count; i++)
        if (world_ball(world, animations->list[i].id))
            animations->list[kept++] = animations->list[i];

    /* Both lists rise by id, so from the end each animation moves up to its ball's place. */
    for (int i = world->ball_count - 1; i >= 0; i--) {
        const Ball *ball = &world->balls[i];
        bool known = kept > 0 && animations->list[kept - 1].id == ball->id;
        kept -= known;
        if (known && frame_shows(frame, ball->body.position, 4))
            animations->list[i] = animations->list[kept];
        else
            animations->list[i] =
                animation_new(ball, frame, !known && !opening && !frame->content->rewinding);
    }
    animations->count = world->ball_count;
    for (int i = 0; i < animations->count; i++)
        if (frame_shows(frame, world->balls[i].body.position, 4))
            animate(&animations->list[i], frame, i, particles, seconds);
}
