/* The table of things: what each kind is like, and how it takes part in a tick. A kind is a file in
 * things/ that fills in the members it needs, and a row in thing.c. The solver, the picture and the
 * sound ask the table, never the kind. `thing` and `ball` are indexes. */
#pragma once

#include "base/hash.h"
#include "sim/collide.h"

typedef enum ThingForm {
    FORM_NONE,    /* balls pass through it */
    FORM_CELLS,   /* its cells are solid until it is on */
    FORM_CAPSULE, /* its `capsule` is solid */
    FORM_RAMP,    /* the wedge within ramp_corners() is solid */
    FORM_PARTS,   /* a machine: its parts are solid, wherever they have got to. See machine.h */
} ThingForm;

/* Where its cells hold a ball up, for judging what can be reached. A capsule always does. */
typedef enum ThingSupport { SUPPORT_NONE, SUPPORT_ON_TOP, SUPPORT_INSIDE } ThingSupport;

/* What its being on means for a route, and so how the solver tells two worlds apart by it. */
typedef enum ThingChange {
    CHANGE_NONE,      /* nothing that the balls' places do not tell */
    CHANGE_OPENED,    /* every set of open ones is another situation */
    CHANGE_PRESSED,   /* likewise, and the more that are on the nearer the goal seems */
    CHANGE_COLLECTED, /* likewise, but only where the route must collect them */
    CHANGE_BROKEN,    /* likewise where a level has few; where it has many, they are counted */
    CHANGE_DEFEATED,  /* they are counted, and the fewer that are left the better */
} ThingChange;

/* Where a thing that moves by itself is now. */
typedef struct ThingPlace {
    Vec at;
    int direction; /* in which it is going: -1, 0 or 1 */
} ThingPlace;

typedef struct MachineRules MachineRules;

typedef struct ThingRules {
    ThingForm form;
    ThingSupport supports;
    ThingChange change;
    bool attracts;         /* its surface gives a body its up */
    bool hurts;            /* its cells damage a ball */
    bool traps;            /* a ball that enters its cells can be steered no more */
    bool uses_inert_balls; /* a ball that is left on or in it does some work there */
    bool gives_balls;      /* new balls come from it, until a checkpoint is touched */
    bool pumped;           /* a rider works it up by leaning the way that it goes */
    bool movable;          /* a ball can push it to anywhere, out of its `sweep` too */
    bool yields_to_blows;  /* a ball that meets it with enough weight × speed turns it on */
    bool throws;           /* a ball that lands on it throws one that was left there */
    bool floats_crates, blows_crates; /* by how much of one is in its cells */
    /* Its lasting sound, as named in audio/bank.c. It comes from each of its cells, or with an
     * `offset`, from where it is while it moves. */
    const char *sound;
    /* For the solver's remarks, as in "door A was never opened" and "never passed": its being on,
     * and a ball's being on it or in it. NULL for what is not worth a remark. */
    const char *word_for_on, *word_for_met;

    /* Its solid shape, where it starts. */
    Capsule (*capsule)(const Thing *thing);
    /* Where the clock has moved its capsule to, on the way from Thing.from to Thing.to. A
     * later tick than the world's is as it will be if no plate goes up or down before then. */
    Vec (*offset)(const Thing *thing, const ThingState *state, const Tuning *tuning, double tick);

    /* For FORM_PARTS: how it works, and all the places in which its parts may hold a ball up. */
    const MachineRules *machine;
    Box (*sweep)(const Thing *thing, const Tuning *tuning);

    /* Whether it is pressed, open, broken or the like. */
    bool (*is_on)(const ThingState *state);
    /* Whether its state goes on changing with no ball's help, so that waiting may matter. */
    bool (*is_changing)(const ThingState *state);
    /* For one that stays on for a time: the share of that which has run out. */
    double (*run_down)(const Thing *thing, const ThingState *state);
    /* For one that moves while it is changing. A machine has a place at rest too. */
    ThingPlace (*place)(const World *world, const ThingState *state);
    /* For one that roams as a round body: that body, or NULL once it is out of play. */
    const Body *(*body)(const World *world, const ThingState *state);
    /* Adds all of its own state. Every kind that has state needs this. */
    void (*hash)(Hash *hash, const ThingState *state);

    /* Once, at tick 0. */
    void (*start)(Sim *sim, int thing);
    /* Before an awake ball in or next to its cells moves. It may change the ball's notes. */
    void (*push)(Sim *sim, int thing, int ball);
    /* After an awake ball has moved, if it is against the thing's solid. */
    void (*feel)(Sim *sim, int thing, int ball, const Contact *contact);
    /* After an awake ball has moved, if it passed through or next to the thing's cells. */
    void (*touch)(Sim *sim, int thing, int ball);
    /* When a plate that is wired to it goes down or up. */
    void (*signal)(Sim *sim, int thing, Wire wire, bool pressed);
    /* Last, if the thing is awake, as it is after being touched. Returns whether it stays so. */
    bool (*step)(Sim *sim, int thing);
} ThingRules;

extern const ThingRules *const THING_RULES[THING_KIND_COUNT];
extern const ThingRules NO_THING_RULES;

static inline const ThingRules *thing_rules(const Level *level, int thing) {
    return THING_RULES[level->things[thing].kind];
}

/* The rules of the first thing that owns the cell, or empty ones. */
static inline const ThingRules *cell_rules(const Level *level, Cell cell) {
    return cell.thing == NO_THING ? &NO_THING_RULES : thing_rules(level, cell.thing);
}

/* For a thing that has an `offset`. */
static inline Vec thing_offset(const Level *level, const World *world, int thing, double tick) {
    return thing_rules(level, thing)
        ->offset(&level->things[thing], &world->things[thing], &level->tuning, tick);
}

static inline bool thing_is_on(const ThingState *state) {
    const ThingRules *rules = THING_RULES[state->kind];
    return rules->is_on && rules->is_on(state);
}

static inline const Body *thing_body(const World *world, int thing) {
    const ThingRules *rules = THING_RULES[world->things[thing].kind];
    return rules->body ? rules->body(world, &world->things[thing]) : NULL;
}

void thing_hash(Hash *hash, const ThingState *state);
