/* What crates weigh on and ride on. As with stacks of balls, weight is counted from what stands on
 * what, never from impulses, so that it is a whole number that does not flicker. */
#include "sim/machines/island.h"
#include "sim/stack.h"

/* A crate stands on what is this near beneath it, and not on what is only beside it. */
static const double FOOTPRINT_REACH = 0.06;

/* A smaller change in a lift's speed is only rounding. */
static const double LEAST_JOLT = 1e-6;

typedef struct Pile {
    int count;
    const Machine *crates[LEVEL_MAX_MACHINES];
} Pile;

static bool is_crate(const Sim *sim, const Machine *machine) {
    return machine->part_count > 0 && thing_rules(sim->level, machine->thing)->movable;
}

static Slab crate_slab(const Sim *sim, const Machine *crate) {
    return part_slab(crate, &sim->world->parts[crate->first_part]);
}

/* The crate made a little smaller, and lowered until it just juts out of its underside. */
static Slab footprint(const Sim *sim, const Machine *crate) {
    Slab slab = crate_slab(sim, crate);
    slab.radius -= FOOTPRINT_REACH;
    slab.centre.y -= 2 * FOOTPRINT_REACH;
    return slab;
}

static void add_crates_on(const Sim *sim, Slab surface, Pile *pile) {
    const World *world = sim->world;
    Box near = box_grow(slab_bounds(surface), 2 * FOOTPRINT_REACH);
    for (const Machine *crate = world->machines; crate < world->machines + world->machine_count;
         crate++) {
        if (!box_overlaps(near, crate->bounds) || !is_crate(sim, crate) ||
            !slabs_overlap(footprint(sim, crate), surface))
            continue;
        int at = 0;
        while (at < pile->count && pile->crates[at] != crate) at++;
        if (at == pile->count) pile->crates[pile->count++] = crate;
    }
}

static void add_crates_above(const Sim *sim, Pile *pile) {
    for (int k = 0; k < pile->count; k++)
        add_crates_on(sim, crate_slab(sim, pile->crates[k]), pile);
}

static int weigh(const Sim *sim, Pile *pile) {
    int load = 0;
    add_crates_above(sim, pile);
    for (int k = 0; k < pile->count; k++) {
        const Machine *crate = pile->crates[k];
        load += machine_thing(sim, crate)->weight + stacks_load_on(sim->world, crate->thing);
    }
    return load;
}

int crates_load_on(const Sim *sim, Slab surface) {
    Pile pile;
    pile.count = 0;
    add_crates_on(sim, surface, &pile);
    return weigh(sim, &pile);
}

int crates_load_on_cells(const Sim *sim, int thing, int height) {
    const World *world = sim->world;
    Pile pile;
    pile.count = 0;
    for (const Machine *crate = world->machines; crate < world->machines + world->machine_count;
         crate++) {
        Box area = box_grow(crate->bounds, FOOTPRINT_REACH);
        if (!box_overlaps(area, sim->level->things[thing].bounds) || !is_crate(sim, crate))
            continue;
        for (int y = floor_int(area.low.y); y <= floor_int(area.high.y); y++)
            for (int x = floor_int(area.low.x); x <= floor_int(area.high.x); x++)
                if (cell_holds(level_cell(sim->level, x, y), thing))
                    add_crates_on(sim, slab_of_box((Box){{x, y + height}, {x + 1, y + height}}),
                                  &pile);
    }
    return weigh(sim, &pile);
}

static void jolt(Sim *sim, Slab deck, Vec change) {
    World *world = sim->world;
    Pile pile;
    pile.count = 0;
    add_crates_on(sim, deck, &pile);
    add_crates_above(sim, &pile);
    for (int k = 0; k < pile.count; k++) {
        MachinePart *box = &world->parts[pile.crates[k]->first_part];
        box->velocity = vec_add(box->velocity, change);
        for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
            Body *body = &ball->body;
            if (!body->ground.solid || body->ground.thing != pile.crates[k]->thing) continue;
            body->velocity = vec_add(body->velocity, change);
            body->ground.velocity = vec_add(body->ground.velocity, change);
        }
    }
}

/* A lift starts and stops at once. Friction alone would shake its cargo off in a few trips. */
void crates_ride_lifts(Sim *sim) {
    double tick = sim->world->tick;
    for (int i = 0; i < sim->world->thing_count; i++) {
        const Thing *lift = &sim->level->things[i];
        if (!THING_RULES[lift->kind]->offset) continue;
        Vec now = thing_offset(sim->level, sim->world, i, tick);
        Vec last = vec_sub(now, thing_offset(sim->level, sim->world, i, greater(tick - 1, 0)));
        Vec next = vec_sub(thing_offset(sim->level, sim->world, i, tick + 1), now);
        Vec change = vec_scale(vec_sub(next, last), TICKS_PER_SECOND);
        if (vec_length(change) < LEAST_JOLT) continue;
        Capsule deck = thing_capsule(lift);
        Vec top = vec_add(now, vec(0, deck.radius));
        jolt(sim, slab_of_box((Box){vec_add(deck.a, top), vec_add(deck.b, top)}), change);
    }
}
