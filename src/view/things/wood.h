/* What the machines are drawn with: timber and rope, placed between two ticks. */
#pragma once

#include "sim/machine.h"
#include "view/things/things.h"

static const Colour TIMBER_LIGHT = RGB_INIT(0xf6c98a), TIMBER = RGB_INIT(0xdb9a57);
static const Colour TIMBER_SHADE = RGB_INIT(0xa8683f), TIMBER_EDGE = RGB_INIT(0x4b2f33);
static const Colour TOY_PAINT = RGB_INIT(0x3f86e0); /* marks what is there to be ridden */

static const double TIMBER_OUTLINE = 0.04; /* tiles */

MachinePose wood_pose(const Frame *frame, int thing);

/* Round its parts and all that holds them. */
Box wood_whereabouts(const Frame *frame, int thing);

/* Traces a box with round corners, given along the slab's own axes. */
void wood_trace(const Frame *frame, Slab slab, Box box, double corner_radius);
void wood_trace_line(const Frame *frame, Vec from, Vec to, double radius);
void wood_fill(const Frame *frame, Colour colour);

/* An outlined board with a lit top, likewise. With `painted` above 0, that much of each end is. */
void wood_draw_board(const Frame *frame, Slab slab, Box box, double painted);

/* A twisted rope through the points. */
void wood_draw_rope(const Frame *frame, const Vec *points, int count);
