#include "view/overlay.h"

#include "level/read.h"
#include "sim/shapes.h"
#include "sim/stack.h"

#include <assert.h>

static const Colour SHAPE = RGB_INIT(0x5cffb0), SENSOR = RGB_INIT(0xffa94d),
                    LINK = RGB_INIT(0xd070ff);
enum { MAJOR_LINES = 5 };

static double hairline(const Frame *frame) {
    return greater(1, floor(canvas_scale(frame->canvas)));
}

static void draw_line(const Frame *frame, Vec from, Vec to, Colour colour) {
    canvas_line(frame->canvas, frame_at(frame, from), frame_at(frame, to), 2 * hairline(frame),
                colour);
}

static void draw_grid(const Frame *frame, Box cells) {
    Rect map = viewport_rect(&frame->viewport, cells);
    for (int x = (int)cells.low.x; x <= cells.high.x; x++)
        canvas_fill(frame->canvas,
                    (Rect){frame_at(frame, vec(x, 0)).x, map.y, hairline(frame), map.h},
                    rgba(0xffffff, x % MAJOR_LINES ? 0.18 : 0.42));
    for (int y = (int)cells.low.y; y <= cells.high.y; y++)
        canvas_fill(frame->canvas,
                    (Rect){map.x, frame_at(frame, vec(0, y)).y, map.w, hairline(frame)},
                    rgba(0xffffff, y % MAJOR_LINES ? 0.18 : 0.42));
}

static void draw_thing_cell(const Frame *frame, int x, int y) {
    const Level *level = frame->level;
    Cell cell = level_cell(level, x, y);
    if (cell.thing != NO_THING)
        canvas_outline(
            frame->canvas,
            rect_grow(viewport_rect(&frame->viewport, level_cell_box(x, y)), -2 * hairline(frame)),
            0, hairline(frame), colour_fade(SENSOR, 0.6));
}

static void draw_capsule(const Frame *frame, Capsule shape) {
    Vec a = frame_at(frame, shape.a), b = frame_at(frame, shape.b);
    double radius = shape.radius * frame->viewport.scale;
    if (!frame_shows_pixels(frame, box_union(box_around(a, radius), box_around(b, radius)))) return;
    pen_capsule(&frame->canvas->pen, a, b, radius + hairline(frame));
    pen_capsule_hole(&frame->canvas->pen, a, b, greater(radius - hairline(frame), 0));
    canvas_fill_pen(frame->canvas, paint_over(SHAPE));
}

static Vec within_box(Vec point, Box box) {
    return vec(clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y));
}

static void draw_shape(Capsule shape, void *context) {
    const Frame *frame = context;
    /* A floor or a wall is one line, which may be as long as the map. */
    Box near = box_grow(frame->viewport.visible, 1);
    if (shape.radius > 0)
        draw_capsule(frame, shape);
    else if (shape.a.x == shape.b.x || shape.a.y == shape.b.y)
        draw_line(frame, within_box(shape.a, near), within_box(shape.b, near), SHAPE);
    else
        draw_line(frame, shape.a, shape.b, SHAPE);
}

static TextStyle tag_style(const Frame *frame) {
    return (TextStyle){15 * canvas_scale(frame->canvas), COLOUR_WHITE, .bold = true,
                       .middle = true};
}

static Rect tag_place(const Frame *frame, const char *text, Vec left) {
    Canvas *canvas = frame->canvas;
    double unit = canvas_scale(canvas);
    Rect tag = {left.x, left.y - 12 * unit,
                text_measure(canvas, text, tag_style(frame)).x + 16 * unit, 24 * unit};
    tag.x = lesser(tag.x, canvas_size(canvas).x - tag.w);
    tag.y = clamp(tag.y, 0, canvas_size(canvas).y - tag.h);
    return tag;
}

static void draw_tag(const Frame *frame, const char *text, Rect tag) {
    double unit = canvas_scale(frame->canvas);
    canvas_panel(frame->canvas, tag, 6 * unit, colour_fade(COLOUR_INK, 0.88));
    text_draw(frame->canvas, text, vec(tag.x + 8 * unit, tag.y + tag.h / 2), tag_style(frame));
}

/* The newest ball's first. In a crowd, a tag that would cover another is left out. */
static void draw_ball_tags(const Frame *frame) {
    const World *world = frame->world;
    Box drawn[LEVEL_MAX_BALLS];
    int count = 0;
    for (int index = world->ball_count - 1; index >= 0; index--) {
        const Ball *ball = &world->balls[index];
        Vec at = moment_ball_position(frame->content->moment, ball);
        if (!frame_shows(frame, at, ball->body.radius)) continue;
        char text[64];
        snprintf(text, sizeof text, "size %d, load %d/%d", ball->size,
                 stack_look_up(world, index, STACK_TOP).weight,
                 (int)(ball->size * frame->level->tuning.weight_limit_factor));
        Rect tag =
            tag_place(frame, text, frame_at(frame, vec(at.x + ball->body.radius + 0.25, at.y)));
        Box box = box_grow((Box){{tag.x, tag.y}, {tag.x + tag.w, tag.y + tag.h}}, -tag.h / 8);
        bool clear = true;
        for (int i = 0; i < count && clear; i++) clear = !box_overlaps(box, drawn[i]);
        if (!clear) continue;
        drawn[count++] = box;
        draw_tag(frame, text, tag);
    }
}

/* A detector is a ring while it touches nothing, a disc on terrain, and a larger disc on a ball. */
static void draw_ball(const Frame *frame, int index) {
    const World *world = frame->world;
    const Ball *ball = &world->balls[index];
    Vec at = moment_ball_position(frame->content->moment, ball), up = ball->body.up;
    double radius = ball->body.radius, dot = 4 * hairline(frame);
    if (!frame_shows(frame, at, radius)) return;
    canvas_ring(frame->canvas, frame_at(frame, at),
                radius * frame->viewport.scale + hairline(frame), 2 * hairline(frame), SHAPE);
    if (ball->carrier != NO_BALL)
        canvas_line(frame->canvas, frame_at(frame, at),
                    frame_at(frame, moment_ball_position(frame->content->moment,
                                                         &world->balls[ball->carrier])),
                    dot, LINK);
    const Vec sides[SIDE_COUNT] = {[SIDE_GROUND] = vec_scale(up, -1),
                                   [SIDE_CEILING] = up,
                                   [SIDE_LEFT] = vec_scale(vec_right(up), -1),
                                   [SIDE_RIGHT] = vec_right(up)};
    for (int side = 0; side < SIDE_COUNT; side++) {
        int touch = ball->touch[side];
        Vec spot = frame_at(frame, vec_step(at, sides[side], radius));
        double size = touch >= 0 ? 1.5 * dot : dot;
        canvas_disc(frame->canvas, spot, size + hairline(frame), COLOUR_INK);
        canvas_ring(frame->canvas, spot, size, touch == TOUCH_NOTHING ? hairline(frame) : size,
                    SENSOR);
    }
}

/* One picture with its dark edge, as a crowd's arcs have thousands. */
static const Cached *dot_picture(Canvas *canvas, double line) {
    Hash key = CACHE_KEY("jump dot", (int)line);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;
    int reach = 4 * (int)line;
    Image image = image_new(-reach, -reach, 2 * reach, 2 * reach);
    pen_disc(&canvas->pen, vec(0, 0), 3.5 * line);
    pen_fill(&canvas->pen, &image, paint_over(COLOUR_INK));
    pen_disc(&canvas->pen, vec(0, 0), 2.5 * line);
    pen_fill(&canvas->pen, &image, paint_over(COLOUR_GOLD));
    return canvas_keep(canvas, key, &image);
}

static void draw_jumps(const Frame *frame, const Dots *dots) {
    const Cached *dot = dot_picture(frame->canvas, hairline(frame));
    for (size_t i = 0; i < dots->count; i++)
        if (frame_shows(frame, dots->list[i], 1))
            canvas_put(frame->canvas, dot, frame_at(frame, dots->list[i]), COLOUR_WHITE);
}

static void draw_pointer(const Frame *frame) {
    Vec point = viewport_to_world(&frame->viewport, frame->content->mouse);
    int x = floor_int(point.x), y = floor_int(point.y), line, column;
    if (!level_locate(frame->level, x, y, &line, &column)) return;
    Rect cell = viewport_rect(&frame->viewport, level_cell_box(x, y));
    canvas_outline(frame->canvas, cell, 0, 2 * hairline(frame), COLOUR_GOLD);
    char text[96];
    snprintf(text, sizeof text, "line %d, column %d  ·  x %d, y %d", line, column, x, y);
    draw_tag(frame, text,
             tag_place(frame, text, vec(cell.x, cell.y - 16 * canvas_scale(frame->canvas))));
}

void overlay_advance(Overlay *overlay, const Frame *frame) {
    if (!frame->content->overlay) {
        jump_arcs_clear(&overlay->arcs);
        return;
    }
    if (!overlay->sim) overlay->sim = sim_new(frame->level);
    jump_arcs_advance(&overlay->arcs, overlay->sim, frame->world, frame->content->unhurried);
}

void overlay_draw(const Overlay *overlay, const Frame *frame) {
    const Level *level = frame->level;
    Box visible = frame->viewport.visible;
    Box cells = {
        {floor(greater(visible.low.x, 0)), floor(greater(visible.low.y, 0))},
        {ceil(lesser(visible.high.x, level->width)), ceil(lesser(visible.high.y, level->height))}};
    draw_grid(frame, cells);
    for (int y = (int)cells.low.y; y < cells.high.y; y++)
        for (int x = (int)cells.low.x; x < cells.high.x; x++) draw_thing_cell(frame, x, y);

    assert(overlay->sim && "scene_advance() comes before scene_draw()");
    sim_walk_shapes(overlay->sim, frame->world, visible, draw_shape, (void *)frame);
    draw_jumps(frame, &overlay->arcs.shown);
    draw_ball_tags(frame);
    for (int i = 0; i < frame->world->ball_count; i++) draw_ball(frame, i);
    if (frame->content->has_mouse) draw_pointer(frame);
}

void overlay_free(Overlay *overlay) {
    if (overlay->sim) sim_free(overlay->sim);
    jump_arcs_free(&overlay->arcs);
}
