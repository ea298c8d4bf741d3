#include "solve/search.h"

#include "base/mem.h"
#include "solve/follow.h"
#include "solve/repertoire.h"

#include <stdlib.h>

enum {
    RAMBLE_MOVES = 4, /* random moves in a row, in a state's later turns */
    ROUTE_LIMIT = 60 * 60 * TICKS_PER_SECOND,
};

static bool may_take_ball(const Search *search) {
    const World *world = search->pilot.world;
    return world->balls_left != 0 &&
           (!search->goal.ball_limit || world->balls_used < search->goal.ball_limit);
}

static bool hopeless(const Search *search) {
    const World *world = search->pilot.world;
    return world->finished || !newest_active(world) || !goal_allows(search->goal, world) ||
           world->tick - search->start->tick > ROUTE_LIMIT ||
           world->tick > REPLAY_MAX_TICKS - ROUTE_LIMIT;
}

static Situation look(const Search *search) {
    return situation_of(search->pilot.level, search->guide, search->pilot.world,
                        search->goal.presents > 0);
}

static int32_t add_step(Search *search, int32_t from, Move move, Vec at, int size, bool birth) {
    const World *world = search->pilot.world;
    const Ball *ball = newest_active(world);
    int lift = ball ? ball_lift(search->pilot.level, world, ball) : NO_THING;
    return archive_add_step(search->archive,
                            (Step){from, move, world->tick, (float)at.x, (float)at.y, (int16_t)lift,
                                   (uint8_t)size, birth});
}

static void keep(Search *search, const Situation *situation, Lens lens, int32_t step) {
    State state = {.key = situation->keys[lens],
                   .step = step,
                   .growth = (uint8_t)(lens == LENS_BALL ? situation->growth : 0)};
    archive_keep(search->archive, search->pilot.world, situation, (int)lens, state);
    if (situation->remaining < search->nearest_remaining) {
        search->nearest = step;
        search->nearest_remaining = situation->remaining;
        search->nearest_presents = search->pilot.world->presents;
    }
}

void search_keep(Search *search, int32_t step) {
    Situation situation = look(search);
    Lens lens = archive_notice(search->archive, &situation, LENS_WHOLE);
    if (lens != LENS_COUNT) keep(search, &situation, lens, step);
}

/* A new ball has come. Whatever the last one achieved lies far from the igloo, so the state is also
 * kept as an errand, among those of the place where that ball ended. */
static void keep_errand(Search *search, Situation situation, int32_t step, int last_id) {
    const World *world = search->pilot.world;
    const Ball *left = world_ball(world, last_id);
    const Step *last = archive_step(search->archive, archive_step(search->archive, step)->parent);
    Vec target = left ? left->body.position : vec(last->x, last->y);
    uint64_t key = key_with(situation.things + situation_balls_near(world, target), TIER_ERRAND);
    bool fresh = archive_notice_key(search->archive, key, situation.balls_used);

    situation.foot = target;
    situation.remaining = guide_remaining(search->guide, world, target);
    State state = {.key = key, .step = step, .errand = true, .target = target};
    archive_keep(search->archive, world, &situation, fresh ? TIER_ERRAND : LENS_WHOLE, state);
}

int32_t search_play(Search *search, int32_t from, Move move, Lens finest) {
    const World *world = search->pilot.world;
    int used_before = world->balls_used;
    int last_id = newest_active(world)->id;
    if (search->finish != NO_STEP) return NO_STEP;
    bool played = move_play(&search->pilot, move);
    if (goal_met(search->goal, world))
        search->finish = add_step(search, from, move, vec(0, 0), 0, false);
    if (!played || hopeless(search)) return NO_STEP;

    Situation situation = look(search);
    bool birth = world->balls_used != used_before;
    Lens lens = archive_notice(search->archive, &situation, birth ? LENS_WHOLE : finest);
    if (birth && lens == LENS_COUNT) return NO_STEP;
    int32_t step = add_step(search, from, move, situation.at, situation.size, birth);
    if (lens != LENS_COUNT) keep(search, &situation, lens, step);
    if (birth)
        keep_errand(search, situation, step, last_id);
    else
        follow_note_way(search, &situation, step);
    return birth ? NO_STEP : step;
}

static void try_repertoire(Search *search, const State *state) {
    World *world = search->pilot.world;
    Repertoire list = repertoire_full(search->pilot.level, world, may_take_ball(search));
    /* Whichever move gets somewhere first owns the place, so the order tells searches apart. */
    int first = rng_int(&search->rng, 0, 3) ? 0 : rng_int(&search->rng, 0, list.count - 1);
    for (int i = 0; i < list.count; i++) {
        world_unpack(world, state->world);
        search_play(search, state->step, list.moves[(first + i) % list.count], LENS_WHOLE);
    }
}

static void ramble(Search *search, int32_t step) {
    for (int i = 0; i < RAMBLE_MOVES && step != NO_STEP; i++) {
        Move move = repertoire_random(search->pilot.world, may_take_ball(search), &search->rng);
        step = search_play(search, step, move, LENS_WHOLE);
    }
}

void search_advance(Search *search) {
    int64_t work_before = search->pilot.work;
    Turn turn = archive_begin_turn(search->archive, &search->rng);
    world_unpack(search->pilot.world, turn.state.world);
    if (turn.state.errand)
        follow_errand(search, &turn.state, turn.first);
    else if (turn.first)
        try_repertoire(search, &turn.state);
    else
        ramble(search, turn.state.step);
    archive_end_turn(search->archive, search->pilot.work - work_before);
}

Search *search_new(const Level *level, const Guide *guide, const World *start, Goal goal,
                   uint64_t seed, double greed) {
    Search *search = mem_alloc(1, sizeof(Search));
    *search = (Search){.pilot = {.level = level, .sim = sim_new(level), .world = world_new()},
                       .guide = guide,
                       .start = start,
                       .goal = goal,
                       .archive = archive_new(level, guide, greed),
                       .rng = {seed},
                       .spare = world_new(),
                       .finish = NO_STEP,
                       .nearest_remaining = HUGE_VAL};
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
        Situation situation = look(search);
        archive_notice(search->archive, &situation, LENS_WHOLE);
        keep(search, &situation, LENS_BALL,
             add_step(search, NO_STEP, begin, situation.at, situation.size, true));
    }
    return search;
}

void search_free(Search *search) {
    archive_free(search->archive);
    table_free(&search->ways);
    sim_free(search->pilot.sim);
    free(search->pilot.world);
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
    return archive_bytes(search->archive) + table_bytes(&search->ways);
}
