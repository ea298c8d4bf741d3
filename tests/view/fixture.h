/* A real level, played by the real simulation and drawn in memory, and ways of asking what is drawn
 * where. They ask for places and kinds of colour, never for exact pixels, so the art may change. */
#pragma once

#include "pixels.h"
#include "support/test.h"

#include "sim/sim.h"
#include "view/scene.h"
#include "view/viewport.h"

typedef struct Fixture {
    Offscreen offscreen;
    Level *level;
    Sim *sim;
    World *world;
    Scene *scene;
    SceneContent content;
} Fixture;

/* `text` is a level, or NULL for the one with every thing. */
Fixture fixture_open(const char *text, int width, int height);
void fixture_close(Fixture *fixture);

/* A yard of 16 x 8 cells on a floor of rock, drawn, under a camera that holds still. It is in high
 * contrast, which has no scenery or weather. The igloo is in cell (1, 1) and the pole in (14, 1).
 * `rows` are the marks of up to four rows, parted by '\n', with their last row starting at (5, 1).
 * `sections` follow the map. */
Fixture fixture_yard(const char *rows, const char *sections);

void fixture_play(Fixture *fixture, Buttons buttons, int ticks);

/* Advances by no time, and draws. */
void fixture_draw(Fixture *fixture);

/* Draws, with all that eases already at its end. */
void fixture_draw_settled(Fixture *fixture);

Colour fixture_colour(const Fixture *fixture, double x, double y);

/* These give patches in tiles, with y upwards. */

/* What drawing again changes. */
Patch fixture_redraw(Fixture *fixture);
/* Where the two frames differ. */
Patch fixture_difference(const Fixture *fixture, const Fixture *other);
/* What can be seen of a sprite: all that changes when its file is left out. */
Patch fixture_sprite(Fixture *fixture, const char *name);
/* The pixels within `area` that are near to that colour. */
Patch fixture_find(const Fixture *fixture, Colour colour, Box area);

static const Box YARD = {{0, 0}, {16, 8}};
static const Box MIDDLE_OF_YARD = {{3.5, 0}, {12.5, 8}}; /* clear of the igloo and the pole */

/* The first ball that the yard's own marks gave. */
static inline Ball *ball_in_middle(const Fixture *yard) {
    Ball *ball = yard->world->balls;
    while (ball->body.position.x < MIDDLE_OF_YARD.low.x) ball++;
    return ball;
}

/* Whether a small ball there would be wholly in view. */
static inline bool shows(Viewport viewport, Vec point) {
    return box_overlaps(box_grow(viewport.visible, -0.4), box_around(point, 0));
}

/* In tiles: room for the art to change, but not for it to move to another cell. */
static const double LEEWAY = 0.4;

#define assert_absent(patch) assert_int_equal((patch).count, 0)

#define assert_centred(patch, at_x, at_y)                                                          \
    do {                                                                                           \
        Patch centred = (patch);                                                                   \
        assert_true(centred.count > 0);                                                            \
        assert_near(box_centre(centred.box).x, at_x, LEEWAY);                                      \
        assert_near(box_centre(centred.box).y, at_y, LEEWAY);                                      \
    } while (0)

/* The middle of its foot is there, however tall it is. */
#define assert_stands(patch, at_x, at_y)                                                           \
    do {                                                                                           \
        Patch standing = (patch);                                                                  \
        assert_true(standing.count > 0);                                                           \
        assert_near(box_centre(standing.box).x, at_x, LEEWAY);                                     \
        assert_near(standing.box.low.y, at_y, LEEWAY);                                             \
    } while (0)

#define assert_spans(patch, left, bottom, right, top)                                              \
    do {                                                                                           \
        Patch spanning = (patch);                                                                  \
        assert_true(spanning.count > 0);                                                           \
        assert_near(spanning.box.low.x, left, LEEWAY);                                             \
        assert_near(spanning.box.low.y, bottom, LEEWAY);                                           \
        assert_near(spanning.box.high.x, right, LEEWAY);                                           \
        assert_near(spanning.box.high.y, top, LEEWAY);                                             \
    } while (0)
