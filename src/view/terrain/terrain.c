#include "view/terrain/terrain.h"

#include "view/terrain/plot.h"
#include "view/things/things.h"

enum { SMALLEST_DETAILED = 8 }; /* pixels to a tile */

/* In pixels. Chunks are halved where tiles are small, to keep each a small piece of work. */
enum { CHUNK_SIZE = 256, SMALL_TILE = 16 };

/* The work of painting is counted in cells, and so many pixels are as much work as a cell. */
enum { PIXELS_PER_CELL = 256, WORK_FOR_A_FRAME = 560 };

/* The chunks that a viewport shows, all included. */
typedef struct Chunks {
    Canvas *canvas;
    const TerrainArt *terrain;
    const Theme *theme;
    int scale, size; /* of a tile and of a chunk, in pixels */
    int left, right, top, bottom;
} Chunks;

static Hash key_of(const Level *level) {
    /* Scenery keeps clear of signs, which the level's own hash leaves out. */
    Hash key = {level->hash};
    for (int i = level->thing_count - level->sign_count; i < level->thing_count; i++)
        hash_vec(&key, level->things[i].from);
    return key;
}

TerrainArt terrain_art_new(const Level *level) {
    return (TerrainArt){level, key_of(level), rooms_find(level)};
}

void terrain_art_free(TerrainArt *terrain) { rooms_free(&terrain->rooms); }

static void paint_chunk(Plot *plot) {
    Box pixels = image_box(plot->image);
    plot->area = (Box){{pixels.low.x / plot->scale, -pixels.high.y / plot->scale},
                       {pixels.high.x / plot->scale, -pixels.low.y / plot->scale}};
    plot->left = floor_int(plot->area.low.x) - 1;
    plot->right = floor_int(plot->area.high.x) + 1;
    plot->bottom = floor_int(plot->area.low.y) - 1;
    plot->top = floor_int(plot->area.high.y) + 1;

    soil_paint(plot);
    rock_paint(plot);
    ice_paint(plot);
    if (plot->detailed) depth_paint(plot);
    if (plot->detailed) rims_paint(plot);
    ledges_paint(plot);
    snow_paint(plot);
    things_paint(plot);
    if (plot->detailed) scenery_paint(plot);
    if (plot->detailed) cave_paint(plot);
}

static Chunks chunks_in(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                        const Viewport *viewport) {
    int size = viewport->detail < SMALL_TILE ? CHUNK_SIZE / 2 : CHUNK_SIZE;
    double tiles = (double)size / viewport->detail;
    Box visible = box_grow(viewport->visible, -0.25 / viewport->scale);
    return (Chunks){canvas,
                    terrain,
                    theme,
                    viewport->detail,
                    size,
                    .left = floor_int(visible.low.x / tiles),
                    .right = floor_int(visible.high.x / tiles),
                    .top = floor_int(-visible.high.y / tiles),
                    .bottom = floor_int(-visible.low.y / tiles)};
}

static Hash chunk_key(const Chunks *chunks, int column, int row, bool detailed) {
    return CACHE_KEY("chunk", (int64_t)(chunks->terrain->key.value ^ chunks->theme->key.value),
                     chunks->scale, column, row, detailed);
}

static bool is_finished(const Chunks *chunks, int column, int row) {
    return cache_find(&chunks->canvas->cache, chunk_key(chunks, column, row, true)) != NULL;
}

static const Picture *chunk_picture(const Chunks *chunks, int column, int row, bool detailed) {
    Canvas *canvas = chunks->canvas;
    Hash key = chunk_key(chunks, column, row, detailed);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return &found->picture;
    int size = chunks->size;
    Image image = image_new(column * size, row * size, size, size);
    paint_chunk(&(Plot){canvas, chunks->terrain->level, &chunks->terrain->rooms, chunks->theme,
                        &image, &canvas->pen, .scale = chunks->scale, .detailed = detailed});
    return &canvas_keep(canvas, key, &image)->picture;
}

/* Paints the unfinished chunk that is nearest to `focus`, in tiles. Returns the work that it took,
 * or 0 where none is left. */
static int finish_one(const Chunks *chunks, Vec focus) {
    double tiles = (double)chunks->size / chunks->scale, nearest = INFINITY;
    SDL_Point chosen = {0};
    for (int row = chunks->top; row <= chunks->bottom; row++) {
        for (int column = chunks->left; column <= chunks->right; column++) {
            double apart = vec_distance(vec((column + 0.5) * tiles, -(row + 0.5) * tiles), focus);
            if (is_finished(chunks, column, row) || apart >= nearest) continue;
            nearest = apart;
            chosen = (SDL_Point){column, row};
        }
    }
    if (isinf(nearest)) return 0;
    const Picture *picture = chunk_picture(chunks, chosen.x, chosen.y, true);
    cache_remove(&chunks->canvas->cache, chunk_key(chunks, chosen.x, chosen.y, false));
    int pixels = picture->place.w * picture->place.h; /* bare sky costs next to nothing */
    return 1 + pixels / PIXELS_PER_CELL + pixels / (chunks->scale * chunks->scale);
}

void terrain_prepare(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                     const Viewport *viewports, int count, Vec focus) {
    int work = 0;
    for (const Viewport *viewport = viewports; viewport < viewports + count; viewport++) {
        if (viewport->detail < SMALLEST_DETAILED) continue;
        Chunks chunks = chunks_in(canvas, terrain, theme, viewport);
        for (int done = 1; done > 0 && work < WORK_FOR_A_FRAME; work += done)
            done = finish_one(&chunks, focus);
    }
}

void terrain_draw(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                  const Viewport *viewport, bool drafts) {
    Chunks chunks = chunks_in(canvas, terrain, theme, viewport);
    for (int row = chunks.top; row <= chunks.bottom; row++) {
        for (int column = chunks.left; column <= chunks.right; column++) {
            bool detailed =
                chunks.scale >= SMALLEST_DETAILED && (!drafts || is_finished(&chunks, column, row));
            const Picture *picture = chunk_picture(&chunks, column, row, detailed);
            if (viewport->scale == viewport->detail)
                picture_draw(&canvas->output, picture, picture->place,
                             nearest_int(viewport->origin.x), nearest_int(viewport->origin.y),
                             COLOUR_WHITE);
            else
                picture_draw_stretched(&canvas->output, picture, viewport->origin,
                                       viewport->scale / viewport->detail);
            if (!drafts) canvas_done_with(canvas, chunk_key(&chunks, column, row, detailed));
        }
    }
}
