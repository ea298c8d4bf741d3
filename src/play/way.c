#include "play/way.h"

#include "base/mem.h"

#include <stdlib.h>

enum { TICKS_PER_DOT = 9, MOST_MARKS = 20000 };

static const double SLOWEST = 1; /* tiles a second; a ball that waits leaves no dots */

void way_free(Way *way) {
    free(way->marks);
    *way = (Way){0};
}

static void add(Way *way, Waymark mark) {
    if (way->count == MOST_MARKS) return;
    way->marks = mem_reserve(way->marks, &way->capacity, way->count + 1, sizeof mark);
    way->marks[way->count++] = mark;
}

void way_note(Way *way, const Events *events, const World *world) {
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (event->kind == EVENT_FREEZE)
            add(way, (Waymark){event->at, world->balls_used, .stays = event->size});
    if (world->tick % TICKS_PER_DOT) return;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->active && vec_length(ball->body.velocity) > SLOWEST)
            add(way, (Waymark){ball->body.position, world->balls_used, .tucked = ball->tucked});
}
