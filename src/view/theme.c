#include "view/theme.h"

#include "base/mem.h"
#include "base/value.h"
#include "view/canvas_parts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { THEME_MAX_BYTES = 1 << 16, MAX_FIELDS = 24 };

typedef enum FieldKind { FIELD_COLOUR, FIELD_NUMBER, FIELD_CHOICE, FIELD_SCENERY } FieldKind;

typedef struct Field {
    const char *key;
    FieldKind kind;
    void *value;
    double low, high;
    const char *const *choices; /* as many as `high` */
    const char *folder;         /* of its sprites */
} Field;

static Field colour_field(const char *key, Colour *value) {
    return (Field){.key = key, .kind = FIELD_COLOUR, .value = value};
}

static Field number_field(const char *key, double *value, double low, double high) {
    return (Field){key, FIELD_NUMBER, value, .low = low, .high = high};
}

static Field choice_field(const char *key, int *value, const char *const *choices, int count) {
    return (Field){key, FIELD_CHOICE, value, .high = count, .choices = choices};
}

static Field sprites_field(const char *key, Scenery *value, const char *folder) {
    return (Field){key, FIELD_SCENERY, value, .folder = folder};
}

static void read_colour(Document *document, Span text, Colour *colour) {
    int digits = text.length - 1;
    if ((digits != 6 && digits != 8) || text.start[0] != '#' ||
        (int)strspn(text.start + 1, "0123456789abcdefABCDEF") != digits) {
        diagnostic_help(document_error(document, text, "this is not a colour"),
                        "write #rrggbb, or #rrggbbaa with an opacity");
        return;
    }
    uint32_t bits = (uint32_t)strtoul(text.start + 1, NULL, 16);
    *colour = digits == 6 ? rgb(bits) : rgba(bits >> 8, (bits & 0xff) / 255.0);
}

static void read_choice(Document *document, Span text, Field field) {
    int found = value_word(document, text, field.key, field.choices, (int)field.high);
    if (found >= 0) *(int *)field.value = found;
}

static void read_scenery(Document *document, Span text, Scenery *scenery, const char *folder) {
    for (Span word; span_next_word(&text, &word);) {
        if (scenery->count == SCENERY_MAX) {
            document_error(document, word, "at most %d sprites may be listed", SCENERY_MAX);
            return;
        }
        snprintf(scenery->names[scenery->count++], THEME_WORD_SIZE, "%s/%.*s", folder,
                 SPAN_ARGS(word));
    }
}

static void read_section(Document *document, const char *name, const Field *fields, int count) {
    assert(count <= MAX_FIELDS);
    const char *keys[MAX_FIELDS];
    for (int i = 0; i < count; i++) keys[i] = fields[i].key;
    Cursor cursor = document_cursor(document, name);
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int index = value_word(document, entry.key, "key", keys, count);
        if (index < 0) continue;
        Field field = fields[index];
        switch (field.kind) {
        case FIELD_COLOUR: read_colour(document, entry.value, field.value); break;
        case FIELD_NUMBER: value_real(document, entry, field.low, field.high, field.value); break;
        case FIELD_CHOICE: read_choice(document, entry.value, field); break;
        case FIELD_SCENERY: read_scenery(document, entry.value, field.value, field.folder); break;
        }
    }
}

static void read_sky(Document *document, Sky *sky) {
    const Field fields[] = {
        colour_field("top", &sky->top),
        colour_field("middle", &sky->middle),
        colour_field("low", &sky->low),
        colour_field("horizon", &sky->horizon),
        colour_field("orb", &sky->orb),
        colour_field("halo", &sky->halo),
        colour_field("cloud", &sky->cloud),
        colour_field("aurora", &sky->aurora),
        colour_field("aurora-top", &sky->aurora_top),
        number_field("orb-x", &sky->orb_x, 0, 1),
        number_field("orb-y", &sky->orb_y, 0, 1),
        number_field("orb-size", &sky->orb_size, 0, 0.5),
        number_field("craters", &sky->craters, 0, 1),
        number_field("stars", &sky->stars, 0, 2000),
        number_field("clouds", &sky->clouds, 0, 20),
    };
    read_section(document, "sky", fields, COUNT_OF(fields));
}

static void read_range(Document *document, const char *name, Range *range) {
    static const char *const SHAPES[] = {"peaks", "pines", "village", "lake", "fair"};
    int shape = RANGE_PEAKS;
    const Field fields[] = {
        choice_field("shape", &shape, SHAPES, COUNT_OF(SHAPES)),
        colour_field("top", &range->top),
        colour_field("foot", &range->foot),
        colour_field("accent", &range->accent),
        number_field("level", &range->level, 0, 1),
        number_field("height", &range->height, 0, 1),
        number_field("count", &range->count, 0, 500),
        number_field("parallax", &range->parallax, 0, 1),
    };
    read_section(document, name, fields, COUNT_OF(fields));
    range->shape = (RangeShape)shape;
}

static void read_land(Document *document, Land *land) {
    static const char *const STONES[] = {"boulders", "slabs",  "columns",
                                         "bricks",   "shards", "diamonds"};
    static const char *const WALLS[] = {"stone", "props", "drips", "boards", "canvas"};
    int masonry = MASONRY_BOULDERS, wall = WALL_STONE;
    const Field fields[] = {
        colour_field("snow", &land->snow),
        colour_field("snow-shade", &land->snow_shade),
        colour_field("soil", &land->soil),
        colour_field("deep", &land->deep),
        colour_field("rock", &land->rock),
        colour_field("rock-light", &land->rock_light),
        colour_field("rock-dark", &land->rock_dark),
        colour_field("rock-accent", &land->rock_accent),
        choice_field("stone", &masonry, STONES, COUNT_OF(STONES)),
        choice_field("wall", &wall, WALLS, COUNT_OF(WALLS)),
        colour_field("cave", &land->cave),
        colour_field("trim", &land->trim),
        colour_field("light", &land->light),
        sprites_field("tall", &land->tall, "scenery"),
        sprites_field("low", &land->low, "scenery"),
        sprites_field("bare", &land->bare, "scenery"),
        sprites_field("indoor", &land->indoor, "scenery"),
        sprites_field("hung", &land->hung, "scenery"),
        sprites_field("works", &land->works, "scenery"),
        sprites_field("rim", &land->rim, "scenery"),
        sprites_field("buried", &land->buried, "buried"),
        sprites_field("birds", &land->birds, "life"),
        sprites_field("runners", &land->runners, "life"),
    };
    read_section(document, "land", fields, COUNT_OF(fields));
    land->masonry = (Masonry)masonry;
    land->wall = (Wall)wall;
}

static void read_weather(Document *document, Weather *weather) {
    const Field fields[] = {
        colour_field("colour", &weather->colour),
        number_field("flakes", &weather->flakes, 0, 1000),
        number_field("size", &weather->size, 0.1, 4),
        number_field("fall", &weather->fall, -2, 2),
        number_field("wind", &weather->wind, -2, 2),
    };
    read_section(document, "weather", fields, COUNT_OF(fields));
}

bool theme_read(const char *path, Theme *theme, Diagnostics *diagnostics) {
    static const char *const SECTIONS[] = {"range1", "range2", "range3", "range4",
                                           "sky",    "land",   "weather"};
    Document *document = document_open(path, THEME_MAX_BYTES, diagnostics);
    if (!document) return false;
    for (int i = 0; i < RANGE_COUNT; i++) read_range(document, SECTIONS[i], &theme->ranges[i]);
    read_sky(document, &theme->sky);
    read_land(document, &theme->land);
    read_weather(document, &theme->weather);
    document_reject_unclaimed(document, SECTIONS, COUNT_OF(SECTIONS));
    bool good = document_ok(document);
    document_free(document);
    return good;
}

static void darken(Colour *colour) {
    Colour night = {6, 8, 20, colour->a};
    *colour = colour_mix(*colour, night, 0.84);
}

/* Sinks all that cannot be touched into the dark, and brightens all that can. */
static void raise_contrast(Theme *theme) {
    Sky *sky = &theme->sky;
    Colour *skies[] = {&sky->top, &sky->middle, &sky->low, &sky->horizon, &sky->orb, &sky->halo};
    for (int i = 0; i < COUNT_OF(skies); i++) darken(skies[i]);
    sky->stars = sky->clouds = theme->weather.flakes = 0;
    sky->aurora.a = 0;
    for (Range *range = theme->ranges; range < theme->ranges + RANGE_COUNT; range++) {
        darken(&range->top);
        darken(&range->foot);
        darken(&range->accent);
    }
    theme->land = (Land){.snow = COLOUR_WHITE,
                         .snow_shade = rgb(0xd5e2ff),
                         .soil = rgb(0x5579e0),
                         .deep = rgb(0x3b4a8c),
                         .rock = rgb(0xb08a62),
                         .rock_light = rgb(0xf0c78e),
                         .rock_dark = rgb(0x6b4f38)};
    theme->high_contrast = true;
}

/* Enough to play by, should the file be missing. */
static Theme plain_theme(void) {
    Colour sky = rgb(0x5b6bb5), soil = rgb(0x34407e), rock = rgb(0x75677a);
    Theme theme = {.sky = {.top = sky, .middle = sky, .low = sky, .horizon = sky},
                   .land = {.snow = COLOUR_WHITE, .soil = soil, .deep = soil, .rock = rock}};
    for (int i = 0; i < RANGE_COUNT; i++) theme.ranges[i] = (Range){.top = sky, .foot = sky};
    return theme;
}

const Theme *theme_find(Canvas *canvas, const char *name, bool high_contrast) {
    Hash key = CACHE_KEY(name, high_contrast);
    for (const Theme *theme = canvas->themes; theme; theme = theme->next)
        if (theme->key.value == key.value) return theme;

    Theme *theme = mem_alloc(1, sizeof *theme);
    *theme = plain_theme();
    char *path = string_format("%s/themes/%s.theme", canvas->assets, name);
    Diagnostics diagnostics = {0};
    if (!theme_read(path, theme, &diagnostics)) diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    free(path);
    if (high_contrast) raise_contrast(theme);
    theme->key = key;
    theme->next = canvas->themes;
    return canvas->themes = theme;
}

void theme_free_all(Theme *list) {
    while (list) {
        Theme *next = list->next;
        free(list);
        list = next;
    }
}
