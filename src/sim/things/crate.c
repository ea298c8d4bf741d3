/* A crate is a loose box, which balls push, water floats and wind blows. */
#include "sim/gravity.h"
#include "sim/machines/island.h"
#include "sim/stack.h"

/* Round enough to slide over a seam. */
static const double CORNER_RADIUS = 0.08;
/* It is this much smaller than its cells, so that it fits a gap of its own size. */
static const Vec CLEARANCE = {0.04, 0.004};

/* A push has this much weight to spare, so that the heaviest crate that a ball can push does move.
 */
static const double SPARE_WEIGHT = 0.6;
/* A ball pushes what faces it at least this squarely. */
static const double IN_THE_WAY = 0.7;

/* In water, per second: its drag up and down for each unit of buoyancy, and sideways. */
static const double BOBBING_DRAG = 7, GLIDING_DRAG = 1.2;
static const double GLIDING_RESISTANCE = 0.3;
/* It must turn the water round it too, which is this many times as hard as turning its own bulk of
 * water. That and the righting, per second, make it a raft that does not roll its rider off. */
static const double TURNED_WATER = 8, RIGHTING = 6, RIGHTING_GRIP = 10;
static const double SPLASHING_SPEED = 2;

static void crate_build(const Thing *crate, Machine *machine, MachinePart *box) {
    Slab core = slab_of_box(box_grow(crate->bounds, -CORNER_RADIUS));
    machine->radius = CORNER_RADIUS;
    machine->half = vec_step(core.half, CLEARANCE, -0.5);
    *box = (MachinePart){.position = vec_sub(core.centre, vec(0, CLEARANCE.y / 2)), .axis = {1, 0}};
}

/* As an acceleration, from rest. */
static double push_strength(const Sim *sim, int index) {
    const Tuning *tuning = sim->tuning;
    const Ball *ball = &sim->world->balls[index];
    double strength = tuning->crate_friction * tuning->gravity *
                      (tuning->push_factor + SPARE_WEIGHT / stack_load(sim->world, index));
    if (ball->body.ground.surface != SURFACE_ICE) return strength;
    return lesser(strength, tuning_size(tuning, ball->size)->acceleration * tuning->ice_grip);
}

/* To its own rules the ball is against a wall. This gives it the drive that it pushes with. */
static void shove(Sim *sim, int index, int way) {
    const Tuning *tuning = sim->tuning;
    const BallNotes *notes = &sim->notes[index];
    Body *body = &sim->world->balls[index].body;
    if (notes->heading != way || !body->ground.solid) return;
    const SizeTuning *size = tuning_size(tuning, sim->world->balls[index].size);
    double weight = stack_load(sim->world, index);
    double speed = gravity_ground_speed(&notes->before.body) * way;
    double left = size->acceleration > 0 ? 1 - speed * size->drag / size->acceleration : 0;
    double gain = push_strength(sim, index) * clamp(left, 0, 1);
    gravity_set_ground_speed(body, (speed + gain * DT) * way);

    if (!notes->passenger) return;
    Passenger *passenger = &sim->machinery->passengers[index];
    bool first_time = !passenger->shoving;
    passenger->shoving = sim->machinery->island.shoved = true;
    if (!first_time || passenger->footing == NO_TOUCH) return;
    /* What it stands on is pushed back as hard, or else a raft could be driven by its cargo. */
    const Contact *footing = &passenger->touches[passenger->footing].contact;
    machine_notes(sim, contact_machine(sim, footing))->force.x -= way * gain * weight;
}

/* Unless it is tucked, a ball pushes level and low, so that a large one rolls no crate over. And
 * its run-up deals no blow to a crate that is too heavy for it, or it could inch any along. */
static void lean(Sim *sim, const Machine *crate, int index, Contact *contact, int way) {
    Body *body = &sim->world->balls[index].body;
    Vec up = body->ground.normal;
    double above = vec_dot(vec_sub(contact->point, contact->part->position), up);
    contact->point = vec_step(contact->point, up, -greater(above, 0));
    contact->normal = vec_scale(vec_right(up), -way);

    if (machine_thing(sim, crate)->weight <=
            stack_load(sim->world, index) * sim->tuning->push_factor ||
        !sim->notes[index].steered)
        return;
    double closing = vec_dot(vec_sub(contact->velocity, body->velocity), contact->normal);
    double excess = greater(closing - push_strength(sim, index) * DT, 0);
    body->velocity = vec_step(body->velocity, contact->normal, excess);
}

/* Through a row of balls, each that is steered pushes. */
static void crate_meet(Sim *sim, Machine *machine, int index, Touch *touch) {
    const Ball *ball = &sim->world->balls[index];
    double facing = -vec_dot(touch->contact.normal, vec_right(ball->body.ground.normal));
    if (fabs(facing) < IN_THE_WAY) return;
    int way = facing > 0 ? 1 : -1;
    if (way == buttons_direction(sim->world->held) && touch->contact.gap <= TOUCH_GAP) {
        shove(sim, index, way);
        Stack row = stack_look_up(sim->world, index, STACK_BACK);
        for (int i = 0; i < row.depth; i++) shove(sim, row.balls[i], way);
    }
    if (ball->body.ground.solid && !ball->tucked) lean(sim, machine, index, &touch->contact, way);
}

/* How much of a crate is in water, and the wind on it. */
typedef struct Weather {
    double sunk; /* a share */
    Vec wind;    /* the force */
    Vec gale;    /* the direction of that, times the share of the crate that is in it */
} Weather;

static void add_weather(const Level *level, int thing, double share, Weather *weather) {
    if (thing == NO_THING) return;
    if (thing_rules(level, thing)->floats_crates) weather->sunk += share;
    if (!thing_rules(level, thing)->blows_crates) return;
    Vec force = level->things[thing].force;
    weather->wind = vec_step(weather->wind, force, share);
    weather->gale = vec_step(weather->gale, vec_unit(force, vec(0, 0)), share);
}

static Weather find_weather(const Level *level, Box box) {
    Weather weather = {0};
    double area = (box.high.x - box.low.x) * (box.high.y - box.low.y);
    for (int y = floor_int(box.low.y); y <= floor_int(box.high.y); y++) {
        for (int x = floor_int(box.low.x); x <= floor_int(box.high.x); x++) {
            Cell cell = level_cell(level, x, y);
            if (cell.thing == NO_THING) continue;
            double share = (lesser(box.high.x, x + 1) - greater(box.low.x, x)) *
                           (lesser(box.high.y, y + 1) - greater(box.low.y, y)) / area;
            add_weather(level, cell.thing, share, &weather);
            add_weather(level, cell.second, share, &weather);
        }
    }
    return weather;
}

static void blow(const Tuning *tuning, Weather weather, RigBody *box) {
    Vec along = vec_unit(weather.gale, vec(0, 0));
    double drag = vec_dot(box->velocity, weather.gale) * tuning->wind_drag;
    box->velocity = vec_step(box->velocity, along, -drag * DT);
    box->velocity = vec_step(box->velocity, weather.wind, DT / box->mass);
}

static void float_crate(const Sim *sim, const Machine *machine, double sunk, RigBody *box) {
    const Thing *crate = machine_thing(sim, machine);
    Vec size = vec_sub(crate->bounds.high, crate->bounds.low);
    double buoyancy = sim->tuning->crate_buoyancy * size.x * size.y;
    double wetness = lesser(sunk * greater(buoyancy / box->mass, 1), 1);
    box->velocity.y *= greater(1 - BOBBING_DRAG * buoyancy * sunk * 2 / box->mass * DT, 0);
    box->velocity.y += sim->tuning->gravity * buoyancy * sunk / box->mass * DT;
    box->velocity.x = toward_zero(box->velocity.x * (1 - GLIDING_DRAG * wetness * DT),
                                  GLIDING_RESISTANCE * wetness * DT);

    /* Nearly the angle from the nearest quarter turn: a quarter of the sine of four times it. */
    Vec axis = sim->world->parts[machine->first_part].axis;
    double tilt = axis.x * axis.y * (axis.x * axis.x - axis.y * axis.y);
    box->spin -= (RIGHTING * tilt + box->spin) * RIGHTING_GRIP * wetness * DT;
    box->moment += TURNED_WATER * wetness * buoyancy * vec_dot(size, size) / 12;
}

static void crate_prepare(Sim *sim, Machine *machine, RigBody *box) {
    const Tuning *tuning = sim->tuning;
    const Thing *crate = machine_thing(sim, machine);
    Vec size = vec_sub(crate->bounds.high, crate->bounds.low);
    box->mass = crate->weight;
    box->moment = box->mass * vec_dot(size, size) / 12; /* of a solid rectangle */

    Weather weather = find_weather(sim->level, machine->bounds);
    double speed = vec_length(box->velocity);
    if (weather.sunk > 0 && !machine->wet && speed > SPLASHING_SPEED)
        emit(sim, (Event){.kind = EVENT_CRATE_SPLASH,
                          .at = box->position,
                          .thing = machine->thing,
                          .strength = speed});
    machine->wet = weather.sunk > 0;
    if (machine->wet) float_crate(sim, machine, weather.sunk, box);
    blow(tuning, weather, box);
    box->velocity = vec_step(box->velocity, machine_notes(sim, machine)->force, DT / box->mass);
    box->velocity.y = greater(box->velocity.y - tuning->gravity * DT, -tuning->max_fall_speed);
}

static Box crate_sweep(const Thing *crate, const Tuning *tuning) {
    (void)tuning;
    return crate->bounds;
}

static const MachineRules CRATE = {
    .build = crate_build,
    .meet = crate_meet,
    .prepare = crate_prepare,
};

const ThingRules CRATE_RULES = {MACHINE_HOOKS, .word_for_met = "moved or stood on",
                                .machine = &CRATE, .sweep = crate_sweep, .movable = true};
