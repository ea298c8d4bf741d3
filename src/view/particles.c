#include "view/particles.h"

#include "base/mem.h"
#include "base/number.h"

static const double AIR_DRAG = 3.2, SHAKE_DECAY = 11; /* per second */

typedef enum Source {
    FROM_CENTRE, /* outwards all round, from the ball's skin */
    FROM_FOOT,   /* sideways along the ground */
    FROM_TOP,    /* upwards in a fountain */
    FROM_THING,  /* all over the thing */
    FROM_BLOW,   /* all over the thing's cells, away from where it was struck */
} Source;

typedef struct Spray {
    ParticleKind kind;
    Source source;
    int count;
    uint32_t colour;
    double speed, size, life, gravity;
} Spray;

typedef struct Effect {
    Spray sprays[6];
    double shake;
} Effect;

/* As numbers, since a Colour constant cannot go in the table. */
enum {
    POWDER = 0xf6f9ff,
    FROST = 0xbfe9ff,
    GOLD = 0xffd76e,
    CREAM = 0xfff6d8,
    PINK = 0xff4f8b,
    WATER = 0x9fdcff,
    STEAM = 0xe4defa,
    DUST = 0xe6d3c0,
    CHIP = 0xf6c98a,
    COAL = 0x46508f,
};

/* clang-format off */
static const Effect EFFECTS[EVENT_KIND_COUNT] = {
    /*                        kind               source    count colour speed size  life gravity */
    [EVENT_SPAWN] =        {{{PARTICLE_PUFF,     FROM_CENTRE,  8, POWDER, 2.5, 0.14, 0.45, -1},
                             {PARTICLE_RING,     FROM_CENTRE,  1, GOLD,   0,   1.0,  0.35, 0}}, 0},
    [EVENT_JUMP] =         {{{PARTICLE_PUFF,     FROM_FOOT,    6, POWDER, 2.5, 0.12, 0.35, 0}}, 0},
    [EVENT_LAND] =         {{{PARTICLE_PUFF,     FROM_FOOT,   10, POWDER, 4.5, 0.15, 0.45, 1}}, 0},
    [EVENT_BUMP] =         {{{PARTICLE_PUFF,     FROM_CENTRE,  4, POWDER, 2,   0.08, 0.3,  6}}, 0},
    [EVENT_GROW] =         {{{PARTICLE_SPARK,    FROM_CENTRE,  8, GOLD,   4.5, 0.36, 0.6,  0},
                             {PARTICLE_RING,     FROM_CENTRE,  1, POWDER, 0,   1.9,  0.35, 0},
                             {PARTICLE_NUMBER,   FROM_TOP,     1, GOLD,   3,   0.7,  0.9,  0}}, 0.03},
    [EVENT_OVERGROW] =     {{{PARTICLE_PUFF,     FROM_FOOT,   16, POWDER, 7,   0.24, 0.6,  0}}, 0.12},
    [EVENT_FREEZE] =       {{{PARTICLE_SPARK,    FROM_CENTRE,  7, FROST,  2.8, 0.3,  0.6,  0},
                             {PARTICLE_RING,     FROM_CENTRE,  1, FROST,  0,   1.4,  0.35, 0}}, 0},
    [EVENT_LINK] =         {{{PARTICLE_SPARK,    FROM_FOOT,    3, POWDER, 2,   0.2,  0.3,  0}}, 0},
    [EVENT_BURST] =        {{{PARTICLE_FLASH,    FROM_CENTRE,  1, POWDER, 0,   2.6,  0.18, 0},
                             {PARTICLE_RING,     FROM_CENTRE,  1, POWDER, 0,   2.8,  0.4,  0},
                             {PARTICLE_CLOUD,    FROM_FOOT,   22, POWDER, 9,   0.4,  1.0,  0.5},
                             {PARTICLE_PUFF,     FROM_CENTRE, 34, POWDER, 15,  0.13, 1.3,  14},
                             {PARTICLE_PUFF,     FROM_TOP,     3, COAL,   15,  0.12, 1.4,  20},
                             {PARTICLE_SPIRIT,   FROM_CENTRE,  1, POWDER, 0,   1.1,  2.8,  -4.5}}, 0.2},
    [EVENT_LOST] =         {{{PARTICLE_PUFF,     FROM_TOP,    12, POWDER, 12,  0.16, 0.8,  5}}, 0},
    [EVENT_FINISH] =       {{{PARTICLE_FLASH,    FROM_CENTRE,  1, CREAM,  0,   3.5,  0.3,  0},
                             {PARTICLE_CONFETTI, FROM_TOP,    70, POWDER, 19,  0.2,  2.4,  7},
                             {PARTICLE_SPARK,    FROM_CENTRE, 14, GOLD,   9,   0.5,  1.0,  0}}, 0.06},
    [EVENT_PIN] =          {{{PARTICLE_SHARD,    FROM_FOOT,    7, PINK,   5,   0.2,  0.5,  10}}, 0.08},
    [EVENT_MELT] =         {{{PARTICLE_PUFF,     FROM_CENTRE, 12, STEAM,  1.5, 0.28, 0.9,  -9},
                             {PARTICLE_PUFF,     FROM_TOP,     6, WATER,  6,   0.07, 0.6,  22},
                             {PARTICLE_NUMBER,   FROM_TOP,     1, FROST,  3,   0.7,  0.9,  0}}, 0},
    [EVENT_SPLASH] =       {{{PARTICLE_PUFF,     FROM_TOP,    18, WATER,  10,  0.11, 0.7,  22},
                             {PARTICLE_PUFF,     FROM_CENTRE,  8, POWDER, 3,   0.16, 0.4,  0}}, 0.04},
    [EVENT_CHECKPOINT] =   {{{PARTICLE_SPARK,    FROM_THING,  14, GOLD,   3.5, 0.38, 0.9,  -2},
                             {PARTICLE_RING,     FROM_CENTRE,  1, GOLD,   0,   2.2,  0.45, 0}}, 0},
    [EVENT_PRESENT] =      {{{PARTICLE_FLASH,    FROM_CENTRE,  1, CREAM,  0,   2,    0.2,  0},
                             {PARTICLE_CONFETTI, FROM_CENTRE, 22, POWDER, 8,   0.18, 1.2,  5},
                             {PARTICLE_SPARK,    FROM_CENTRE,  8, GOLD,   5,   0.45, 0.7,  0}}, 0},
    [EVENT_PLATE_DOWN] =   {{{PARTICLE_SPARK,    FROM_THING,   6, GOLD,   2,   0.28, 0.5,  -3}}, 0.03},
    [EVENT_DOOR_OPEN] =    {{{PARTICLE_SPARK,    FROM_THING,   9, GOLD,   2,   0.3,  0.6,  0}}, 0},
    [EVENT_DOOR_CLOSE] =   {{{PARTICLE_PUFF,     FROM_THING,   8, DUST,   2.5, 0.14, 0.4,  0}}, 0.05},
    [EVENT_CRACK] =        {{{PARTICLE_SHARD,    FROM_THING,   6, FROST,  2,   0.14, 0.5,  14}}, 0.04},
    [EVENT_SHATTER] =      {{{PARTICLE_SHARD,    FROM_THING,  32, FROST,  4.5, 0.42, 1.0,  26},
                             {PARTICLE_SPARK,    FROM_THING,   8, POWDER, 3,   0.3,  0.5,  0}}, 0.14},
    [EVENT_GUST] =         {{{PARTICLE_PUFF,     FROM_CENTRE,  5, POWDER, 3,   0.07, 0.4,  0}}, 0},
    [EVENT_ORBIT] =        {{{PARTICLE_SPARK,    FROM_FOOT,    6, FROST,  4,   0.26, 0.5,  0}}, 0},
    [EVENT_FLATTEN] =      {{{PARTICLE_SHARD,    FROM_CENTRE, 10, PINK,   6,   0.2,  0.6,  12},
                             {PARTICLE_SPARK,    FROM_CENTRE,  5, GOLD,   4,   0.32, 0.6,  0}}, 0.1},
    [EVENT_TUCK] =         {{{PARTICLE_PUFF,     FROM_FOOT,    5, POWDER, 3.5, 0.1,  0.28, 0}}, 0},
    [EVENT_BOWL] =         {{{PARTICLE_RING,     FROM_CENTRE,  1, CREAM,  0,   1.5,  0.25, 0},
                             {PARTICLE_STREAK,   FROM_CENTRE,  9, GOLD,   13,  0.6,  0.25, 0},
                             {PARTICLE_CLOUD,    FROM_CENTRE,  9, POWDER, 5,   0.2,  0.5,  6}}, 0.07},
    [EVENT_SMASH] =        {{{PARTICLE_CLOUD,    FROM_BLOW,   44, POWDER, 15,  0.55, 0.85, 1},
                             {PARTICLE_CLOUD,    FROM_BLOW,   36, POWDER, 30,  0.2,  1.0,  18},
                             {PARTICLE_SPARK,    FROM_BLOW,   16, CREAM,  14,  0.5,  1.2,  2},
                             {PARTICLE_RING,     FROM_CENTRE,  1, POWDER, 0,   3,    0.3,  0}}, 0.2},
    [EVENT_CREAK] =        {{{PARTICLE_PUFF,     FROM_FOOT,    4, POWDER, 1.2, 0.06, 0.7,  7}}, 0},
    [EVENT_KNOCK] =        {{{PARTICLE_PUFF,     FROM_CENTRE,  9, DUST,   4,   0.16, 0.4,  0},
                             {PARTICLE_SHARD,    FROM_TOP,     6, CHIP,   8,   0.16, 0.5,  22}}, 0},
    [EVENT_THROW] =        {{{PARTICLE_STREAK,   FROM_TOP,     7, CREAM,  15,  0.7,  0.3,  0},
                             {PARTICLE_CLOUD,    FROM_FOOT,    8, POWDER, 4,   0.2,  0.45, 0}}, 0.05},
    [EVENT_CRATE_SPLASH] = {{{PARTICLE_PUFF,     FROM_TOP,    24, WATER,  12,  0.14, 0.7,  22},
                             {PARTICLE_PUFF,     FROM_CENTRE, 10, POWDER, 5,   0.2,  0.4,  0}}, 0.05},
    [EVENT_CRATE_LOST] =   {{{PARTICLE_SHARD,    FROM_TOP,     9, CHIP,   14,  0.25, 0.8,  9}}, 0},
};
/* clang-format on */

static const uint32_t CONFETTI_COLOURS[] = {GOLD, 0xe8435a, 0x6fe3b0, 0x7cc8ff, POWDER};

void particles_add(Particles *particles, Particle particle) {
    if (particles->count < PARTICLES_MAX) particles->list[particles->count++] = particle;
}

static Vec anywhere_in(Rng *rng, Box box) {
    double x = rng_real(rng, box.low.x, box.high.x);
    return vec(x, rng_real(rng, box.low.y, box.high.y));
}

/* Within sight of the blow, for the thing may be vast. */
static Vec somewhere_in_cells(Rng *rng, const Level *level, const Event *event) {
    enum { TRIES = 12, SIGHT = 10 };
    Box bounds = level->things[event->thing].bounds, near = box_around(event->at, SIGHT);
    near = (Box){{greater(near.low.x, bounds.low.x), greater(near.low.y, bounds.low.y)},
                 {lesser(near.high.x, bounds.high.x), lesser(near.high.y, bounds.high.y)}};
    for (int i = 0; i < TRIES; i++) {
        Vec at = anywhere_in(rng, near);
        if (cell_holds(level_cell_at(level, at), event->thing)) return at;
    }
    return event->at;
}

static void place(Particle *particle, Rng *rng, Source source, const Level *level,
                  const Event *event, Vec up, double radius) {
    if (source >= FROM_THING && event->thing == NO_THING) source = FROM_CENTRE;
    Vec direction = heading(rng_real(rng, 0, TURN));
    switch (source) {
    case FROM_CENTRE:
        particle->position = vec_step(particle->position, direction, radius * 0.8);
        break;
    case FROM_FOOT:
        direction = vec_step(vec_scale(up, rng_real(rng, 0.05, 0.4)), vec_right(up),
                             direction.x < 0 ? -1 : 1);
        particle->position =
            vec_step(vec_step(particle->position, up, -radius), direction, radius * 0.9);
        break;
    case FROM_TOP: direction = vec_step(up, vec_right(up), direction.x * 0.55); break;
    case FROM_THING:
        particle->position = anywhere_in(rng, level->things[event->thing].bounds);
        break;
    case FROM_BLOW:
        particle->position = somewhere_in_cells(rng, level, event);
        direction =
            vec_step(vec_step(vec_unit(vec_sub(particle->position, event->at), up), up, 0.1),
                     direction, 0.5);
        direction.y = fabs(direction.y); /* off the floor, rather than into it */
        break;
    }
    particle->velocity = vec_scale(direction, rng_real(rng, 0.35, 1));
}

void particles_start(Particles *particles, const Level *level, const Event *event, Vec up) {
    static const double HARD_LANDING = 16; /* tiles a second */
    const Effect *effect = &EFFECTS[event->kind];
    Rng *rng = &particles->rng;
    double radius = event->size > 0 ? tuning_size(&level->tuning, event->size)->radius : 0;
    double force = event->strength > 0 ? clamp(event->strength / HARD_LANDING, 0.3, 1.3) : 1;
    double thud = event->kind == EVENT_LAND ? 0.035 * (event->size - 2) * force : 0;
    particles->shake = greater(particles->shake, effect->shake + thud);

    for (const Spray *spray = effect->sprays; spray < effect->sprays + COUNT_OF(effect->sprays);
         spray++) {
        for (int i = 0; i < spray->count * force; i++) {
            Particle particle = {spray->kind,         event->at,      {0, 0}, rgb(spray->colour),
                                 spray->size,         spray->gravity, 0,      spray->life,
                                 rng_int(rng, 0, 999)};
            if (spray->kind == PARTICLE_NUMBER) {
                particle.variety = event->size;
                particle.position = vec_step(event->at, up, radius + 0.5);
                particle.velocity = up;
            } else if (spray->count > 1) {
                place(&particle, rng, spray->source, level, event, up, radius);
                particle.size *= rng_real(rng, 0.6, 1.1) * (0.8 + 0.4 * radius);
                particle.life *= rng_real(rng, 0.65, 1.1);
            }
            if (spray->kind == PARTICLE_CONFETTI)
                particle.colour = rgb(CONFETTI_COLOURS[i % COUNT_OF(CONFETTI_COLOURS)]);
            particle.velocity = vec_scale(particle.velocity, spray->speed * sqrt(force));
            particles_add(particles, particle);
        }
    }
}

void particles_advance(Particles *particles, double seconds) {
    double slowing = exp(-AIR_DRAG * seconds);
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->list[i];
        particle.age += seconds;
        particle.velocity = vec_scale(particle.velocity, slowing);
        particle.velocity.y -= particle.gravity * seconds;
        particle.position = vec_step(particle.position, particle.velocity, seconds);
        if (particle.age < particle.life) particles->list[kept++] = particle;
    }
    particles->count = kept;
    particles->shake = approach(particles->shake, 0, SHAKE_DECAY, seconds);
}

/* A spinning scrap with that many corners, which turns edge-on now and then. */
static void draw_scrap(const Frame *frame, const Particle *particle, int corners, double size) {
    double spin = particle->variety + particle->age * (particle->variety % 13 - 6);
    double flutter = mix(0.35, 1, fabs(sin(spin * 1.7)));
    Vec points[4];
    for (int i = 0; i < corners; i++) {
        Vec spoke = heading(spin + i * TURN / corners + (i % 2) * 0.5);
        points[i] = vec_step(frame_at(frame, particle->position), vec(spoke.x, spoke.y * flutter),
                             size * 0.7);
    }
    canvas_polygon(frame->canvas, points, corners, particle->colour);
}

static void draw_particle(const Frame *frame, const Particle *particle) {
    Canvas *canvas = frame->canvas;
    Vec at = frame_at(frame, particle->position);
    double spent = particle->age / particle->life, full = particle->size * frame->viewport.scale;
    double size = full * (1 - spent * spent * spent), opening = 1 - pow(1 - spent, 3);
    switch (particle->kind) {
    case PARTICLE_PUFF:
        canvas_disc(canvas, at, stepped(size, 0.5), colour_fade(particle->colour, 1 - 0.5 * spent));
        break;
    case PARTICLE_CLOUD: break;
    case PARTICLE_STREAK: {
        Vec way = vec_unit(vec(particle->velocity.x, -particle->velocity.y), vec(1, 0));
        canvas_line(canvas, at, vec_step(at, way, -size), 0.05 * frame->viewport.scale,
                    colour_fade(particle->colour, 2 * (1 - spent)));
        break;
    }
    case PARTICLE_SPARK:
        size = stepped(size, 2);
        sprite_draw(canvas, "sparkle", rect_around(at, size, size), particle->colour);
        break;
    case PARTICLE_SHARD: draw_scrap(frame, particle, 3, size); break;
    case PARTICLE_CONFETTI: draw_scrap(frame, particle, 4, size); break;
    case PARTICLE_RING:
        canvas_arc(canvas, at, full * mix(0.4, 1, opening), 0, TURN,
                   0.14 * frame->viewport.scale * (1 - spent),
                   colour_fade(particle->colour, 1 - spent));
        break;
    case PARTICLE_FLASH:
        if (!frame->content->options.no_flashes)
            canvas_glow(canvas, at, full,
                        colour_fade(particle->colour, stepped(0.6 * (1 - spent), 0.2)));
        break;
    case PARTICLE_SPIRIT:
        at.x += 0.35 * sin(3 * particle->age) * frame->viewport.scale;
        sprite_draw(canvas, "ball/spirit", rect_around(at, full, full),
                    colour_fade(COLOUR_WHITE, lesser(6 * spent, 3 * (1 - spent))));
        break;
    case PARTICLE_NUMBER:
        if (particle->variety > 0)
            text_draw(canvas, number_text(particle->variety, 0).chars, at,
                      (TextStyle){full, colour_fade(particle->colour, 3 * (1 - spent)),
                                  ALIGN_CENTRE, .bold = true, .middle = true, .shadow = true});
        break;
    }
}

void particles_draw(const Particles *particles, const Frame *frame) {
    for (int i = 0; i < particles->count; i++)
        if (frame_shows(frame, particles->list[i].position, particles->list[i].size))
            draw_particle(frame, &particles->list[i]);
}

/* All the shade goes first, so that it shows only round the edge of a crowd of them. */
void particles_draw_clouds(const Particles *particles, const Frame *frame) {
    for (int lit = 0; lit <= 1; lit++) {
        for (const Particle *cloud = particles->list; cloud < particles->list + particles->count;
             cloud++) {
            if (cloud->kind != PARTICLE_CLOUD || !frame_shows(frame, cloud->position, cloud->size))
                continue;
            double spent = cloud->age / cloud->life;
            double size = cloud->size * frame->viewport.scale * lesser(0.7 + 2 * spent, 1.2) *
                          (1 - spent * spent);
            canvas_disc(frame->canvas,
                        vec_step(frame_at(frame, cloud->position), vec(-0.08, -0.18), lit * size),
                        stepped(size * (lit ? 0.8 : 1), 0.5),
                        lit ? cloud->colour : frame->theme->land.snow_shade);
        }
    }
}
