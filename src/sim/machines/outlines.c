/* The shapes of an island: those of its parts that may meet something, and the terrain by them. */
#include "sim/gravity.h"
#include "sim/machines/island.h"

enum { MAX_WALLS = 512 };

/* A blow can make a part this many times as fast as the fastest thing in its island was. */
static const double SPEED_UP = 2;
static const double LEAST_MARGIN = 0.03;
/* A ledge still holds a part that has sunk this far into it, if it faces up this much. */
static const double LEDGE_GIVE = 0.1, FACING_UP = 0.5;
/* Parts and lifts hold their cargo with a friction that no ride overcomes. */
static const double CARGO_FRICTION = 2;
/* Once it slips this fast they have less, so as not to trip it. */
static const double SLIPPING_SPEED = 1, SLIPPING_FRICTION = 0.7;
/* A crate that is forced this far into terrain breaks. */
static const double CRUSHING_DEPTH = 0.3;
/* A spot is on a real corner if nothing else is nearer to a probe this far out from it. */
static const double PROBE_DISTANCE = 0.05, PROBE_SLACK = 1e-5;

/* A step is low if nothing is this high for that far. */
static const double LOW_STEP = 0.03, STEP_TREAD = 0.6;
/* The sine of a tilt that is too slight to count. */
static const double UPRIGHT = 0.04;

typedef struct Walls {
    int count;
    const Solid *solids[MAX_WALLS];
} Walls;

static bool is_loose(const Sim *sim, int thing) {
    return thing != NO_THING && thing_rules(sim->level, thing)->movable;
}

static void load_wall(Sim *sim, Walls *walls, const Solid *solid, const Obstacle *obstacle) {
    for (int i = 0; i < walls->count; i++)
        if (walls->solids[i] == solid) return;
    if (walls->count == MAX_WALLS) return;
    walls->solids[walls->count++] = solid;
    rig_add_wall(sim->machinery->rig, obstacle->capsule, obstacle->velocity,
                 (RigOwner){solid->thing, -1, solid->ledge});
}

static bool near_capsule(Slab slab, Capsule capsule, double margin) {
    Vec along = vec_sub(capsule.b, capsule.a);
    Slab other = {vec_lerp(capsule.a, capsule.b, 0.5),
                  vec_unit(along, vec(1, 0)),
                  {vec_length(along) / 2, 0},
                  capsule.radius + margin};
    return slabs_overlap(slab, other);
}

/* Marks in `needed` the parts that are near any. Only a crate feels a lift. */
static void load_walls(Sim *sim, Machine *machine, double margin, Walls *walls, bool *needed) {
    const Solid *solids[MAX_OBSTACLES];
    int count =
        terrain_find(sim->terrain, box_grow(machine->bounds, margin), solids, MAX_OBSTACLES);
    for (int k = 0; k < count; k++) {
        Obstacle obstacle;
        bool moves = false;
        if (!collide_place(sim, solids[k], &obstacle, &moves)) continue;
        if (moves && !is_loose(sim, machine->thing)) continue;
        if (moves) machine_stir(sim->world, machine);
        double reach = margin + vec_length(obstacle.velocity) * DT;
        for (int i = 0; i < machine->part_count; i++) {
            Slab slab = part_slab(machine, &sim->world->parts[machine->first_part + i]);
            if (is_tied_in(machine, i) || !near_capsule(slab, obstacle.capsule, reach)) continue;
            load_wall(sim, walls, solids[k], &obstacle);
            needed[i] = true;
        }
    }
}

static bool near_another(const Sim *sim, const Machine *machine, Slab slab, double margin) {
    const Island *island = &sim->machinery->island;
    for (int i = 0; i < island->machine_count; i++) {
        const Machine *other = &sim->world->machines[island->machines[i]];
        if (other != machine &&
            box_overlaps(box_grow(slab_bounds(slab), 2 * margin), other->bounds))
            return true;
    }
    return false;
}

void outlines_load(Sim *sim) {
    const Island *island = &sim->machinery->island;
    double margin = LEAST_MARGIN + lesser(SPEED_UP * island->fastest, PART_SPEED_LIMIT) * DT;
    Walls walls;
    walls.count = 0;
    for (int k = 0; k < island->machine_count; k++) {
        Machine *machine = &sim->world->machines[island->machines[k]];
        bool needed[LEVEL_LONGEST_BRIDGE] = {false};
        load_walls(sim, machine, margin, &walls, needed);
        for (int i = 0; i < machine->part_count; i++) {
            Slab slab = part_slab(machine, &sim->world->parts[machine->first_part + i]);
            if (needed[i] || near_another(sim, machine, slab, margin))
                rig_add_slab(sim->machinery->rig, machine_notes(sim, machine)->first_body + i, slab,
                             margin, (RigOwner){machine->thing, (int16_t)i, false});
        }
    }
}

/* Where two surfaces are flush, what slides along the first must not trip on the second's end. */
static bool is_seam(const Sim *sim, Vec point, Vec normal, int slider) {
    if (fabs(normal.x * normal.y) < PROBE_SLACK) return false;
    Body probe = {.position = vec_step(point, normal, PROBE_DISTANCE)};
    Nearby nearby;
    collide_gather(sim, &probe, PROBE_DISTANCE, true, &nearby);
    for (const Obstacle *other = nearby.list; other < nearby.list + nearby.count; other++) {
        double gap = vec_distance(probe.position, capsule_nearest(other->capsule, probe.position)) -
                     other->capsule.radius;
        if (other->thing != slider && gap < PROBE_DISTANCE - PROBE_SLACK) return true;
    }
    return false;
}

/* An upright crate slides over a low step, as from a crate in a hole to the floor beyond. `normal`
 * is out of the step. The touch counts once it is under the crate's flat underside. */
static bool is_low_step(const Sim *sim, int thing, Vec point, Vec normal) {
    if (!is_loose(sim, thing) || normal.y < FACING_UP || fabs(normal.x) < UPRIGHT) return false;
    const Machine *crate = machine_of(sim->world, thing);
    Vec axis = sim->world->parts[crate->first_part].axis;
    Body probe = {.position = {point.x, crate->bounds.low.y + LOW_STEP}};
    if (fabs(axis.x * axis.y) > UPRIGHT / 2 || point.y >= probe.position.y) return false;
    Nearby nearby;
    Vec unused;
    collide_gather(sim, &probe, STEP_TREAD, true, &nearby);
    int kept = 0;
    for (int i = 0; i < nearby.count; i++)
        if (nearby.list[i].thing != thing) nearby.list[kept++] = nearby.list[i];
    nearby.count = kept;
    Vec ahead = {normal.x > 0 ? -STEP_TREAD : STEP_TREAD, 0};
    return collide_cast(&nearby, probe.position, 0, ahead, &unused) == 1;
}

static bool slides_past(const Sim *sim, int thing, Vec point, Vec normal) {
    return is_seam(sim, point, normal, thing) || is_low_step(sim, thing, point, normal);
}

static bool is_tied_off(const Sim *sim, RigOwner plank, RigOwner met) {
    return plank.part >= 0 && is_tied_in(machine_of(sim->world, plank.thing), plank.part) &&
           !is_loose(sim, met.thing);
}

static bool is_lift(const Sim *sim, int thing) {
    return thing != NO_THING && thing_rules(sim->level, thing)->offset;
}

static bool holds(const Sim *sim, const RigTouch *touch) {
    RigOwner slab = touch->slab, other = touch->other;
    if (is_tied_off(sim, slab, other) || is_tied_off(sim, other, slab)) return false;
    if (is_lift(sim, other.thing) && !is_loose(sim, slab.thing)) return false;
    if (other.ledge && (touch->normal.y < FACING_UP || touch->gap < -LEDGE_GIVE)) return false;
    if (touch->gap < -PROBE_DISTANCE) return true;
    if (slides_past(sim, slab.thing, touch->point, touch->normal)) return false;
    Vec on_slab = vec_step(touch->point, touch->normal, touch->gap);
    return other.part < 0 || !slides_past(sim, other.thing, on_slab, vec_scale(touch->normal, -1));
}

/* While a ball pushes, cargo slides as it would on rock: so who can push what is the same anywhere.
 */
static double friction_of(const Sim *sim, const RigTouch *touch) {
    double friction = sim->tuning->crate_friction;
    if (touch->other.part >= 0 || is_lift(sim, touch->other.thing)) {
        bool carries = fabs(touch->normal.y) >= WALKABLE && !sim->machinery->island.shoved;
        double hold = touch->slip < SLIPPING_SPEED ? CARGO_FRICTION : SLIPPING_FRICTION;
        return carries ? greater(hold, friction) : friction;
    }
    Contact contact = {.point = touch->point, .normal = touch->normal, .thing = touch->other.thing};
    return gravity_surface_at(sim, &contact) == SURFACE_ICE ? friction * sim->tuning->ice_grip
                                                            : friction;
}

bool outlines_judge(const RigTouch *touch, double *friction, void *context) {
    Sim *sim = context;
    if (!holds(sim, touch)) return false;
    *friction = friction_of(sim, touch);
    if (touch->gap > PHYSICS_SKIN && touch->gap < touch->closing * DT + PHYSICS_SKIN)
        island_knock(sim, touch->slab.thing, touch->point, touch->closing);
    if (touch->gap < -CRUSHING_DEPTH && is_loose(sim, touch->slab.thing))
        machine_notes(sim, machine_of(sim->world, touch->slab.thing))->crushed = true;
    return true;
}
