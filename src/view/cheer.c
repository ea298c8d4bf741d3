#include "view/cheer.h"

#include "base/mem.h"
#include "sim/stack.h"
#include "view/lookahead.h"

/* Seconds since the finish. */
static const double PULL_START = 0.25, PULL_SECONDS = 1.1, FIRST_WAKING = 0.5, LAST_WAKING = 1.4;

static const double ROOM = 3; /* tiles, round all that is to be seen */

/* In layout units. */
enum { LEAST_SCALE = 12, LEAST_RADIUS = 11, PORTRAIT = 30 };

static Vec finisher(const Frame *frame) {
    const World *world = frame->world;
    for (int i = world->ball_count - 1; i >= 0; i--)
        if (world->balls[i].active) return world->balls[i].body.position;
    return box_centre(frame->viewport.visible);
}

double cheer_of(const Frame *frame, int ball) {
    if (!frame->world->finished) return 0;
    double apart = vec_distance(frame->world->balls[ball].body.position, finisher(frame));
    bool arrived = stack_active_head(frame->world, ball) != NO_BALL;
    double waking = arrived ? 0 : mix(FIRST_WAKING, LAST_WAKING, apart / (apart + 25));
    return smooth((frame->finished_for - waking) * 5);
}

double cheer_hop(const Frame *frame, int ball) {
    if (!frame->world->finished) return 0;
    int foot = stack_look_up(frame->world, ball, STACK_BOTTOM).end;
    const Ball *base = &frame->world->balls[foot];
    if (base->pinned || base->floating) return 0;
    return cheer_of(frame, foot) * 0.4 * fabs(sin(5.5 * frame->finished_for + 1.3 * base->id));
}

static Rect stage_of(const Frame *frame) {
    Vec size = canvas_size(frame->canvas);
    return frame->content->stage ? *frame->content->stage : (Rect){0, 0, size.x, size.y};
}

Viewport cheer_destination(const Frame *frame, const Viewport *close) {
    Vec size = canvas_size(frame->canvas), pole = finisher(frame);
    Box all = box_around(pole, ROOM);
    for (int i = 0; i < frame->world->ball_count; i++)
        if (stack_left_behind(frame->world, frame->level, i))
            all = box_union(all, box_around(frame->world->balls[i].body.position, ROOM));

    Rect stage = stage_of(frame);
    double fitting = scale_to_fit(vec(stage.w, stage.h), vec_sub(all.high, all.low));
    int scale = close->detail;
    while (scale > fitting && next_scale_out(scale) >= LEAST_SCALE * canvas_scale(frame->canvas) &&
           scale > 2)
        scale = next_scale_out(scale);

    /* Where they cannot all be shown, the pole is. */
    Vec middle = box_centre(all);
    Vec reach = {greater(stage.w / 2 / scale - ROOM, 0), greater(stage.h / 2 / scale - ROOM, 0)};
    if (scale > fitting) reach.x /= 2;
    middle = vec(
        clamp(middle.x, pole.x - reach.x, pole.x + reach.x),
        clamp(greater(middle.y, all.low.y + 0.8 * reach.y), pole.y - reach.y, pole.y + reach.y));
    Vec shift = vec_sub(vec_scale(size, 0.5), rect_centre(stage));
    return viewport_on(vec_step(middle, vec(shift.x, -shift.y), 1.0 / scale), scale, scale, size);
}

Viewport cheer_viewport(const Frame *frame, const Viewport *close) {
    Viewport wide = cheer_destination(frame, close);
    double gone = smooth((frame->finished_for - PULL_START) / PULL_SECONDS);
    if (frame->content->options.no_shake) gone = ceil(gone); /* a cut, for those who want no sway */
    if (gone == 0 || gone == 1) return gone == 0 ? *close : wide;
    double scale = 1 / mix(1 / close->scale, 1 / wide.scale, gone);
    if (close->scale == wide.scale) scale = wide.scale;
    return viewport_on(vec_lerp(box_centre(close->visible), box_centre(wide.visible), gone), scale,
                       keeps_near_detail(scale, close->scale) ? close->detail : wide.detail,
                       canvas_size(frame->canvas));
}

static void draw_portrait(const Frame *frame, Vec centre, Vec towards, int ball, double radius) {
    Canvas *canvas = frame->canvas;
    Vec way = vec_unit(vec_sub(towards, centre), vec(0, 1));
    Vec tail[] = {vec_step(centre, vec_right(way), 0.6 * radius),
                  vec_step(centre, way, 1.5 * radius),
                  vec_step(centre, vec_right(way), -0.6 * radius)};
    canvas_polygon(canvas, tail, COUNT_OF(tail), COLOUR_GOLD);
    canvas_disc(canvas, centre, radius, COLOUR_GOLD);
    canvas_disc(canvas, centre, 0.9 * radius, rgb(0x3d4a9a));
    centre.y += radius * (0.2 - 0.6 * cheer_hop(frame, ball));
    sprite_draw(canvas, "ball/cheering", rect_around(centre, 1.9 * radius, 1.9 * radius),
                COLOUR_WHITE);
}

/* Moves a portrait up, or else along, until it covers none of those before it. */
static Vec make_way(Vec at, const Vec *taken, int count, Rect room, double width) {
    for (int i = 0, moves = 0; i < count && moves < 4 * count; i++) {
        if (vec_distance(at, taken[i]) >= width - 1) continue;
        bool fits = at.y - width >= room.y;
        at = fits ? vec(at.x, at.y - width) : vec(at.x + width, room.y + room.h);
        moves++;
        i = -1;
    }
    return at;
}

void cheer_draw_portraits(const Frame *frame) {
    enum { MOST = 24 };
    if (!frame->content->stage || frame->finished_for < PULL_START + PULL_SECONDS) return;
    double unit = canvas_scale(frame->canvas), radius = PORTRAIT * unit;
    Rect stage = stage_of(frame), room = rect_grow(stage, -1.6 * radius);
    Vec taken[MOST];
    for (int i = 0, count = 0; i < frame->world->ball_count && count < MOST; i++) {
        const Body *body = &frame->world->balls[i].body;
        Vec at = frame_at(frame, body->position);
        double size = body->radius * frame->viewport.scale;
        if (!stack_left_behind(frame->world, frame->level, i) ||
            (rect_contains(stage, at) && size >= LEAST_RADIUS * unit))
            continue;
        Vec centre = {clamp(at.x, room.x, greater(room.x, room.x + room.w)),
                      clamp(at.y - size - 1.7 * radius, room.y, greater(room.y, room.y + room.h))};
        taken[count] = make_way(centre, taken, count, room, 2.15 * radius);
        double grown = smooth((frame->finished_for - PULL_START - PULL_SECONDS) * 5 - 0.3 * count);
        if (grown > 0) draw_portrait(frame, taken[count], at, i, stepped(grown, 0.125) * radius);
        count++;
    }
}
