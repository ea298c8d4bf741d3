/* All that is needed to draw one frame of a level, and ways of drawing that take tiles rather than
 * pixels. A frame lasts for one call of scene_draw() or scene_advance(). */
#pragma once

#include "view/canvas_parts.h"
#include "view/motion.h"
#include "view/scene.h"
#include "view/text.h"
#include "view/theme.h"
#include "view/viewport.h"

static const double SMALLEST_LABEL = 7; /* pixels; any smaller is left out */

typedef struct Frame {
    Canvas *canvas;
    const Level *level;
    const Theme *theme;
    const SceneContent *content;
    const World *world; /* the later of the two worlds in the content's moment */
    const double *on;   /* for each thing, how far it has eased from off (0) to on (1) */
    Viewport viewport;
    double seconds;      /* the clock of whatever is animated */
    double finished_for; /* seconds; 0 until the world has finished */
} Frame;

static inline Vec frame_at(const Frame *frame, Vec point) {
    return viewport_to_screen(&frame->viewport, point);
}

static inline bool frame_shows(const Frame *frame, Vec point, double reach) {
    return box_overlaps(frame->viewport.visible, box_around(point, reach));
}

/* Whether any of those pixels are on the canvas. */
static inline bool frame_shows_pixels(const Frame *frame, Box pixels) {
    return box_overlaps(pixels, (Box){{0, 0}, canvas_size(frame->canvas)});
}

/* The angle on the screen of a body whose up is `up`. */
static inline double angle_of(Vec up) { return atan2(up.x, up.y); }

/* The world's clock at the moment, with a fraction. */
static inline double moment_tick(Moment moment) {
    return mix(moment.before->tick, moment.after->tick, moment.alpha);
}

/* Where a body is at the moment, given it in both worlds. `before` may be NULL. */
Vec moment_position(Moment moment, const Body *before, const Body *after);
Vec moment_ball_position(Moment moment, const Ball *ball);

/* A sprite of the world, with its anchor at `at`. */
void frame_sprite(const Frame *frame, const char *name, Vec at);
void frame_sprite_posed(const Frame *frame, const char *name, Vec at, Vec stretch, double angle,
                        Colour tint);

void frame_glow(const Frame *frame, Vec at, double radius, Colour colour);

/* Bold text centred on `at`, `size` tiles tall. */
void frame_label(const Frame *frame, const char *text, Vec at, double size, Colour colour);
