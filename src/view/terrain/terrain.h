/* All of a level that never moves, painted in square chunks as they come into view and then kept in
 * the canvas's cache. Only its rooms and its ramps' cells are found beforehand. */
#pragma once

#include "base/hash.h"
#include "level/level.h"
#include "view/terrain/ramps.h"
#include "view/terrain/rooms.h"
#include "view/theme.h"
#include "view/viewport.h"

typedef struct TerrainArt {
    const Level *level; /* must outlive it */
    Hash key;           /* tells the level's picture from that of any other */
    int revision;       /* counts the times that the level has been edited */
    Rooms rooms;
    RampCells ramps;
} TerrainArt;

TerrainArt terrain_art_new(const Level *level);
void terrain_art_free(TerrainArt *terrain);

/* For a level that is being edited, whose chunks are shared with no other picture and are kept at
 * one scale only: call it at first, and whenever the scale changes. */
void terrain_art_start_afresh(TerrainArt *terrain, const Canvas *canvas);

/* Takes the next version of such a level. The chunks in which it differs are dropped. The others
 * are shown as they were, until terrain_prepare() has got round to them. */
void terrain_art_revise(Canvas *canvas, TerrainArt *terrain, const Theme *theme,
                        const Viewport *viewport, TerrainArt next);

/* In place of terrain_prepare() just after that: it paints only chunks that are missing. */
void terrain_paint_changes(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                           const Viewport *viewport, Vec focus);

/* A zoom or a quick move needs more chunks than one frame has time for. This paints one frame's
 * share of them, outwards from `focus`: those of the first viewport before those of the next, and
 * then those just outside the last. */
void terrain_prepare(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                     const Viewport *viewports, int count, Vec focus);

/* Paints what terrain_draw() would need. */
void terrain_paint_view(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                        const Viewport *viewport, bool drafts);

/* With `drafts`, a chunk that has not been prepared is shown without ornament, which is quick. */
void terrain_draw(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                  const Viewport *viewport, bool drafts);
