/* The states that a search has kept, and whose turn it is to be explored.
 *
 * States are gathered in pools: one for each few cells of the map, state of things, count of balls
 * and tier, with fast balls apart from slow ones. Effort is shared between pools and not between
 * states, so a corner with a thousand ways to arrange two balls gets no more of it than any other,
 * and a place just reached gets all of it until it has caught up. */
#pragma once

#include "base/rng.h"
#include "solve/move.h"
#include "solve/situation.h"

enum { NO_STEP = -1 };

/* A move that was played, and where it led. Steps form a tree whose root is step 0. */
typedef struct Step {
    int32_t parent;
    Move move;
    uint32_t tick;
    float x, y;   /* of the leading ball */
    int16_t lift; /* that it stands on, or NO_THING */
    uint8_t size;
    int8_t speed;  /* see gathered_speed() */
    bool new_ball; /* a new ball starts here */
} Step;

/* A state's tier is the coarsest Detail at which it was new, or one of these. */
enum {
    TIER_RETURN_TRIP = DETAIL_COUNT,
    TIER_IMPROVED, /* it is new at DETAIL_BALL only by having less penalty */
    TIER_PUT_OFF,  /* it has had its turn, but for some jumps: see prospects.h */
    TIER_COUNT,
};

typedef struct State {
    const void *world; /* packed */
    uint64_t key;      /* at its tier's detail */
    uint64_t put_off;  /* a bit for each of its candidate moves that has yet to be tried */
    int32_t step;
    uint8_t penalty;
    /* A new ball has yet to go back to what the last one left behind, at `target`. */
    bool return_trip;
    Vec target;
} State;

typedef struct Turn {
    State state;
    int tier;
    bool first; /* the state has not had one before */
} Turn;

typedef struct Archive Archive;

/* `greed` is how many times more effort a place by the goal gets than one by the start. */
Archive *archive_new(const Level *level, const Guide *guide, double greed);
void archive_free(Archive *archive);

int32_t archive_add_step(Archive *archive, Step step);
const Step *archive_step(const Archive *archive, int32_t index);

/* Notes the situation as seen, and returns the coarsest detail up to `finest` at which it is new,
 * or DETAIL_COUNT. It is new unless it was seen with no more balls used and no more penalty. */
Detail archive_notice(Archive *archive, const Situation *situation, Detail finest);

/* Whether its like at DETAIL_BALL has been noted with no more balls used, at any penalty. */
bool archive_knows(const Archive *archive, const Situation *situation);

/* As archive_notice(), for a key of the caller's own. */
bool archive_notice_key(Archive *archive, uint64_t key, int balls_used);

/* Keeps the world in the pool for `situation`. */
void archive_keep(Archive *archive, const World *world, const Situation *situation, int tier,
                  State state);

/* The archive must hold a state. Each turn is ended with the ticks that it took. */
Turn archive_begin_turn(Archive *archive, Rng *rng);
void archive_end_turn(Archive *archive, int64_t work);

int64_t archive_state_count(const Archive *archive);
size_t archive_bytes(const Archive *archive);
