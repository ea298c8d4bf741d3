#include "view/scene.h"

#include "base/mem.h"
#include "view/backdrop/layers.h"
#include "view/balls/animation.h"
#include "view/camera.h"
#include "view/cheer.h"
#include "view/life/life.h"
#include "view/overlay.h"
#include "view/rewind.h"
#include "view/terrain/terrain.h"
#include "view/things/things.h"

#include <stdlib.h>

static const double LONGEST_FRAME = 0.25; /* seconds; a longer stall is not caught up with */
static const double REWIND_FADE = 0.12;   /* seconds */
static const double REWIND_PACE = -3;     /* of weather and flames while time runs backwards */
static const double EFFECT_REACH = 8;     /* tiles off the screen from which an event can show */
static const double SHADE = 0.4;          /* over what is out of reach */
static const double VIEW_HEIGHT = 15;     /* tiles, for the backdrop's parallax */
/* The clock starts well above 0, so that no rewind takes it below. */
static const double FIRST_SECOND = 86400;

struct Scene {
    Canvas *canvas;
    const Level *level;
    TerrainArt terrain;
    Camera camera;
    Viewport viewport;
    bool drafts;  /* the terrain may be shown before it has all been painted */
    bool revised; /* since the last frame */
    BallAnimations animations;
    Letter letter;
    Life life;
    Groove groove;
    Particles particles;
    Overlay overlay;
    double *on; /* see Frame.on */
    double seconds, finished_for;
    double rewind; /* the strength of its look */
};

Scene *scene_new(Canvas *canvas, const Level *level) {
    Scene *scene = mem_alloc(1, sizeof *scene);
    scene->canvas = canvas;
    scene->level = level;
    scene->terrain = terrain_art_new(level);
    scene->life = life_new(level);
    scene->viewport = camera_viewport_whole(level, canvas_size(canvas));
    scene->on = mem_alloc((size_t)level->thing_count + 1, sizeof(double));
    scene->seconds = FIRST_SECOND;
    return scene;
}

void scene_free(Scene *scene) {
    if (!scene) return;
    terrain_art_free(&scene->terrain);
    life_free(&scene->life);
    groove_free(&scene->groove);
    overlay_free(&scene->overlay);
    free(scene->on);
    free(scene);
}

void scene_snap(Scene *scene) {
    scene->camera = (Camera){0};
    scene->animations.count = 0;
    scene->letter = (Letter){0};
    scene->particles.count = 0;
    scene->particles.shake = 0;
    jump_arcs_clear(&scene->overlay.arcs);
}

void scene_tick(Scene *scene, const Events *events) {
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        BallAnimation *animation = animation_find(&scene->animations, event->ball);
        if (animation) animation_react(animation, event);
        if (event->kind == EVENT_BURST) animations_witness(&scene->animations, event);
        if (box_overlaps(scene->viewport.visible, box_around(event->at, EFFECT_REACH)))
            particles_start(&scene->particles, scene->level, event,
                            animation ? animation->up : vec(0, 1));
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
        .seconds = scene->seconds,
        .finished_for = scene->finished_for};
}

SceneRevision *scene_revision(const Level *level) {
    TerrainArt terrain = terrain_art_new(level);
    return mem_copy(&terrain, 1, sizeof terrain);
}

void scene_revise(Scene *scene, const SceneContent *content, SceneRevision *revision) {
    const Level *level = revision->level;
    terrain_art_revise(scene->canvas, &scene->terrain, frame_for(scene, content).theme,
                       &scene->viewport, *revision);
    free(revision);
    life_free(&scene->life);
    free(scene->on);
    scene->level = level;
    scene->life = life_new(level);
    scene->on = mem_alloc((size_t)level->thing_count + 1, sizeof(double));
    scene->revised = true;
    scene->animations.count = 0;
    scene->letter = (Letter){0};
}

static Backdrop backdrop_for(const Scene *scene, const Frame *frame) {
    Vec centre = scene->camera.centre;
    Vec pan = {centre.x / VIEW_HEIGHT, greater(centre.y / VIEW_HEIGHT - 0.5, 0)};
    return (Backdrop){scene->canvas,        frame->theme,          pan,
                      scene->seconds,       &scene->terrain.rooms, &frame->viewport,
                      scene->canvas->height};
}

static void move_camera(Scene *scene, const SceneContent *content, double seconds) {
    Vec size = canvas_size(scene->canvas);
    if (content->whole) {
        scene->camera = (Camera){0};
        scene->viewport = camera_viewport_whole(scene->level, size);
        return;
    }
    if (content->editing) {
        if (!scene->camera.placed || content->editing->detail != scene->viewport.detail)
            terrain_art_start_afresh(&scene->terrain, scene->canvas);
        scene->viewport = *content->editing;
        scene->camera =
            (Camera){.placed = true, .size = size, .centre = box_centre(scene->viewport.visible)};
        return;
    }
    camera_move(&scene->camera, scene->level, content, size, seconds);
    Vec shake = {0.6 * sin(scene->seconds * 71), sin(scene->seconds * 57)};
    shake = vec_scale(shake, content->options.no_shake ? 0 : scene->particles.shake);
    scene->viewport = content->framing ? camera_hold(&scene->camera, *content->framing)
                                       : camera_viewport(&scene->camera, scene->level, shake);
}

static bool is_cheering(const SceneContent *content) {
    return content->stage && content->moment.after->finished;
}

/* A first frame, and one in which no time passes, is not `moving`, and is painted in full unless
 * the window is waiting for it. */
static bool allows_drafts(const Scene *scene, const SceneContent *content, bool moving) {
    if (content->editing) return true;
    return !content->unhurried && !content->whole && !content->framing &&
           (moving || scene->canvas->awaited || camera_drawn_back(&scene->camera, scene->level));
}

/* `close` is what the camera would show but for the cheering. */
static void prepare_terrain(Scene *scene, const Frame *frame, const Viewport *close) {
    const SceneContent *content = frame->content;
    if (content->editing) {
        Vec focus = scene_to_world(scene, content->mouse);
        if (scene->revised)
            terrain_paint_changes(scene->canvas, &scene->terrain, frame->theme, content->editing,
                                  focus);
        else
            terrain_prepare(scene->canvas, &scene->terrain, frame->theme, content->editing, 1,
                            focus);
        return;
    }
    Viewport views[] = {scene->viewport,
                        is_cheering(content) ? cheer_destination(frame, close)
                                             : camera_destination(&scene->camera, scene->level),
                        camera_upcoming(&scene->camera, scene->level)};
    terrain_prepare(scene->canvas, &scene->terrain, frame->theme, views, COUNT_OF(views),
                    box_centre(scene->camera.subject));
}

static void paint_first_view(const Scene *scene, const Frame *frame) {
    Backdrop backdrop = backdrop_for(scene, frame);
    BackdropPainter *painter = backdrop_start_painting(&backdrop);
    terrain_paint_view(scene->canvas, &scene->terrain, frame->theme, &scene->viewport,
                       scene->drafts);
    backdrop_finish_painting(painter, &backdrop);
}

void scene_advance(Scene *scene, const SceneContent *content, double seconds) {
    bool cut = !scene->camera.placed;
    int detail = scene->viewport.detail;
    seconds = clamp(seconds, 0, LONGEST_FRAME);
    scene->seconds += seconds * (content->rewinding ? REWIND_PACE : 1);
    scene->rewind = move_towards(scene->rewind, content->rewinding, seconds / REWIND_FADE);
    scene->finished_for = content->moment.after->finished ? scene->finished_for + seconds : 0;
    particles_advance(&scene->particles, seconds);
    move_camera(scene, content, seconds);

    Frame frame = frame_for(scene, content);
    Viewport close = scene->viewport;
    if (is_cheering(content)) frame.viewport = scene->viewport = cheer_viewport(&frame, &close);
    things_ease(&frame, scene->on, cut || scene->revised ? INFINITY : seconds);
    groove_rewind(&scene->groove, &frame);
    animations_advance(&scene->animations, &frame, &scene->particles, &scene->groove, seconds);
    letter_advance(&scene->letter, &scene->animations, &frame, seconds);
    life_advance(&scene->life, &scene->terrain, &frame, seconds);
    scene->drafts = allows_drafts(scene, content, !cut && seconds > 0);
    /* A change of scale has drafts and trees to paint, which is enough for one frame. */
    if (scene->drafts && !scene->canvas->awaited && scene->viewport.detail == detail)
        prepare_terrain(scene, &frame, &close);
    if (cut && !scene->canvas->single_frame) paint_first_view(scene, &frame);
    overlay_advance(&scene->overlay, &frame);
    scene->revised = false;
}

/* The map's sides are walls, so what lies past them is shown as out of reach. */
static void shade_outside(const Frame *frame) {
    Vec size = canvas_size(frame->canvas);
    double left = frame_at(frame, vec(0, 0)).x,
           right = frame_at(frame, vec(frame->level->width, 0)).x;

    Colour shade = colour_fade(COLOUR_INK, SHADE);
    canvas_fill(frame->canvas, (Rect){0, 0, left, size.y}, shade);
    canvas_fill(frame->canvas, (Rect){right, 0, size.x - right, size.y}, shade);
}

/* A closed sky is a pane of ice along the top of the map, with shade beyond it. */
static void draw_ceiling(const Frame *frame) {
    const Level *level = frame->level;
    Box visible = frame->viewport.visible;
    if (visible.high.y > level->height)
        canvas_fill(frame->canvas,
                    viewport_rect(&frame->viewport,
                                  (Box){{0, level->height}, {level->width, visible.high.y + 1}}),
                    colour_fade(COLOUR_INK, SHADE));
    for (int x = (int)greater(visible.low.x, 0); x < lesser(visible.high.x, level->width); x++)
        frame_sprite_posed(frame, "sky-ceiling", vec(x + 0.5, level->height),
                           vec(x % 3 ? 1 : -1, 1), 0, COLOUR_WHITE);
}

void scene_draw(const Scene *scene, const SceneContent *content) {
    Frame frame = frame_for(scene, content);
    Backdrop backdrop = backdrop_for(scene, &frame);
    if (!scene->canvas->single_frame) output_gather(&scene->canvas->output);
    backdrop_draw_layers(&backdrop);
    life_draw(&scene->life, &frame, false);
    terrain_draw(scene->canvas, &scene->terrain, frame.theme, &frame.viewport, scene->drafts);
    output_paste(&scene->canvas->output);
    life_draw(&scene->life, &frame, true);
    groove_draw(&scene->groove, &frame);
    things_draw(&frame, LAYER_BACK);
    if (!content->framing && !content->editing && camera_overhangs(&scene->camera, scene->level))
        shade_outside(&frame);
    if (scene->level->closed_top) draw_ceiling(&frame);
    things_draw(&frame, LAYER_LABELS);
    ghosts_draw(&frame);
    particles_draw_clouds(&scene->particles, &frame);
    awaited_balls_draw(&frame);
    balls_draw(&scene->animations, &scene->letter, &frame);
    things_draw(&frame, LAYER_FRONT);
    letter_draw_loose(&scene->letter, &frame);
    particles_draw(&scene->particles, &frame);
    cheer_draw_portraits(&frame);
    ghost_names_draw(&frame);
    if (!content->whole && !content->editing) weather_draw(&backdrop, true);
    if (content->overlay) overlay_draw(&scene->overlay, &frame);
    rewind_draw(&frame, scene->rewind);
}

Vec scene_to_world(const Scene *scene, Vec pixel) {
    return viewport_to_world(&scene->viewport, pixel);
}

Vec scene_to_screen(const Scene *scene, Vec point) {
    return viewport_to_screen(&scene->viewport, point);
}
