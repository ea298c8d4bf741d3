#include "view/terrain/terrain.h"

#include "view/terrain/plot.h"
#include "view/things/things.h"

enum { CHUNK_SIZE = 256, SMALLEST_DETAILED = 8 }; /* pixels; pixels to a tile */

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
    plot->detailed = plot->scale >= SMALLEST_DETAILED;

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

void terrain_draw(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                  const Viewport *viewport) {
    double tiles = (double)CHUNK_SIZE / viewport->detail;
    Box visible = box_grow(viewport->visible, -0.25 / viewport->scale);
    for (int row = floor_int(-visible.high.y / tiles); row <= -visible.low.y / tiles; row++) {
        for (int column = floor_int(visible.low.x / tiles); column <= visible.high.x / tiles;
             column++) {
            Hash place = CACHE_KEY("chunk", (int64_t)(terrain->key.value ^ theme->key.value),
                                   viewport->detail, column, row);
            const Cached *chunk = cache_find(&canvas->cache, place);
            if (!chunk) {
                Image image =
                    image_new(column * CHUNK_SIZE, row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE);
                paint_chunk(&(Plot){canvas, terrain->level, &terrain->rooms, theme, &image,
                                    &canvas->pen, .scale = viewport->detail});
                chunk = canvas_keep(canvas, place, &image);
            }
            if (viewport->scale == viewport->detail)
                canvas_put(canvas, chunk, viewport->origin, COLOUR_WHITE);
            else
                picture_draw_stretched(&canvas->output, &chunk->picture, viewport->origin,
                                       viewport->scale / viewport->detail);
        }
    }
}
