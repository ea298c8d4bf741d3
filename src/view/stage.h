/* All that is needed to draw one frame of a level, and ways of drawing that take tiles rather than
 * pixels. A stage lasts for one call of scene_draw() or scene_advance(). */
#pragma once

#include "view/canvas_parts.h"
#include "view/lens.h"
#include "view/motion.h"
#include "view/scene.h"
#include "view/text.h"
#include "view/theme.h"

typedef struct Stage {
    Canvas *canvas;
    const Level *level;
    const Theme *theme;
    const Shot *shot;
    const World *world; /* the later of the shot's two */
    const double *on;   /* for each thing, how far it has eased from off (0) to on (1) */
    Lens lens;
    double seconds; /* the clock of whatever is animated */
    bool whole;     /* all of the level is shown, for a map rather than for play */
} Stage;

static inline Vec stage_at(const Stage *stage, Vec point) {
    return lens_to_screen(&stage->lens, point);
}

static inline bool stage_shows(const Stage *stage, Vec point, double reach) {
    return box_overlaps(stage->lens.visible, box_around(point, reach));
}

/* The angle on the screen of a body whose up is `up`. */
static inline double angle_of(Vec up) { return atan2(up.x, up.y); }

/* Where a body is at the moment, given it in both worlds. `before` may be NULL. */
Vec moment_position(Moment moment, const Body *before, const Body *after);
Vec moment_ball_position(Moment moment, const Ball *ball);

/* A sprite of the world, with its anchor at `at`. */
void stage_sprite(const Stage *stage, const char *name, Vec at);
void stage_sprite_posed(const Stage *stage, const char *name, Vec at, Vec stretch, double angle,
                        Colour tint);

void stage_glow(const Stage *stage, Vec at, double radius, Colour colour);

/* Bold text centred on `at`, `size` tiles tall. */
void stage_label(const Stage *stage, const char *text, Vec at, double size, Colour colour);

/* The pixels to a tile at which tags are drawn. */
double stage_tag_unit(const Stage *stage);

/* A dark tag that shows a weight, with `prefix` before it unless that is NULL. */
void stage_weight_tag(const Stage *stage, Vec at, const char *weight, const char *prefix,
                      Colour colour);
