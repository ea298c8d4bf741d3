#include "view/frame.h"

/* No body moves this far in a tick, so a longer step is a cut and is not smoothed over. */
static const double LONGEST_STEP = 3;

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
    if (!frame_shows_pixels(frame, box_around(pose.centre, vec_length(pose.size) / 2))) return;
    /* The zoom at the finish passes through many scales, with much in view. */
    double factor = frame->viewport.scale / frame->viewport.detail;
    if (frame->finished_for == 0 || factor == 1 || tint.a < 255) {
        sprite_draw_posed(frame->canvas, name, pose);
        return;
    }
    pose.size = vec_scale(pose.size, 1 / factor);
    const Cached *sprite = sprite_veiled(frame->canvas, name, pose, (Colour){0});
    picture_draw_stretched(&frame->canvas->output, &sprite->picture, pose.centre, factor);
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
    if (style.size >= SMALLEST_LABEL) text_draw(frame->canvas, text, frame_at(frame, at), style);
}
