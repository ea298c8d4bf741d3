/* The picture of one level in play: landscape, things, balls, particles and the camera. It only
 * reads worlds. What it remembers between frames is cosmetic, so any world of the level may be
 * shown at any time. The canvas and the level must outlive the scene.
 *
 * Each frame: scene_tick() for every tick that was run, then scene_advance(), then scene_draw()
 * with the same content. Drawing changes nothing but the canvas and its cache. */
#pragma once

#include "level/level.h"
#include "sim/events.h"
#include "sim/world.h"
#include "view/canvas.h"
#include "view/outfit.h"
#include "view/speech.h"
#include "view/viewport.h"

typedef struct Scene Scene;

/* A moment between two ticks. Both worlds may be the same one. */
typedef struct Moment {
    const World *before, *after;
    double alpha; /* 0 shows `before`, 1 shows `after` */
} Moment;

/* A place that an attempt passes. */
typedef struct Waymark {
    Vec at;
    int balls_used; /* by then */
    int stays;      /* the size of a ball that is left here, or 0 */
    bool tucked;
} Waymark;

/* Another attempt, whose balls are drawn see-through. */
typedef struct Ghost {
    Moment moment;
    const char *label; /* over its active ball; may be NULL */
    Colour colour;
    const Waymark *way; /* of one that is there to be followed */
    size_t way_count;
} Ghost;

enum { SCENE_MAX_GHOSTS = 9 };

/* All zero is the full picture. */
typedef struct SceneOptions {
    bool no_shake;
    bool no_flashes;
    bool high_contrast;
    Outfit outfit;
} SceneOptions;

/* What a frame is to show. All but `moment` may be left zero. */
typedef struct SceneContent {
    Moment moment;
    const Ghost *ghosts;
    int ghost_count;
    SceneOptions options;
    bool look;      /* Look is held: the camera draws back */
    bool rewinding; /* time is running backwards */
    bool overlay;   /* the level author's grid, shapes, detectors, weights, links and jump arc */
    bool has_mouse;
    Vec mouse;                 /* in canvas pixels, for the overlay and for editing */
    BindingName *binding_name; /* NULL gives the default keys */
    void *binding_context;
    const Box *framing;      /* for menus: holds the camera on these tiles, of the canvas's shape */
    const Viewport *editing; /* for an editor: shows just this, of a level that may be revised */
    const Rect *stage;       /* at the finish, the camera shows everyone within these pixels */
    bool no_letter;          /* it has not been given yet, or has been delivered */
    bool whole;              /* all of the level at once, as large as fits, with no camera */
    bool unhurried; /* for a file: work that play would spread over several frames is done now */
} SceneContent;

Scene *scene_new(Canvas *canvas, const Level *level);
void scene_free(Scene *scene);

/* What the picture needs to know of the next version of a level that is being edited. Finding that
 * is slow on a large map, and may be done on any thread. */
typedef struct TerrainArt SceneRevision;
SceneRevision *scene_revision(const Level *level);

/* Takes that and goes on with its level, after which the last may be freed. The cells that have
 * changed are painted at once, and their surroundings over the next frames. */
void scene_revise(Scene *scene, const SceneContent *content, SceneRevision *revision);

/* Starts the effects of one tick's events. Leave it out for ticks that are skipped or rewound. */
void scene_tick(Scene *scene, const Events *events);

/* Moves the camera, the weather and the effects on by that much time, which may be 0. It goes by
 * the canvas's size, so after a resize canvas_measure() should come first. */
void scene_advance(Scene *scene, const SceneContent *content, double seconds);

/* Covers the whole canvas. The world must not have changed since scene_advance(). */
void scene_draw(const Scene *scene, const SceneContent *content);

/* After a restart or a seek: drops the effects, and the next frame's camera cuts to its place
 * instead of gliding there. A new scene starts that way. */
void scene_snap(Scene *scene);

/* Between canvas pixels and points of the level, as of the last scene_advance(). */
Vec scene_to_world(const Scene *scene, Vec pixel);
Vec scene_to_screen(const Scene *scene, Vec point);
