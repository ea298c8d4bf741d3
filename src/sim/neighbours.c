/* Which balls are near which: a sort along x, then a sweep. */
#include "sim/tick.h"

/* A little over half the gap at which a magnet lets go, since both balls have it. */
static const double MARGIN = 0.15;

/* The order is total, so the result does not depend on the order that the sort starts from. */
static bool comes_before(const Box *boxes, int a, int b) {
    return boxes[a].low.x < boxes[b].low.x || (boxes[a].low.x == boxes[b].low.x && a < b);
}

/* By insertion: from one tick to the next, the order barely changes. */
static void sort_by_x(Sim *sim, const Box *boxes, int count) {
    if (sim->by_x_count != count)
        for (int i = 0; i < count; i++) sim->by_x[i] = (int16_t)i;
    sim->by_x_count = count;
    for (int i = 1; i < count; i++) {
        int16_t ball = sim->by_x[i];
        int at = i;
        for (; at > 0 && comes_before(boxes, ball, sim->by_x[at - 1]); at--)
            sim->by_x[at] = sim->by_x[at - 1];
        sim->by_x[at] = ball;
    }
}

static void introduce(Sim *sim, int16_t a, int16_t b) {
    Neighbours *of_a = &sim->neighbours[a], *of_b = &sim->neighbours[b];
    if (of_a->count == MAX_NEIGHBOURS || of_b->count == MAX_NEIGHBOURS) return;
    of_a->balls[of_a->count++] = b;
    of_b->balls[of_b->count++] = a;
}

void neighbours_find(Sim *sim) {
    int count = sim->world->ball_count;
    Box boxes[LEVEL_MAX_BALLS];
    for (int i = 0; i < count; i++) {
        boxes[i] = body_reach(&sim->world->balls[i].body, MARGIN);
        sim->neighbours[i].count = 0;
    }
    if (count < 2) return;
    sort_by_x(sim, boxes, count);
    for (int i = 0; i < count; i++) {
        int16_t a = sim->by_x[i];
        for (int k = i + 1; k < count && boxes[sim->by_x[k]].low.x <= boxes[a].high.x; k++)
            if (box_overlaps(boxes[a], boxes[sim->by_x[k]])) introduce(sim, a, sim->by_x[k]);
    }
}
