#include "view/raster/pen.h"

#include "base/mem.h"
#include "view/raster/blit.h"

#include <stdlib.h>
#include <string.h>

void pen_free(Pen *pen) {
    free(pen->points);
    free(pen->edges);
    free(pen->areas);
    *pen = (Pen){0};
}

void pen_to(Pen *pen, Vec point) {
    pen->points = mem_reserve(pen->points, &pen->point_room, pen->point_count + 1, sizeof(Vec));
    pen->points[pen->point_count++] = point;
}

void pen_arc(Pen *pen, Vec centre, double radius, double from, double to) {
    /* Enough steps for the chords to stay within a tenth of a pixel of the arc. */
    int steps = 1 + (int)(fabs(to - from) * sqrt(greater(radius, 0)) * 1.2);
    Vec spoke = vec_scale(heading(from), radius);
    double sine = sin((to - from) / steps), cosine = cos((to - from) / steps);
    for (int i = 0; i <= steps; i++) {
        pen_to(pen, vec_add(centre, spoke));
        spoke = vec(spoke.x * cosine - spoke.y * sine, spoke.x * sine + spoke.y * cosine);
    }
}

void pen_curve(Pen *pen, Vec control, Vec second_control, Vec to) {
    Vec from = pen->points[pen->point_count - 1];
    /* Enough steps for the chords to stay within a thirtieth of a pixel of the curve. */
    double bend = greater(vec_distance(control, vec_lerp(from, second_control, 0.5)),
                          vec_distance(second_control, vec_lerp(control, to, 0.5)));
    int steps = 1 + (int)sqrt(45 * bend);
    for (int i = 1; i <= steps; i++) {
        double t = (double)i / steps;
        Vec middle = vec_lerp(control, second_control, t);
        pen_to(pen, vec_lerp(vec_lerp(vec_lerp(from, control, t), middle, t),
                             vec_lerp(middle, vec_lerp(second_control, to, t), t), t));
    }
}

static void add_edges(Pen *pen, bool forwards) {
    size_t count = pen->point_count;
    const Vec *points = pen->points;
    pen->edges = mem_reserve(pen->edges, &pen->edge_room, pen->edge_count + count, sizeof(Edge));
    for (size_t i = 0, last = count - 1; i < count; last = i++)
        pen->edges[pen->edge_count++] =
            forwards ? (Edge){points[last], points[i]} : (Edge){points[i], points[last]};
    pen->point_count = 0;
}

static void close_outline(Pen *pen, bool hole) {
    const Vec *points = pen->points;
    double area = 0;
    for (size_t i = 0, last = pen->point_count - 1; i < pen->point_count; last = i++)
        area += (points[i].x - points[last].x) * (points[i].y + points[last].y);
    add_edges(pen, (area > 0) != hole);
}

void pen_close_as_traced(Pen *pen) { add_edges(pen, true); }
void pen_close(Pen *pen) { close_outline(pen, false); }
void pen_close_hole(Pen *pen) { close_outline(pen, true); }

void pen_close_rounded(Pen *pen, double share) {
    enum { STEPS = 5 };
    size_t count = pen->point_count;
    for (size_t i = 0; i < count; i++) {
        Vec corner = pen->points[i];
        Vec from = vec_lerp(corner, pen->points[(i + count - 1) % count], share);
        Vec to = vec_lerp(corner, pen->points[(i + 1) % count], share);
        for (int step = 0; step <= STEPS; step++) {
            double t = (double)step / STEPS;
            pen_to(pen, vec_lerp(vec_lerp(from, corner, t), vec_lerp(corner, to, t), t));
        }
    }
    pen->point_count -= count;
    memmove(pen->points, pen->points + count, pen->point_count * sizeof(Vec));
    pen_close(pen);
}

void pen_polygon(Pen *pen, const Vec *points, int count) {
    for (int i = 0; i < count; i++) pen_to(pen, points[i]);
    pen_close(pen);
}

void pen_disc(Pen *pen, Vec centre, double radius) {
    pen_arc(pen, centre, radius, 0, TURN);
    pen_close(pen);
}

void pen_ellipse(Pen *pen, Vec centre, Vec axis, double breadth) {
    Vec across = vec_scale(vec_right(vec_unit(axis, vec(1, 0))), breadth);
    double radius = greater(greater(vec_length(axis), breadth), 1);
    pen_arc(pen, vec(0, 0), radius, 0, TURN);
    for (size_t i = 0; i < pen->point_count; i++) {
        Vec spoke = vec_scale(pen->points[i], 1 / radius);
        pen->points[i] = vec_step(vec_step(centre, axis, spoke.x), across, spoke.y);
    }
    pen_close(pen);
}

static void trace_capsule(Pen *pen, Vec from, Vec to, double radius) {
    double angle = atan2(to.x - from.x, from.y - to.y);
    pen_arc(pen, to, radius, angle - TURN / 4, angle + TURN / 4);
    pen_arc(pen, from, radius, angle + TURN / 4, angle + TURN * 3 / 4);
}

void pen_capsule(Pen *pen, Vec from, Vec to, double radius) {
    trace_capsule(pen, from, to, radius);
    pen_close(pen);
}

void pen_capsule_hole(Pen *pen, Vec from, Vec to, double radius) {
    trace_capsule(pen, from, to, radius);
    pen_close_hole(pen);
}

void pen_corners(Pen *pen, Box box, const double radii[4]) {
    for (int i = 0; i < 4; i++) {
        double radius = radii[i];
        Vec centre = {i == 0 || i == 3 ? box.low.x + radius : box.high.x - radius,
                      i < 2 ? box.low.y + radius : box.high.y - radius};
        if (radius > 0)
            pen_arc(pen, centre, radius, (i - 1) * TURN / 4, i * TURN / 4);
        else
            pen_to(pen, centre);
    }
    pen_close(pen);
}

void pen_box(Pen *pen, Box box, double corner_radius) {
    Vec size = vec_sub(box.high, box.low);
    double radius = lesser(corner_radius, lesser(size.x, size.y) / 2);
    pen_corners(pen, box, (double[]){radius, radius, radius, radius});
}

Box pen_bounds(const Pen *pen) {
    if (pen->edge_count == 0) return (Box){0};
    Box bounds = box_around(pen->edges[0].from, 0);
    for (size_t i = 1; i < pen->edge_count; i++)
        bounds = box_union(bounds, box_around(pen->edges[i].from, 0));
    return bounds;
}

/* Adds a piece of an edge that lies within one row. Each cell gets the change in coverage from the
 * pixel before it, so a running sum along the row gives the coverage itself. */
static void add_piece(float *row, int width, double left, double right, double height) {
    if (left >= width) return;
    if (right <= 0 || right - left < 1e-6) {
        double x = greater(left, 0), across = x - (int)x;
        row[(int)x] += (float)(height * (1 - across));
        row[(int)x + 1] += (float)(height * across);
        return;
    }
    double rise = height / (right - left);
    if (left < 0) row[0] += (float)(rise * -left);
    double x = greater(left, 0), end = lesser(right, width);
    for (int cell = (int)x; cell < end; cell++) {
        double next = lesser(cell + 1, end);
        double part = rise * (next - x), across = (x + next) / 2 - cell;
        row[cell] += (float)(part * (1 - across));
        row[cell + 1] += (float)(part * across);
        x = next;
    }
}

static void add_edge(float *areas, int width, int height, Vec from, Vec to) {
    if (from.y == to.y) return;
    double sign = from.y < to.y ? 1 : -1, slope = (to.x - from.x) / (to.y - from.y);
    double y = clamp(lesser(from.y, to.y), 0, height),
           end = clamp(greater(from.y, to.y), 0, height);
    double x = from.x + (y - from.y) * slope;
    for (int row = (int)y; y < end; row++) {
        double next_y = lesser(row + 1, end), next_x = x + (next_y - y) * slope;
        add_piece(&areas[row * (width + 1)], width, lesser(x, next_x), greater(x, next_x),
                  sign * (next_y - y));
        x = next_x;
        y = next_y;
    }
}

/* The first cell from `x` on in which the coverage changes, or `width`. */
static int next_change(const float *areas, int x, int width) {
    static const float NONE[8] = {0};
    while (x + COUNT_OF(NONE) <= width && areas[x] == 0 &&
           memcmp((const void *)&areas[x], (const void *)NONE, sizeof NONE) == 0)
        x += COUNT_OF(NONE);
    while (x < width && areas[x] == 0) x++;
    return x;
}

/* Coverage changes only at edges, so the row is painted in runs of equal coverage. */
static void paint_row(uint32_t *pixels, float *areas, int width, uint32_t colour, Blend blend) {
    float coverage = 0;
    for (int x = 0, end; x < width; x = end) {
        coverage += areas[x];
        areas[x] = 0;
        end = next_change(areas, x + 1, width);
        uint32_t alpha = (uint32_t)(lesser(fabsf(coverage), 1) * (colour >> 24) + 0.5);
        uint32_t paint = alpha << 24 | (colour & 0xffffff);
        if (alpha > 0) blit_paint(&pixels[x], end - x, paint, blend);
    }
    areas[width] = 0;
}

void pen_paint(Pen *pen, Image *image, Paint paint) {
    Box bounds = pen_bounds(pen), frame = image_box(image);
    int left = floor_int(clamp(bounds.low.x, frame.low.x, frame.high.x));
    int top = floor_int(clamp(bounds.low.y, frame.low.y, frame.high.y));
    int width = floor_int(clamp(bounds.high.x + 1, frame.low.x, frame.high.x)) - left;
    int height = floor_int(clamp(bounds.high.y + 1, frame.low.y, frame.high.y)) - top;
    if (width <= 0 || height <= 0 || pen->edge_count == 0) return;

    size_t room = (size_t)(width + 1) * (size_t)height;
    if (room > pen->area_room) {
        free(pen->areas);
        pen->areas = mem_alloc_touched(room, sizeof(float));
        pen->area_room = room;
    }
    Vec corner = vec(left, top);
    for (size_t i = 0; i < pen->edge_count; i++)
        add_edge(pen->areas, width, height, vec_sub(pen->edges[i].from, corner),
                 vec_sub(pen->edges[i].to, corner));
    for (int row = 0; row < height; row++) {
        double share = (top + row + 0.5 - paint.from_y) / (paint.to_y - paint.from_y);
        paint_row(image_pixel(image, left, top + row), &pen->areas[row * (width + 1)], width,
                  colour_pack(colour_mix(paint.top, paint.bottom, share)), paint.blend);
    }
}

void pen_fill(Pen *pen, Image *image, Paint paint) {
    pen_paint(pen, image, paint);
    pen->edge_count = 0;
}
