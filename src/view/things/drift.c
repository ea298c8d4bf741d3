/* A drift: a heap of billows, white all through, tagged with the force that breaks it. Broken, it
 * leaves crumbs on the floor. It is painted as the terrain is, but in patches of its own. */
#include "view/things/things.h"

#include "view/tag.h"

enum { PATCH = 4, TAG_SPACING = 8 }; /* cells */

static const double OUTLINE = 0.045, SHOULDER = 0.37; /* tiles */
static const Vec BILLOW_SPACING = {1.15, 0.7};

typedef struct Heap {
    Chunk chunk;
    int thing;
} Heap;

static bool owns(const Heap *heap, int x, int y) {
    return level_cell(heap->chunk.level, x, y).thing == heap->thing;
}

static bool is_land(const Heap *heap, int x, int y) {
    return cell_solid(level_cell(heap->chunk.level, x, y));
}

static bool is_open(const Heap *heap, int x, int y) {
    return !owns(heap, x, y) && !is_land(heap, x, y);
}

static void trace_disc(const Heap *heap, double x, double y, double radius) {
    pen_disc(heap->chunk.pen, chunk_at(&heap->chunk, x, y), radius * heap->chunk.scale);
}

/* A low mound that stands on the floor at `y`. */
static void trace_mound(const Heap *heap, double x, double y, Vec size, double grown) {
    enum { STEPS = 10 };
    for (int i = 0; i <= STEPS; i++) {
        Vec spoke = heading(TURN * (0.5 * i / STEPS - 0.25));
        pen_to(heap->chunk.pen, chunk_at(&heap->chunk, x + spoke.x * (size.x + grown),
                                         y - spoke.y * (size.y + grown)));
    }
    pen_close(heap->chunk.pen);
}

/* The foot of a side, which spreads over what it stands on. `side` is -1 or 1. */
static void trace_skirt(const Heap *heap, double x, double y, int side, double grown) {
    enum { STEPS = 6 };
    static const Vec SIZE = {0.62, 0.75};
    double inside = x - side * 0.2;
    pen_to(heap->chunk.pen, chunk_at(&heap->chunk, inside, y));
    for (int i = 0; i <= STEPS; i++) {
        double up = (double)i / STEPS, out = SIZE.x * (1 - up) * (1 - up);
        pen_to(heap->chunk.pen,
               chunk_at(&heap->chunk, inside + side * (out + 0.1 + grown * (2.5 - 1.5 * up)),
                        y + SIZE.y * up));
    }
    pen_to(heap->chunk.pen, chunk_at(&heap->chunk, inside, y + SIZE.y));
    pen_close(heap->chunk.pen);
}

/* Each open side is set in a little, and a billow swells out of it past the cell's true edge. */
static void trace_cell(const Heap *heap, int x, int y, double grown) {
    static const Vec SIDES[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static const double INSET = 0.12;
    const Chunk *chunk = &heap->chunk;
    bool open[4];
    double out[4], radii[4];
    for (int i = 0; i < 4; i++) {
        open[i] = is_open(heap, x + (int)SIDES[i].x, y + (int)SIDES[i].y);
        out[i] = open[i] ? grown - INSET : 0;
    }
    for (int i = 0; i < 4; i++)
        radii[i] = open[i] && open[(i + 1) % 4] ? SHOULDER * chunk->scale : 0;
    pen_corners(chunk->pen,
                chunk_box(chunk, x - out[0], y - out[3], x + 1 + out[2], y + 1 + out[1]), radii);
    for (int i = 0; i < 4; i++) {
        if (!open[i]) continue;
        Vec along = vec_right(SIDES[i]);
        bool hemmed = is_land(heap, x + (int)along.x, y + (int)along.y) ||
                      is_land(heap, x - (int)along.x, y - (int)along.y);
        bool corner = open[(i + 1) % 4] || open[(i + 3) % 4];
        double inwards = hemmed ? 0 : 0.4 * (open[(i + 3) % 4] - open[(i + 1) % 4]);
        double half =
            hemmed || (corner && inwards == 0) ? 0.46 : mix(0.6, 0.8, scatter(x, y, 90 + i));
        double swell = i % 2 ? mix(0.04, 0.16, scatter(x, y, 94)) : 0.03;
        Vec at = vec_step(vec(x + 0.5, y + 0.5), SIDES[i], swell + 0.06);
        at = vec_step(at, along, inwards);
        pen_ellipse(chunk->pen, chunk_point(chunk, at),
                    chunk_point(chunk, vec_scale(along, half + grown)),
                    (0.44 + grown) * chunk->scale);
    }
    for (int side = -1; side <= 1; side += 2) {
        bool on_land = level_cell(chunk->level, x + side, y - 1).shape == SHAPE_BLOCK;
        bool roomy = open[side + 1] && !owns(heap, x + 2 * side, y); /* two would fill a tunnel */
        if (roomy && !open[3] && (on_land || owns(heap, x + side, y - 1)))
            trace_skirt(heap, x + (side > 0), y - (on_land ? 0 : INSET), side, grown);
    }
}

static void trace_crumbs(const Heap *heap, int x, int y, double grown) {
    if (level_cell(heap->chunk.level, x, y - 1).shape != SHAPE_BLOCK) return;
    double at = x + mix(0.3, 0.5, scatter(x, y, 98)), size = mix(0.6, 1, scatter(x, y, 99));
    trace_mound(heap, at, y, vec(0.26 * size, 0.17 * size), grown);
    trace_mound(heap, at + 0.24, y, vec(0.15, 0.09), grown);
}

static void trace_heap(const Heap *heap, bool broken, double grown) {
    for (int y = heap->chunk.bottom; y <= heap->chunk.top; y++)
        for (int x = heap->chunk.left; x <= heap->chunk.right; x++)
            if (owns(heap, x, y)) (broken ? trace_crumbs : trace_cell)(heap, x, y, grown);
}

/* From the top down, so that each billow's lit crown lies over the shaded foot of those behind. */
static void paint_billows(const Heap *heap) {
    const Chunk *chunk = &heap->chunk;
    const Land *land = &chunk->theme->land;
    Colour shade = colour_mix(land->snow_shade, land->soil, 0.16);
    for (int row = (int)((chunk->top + 1) / BILLOW_SPACING.y);
         (row + 1) * BILLOW_SPACING.y >= chunk->bottom; row--) {
        for (int i = floor_int(chunk->left / BILLOW_SPACING.x) - 1;
             i * BILLOW_SPACING.x <= chunk->right + 1; i++) {
            Vec at = {(i + 0.5 * (row & 1) + 0.4 * scatter(i, row, 100)) * BILLOW_SPACING.x,
                      (row + 0.5 * scatter(i, row, 101)) * BILLOW_SPACING.y};
            double radius = mix(0.66, 0.85, scatter(i, row, 102));
            trace_disc(heap, at.x, at.y, radius);
            chunk_fade(chunk, land->snow, at.y + 0.6 * radius, shade, at.y - 0.75 * radius,
                       BLEND_ATOP);
        }
    }
}

/* A shadow parts it from a floor of snow, and a few crumbs say that it is loose. */
static void paint_accents(const Heap *heap, int x, int y) {
    const Chunk *chunk = &heap->chunk;
    Colour shade = colour_mix(chunk->theme->land.snow_shade, chunk->theme->land.soil, 0.3);
    if (is_land(heap, x, y - 1)) {
        pen_box(
            chunk->pen,
            chunk_box(chunk, x - !owns(heap, x - 1, y), y, x + 1 + !owns(heap, x + 1, y), y + 0.4),
            0);
        chunk_fade(chunk, colour_fade(shade, 0), y + 0.4, colour_fade(shade, 0.8), y, BLEND_ATOP);
    }
    if (scatter(x, y, 103) < 0.4) return;
    Vec at = {x + mix(0.2, 0.7, scatter(x, y, 104)), y + mix(0.3, 0.8, scatter(x, y, 105))};
    for (int i = 0; i < 3; i++)
        trace_disc(heap, at.x + 0.11 * i, at.y - 0.09 * (i % 2), 0.035 - 0.006 * i);
    chunk_fill(chunk, colour_fade(shade, 0.6), BLEND_ATOP);
}

static const Picture *patch_picture(const Frame *frame, int thing, int column, int row) {
    Canvas *canvas = frame->canvas;
    bool broken = frame->world->things[thing].drift.broken;
    int scale = frame->viewport.detail, size = PATCH * scale;
    Hash key = CACHE_KEY("drift", (int64_t)(frame->level->hash ^ frame->theme->key.value), thing,
                         scale, column, row, broken);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return &found->picture;

    Image image = image_new(column * size, -(row + 1) * size, size, size);
    Heap heap = {{canvas, frame->level, .theme = frame->theme, .image = &image, .pen = &canvas->pen,
                  .scale = scale, .left = column * PATCH - 1, .right = (column + 1) * PATCH,
                  .bottom = row * PATCH - 1, .top = (row + 1) * PATCH},
                 thing};
    const Land *land = &frame->theme->land;
    trace_heap(&heap, broken, 0);
    bool any = canvas->pen.edge_count > 0;
    chunk_fill(&heap.chunk, land->snow, BLEND_OVER);
    if (any && !broken && scale >= SMALLEST_DETAILED) {
        paint_billows(&heap);
        for (int y = heap.chunk.bottom; y <= heap.chunk.top; y++)
            for (int x = heap.chunk.left; x <= heap.chunk.right; x++)
                if (owns(&heap, x, y)) paint_accents(&heap, x, y);
    }
    trace_heap(&heap, broken, OUTLINE);
    chunk_fill(&heap.chunk, broken ? land->snow_shade : land->soil, BLEND_UNDER);
    return &canvas_keep(canvas, key, &image)->picture;
}

static void draw(const Frame *frame, int thing) {
    Box box = box_grow(frame->level->things[thing].bounds, 1), seen = frame->viewport.visible;
    for (int row = floor_int(greater(box.low.y, seen.low.y) / PATCH);
         row * PATCH < lesser(box.high.y, seen.high.y); row++)
        for (int column = floor_int(greater(box.low.x, seen.low.x) / PATCH);
             column * PATCH < lesser(box.high.x, seen.high.x); column++)
            chunk_show(frame->canvas, patch_picture(frame, thing, column, row), &frame->viewport);
}

/* On the drift's lowest run of cells in the column at `x`, or under one that the tag would hide. */
static double tag_height(const Level *level, int thing, double x) {
    Box bounds = level->things[thing].bounds;
    int low = (int)bounds.low.y;
    while (low < bounds.high.y && level_cell(level, (int)x, low).thing != thing) low++;
    int high = low;
    while (level_cell(level, (int)x, high).thing == thing) high++;
    bool small = high - low == 1 && bounds.high.x - bounds.low.x <= 2;
    return small ? low - 0.5 : lesser((low + high) / 2.0, low + 2.5);
}

static void draw_tags(const Frame *frame, int thing) {
    const Thing *drift = &frame->level->things[thing];
    if (frame->world->things[thing].drift.broken) return;
    double width = drift->bounds.high.x - drift->bounds.low.x;
    int count = 1 + (int)(width / TAG_SPACING);
    for (int i = 0; i < count; i++) {
        double x = drift->bounds.low.x + width * (i + 0.5) / count;
        Vec at = {x, tag_height(frame->level, thing, x)};
        if (frame_shows(frame, at, 2))
            tag_draw_number(frame, at, TAG_WIDE_ICON, "force", vec_length(drift->force),
                            COLOUR_GOLD);
    }
}

const ThingArt DRIFT_ART = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = draw_tags}};
