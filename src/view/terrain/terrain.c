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
    bool old_will_do; /* chunks of an earlier revision are not painted again */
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
    return (TerrainArt){level, key_of(level), 0, rooms_find(level), ramp_cells_find(level)};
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

static Hash chunk_key(const ChunkRange *range, int column, int row, bool draft) {
    return CACHE_KEY("chunk", (int64_t)(range->terrain->key.value ^ range->theme->key.value),
                     range->scale, column, row, draft ? 1 + range->terrain->revision : 0);
}

static const Cached *find_chunk(const ChunkRange *range, int column, int row, bool draft) {
    return cache_find(&range->canvas->cache, chunk_key(range, column, row, draft));
}

static const Picture *chunk_picture(const ChunkRange *range, int column, int row, bool draft) {
    Canvas *canvas = range->canvas;
    const Cached *found = find_chunk(range, column, row, draft);
    if (found) return &found->picture;
    int size = range->size;
    Image image = image_new(column * size, row * size, size, size);
    paint_chunk(&(Chunk){canvas, range->terrain->level, &range->terrain->rooms,
                         &range->terrain->ramps, range->theme, &image, &canvas->pen,
                         .scale = range->scale,
                         .detailed = !draft && range->scale >= SMALLEST_DETAILED});
    Cached painted = {picture_new(&canvas->output, &image), .revision = range->terrain->revision};
    return &cache_add(&canvas->cache, chunk_key(range, column, row, draft), painted)->picture;
}

/* Paints the chunk that is nearest to `focus`, in tiles, of those that are missing, or else of
 * those that are out of date. Returns the work that it took, or 0 where none is left. */
static int finish_one(const ChunkRange *range, Vec focus) {
    double tiles = (double)range->size / range->scale, nearest = INFINITY;
    SDL_Point chosen = {0};
    for (int row = range->top; row <= range->bottom; row++) {
        for (int column = range->left; column <= range->right; column++) {
            const Cached *old = find_chunk(range, column, row, false);
            double apart = vec_distance(vec((column + 0.5) * tiles, -(row + 0.5) * tiles), focus) +
                           (old ? 2 * LEVEL_MAX_WIDTH : 0);
            bool done = old && (range->old_will_do || old->revision == range->terrain->revision);
            if (done || apart >= nearest) continue;
            nearest = apart;
            chosen = (SDL_Point){column, row};
        }
    }
    if (isinf(nearest)) return 0;
    uint64_t before = range->canvas->sprite_work;
    cache_remove(&range->canvas->cache, chunk_key(range, chosen.x, chosen.y, false));
    cache_remove(&range->canvas->cache, chunk_key(range, chosen.x, chosen.y, true));
    const Picture *picture = chunk_picture(range, chosen.x, chosen.y, false);
    int pixels = picture->place.w * picture->place.h; /* bare sky costs next to nothing */
    int sprites = (int)(range->canvas->sprite_work - before);
    return 1 + (pixels + sprites) / PIXELS_PER_CELL + pixels / (range->scale * range->scale);
}

/* Returns the work done so far, which stops growing once it has reached `most`. */
static int finish_some(const ChunkRange *range, Vec focus, int work, double most) {
    most *= greater(canvas_scale(range->canvas), 1);
    bool wanted = range->scale >= SMALLEST_DETAILED || range->terrain->revision > 0;
    for (int done = 1; wanted && done > 0 && work < most; work += done)
        done = finish_one(range, focus);
    return work;
}

/* The work of the drafts that a view would need, but for a few that may be finished instead. */
static int draft_work(const ChunkRange *range) {
    enum { FEW = 3, DRAFTS_PER_CHUNK = 3 };
    int count = -FEW;
    for (int row = range->top; row <= range->bottom; row++)
        for (int column = range->left; column <= range->right; column++)
            count +=
                !find_chunk(range, column, row, false) && !find_chunk(range, column, row, true);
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

/* Tiles that are too small for ornament need no draft. */
static bool is_draft(const ChunkRange *range, int column, int row, bool drafts) {
    return drafts && range->scale >= SMALLEST_DETAILED && !find_chunk(range, column, row, false);
}

void terrain_paint_view(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                        const Viewport *viewport, bool drafts) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewport);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            chunk_picture(&range, column, row, is_draft(&range, column, row, drafts));
}

void terrain_draw(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                  const Viewport *viewport, bool drafts) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewport);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            bool draft = is_draft(&range, column, row, drafts);
            const Picture *picture = chunk_picture(&range, column, row, draft);
            chunk_show(canvas, picture, viewport);
            if (!drafts) canvas_done_with(canvas, chunk_key(&range, column, row, draft));
        }
    }
}

void terrain_art_start_afresh(TerrainArt *terrain, const Canvas *canvas) {
    hash_int(&terrain->key, canvas->cache.frame);
}

static void drop_chunks(const ChunkRange *like, Viewport viewport, Box area) {
    viewport.visible = area;
    ChunkRange range = chunks_in(like->canvas, like->terrain, like->theme, &viewport);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            cache_remove(&range.canvas->cache, chunk_key(&range, column, row, false));
}

static int kind_in(const Level *level, int thing) {
    return thing == NO_THING ? NO_THING : (int)level->things[thing].kind;
}

static bool looks_alike(const Level *first, const Level *second, int x, int y) {
    Cell a = level_cell(first, x, y), b = level_cell(second, x, y);
    return a.shape == b.shape && a.surface == b.surface &&
           kind_in(first, a.thing) == kind_in(second, b.thing);
}

static void drop_changed_cells(const ChunkRange *range, const Viewport *viewport,
                               const Level *level) {
    const Level *old = range->terrain->level;
    size_t width = (size_t)level->width;
    for (int y = 0; y < level->height; y++) {
        size_t first = (size_t)y * width;
        if (memcmp(old->cells + first, level->cells + first, width * sizeof(Cell)) == 0) continue;
        for (int x = 0; x < level->width; x++) {
            int left = x;
            while (x < level->width && !looks_alike(old, level, x, y)) x++;
            if (x > left) drop_chunks(range, *viewport, (Box){{left, y}, {x, y + 1}});
        }
    }
}

void terrain_art_revise(Canvas *canvas, TerrainArt *terrain, const Theme *theme,
                        const Viewport *viewport, TerrainArt next) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewport);
    if (next.level->width == terrain->level->width && next.level->height == terrain->level->height)
        drop_changed_cells(&range, viewport, next.level);
    else
        terrain_art_start_afresh(terrain, canvas);
    next.key = terrain->key;
    next.revision = terrain->revision + 1;
    terrain_art_free(terrain);
    *terrain = next;
}

void terrain_paint_changes(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                           const Viewport *viewport, Vec focus) {
    ChunkRange range = chunks_in(canvas, terrain, theme, viewport);
    range.old_will_do = true;
    finish_some(&range, focus, draft_work(&range), URGENT_WORK);
}
