/* The steps of a tick that call the things' hooks, and the tests that those share. */
#include "sim/things/things.h"

#include <string.h>

enum { MAX_NEAR_THINGS = 64 };

/* A fast ball's way is tested at steps of this length, so that it skips nothing. */
static const double SAMPLE_SPACING = 0.4;

typedef struct NearThings {
    int count;
    int16_t things[MAX_NEAR_THINGS];
} NearThings;

static inline void add_once(NearThings *near, int16_t thing) {
    if (thing == NO_THING || near->count == MAX_NEAR_THINGS) return;
    int at = 0;
    while (at < near->count && near->things[at] != thing) at++;
    if (at == near->count) near->things[near->count++] = thing;
}

/* The owners of the cells in `area`, each once. */
static void find_things(const Level *level, Box area, NearThings *near) {
    near->count = 0;
    for (int y = floor_int(area.low.y); y <= floor_int(area.high.y); y++) {
        for (int x = floor_int(area.low.x); x <= floor_int(area.high.x); x++) {
            Cell cell = level_cell(level, x, y);
            add_once(near, cell.thing);
            add_once(near, cell.second);
        }
    }
}

void things_start(Sim *sim) {
    for (int i = 0; i < sim->world->thing_count; i++) {
        const ThingRules *rules = thing_rules(sim->level, i);
        ThingState *state = &sim->world->things[i];
        memset(state, 0, sizeof *state);
        state->kind = (uint8_t)sim->level->things[i].kind;
        state->awake = true;
        if (rules->start) rules->start(sim, i);
    }
}

void things_push(Sim *sim) {
    for (int i = 0; i < sim->order_count; i++) {
        const Body *body = &sim->world->balls[sim->order[i]].body;
        NearThings near;
        find_things(sim->level, box_around(body->position, body->radius), &near);
        for (int k = 0; k < near.count; k++) {
            const ThingRules *rules = thing_rules(sim->level, near.things[k]);
            if (rules->push) rules->push(sim, near.things[k], sim->order[i]);
        }
    }
}

void things_feel(Sim *sim, int ball, const Contacts *contacts) {
    for (int i = 0; i < contacts->count; i++) {
        const Contact *contact = &contacts->list[i];
        if (contact->thing == NO_THING) continue;
        const ThingRules *rules = thing_rules(sim->level, contact->thing);
        if (rules->feel) rules->feel(sim, contact->thing, ball, contact);
    }
}

static void touch_things(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    double reach = ball->body.radius + TOUCH_GAP;
    Box way = box_union(box_around(sim->notes[index].before.body.position, reach),
                        box_around(ball->body.position, reach));
    NearThings near;
    find_things(sim->level, way, &near);
    ball->floating = ball->blown = false; /* until the water or the wind says otherwise */
    for (int k = 0; k < near.count && !ball->gone; k++) {
        const ThingRules *rules = thing_rules(sim->level, near.things[k]);
        sim->world->things[near.things[k]].awake = true;
        if (rules->touch) rules->touch(sim, near.things[k], index);
    }
}

void things_touch(Sim *sim) {
    for (int i = 0; i < sim->world->ball_count; i++)
        if (sim->notes[i].awake) touch_things(sim, i);
}

void things_step(Sim *sim) {
    for (int i = 0; i < sim->world->thing_count; i++) {
        ThingState *state = &sim->world->things[i];
        if (!state->awake) continue;
        const ThingRules *rules = thing_rules(sim->level, i);
        state->awake = rules->step && rules->step(sim, i);
    }
}

bool thing_covers(const Sim *sim, int thing, Vec centre, double radius, Vec inset) {
    Box area = box_around(centre, radius);
    for (int y = floor_int(area.low.y); y <= floor_int(area.high.y); y++) {
        for (int x = floor_int(area.low.x); x <= floor_int(area.high.x); x++) {
            if (!cell_holds(level_cell(sim->level, x, y), thing)) continue;
            Box cell = level_cell_box(x, y);
            Box inner = {vec_add(cell.low, inset), vec_sub(cell.high, inset)};
            if (box_touches_circle(inner, centre, radius)) return true;
        }
    }
    return false;
}

bool thing_meets(const Sim *sim, int thing, int ball, Vec inset, Vec *where) {
    const Body *body = &sim->world->balls[ball].body;
    Vec from = sim->notes[ball].before.body.position;
    int samples = (int)(vec_distance(from, body->position) / SAMPLE_SPACING) + 1;
    for (int left = samples - 1; left >= 0; left--) {
        Vec centre = vec_lerp(body->position, from, (double)left / samples);
        if (!thing_covers(sim, thing, centre, body->radius, inset)) continue;
        if (where) *where = centre;
        return true;
    }
    return false;
}
