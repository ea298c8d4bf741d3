/* How far along a route some other world has got: the moment that it is most like, and what the
 * differences may cost. All is in ticks, so that being ahead can be weighed against being astray.
 */
#pragma once

#include "base/rng.h"
#include "solve/improve/trail.h"

/* What each difference from the route is taken to cost. No one set suits every stretch, so each
 * search draws its own. */
typedef struct Weights {
    double aside, above, below; /* for a tile, of the leading ball */
    double reach;               /* the distance at which those have doubled */
    double velocity;            /* for a tile a second */
    double other;               /* for a square tile, of any other figure */
    double stunted;             /* for a size that a ball is behind in growing */

    /* These are gains, and what is less than 0 is a loss. */
    double haste;  /* for a tile a second more, the way that the route goes */
    double growth; /* for a size */

    int balls_saved;  /* by how many the world is behind the route in balls used */
    int32_t left_out; /* the id of a ball of the route's that is done without, or 0 */
} Weights;

/* For getting back on to the route, and keeping to it. */
extern const Weights CAREFUL_WEIGHTS;

Weights weights_random(Rng *rng);

typedef struct Match {
    int tick;        /* of the route */
    double progress; /* that, to a fraction */
    double promise;  /* what it may gain later, by its speed or its growth */
    double rise;     /* how far its ball is above the route's, in tiles */
    double cost;     /* HUGE_VAL where the two are not alike at all */
} Match;

/* A world, ready to be compared with a route. It owns nothing. */
typedef struct Matcher {
    const Level *level;
    const Trail *route;
    const Weights *weights;
    const World *world;
    const Ball *lead; /* may be NULL */
    Switches switches;
} Matcher;

Matcher matcher_of(const Level *level, const Trail *route, const Weights *weights,
                   const World *world);

Match match_at(const Matcher *matcher, int tick);

/* The best that small steps from that tick lead to. */
Match match_near(const Matcher *matcher, int tick);

/* The best in that range, or just beside it. */
Match match_between(const Matcher *matcher, int tick, int last);

/* More is better. With a `strictness` above 1, differences count for more. */
static inline double match_merit(Match match, double strictness) {
    return match.progress + match.promise - strictness * match.cost;
}
