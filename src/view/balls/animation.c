#include "view/balls/animation.h"

#include "sim/stack.h"

static const double SQUASH_STIFFNESS = 420, GROWTH_STIFFNESS = 520, SPRING_DAMPING = 17;
static const double SCARF_STEP = 0.13; /* between knots, in tiles, at size 1 */
static const double CROUCH_SQUASH = 0.1, RUSH_SQUASH = 0.03;
static const double STEEPEST_LEAN = 1.1, SNOWMAN_LEAN = 0.42; /* radians */
/* Radians a second. Any faster, and it would seem to turn backwards between frames. */
static const double FASTEST_SPIN = 34;
/* A landing is good after so many seconds in the air, and with so much more speed than it had. */
static const double SHORTEST_FLIGHT = 0.12, GOOD_LANDING_GAIN = 1.1;
static const double ANIMATED_REACH = 4; /* tiles off the screen; a ball farther out starts afresh */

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

void animations_witness(BallAnimations *animations, const Event *burst) {
    static const double SECONDS = 1.7, ASIDE = 1.6, ABOVE = 6; /* the last two in tiles */
    for (BallAnimation *animation = animations->list;
         animation < animations->list + animations->count; animation++) {
        Vec top = vec_step(burst->at, animation->up, ABOVE);
        if (animation->id == burst->ball ||
            vec_distance_to_segment(animation->position, burst->at, top) >
                ASIDE + animation->radius.value)
            continue;
        animation->dismay = SECONDS;
        animation->squash.speed -= 5;
    }
}

/* Whether an active ball, other than one that rides it, is on the move close by. */
static bool has_company(const World *world, int index) {
    static const double NEAR = 2; /* tiles between them */
    const Body *sleeper = &world->balls[index].body;
    if (stack_active_head(world, index) != NO_BALL) return false;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->active && vec_length(ball->body.velocity) > 1 &&
            vec_distance(ball->body.position, sleeper->position) <
                NEAR + ball->body.radius + sleeper->radius)
            return true;
    return false;
}

static void feel(BallAnimation *animation, const Frame *frame, int index, double seconds) {
    bool stirred = has_company(frame->world, index);
    if (stirred && animation->stir == 0) animation->squash.speed += 2;
    animation->stir = move_towards(animation->stir, stirred, seconds * (stirred ? 8 : 1));
    animation->dismay = frame->content->rewinding ? 0 : greater(animation->dismay - seconds, 0);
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
    double streaming = lesser(3 * animation->rush, 1);
    double radius = animation->radius.value;
    double step = SCARF_STEP * (0.6 + radius) * (1 + 0.4 * streaming + 0.6 * animation->rush);
    double flutter = lesser(0.4 + vec_length(ball->body.velocity) * 0.22, 2.2);
    Vec right = vec_right(animation->up);
    animation->scarf[0] =
        vec_step(vec_step(animation->position, animation->up, SCARF_ROOT.y * radius), right,
                 SCARF_ROOT.x * radius * animation->facing);
    for (int i = 1; i < SCARF_KNOTS; i++) {
        double wave = flutter * sin(clock * 11 - i * 1.15 + animation->id) * (0.4 + 0.1 * i);
        Vec blown =
            vec_step(vec_scale(right, -animation->heading), animation->up, 0.2 * flutter + wave);
        double whip = sin(clock * 31 - i * 1.5) * (0.15 + 0.09 * i);
        Vec streamed = vec_step(vec_step(vec_scale(animation->up, 0.35), ball_course(ball), -1),
                                vec_right(ball_course(ball)), whip);
        blown = vec_lerp(blown, streamed, streaming);
        Vec rest = vec_step(animation->scarf[i - 1], blown, step);
        Vec knot = vec_lerp(rest, animation->scarf[i], exp(-mix(38, 700, streaming) * seconds));
        animation->scarf[i] = vec_step(
            animation->scarf[i - 1], vec_unit(vec_sub(knot, animation->scarf[i - 1]), blown), step);
    }
}

/* A ball points along its way, and a snowman's riders lean into the wind. */
static double lean_of(const Ball *ball, const Ball *base) {
    if (!base->tucked) return 0;
    Vec velocity = base->body.velocity;
    double across = vec_dot(velocity, vec_right(base->body.up)), side = across < 0 ? -1 : 1;
    if (ball != base) return SNOWMAN_LEAN * clamp(across / 18, -1, 1);
    if (!ball->active) return 0;
    double pitch = atan2(-vec_dot(velocity, ball->body.up), fabs(across));
    return side * clamp(pitch, -STEEPEST_LEAN, STEEPEST_LEAN) * smooth(vec_length(velocity) / 9);
}

/* All of it follows from the world as it is, so it comes out the same after a seek. */
static void ease_tuck(BallAnimation *animation, const World *world, int index, double seconds) {
    const Ball *ball = &world->balls[index];
    const Ball *base = &world->balls[stack_look_up(world, index, STACK_BOTTOM).end];
    bool moving = !world->finished;
    double rush = moving * ball_rush(ball);
    animation->crouch = move_towards(animation->crouch, moving && ball->tucked, 14 * seconds);
    animation->rush = move_towards(animation->rush, rush, 3 * seconds);
    animation->dive =
        move_towards(animation->dive, moving && ball->tucked && ball->dive_debt != 0, 9 * seconds);
    animation->lean = approach(animation->lean, moving * lean_of(ball, base), 18, seconds);

    Vec arm = vec_sub(ball->body.position, base->body.position);
    animation->overhang =
        vec_step(vec_scale(arm, cos(animation->lean) - 1), vec_right(arm), sin(animation->lean));
}

static double rising_speed(const Ball *ball) {
    return ball_grounded(ball) ? 0 : vec_dot(ball->body.velocity, ball->body.up);
}

static double resting_squash(const BallAnimation *animation, const Ball *ball) {
    double crouched = (CROUCH_SQUASH + RUSH_SQUASH * animation->rush) * (ball->active ? 1 : 0.4);
    return mix(-lesser(fabs(rising_speed(ball)) * 0.006, 0.12), crouched, animation->crouch);
}

static BallAnimation animation_new(const Frame *frame, int index, bool entering) {
    const Ball *ball = &frame->world->balls[index];
    BallAnimation animation = {.id = ball->id,
                               .position = moment_ball_position(frame->content->moment, ball),
                               .up = ball->body.up,
                               .roll = ball->id,
                               .radius = {ball->body.radius * (entering ? 0.3 : 1), 0},
                               .heading = ball->body.velocity.x < -1 ? -1 : 1,
                               .asleep = !ball->active,
                               .arc = ball->active && ball->progress > 0};
    animation.facing = animation.heading;
    if (ball->tucked) ease_tuck(&animation, frame->world, index, 1);
    animation.squash.value = animation.crouch * resting_squash(&animation, ball);
    trail_lay(animation.trail, ball, animation.position);
    trail_scarf(&animation, ball, frame->seconds, 1);
    return animation;
}

static void roll(BallAnimation *animation, const Ball *ball, Vec moved, Particles *particles,
                 double seconds) {
    Ground ground = ball->body.ground;
    double rolled = vec_dot(vec_step(moved, ground.velocity, -seconds), vec_right(ground.normal));
    /* A rider is carried, and a ball in the air only keeps some of its spin. */
    double grip = ground.solid ? 1 : ball_grounded(ball) || ball->floating ? 0 : 0.5;
    double turned = rolled * grip / ball->body.radius;
    if (ball->tucked && seconds > 0)
        turned = FASTEST_SPIN * seconds * tanh(turned / (2 * FASTEST_SPIN * seconds));
    animation->roll += turned;
    if (ground.solid && particles) spray_roll(animation, ball, particles, rolled);
}

static void watch_landing(BallAnimation *animation, const Ball *ball, Particles *particles,
                          double seconds) {
    if (!ball_grounded(ball)) {
        animation->flight_time += seconds;
        animation->flight_speed = fabs(vec_dot(ball->body.velocity, vec_right(ball->body.up)));
        return;
    }
    if (particles && ball->active && ball_rush(ball) > 0 &&
        animation->flight_time > SHORTEST_FLIGHT &&
        vec_length(ball->body.velocity) > GOOD_LANDING_GAIN * animation->flight_speed)
        spray_good_landing(animation, ball, particles);
    animation->flight_time = 0;
}

static void animate(BallAnimation *animation, const Frame *frame, int index, Particles *particles,
                    Groove *groove, double seconds) {
    const World *world = frame->world;
    const Ball *ball = &world->balls[index];
    Vec position = moment_ball_position(frame->content->moment, ball);
    Vec moved = vec_sub(position, animation->position);
    groove_lay(groove, frame, ball, animation->position, position);
    animation->position = position;
    feel(animation, frame, index, seconds);
    if (frame->content->rewinding) particles = NULL;
    ease_tuck(animation, world, index, seconds);
    roll(animation, ball, moved, particles, seconds);
    watch_landing(animation, ball, particles, seconds);
    if (frame->content->rewinding || animation->rush == 0)
        trail_lay(animation->trail, ball, position);
    else
        trail_follow(animation->trail, position);

    animation->up =
        vec_unit(vec_lerp(ball->body.up, animation->up, exp(-22 * seconds)), ball->body.up);
    if (ball->active && buttons_direction(world->held) != 0)
        animation->heading = buttons_direction(world->held);
    double across = vec_dot(ball->body.velocity, vec_right(ball->body.up));
    if (ball_rush(ball) > 0 && fabs(across) > 2) animation->heading = across < 0 ? -1 : 1;
    bool driven = stack_active_head(world, index) != NO_BALL;
    bool rolling = ball->body.ground.solid && (driven || vec_length(ball->body.velocity) > 0.5);
    bool growing = ball->progress > 0 && !ball->overgrown && (ball->active || rolling);
    animation->facing = move_towards(animation->facing, animation->heading, 16 * seconds);
    animation->gaze =
        approach(animation->gaze, clamp(rising_speed(ball) / 12, -1, 1) * (1 - animation->crouch),
                 14, seconds);
    animation->asleep = move_towards(animation->asleep, !ball->active, 4 * seconds);
    animation->arc = move_towards(animation->arc, growing, 5 * seconds);

    const Ball *base = &world->balls[stack_look_up(world, index, STACK_BOTTOM).end];
    animation->bob = approach(
        animation->bob, base->floating * 0.05 * sin(frame->seconds * 2.2 + base->id), 8, seconds);
    spring_advance(&animation->radius, ball->body.radius, GROWTH_STIFFNESS, seconds);
    spring_advance(&animation->squash, resting_squash(animation, ball), SQUASH_STIFFNESS, seconds);
    trail_scarf(animation, ball, frame->seconds, seconds);
}

void animations_advance(BallAnimations *animations, const Frame *frame, Particles *particles,
                        Groove *groove, double seconds) {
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
        if (known && frame_shows(frame, ball->body.position, ANIMATED_REACH))
            animations->list[i] = animations->list[kept];
        else
            animations->list[i] =
                animation_new(frame, i, !known && !opening && !frame->content->rewinding);
    }
    animations->count = world->ball_count;
    for (int i = 0; i < animations->count; i++)
        if (frame_shows(frame, world->balls[i].body.position, ANIMATED_REACH))
            animate(&animations->list[i], frame, i, particles, groove, seconds);
}
