#include "solve/improve/match.h"

#include "solve/move.h"

enum { LONGEST_STEP = 16, SCAN_STEP = 6 }; /* ticks of the route */

static const double TICK = 1.0 / TICKS_PER_SECOND;
static const double IDLE_COST = 1.5; /* for a tick's difference in the wait for the next ball */
static const double SIZE_COST = 25;
static const double MOVING = 1;       /* tiles a second */
static const double LOOK_AHEAD = 0.1; /* seconds, at which another ball's place is compared */
static const double SHUT_COST = 300;  /* of a door that the route has open */

const Weights CAREFUL_WEIGHTS = {.aside = 24,
                                 .above = 14,
                                 .below = 20,
                                 .reach = 3,
                                 .velocity = 1.5,
                                 .other = 20,
                                 .stunted = 400};

Weights weights_random(Rng *rng) {
    Weights weights = {0};
    weights.aside = rng_scale(rng, 16, 30);
    weights.above = rng_scale(rng, 0.5, 14);
    weights.below = rng_scale(rng, 2, 20);
    weights.reach = rng_scale(rng, 2, 20);
    weights.velocity = rng_scale(rng, 0.05, 2);
    weights.other = rng_scale(rng, 1, 40);
    weights.haste = rng_scale(rng, 0.3, 6);
    /* A small ball is faster, but the route may need its size. */
    if (rng_one_in(rng, 3)) {
        weights.growth = -rng_scale(rng, 10, 200);
    } else {
        weights.stunted = rng_scale(rng, 150, 800);
        weights.growth = rng_one_in(rng, 2) ? 0 : rng_scale(rng, 30, 150);
    }
    return weights;
}

Matcher matcher_of(const Level *level, const Trail *route, const Weights *weights,
                   const World *world) {
    return (Matcher){level, route, weights, world, newest_active(world), switches_of(world)};
}

/* Growth past the largest size that the route's ball reaches is of no use. */
static double useful_growth_over(const Ball *ball, const Figure *figure) {
    return lesser(ball_growth(ball), figure->largest) - lesser(figure->growth, figure->largest);
}

static double growth_cost(const Weights *weights, const Ball *ball, const Figure *figure) {
    return weights->stunted * greater(-useful_growth_over(ball, figure), 0) +
           SIZE_COST * greater(ball->size - figure->largest, 0);
}

static double growth_promise(const Weights *weights, const Ball *ball, const Figure *figure) {
    return weights->growth * (weights->growth < 0 ? ball_growth(ball) - figure->growth
                                                  : useful_growth_over(ball, figure));
}

static double squared_distance(Vec a, Vec b) { return vec_dot(vec_sub(a, b), vec_sub(a, b)); }

/* Any ball may stand in for one of the route's, since leaving one out changes the ids. */
static double other_cost(const Matcher *matcher, const Figure *figure) {
    const Weights *weights = matcher->weights;
    const World *world = matcher->world;
    double least = HUGE_VAL;
    if (!figure->ball) {
        Vec at = thing_position(matcher->level, world, figure->thing);
        return weights->other * squared_distance(at, figure->position);
    }
    if (figure->ball == weights->left_out) return 0;
    Vec wanted = vec_step(figure->position, figure->velocity, LOOK_AHEAD);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (ball == matcher->lead || ball->active != figure->active) continue;
        Vec at = vec_step(ball->body.position, ball->body.velocity, LOOK_AHEAD);
        least = lesser(least, weights->other * squared_distance(at, wanted) +
                                  growth_cost(weights, ball, figure));
    }
    return least;
}

static void compare_leads(const Matcher *matcher, const Footprint *print, Match *match) {
    const Weights *weights = matcher->weights;
    const Figure *figure = &print->lead;
    const Body *body = &matcher->lead->body;
    Vec off = vec_sub(body->position, figure->position);
    Vec faster = vec_sub(body->velocity, figure->velocity);
    double speed = vec_length(figure->velocity);
    if (speed > MOVING) {
        Vec way = vec_scale(figure->velocity, 1 / speed);
        double fraction = clamp(vec_dot(off, way) / (speed * TICK), -0.5, 0.5);
        match->progress += fraction;
        off = vec_step(off, figure->velocity, -fraction * TICK);
    }
    Vec right = vec_right(print->up);
    double onward = vec_dot(figure->velocity, right);
    if (fabs(onward) > MOVING) {
        Vec way = vec_scale(right, onward > 0 ? 1 : -1);
        double surplus = vec_dot(faster, way);
        match->promise += weights->haste * surplus;
        faster = vec_step(faster, way, -greater(surplus, 0));
    }
    double rise = vec_dot(off, print->up);
    match->rise = rise;
    Vec weighed = vec(vec_dot(off, right) * weights->aside,
                      rise * (rise > 0 ? weights->above : weights->below));
    match->cost += vec_length(weighed) * (1 + vec_length(off) / weights->reach) +
                   weights->velocity * vec_length(faster) +
                   growth_cost(weights, matcher->lead, figure);
    match->promise += growth_promise(weights, matcher->lead, figure);
}

/* Gives up, with a cost of HUGE_VAL, once its merit cannot pass `bar`. */
static Match match_above(const Matcher *matcher, int tick, double bar) {
    tick = clamp_int(tick, 0, matcher->route->ticks);
    const Footprint *print = &matcher->route->prints[tick];
    Match match = {.tick = tick, .progress = tick}, unlike = {.tick = tick, .cost = HUGE_VAL};
    /* Balls often go the same way, and the first must not take itself for the last. */
    if (matcher->world->balls_used + matcher->weights->balls_saved != print->balls_used)
        return unlike;
    if (!matcher->lead != !print->lead.size) return unlike;
    if (print->switches.presents & ~matcher->switches.presents) return unlike;

    if (matcher->lead)
        compare_leads(matcher, print, &match);
    else
        match.cost = IDLE_COST * fabs((double)matcher->world->idle_ticks - print->idle_ticks);
    if (print->switches.opened & ~matcher->switches.opened) match.cost += SHUT_COST;
    for (int i = 0; i < print->other_count; i++) {
        if (match_merit(match, 1) <= bar) return unlike;
        match.cost += other_cost(matcher, &print->others[i]);
    }
    return match;
}

Match match_at(const Matcher *matcher, int tick) { return match_above(matcher, tick, -HUGE_VAL); }

static bool move_if_better(const Matcher *matcher, Match *best, int tick) {
    double bar = match_merit(*best, 1);
    Match match = match_above(matcher, tick, bar);
    if (match_merit(match, 1) <= bar) return false;
    *best = match;
    return true;
}

Match match_near(const Matcher *matcher, int tick) {
    Match best = match_at(matcher, tick);
    for (int step = LONGEST_STEP; step > 0; step /= 4)
        while (move_if_better(matcher, &best, best.tick + step) ||
               move_if_better(matcher, &best, best.tick - step))
            continue;
    return best;
}

Match match_between(const Matcher *matcher, int tick, int last) {
    Match best = match_at(matcher, tick);
    for (; tick < last && tick < matcher->route->ticks; tick += SCAN_STEP)
        move_if_better(matcher, &best, tick);
    return match_near(matcher, best.tick);
}
