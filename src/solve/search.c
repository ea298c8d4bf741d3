#include "solve/search.h"

#include "base/mem.h"
#include "solve/follow.h"
#include "solve/machines.h"
#include "solve/speed.h"

#include <stdlib.h>

enum { ROUTE_LIMIT = 60 * 60 * TICKS_PER_SECOND };

static bool hopeless(const Search *search) {
    const World *world = search->pilot.world;
    return world->finished || !newest_active(world) || !goal_allows(search->goal, world) ||
           world->tick - search->start->tick > ROUTE_LIMIT ||
           world->tick > REPLAY_MAX_TICKS - ROUTE_LIMIT;
}

Situation search_look(const Search *search) {
    return situation_of(search->pilot.level, search->guide, search->pilot.world,
                        search->goal.presents > 0);
}

static int32_t add_step(Search *search, int32_t from, Move move, Vec at, int size, bool new_ball) {
    const World *world = search->pilot.world;
    const Ball *ball = newest_active(world);
    double speed = ball ? gathered_speed(search->pilot.level, ball_base(world, ball)) : 0;
    int lift = ball ? ball_lift(search->pilot.level, world, ball) : NO_THING;
    return archive_add_step(
        search->archive, (Step){from, move, world->tick, (float)at.x, (float)at.y, (int16_t)lift,
                                (uint8_t)size, (int8_t)clamp(speed, INT8_MIN, INT8_MAX), new_ball});
}

static void keep(Search *search, const Situation *situation, int tier, int32_t step) {
    int detail = tier == TIER_IMPROVED ? DETAIL_BALL : tier;
    State state = {.key = situation->keys[detail],
                   .step = step,
                   .penalty = (uint8_t)(detail == DETAIL_BALL ? situation->penalty : 0)};
    archive_keep(search->archive, search->pilot.world, situation, tier, state);
    deeds_note_world(&search->deeds, search->pilot.level, search->pilot.world);
    if (situation->remaining < search->nearest_remaining) {
        search->nearest = step;
        search->nearest_remaining = situation->remaining;
        search->nearest_presents = search->pilot.world->presents;
    }
}

void search_keep(Search *search, int32_t step) {
    Situation situation = search_look(search);
    Detail detail = archive_notice(search->archive, &situation, DETAIL_WHOLE);
    if (detail != DETAIL_COUNT) keep(search, &situation, (int)detail, step);
}

/* A twin, or a ball or a crate that is pushed, may be somewhere new though the leading ball is not.
 * Returns whether one is, and then makes the situation that ball's. */
static bool notice_others(Search *search, Situation *situation) {
    const World *world = search->pilot.world;
    Situation leading = *situation;
    bool found = false;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (vec_distance(ball->body.position, leading.at) == 0) continue;
        uint64_t key = situation_ball_key(&leading, ball);
        if (!archive_notice_key(search->archive, key, leading.balls_used)) continue;
        situation->keys[DETAIL_BALL] = key;
        situation->penalty = 0;
        if (ball->active) situation->foot = ball->body.position;
        found = true;
    }
    for (int i = 0; i < world->machine_count; i++) {
        uint64_t key = loose_key(search->pilot.level, &world->machines[i]);
        if (!key || !archive_notice_key(search->archive, key + leading.things, leading.balls_used))
            continue;
        situation->keys[DETAIL_BALL] = key + leading.things;
        situation->penalty = 0;
        found = true;
    }
    return found;
}

/* A new ball has come. Whatever the last one achieved lies far from the igloo, so the state is also
 * kept as a return trip, among those of the place where that ball ended. */
static void keep_return_trip(Search *search, Situation situation, int32_t step, int last_id) {
    const World *world = search->pilot.world;
    const Ball *left = world_ball(world, last_id);
    const Step *last = archive_step(search->archive, archive_step(search->archive, step)->parent);
    Vec target = left ? left->body.position : vec(last->x, last->y);
    uint64_t key =
        key_with(situation.things + situation_left_near(search->pilot.level, world, target),
                 TIER_RETURN_TRIP);
    key = key_with(key + situation.wear, TIER_RETURN_TRIP);
    bool fresh = archive_notice_key(search->archive, key, situation.balls_used);

    situation.foot = target;
    situation.remaining = guide_remaining(search->guide, world, target);
    State state = {.key = key, .step = step, .return_trip = true, .target = target};
    archive_keep(search->archive, world, &situation, fresh ? TIER_RETURN_TRIP : DETAIL_WHOLE,
                 state);
}

int32_t search_play(Search *search, int32_t from, Move move, Detail finest) {
    const World *world = search->pilot.world;
    int used_before = world->balls_used;
    int last_id = newest_active(world)->id;
    search->novelty = DETAIL_COUNT;
    if (search->finish != NO_STEP) return NO_STEP;
    bool played = move_play(&search->pilot, move);
    if (goal_met(search->goal, world))
        search->finish = add_step(search, from, move, vec(0, 0), 0, false);
    if (!played || hopeless(search)) return NO_STEP;

    Situation situation = search_look(search);
    prospects_note_visit(&search->prospects, &situation);
    bool new_ball = world->balls_used != used_before;
    /* A fast ball's penalty is the speed that it lacks, and a gain in that is as good as new. */
    bool known = situation.speed == 0 && archive_knows(search->archive, &situation);
    Detail detail = archive_notice(search->archive, &situation, new_ball ? DETAIL_WHOLE : finest);
    Situation others = situation;
    bool by_others = notice_others(search, &others) && !new_ball && detail != DETAIL_BALL;
    if (by_others) detail = DETAIL_BALL;
    search->novelty = detail;
    if (new_ball && detail == DETAIL_COUNT) return NO_STEP;
    int32_t step = add_step(search, from, move, situation.at, situation.size, new_ball);
    if (by_others)
        keep(search, &others, DETAIL_BALL, step);
    else if (detail != DETAIL_COUNT)
        keep(search, &situation, known && detail == DETAIL_BALL ? TIER_IMPROVED : (int)detail,
             step);
    if (new_ball)
        keep_return_trip(search, situation, step, last_id);
    else
        follow_note_way(search, &situation, step);
    return new_ball ? NO_STEP : step;
}

Search *search_new(const Level *level, const Guide *guide, const World *start, Goal goal,
                   uint64_t seed, double greed) {
    Search *search = mem_alloc(1, sizeof(Search));
    *search = (Search){.pilot = pilot_new(level),
                       .guide = guide,
                       .start = start,
                       .goal = goal,
                       .archive = archive_new(level, guide, greed),
                       .rng = {seed},
                       .spare = world_new(),
                       .finish = NO_STEP,
                       .nearest_remaining = HUGE_VAL};
    search->pilot.deeds = &search->deeds;
    /* The first move takes no time, unless there is a ball to wait for. */
    Move begin = {.kind = MOVE_WAIT};
    World *world = search->pilot.world;
    world_copy(world, start);
    if (!newest_active(world)) move_play(&search->pilot, begin);
    if (goal_met(goal, world)) {
        search->finish = add_step(search, NO_STEP, begin, vec(0, 0), 0, true);
    } else if (hopeless(search)) {
        search_free(search);
        return NULL;
    } else {
        Situation situation = search_look(search);
        archive_notice(search->archive, &situation, DETAIL_WHOLE);
        keep(search, &situation, DETAIL_BALL,
             add_step(search, NO_STEP, begin, situation.at, situation.size, true));
    }
    return search;
}

void search_free(Search *search) {
    archive_free(search->archive);
    table_free(&search->ways);
    prospects_free(&search->prospects);
    pilot_free(&search->pilot);
    free(search->spare);
    free(search);
}

Plan search_plan(const Search *search, int32_t step) {
    /* The root's move was only played if there was a ball to wait for. */
    Plan plan = {.count = newest_active(search->start) ? 0 : 1};
    for (int32_t at = step; at > 0; at = archive_step(search->archive, at)->parent) plan.count++;
    plan.moves = mem_reserve(NULL, &plan.capacity, (size_t)plan.count + 1, sizeof(Move));
    for (int i = plan.count; i > 0; step = archive_step(search->archive, step)->parent)
        plan.moves[--i] = archive_step(search->archive, step)->move;
    return plan;
}

size_t search_bytes(const Search *search) {
    return archive_bytes(search->archive) + table_bytes(&search->ways) +
           prospects_bytes(&search->prospects);
}
