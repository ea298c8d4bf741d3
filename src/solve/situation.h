/* What the search sees of a world. Nearly every world differs from every other, so it looks at each
 * in three degrees of detail, from coarse to fine, and a world is as interesting as the coarsest
 * detail at which it is new. */
#pragma once

#include "solve/guide.h"

typedef enum Detail {
    /* The leading ball's cell and size, what it rides, its heading if fast, and the state of
       things, */
    DETAIL_BALL,
    DETAIL_NEARBY, /* and the balls, lifts, crawlers and machines within a jump of it */
    DETAIL_WHOLE,  /* and every other ball and crate, and its own speed */
    DETAIL_COUNT,
} Detail;

typedef struct Situation {
    uint64_t keys[DETAIL_COUNT];
    /* A key for all that decides where a move leads: DETAIL_NEARBY, without things. */
    uint64_t pose;
    /* A key for plates, doors, drifts, brittle ice, loaded seesaws, the checkpoint and wanted
     * presents. */
    uint64_t things;
    uint64_t wear;    /* a key for all cracked ice, and roughly how many crawlers are left */
    uint64_t holes;   /* a key for the broken things within a jump */
    Vec at;           /* the centre of the leading ball: the active one nearest the goal */
    Vec foot;         /* a point just above what its stack stands on */
    double remaining; /* see guide_remaining() */
    double speed;     /* of its stack: see gathered_speed() */
    int size;
    /* Steps of growth in the ball and its base, crawlers left, holes in a field of brittle ice,
     * steps of speed that a fast ball lacks, and of time that a plate has lost. Less of these is
     * seldom worse. */
    int penalty;
    int riding;  /* how many balls are beneath it */
    int snowman; /* how many of its stack, itself included, count at the pole */
    int balls_used;
    int pressed;    /* plates */
    bool can_throw; /* it is high over a machine on which another ball lies ready */
} Situation;

/* The world must have an active ball. */
Situation situation_of(const Level *level, const Guide *guide, const World *world, bool presents);

/* A key for where one ball is, other than the leading one. */
uint64_t situation_ball_key(const Situation *situation, const Ball *ball);

/* A key for the inert balls and the crates within a jump of a point. */
uint64_t situation_left_near(const Level *level, const World *world, Vec at);

/* Whether waiting could change what the ball can do. */
bool situation_timed(const Level *level, const World *world, const Ball *ball);
