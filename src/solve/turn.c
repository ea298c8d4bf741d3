#include "solve/turn.h"

#include "solve/candidates.h"
#include "solve/follow.h"
#include "solve/machines.h"

#include <assert.h>

enum {
    RANDOM_MOVES = 4,   /* random moves in a row, in a state's later turns */
    PUMP_PATIENCE = 12, /* pumps in a row that lead nowhere new */
};

static bool may_take_ball(const Search *search) {
    const World *world = search->pilot.world;
    return world->balls_left != 0 &&
           (!search->goal.ball_limit || world->balls_used < search->goal.ball_limit);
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

static void try_jump(Search *search, const State *state, const Outlook *outlook, Move move) {
    int32_t step = play_and_watch(search, state->step, move);
    bool useful =
        search->novelty == DETAIL_BALL || (step == NO_STEP && search->novelty != DETAIL_COUNT);
    prospects_note_jump(&search->prospects, outlook, move, useful);
}

static void try_on_ground(Search *search, const State *state, Move move) {
    int32_t step = play_and_watch(search, state->step, move);
    if (move.tuck_until)
        keep_sledding(search, step, move);
    else if (move.kind == MOVE_PUMP)
        keep_pumping(search, step, move);
    else if (move.kind == MOVE_ROLL || move.kind == MOVE_DOWN)
        keep_going(search, step, move);
}

/* Rolls come first, so that no jump is tried for a place that they reach. */
static void try_candidates(Search *search, const State *state, int tier) {
    World *world = search->pilot.world;
    Situation situation = search_look(search);
    Candidates list = candidates_full(search->pilot.level, world, may_take_ball(search));
    if (tier == DETAIL_NEARBY) candidates_narrow(&list, search->pilot.level, world);
    for (int i = 0; i < list.count; i++) {
        if (is_flight(list.moves[i])) continue;
        try_on_ground(search, state, list.moves[i]);
        world_unpack(world, state->world);
    }
    Outlook outlook =
        prospects_outlook(&search->prospects, &search->pilot, search->guide, &situation);
    static_assert(MAX_CANDIDATES <= 64, "State.put_off has a bit for each");
    State later = *state;
    for (int i = 0; i < list.count; i++) {
        if (!is_flight(list.moves[i])) continue;
        if (prospects_favour(&search->prospects, &outlook, list.moves[i])) {
            try_jump(search, state, &outlook, list.moves[i]);
            world_unpack(world, state->world);
        } else if (tier != DETAIL_NEARBY) {
            later.put_off |= (uint64_t)1 << i;
        }
    }
    if (later.put_off) archive_keep(search->archive, world, &situation, TIER_PUT_OFF, later);
}

static void try_put_off(Search *search, const State *state) {
    World *world = search->pilot.world;
    Situation situation = search_look(search);
    Candidates list = candidates_full(search->pilot.level, world, may_take_ball(search));
    Outlook outlook =
        prospects_outlook(&search->prospects, &search->pilot, search->guide, &situation);
    for (int i = 0; i < list.count; i++) {
        if (!(state->put_off >> i & 1)) continue;
        world_unpack(world, state->world);
        try_jump(search, state, &outlook, list.moves[i]);
    }
}

static void try_random_moves(Search *search, int32_t step) {
    for (int i = 0; i < RANDOM_MOVES && step != NO_STEP; i++) {
        Move move = candidates_random(search->pilot.level, search->pilot.world,
                                      may_take_ball(search), &search->rng);
        step = play_and_watch(search, step, move);
    }
}

void turn_take(Search *search) {
    int64_t work_before = search->pilot.work;
    Turn turn = archive_begin_turn(search->archive, &search->rng);
    world_unpack(search->pilot.world, turn.state.world);
    if (turn.state.return_trip)
        follow_return_trip(search, &turn.state, turn.first);
    else if (turn.first && turn.tier == TIER_PUT_OFF)
        try_put_off(search, &turn.state);
    else if (turn.first)
        try_candidates(search, &turn.state, turn.tier);
    else
        try_random_moves(search, turn.state.step);
    archive_end_turn(search->archive, search->pilot.work - work_before);
}
