/* A sign speaks in a bubble while a ball is near. A {button} in its text is drawn as a keycap. */
#include "view/things/things.h"

#include "sim/stack.h"
#include "view/speech.h"
#include "view/text.h"

#include <stdlib.h>
#include <string.h>

static const double EARSHOT = 3;                                               /* tiles */
static const double LOWEST_BUBBLE = 2, HEAD_MARGIN = 0.8, FAR_FROM_BUBBLE = 8; /* tiles */
static const double TEXT_SIZE = 20, SMALLEST_TEXT = 11; /* layout units, as are the next */
static const double WRAP = 400, PADDING = 14, TOP_MARGIN = 76;
static const double SPACING = 1.5;
static const Colour PAPER = RGB_INIT(0xfffaf0);
enum { MOST_NARROW_LINES = 8 };

/* A few words are set narrow. More take the screen's width, and then smaller type. Returns whether
 * they fit on the screen. */
static bool find_style(Canvas *canvas, const char *speech, TextStyle *style) {
    double unit = canvas_scale(canvas);
    Vec room =
        vec_sub(canvas_size(canvas), vec(5 * PADDING * unit, (TOP_MARGIN + 3 * PADDING) * unit));
    *style = (TextStyle){TEXT_SIZE * unit,   COLOUR_INK,   ALIGN_CENTRE, .wrap = WRAP * unit,
                         .spacing = SPACING, .bold = true, .even = true, .keys = true};
    if (text_measure(canvas, speech, *style).y < (MOST_NARROW_LINES + 0.5) * SPACING * style->size)
        return true;
    style->wrap = room.x;
    while (text_measure(canvas, speech, *style).y > room.y) {
        if (style->size <= SMALLEST_TEXT * unit) return false;
        style->size -= unit;
    }
    return true;
}

/* With more line breaks than the screen has lines, the words run on instead. */
static TextStyle make_fit(Canvas *canvas, char *speech) {
    TextStyle style;
    if (find_style(canvas, speech, &style)) return style;
    for (char *at = speech; (at = strchr(at, '\n'));) *at = ' ';
    find_style(canvas, speech, &style);
    return style;
}

/* How far above a sign its bubble floats: clear of a jumping ball, and of any snowman nearby. It
 * goes by a snowman's height rather than its place, so the words hold still while it jumps. */
static double headroom(const Frame *frame, const Thing *sign) {
    const World *world = frame->world;
    double room = LOWEST_BUBBLE;
    for (int head = 0; head < world->ball_count; head++) {
        Stack beneath = stack_look_up(world, head, STACK_BOTTOM);
        const Ball *foot = &world->balls[beneath.end];
        double height = 2 * world->balls[head].body.radius;
        for (int i = 0; i < beneath.depth; i++)
            height += 2 * world->balls[beneath.balls[i]].body.radius;
        double distance =
            vec_distance(moment_ball_position(frame->content->moment, foot), sign->from);
        double nearness = smooth((FAR_FROM_BUBBLE - distance) / EARSHOT);
        room = greater(room, mix(LOWEST_BUBBLE, height + HEAD_MARGIN, nearness));
    }
    return room;
}

/* Returns the middle of the top of its words, which are `size` large. */
static Vec draw_paper(const Frame *frame, const Thing *sign, Vec size, double on) {
    double unit = canvas_scale(frame->canvas);
    /* It is never off the screen. */
    Vec tip = frame_at(frame, vec(sign->from.x, sign->from.y + headroom(frame, sign) + 0.25 * on)),
        screen = canvas_size(frame->canvas);
    Rect bubble = {.w = stepped(size.x + 2.4 * PADDING * unit, 2),
                   .h = stepped(size.y + 1.3 * PADDING * unit, 2)};
    double above = tip.y - 10 * unit - bubble.h;
    bubble.x = nearest_int(
        clamp(tip.x - bubble.w / 2, PADDING * unit, screen.x - PADDING * unit - bubble.w));
    bubble.y = nearest_int(greater(above, TOP_MARGIN * unit));
    double base = bubble.y + bubble.h,
           x = clamp(tip.x, bubble.x + 26 * unit, bubble.x + bubble.w - 26 * unit);
    canvas_panel(frame->canvas, (Rect){bubble.x, bubble.y + 3 * unit, bubble.w, bubble.h},
                 16 * unit, colour_fade(COLOUR_INK, 0.25 * on));
    canvas_panel(frame->canvas, bubble, 16 * unit, colour_fade(PAPER, on));
    canvas_polygon(frame->canvas,
                   (Vec[]){{x - 10 * unit, base}, {x + 10 * unit, base}, {x, base + 11 * unit}}, 3,
                   colour_fade(PAPER, on));
    return vec(bubble.x + bubble.w / 2, bubble.y + stepped(0.6 * PADDING * unit, 1));
}

static void draw_bubble(const Frame *frame, int thing) {
    double on = smooth(frame->on[thing]);
    if (on <= 0) return;
    const Thing *sign = &frame->level->things[thing];
    char *speech =
        speech_of(sign->text, frame->content->binding_name, frame->content->binding_context);
    if (speech[strspn(speech, " \n")]) {
        TextStyle style = make_fit(frame->canvas, speech);
        style.colour = colour_fade(style.colour, on);
        Vec top = draw_paper(frame, sign, text_measure(frame->canvas, speech, style), on);
        text_draw(frame->canvas, speech, top, style);
    }
    free(speech);
}

/* Of two that are equally near, the first counts. */
static bool is_nearest_sign(const Level *level, int sign, Vec point) {
    static const double TIE = 1e-9;
    double distance = vec_distance(point, level->things[sign].from);
    for (int i = level->thing_count - level->only_seen_count; i < level->thing_count; i++)
        if (level->things[i].kind == THING_SIGN &&
            vec_distance(point, level->things[i].from) - (i < sign ? TIE : 0) < distance)
            return false;
    return true;
}

/* It speaks to an active ball or its snowman, and only where no other sign is nearer. */
static bool is_on(const Frame *frame, int thing) {
    const Level *level = frame->level;
    const World *world = frame->world;
    if (frame->content->editing) /* where it speaks to the mouse instead */
        return box_overlaps(
            level->things[thing].bounds,
            box_around(viewport_to_world(&frame->viewport, frame->content->mouse), 0));
    if (frame->content->whole || frame->content->look || world->finished ||
        !frame_shows(frame, level->things[thing].from, 1))
        return false;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        double distance = vec_distance(ball->body.position, level->things[thing].from);
        if (distance < EARSHOT + ball->body.radius &&
            stack_active_head(world, (int)(ball - world->balls)) != NO_BALL &&
            is_nearest_sign(level, thing, ball->body.position))
            return true;
    }
    return false;
}

static void draw(const Frame *frame, int thing) {
    const Thing *sign = &frame->level->things[thing];
    frame_sprite(frame, "sign", thing_foot(sign));
}

const ThingArt SIGN_ART = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = draw_bubble},
                           .is_on = is_on};
