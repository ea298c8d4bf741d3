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
    Viewport viewport; /* as last moved or drawn */
    Cast cast;
    Particles particles;
    Overlay overlay;
    double *on; /* see Frame.on */
    double seconds;
    double rewind; /* the strength of its look */
};

Scene *scene_new(Canvas *canvas, const Level *level) {
    Scene *scene = mem_alloc(1, sizeof *scene);
    scene->canvas = canvas;
    scene->level = level;
    scene->terrain = terrain_art_new(level);
    scene->viewport = camera_viewport_whole(level, canvas_size(canvas));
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
        if (box_overlaps(scene->viewport.visible, box_around(event->at, EFFECT_REACH)))
            particles_start(&scene->particles, scene->level, event, actor ? actor->up : vec(0, 1));
    }
}

static Frame frame_for(const Scene *scene, const SceneContent *content) {
    return (Frame){
        .canvas = scene->canvas,
        .level = scene->level,
        .theme = theme_find(scene->canvas, scene->level->theme, content->options.high_contrast),
        .content = content,
        .world = content->moment.after,
        .on = scene->on,
        .viewport = scene->viewport,
        .seconds = scene->seconds};
}

void scene_advance(Scene *scene, const SceneContent *content, double seconds) {
    bool cut = !scene->camera.placed;
    seconds = clamp(seconds, 0, LONGEST_FRAME);
    scene->seconds += seconds * (content->rewinding ? REWIND_PACE : 1);
    scene->rewind = move_towards(scene->rewind, content->rewinding, seconds / REWIND_FADE);
    particles_advance(&scene->particles, seconds);
    camera_move(&scene->camera, scene->level, content, canvas_size(scene->canvas), seconds);
    Vec shake = {0.6 * sin(scene->seconds * 71), sin(scene->seconds * 57)};
    scene->viewport =
        camera_viewport(&scene->camera, scene->level,
                        vec_scale(shake, content->options.no_shake ? 0 : scene->particles.shake));
    if (content->framing) scene->viewport = camera_hold(&scene->camera, *content->framing);

    Frame frame = frame_for(scene, content);
    things_ease(&frame, scene->on, cut ? INFINITY : seconds);
    cast_advance(&scene->cast, &frame, &scene->particles, seconds);
}

/* The map's sides are walls, so what lies past them is shown as out of reach. */
static void shade_outside(const Frame *frame) {
    Vec size = canvas_size(frame->canvas);
    double left = frame_at(frame, vec(0, 0)).x,
           right = frame_at(frame, vec(frame->level->width, 0)).x;

    Colour shade = colour_fade(COLOUR_INK, 0.4);
    canvas_fill(frame->canvas, (Rect){0, 0, left, size.y}, shade);
    canvas_fill(frame->canvas, (Rect){right, 0, size.x - right, size.y}, shade);
}

static void draw_frame(Scene *scene, const Frame *frame, Vec pan) {
    Vista vista = {scene->canvas,  frame->theme,          pan,
                   scene->seconds, &scene->terrain.rooms, &frame->viewport};
    backdrop_draw_vista(&vista);
    terrain_draw(scene->canvas, &scene->terrain, frame->theme, &frame->viewport);
    things_draw(frame, LAYER_BACK);
    things_draw(frame, LAYER_LABELS);
    for (int i = 0; i < frame->content->ghost_count; i++)
        ghost_draw(&frame->content->ghosts[i], frame);
    cast_draw(&scene->cast, frame);
    things_draw(frame, LAYER_FRONT);
    particles_draw(&scene->particles, frame);
    if (!frame->whole) weather_draw(&vista, true);
    if (!frame->content->framing && camera_overhangs(&scene->camera, frame->level))
        shade_outside(frame);
    if (frame->content->overlay) overlay_draw(&scene->overlay, frame);
}

void scene_draw(Scene *scene, const SceneContent *content) {
    scene_advance(scene, content, 0); /* the content may not be the one that was last advanced to */
    Frame frame = frame_for(scene, content);
    Vec centre = scene->camera.centre;
    draw_frame(scene, &frame,
               vec(centre.x / VIEW_HEIGHT, greater(centre.y / VIEW_HEIGHT - 0.5, 0)));
    rewind_draw(&frame, scene->rewind);
}

void scene_draw_whole(Scene *scene, const SceneContent *content) {
    scene_snap(scene);
    scene->viewport = camera_viewport_whole(scene->level, canvas_size(scene->canvas));
    Frame frame = frame_for(scene, content);
    frame.whole = true;
    things_ease(&frame, scene->on, INFINITY);
    cast_advance(&scene->cast, &frame, &scene->particles, 0);
    draw_frame(scene, &frame, vec(0, 0));
}

Vec scene_to_world(const Scene *scene, Vec pixel) {
    return viewport_to_world(&scene->viewport, pixel);
}

Vec scene_to_screen(const Scene *scene, Vec point) {
    return viewport_to_screen(&scene->viewport, point);
}
