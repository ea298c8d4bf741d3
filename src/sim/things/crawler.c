/* A crawler patrols whatever it stands on, under the same gravity as a ball. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/machines/machines.h"
#include "sim/stack.h"
#include "sim/supply.h"
#include "sim/things/things.h"

/* It stands for a moment after turning. */
enum { TURN_TICKS = 20 };
/* At the start it takes hold of a planet this near, on whichever side it was drawn. */
static const double CLING_GAP = 1;
/* A heavy inert ball flattens it from this far above, or by rolling at it this fast. */
static const double FROM_ABOVE = 0.6;
static const double ROLLING_SPEED = 1;
/* It turns at what faces it at least this squarely. */
static const double IN_THE_WAY = 0.3;

static void crawler_start(Sim *sim, int thing) {
    World *world = sim->world;
    Body *body = &world->thing_bodies[world->thing_body_count];
    world->things[thing].crawler.body = (int16_t)world->thing_body_count++;
    world->things[thing].crawler.facing = sim->level->things[thing].faces_right ? 1 : -1;
    Vec middle = sim->level->things[thing].from;
    *body = (Body){.position = {middle.x, floor_int(middle.y) + CRAWLER_RADIUS},
                   .up = WORLD_UP,
                   .radius = CRAWLER_RADIUS};
    gravity_leave_ground(body);

    Nearby nearby;
    Contacts contacts;
    collide_gather(sim, body, CLING_GAP, true, &nearby);
    collide_contacts(&nearby, body->position, body->radius, CLING_GAP, &contacts);
    if (contacts.count == 0 || contacts.list[0].thing == NO_THING) return;
    const Contact *nearest = &contacts.list[0];
    const ThingRules *rules = thing_rules(sim->level, nearest->thing);
    if (rules->attracts) collide_slide(&nearby, body, vec_scale(nearest->normal, -nearest->gap));
    /* So that it does not doze off before it has found that it is on a lift. */
    if (world->rules >= 2 && rules->offset && nearest->gap <= TOUCH_GAP)
        body->ground.thing = nearest->thing;
}

static void flatten(Sim *sim, int thing, Body *body) {
    sim->world->things[thing].crawler.flattened = true;
    body->velocity = vec(0, 0);
    emit(sim, (Event){.kind = EVENT_FLATTEN, .at = body->position, .thing = thing});
}

/* Returns whether an inert or a sheltered ball bars its way. */
static bool meet_balls(Sim *sim, int thing, Body *body, Vec ahead) {
    World *world = sim->world;
    bool barred = false;
    for (int i = 0; i < world->ball_count && !world->things[thing].crawler.flattened; i++) {
        Ball *ball = &world->balls[i];
        Box reach = box_around(ball->body.position, ball->body.radius + body->radius);
        if (ball->gone || !box_overlaps(reach, (Box){body->position, body->position})) continue;
        Apart apart = bodies_apart(&ball->body, body);
        if (apart.gap > 0) continue;
        bool bears_down = ball->active || vec_dot(apart.normal, body->up) > FROM_ABOVE ||
                          vec_dot(ball->body.velocity, apart.normal) < -ROLLING_SPEED;
        if (bears_down && stack_load(world, i) >= sim->tuning->crawler_weight)
            flatten(sim, thing, body);
        else if (ball->active && !shelter_spares(sim, ball))
            ball_end(sim, ball, EVENT_BURST);
        else
            barred |= vec_dot(apart.normal, ahead) > 0;
    }
    return barred;
}

static bool is_hazard(const Level *level, Vec point) {
    const ThingRules *rules = cell_rules(level, level_cell_at(level, point));
    return rules->hurts || rules->traps;
}

static bool path_ends(const Sim *sim, const Nearby *nearby, const Body *body,
                      const Contacts *contacts, Vec ahead) {
    for (int i = 0; i < contacts->count; i++) {
        Vec normal = contacts->list[i].normal;
        if (!gravity_walkable(body, normal) && vec_dot(normal, ahead) < -IN_THE_WAY) return true;
    }
    Vec nose = vec_step(body->position, ahead, body->radius);
    return is_hazard(sim->level, nose) || !gravity_ground_below(nearby, body, nose, body->radius);
}

/* Moves it for a tick, and returns whether it has come to a wall or an edge. */
static bool walk(Sim *sim, Body *body, int facing, double speed) {
    if (body->ground.solid)
        gravity_set_ground_speed(body, facing * speed);
    else
        gravity_pull(sim->tuning, body, 1);
    Vec step = vec_scale(body->velocity, DT);

    Nearby nearby;
    Contacts contacts;
    collide_gather(sim, body, gravity_reach(body, step) + 2 * body->radius, true, &nearby);
    collide_slide(&nearby, body, step);
    if (body->ground.solid) gravity_follow_ground(&nearby, body, vec_length(step));
    collide_contacts(&nearby, body->position, body->radius, TOUCH_GAP, &contacts);
    if (!gravity_stand(sim, body, &contacts, facing, true)) {
        gravity_count_air(sim->tuning, body);
        return false;
    }
    body->air_ticks = 0;
    return path_ends(sim, &nearby, body, &contacts,
                     vec_scale(vec_right(body->ground.normal), facing));
}

static bool far_from_play(const Sim *sim, const Body *body) {
    return sim->any_active && !box_overlaps(sim->active_bounds,
                                            box_around(body->position, sim->tuning->crawler_range));
}

/* Whether it is falling, on a lift or a machine, or over a door or ice that is no longer there. */
static bool footing_unsure(const Sim *sim, const Body *body) {
    if (body->air_ticks > 0) return true;
    int ground = body->ground.thing;
    const ThingRules *rules =
        ground == NO_THING ? &NO_THING_RULES : thing_rules(sim->level, ground);
    if (rules->offset || rules->machine) return true;
    Cell below = level_cell_at(sim->level, vec_step(body->position, body->up, -2 * body->radius));
    return cell_rules(sim->level, below)->form == FORM_CELLS &&
           thing_is_on(&sim->world->things[below.thing]);
}

static bool dozes(const Sim *sim, const Body *body) {
    return far_from_play(sim, body) && !(sim->world->rules >= 2 && footing_unsure(sim, body));
}

static bool crawler_step(Sim *sim, int thing) {
    CrawlerState *state = &sim->world->things[thing].crawler;
    Body *body = &sim->world->thing_bodies[state->body];
    if (state->flattened) return false;
    if (sim->machinery && !machines_push_out(sim, body)) {
        flatten(sim, thing, body);
        return false;
    }
    if (dozes(sim, body)) return true;

    bool stopped =
        walk(sim, body, state->facing, state->pause_ticks > 0 ? 0 : sim->tuning->crawler_speed);
    stopped |= meet_balls(sim, thing, body, vec_scale(vec_right(body->up), state->facing));
    if (body->position.y < -TERRAIN_DEPTH) state->flattened = true;
    if (state->pause_ticks > 0) {
        state->pause_ticks--;
    } else if (stopped && !state->flattened) {
        state->facing = (int8_t)-state->facing;
        state->pause_ticks = TURN_TICKS;
        emit(sim, (Event){.kind = EVENT_CRAWLER_TURN, .at = body->position, .thing = thing});
    }
    return !state->flattened;
}

static bool crawler_is_changing(const ThingState *state) { return !state->crawler.flattened; }

static ThingPlace crawler_place(const World *world, const ThingState *state) {
    return (ThingPlace){world->thing_bodies[state->crawler.body].position, state->crawler.facing};
}

static const Body *crawler_body(const World *world, const ThingState *state) {
    return state->crawler.flattened ? NULL : &world->thing_bodies[state->crawler.body];
}

static bool crawler_is_on(const ThingState *state) { return state->crawler.flattened; }

static void crawler_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, 0, state->crawler.pause_ticks, state->crawler.facing,
                       state->crawler.flattened);
}

const ThingRules CRAWLER_RULES = {
    .word_for_on = "flattened",
    .change = CHANGE_DEFEATED,
    .is_on = crawler_is_on,
    .is_changing = crawler_is_changing,
    .place = crawler_place,
    .body = crawler_body,
    .hash = crawler_hash,
    .start = crawler_start,
    .step = crawler_step,
};
