#include "view/scene.h"

#include "base/mem.h"
#include "view/backdrop/layers.h"
#include "view/balls/actor.h"
#include "view/camera.h"
#include "view/overlay.h"
#include "view/rewind.h"
#include "view/terrain/terrain.h"
#include "view/things/things.h"

#include <stdlib.h>

static const double LONGEST_FRAME = 0.25; /* seconds; a longer stall is not caught up with */
static const double REWIND_FADE = 0.12;   /* seconds */
static const double REWIND_PACE = -3;     /* of weather and flames while time runs backwards */
static const double EFFECT_REACH = 8;     /* tiles off the screen from which an event can show */
static const double VIEW_HEIGHT = 15;     /* tiles, for the backdrop's parallax */
/* The clock starts well above 0, so that no rewind takes it below. */
static const double FIRST_SECOND = 86400;

struct Scene {
    Canvas *canvas;
    const Level *level;
    TerrainArt terrain;
    Camera camera;
    Lens lens; /* as last moved or drawn */
    Cast cast;
    Particles particles;
    Overlay overlay;
    double *on; /* see Stage.on */
    double seconds;
    double rewind; /* the strength of its look */
};

Scene *scene_new(Canvas *canvas, const Level *level) {
    Scene *scene = mem_alloc(1, sizeof *scene);
    scene->canvas = canvas;
    scene->level = level;
    scene->terrain = terrain_art_new(level);
    scene->lens = camera_lens_whole(level, canvas_size(canvas));
    scene->on = mem_alloc((size_t)level->thing_count + 1, sizeof(double));
    scene->seconds = FIRST_SECOND;
    return scene;
}

void scene_free(Scene *scene) {
    if (!scene) return;
    terrain_art_free(&scene->terrain);
    overlay_free(&scene->overlay);
    free(scene->on);
    free(scene);
}

void scene_snap(Scene *scene) {
    scene->camera = (Camera){0};
    scene->cast.count = 0;
    scene->particles.count = 0;
    scene->particles.shake = 0;
}

void scene_tick(Scene *scene, const Events *events) {
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        Actor *actor = cast_find(&scene->cast, event->ball);
        if (actor) actor_react(actor, event);
        if (box_overlaps(scene->lens.visible, box_around(event->at, EFFECT_REACH)))
            particles_start(&scene->particles, scene->level, event, actor ? actor->up : vec(0, 1));
    }
}

static Stage stage_for(const Scene *scene, const Shot *shot) {
    return (Stage){.canvas = scene->canvas,
                   .level = scene->level,
                   .theme =
                       theme_find(scene->canvas, scene->level->theme, shot->options.high_contrast),
                   .shot = shot,
                   .world = shot->moment.after,
                   .on = scene->on,
                   .lens = scene->lens,
                   .seconds = scene->seconds};
}

void scene_advance(Scene *scene, const Shot *shot, double seconds) {
    bool cut = !scene->camera.placed;
    seconds = clamp(seconds, 0, LONGEST_FRAME);
    scene->seconds += seconds * (shot->rewinding ? REWIND_PACE : 1);
    scene->rewind = move_towards(scene->rewind, shot->rewinding, seconds / REWIND_FADE);
    particles_advance(&scene->particles, seconds);
    camera_move(&scene->camera, scene->level, shot, canvas_size(scene->canvas), seconds);
    Vec shake = {0.6 * sin(scene->seconds * 71), sin(scene->seconds * 57)};
    scene->lens =
        camera_lens(&scene->camera, scene->level,
                    vec_scale(shake, shot->options.no_shake ? 0 : scene->particles.shake));
    if (shot->frame) scene->lens = camera_hold(&scene->camera, *shot->frame);

    Stage stage = stage_for(scene, shot);
    things_ease(&stage, scene->on, cut ? INFINITY : seconds);
    cast_advance(&scene->cast, &stage, &scene->particles, seconds);
}

/* The map's sides are walls, so what lies past them is shown as out of reach. */
static void shade_outside(const Stage *stage) {
    Vec size = canvas_size(stage->canvas);
    double left = stage_at(stage, vec(0, 0)).x,
           right = stage_at(stage, vec(stage->level->width, 0)).x;

    Colour shade = colour_fade(COLOUR_INK, 0.4);
    canvas_fill(stage->canvas, (Rect){0, 0, left, size.y}, shade);
    canvas_fill(stage->canvas, (Rect){right, 0, size.x - right, size.y}, shade);
}

static void draw_stage(Scene *scene, const Stage *stage, Vec pan) {
    Vista vista = {scene->canvas,  stage->theme,          pan,
                   scene->seconds, &scene->terrain.rooms, &stage->lens};
    backdrop_draw_vista(&vista);
    terrain_draw(scene->canvas, &scene->terrain, stage->theme, &stage->lens);
    things_draw(stage, LAYER_BACK);
    things_draw(stage, LAYER_LABELS);
    for (int i = 0; i < stage->shot->ghost_count; i++) ghost_draw(&stage->shot->ghosts[i], stage);
    cast_draw(&scene->cast, stage);
    things_draw(stage, LAYER_FRONT);
    particles_draw(&scene->particles, stage);
    if (!stage->whole) weather_draw(&vista, true);
    if (!stage->shot->frame && camera_overhangs(&scene->camera, stage->level)) shade_outside(stage);
    if (stage->shot->overlay) overlay_draw(&scene->overlay, stage);
}

void scene_draw(Scene *scene, const Shot *shot) {
    scene_advance(scene, shot, 0); /* the shot may not be the one that was last advanced to */
    Stage stage = stage_for(scene, shot);
    Vec centre = scene->camera.centre;
    draw_stage(scene, &stage,
               vec(centre.x / VIEW_HEIGHT, greater(centre.y / VIEW_HEIGHT - 0.5, 0)));
    rewind_draw(&stage, scene->rewind);
}

void scene_draw_whole(Scene *scene, const Shot *shot) {
    scene_snap(scene);
    scene->lens = camera_lens_whole(scene->level, canvas_size(scene->canvas));
    Stage stage = stage_for(scene, shot);
    stage.whole = true;
    things_ease(&stage, scene->on, INFINITY);
    cast_advance(&scene->cast, &stage, &scene->particles, 0);
    draw_stage(scene, &stage, vec(0, 0));
}

Vec scene_to_world(const Scene *scene, Vec pixel) { return lens_to_world(&scene->lens, pixel); }

Vec scene_to_screen(const Scene *scene, Vec point) { return lens_to_screen(&scene->lens, point); }
