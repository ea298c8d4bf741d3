/* Antialiased filling of outlines, by the exact area that they cover in each pixel. Shapes traced
 * together are filled as their union, so neighbours that share an edge show no seam.
 *
 * Start from (Pen){0}. Filling empties a pen and keeps its memory for the next shape. */
#pragma once

#include "view/motion.h"
#include "view/raster/image.h"

#include <stddef.h>

typedef struct Edge {
    Vec from, to;
} Edge;

typedef struct Pen {
    Vec *points; /* of the outline being traced */
    size_t point_count, point_room;
    Edge *edges; /* of the closed ones */
    size_t edge_count, edge_room;
    float *areas; /* scratch, all zero between fills */
    size_t area_room;
} Pen;

/* `top` down to `from_y`, fading to `bottom` at `to_y`. */
typedef struct Paint {
    Colour top, bottom;
    double from_y, to_y;
    Blend blend;
} Paint;

static inline Paint paint_flat(Colour colour, Blend blend) {
    return (Paint){colour, colour, 0, 1, blend};
}

static inline Paint paint_over(Colour colour) { return paint_flat(colour, BLEND_OVER); }

/* The direction at that angle, clockwise from the top of the screen. */
static inline Vec heading(double angle) { return vec(sin(angle), -cos(angle)); }

void pen_free(Pen *pen);

/* Tracing one outline, in either direction. */
void pen_to(Pen *pen, Vec point);
void pen_arc(Pen *pen, Vec centre, double radius, double from, double to);
/* A cubic Bézier curve, on from the last point. */
void pen_curve(Pen *pen, Vec control, Vec second_control, Vec to);
void pen_close(Pen *pen);
/* Closes the outline with each corner cut off by a curve, `share` of the way along its sides. */
void pen_close_rounded(Pen *pen, double share);
/* Closes an outline that is cut out of those round it. */
void pen_close_hole(Pen *pen);
/* For outlines whose holes are told by running the other way round, as a font's are. */
void pen_close_as_traced(Pen *pen);

/* Whole shapes. */
void pen_polygon(Pen *pen, const Vec *points, int count);
void pen_disc(Pen *pen, Vec centre, double radius);
/* One radius reaches from the centre along `axis`; the other is `breadth` long. */
void pen_ellipse(Pen *pen, Vec centre, Vec axis, double breadth);
void pen_capsule(Pen *pen, Vec from, Vec to, double radius);
void pen_capsule_hole(Pen *pen, Vec from, Vec to, double radius);
/* The radii go clockwise from the top left. */
void pen_corners(Pen *pen, Box box, const double radii[4]);
void pen_box(Pen *pen, Box box, double corner_radius);

/* Round all that has been closed. */
Box pen_bounds(const Pen *pen);

void pen_fill(Pen *pen, Image *image, Paint paint);
/* As pen_fill(), but keeps the shapes. */
void pen_paint(Pen *pen, Image *image, Paint paint);
