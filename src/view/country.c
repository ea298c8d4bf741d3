#include "view/country.h"

#include "view/backdrop/layers.h"
#include "view/terrain/scenery.h"

/* In layout units from the middle of the canvas. A bend of the road is a stop of a full page. */
enum { FIRST_BEND = -500, BEND_WIDTH = 141, ROAD_MIDDLE = 36, ROAD_SWING = 84, PATH_SWING = 94 };
enum { SKYLINE = -92, SKY_FOOT = -28, ROAD_WIDTH = 15, CLEARING = 36 };
enum {
    BEND_STEPS = 16,
    STEPPING_STONES = 6,
    TREE_GAP = 34,
    LANDMARK_HEIGHT = 92,
    LANDMARK_WIDTH = 108
};
enum { POND_PARTS = 15 };
enum { DEPTH_PER_SIZE = 620 }; /* so far down the canvas, things are larger by their own size */

static Vec pixel_of(const Canvas *canvas, Vec units) {
    return vec_step(vec_scale(canvas_size(canvas), 0.5), units, canvas_scale(canvas));
}

/* From -0.5 to 0.5, so that each theme has a road and woods of its own. */
static double whim(const Country *country, int salt) {
    return scatter(country->theme[0], country->theme[1] + country->theme[2], salt) - 0.5;
}

static Vec road_at(const Country *country, double bend) {
    double swing = ROAD_SWING * (0.92 + 0.14 * sin(0.9 * bend + 6 * whim(country, 0)));
    return vec(FIRST_BEND + BEND_WIDTH * bend - (30 + 14 * whim(country, 1)) * sin(bend * TURN / 2),
               ROAD_MIDDLE + swing * sin(bend * TURN / 4 + 0.3 * whim(country, 2)) +
                   4 * sin(3.3 * bend + 6 * whim(country, 3)));
}

/* Each path leaves the road in the middle, for the hollow of the next bend. */
static Vec path_at(const Country *country, int side, double out) {
    Vec from = road_at(country, 2 * side);
    Vec to = {FIRST_BEND + BEND_WIDTH * (2 * side + 1),
              ROAD_MIDDLE + (side % 2 ? 1 : -1) * PATH_SWING};
    return vec(mix(from.x, to.x, out), mix(from.y, to.y, smooth(out)) + 7 * sin(out * TURN));
}

static double bends_per_stop(const Country *country) {
    return (COUNTRY_MOST_STOPS - 1) / greater(country->stops - 1, 1);
}

RoadSpot country_spot(const Country *country, int index) {
    int side = index - country->stops;
    return side < 0 ? (RoadSpot){.place = index}
                    : (RoadSpot){2 * side / bends_per_stop(country), side, 1};
}

Vec country_pixel(const Canvas *canvas, const Country *country, RoadSpot spot) {
    return pixel_of(canvas, spot.out > 0 ? path_at(country, spot.side, spot.out)
                                         : road_at(country, spot.place * bends_per_stop(country)));
}

double country_scale(const Canvas *canvas, Vec pixel) {
    double units = (pixel.y - canvas->height / 2.0) / canvas_scale(canvas);
    return canvas_scale(canvas) *
           clamp(stepped(1 + (units - ROAD_MIDDLE) / DEPTH_PER_SIZE, 0.05), 0.7, 1.5);
}

/* One band of the country while it is painted, from the nearest things to the farthest. */
typedef struct Painting {
    Canvas *canvas;
    const Country *country;
    const Theme *theme;
    Image *image;
    double unit;
    int reach; /* bends, from the first to either side of the canvas and beyond */
} Painting;

static Vec stop_pixel(const Painting *painting, int index) {
    return country_pixel(painting->canvas, painting->country,
                         country_spot(painting->country, index));
}

static int place_count(const Country *country) { return country->stops + country->sides; }

static void stand(const Painting *painting, const char *sprite, Vec foot, double tile,
                  double haze) {
    SpritePose pose = sprite_anchored(painting->canvas, sprite, foot, vec(tile, tile), 0);
    pose.tint = colour_mix(COLOUR_WHITE, painting->theme->land.light, 0.3 + haze);
    Colour veil = theme_haze(painting->theme, false);
    sprite_stamp(painting->canvas, painting->image, sprite, pose, colour_fade(veil, haze),
                 BLEND_UNDER);
}

/* Whether the road, that many stops on from this one, is higher up the canvas. */
static bool road_climbs(const Painting *painting, int index, double onwards) {
    if (index >= painting->country->stops) return false;
    Vec road =
        country_pixel(painting->canvas, painting->country, (RoadSpot){.place = index + onwards});
    return road.y < stop_pixel(painting, index).y - 4 * painting->unit;
}

static Vec landmark_foot(const Painting *painting, int index) {
    Vec stop = stop_pixel(painting, index);
    /* Beside a stop in mid-bend, on the side that the road does not take. */
    int side = road_climbs(painting, index, -0.1) - road_climbs(painting, index, 0.1);
    return vec_step(stop, vec(26 * side, -24), painting->unit);
}

static void paint_landmarks(const Painting *painting) {
    const Country *country = painting->country;
    for (int i = 0; i < place_count(country); i++) {
        const Scenery *trees = &painting->theme->land.tall;
        if (!country->landmarks[i] && trees->count == 0) continue;
        SpriteName name = country->landmarks[i] ? sprite_name("landmarks/%s", country->landmarks[i])
                                                : sprite_name("%s", trees->names[i % trees->count]);
        Vec foot = landmark_foot(painting, i);
        Vec tiles = sprite_anchored(painting->canvas, name.chars, foot, vec(1, 1), 0).size;
        double tile = lesser(lesser(LANDMARK_WIDTH / tiles.x, LANDMARK_HEIGHT / tiles.y), 22);
        double grandeur = i == country->stops - 1 ? 1.6 : i < country->stops ? 1 : 0.75;
        stand(painting, name.chars, foot, tile * grandeur * country_scale(painting->canvas, foot),
              0);
    }
}

static bool is_by_the_way(const Painting *painting, Vec foot) {
    const Country *country = painting->country;
    Vec units = vec_scale(vec_sub(foot, pixel_of(painting->canvas, vec(0, 0))), 1 / painting->unit);
    Vec crown = {units.x, units.y - 22};
    double nearest = (units.x - FIRST_BEND) / BEND_WIDTH;
    for (int i = -BEND_STEPS; i <= BEND_STEPS; i++)
        if (vec_distance(road_at(country, nearest + (double)i / BEND_STEPS), crown) < 40)
            return true;
    for (int i = 0; i < country->sides * BEND_STEPS; i++)
        if (vec_distance(path_at(country, i / BEND_STEPS, (i % BEND_STEPS + 1.0) / BEND_STEPS),
                         crown) < 34)
            return true;
    for (int i = 0; i < place_count(country); i++) {
        Vec apart = vec_scale(vec_sub(foot, stop_pixel(painting, i)), 1 / painting->unit);
        if (fabs(apart.x) < 66 && apart.y > -62 && apart.y < 84) return true;
    }
    return false;
}

/* Each frozen pond is three of these. They are in layout units. */
typedef struct Pool {
    Vec centre, radii;
} Pool;

static Pool pool_of(const Painting *painting, int part) {
    double size = 0.65;
    for (int i = 0; i < RANGE_COUNT; i++)
        if (painting->theme->ranges[i].shape == RANGE_LAKE) size = 1.9;
    int pond = part / 3, side = part % 3 - 1;
    Vec middle = {FIRST_BEND + BEND_WIDTH * (4.2 * pond - 4.6), 186};
    return (Pool){vec_step(middle, vec(46 * side, 9 * side * (pond % 2 ? 1 : -1)), size),
                  {62 * size, 19 * size}};
}

static bool is_in_pond(const Painting *painting, Vec units) {
    for (int i = 0; i < POND_PARTS; i++) {
        Pool pool = pool_of(painting, i);
        Vec apart = vec_sub(units, pool.centre);
        if (vec_length(vec(apart.x / pool.radii.x, apart.y / pool.radii.y)) < 1.2) return true;
    }
    return false;
}

/* Higher where there is a wood. */
static double lie_of_land(const Country *country, Vec units) {
    return sin(units.x / 97 + 9 * whim(country, 4) + units.y / 61) +
           0.6 * sin(units.x / 43 - units.y / 37);
}

static void paint_woods(const Painting *painting) {
    const Land *land = &painting->theme->land;
    int columns = (int)(painting->canvas->width / painting->unit / TREE_GAP / 2) + 2;
    double bottom = painting->canvas->height / 2.0 / painting->unit + 3 * TREE_GAP;
    for (int row = (int)((bottom - SKYLINE) / (TREE_GAP / 2.0)); row >= 1; row--) {
        for (int column = -columns; column <= columns; column++) {
            Vec units = {(column + scatter(column, row, 0)) * TREE_GAP,
                         SKYLINE + row * TREE_GAP / 2.0};
            Vec foot = pixel_of(painting->canvas, units);
            bool wooded = lie_of_land(painting->country, units) > 0.25;
            const Scenery *list = wooded ? &land->tall : &land->low;
            if (list->count == 0 || scatter(column, row, 1) > (wooded ? 0.42 : 0.07) ||
                is_by_the_way(painting, foot) || is_in_pond(painting, units))
                continue;
            double tile = (wooded ? 17 : 24) *
                          stepped(country_scale(painting->canvas, foot), 0.2 * painting->unit);
            stand(painting, scenery_pick(list, scatter(column, row, 2)), foot, tile, 0.7);
        }
    }
}

static void trace_way(const Painting *painting, Vec from, Vec to, double width, double drop) {
    from = pixel_of(painting->canvas, vec(from.x, from.y + drop));
    to = pixel_of(painting->canvas, vec(to.x, to.y + drop));
    double depth = 1 + (from.y - painting->canvas->height / 2.0) / painting->unit / DEPTH_PER_SIZE;
    pen_capsule(&painting->canvas->pen, from, to, width * depth * painting->unit);
}

/* `grown` widens it all, in layout units. */
static void paint_road(const Painting *painting, double grown, double drop, Colour colour) {
    const Country *country = painting->country;
    Pen *pen = &painting->canvas->pen;
    for (int i = -painting->reach * BEND_STEPS;
         i < (COUNTRY_MOST_STOPS + painting->reach) * BEND_STEPS; i++)
        trace_way(painting, road_at(country, (double)i / BEND_STEPS),
                  road_at(country, (i + 1.0) / BEND_STEPS), ROAD_WIDTH + grown, drop);
    for (int i = 0; i < country->sides * STEPPING_STONES; i++) {
        double out = (i % STEPPING_STONES + 1.4) / (STEPPING_STONES + 2.2);
        Vec stone = vec_add(path_at(country, i / STEPPING_STONES, out), vec(0, drop));
        pen_ellipse(pen, pixel_of(painting->canvas, stone),
                    vec((8 + grown / 2) * painting->unit, 0), (5 + grown / 2) * painting->unit);
    }
    for (int i = 0; i < place_count(country); i++) {
        Vec stop = stop_pixel(painting, i);
        double scale = country_scale(painting->canvas, stop);
        pen_ellipse(pen, vec(stop.x, stop.y + drop * painting->unit),
                    vec((CLEARING + grown) * scale, 0), (0.58 * CLEARING + grown) * scale);
    }
    pen_fill(pen, painting->image, paint_flat(colour, BLEND_UNDER));
}

static void paint_cobbles(const Painting *painting, Colour colour) {
    enum { TO_A_BEND = 22 };
    for (int i = -painting->reach * TO_A_BEND;
         i < (COUNTRY_MOST_STOPS + painting->reach) * TO_A_BEND; i++) {
        Vec at = vec_step(road_at(painting->country, (double)i / TO_A_BEND),
                          vec(scatter(i, 0, 3) - 0.5, scatter(i, 0, 4) - 0.5), ROAD_WIDTH);
        double half = mix(2, 5, scatter(i, 0, 5)) * painting->unit;
        pen_ellipse(&painting->canvas->pen, pixel_of(painting->canvas, at), vec(half, 0),
                    0.55 * half);
    }
    pen_fill(&painting->canvas->pen, painting->image, paint_flat(colour, BLEND_UNDER));
}

static void paint_ponds(const Painting *painting) {
    for (int rim = 0; rim <= 1; rim++) {
        for (int i = 0; i < POND_PARTS; i++) {
            Pool pool = pool_of(painting, i);
            pen_ellipse(&painting->canvas->pen, pixel_of(painting->canvas, pool.centre),
                        vec((pool.radii.x + 5 * rim) * painting->unit, 0),
                        (pool.radii.y + 3 * rim) * painting->unit);
        }
        Colour ice = colour_mix(ICE, painting->theme->sky.middle, 0.3);
        pen_fill(&painting->canvas->pen, painting->image,
                 paint_flat(rim ? ICE_LIGHT : ice, BLEND_UNDER));
    }
}

/* Swells of snow, each lit along its crest. */
static void paint_snow(const Painting *painting) {
    enum { SWELLS = 5, SWELL_DEPTH = 92, STEPS = 96 };
    const Land *land = &painting->theme->land;
    Canvas *canvas = painting->canvas;
    for (int swell = SWELLS - 1; swell >= 0; swell--) {
        double crest = pixel_of(canvas, vec(0, SKYLINE + swell * SWELL_DEPTH)).y;
        for (int i = 0; i <= STEPS; i++) {
            double x = (double)canvas->width * i / STEPS,
                   along = (x - canvas->width / 2.0) / painting->unit;
            double wave = sin(along / 170 + 2.4 * swell + 6 * whim(painting->country, 6)) +
                          0.4 * sin(along / 71 + swell);
            pen_to(&canvas->pen, vec(x, crest + (swell ? 24 : 9) * wave * painting->unit));
        }
        pen_to(&canvas->pen, canvas_size(canvas));
        pen_to(&canvas->pen, vec(0, canvas->height));
        pen_close(&canvas->pen);
        Colour sky = painting->theme->sky.middle;
        Colour shade =
            colour_mix(land->snow_shade, rgb(0x4f66cc), 0.75 - (sky.r + sky.g + sky.b) / 640.0);
        Colour lit =
            colour_mix(land->snow, shade, 0.95 - (sky.r + sky.g + sky.b) / 640.0 - 0.03 * swell);
        pen_fill(&canvas->pen, painting->image,
                 (Paint){lit, colour_mix(lit, shade, 0.8), crest,
                         crest + 1.3 * SWELL_DEPTH * painting->unit, BLEND_UNDER});
    }
}

static void paint_band(const BandedLayer *layer, Image *band) {
    Canvas *canvas = layer->backdrop->canvas;
    const Land *land = &layer->backdrop->theme->land;
    double unit = canvas_scale(canvas);
    Painting painting = {canvas, layer->subject, layer->backdrop->theme,
                         band,   unit,           (int)(canvas->width / unit / 2 / BEND_WIDTH) - 2};
    paint_landmarks(&painting);
    paint_woods(&painting);
    Colour road = colour_mix(land->rock_light, land->snow, 0.2);
    paint_cobbles(&painting, colour_mix(road, land->rock, 0.45));
    paint_road(&painting, 0, 1, road);
    paint_road(&painting, 1.5, -1.5, colour_mix(land->rock, land->snow_shade, 0.3));
    paint_road(&painting, 6, 0, colour_fade(land->snow, 0.8));
    paint_ponds(&painting);
    paint_snow(&painting);
}

static void place_band(const BandedLayer *layer, const Picture *band) {
    picture_draw(&layer->backdrop->canvas->output, band, band->place, 0, 0, COLOUR_WHITE);
}

void country_draw(Canvas *canvas, const Country *country, double seconds) {
    Backdrop backdrop = {canvas, theme_find(canvas, country->theme, false), .seconds = seconds,
                         .height = nearest_int(pixel_of(canvas, vec(0, SKY_FOOT)).y)};
    backdrop_draw_layers(&backdrop);

    Hash key =
        CACHE_KEY("country", (int64_t)backdrop.theme->key.value, country->stops, country->sides);
    for (int i = 0; i < place_count(country); i++)
        hash_text(&key, country->landmarks[i] ? country->landmarks[i] : "");
    int top = (int)greater(pixel_of(canvas, vec(0, SKYLINE - 2 * LANDMARK_HEIGHT)).y, 0);
    layer_draw_in_bands(&(BandedLayer){&backdrop,
                                       key,
                                       {0, top, canvas->width, canvas->height - top},
                                       paint_band,
                                       place_band,
                                       .subject = country});
    backdrop.height = canvas->height;
    weather_draw(&backdrop, true);
}
