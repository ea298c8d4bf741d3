#include "view/overlay.h"

#include "level/read.h"
#include "sim/shapes.h"
#include "sim/stack.h"
#include "view/terrain/plot.h"

#include <stdlib.h>

static const Colour SHAPE = RGB_INIT(0x5cffb0), SENSOR = RGB_INIT(0xffa94d),
                    LINK = RGB_INIT(0xd070ff);
enum { MAJOR_LINES = 5, ARC_TICKS = 2 * TICKS_PER_SECOND, ARC_DOT_TICKS = 4 };

static double hairline(const Stage *stage) {
    return greater(1, floor(canvas_scale(stage->canvas)));
}

static void draw_line(const Stage *stage, Vec from, Vec to, Colour colour) {
    canvas_line(stage->canvas, stage_at(stage, from), stage_at(stage, to), 2 * hairline(stage),
                colour);
}

static void draw_grid(const Stage *stage, Box cells) {
    Rect map = lens_rect(&stage->lens, cells);
    for (int x = (int)cells.low.x; x <= cells.high.x; x++)
        canvas_fill(stage->canvas,
                    (Rect){stage_at(stage, vec(x, 0)).x, map.y, hairline(stage), map.h},
                    rgba(0xffffff, x % MAJOR_LINES ? 0.18 : 0.42));
    for (int y = (int)cells.low.y; y <= cells.high.y; y++)
        canvas_fill(stage->canvas,
                    (Rect){map.x, stage_at(stage, vec(0, y)).y, map.w, hairline(stage)},
                    rgba(0xffffff, y % MAJOR_LINES ? 0.18 : 0.42));
}

static void draw_cell_shape(const Stage *stage, int x, int y) {
    const Level *level = stage->level;
    Cell cell = level_cell(level, x, y);
    if (cell.thing != NO_THING)
        canvas_outline(
            stage->canvas,
            rect_grow(lens_rect(&stage->lens, level_cell_box(x, y)), -2 * hairline(stage)), 0,
            hairline(stage), colour_fade(SENSOR, 0.6));
    if (cell.shape == SHAPE_AIR) return;
    if (cell.shape != SHAPE_BLOCK || !cell_solid(level_cell(level, x, y + 1)))
        draw_line(stage, vec(x, y + (cell.shape != SHAPE_RISE)),
                  vec(x + 1, y + (cell.shape != SHAPE_FALL)), SHAPE);
    if (cell.shape == SHAPE_LEDGE) return;
    if (!cell_solid(level_cell(level, x, y - 1))) draw_line(stage, vec(x, y), vec(x + 1, y), SHAPE);
    for (int side = 0; side < 2; side++)
        if (cell.shape != (side ? SHAPE_FALL : SHAPE_RISE) &&
            !cell_solid(level_cell(level, x - 1 + 2 * side, y)))
            draw_line(stage, vec(x + side, y), vec(x + side, y + 1), SHAPE);
}

static void draw_capsule(const Stage *stage, Capsule shape, Vec offset) {
    Vec a = stage_at(stage, vec_add(shape.a, offset)),
        b = stage_at(stage, vec_add(shape.b, offset));
    double radius = shape.radius * stage->lens.scale;
    if (!box_overlaps(box_union(box_around(a, radius), box_around(b, radius)),
                      (Box){{0, 0}, canvas_size(stage->canvas)}))
        return;
    pen_capsule(&stage->canvas->pen, a, b, radius + hairline(stage));
    pen_capsule_hole(&stage->canvas->pen, a, b, greater(radius - hairline(stage), 0));
    canvas_fill_pen(stage->canvas, paint_over(SHAPE));
}

static void draw_thing_shapes(const Stage *stage) {
    const Level *level = stage->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->kind == THING_LIFT)
            draw_capsule(stage, thing_capsule(thing),
                         lift_offset(thing, &level->tuning, stage->world->tick));
        else if (thing->kind == THING_BEAM || thing->kind == THING_PLANET)
            draw_capsule(stage, thing_capsule(thing), vec(0, 0));
    }
    for (int i = 0; i < stage->world->walker_count; i++) {
        const Body *body = &stage->world->walkers[i];
        draw_capsule(stage, (Capsule){.radius = body->radius}, body->position);
    }
}

static void draw_tag(const Stage *stage, const char *text, Vec left) {
    Canvas *canvas = stage->canvas;
    double unit = canvas_scale(canvas);
    TextStyle style = {15 * unit, COLOUR_WHITE, .bold = true, .middle = true, .tabular = true};
    Rect tag = {left.x, left.y - 12 * unit, text_measure(canvas, text, style).x + 16 * unit,
                24 * unit};
    tag.x = lesser(tag.x, canvas_size(canvas).x - tag.w);
    tag.y = clamp(tag.y, 0, canvas_size(canvas).y - tag.h);
    canvas_panel(canvas, tag, 6 * unit, colour_fade(COLOUR_INK, 0.88));
    text_draw(canvas, text, vec(tag.x + 8 * unit, tag.y + tag.h / 2), style);
}

/* A detector is a ring while it touches nothing, a disc on terrain, and a larger disc on a ball. */
static void draw_ball(const Stage *stage, int index) {
    const World *world = stage->world;
    const Ball *ball = &world->balls[index];
    Vec at = moment_ball_position(stage->shot->moment, ball), up = ball->body.up;
    double radius = ball->body.radius, dot = 4 * hairline(stage);
    if (!stage_shows(stage, at, radius)) return;
    draw_capsule(stage, (Capsule){.radius = radius}, at);
    if (ball->carrier != NO_BALL)
        canvas_line(stage->canvas, stage_at(stage, at),
                    stage_at(stage, moment_ball_position(stage->shot->moment,
                                                         &world->balls[ball->carrier])),
                    dot, LINK);
    const Vec sides[SIDE_COUNT] = {[SIDE_GROUND] = vec_scale(up, -1),
                                   [SIDE_CEILING] = up,
                                   [SIDE_LEFT] = vec_scale(vec_right(up), -1),
                                   [SIDE_RIGHT] = vec_right(up)};
    for (int side = 0; side < SIDE_COUNT; side++) {
        int touch = ball->touch[side];
        Vec spot = stage_at(stage, vec_step(at, sides[side], radius));
        double size = touch >= 0 ? 1.5 * dot : dot;
        canvas_disc(stage->canvas, spot, size + hairline(stage), COLOUR_INK);
        canvas_ring(stage->canvas, spot, size, touch == TOUCH_NOTHING ? hairline(stage) : size,
                    SENSOR);
    }
    char text[64];
    snprintf(text, sizeof text, "size %d, load %d/%d", ball->size,
             stack_look_up(world, index, STACK_TOP).weight,
             (int)(ball->size * stage->level->tuning.weight_limit_factor));
    draw_tag(stage, text, stage_at(stage, vec(at.x + radius + 0.25, at.y)));
}

/* Where each active ball would go with Jump and that direction held from now on. */
static void draw_jump(Overlay *overlay, const Stage *stage, Buttons direction) {
    World *trial = overlay->trial;
    world_copy(trial, stage->world);
    trial->held &= (Buttons)~BUTTON_JUMP;
    bool flying = true;
    for (int tick = 1; tick <= ARC_TICKS && flying; tick++) {
        sim_tick(overlay->sim, trial, direction | BUTTON_JUMP);
        flying = false;
        for (const Ball *ball = trial->balls; ball < trial->balls + trial->ball_count; ball++) {
            if (!ball->active || (tick > ARC_DOT_TICKS && ball_grounded(ball))) continue;
            flying = !trial->finished;
            if (tick % ARC_DOT_TICKS != 0) continue;
            Vec dot = stage_at(stage, ball->body.position);
            canvas_disc(stage->canvas, dot, 3.5 * hairline(stage), COLOUR_INK);
            canvas_disc(stage->canvas, dot, 2.5 * hairline(stage), COLOUR_GOLD);
        }
    }
}

static void draw_pointer(const Stage *stage) {
    Vec point = lens_to_world(&stage->lens, stage->shot->mouse);
    int x = floor_int(point.x), y = floor_int(point.y), line, column;
    if (!level_locate(stage->level, x, y, &line, &column)) return;
    Rect cell = lens_rect(&stage->lens, level_cell_box(x, y));
    canvas_outline(stage->canvas, cell, 0, 2 * hairline(stage), COLOUR_GOLD);
    char text[96];
    snprintf(text, sizeof text, "line %d, column %d  ·  x %d, y %d", line, column, x, y);
    draw_tag(stage, text, vec(cell.x, cell.y - 16 * canvas_scale(stage->canvas)));
}

void overlay_draw(Overlay *overlay, const Stage *stage) {
    const Level *level = stage->level;
    Box visible = stage->lens.visible;
    Box cells = {
        {floor(greater(visible.low.x, 0)), floor(greater(visible.low.y, 0))},
        {ceil(lesser(visible.high.x, level->width)), ceil(lesser(visible.high.y, level->height))}};
    draw_grid(stage, cells);
    for (int y = (int)cells.low.y; y < cells.high.y; y++)
        for (int x = (int)cells.low.x; x < cells.high.x; x++) draw_cell_shape(stage, x, y);
    draw_thing_shapes(stage);

    if (!overlay->sim) *overlay = (Overlay){sim_new(level), world_new()};
    draw_jump(overlay, stage, BUTTON_LEFT);
    draw_jump(overlay, stage, BUTTON_RIGHT);
    for (int i = 0; i < stage->world->ball_count; i++) draw_ball(stage, i);
    if (stage->shot->has_mouse) draw_pointer(stage);
}

void overlay_free(Overlay *overlay) {
    if (overlay->sim) sim_free(overlay->sim);
    free(overlay->trial);
}
