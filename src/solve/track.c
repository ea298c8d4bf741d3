#include "solve/track.h"

#include "base/mem.h"
#include "replay/playback.h"

#include <stdlib.h>

TrackPoint track_point_of(const World *world, Buttons buttons) {
    const Ball *ball = newest_active(world);
    if (!ball) return (TrackPoint){.buttons = buttons};
    return (TrackPoint){ball->body.position, ball->body.velocity, ball->id, ball->size, buttons};
}

double track_point_distance(const TrackPoint *point, const TrackPoint *other) {
    return point->ball == other->ball ? vec_distance(point->position, other->position) : HUGE_VAL;
}

static void add_point(Track *track, const World *world, Buttons buttons) {
    track->points =
        mem_reserve(track->points, &track->capacity, (size_t)track->count + 1, sizeof(TrackPoint));
    track->points[track->count++] = track_point_of(world, buttons);
}

Track track_of_replay(Sim *sim, const Replay *replay) {
    Track track = {0};
    Playback playback = playback_start(sim, replay);
    for (; !playback_is_over(&playback); playback_step(&playback))
        add_point(&track, playback.world, replay_buttons(replay, playback_tick(&playback)));
    playback_end(&playback);
    return track;
}

void track_play(Track *track, Pilot *pilot, Buttons buttons) {
    add_point(track, pilot->world, buttons);
    pilot_tick(pilot, buttons);
}

int track_next_change(const Track *track, int tick) {
    int next = tick + 1;
    while (next < track->count && track->points[next].buttons == track->points[tick].buttons)
        next++;
    return next;
}

void track_free(Track *track) {
    free(track->points);
    *track = (Track){0};
}
