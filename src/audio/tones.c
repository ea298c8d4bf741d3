#include "audio/tones.h"

#include "base/mem.h"
#include "sim/machine.h"
#include "sim/thing.h"

/* Something is at full volume within `full` tiles of the listener, and silent beyond `silent`. */
typedef struct Earshot {
    double full, silent;
} Earshot;

static const Earshot ACTION = {10, 26};
static const Earshot SCENERY = {3, 15};

static const double HALF_VIEW = 13.5;  /* tiles from the middle of the picture to its side */
static const double WIDEST_PAN = 0.8;  /* all in one ear is tiring in headphones */
static const double SOFTEST = 0.15;    /* the gain of an impact with no strength */
static const double ROLL_SPEED = 8;    /* tiles a second at which rolling is as recorded */
static const double ROLL_BEND = 5;     /* semitones lower as it comes to rest */
static const double ROLL_DEPTH = 3;    /* semitones lower for each size */
static const double ROLL_SWELL = 0.15; /* louder for each size */
static const double REWIND_BEND = 4;   /* semitones higher for each doubling of speed */
static const double REWIND_FASTEST = 32;

/* Past twice ROLL_SPEED, rolling rises by only so many semitones for each doubling of speed. */
static const double ROLL_TOP_BEND = 1.5;

/* The air round a tucked ball: a rush, and over it at great speed, a whistle. */
typedef struct AirSound {
    Loop loop;
    double from_speed, full_speed; /* tiles a second */
    double lowest, highest;        /* semitones, at those speeds */
} AirSound;

static const AirSound AIR_SOUNDS[] = {{LOOP_RUSH, 7, 45, -7, 8}, {LOOP_WHISTLE, 22, 45, -4, 3}};
static const double ASLEEP_RUSH = 0.35; /* the gain for a ball that nobody steers */

static const double SLIDE_SPEED = 3; /* tiles a second at which a crate's sliding is as recorded */
static const double SLIDE_BEND = 3;  /* semitones lower as it comes to rest */

/* How a kind of event varies. Those that are tunes keep their pitch, to stay in key. */
typedef struct Variation {
    double depth;         /* semitones lower for each size above 1 */
    double jitter;        /* semitones either way, at random */
    double full_strength; /* where strength counts, that of the full volume */
    double far_gain;      /* for news that matters even from out of sight */
} Variation;

static const Variation VARIATIONS[EVENT_KIND_COUNT] = {
    [EVENT_SPAWN] = {.jitter = 0.3, .far_gain = 0.6},
    [EVENT_JUMP] = {.depth = 2.5, .jitter = 0.7},
    [EVENT_LAND] = {.depth = 2.5, .jitter = 1, .full_strength = 20},
    [EVENT_BUMP] = {.depth = 2.5, .jitter = 1, .full_strength = 12},
    [EVENT_GROW] = {.depth = 2.5, .jitter = 0.1},
    [EVENT_OVERGROW] = {.jitter = 0.3},
    [EVENT_FREEZE] = {.depth = 2, .jitter = 0.2},
    [EVENT_LINK] = {.depth = 2, .jitter = 0.3},
    [EVENT_BURST] = {.depth = 2, .jitter = 1, .far_gain = 0.2},
    [EVENT_LOST] = {.depth = 2, .jitter = 0.4, .far_gain = 0.6},
    [EVENT_OUT_OF_BALLS] = {.far_gain = 1},
    [EVENT_FINISH] = {.far_gain = 1},
    [EVENT_PIN] = {.depth = 1.5, .jitter = 0.7},
    [EVENT_MELT] = {.depth = 2, .jitter = 0.7},
    [EVENT_SPLASH] = {.depth = 2, .jitter = 1, .full_strength = 14},
    [EVENT_CHECKPOINT] = {.far_gain = 0.6},
    [EVENT_PRESENT] = {.far_gain = 0.6},
    [EVENT_PLATE_DOWN] = {.jitter = 0.3, .far_gain = 0.3},
    [EVENT_PLATE_UP] = {.jitter = 0.3, .far_gain = 0.3},
    [EVENT_PLATE_TICK] = {.far_gain = 0.6},
    [EVENT_DOOR_OPEN] = {.jitter = 0.3, .far_gain = 0.4},
    [EVENT_DOOR_CLOSE] = {.jitter = 0.3, .far_gain = 0.4},
    [EVENT_CRACK] = {.jitter = 1.5},
    [EVENT_SHATTER] = {.jitter = 1},
    [EVENT_BOARD] = {.depth = 1.5, .jitter = 0.5},
    [EVENT_GUST] = {.depth = 1, .jitter = 1.5},
    [EVENT_ORBIT] = {.depth = 2, .jitter = 0.1},
    [EVENT_CRAWLER_TURN] = {.jitter = 1.5},
    [EVENT_FLATTEN] = {.jitter = 1},
    [EVENT_TUCK] = {.depth = 2, .jitter = 0.8},
    [EVENT_BOWL] = {.depth = 2.5, .jitter = 0.7, .full_strength = 16},
    [EVENT_SMASH] = {.depth = 1, .jitter = 0.8, .far_gain = 0.3},
    [EVENT_CREAK] = {.depth = 1.5, .jitter = 1.5},
    [EVENT_KNOCK] = {.jitter = 1.5, .full_strength = 15},
    [EVENT_THROW] = {.depth = 2, .jitter = 0.7, .full_strength = 20},
    [EVENT_CRATE_SPLASH] = {.jitter = 1, .full_strength = 14},
};

static const Loop ROLLS[] = {
    [SURFACE_ROCK] = LOOP_ROCK, [SURFACE_SNOW] = LOOP_SNOW, [SURFACE_ICE] = LOOP_ICE};

static Tone heard_at(Vec at, Vec listener, Earshot earshot) {
    double near = (earshot.silent - vec_distance(at, listener)) / (earshot.silent - earshot.full);
    near = clamp(near, 0, 1);
    return (Tone){near * near, WIDEST_PAN * clamp((at.x - listener.x) / HALF_VIEW, -1, 1), 0};
}

static int sizes_above_one(int size) { return clamp_int(size, 1, SIZE_COUNT) - 1; }

void tones_of_events(Tone tones[EVENT_KIND_COUNT], const Events *events, Vec listener, Rng *rng) {
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) tones[kind] = (Tone){0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const Variation *variation = &VARIATIONS[event->kind];
        Tone tone = heard_at(event->at, listener, ACTION);
        tone.gain = greater(tone.gain, variation->far_gain);
        if (variation->far_gain == 1) tone.pan = 0; /* it is about the whole level */
        if (variation->full_strength > 0)
            tone.gain *= clamp(event->strength / variation->full_strength, SOFTEST, 1);
        tone.pitch = rng_real(rng, -variation->jitter, variation->jitter) -
                     variation->depth * sizes_above_one(event->size);
        if (tone.gain > tones[event->kind].gain) tones[event->kind] = tone;
    }
}

/* A loop is as loud as its loudest source, and lies among them all by their power. */
typedef struct Blend {
    double gain, power, pan, pitch;
} Blend;

static void blend_in(Blend *blend, Tone tone) {
    double power = tone.gain * tone.gain;
    blend->gain = greater(blend->gain, tone.gain);
    blend->power += power;
    blend->pan += tone.pan * power;
    blend->pitch += tone.pitch * power;
}

static void hear_balls(Blend *blends, const World *world, Vec listener) {
    for (int i = 0; i < world->ball_count; i++) {
        const Body *body = &world->balls[i].body;
        if (!body->ground.solid) continue;
        Vec over_ground = vec_sub(body->velocity, body->ground.velocity);
        double speed = fabs(vec_dot(over_ground, vec_right(body->ground.normal)));
        double pace = lesser(speed / ROLL_SPEED, 2);
        int growth = sizes_above_one(world->balls[i].size);
        Tone tone = heard_at(body->position, listener, ACTION);
        tone.gain *= lesser(pace, 1) * (1 + ROLL_SWELL * growth);
        tone.pitch = ROLL_BEND * (pace - 1) - ROLL_DEPTH * growth +
                     ROLL_TOP_BEND * log2(greater(speed / (2 * ROLL_SPEED), 1));
        blend_in(&blends[ROLLS[body->ground.surface]], tone);
    }
}

static void hear_air(Blend *blends, const World *world, Vec listener) {
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!ball->tucked) continue;
        double speed = vec_length(vec_sub(ball->body.velocity, ball->body.ground.velocity));
        for (const AirSound *air = AIR_SOUNDS; air < AIR_SOUNDS + COUNT_OF(AIR_SOUNDS); air++) {
            double share =
                clamp((speed - air->from_speed) / (air->full_speed - air->from_speed), 0, 1);
            Tone tone = heard_at(ball->body.position, listener, ACTION);
            /* The camera runs ahead of a fast ball, but the player is with it. */
            if (ball->active) tone = (Tone){.gain = 1};
            tone.gain *= pow(share, 0.8) * (ball->active ? 1 : ASLEEP_RUSH);
            tone.pitch = air->lowest + (air->highest - air->lowest) * share;
            blend_in(&blends[air->loop], tone);
        }
    }
}

/* Cell by cell, since one fire or one wind may be spread all over the map. */
static void hear_cells(Blend *blends, const Level *level, Vec listener) {
    Box near = box_around(listener, SCENERY.silent);
    for (int y = floor_int(near.low.y); y < near.high.y; y++) {
        for (int x = floor_int(near.low.x); x < near.high.x; x++) {
            const char *sound = cell_rules(level, level_cell(level, x, y))->sound;
            if (sound)
                blend_in(&blends[loop_named(sound)],
                         heard_at(box_centre(level_cell_box(x, y)), listener, SCENERY));
        }
    }
}

static void hear_moving_things(Blend *blends, const World *world, const Level *level,
                               Vec listener) {
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        const ThingRules *rules = thing_rules(level, i);
        if (!rules->sound || !rules->offset) continue;
        Vec now = thing_offset(level, world, i, world->tick);
        Vec next = thing_offset(level, world, i, world->tick + 1.0);
        Tone tone = heard_at(vec_add(box_centre(thing->bounds), now), listener, SCENERY);
        tone.gain *= lesser(vec_distance(now, next) * TICKS_PER_SECOND, 1);
        blend_in(&blends[loop_named(rules->sound)], tone);
    }
}

static void hear_sliding(Blend *blends, const World *world, const Level *level, Vec listener) {
    for (const Machine *machine = world->machines; machine < world->machines + world->machine_count;
         machine++) {
        if (!thing_rules(level, machine->thing)->movable) continue;
        double pace =
            lesser(fabs(machine_sliding_speed(level, world, machine->thing)) / SLIDE_SPEED, 2);
        Tone tone = heard_at(box_centre(machine->bounds), listener, ACTION);
        tone.gain *= lesser(pace, 1);
        tone.pitch = SLIDE_BEND * (pace - 1);
        blend_in(&blends[LOOP_SLIDE], tone);
    }
}

void tones_of_world(Tone tones[LOOP_COUNT], const World *world, const Level *level, Vec listener) {
    Blend blends[LOOP_COUNT] = {0};
    hear_cells(blends, level, listener);
    if (!world->finished) { /* a finished world keeps its speeds, but stands still */
        hear_balls(blends, world, listener);
        hear_air(blends, world, listener);
        hear_moving_things(blends, world, level, listener);
        hear_sliding(blends, world, level, listener);
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        Blend blend = blends[i];
        if (blend.power > 0)
            tones[i] = (Tone){blend.gain, blend.pan / blend.power, blend.pitch / blend.power};
    }
}

void tones_of_rewind(Tone tones[LOOP_COUNT], double speed) {
    tones[LOOP_REWIND] = (Tone){.gain = clamp(speed, 0, 1),
                                .pitch = REWIND_BEND * log2(clamp(speed, 1, REWIND_FASTEST))};
}
