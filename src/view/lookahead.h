/* What the camera does for a tucked ball: it aims at where the ball is going, and draws back until
 * the way there fits the picture. For balls that have not tucked it does nothing. */
#pragma once

#include "view/scene.h"

typedef struct Lookahead {
    bool tucked;  /* any active ball is */
    bool engaged; /* from a tuck until the ball is slow again */
    double say;   /* how much it has over the camera's aim, 0 to 1 */
    Vec shift;    /* from the balls to its aim */
    double lead;  /* how far ahead the camera was when the balls were last tucked */
    double tick;  /* of the last moment that it saw */
    double flow;  /* how fast the world's time passes: 1 in play, 0 in a pause */

    int wanted;          /* pixels to a tile, at the end of its zoom */
    double eased, scale; /* each chases the one before */
    double spare_time;   /* for which a closer view would have done */
    int detail;          /* the scale of the terrain to show */
    double detail_time;  /* for which that has not been the wanted one */
} Lookahead;

/* `usual` is the camera's closest scale. With `seconds` of INFINITY it cuts to its place. */
void lookahead_move(Lookahead *lookahead, const Level *level, Moment moment, Vec size, int usual,
                    double seconds);

/* Scales are even, so that the edges and the centres of cells both fall between pixels. */
static inline int even_scale(double scale) { return SDL_max(2 * (int)(scale / 2), 2); }

/* The scale at which so many tiles just fit in `size` pixels. */
static inline double scale_to_fit(Vec size, Vec tiles) {
    return lesser(size.x / tiles.x, size.y / tiles.y);
}

/* The camera rests at only a few scales, since the terrain is painted anew for each. */
static inline int next_scale_out(int scale) { return even_scale(scale * 0.8); }

/* Early in a zoom out from the scale `near`, its terrain is shrunk rather than replaced. */
static inline bool keeps_near_detail(double scale, double near) { return scale > 0.8 * near; }
