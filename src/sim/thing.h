/* How a kind of thing takes part in a tick. Each kind is a file in things/ that fills in the hooks
 * it needs, and a row in the table in thing.c. `thing` and `ball` are indexes. */
#pragma once

#include "sim/tick.h"

typedef enum ThingForm {
    FORM_NONE,    /* balls pass through it */
    FORM_CELLS,   /* its cells are solid until its state is `on` */
    FORM_CAPSULE, /* thing_capsule() is solid */
} ThingForm;

typedef struct ThingRules {
    ThingForm form;
    bool attracts; /* its surface gives a body its up */
    /* Where its capsule has moved to, somewhere on the way from Thing.from to Thing.to. */
    Vec (*offset)(const Thing *thing, const Tuning *tuning, double tick);

    /* Once, at tick 0. */
    void (*start)(Sim *sim, int thing);
    /* Before an awake ball in or next to its cells moves. It may change the ball's Plan. */
    void (*push)(Sim *sim, int thing, int ball);
    /* After an awake ball has moved, if it is against the thing's solid. */
    void (*feel)(Sim *sim, int thing, int ball, const Contact *contact);
    /* After an awake ball has moved, if it passed through or next to the thing's cells. */
    void (*touch)(Sim *sim, int thing, int ball);
    /* Last, if the thing is awake, as it is after being touched. Returns whether it stays so. */
    bool (*step)(Sim *sim, int thing);
} ThingRules;

extern const ThingRules *const THING_RULES[THING_KIND_COUNT];

extern const ThingRules BEAM_RULES, BRITTLE_RULES, CHECKPOINT_RULES, CRAWLER_RULES, DOOR_RULES,
    FIRE_RULES, LIFT_RULES, PLANET_RULES, PLATE_RULES, POLE_RULES, PRESENT_RULES, THORNS_RULES,
    WATER_RULES, WIND_RULES;

static inline const ThingRules *thing_rules(const Level *level, int thing) {
    return THING_RULES[level->things[thing].kind];
}

void things_start(Sim *sim);
void things_push(Sim *sim);
void things_feel(Sim *sim, int ball, const Contacts *contacts);
void things_touch(Sim *sim);
void things_step(Sim *sim);

/* Whether a circle overlaps one of the thing's cells, each made smaller by `inset` all round. */
bool thing_covers(const Sim *sim, int thing, Vec centre, double radius, Vec inset);

/* The same for anywhere on the ball's way in this tick; `where`, if not NULL, gets that place. */
bool thing_meets(const Sim *sim, int thing, int ball, Vec inset, Vec *where);

/* The inset of what hurts: a near miss is a miss. */
static const Vec HAZARD_INSET = {0.25, 0.25};
