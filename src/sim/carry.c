/* From rules 2, a ball in the air keeps the speed of what it last stood on: its drag acts only on
 * the rest. This notes that speed, in Ball.carried, for as long as it stands. */
#include "sim/stack.h"
#include "sim/thing.h"
#include "sim/tick.h"

/* What throws a ball has put that in its velocity already. Only a lift's rise is added to a jump.
 * A seesaw's sideways flick is not kept either, or a thrown ball could not steer against it. */
static Vec speed_of_ground(const Sim *sim, const Ground *ground) {
    if (ground->thing == NO_THING) return vec(ground->velocity.x, 0);
    const ThingRules *rules = thing_rules(sim->level, ground->thing);
    return rules->offset ? ground->velocity : vec(rules->throws ? 0 : ground->velocity.x, 0);
}

/* A raft's speed is the player's own steering, so it counts only once they have let go. */
static Vec speed_beneath(const Sim *sim, int index) {
    const World *world = sim->world;
    bool on_ball = world->balls[index].touch[SIDE_GROUND] >= 0;
    const Ball *base =
        &world->balls[on_ball ? stack_look_up(world, index, STACK_BOTTOM).end : index];
    if (base->floating) return vec(buttons_direction(world->held) ? 0 : base->body.velocity.x, 0);
    return ball_grounded(base) ? speed_of_ground(sim, &base->body.ground) : base->carried;
}

static bool any_in_the_air(const World *world) {
    for (int i = 0; i < world->ball_count; i++)
        if (world->balls[i].active && !ball_grounded(&world->balls[i])) return true;
    return false;
}

void carry_note(Sim *sim) {
    World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (!sim->notes[i].awake) continue;
        if (!ball->floating && ball_grounded(ball))
            ball->carried = speed_beneath(sim, i);
        else if (ball->floating && ball->carried.x != 0 && !any_in_the_air(world))
            ball->carried = vec(0, 0);
    }
}

void carry_launch(Sim *sim, int index) {
    Ball *base = &sim->world->balls[stack_look_up(sim->world, index, STACK_BOTTOM).end];
    if (base->floating) base->carried = sim->world->balls[index].carried;
}
