/* Where the picture looks. It follows the active balls by elapsed time alone, so it moves alike at
 * every frame rate. (Camera){0} cuts to its place the first time that it is moved. */
#pragma once

#include "view/lookahead.h"
#include "view/scene.h"
#include "view/viewport.h"

typedef struct Camera {
    bool placed;
    Vec size;                /* of the canvas */
    Box subject;             /* round the balls that it follows, or where they last were */
    int subject_id;          /* the first of them */
    bool locked;             /* they have come into view, and may not leave it again */
    double lead;             /* how far it looks ahead */
    double floor;            /* the height that it holds through small jumps */
    double takeoff;          /* the height that they left the ground at, or that of a great leap */
    Vec goal, eased, centre; /* each chases the one before */
    int zoom_from, zoom_to;  /* pixels to a tile */
    double zoom_progress;
    Lookahead lookahead;
} Camera;

void camera_move(Camera *camera, const Level *level, const SceneContent *content, Vec size,
                 double seconds);

/* Whether the map is too narrow to fill the picture even at the closest view. */
bool camera_overhangs(const Camera *camera, const Level *level);

/* Whether it is zooming, or farther off than usual. */
bool camera_drawn_back(const Camera *camera, const Level *level);

/* What it will show at the end of its zoom. */
Viewport camera_destination(const Camera *camera, const Level *level);

/* What a tucked ball is about to bring into view, at the end of the zoom. */
Viewport camera_upcoming(const Camera *camera, const Level *level);

/* `shake` is in tiles. */
Viewport camera_viewport(const Camera *camera, const Level *level, Vec shake);

/* All of the level, as large as fits. */
Viewport camera_viewport_whole(const Level *level, Vec size);

/* Overrides the last move: as wide as `framing`, and standing on its bottom edge. */
Viewport camera_hold(Camera *camera, Box framing);
