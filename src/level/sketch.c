/* Makes a level with errors fit to be drawn, by leaving out what the simulation could not bear. */
#include "level/reader.h"

#include "base/mem.h"

#include <stdlib.h>

static bool is_unfit(const Reader *reader, int thing) {
    const Mark *maker = &reader->marks[reader->makers[thing]];
    bool lacks_end = kind_far_end(maker->kind) != OPTION_COUNT && maker->far_end == NO_CELL;
    return reader->past_limit || reader->misshapen[thing] || lacks_end ||
           (maker->misshapen && !maker->kind->owns_cells);
}

static void note_cells(const Reader *reader, int thing, bool *left_out) {
    const Level *level = reader->level;
    Box bounds = level->things[thing].bounds;
    for (int y = (int)bounds.low.y; y < (int)bounds.high.y; y++)
        for (int x = (int)bounds.low.x; x < (int)bounds.high.x; x++)
            left_out[cell_index(level, x, y)] |= cell_has_part(
                reader, cell_index(level, x, y), &reader->marks[reader->makers[thing]]);
}

bool *sketch_make(Reader *reader) {
    Level *level = reader->level;
    int area = level->width * level->height, kept = 0;
    bool *left_out = mem_alloc((size_t)area, sizeof *left_out);
    int16_t *places = mem_alloc((size_t)level->thing_count + 1, sizeof *places);
    level->only_seen_count = 0;
    for (int i = 0; i < level->thing_count; i++) {
        places[i] = (int16_t)(is_unfit(reader, i) ? NO_THING : kept);
        if (places[i] == NO_THING) {
            if (!reader->past_limit) note_cells(reader, i, left_out);
            free(level->things[i].text);
        } else {
            level->only_seen_count += kind_of(&level->things[i])->only_seen;
            level->things[kept++] = level->things[i];
        }
    }
    for (int i = 0; i < area; i++) {
        Cell *cell = &level->cells[i];
        if (cell->thing != NO_THING) cell->thing = places[cell->thing];
        if (cell->second != NO_THING) cell->second = places[cell->second];
        if (reader->past_limit) left_out[i] = part_at(reader, i, 0)->kind;
    }
    level->thing_count = kept;
    if (reader->past_limit) level->ball_count = level->wire_count = level->circuit_count = 0;
    level->rules = NEWEST_RULES;
    free(places);
    return left_out;
}
