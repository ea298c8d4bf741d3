/* Machines waking, moving and coming to rest. As with balls, one that has been still for a while is
 * skipped until something near it stirs, and the counts that decide this are in the World. */
#include "sim/machines/island.h"

enum { REST_TICKS = 24 };
static const double REST_SPEED = 0.02;

/* Parts jammed together can tremble for ever. Moving this long without getting anywhere is rest. */
enum { TREMBLE_TICKS = 8 * TICKS_PER_SECOND };
static const double TREMBLE_RADIUS = 0.4;
/* A part that gets somewhere with less speed than this is only being pushed out of an overlap. */
static const double OWN_SPEED = 0.1;

/* What a jump or a tick's forces can add to a step, and more. */
static const double BALL_MARGIN = 0.25, PART_MARGIN = 0.05;

void machine_stir(World *world, Machine *machine) {
    machine->still_ticks = 0;
    machine->tremble_ticks = 0;
    world->things[machine->thing].machine.moving = machine->part_count > 0;
}

Box ball_reach(const Ball *ball) { return body_reach(&ball->body, BALL_MARGIN); }

static Box machine_reach(const World *world, const Machine *machine) {
    double speed = 0;
    for (int i = 0; i < machine->part_count; i++)
        speed = greater(speed, part_top_speed(machine, &world->parts[machine->first_part + i]));
    return box_grow(machine->bounds, PART_MARGIN + speed * DT);
}

typedef struct Waking {
    int count;
    int16_t machines[LEVEL_MAX_MACHINES];
} Waking;

static void wake(Sim *sim, Waking *waking, int index) {
    sim->machinery->notes[index] = (MachineNotes){
        .awake = true, .reach = machine_reach(sim->world, &sim->world->machines[index])};
    waking->machines[waking->count++] = (int16_t)index;
}

static void wake_machines_in(Sim *sim, Waking *waking, Box area) {
    for (int i = 0; i < sim->world->machine_count; i++) {
        const Machine *machine = &sim->world->machines[i];
        if (box_overlaps(area, machine->bounds) && !sim->machinery->notes[i].awake &&
            machine->part_count > 0)
            wake(sim, waking, i);
    }
}

static void wake_balls_in(Sim *sim, Box area) {
    for (int i = 0; i < sim->world->ball_count; i++)
        if (!sim->notes[i].awake && box_overlaps(area, ball_reach(&sim->world->balls[i])))
            rest_wake_ball(sim, i);
}

void machines_wake(Sim *sim) {
    World *world = sim->world;
    Waking waking;
    waking.count = 0;
    if (sim->machinery->has_lifts) crates_ride_lifts(sim);
    for (int i = 0; i < world->machine_count; i++) {
        sim->machinery->notes[i].awake = false;
        if (world->things[world->machines[i].thing].machine.moving) wake(sim, &waking, i);
    }
    for (int balls = 0, machines = 0; balls < sim->order_count || machines < waking.count;) {
        if (balls < sim->order_count) {
            wake_machines_in(sim, &waking, ball_reach(&world->balls[sim->order[balls++]]));
            continue;
        }
        Box reach = sim->machinery->notes[waking.machines[machines++]].reach;
        wake_machines_in(sim, &waking, reach);
        wake_balls_in(sim, reach);
    }
}

/* Returns how fast its fastest spot went. */
static double move_parts(Sim *sim, Machine *machine) {
    double farthest = 0;
    for (int i = machine->first_part; i < machine->first_part + machine->part_count; i++) {
        MachinePart *part = &sim->world->parts[i];
        const MachinePart *next = &sim->machinery->next[i];
        double turned = vec_distance(part->axis, next->axis) * (machine->half.x + machine->half.y);
        farthest = greater(farthest, vec_distance(part->position, next->position) + turned);
        *part = *next;
    }
    machine_measure(sim->world, machine);
    return farthest * TICKS_PER_SECOND;
}

static void count_rest(World *world, Machine *machine, double speed) {
    const MachinePart *middle = &world->parts[machine->first_part + machine->part_count / 2];
    Vec corner = slab_to_world(part_slab(machine, middle), machine->half);
    if (vec_distance(corner, machine->tremble_spot) > TREMBLE_RADIUS &&
        part_top_speed(machine, middle) > OWN_SPEED) {
        machine->tremble_spot = corner;
        machine->tremble_ticks = 0;
    } else if (machine->still_ticks < REST_TICKS && machine->tremble_ticks < TREMBLE_TICKS) {
        machine->tremble_ticks++;
    }
    if (speed > REST_SPEED)
        machine->still_ticks = 0;
    else if (machine->still_ticks < REST_TICKS)
        machine->still_ticks++;
    world->things[machine->thing].machine.moving =
        machine->still_ticks < REST_TICKS && machine->tremble_ticks < TREMBLE_TICKS;
}

static void halt(World *world, const Machine *machine) {
    for (int i = machine->first_part; i < machine->first_part + machine->part_count; i++) {
        world->parts[i].velocity = vec(0, 0);
        world->parts[i].spin = 0;
    }
}

/* The plates and the ice that it may have come on to or left weigh it anew. */
static void wake_things_in(Sim *sim, Box area) {
    for (int y = floor_int(area.low.y); y <= floor_int(area.high.y); y++) {
        for (int x = floor_int(area.low.x); x <= floor_int(area.high.x); x++) {
            Cell cell = level_cell(sim->level, x, y);
            if (cell.thing != NO_THING) sim->world->things[cell.thing].awake = true;
            if (cell.second != NO_THING) sim->world->things[cell.second].awake = true;
        }
    }
}

static void lose(Sim *sim, Machine *crate) {
    emit(sim,
         (Event){.kind = EVENT_CRATE_LOST, .at = box_centre(crate->bounds), .thing = crate->thing});
    halt(sim->world, crate);
    crate->part_count = 0;
    rest_disturb(sim);
}

void machines_move(Sim *sim) {
    World *world = sim->world;
    for (int i = 0; i < world->machine_count; i++) {
        Machine *machine = &world->machines[i];
        const MachineNotes *notes = &sim->machinery->notes[i];
        bool solved = notes->awake && notes->solved;
        if (solved)
            count_rest(world, machine, move_parts(sim, machine));
        else if (machine->in_play)
            halt(world, machine);
        machine->in_play = solved;
        if (!notes->awake || !thing_rules(sim->level, machine->thing)->movable) continue;
        wake_things_in(sim, box_grow(box_union(notes->reach, machine->bounds), PART_MARGIN));
        if (notes->crushed || machine->bounds.high.y < -TERRAIN_DEPTH ||
            machine->bounds.low.y > sim->level->height + TERRAIN_SKY)
            lose(sim, machine);
    }
}
