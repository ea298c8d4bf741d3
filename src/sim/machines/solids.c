/* The parts as solids: what a ball or a crawler meets of them, and how it gets out of their way. */
#include "sim/ball.h"
#include "sim/machines/island.h"

/* A body is left this deep in a part. */
static const double HARMLESS_DEPTH = 0.01;
/* One that cannot get out to this depth is squeezed. */
static const double SQUEEZE_DEPTH = 0.15;
enum { MAX_PUSH_OUTS = 4 };

/* A part that only rests against a doorway is not in it. */
static const double DOORWAY_INSET = 0.05;

static void add_side(Nearby *nearby, const Machine *machine, const MachinePart *part, Vec a,
                     Vec b) {
    if (nearby->count < MAX_OBSTACLES)
        nearby->list[nearby->count++] =
            (Obstacle){.capsule = {a, b, machine->radius}, .thing = machine->thing, .part = part};
}

/* Only the sides of a box that face the body are given, so that none can shut it in. */
static void gather_part(const Machine *machine, const MachinePart *part, Vec from, Nearby *nearby) {
    Slab slab = part_slab(machine, part);
    if (slab.half.y == 0) {
        add_side(nearby, machine, part, slab_end(slab, -1), slab_end(slab, 1));
        return;
    }
    Vec corners[4];
    slab_corners(slab, corners);
    for (int i = 0; i < 4; i++) {
        Vec a = corners[i], b = corners[(i + 1) % 4];
        if (vec_cross(vec_sub(b, a), vec_sub(from, a)) < 0) add_side(nearby, machine, part, a, b);
    }
}

void machines_gather(const World *world, Box area, Vec from, Nearby *nearby) {
    for (const Machine *machine = world->machines; machine < world->machines + world->machine_count;
         machine++) {
        if (!box_overlaps(area, machine->bounds)) continue;
        Box centres = box_grow(area, machine->half.x + machine->half.y + machine->radius);
        for (int i = machine->first_part; i < machine->first_part + machine->part_count; i++) {
            const MachinePart *part = &world->parts[i];
            if (box_overlaps(centres, (Box){part->position, part->position}))
                gather_part(machine, part, from, nearby);
        }
    }
}

void machines_walk_shapes(const World *world, Box area, ShapeVisitor *visit, void *context) {
    for (const Machine *machine = world->machines; machine < world->machines + world->machine_count;
         machine++) {
        for (int i = 0; i < machine->part_count && box_overlaps(area, machine->bounds); i++) {
            Vec corners[4];
            slab_corners(part_slab(machine, &world->parts[machine->first_part + i]), corners);
            for (int side = 0; side < (machine->half.y > 0 ? 4 : 1); side++)
                visit((Capsule){corners[side], corners[(side + 1) % 4], machine->radius}, context);
        }
    }
}

double machines_depth(const World *world, Vec centre, double radius, Vec *out) {
    double deepest = 0;
    for (const Machine *machine = world->machines; machine < world->machines + world->machine_count;
         machine++) {
        if (!box_overlaps(box_around(centre, radius), machine->bounds)) continue;
        for (int i = machine->first_part; i < machine->first_part + machine->part_count; i++) {
            Vec normal;
            double depth = radius - slab_gap(part_slab(machine, &world->parts[i]), centre, &normal);
            if (depth <= deepest) continue;
            deepest = depth;
            if (out) *out = normal;
        }
    }
    return deepest;
}

bool machines_push_out(const Sim *sim, Body *body) {
    for (int tries = 0;; tries++) {
        Vec out = {0, 0};
        double depth = machines_depth(sim->world, body->position, body->radius, &out);
        if (depth <= HARMLESS_DEPTH || tries == MAX_PUSH_OUTS) return depth <= SQUEEZE_DEPTH;
        Nearby nearby;
        collide_gather(sim, body, depth, true, &nearby);
        collide_slide(&nearby, body, vec_scale(out, depth));
    }
}

void machines_push_out_balls(Sim *sim) {
    for (int i = 0; i < sim->order_count; i++) {
        Ball *ball = &sim->world->balls[sim->order[i]];
        Body *body = &ball->body;
        if (ball->pinned) {
            if (machines_depth(sim->world, body->position, body->radius, NULL) > body->radius)
                ball_end(sim, ball, EVENT_BURST);
        } else if (!machines_push_out(sim, body)) {
            ball_end(sim, ball, EVENT_BURST);
        }
        if (sim->notes[sim->order[i]].passenger) ball_squeeze_neighbours(sim, sim->order[i]);
    }
}

bool machines_lift_clear(const Sim *sim, Body *body) {
    Body lifted = *body;
    for (;;) {
        double depth = machines_depth(sim->world, lifted.position, lifted.radius, NULL);
        if (depth <= HARMLESS_DEPTH) break;
        Nearby nearby;
        Vec unused, step = {0, lesser(depth, lifted.radius)};
        collide_gather(sim, &lifted, step.y, false, &nearby);
        nearby.count = nearby.terrain_count;
        if (collide_cast(&nearby, lifted.position, lifted.radius, step, &unused) < 1) return false;
        lifted.position = vec_add(lifted.position, step);
    }
    *body = lifted;
    return true;
}

static bool covers_cell_of(const Sim *sim, Slab slab, int thing) {
    Box area = slab_bounds(slab);
    for (int y = floor_int(area.low.y); y <= floor_int(area.high.y); y++)
        for (int x = floor_int(area.low.x); x <= floor_int(area.high.x); x++)
            if (cell_holds(level_cell(sim->level, x, y), thing) &&
                slabs_overlap(slab, slab_of_box(box_grow(level_cell_box(x, y), -DOORWAY_INSET))))
                return true;
    return false;
}

bool machines_cover(const Sim *sim, int thing) {
    const World *world = sim->world;
    for (const Machine *machine = world->machines; machine < world->machines + world->machine_count;
         machine++) {
        if (!box_overlaps(sim->level->things[thing].bounds, machine->bounds)) continue;
        for (int i = 0; i < machine->part_count; i++) {
            Slab slab = part_slab(machine, &world->parts[machine->first_part + i]);
            if (!is_tied_in(machine, i) && covers_cell_of(sim, slab, thing)) return true;
        }
    }
    return false;
}
