#include "level/blueprint.h"

#include "base/mem.h"
#include "base/text.h"
#include "level/kinds.h"

#include <assert.h>
#include <stdlib.h>

const char *const BLUEPRINT_KEYS[BLUEPRINT_KEY_COUNT] = {"title", "author", "balls", "snowman",
                                                         "par",   "theme",  "top",   "unlock",
                                                         "rules", "hint",   "hint",  "hint"};

Blueprint blueprint_new(int width, int height) {
    Blueprint blueprint = {.width = width,
                           .height = height,
                           .marks = mem_alloc((size_t)width * (size_t)height, sizeof(uint32_t)),
                           .origins = mem_alloc((size_t)height, sizeof(int))};
    for (int y = 0; y < height; y++) blueprint.origins[y] = NEW_ROW;
    return blueprint;
}

Blueprint blueprint_copy(const Blueprint *blueprint) {
    size_t height = (size_t)blueprint->height, area = height * (size_t)blueprint->width;
    Blueprint copy = *blueprint;
    copy.marks = mem_copy(blueprint->marks, area, sizeof *copy.marks);
    copy.origins = mem_copy(blueprint->origins, height, sizeof *copy.origins);
    copy.legend = mem_copy(blueprint->legend, copy.legend_count, sizeof *copy.legend);
    copy.legend_capacity = copy.legend_count;
    for (size_t i = 0; i < copy.legend_count; i++)
        copy.legend[i].meaning = string_copy(copy.legend[i].meaning);
    for (int i = 0; i < BLUEPRINT_KEY_COUNT; i++)
        if (copy.keys[i]) copy.keys[i] = string_copy(copy.keys[i]);
    return copy;
}

void blueprint_free(Blueprint *blueprint) {
    for (size_t i = 0; i < blueprint->legend_count; i++) free(blueprint->legend[i].meaning);
    for (int i = 0; i < BLUEPRINT_KEY_COUNT; i++) free(blueprint->keys[i]);
    free(blueprint->marks);
    free(blueprint->origins);
    free(blueprint->legend);
    *blueprint = (Blueprint){0};
}

void blueprint_take_map(Blueprint *blueprint, Blueprint *other) {
    Blueprint old = *blueprint;
    blueprint->width = other->width;
    blueprint->height = other->height;
    blueprint->marks = other->marks;
    blueprint->origins = other->origins;
    other->marks = old.marks;
    other->origins = old.origins;
    blueprint_free(other);
}

bool blueprint_same_map(const Blueprint *a, const Blueprint *b) {
    if (a->width != b->width || a->height != b->height) return false;
    for (int y = 0; y < a->height; y++) {
        if (!memcmp(blueprint_row(a, y), blueprint_row(b, y), (size_t)a->width * sizeof *a->marks))
            continue;
        for (Spot spot = {0, y}; spot.x < a->width; spot.x++)
            if (blueprint_at(a, spot) != blueprint_at(b, spot)) return false;
    }
    return true;
}

const char *built_in_meaning(uint32_t mark) {
    static const char *const BALLS[SIZE_COUNT] = {"ball", "ball size=2", "ball size=3",
                                                  "ball size=4"};
    if (mark >= '1' && mark < '1' + SIZE_COUNT) return BALLS[mark - '1'];
    for (const Tile *tile = TILES; tile < TILES + TILE_COUNT; tile++)
        if ((uint32_t)tile->mark == mark) return tile->name;
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        if (kind->fixed_mark && (uint32_t)kind->fixed_mark == mark) return kind->name;
    return NULL;
}

/* Blueprint.legend_count where there is none. */
static size_t find_line(const Blueprint *blueprint, uint32_t mark) {
    size_t i = 0;
    while (i < blueprint->legend_count && blueprint->legend[i].mark != mark) i++;
    return i;
}

const char *blueprint_meaning(const Blueprint *blueprint, uint32_t mark) {
    size_t i = find_line(blueprint, mark);
    return i < blueprint->legend_count ? blueprint->legend[i].meaning : built_in_meaning(mark);
}

void blueprint_define(Blueprint *blueprint, uint32_t mark, const char *meaning) {
    assert(row_can_hold(mark) && !built_in_meaning(mark));
    size_t i = find_line(blueprint, mark);
    char *copy = meaning ? string_copy(meaning) : NULL;
    if (i == blueprint->legend_count)
        blueprint->legend = mem_reserve(blueprint->legend, &blueprint->legend_capacity,
                                        ++blueprint->legend_count, sizeof(LegendLine));
    else
        free(blueprint->legend[i].meaning);
    LegendLine *line = &blueprint->legend[i];
    *line = (LegendLine){mark, copy};
    if (!copy) memmove(line, line + 1, (--blueprint->legend_count - i) * sizeof *line);
}

void blueprint_set_key(Blueprint *blueprint, int key, const char *value) {
    char *copy = value ? string_copy(value) : NULL;
    free(blueprint->keys[key]);
    blueprint->keys[key] = copy;
}

int blueprint_key(const char *name) {
    int key = span_find(span_of(name), BLUEPRINT_KEYS, BLUEPRINT_KEY_COUNT);
    assert(key >= 0);
    return key;
}
