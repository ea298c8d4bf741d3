#include "solve/track.h"

#include "base/mem.h"

#include <stdlib.h>

Mark mark_of(const World *world, Buttons buttons) {
    const Ball *ball = newest_active(world);
    if (!ball) return (Mark){.buttons = buttons};
    return (Mark){ball->body.position, ball->body.velocity, ball->id, ball->size, buttons};
}

double mark_distance(const Mark *mark, const Mark *other) {
    return mark->ball == other->ball ? vec_distance(mark->position, other->position) : HUGE_VAL;
}

void track_play(Track *track, Pilot *pilot, Buttons buttons) {
    track->marks =
        mem_reserve(track->marks, &track->capacity, (size_t)track->count + 1, sizeof(Mark));
    track->marks[track->count++] = mark_of(pilot->world, buttons);
    pilot_tick(pilot, buttons);
}

int track_next_change(const Track *track, int tick) {
    int next = tick + 1;
    while (next < track->count && track->marks[next].buttons == track->marks[tick].buttons) next++;
    return next;
}

void track_free(Track *track) {
    free(track->marks);
    *track = (Track){0};
}
