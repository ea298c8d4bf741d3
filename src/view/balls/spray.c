/* What a rolling ball throws up: a little dust, or when it is tucked, a plume that tells the
 * surface and grows with its speed. */
#include "view/balls/animation.h"

static const double DUST_SPACING = 0.22; /* tiles rolled for each puff */
enum { MOST_PUFFS = 8 };                 /* in one frame */

static const Colour GRIT = RGB_INIT(0xd9bfa6), EMBER = RGB_INIT(0xffe08a);
static const Colour FROST = RGB_INIT(0xa8e6ff);

/* Where a ball meets the ground. */
typedef struct Footing {
    Vec at, ahead, up;
    double speed, radius;
    double force; /* 0 to 1 */
} Footing;

static Footing footing_of(const BallAnimation *animation, const Ball *ball) {
    const Body *body = &ball->body;
    Vec up = body->ground.normal, right = vec_right(up);
    double speed = vec_dot(body->velocity, right);
    return (Footing){vec_step(animation->position, up, 0.04 - body->radius),
                     vec_scale(right, speed < 0 ? -1 : 1),
                     up,
                     fabs(speed),
                     body->radius,
                     sqrt(ball_rush(ball))};
}

/* It keeps `carried` of the ball's speed, so the plume follows the ball for a moment. */
static void fling(Particles *particles, Footing footing, Particle particle, double carried,
                  double lift) {
    Rng *rng = &particles->rng;
    particle.position = vec_step(footing.at, footing.ahead, -0.5 * footing.radius);
    particle.velocity =
        vec_step(vec_scale(footing.ahead, footing.speed * carried * rng_real(rng, 0.6, 1.2)),
                 footing.up, lift * rng_real(rng, 0.15, 1) * (0.35 + footing.force));
    particle.size *= rng_real(rng, 0.5, 1.1) * (0.45 + footing.force) * (0.6 + footing.radius);
    particle.life *= rng_real(rng, 0.6, 1.1);
    particle.variety = rng_int(rng, 0, 999);
    particles_add(particles, particle);
}

static Particle grain(ParticleKind kind, Colour colour, double size, double life, double gravity) {
    return (Particle){
        .kind = kind, .colour = colour, .size = size, .gravity = gravity, .life = life};
}

static void throw_plume(Particles *particles, Footing footing, Surface surface) {
    bool extra = rng_real(&particles->rng, 0, 1) < 0.7 * footing.force;
    switch (surface) {
    case SURFACE_SNOW:
        fling(particles, footing, grain(PARTICLE_CLOUD, COLOUR_WHITE, 0.19, 0.5, 2), 0.2, 6.5);
        if (extra)
            fling(particles, footing, grain(PARTICLE_PUFF, COLOUR_WHITE, 0.07, 0.6, 16), 0.4, 11);
        break;
    case SURFACE_ROCK:
        fling(particles, footing, grain(PARTICLE_PUFF, colour_fade(GRIT, 0.6), 0.15, 0.4, 0), 0.1,
              2);
        if (extra)
            fling(particles, footing, grain(PARTICLE_STREAK, EMBER, 0.26, 0.28, 20), 0.22, 12);
        break;
    case SURFACE_ICE:
        fling(particles, footing, grain(PARTICLE_SHARD, FROST, 0.17, 0.45, 14), 0.35, 6.5);
        if (extra)
            fling(particles, footing, grain(PARTICLE_SPARK, COLOUR_WHITE, 0.36, 0.5, 0), 0.1, 3);
        break;
    }
}

static void kick_up_dust(const BallAnimation *animation, const Ball *ball, Particles *particles,
                         double rolled) {
    Ground ground = ball->body.ground;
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

void spray_roll(BallAnimation *animation, const Ball *ball, Particles *particles, double rolled) {
    animation->dust += fabs(rolled);
    if (animation->dust < DUST_SPACING) return;
    int count = SDL_min((int)(animation->dust / DUST_SPACING), MOST_PUFFS);
    if (ball_rush(ball) == 0) {
        animation->dust = 0;
        kick_up_dust(animation, ball, particles, rolled);
        return;
    }
    animation->dust = fmod(animation->dust, DUST_SPACING);
    Footing footing = footing_of(animation, ball);
    if (!ball->active && ball->touch[SIDE_CEILING] < 0) footing.force *= 0.4;
    for (int i = 0; i < count; i++) {
        throw_plume(particles, footing, ball->body.ground.surface);
        footing.at = vec_step(footing.at, footing.ahead, -DUST_SPACING);
    }
}

void spray_good_landing(const BallAnimation *animation, const Ball *ball, Particles *particles) {
    Footing footing = footing_of(animation, ball);
    Particle ring = grain(PARTICLE_RING, COLOUR_GOLD, 1.1 + footing.radius, 0.3, 0);
    ring.position = animation->position;
    ring.velocity = vec_scale(ball->body.velocity, 0.3);
    particles_add(particles, ring);
    for (int i = 0; i < 9; i++) {
        fling(particles, footing, grain(PARTICLE_CLOUD, COLOUR_WHITE, 0.36, 0.55, 1), 0.06 * i, 6);
        fling(particles, footing, grain(PARTICLE_SPARK, COLOUR_GOLD, 0.5, 0.55, 0), 0.1 * i, 7);
    }
}
