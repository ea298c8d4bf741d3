#include "edit/stroke.h"

#include "base/mem.h"
#include "edit/legend.h"
#include "edit/place.h"

#include <stdlib.h>

enum { RISE = '/', FALL = '\\', NO_HEIGHT = -1 };

static Shape shape_at(const Blueprint *blueprint, int x, int y) {
    const Tile *tile = legend_tile_at(blueprint, (Spot){x, y});
    return tile ? tile->shape : SHAPE_AIR;
}

static bool is_ground(const Blueprint *blueprint, int x, int y) {
    Shape shape = shape_at(blueprint, x, y);
    return shape != SHAPE_AIR && shape != SHAPE_LEDGE;
}

/* How much that side of a cell looks like the high one. */
static int height_beside(const Blueprint *blueprint, Spot spot, int side) {
    return 2 * is_ground(blueprint, spot.x + side, spot.y) +
           is_ground(blueprint, spot.x + side, spot.y + 1) +
           is_ground(blueprint, spot.x + side, spot.y - 1);
}

static void paint_slopes(Blueprint *blueprint, const Spots *cells) {
    Spot first = cells->list[0], last = cells->list[cells->count - 1];
    int climb = (last.x - first.x) * (last.y - first.y);
    uint32_t old = blueprint_at(blueprint, first);
    if (cells->count == 1 && (old == RISE || old == FALL)) climb = old == RISE ? -1 : 1;
    for (const Spot *spot = cells->list; spot < cells->list + cells->count; spot++) {
        int rise = climb ? climb
                         : height_beside(blueprint, *spot, 1) - height_beside(blueprint, *spot, -1);
        blueprint_put(blueprint, *spot, rise >= 0 ? RISE : FALL);
    }
}

static void slope_the_steps(Blueprint *blueprint, const Spots *line) {
    Area ends = area_between(line->list[0], line->list[line->count - 1]);
    if (ends.top - ends.bottom > ends.right - ends.left) return; /* it is a wall */
    for (size_t i = 1; i < line->count; i++) {
        Spot low = line->list[i - 1], high = line->list[i];
        if (low.y > high.y) low = line->list[i], high = line->list[i - 1];
        Spot step = {low.x, high.y};
        if (low.y != high.y && blueprint_at(blueprint, step) == AIR_MARK)
            blueprint_put(blueprint, step, high.x > low.x ? RISE : FALL);
    }
}

/* Down into the ground, as a slope is made of the tile beneath it, and round any things. */
static void raise_column(Blueprint *blueprint, Spot top, uint32_t mark) {
    for (; top.y >= 0 && shape_at(blueprint, top.x, top.y) != SHAPE_BLOCK; top.y--)
        if (blueprint_at(blueprint, top) == AIR_MARK || is_ground(blueprint, top.x, top.y))
            blueprint_put(blueprint, top, mark);
    if (built_in_meaning(blueprint_at(blueprint, top))) blueprint_put(blueprint, top, mark);
}

/* The slope that the top of a column should be, or AIR_MARK for a lone peak, or 0. */
static uint32_t slope_for(const Blueprint *blueprint, Spot top) {
    bool open[2], step[2];
    for (int i = 0; i < 2; i++) {
        int x = top.x - 1 + 2 * i;
        open[i] = x >= 0 && x < blueprint->width && !is_ground(blueprint, x, top.y);
        step[i] = open[i] && is_ground(blueprint, x, top.y - 1);
    }
    if (is_ground(blueprint, top.x, top.y + 1) || step[0] + step[1] == 0) return 0;
    return step[0] && step[1] ? AIR_MARK : step[0] ? RISE : FALL;
}

static void paint_hill(Blueprint *blueprint, const Spots *way, uint32_t mark) {
    int width = blueprint->width, *tops = mem_alloc((size_t)width, sizeof *tops);
    uint32_t *slopes = mem_alloc((size_t)width, sizeof *slopes);
    for (int x = 0; x < width; x++) tops[x] = NO_HEIGHT;
    for (const Spot *spot = way->list; spot < way->list + way->count; spot++)
        if (spot->x >= 0 && spot->x < width)
            tops[spot->x] = clamp_int(spot->y, NO_HEIGHT, blueprint->height - 1);
    for (int x = 0; x < width; x++) {
        if (shape_at(blueprint, x, tops[x]) == SHAPE_BLOCK) tops[x] = NO_HEIGHT;
        raise_column(blueprint, (Spot){x, tops[x]}, mark);
    }
    for (int x = 0; x < width; x++)
        if (tops[x] != NO_HEIGHT && blueprint_at(blueprint, (Spot){x, tops[x]}) == mark)
            slopes[x] = slope_for(blueprint, (Spot){x, tops[x]});
    for (int x = 0; x < width; x++)
        if (slopes[x]) blueprint_put(blueprint, (Spot){x, tops[x]}, slopes[x]);
    free(slopes);
    free(tops);
}

/* A door that has been rubbed out, and that a plate still names, is the next to be drawn. */
static uint32_t spare_mark(const Blueprint *blueprint, const Kind *kind) {
    int *counts = legend_counts(blueprint);
    uint32_t spare = 0;
    for (size_t i = blueprint->legend_count; i-- > 0;) {
        uint32_t mark = blueprint->legend[i].mark;
        if (counts[mark] == 0 && legend_mark_of(blueprint, mark, kind) == mark) spare = mark;
    }
    free(counts);
    return spare;
}

/* A stroke that starts on or beside a thing of its kind adds to that thing. */
static uint32_t mark_for(Blueprint *blueprint, const char *paint, Spot start) {
    static const Spot NEAR[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const Kind *kind = kind_find(span_of(paint));
    for (int i = 0; kind && !kind->fixed_mark && i < COUNT_OF(NEAR); i++) {
        uint32_t mark = blueprint_at(blueprint, (Spot){start.x + NEAR[i].x, start.y + NEAR[i].y});
        Content contents[MARK_PARTS];
        if (legend_contents(blueprint, mark, contents) == 1 && contents->kind == kind) return mark;
    }
    if (!kind || !kind_needs_own_mark(kind)) return legend_share(blueprint, paint);
    uint32_t spare = spare_mark(blueprint, kind);
    return spare ? spare : legend_add(blueprint, paint, 0);
}

static Spots cells_of(const Blueprint *blueprint, StrokeShape shape, bool pours, const Spots *way) {
    Spot first = way->list[0], last = way->list[way->count - 1];
    Area map = area_of(blueprint), box = area_between(first, last);
    Spots cells = {0};
    if (shape == STROKE_LINE) {
        spots_add(&cells, first);
        spots_extend(&cells, last);
    } else if (shape == STROKE_RECTANGLE) {
        for (int y = clamp_int(box.bottom, 0, map.top + 1); y <= box.top && y <= map.top; y++)
            for (int x = clamp_int(box.left, 0, map.right + 1); x <= box.right && x <= map.right;
                 x++)
                spots_add(&cells, (Spot){x, y});
    } else if (shape == STROKE_FILL) {
        uint32_t mark = blueprint_at(blueprint, first);
        if (pours) map.top = first.y;
        if (blueprint_has(blueprint, first)) cells = spots_flood(blueprint, first, map, &mark, 1);
    } else {
        for (size_t i = 0; i < way->count; i++) spots_add(&cells, way->list[i]);
    }
    return cells;
}

static Spots diagonal_of(const Spots *way) {
    Spot first = way->list[0], last = way->list[way->count - 1];
    int length = abs(last.x - first.x);
    Spots cells = {0};
    spots_add(&cells, first);
    spots_extend(&cells, (Spot){last.x, first.y + (last.y < first.y ? -length : length)});
    return cells;
}

void stroke_paint(Blueprint *blueprint, StrokeShape shape, const char *paint, const Spots *way) {
    const Kind *kind = kind_find(span_of(paint));
    const Tile *tile = tile_find(span_of(paint));
    if (kind && !kind_is_shapeless(kind)) {
        place_thing(blueprint, kind, way->list[0], way->list[way->count - 1]);
        return;
    }
    uint32_t mark = mark_for(blueprint, paint, way->list[0]);
    bool slope = mark == RISE || mark == FALL;
    bool block = tile && tile->shape == SHAPE_BLOCK;
    Spots cells = slope && shape == STROKE_LINE
                      ? diagonal_of(way)
                      : cells_of(blueprint, shape, kind && kind->thing.kind == THING_WATER, way);
    if (block && shape == STROKE_HILL)
        paint_hill(blueprint, way, mark);
    else if (slope && cells.count > 0)
        paint_slopes(blueprint, &cells);
    else
        for (size_t i = 0; i < cells.count; i++) blueprint_put(blueprint, cells.list[i], mark);
    if (block && shape == STROKE_LINE) slope_the_steps(blueprint, &cells);
    spots_free(&cells);
}
