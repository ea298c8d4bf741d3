/* A new ball's fair chance. Fire and crawlers spare it where it was given, until a moment after
 * the player's first press; and one that is lost before that press is not counted. */
#include "sim/supply.h"

/* From the middle of the source's cell: room to lie in a fire just beneath, and too little to get
 * into one beside it or through one below. */
static const double SHELTER_ASIDE = 0.35;
static const double SHELTER_BELOW = 1.25;

void shelter_begin(const World *world, Ball *ball) {
    if (world->rules >= 2) ball->shelter_ticks = SHELTER_TICKS;
}

bool shelter_spares(const Sim *sim, Ball *ball) {
    if (ball->shelter_ticks == 0) return false;
    Sources sources;
    supply_list_sources(sim, &sources);
    for (int i = 0; i < sources.count; i++) {
        Vec out = vec_sub(ball->body.position, sources.list[i].at);
        if (fabs(out.x) > SHELTER_ASIDE || fabs(out.y) > SHELTER_BELOW) continue;
        ball->spared = true;
        return true;
    }
    return false;
}

void shelter_count(Sim *sim) {
    World *world = sim->world;
    int unplayed = 0;
    bool any_active = false;
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        any_active |= ball->active;
        if (ball->shelter_ticks == 0) continue;
        if (world->held || ball->shelter_ticks < SHELTER_TICKS) ball->shelter_ticks--;
        unplayed += ball->gone && ball->shelter_ticks == SHELTER_TICKS;
        if (!ball->active) ball->shelter_ticks = 0;
        if (ball->shelter_ticks == 0) ball->spared = false;
    }
    if (unplayed == 0 || any_active) return;
    if (world->balls_left != LEVEL_NO_BALL_LIMIT) world->balls_left += unplayed;
    world->wait = WAIT_FOR_PLAYER;
}
