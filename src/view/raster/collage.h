/* A frame put together in software from scraps: pictures, and rectangles of one colour.
 *
 * Moving pixels costs more than blending them. So the frame is made a few rows at a time, which
 * stay in the processor's cache, and nothing is read that is clear or that a later scrap hides. */
#pragma once

#include "view/colour.h"

#include <SDL.h>

/* Rows of 0xAARRGGBB, and what is known of each block of them. */
typedef struct Sheet {
    uint32_t *pixels;
    int w, h;
    uint8_t *blocks; /* may be NULL */
} Sheet;

/* Finds the blocks that are wholly solid or wholly clear. */
void sheet_survey(Sheet *sheet);
void sheet_free(Sheet *sheet);

typedef struct Scrap {
    Sheet sheet;    /* with no pixels, for a rectangle of one colour */
    SDL_Rect whole; /* where all of the sheet would lie: it is stretched to fit */
    SDL_Rect shown; /* the part of that to draw, within the frame */
    Colour colour;  /* the sheet's tint, or the one colour */
} Scrap;

typedef struct Collage {
    Scrap *scraps;
    size_t scrap_count, scrap_room;
    struct Run *runs; /* scratch, as is the next */
    size_t run_room;
    bool *hidden;
    size_t hidden_room;
} Collage;

/* Its sheet must last until the collage is pasted. */
void collage_add(Collage *collage, Scrap scrap);

/* Draws the scraps on the frame, the first at the back, and forgets them. */
void collage_paste(Collage *collage, uint32_t *frame, int stride);

void collage_free(Collage *collage);
