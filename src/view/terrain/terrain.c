#include "view/terrain/terrain.h"

#include "view/terrain/chunk.h"
#include "view/things/things.h"

/* In pixels. Chunks are halved where tiles are small, to keep each a small piece of work. */
enum { CHUNK_SIZE = 256, SMALL_TILE = 16 };

/* The work of painting is counted in cells, and so many pixels are as much work as a cell. A frame
 * of the layout's size does up to the first amount for what is in view, and the second for what may
 * soon be. */
enum { PIXELS_PER_CELL = 256, URGENT_WORK = 560, SPARE_WORK = 200 };

static const double MARGIN = 1.5; /* tiles, round the view, that may soon be in it */

/* The chunks that a viewport shows, all included. */
typedef struct ChunkRange {
    Canvas *canvas;
    const TerrainArt *terrain;
    const Theme *theme;
    int scale, size; /* of a tile and of a chunk, in pixels */
    int left, right, top, bottom;
} ChunkRange;

static Hash key_of(const Level *level) {
    /* The level's own hash leaves out landmarks, and the signs that scenery keeps clear of. */
    Hash key = {level->hash};
    for (int i = level->thing_count - level->only_seen_count; i < level->thing_count; i++) {
        hash_vec(&key, level->things[i].from);
        if (level->things[i].landmark) hash_text(&key, level->things[i].landmark);
    }
    return key;
}

TerrainArt terrain_art_new(const Level *level) {
    return (TerrainArt){level, key_of(level), rooms_find(level), ramp_cells_find(level)};
}

void terrain_art_free(TerrainArt *terrain) {
    rooms_free(&terrain->rooms);
    ramp_cells_free(&terrain->ramps);
}

static void paint_chunk(Chunk *chunk) {
    Box pixels = image_box(chunk->image);
    chunk->area = (Box){{pixels.low.x / chunk->scale, -pixels.high.y / chunk->scale},
                        {pixels.high.x / chunk->scale, -pixels.low.y / chunk->scale}};
    chunk->left = floor_int(chunk->area.low.x) - 1;
    chunk->right = floor_int(chunk->area.high.x) + 1;
    chunk->bottom = floor_int(chunk->area.low.y) - 1;
    chunk->top = floor_int(chunk->area.high.y) + 1;

    soil_paint(chunk);
    rock_paint(chunk);
    ice_paint(chunk);
    if (chunk->detailed) depth_paint(chunk);
    if (chunk->detailed) buried_paint(chunk);
    if (chunk->detailed) rims_paint(chunk);
    ledges_paint(chunk);
    snow_paint(chunk);
    things_paint(chunk);
    if (chunk->detailed) scenery_paint(chunk);
    cave_paint(chunk);
}

static ChunkRange chunks_in(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                            const Viewport *viewport) {
    int size = viewport->detail < SMALL_TILE ? CHUNK_SIZE / 2 : CHUNK_SIZE;
    double tiles = (double)size / viewport->detail;
    Box visible = box_grow(viewport->visible, -0.25 / viewport->scale);
    return (ChunkRange){canvas,
                        terrain,
                        theme,
                        viewport->detail,
                        size,
                        .left = floor_int(visible.low.x / tiles),
                        .right = floor_int(visible.high.x / tiles),
                        .top = floor_int(-visible.high.y / tiles),
                        .bottom = floor_int(-visible.low.y / tiles)};
}

static Hash chunk_key(const ChunkRange *range, int column, int row, bool detailed) {
    return CACHE_KEY("chunk", (int64_t)(range->terrain->key.value ^ range->theme->key.value),
                     range->scale, column, row, detailed);
}

static bool is_finished(const ChunkRange *range, int column, int row) {
    return cache_find(&range->canvas->cache, chunk_key(range, column, row, true)) != NULL;
}

static const Picture *chunk_picture(const ChunkRange *range, int column, int row, bool detailed) {
    Canvas *canvas = range->canvas;
    Hash key = chunk_key(range, column, row, detailed);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return &found->picture;
    int size = range->size;
    Image image = image_new(column * size, row * size, size, size);
    paint_chunk(&(Chunk){canvas, range->terrain->level, &range->terrain->rooms,
                         &range->terrain->ramps, range->theme, &image, &canvas->pen,
                         .scale = range->scale, .detailed = detailed});
    return &canvas_keep(canvas, key, &image)->picture;
}

/* Paints the unfinished chunk that is nearest to `focus`, in tiles. Returns the work that it took,
 * or 0 where none is left. */
static int finish_one(const ChunkRange *range, Vec focus) {
    double tiles = (double)range->size / range->scale, nearest = INFINITY;
    SDL_Point chosen = {0};
    for (int row = range->top; row <= range->bottom; row++) {
        for (int column = range->left; column <= range->right; column++) {
            double apart = vec_distance(vec((column + 0.5) * tiles, -(row + 0.5) * tiles), focus);
            if (is_finished(range, column, row) || apart >= nearest) continue;
            nearest = apart;
            chosen = (SDL_Point){column, row};
        }
    }
    if (isinf(nearest)) return 0;
    uint64_t before = range->canvas->sprite_work;
    const Picture *picture = chunk_picture(range, chosen.x, chosen.y, true);
    cache_remove(&range->canvas->cache, chunk_key(range, chosen.x, chosen.y, false));
    int pixels = picture->place.w * picture->place.h; /* bare sky costs next to nothing */
    int sprites = (int)(range->canvas->sprite_work - before);
    return 1 + (pixels + sprites) / PIXELS_PER_CELL + pixels / (range->scale * range->scale);
}

/* Returns the work done so far, which stops growing once it has reached `most`. */
static int finish_some(const ChunkRange *range, Vec focus, int work, double most) {
    most *= greater(canvas_scale(range->canvas), 1);
    for (int done = 1; range->scale >= SMALLEST_DETAILED && done > 0 && work < most; work += done)
        done = finish_one(range, focus);
    return work;
}

/* The work of the drafts that a view would need, but for a few that may be finished instead. */
static int draft_work(const ChunkRange *range) {
    enum { FEW = 3, DRAFTS_PER_CHUNK = 3 };
    int count = -FEW;
    for (int row = range->top; row <= range->bottom; row++)
        for (int column = range->left; column <= range->right; column++)
            count += !is_finished(range, column, row) &&
                     !cache_find(&range->canvas->cache, chunk_key(range, column, row, false));
    return SDL_max(count, 0) * range->size * range->size / PIXELS_PER_CELL / DRAFTS_PER_CHUNK;
}

void terrain_prepare(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                     const Viewport *viewports, int count, Vec focus) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewports);
    int work = draft_work(&range);
    for (int i = 0; i < count; i++) {
        range = chunks_in(canvas, terrain, theme, &viewports[i]);
        work = finish_some(&range, focus, work, URGENT_WORK);
    }
    Viewport round = viewports[count - 1];
    round.visible = box_grow(round.visible, MARGIN);
    range = chunks_in(canvas, terrain, theme, &round);
    finish_some(&range, focus, work, SPARE_WORK);
}

static bool is_detailed(const ChunkRange *range, int column, int row, bool drafts) {
    return range->scale >= SMALLEST_DETAILED && (!drafts || is_finished(range, column, row));
}

void terrain_paint_view(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                        const Viewport *viewport, bool drafts) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewport);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            chunk_picture(&range, column, row, is_detailed(&range, column, row, drafts));
}

void terrain_draw(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                  const Viewport *viewport, bool drafts) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewport);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            bool detailed = is_detailed(&range, column, row, drafts);
            const Picture *picture = chunk_picture(&range, column, row, detailed);
            chunk_show(canvas, picture, viewport);
            if (!drafts) canvas_done_with(canvas, chunk_key(&range, column, row, detailed));
        }
    }
}
