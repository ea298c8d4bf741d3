/* Stones on a honeycomb, which each theme stretches and shakes in its own way, and which pays no
 * heed to the grid of cells. */
#pragma once

#include "view/terrain/chunk.h"

typedef struct Stone {
    int half, row; /* `half` counts half stones along the row */
    Vec centre;    /* in tiles */
} Stone;

typedef bool CellTest(const Chunk *chunk, int x, int y);
typedef void StonePainter(const Chunk *chunk, Stone stone);

/* Calls `painter` for each stone in the chunk that lies on a cell that passes `test`. */
void stones_each(const Chunk *chunk, CellTest *test, StonePainter *painter);

/* Traces its outline, `inset` tiles in from its neighbours, with its top lowered by `drop`. */
void stone_trace(const Chunk *chunk, Stone stone, double inset, double drop);

/* How broad the lit edge of a stone is, in tiles. */
double stones_bevel(const Chunk *chunk);

/* Traces it a little too large, so that all of them together leave no gap. */
void stone_trace_bed(const Chunk *chunk, Stone stone);
