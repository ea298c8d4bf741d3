/* Powder, sparks and shards: what events look like. Start from (Particles){0}. */
#pragma once

#include "sim/events.h"
#include "view/frame.h"

typedef enum ParticleKind {
    PARTICLE_PUFF,
    PARTICLE_CLOUD, /* a billow of snow, which merges with those beside it */
    PARTICLE_STREAK,
    PARTICLE_SPARK,
    PARTICLE_SHARD,
    PARTICLE_CONFETTI,
    PARTICLE_RING,
    PARTICLE_FLASH,
    PARTICLE_NUMBER,
    PARTICLE_SPIRIT, /* the snowflake that a burst ball rises as */
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    Vec position, velocity;
    Colour colour;
    double size, gravity, age, life;
    int variety; /* picks its spin; a number's value */
} Particle;

enum { PARTICLES_MAX = 600 }; /* more are dropped */

typedef struct Particles {
    Particle list[PARTICLES_MAX];
    int count;
    double shake; /* in tiles, dying away */
    Rng rng;
} Particles;

void particles_add(Particles *particles, Particle particle);

/* `up` is that of the event's ball. */
void particles_start(Particles *particles, const Level *level, const Event *event, Vec up);

void particles_advance(Particles *particles, double seconds);
/* Clouds are drawn before the balls, which they would hide, and the rest after. */
void particles_draw_clouds(const Particles *particles, const Frame *frame);
void particles_draw(const Particles *particles, const Frame *frame);
