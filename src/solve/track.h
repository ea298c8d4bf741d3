/* A route as the buttons of each tick, with where they take the ball. Knowing that, a changed route
 * can be given up as soon as it strays, long before its inputs end. Start from (Track){0}; release
 * with track_free(). */
#pragma once

#include "solve/move.h"

/* What a route must achieve. */
typedef struct Goal {
    int ball_limit; /* on World.balls_used, or 0 for none */
    int presents;   /* at least */
} Goal;

static inline bool goal_allows(Goal goal, const World *world) {
    return !goal.ball_limit || world->balls_used <= goal.ball_limit;
}

static inline bool goal_met(Goal goal, const World *world) {
    return world->finished && world->presents >= goal.presents && goal_allows(goal, world);
}

/* The newest active ball before a tick, and the buttons of that tick. */
typedef struct TrackPoint {
    Vec position, velocity;
    int32_t ball; /* its id, or 0 where there is none */
    uint8_t size;
    Buttons buttons;
} TrackPoint;

typedef struct Track {
    TrackPoint *points;
    int count;
    size_t capacity;
} Track;

TrackPoint track_point_of(const World *world, Buttons buttons);

/* How far apart two points are; HUGE_VAL where they are not of the same ball. */
double track_point_distance(const TrackPoint *point, const TrackPoint *other);

/* Of its inputs, up to any finish. */
Track track_of_replay(Sim *sim, const Replay *replay);

/* Adds a point for the pilot's world, and plays a tick. */
void track_play(Track *track, Pilot *pilot, Buttons buttons);

/* The first tick after `tick` with other buttons, or the track's length. */
int track_next_change(const Track *track, int tick);

void track_free(Track *track);
