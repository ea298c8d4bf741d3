#include "view/raster/collage.h"

#include "base/mem.h"
#include "view/raster/blit.h"

#include <stdlib.h>
#include <string.h>

/* In pixels: a sheet's blocks are square, and the frame's bands are cut into cells. */
enum { BLOCK = 16, BAND = 16, CELL = 32 };

/* What holds for every pixel of an area. */
enum { SOLID = 1, CLEAR = 2 };

/* Neighbouring cells of a band in which a scrap shows, and is solid in all or in none. */
typedef struct Run {
    const Scrap *scrap;
    SDL_Rect area;
    bool solid;
} Run;

static int blocks_in(int pixels) { return (pixels + BLOCK - 1) / BLOCK; }

static int survey_row(const uint32_t *pixels, int count) {
    uint32_t all = UINT32_MAX, any = 0;
    for (int i = 0; i < count; i++) {
        all &= pixels[i];
        any |= pixels[i];
    }
    return (all >> 24 == 255 ? SOLID : 0) | (any >> 24 == 0 ? CLEAR : 0);
}

void sheet_survey(Sheet *sheet) {
    int columns = blocks_in(sheet->w);
    size_t count = (size_t)columns * (size_t)blocks_in(sheet->h);
    sheet->blocks = memset(mem_alloc(count, 1), SOLID | CLEAR, count);
    for (int y = 0; y < sheet->h; y++) {
        uint8_t *block = &sheet->blocks[y / BLOCK * columns];
        const uint32_t *row = &sheet->pixels[y * sheet->w];
        int x = 0;
        for (; x + BLOCK <= sheet->w; x += BLOCK) *block++ &= (uint8_t)survey_row(row + x, BLOCK);
        if (x < sheet->w) *block &= (uint8_t)survey_row(row + x, sheet->w - x);
    }
}

void sheet_free(Sheet *sheet) {
    free(sheet->pixels);
    free(sheet->blocks);
    *sheet = (Sheet){0};
}

/* The pixel of a sheet that is under the middle of one that it is stretched over. */
static int source_of(int offset, int size, int stretched) {
    if (size == stretched) return offset;
    return (int)((2 * (int64_t)offset + 1) * size / (2 * (int64_t)stretched));
}

static int source_column(const Scrap *scrap, int x) {
    return source_of(x - scrap->whole.x, scrap->sheet.w, scrap->whole.w);
}

static int source_row(const Scrap *scrap, int y) {
    return source_of(y - scrap->whole.y, scrap->sheet.h, scrap->whole.h);
}

/* SOLID, CLEAR or neither, for columns of the frame and rows of the sheet's blocks. */
static int grade(const Scrap *scrap, int left, int right, int top_block, int bottom_block) {
    int found = scrap->colour.a == 255 ? SOLID | CLEAR : CLEAR;
    if (!scrap->sheet.pixels) return found & SOLID;
    if (!scrap->sheet.blocks) return 0;
    int first = source_column(scrap, left) / BLOCK, last = source_column(scrap, right - 1) / BLOCK;
    for (int row = top_block; row <= bottom_block; row++)
        for (int column = first; column <= last; column++)
            found &= scrap->sheet.blocks[row * blocks_in(scrap->sheet.w) + column];
    return found;
}

/* Adds the runs of a scrap in the band at `top` to the `count` of those in front of it. */
static size_t find_runs(Collage *collage, size_t count, const Scrap *scrap, int top) {
    SDL_Rect shown = scrap->shown;
    int y = SDL_max(top, shown.y), rows = SDL_min(top + BAND, shown.y + shown.h) - y;
    if (rows <= 0) return count;
    int top_block = source_row(scrap, y) / BLOCK;
    int bottom_block = source_row(scrap, y + rows - 1) / BLOCK;
    Run *run = NULL;
    for (int x = shown.x, end = 0; x < shown.x + shown.w; x = end) {
        end = SDL_min((x / CELL + 1) * CELL, shown.x + shown.w);
        bool *hidden = &collage->hidden[x / CELL];
        int found = *hidden ? CLEAR : grade(scrap, x, end, top_block, bottom_block);
        bool solid = found == SOLID;
        *hidden |= solid && rows == BAND && end - x == CELL;
        if (found == CLEAR) {
            run = NULL;
        } else if (run && run->solid == solid) {
            run->area.w += end - x;
        } else {
            collage->runs = mem_reserve(collage->runs, &collage->run_room, count + 1, sizeof *run);
            run = &collage->runs[count++];
            *run = (Run){scrap, {x, y, end - x, rows}, solid};
        }
    }
    return count;
}

static void paste_stretched(const Run *run, uint32_t *frame, int stride) {
    enum { PIECE = 256 };
    const Scrap *scrap = run->scrap;
    SDL_Rect area = run->area;
    int columns[PIECE];
    uint32_t row[PIECE];
    for (int left = area.x; left < area.x + area.w; left += PIECE) {
        int count = SDL_min(PIECE, area.x + area.w - left);
        for (int i = 0; i < count; i++) columns[i] = source_column(scrap, left + i);
        for (int y = area.y; y < area.y + area.h; y++) {
            const uint32_t *from = &scrap->sheet.pixels[source_row(scrap, y) * scrap->sheet.w];
            uint32_t *to = &frame[y * stride + left], *picked = run->solid ? to : row;
            for (int i = 0; i < count; i++) picked[i] = from[columns[i]];
            if (!run->solid) blit_row(to, row, count, COLOUR_WHITE);
        }
    }
}

static void paste_run(const Run *run, uint32_t *frame, int stride) {
    const Scrap *scrap = run->scrap;
    const Sheet *sheet = &scrap->sheet;
    SDL_Rect area = run->area;
    uint32_t *to = &frame[area.y * stride + area.x];
    int first = source_row(scrap, area.y) * sheet->w + source_column(scrap, area.x);
    if (!sheet->pixels) {
        for (int row = 0; row < area.h; row++) blit_fill(&to[row * stride], area.w, scrap->colour);
    } else if (sheet->w != scrap->whole.w || sheet->h != scrap->whole.h) {
        paste_stretched(run, frame, stride);
    } else {
        blit_block(to, stride, &sheet->pixels[first], sheet->w, area.w, area.h, scrap->colour);
    }
}

void collage_add(Collage *collage, Scrap scrap) {
    collage->scraps =
        mem_reserve(collage->scraps, &collage->scrap_room, collage->scrap_count + 1, sizeof scrap);
    collage->scraps[collage->scrap_count++] = scrap;
}

void collage_paste(Collage *collage, uint32_t *frame, int stride) {
    SDL_Rect all = {0};
    for (size_t i = 0; i < collage->scrap_count; i++)
        SDL_UnionRect(&all, &collage->scraps[i].shown, &all);
    size_t cells = (size_t)(all.x + all.w) / CELL + 1;
    collage->hidden = mem_reserve(collage->hidden, &collage->hidden_room, cells, sizeof(bool));
    for (int top = all.y; top < all.y + all.h; top += BAND) {
        memset(collage->hidden, 0, cells * sizeof(bool));
        size_t count = 0;
        for (size_t i = collage->scrap_count; i > 0; i--)
            count = find_runs(collage, count, &collage->scraps[i - 1], top);
        for (; count > 0; count--) paste_run(&collage->runs[count - 1], frame, stride);
    }
    collage->scrap_count = 0;
}

void collage_free(Collage *collage) {
    free(collage->scraps);
    free(collage->runs);
    free(collage->hidden);
    *collage = (Collage){0};
}
