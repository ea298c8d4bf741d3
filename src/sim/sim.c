#include "sim/sim.h"

#include "base/mem.h"
#include "sim/ball.h"
#include "sim/machines/machines.h"
#include "sim/supply.h"
#include "sim/thing.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Sim *sim_new(const Level *level) {
    Sim *sim = mem_alloc(1, sizeof *sim);
    sim->level = level;
    sim->tuning = &level->tuning;
    sim->terrain = terrain_new(level);
    sim->physics = physics_new();
    sim->machinery = machinery_new(level);
    return sim;
}

void sim_free(Sim *sim) {
    if (!sim) return;
    terrain_free(sim->terrain);
    physics_free(sim->physics);
    machinery_free(sim->machinery);
    free(sim);
}

const Level *sim_level(const Sim *sim) { return sim->level; }

void sim_start(Sim *sim, World *world, const SimSetup *setup) {
    const Level *level = sim->level;
    memset(world, 0, offsetof(World, balls));
    world->rules = (uint8_t)(setup && setup->rules ? setup->rules : level->rules);
    assert(world->rules >= level->oldest_rules && world->rules <= NEWEST_RULES);
    world->balls_left = setup && setup->unlimited_balls ? LEVEL_NO_BALL_LIMIT : level->ball_limit;
    world->checkpoint = NO_THING;
    world->next_id = 1;
    world->thing_count = level->thing_count - level->only_seen_count;
    if (setup && setup->practice) {
        world->practice = true;
        world->practice_x = clamp_int(setup->practice_x, 0, level->width - 1);
        world->practice_y = clamp_int(setup->practice_y, 0, level->height - 1);
    }
    sim->world = world;
    sim->order_count = 0;
    things_start(sim);
    supply_start(sim);
    sense_all(sim);
}

bool sim_has_room(Sim *sim, int x, int y) {
    const Level *level = sim->level;
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) return false;
    Cell cell = level_cell(level, x, y);
    if (cell.shape != SHAPE_AIR && cell.shape != SHAPE_LEDGE) return false;
    if (cell_rules(level, cell)->form == FORM_CELLS) return false;

    Vec centre = box_centre(level_cell_box(x, y));
    for (int i = 0; i < level->thing_count; i++) {
        ThingForm form = thing_rules(level, i)->form;
        if (form == FORM_RAMP &&
            ramp_covers(&level->things[i], centre, tuning_size(sim->tuning, 1)->radius))
            return false;
        if (form == FORM_PARTS && box_overlaps(level->things[i].bounds, box_around(centre, 0)))
            return false;
        if (form != FORM_CAPSULE) continue;
        Capsule capsule = thing_capsule(&level->things[i]);
        double room = vec_distance(centre, capsule_nearest(capsule, centre)) - capsule.radius;
        if (room < tuning_size(sim->tuning, 1)->radius) return false;
    }
    return true;
}

static void take_buttons(Sim *sim, Buttons buttons) {
    World *world = sim->world;
    sim->pressed = buttons & (Buttons)~world->held;
    world->held = buttons;
    sim->any_active = false;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (sim->pressed & BUTTON_FREEZE) ball_make_inert(sim, ball);
        if (!ball->active) continue;
        Box spot = box_around(ball->body.position, 0);
        sim->active_bounds = sim->any_active ? box_union(sim->active_bounds, spot) : spot;
        sim->any_active = true;
    }
}

static void count_down(Sim *sim) {
    for (int i = 0; i < sim->world->ball_count; i++) {
        Ball *ball = &sim->world->balls[i];
        if (ball->melt_ticks > 0) ball->melt_ticks--;
        if (ball->drop_ticks > 0 && sim->notes[i].awake) ball->drop_ticks--;
    }
}

const Events *sim_tick(Sim *sim, World *world, Buttons buttons) {
    sim->events.count = 0;
    if (world->finished) return &sim->events;
    sim->world = world;

    /* Decide, from what the detectors found at the end of the last tick. */
    take_buttons(sim, buttons_under(buttons, world->rules));
    neighbours_find(sim);
    rest_wake(sim);
    if (sim->machinery) machines_wake(sim);
    if (world->rules >= 2) carry_note(sim);
    tuck_choose(sim);
    jump_take_off(sim);
    move_steer(sim);
    magnet_link(sim);
    things_push(sim);
    move_accelerate(sim);
    magnet_pull(sim);
    bowl_apply(sim);
    if (sim->machinery) machines_solve(sim);
    contacts_resolve(sim);

    /* Move. Lifts follow the clock, so from here on they are in their new places. */
    world->tick++;
    if (sim->machinery) machines_move(sim);
    travel_all(sim);
    if (sim->machinery) machines_push_out_balls(sim);
    supply_refill(sim);

    /* See what came of it. */
    sense_all(sim);
    growth_apply(sim);
    crush_apply(sim);
    things_touch(sim);
    things_step(sim);
    shelter_count(sim);
    balls_remove_gone(sim);
    count_down(sim);
    rest_settle(sim);
    return &sim->events;
}
