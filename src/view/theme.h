/* The light and landscape of a world, read from assets/themes/NAME.theme; night.theme explains the
 * keys. A canvas reads each theme once and keeps it for as long as it lives. */
#pragma once

#include "base/diagnostics.h"
#include "base/hash.h"
#include "view/canvas.h"

enum { RANGE_COUNT = 4, SCENERY_MAX = 6, THEME_WORD_SIZE = 24 };

typedef enum RangeShape {
    RANGE_PEAKS,
    RANGE_PINES,
    RANGE_VILLAGE,
    RANGE_LAKE,
    RANGE_FAIR
} RangeShape;

/* One layer of the landscape. Lengths are in screen heights. */
typedef struct Range {
    RangeShape shape;
    Colour top, foot, accent;
    double level;    /* of its foot, from the bottom of the screen */
    double height;   /* of what stands on it */
    double count;    /* of peaks, trees, houses or gleams */
    double parallax; /* its share of the camera's movement */
} Range;

typedef struct Sky {
    Colour top, middle, low, horizon;
    Colour orb, halo, cloud, aurora, aurora_top;
    double orb_x, orb_y, orb_size;
    double craters, stars, clouds;
} Sky;

/* Names of sprites. */
typedef struct Scenery {
    char names[SCENERY_MAX][THEME_WORD_SIZE];
    int count;
} Scenery;

typedef struct Land {
    Colour snow, snow_shade, soil, deep, rock, rock_light, rock_dark;
    Colour cave;   /* its far wall; clear for none */
    Colour boards; /* that line the far wall; clear for bare stone */
    Colour light;  /* multiplies the scenery */
    Scenery tall, low, hung;
} Land;

typedef struct Weather {
    Colour colour;
    double flakes, size, fall, wind;
} Weather;

typedef struct Theme {
    Sky sky;
    Range ranges[RANGE_COUNT]; /* the farthest first */
    Land land;
    Weather weather;
    bool high_contrast;
    Hash key; /* of its name and contrast */
    struct Theme *next;
} Theme;

/* Never NULL: a file's faults are printed once, and whatever it lacks is left plain. */
const Theme *theme_find(Canvas *canvas, const char *name, bool high_contrast);
void theme_free_all(Theme *list);

/* Sets what the file gives. False if it has faults. */
bool theme_read(const char *path, Theme *theme, Diagnostics *diagnostics);
