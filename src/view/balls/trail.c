/* The streaks behind a fast ball: a broad pale wake, with a bright line along each edge. */
#include "view/balls/animation.h"

static const double LINK = 0.5; /* tiles between knots */

void trail_lay(Vec trail[TRAIL_KNOTS], const Ball *ball, Vec position) {
    Vec course = ball_course(ball);
    for (int i = 0; i < TRAIL_KNOTS; i++) trail[i] = vec_step(position, course, -LINK * i);
}

/* Walks back along the old trail, so that the new one keeps to the same curve. */
void trail_follow(Vec trail[TRAIL_KNOTS], Vec position) {
    Vec old[TRAIL_KNOTS], at = position;
    for (int i = 0; i < TRAIL_KNOTS; i++) old[i] = trail[i];
    trail[0] = position;
    for (int i = 1, next = 0; i < TRAIL_KNOTS; i++) {
        double left = LINK;
        for (; next < TRAIL_KNOTS - 1 && vec_distance(at, old[next]) < left; next++) {
            left -= vec_distance(at, old[next]);
            at = old[next];
        }
        trail[i] = at = vec_step(at, vec_unit(vec_sub(old[next], at), vec(0, 0)), left);
    }
}

/* A ribbon that is `aside` from the trail, and tapers from `half` a width to nothing. */
static void trace_ribbon(const Frame *frame, const Vec trail[TRAIL_KNOTS], double length,
                         double aside, double half) {
    double end = lesser(length / LINK, TRAIL_KNOTS - 1.001);
    int last = (int)end + 1;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i <= last; i++) {
            double along = lesser(side < 0 ? i : last - i, end), gone = along / end;
            int knot = (int)along;
            Vec across = vec_right(vec_unit(vec_sub(trail[knot], trail[knot + 1]), vec(0, 0)));
            double out = aside * (1 - 0.35 * gone) + side * half * (1 - gone);
            Vec at = vec_lerp(trail[knot], trail[knot + 1], along - knot);
            pen_to(&frame->canvas->pen, frame_at(frame, vec_step(at, across, out)));
        }
    }
    pen_close(&frame->canvas->pen);
}

void trail_draw(const Frame *frame, const Vec trail[TRAIL_KNOTS], double radius, double rush,
                Colour colour) {
    double opacity = smooth(5 * rush - 0.4), length = radius + 1 + 5 * rush;
    if (opacity <= 0) return;
    if (!frame->theme->high_contrast) {
        trace_ribbon(frame, trail, length, 0, 0.78 * radius);
        canvas_fill_pen(frame->canvas, paint_over(rgba(0xeef8ff, 0.45 * opacity * colour.a / 255)));
    }
    trace_ribbon(frame, trail, 0.85 * length, -0.72 * radius, 0.05);
    trace_ribbon(frame, trail, 0.6 * length, 0.72 * radius, 0.05);
    canvas_fill_pen(frame->canvas, paint_over(colour_fade(colour, 0.9 * opacity)));
}
