#include "solve/improve/trail.h"

#include "base/mem.h"
#include "replay/playback.h"
#include "sim/thing.h"
#include "solve/move.h"

#include <stdlib.h>

/* A ball or a thing is in play while its edge is this near to the leading ball's centre. */
static const double IN_REACH = 1.8;

Switches switches_of(const World *world) {
    Switches switches = {0};
    unsigned presents = 0, opened = 0;
    for (int i = 0; i < world->thing_count; i++) {
        const ThingState *state = &world->things[i];
        ThingChange change = THING_RULES[state->kind]->change;
        if (change == CHANGE_COLLECTED)
            switches.presents |= (uint64_t)thing_is_on(state) << presents++ % 64;
        else if (change == CHANGE_OPENED)
            switches.opened |= (uint64_t)thing_is_on(state) << opened++ % 64;
    }
    return switches;
}

Vec thing_position(const Level *level, const World *world, int thing) {
    const ThingRules *rules = thing_rules(level, thing);
    if (!rules->offset) return rules->place(world, &world->things[thing]).at;
    return vec_add(box_centre(level->things[thing].bounds),
                   thing_offset(level, world, thing, world->tick));
}

static Figure figure_of_ball(const Ball *ball) {
    return (Figure){.position = ball->body.position,
                    .velocity = ball->body.velocity,
                    .growth = ball_growth(ball),
                    .ball = ball->id,
                    .thing = NO_THING,
                    .size = ball->size,
                    .active = ball->active};
}

static bool in_reach(const Level *level, const Figure *figure, const Footprint *print) {
    if (!print->lead.size) return false;
    Box shape = box_around(figure->position, 0);
    if (figure->ball) {
        shape = box_grow(shape, tuning_size(&level->tuning, figure->size)->radius);
    } else {
        Box bounds = level->things[figure->thing].bounds;
        Vec half = vec_sub(bounds.high, box_centre(bounds));
        shape = (Box){vec_sub(figure->position, half), vec_add(figure->position, half)};
    }
    return box_touches_circle(shape, print->lead.position, IN_REACH);
}

/* With no room left, it takes the place of the one that is farthest from the leading ball. */
static void add_other(Footprint *print, Figure figure) {
    if (print->other_count < MOST_FIGURES) {
        print->others[print->other_count++] = figure;
        return;
    }
    Figure *farthest = &figure;
    for (Figure *other = print->others; other < print->others + print->other_count; other++)
        if (vec_distance(other->position, print->lead.position) >
            vec_distance(farthest->position, print->lead.position))
            farthest = other;
    *farthest = figure;
}

static Footprint footprint_of(const Level *level, const World *world, Buttons buttons) {
    Footprint print = {.up = {0, 1},
                       .idle_ticks = world->idle_ticks,
                       .balls_used = world->balls_used,
                       .switches = switches_of(world),
                       .buttons = buttons};
    const Ball *lead = newest_active(world);
    if (lead) {
        print.lead = figure_of_ball(lead);
        print.up = lead->body.up;
    }
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball != lead) add_other(&print, figure_of_ball(ball));
    for (int i = 0; i < world->thing_count; i++) {
        const ThingRules *rules = thing_rules(level, i);
        if (!rules->offset && !rules->machine) continue;
        Figure figure = {.position = thing_position(level, world, i), .thing = (int16_t)i};
        /* A faster route finds a far lift or swing somewhere else, and is none the worse. */
        if (rules->movable || in_reach(level, &figure, &print)) add_other(&print, figure);
    }
    return print;
}

/* What the rest of the route shows of a ball or a thing. */
typedef struct Future {
    bool lasts; /* to the finish */
    bool matters;
    uint8_t largest;
} Future;

static Future *note_future(Future *futures, Figure *figure) {
    Future *future = &futures[figure->ball ? LEVEL_MAX_THINGS + figure->ball : figure->thing];
    if (figure->size > future->largest) future->largest = figure->size;
    figure->largest = future->largest;
    return future;
}

/* Going back from the finish, drops the figures that will never move or be met again. */
static void forget_the_spent(Trail *route, const Level *level, int next_id) {
    Future *futures = mem_alloc(LEVEL_MAX_THINGS + (size_t)next_id, sizeof(Future));
    for (int tick = route->ticks; tick >= 0; tick--) {
        Footprint *print = &route->prints[tick];
        if (print->lead.size) note_future(futures, &print->lead);
        int kept = 0;
        for (int i = 0; i < print->other_count; i++) {
            Figure *figure = &print->others[i];
            Future *future = note_future(futures, figure);
            future->lasts |= tick == route->ticks;
            future->matters |= figure->active ||
                               (future->lasts && vec_length(figure->velocity) > 0) ||
                               in_reach(level, figure, print);
            if (future->matters) print->others[kept++] = *figure;
        }
        print->other_count = kept;
    }
    free(futures);
}

static int save_spacing(const Trail *route) { return route->ticks / TRAIL_SAVES + 1; }

Trail trail_of_replay(Sim *sim, const Replay *replay) {
    Trail route = {.replay = replay_copy(replay), .ticks = replay_ticks(replay)};
    route.prints = mem_alloc((size_t)route.ticks + 1, sizeof(Footprint));
    Playback playback = playback_start(sim, replay);
    for (int tick = 0; tick <= route.ticks; tick++) {
        playback_reach(&playback, tick);
        route.prints[tick] =
            footprint_of(sim_level(sim), playback.world, replay_buttons(replay, tick));
        if (tick % save_spacing(&route)) continue;
        void *save = mem_alloc(world_packed_size(playback.world), 1);
        world_pack(playback.world, save);
        route.saves[tick / save_spacing(&route)] = save;
    }
    forget_the_spent(&route, sim_level(sim), playback.world->next_id);
    playback_end(&playback);
    return route;
}

void trail_free(Trail *route) {
    replay_free(&route->replay);
    free(route->prints);
    for (int i = 0; i < TRAIL_SAVES; i++) free(route->saves[i]);
    *route = (Trail){0};
}

void trail_world_at(const Trail *route, Sim *sim, int tick, World *world) {
    int save = tick / save_spacing(route);
    world_unpack(world, route->saves[save]);
    for (int at = save * save_spacing(route); at < tick; at++)
        sim_tick(sim, world, trail_buttons(route, at));
}
