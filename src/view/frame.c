#include "view/frame.h"

/* No body moves this far in a tick, so a longer step is a cut and is not smoothed over. */
static const double LONGEST_STEP = 3;
static const double SMALLEST_TEXT = 7; /* pixels */
static const double LEGIBLE_TILE = 28; /* layout units: tags try not to shrink past this scale */

Vec moment_position(Moment moment, const Body *before, const Body *after) {
    if (!before || vec_distance(before->position, after->position) > LONGEST_STEP)
        return after->position;
    return vec_lerp(before->position, after->position, moment.alpha);
}

Vec moment_ball_position(Moment moment, const Ball *ball) {
    const Ball *before = world_ball(moment.before, ball->id);
    return moment_position(moment, before ? &before->body : NULL, &ball->body);
}

void frame_sprite_posed(const Frame *frame, const char *name, Vec at, Vec stretch, double angle,
                        Colour tint) {
    SpritePose pose = sprite_anchored(frame->canvas, name, frame_at(frame, at),
                                      vec_scale(stretch, frame->viewport.scale), angle);
    pose.tint = tint;
    if (box_overlaps(box_around(pose.centre, vec_length(pose.size) / 2),
                     (Box){{0, 0}, canvas_size(frame->canvas)}))
        sprite_draw_posed(frame->canvas, name, pose);
}

void frame_sprite(const Frame *frame, const char *name, Vec at) {
    frame_sprite_posed(frame, name, at, vec(1, 1), 0, COLOUR_WHITE);
}

void frame_glow(const Frame *frame, Vec at, double radius, Colour colour) {
    if (frame_shows(frame, at, radius) && !frame->theme->high_contrast)
        canvas_glow(frame->canvas, frame_at(frame, at), radius * frame->viewport.scale, colour);
}

void frame_label(const Frame *frame, const char *text, Vec at, double size, Colour colour) {
    TextStyle style = {size * frame->viewport.scale, colour, ALIGN_CENTRE, .bold = true,
                       .middle = true};
    if (style.size >= SMALLEST_TEXT) text_draw(frame->canvas, text, frame_at(frame, at), style);
}

/* A puzzle is read from tags, so they stay legible when the camera draws back. */
double frame_tag_unit(const Frame *frame) {
    double legible = LEGIBLE_TILE * (frame->content->whole ? 1 : canvas_scale(frame->canvas));
    return clamp(legible, frame->viewport.scale, 1.7 * frame->viewport.scale);
}

/* `breadth` is that of the icon, over its height. */
static void draw_tag(const Frame *frame, Vec at, const char *prefix, const char *sprite,
                     double breadth, const char *number, Colour colour) {
    Canvas *canvas = frame->canvas;
    double unit = frame_tag_unit(frame);
    TextStyle style = {0.42 * unit, COLOUR_WHITE, .bold = true, .middle = true};
    if (style.size < SMALLEST_TEXT) return;
    double pad = 0.17 * unit, tall = 0.36 * unit, icon = breadth * tall, gap = 0.06 * unit;
    double lead = prefix ? text_measure(canvas, prefix, style).x + 2 * gap : 0;
    double width = lead + icon + gap + text_measure(canvas, number, style).x + 2 * pad;
    Rect tag = rect_around(frame_at(frame, at), stepped(width, 2), stepped(0.6 * unit, 2));
    canvas_panel(canvas, tag, tag.h / 2, COLOUR_INK);
    canvas_outline(canvas, tag, tag.h / 2, 0.04 * unit, colour);
    double x = tag.x + pad, y = tag.y + tag.h / 2;
    sprite_draw(canvas, sprite, (Rect){x + lead, y - tall / 2, icon, tall}, COLOUR_WHITE);
    text_draw(canvas, number, vec(x + lead + icon + gap, y - 0.02 * unit), style);
    style.colour = colour;
    if (prefix) text_draw(canvas, prefix, vec(x, y - 0.03 * unit), style);
}

void frame_force_tag(const Frame *frame, Vec at, const char *force, Colour colour) {
    draw_tag(frame, at, NULL, "force", 2, force, colour);
}

void frame_weight_tag(const Frame *frame, Vec at, const char *weight, const char *prefix,
                      Colour colour) {
    draw_tag(frame, at, prefix, "weight", 1, weight, colour);
}
