#include "screens/history/slope.h"

#include "base/mem.h"
#include "base/rng.h"
#include "replay/replay.h"
#include "screens/parts/tally.h"
#include "ui/style.h"
#include "view/sprite.h"

#include <stdlib.h>
#include <time.h>

/* In layout units. The first five are the room round the points. */
enum { GUTTER = 70, RUN_IN = 44, RUN_OUT = 104, SKY = 96, GROUND = 46, DATES = 30 };
enum { SNOW = 7, BALL = 17, DOT = 5, FLAG = 54, MEDAL = 30, DASH = 7, FIR = 44, CORNER = 16 };
enum { LEAST_GRID_GAP = 50, LABEL_TYPE = 15, LABEL_GAP = 14 };
enum { SECONDS_AN_HOUR = 3600, SECONDS_A_DAY = 24 * SECONDS_AN_HOUR };

static const Colour COLOUR_NIGHT = RGB_INIT(0x232a68), COLOUR_DUSK = RGB_INIT(0x7a62ac);
static const Colour COLOUR_HILL = RGB_INIT(0x33438c);

/* Times are on a scale of ratios, or a slow first finish would flatten all the rest. */
typedef struct Plot {
    Canvas *canvas;
    double unit;
    Rect sky;                /* all but the labels */
    double slowest, fastest; /* in ticks, at `top` and `bottom` */
    double top, bottom;
    const Record *records;
    Vec *points; /* one for each of those */
    int count;
} Plot;

NumberText slope_date(int64_t date, DateDetail detail) {
    static const char *const FORMATS[] = {"%b %Y", "%d %b", "%d %b %Y, %H:%M"};
    NumberText text = {"No date"};
    const struct tm *parts = date > 0 ? localtime(&(time_t){(time_t)date}) : NULL;
    if (parts) strftime(text.chars, sizeof text.chars, FORMATS[detail], parts);
    if (text.chars[0] == '0') memmove(text.chars, text.chars + 1, sizeof text.chars - 1);
    return text;
}

/* A longer wait is a wider step, but an evening's bests keep their room beside a month off. */
static double step_before(const Record *record) {
    double hours = record[-1].date ? (double)(record->date - record[-1].date) / SECONDS_AN_HOUR : 0;
    return 1 + log2(1 + hours) / 4;
}

static Rect sky_of(Rect area, double unit) {
    return (Rect){area.x + GUTTER * unit, area.y, area.w - GUTTER * unit, area.h - DATES * unit};
}

/* Only from side to side. For the caller to free(). */
static Vec *spread_points(const Records *records, Rect sky, double unit) {
    Vec *points = mem_alloc(records->count, sizeof *points);
    for (size_t i = 1; i < records->count; i++)
        points[i].x = points[i - 1].x + step_before(&records->items[i]);
    double whole = points[records->count - 1].x, width = sky.w - (RUN_IN + RUN_OUT) * unit;
    for (size_t i = 0; i < records->count; i++)
        points[i].x = sky.x + RUN_IN * unit + width * (whole > 0 ? points[i].x / whole : 0.5);
    return points;
}

int slope_nearest(const Canvas *canvas, Rect area, const Records *records, double x) {
    double unit = canvas_scale(canvas);
    Vec *points = spread_points(records, sky_of(area, unit), unit);
    int nearest = 0;
    for (int i = 1; i < (int)records->count; i++)
        if (fabs(points[i].x - x) < fabs(points[nearest].x - x)) nearest = i;
    free(points);
    return nearest;
}

static double height_of(const Plot *plot, double ticks) {
    double share = log(plot->slowest / ticks) / log(plot->slowest / plot->fastest);
    return plot->top + share * (plot->bottom - plot->top);
}

/* The scale takes in the next medal to be won. */
static Plot plot_of(Canvas *canvas, Rect area, const Records *records, Medals medals) {
    static const double LEAST_RATIO = 1.02, LEAST_TICKS = TICKS_PER_SECOND / 4.0;
    double unit = canvas_scale(canvas);
    Plot plot = {canvas,
                 unit,
                 sky_of(area, unit),
                 .fastest = INFINITY,
                 .records = records->items,
                 .count = (int)records->count};
    for (int i = 0; i < plot.count; i++) {
        plot.slowest = greater(plot.slowest, plot.records[i].ticks);
        plot.fastest = lesser(plot.fastest, plot.records[i].ticks);
    }
    Medal next = medal_after(medals, medal_for(medals, (int)plot.fastest));
    if (next) plot.fastest = lesser(plot.fastest, medals.ticks[next]);
    plot.slowest =
        greater(plot.slowest, greater(plot.fastest * LEAST_RATIO, plot.fastest + LEAST_TICKS));
    plot.top = plot.sky.y + SKY * unit;
    plot.bottom = plot.sky.y + plot.sky.h - GROUND * unit;
    plot.points = spread_points(records, plot.sky, unit);
    for (int i = 0; i < plot.count; i++) plot.points[i].y = height_of(&plot, plot.records[i].ticks);
    return plot;
}

/* The first round time that is far enough above that one, both in milliseconds. */
static int64_t next_grid_time(const Plot *plot, int64_t ms) {
    static const int STEPS[] = {100,   200,   500,   1000,   2000,   5000,   10000,
                                15000, 30000, 60000, 120000, 300000, 600000, 3600000};
    double share = LEAST_GRID_GAP * plot->unit / (plot->bottom - plot->top);
    int64_t gap = (int64_t)((double)ms * (pow(plot->slowest / plot->fastest, share) - 1));
    int64_t step = STEPS[0];
    for (int i = 1; i < COUNT_OF(STEPS) && step < gap; i++) step = STEPS[i];
    return ((ms + gap / 2) / step + 1) * step;
}

static void draw_grid(const Plot *plot) {
    TextStyle type = ui_type(plot->canvas, LABEL_TYPE, COLOUR_MIST, ALIGN_RIGHT);
    double below = GROUND * plot->unit / (plot->bottom - plot->top);
    double lowest = plot->fastest / pow(plot->slowest / plot->fastest, below);
    for (int64_t ms = ticks_to_milliseconds((int64_t)lowest);;) {
        ms = next_grid_time(plot, ms);
        double y = height_of(plot, (double)ms * TICKS_PER_SECOND / 1000);
        if (y < plot->top - BALL * plot->unit) return;
        canvas_fill(plot->canvas, (Rect){plot->sky.x, y, plot->sky.w, greater(plot->unit, 1)},
                    rgba(0xffffff, 0.08));
        NumberText label = number_time(ms);
        label.chars[strlen(label.chars) - strlen(ms % 1000 ? "00" : ".000")] = '\0';
        text_draw(plot->canvas, label.chars, vec(plot->sky.x - 10 * plot->unit, y), type);
    }
}

static void draw_sky(const Plot *plot) {
    enum { BANDS = 48, STARS = 36, STARS_SEED = 7 };
    Rect sky = plot->sky;
    for (int i = 0; i < BANDS; i++) {
        double top = round(sky.y + sky.h * i / BANDS),
               next = round(sky.y + sky.h * (i + 1) / BANDS);
        canvas_fill(plot->canvas, (Rect){sky.x, top, sky.w, next - top},
                    colour_mix(COLOUR_NIGHT, COLOUR_DUSK, pow((double)i / BANDS, 2)));
    }
    Rng rng = {STARS_SEED};
    for (int i = 0; i < STARS; i++) {
        double across = rng_real(&rng, 0.02, 0.98), down = rng_real(&rng, 0.14, 0.7);
        canvas_disc(plot->canvas, vec(sky.x + across * sky.w, sky.y + down * sky.h),
                    (i % 3 ? 1 : 1.6) * plot->unit, rgba(0xffffff, 0.45));
    }
}

/* A fir has had time to grow wherever a day went by with no best. */
static void draw_firs(const Plot *plot) {
    double size = FIR * plot->unit, free_from = 0;
    for (int i = 1; i < plot->count; i++) {
        const Record *record = &plot->records[i];
        Vec foot = vec_scale(vec_add(plot->points[i - 1], plot->points[i]), 0.5);
        bool rested = record[-1].date && record->date - record[-1].date >= SECONDS_A_DAY;
        if (!rested || foot.x < free_from) continue;
        double height = size * (i % 2 ? 1 : 1.25);
        sprite_draw(plot->canvas, "scenery/fir",
                    (Rect){foot.x - height / 2, foot.y - height, height, height}, COLOUR_MIST);
        free_from = foot.x + 2 * size;
    }
}

/* The hill runs on level to both edges. */
static void draw_hill(const Plot *plot) {
    int count = plot->count + 2;
    double left = plot->sky.x, right = left + plot->sky.w, foot = plot->sky.y + plot->sky.h;
    Vec *outline = mem_alloc((size_t)count + 2, sizeof *outline);
    outline[0] = vec(left, plot->points[0].y);
    memcpy(outline + 1, plot->points, (size_t)plot->count * sizeof *outline);
    outline[count - 1] = vec(right, outline[count - 2].y);
    outline[count] = vec(right, foot);
    outline[count + 1] = vec(left, foot);
    canvas_polygon(plot->canvas, outline, count + 2, COLOUR_HILL);
    draw_grid(plot);
    canvas_stroke(plot->canvas, outline, count, SNOW * plot->unit, COLOUR_WHITE);
    free(outline);
}

static void draw_medals(const Plot *plot, Medals medals) {
    double size = MEDAL * plot->unit, dash = DASH * plot->unit;
    double right = plot->sky.x + plot->sky.w - size * 1.2, last = INFINITY;
    for (Medal medal = MEDAL_AUTHOR; medal != MEDAL_NONE; medal--) {
        if (medals.ticks[medal] < plot->fastest || medals.ticks[medal] > plot->slowest) continue;
        double y = height_of(plot, medals.ticks[medal]);
        if (last - y < size / 2) continue;
        last = y;
        for (int i = 0; plot->sky.x + (2 * i + 1) * dash < right; i++)
            canvas_fill(plot->canvas,
                        (Rect){plot->sky.x + 2 * i * dash, y - plot->unit, dash, 2 * plot->unit},
                        colour_fade(COLOUR_GOLD, 0.4));
        sprite_draw(plot->canvas, medal_sprite(medal),
                    rect_around(vec(right + size / 2, y), size, size), COLOUR_WHITE);
    }
}

/* Each day is named once, where there is room; or each month, where there are many. */
static void draw_dates(const Plot *plot) {
    enum { MOST_DAYS = 180 };
    const Record *first = plot->records, *last = first + plot->count - 1;
    while (first < last && !first->date) first++;
    DateDetail detail =
        (last->date - first->date) / SECONDS_A_DAY > MOST_DAYS ? DETAIL_MONTH : DETAIL_DAY;
    TextStyle type = ui_type(plot->canvas, LABEL_TYPE, COLOUR_MIST, ALIGN_CENTRE);
    double y = plot->sky.y + plot->sky.h + DATES * plot->unit * 0.6, free_from = 0;
    double width = text_measure(plot->canvas, "May 2000", type).x + LABEL_GAP * plot->unit;
    NumberText before = {""};
    for (int i = 0; i < plot->count; i++) {
        if (plot->points[i].x < free_from) continue;
        NumberText day = slope_date(plot->records[i].date, detail);
        if (strcmp(day.chars, before.chars) == 0) continue;
        text_draw(plot->canvas, day.chars, vec(plot->points[i].x, y), type);
        free_from = plot->points[i].x + width;
        before = day;
    }
}

/* Where dots would run into each other, only the best has one. */
static void draw_points(const Plot *plot) {
    double radius = DOT * plot->unit, flag = FLAG * plot->unit;
    bool crowded = plot->count * 3 * radius > plot->sky.w - (RUN_IN + RUN_OUT) * plot->unit;
    for (int i = 0; i < plot->count; i++) {
        Vec at = plot->points[i];
        bool standing = plot->records[i].standing;
        if (standing) /* the foot of the flag's pole is a quarter of the way across it */
            sprite_draw(plot->canvas, "ui/flag", (Rect){at.x + flag / 4, at.y - flag, flag, flag},
                        COLOUR_WHITE);
        if (crowded && !standing) continue;
        canvas_disc(plot->canvas, at, radius + 2 * plot->unit, COLOUR_WHITE);
        canvas_disc(plot->canvas, at, radius - plot->unit / 2, COLOUR_SCARF);
    }
}

static void draw_ball(const Plot *plot, double place) {
    int before = clamp_int(floor_int(place), 0, plot->count - 1);
    Vec from = plot->points[before], to = plot->points[clamp_int(before + 1, 0, plot->count - 1)];
    Vec at = vec_lerp(from, to, place - before);
    double radius = BALL * plot->unit, foot = plot->sky.y + plot->sky.h;
    canvas_fill(plot->canvas, (Rect){at.x - plot->unit, at.y, 2 * plot->unit, foot - at.y},
                rgba(0xffffff, 0.3));
    at.y -= radius + DOT * plot->unit;
    canvas_glow(plot->canvas, at, 3 * radius, rgba(0xffffff, 0.25));
    sprite_draw(plot->canvas, "ball/icon", rect_around(at, 2.3 * radius, 2.3 * radius),
                COLOUR_WHITE);
}

void slope_draw(Canvas *canvas, Rect area, const Records *records, Medals medals, double ball) {
    Plot plot = plot_of(canvas, area, records, medals);
    draw_sky(&plot);
    draw_firs(&plot);
    draw_hill(&plot);
    /* A frame in the panel's own colour rounds the corners. */
    double frame = SNOW * plot.unit;
    canvas_outline(canvas, rect_grow(plot.sky, frame), CORNER * plot.unit + frame, frame + 1,
                   COLOUR_INK);
    draw_medals(&plot, medals);
    draw_dates(&plot);
    draw_points(&plot);
    draw_ball(&plot, ball);
    free(plot.points);
}
