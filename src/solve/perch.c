#include "solve/perch.h"

static const double PERCH_REACH = 7;

const Ball *perch_ahead(const Level *level, const World *world, const Ball *ball, int direction) {
    if (ball->body.orbiting) return NULL;
    Vec at = ball->body.position;
    double top = at.y - ball->body.radius + tuning_size(&level->tuning, ball->size)->jump_height;
    const Ball *nearest = NULL;
    double least = PERCH_REACH;
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++) {
        Vec place = other->body.position;
        bool vacant = !other->active && other->touch[SIDE_CEILING] < 0;
        bool ahead = (place.x - at.x) * direction >= other->body.radius;
        if (!vacant || !ahead || place.y > top || vec_distance(place, at) >= least) continue;
        nearest = other;
        least = vec_distance(place, at);
    }
    return nearest;
}

void perch_steer(Approach *approach, const Level *level, const World *world, const Ball *ball) {
    const Ball *perch = world_ball(world, approach->perch);
    if (!perch) return;
    const Tuning *tuning = &level->tuning;
    double braking = tuning_size(tuning, ball->size)->acceleration * tuning->air_control;
    double gap = (perch->body.position.x - ball->body.position.x) * approach->direction;
    double speed = (ball->body.velocity.x - perch->body.velocity.x) * approach->direction;
    if (approach->steering == approach->direction) {
        if (speed > 0 && speed * speed >= 2 * braking * gap) approach->steering *= -1;
    } else if (speed <= 0) {
        approach->steering = 0;
    }
}
