#include "solve/search.h"

#include "base/mem.h"
#include "solve/candidates.h"
#include "solve/follow.h"
#include "solve/machines.h"
#include "solve/speed.h"

#include <stdlib.h>

enum {
    RANDOM_MOVES = 4,   /* random moves in a row, in a state's later turns */
    PUMP_PATIENCE = 12, /* pumps in a row that lead nowhere new */
    RETRY_ODDS = 6,     /* one in so many times, a jump that was of no use is tried again */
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

static int32_t add_step(Search *search, int32_t from, Move move, Vec at, int size, bool new_ball) {
    const World *world = search->pilot.world;
    const Ball *ball = newest_active(world);
    double speed = ball ? gathered_speed(search->pilot.level, ball_base(world, ball)) : 0;
    int lift = ball ? ball_lift(search->pilot.level, world, ball) : NO_THING;
    return archive_add_step(
        search->archive, (Step){from, move, world->tick, (float)at.x, (float)at.y, (int16_t)lift,
                                (uint8_t)size, (int8_t)clamp(speed, INT8_MIN, INT8_MAX), new_ball});
}

static void keep(Search *search, const Situation *situation, Detail detail, int32_t step) {
    State state = {.key = situation->keys[detail],
                   .step = step,
                   .penalty = (uint8_t)(detail == DETAIL_BALL ? situation->penalty : 0)};
    archive_keep(search->archive, search->pilot.world, situation, (int)detail, state);
    deeds_note_world(&search->deeds, search->pilot.level, search->pilot.world);
    if (situation->remaining < search->nearest_remaining) {
        search->nearest = step;
        search->nearest_remaining = situation->remaining;
        search->nearest_presents = search->pilot.world->presents;
    }
}

void search_keep(Search *search, int32_t step) {
    Situation situation = look(search);
    Detail detail = archive_notice(search->archive, &situation, DETAIL_WHOLE);
    if (detail != DETAIL_COUNT) keep(search, &situation, detail, step);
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

    Situation situation = look(search);
    bool new_ball = world->balls_used != used_before;
    Detail detail = archive_notice(search->archive, &situation, new_ball ? DETAIL_WHOLE : finest);
    Situation others = situation;
    bool by_others = notice_others(search, &others) && !new_ball && detail != DETAIL_BALL;
    if (by_others) detail = DETAIL_BALL;
    search->novelty = detail;
    if (new_ball && detail == DETAIL_COUNT) return NO_STEP;
    int32_t step = add_step(search, from, move, situation.at, situation.size, new_ball);
    if (detail != DETAIL_COUNT) keep(search, by_others ? &others : &situation, detail, step);
    if (new_ball)
        keep_return_trip(search, situation, step, last_id);
    else
        follow_note_way(search, &situation, step);
    return new_ball ? NO_STEP : step;
}

/* A throw has only begun when the ball that makes it lands, and all such states look alike. So it
 * is watched to its end at once. */
static int32_t play_and_watch(Search *search, int32_t from, Move move) {
    int32_t step = search_play(search, from, move, DETAIL_WHOLE);
    if (step == NO_STEP || !throw_begun(search->pilot.level, search->pilot.world)) return step;
    return search_play(search, step, (Move){.kind = MOVE_AWAIT_THROW}, DETAIL_WHOLE);
}

/* Rolling and pushing are cheap, so they go on for as long as they lead anywhere new. */
static void keep_going(Search *search, int32_t step, Move move) {
    const World *world = search->pilot.world;
    while (step != NO_STEP && search->novelty <= DETAIL_NEARBY) {
        bool moves_others = candidates_can_push(search->pilot.level, world, move.direction) ||
                            count_active(world) > 1;
        if (!moves_others && (move.kind != MOVE_ROLL || search->novelty != DETAIL_BALL)) return;
        step = search_play(search, step, move, DETAIL_NEARBY);
    }
}

/* Likewise a tucked roll, which is given a second cell in which to become fast. */
static void keep_sledding(Search *search, int32_t step, Move move) {
    for (bool first = true; step != NO_STEP && (first || search->novelty <= DETAIL_NEARBY);
         first = false)
        step = search_play(search, step, move, DETAIL_NEARBY);
}

/* A swing passes the same places many times over before it reaches a new one. */
static void keep_pumping(Search *search, int32_t step, Move move) {
    for (int stale = 0; step != NO_STEP && stale < PUMP_PATIENCE;) {
        step = search_play(search, step, move, DETAIL_BALL);
        stale = search->novelty == DETAIL_BALL ? 0 : stale + 1;
    }
}

/* A pose comes up again whenever it is reached with less growth, fewer balls or another door open.
 * Most jumps from it lead where other moves do, and those are seldom tried twice. */
static void try_jump(Search *search, const State *state, uint64_t pose, Move move) {
    enum { UNTRIED, USELESS, USEFUL };
    uint64_t key = key_with(key_with(key_with(pose, move.kind), move.direction), move.jump_until);
    key = key_with(key_with(key, move.steer_from), move.steer_until);
    uint64_t result = table_get(&search->jump_results, key);
    if (result == USELESS && rng_int(&search->rng, 1, RETRY_ODDS) > 1) return;
    int32_t step = play_and_watch(search, state->step, move);
    bool useful =
        search->novelty == DETAIL_BALL || (step == NO_STEP && search->novelty != DETAIL_COUNT);
    if (result != USEFUL) *table_at(&search->jump_results, key) = useful ? USEFUL : USELESS;
}

static void try_candidates(Search *search, const State *state, int tier) {
    World *world = search->pilot.world;
    uint64_t pose = look(search).pose;
    Candidates list = candidates_full(search->pilot.level, world, may_take_ball(search));
    if (tier == DETAIL_NEARBY) candidates_narrow(&list, search->pilot.level, world);
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        world_unpack(world, state->world);
        if (is_flight(move)) {
            try_jump(search, state, pose, move);
            continue;
        }
        int32_t step = play_and_watch(search, state->step, move);
        if (move.tuck_until)
            keep_sledding(search, step, move);
        else if (move.kind == MOVE_PUMP)
            keep_pumping(search, step, move);
        else if (move.kind == MOVE_ROLL || move.kind == MOVE_DOWN)
            keep_going(search, step, move);
    }
}

static void try_random_moves(Search *search, int32_t step) {
    for (int i = 0; i < RANDOM_MOVES && step != NO_STEP; i++) {
        Move move = candidates_random(search->pilot.level, search->pilot.world,
                                      may_take_ball(search), &search->rng);
        step = play_and_watch(search, step, move);
    }
}

void search_advance(Search *search) {
    int64_t work_before = search->pilot.work;
    Turn turn = archive_begin_turn(search->archive, &search->rng);
    world_unpack(search->pilot.world, turn.state.world);
    if (turn.state.return_trip)
        follow_return_trip(search, &turn.state, turn.first);
    else if (turn.first)
        try_candidates(search, &turn.state, turn.tier);
    else
        try_random_moves(search, turn.state.step);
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
        Situation situation = look(search);
        archive_notice(search->archive, &situation, DETAIL_WHOLE);
        keep(search, &situation, DETAIL_BALL,
             add_step(search, NO_STEP, begin, situation.at, situation.size, true));
    }
    return search;
}

void search_free(Search *search) {
    archive_free(search->archive);
    table_free(&search->ways);
    table_free(&search->jump_results);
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
    return archive_bytes(search->archive) + table_bytes(&search->ways) +
           table_bytes(&search->jump_results);
}
