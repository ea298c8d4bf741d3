/* The light and landscape of a world, read from assets/themes/NAME.theme; night.theme explains the
 * keys. A canvas reads each theme once and keeps it for as long as it lives. */
#pragma once

#include "base/diagnostics.h"
#include "base/hash.h"
#include "view/canvas.h"

enum { RANGE_COUNT = 4, SCENERY_MAX = 8, THEME_WORD_SIZE = 32 };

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

typedef enum Masonry {
    MASONRY_BOULDERS,
    MASONRY_SLABS,
    MASONRY_COLUMNS,
    MASONRY_BRICKS,
    MASONRY_SHARDS,
    MASONRY_DIAMONDS
} Masonry;

typedef enum Wall { WALL_STONE, WALL_PROPS, WALL_DRIPS, WALL_BOARDS, WALL_CANVAS } Wall;

typedef struct Land {
    Colour snow, snow_shade, soil, deep, rock, rock_light, rock_dark;
    Colour rock_accent; /* of one stone here and there */
    Masonry masonry;
    Wall wall;    /* the far one, of a cave or a house */
    Colour cave;  /* that wall; clear for none */
    Colour trim;  /* its props, drips, boards or stripes */
    Colour light; /* multiplies the scenery */
    Scenery tall, low, bare, indoor, hung, works, buried, rim;
    Scenery birds, runners;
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

/* What sets scenery back from all that can be touched. */
static inline Colour theme_haze(const Theme *theme, bool indoors) {
    return colour_fade(indoors ? theme->land.cave : theme->ranges[RANGE_COUNT - 1].foot, 0.27);
}

/* Never NULL: a file's faults are printed once, and whatever it lacks is left plain. */
const Theme *theme_find(Canvas *canvas, const char *name, bool high_contrast);
void theme_free_all(Theme *list);

/* Sets what the file gives. False if it has faults. */
bool theme_read(const char *path, Theme *theme, Diagnostics *diagnostics);
