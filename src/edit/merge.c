#include "edit/merge.h"

#include "edit/legend.h"

#include <stdlib.h>

static bool same_size(const Blueprint *a, const Blueprint *b) {
    return a->width == b->width && a->height == b->height;
}

static bool same_row(const Blueprint *a, int a_y, const Blueprint *b, int b_y) {
    for (int x = 0; x < a->width || x < b->width; x++)
        if (blueprint_at(a, (Spot){x, a_y}) != blueprint_at(b, (Spot){x, b_y})) return false;
    return true;
}

/* Our rows are written over theirs: those that are alike from the bottom up, so that they keep
 * their comments, and the rest from the top down. */
static void take_whole_map(Blueprint *merged, const Blueprint *ours) {
    Blueprint map = blueprint_copy(ours);
    int alike = 0;
    while (alike < map.height && alike < merged->height && same_row(&map, alike, merged, alike))
        alike++;
    for (int y = 0; y < map.height; y++) {
        int from_top = y + merged->height - map.height;
        map.origins[y] = y < alike ? y : from_top >= alike ? from_top : NEW_ROW;
    }
    blueprint_take_map(merged, &map);
}

/* Each of these returns whether there was a clash. `merged` starts as theirs. */
static bool merge_map(Blueprint *merged, const Blueprint *base, const Blueprint *ours) {
    if (blueprint_same_map(base, ours) || blueprint_same_map(merged, ours)) return false;
    if (!same_size(base, ours) || !same_size(base, merged)) {
        bool clashed = !blueprint_same_map(base, merged);
        take_whole_map(merged, ours);
        return clashed;
    }
    bool clashed = false;
    for (Spot spot = {0}; spot.y < base->height; spot.y++) {
        for (spot.x = 0; spot.x < base->width; spot.x++) {
            uint32_t old = blueprint_at(base, spot), mark = blueprint_at(ours, spot);
            if (mark == old) continue;
            clashed |= blueprint_at(merged, spot) != old && blueprint_at(merged, spot) != mark;
            blueprint_put(merged, spot, mark);
        }
    }
    return clashed;
}

static bool same(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

static bool merge_keys(Blueprint *merged, const Blueprint *base, const Blueprint *ours) {
    bool clashed = false;
    for (int key = 0; key < BLUEPRINT_KEY_COUNT; key++) {
        const char *theirs = merged->keys[key];
        if (same(ours->keys[key], base->keys[key])) continue;
        clashed |= !same(theirs, base->keys[key]) && !same(theirs, ours->keys[key]);
        blueprint_set_key(merged, key, ours->keys[key]);
    }
    return clashed;
}

/* A line that one has removed stays while the other's cells need it. */
static bool merge_legend(Blueprint *merged, const Blueprint *base, const Blueprint *ours) {
    int *counts = legend_counts(merged);
    bool clashed = false;
    for (size_t i = 0; i < ours->legend_count; i++) {
        LegendLine line = ours->legend[i];
        const char *old = blueprint_meaning(base, line.mark);
        const char *theirs = blueprint_meaning(merged, line.mark);
        if (same(line.meaning, old) && (theirs || counts[line.mark] == 0)) continue;
        clashed |= theirs && !same(theirs, old) && !same(theirs, line.meaning);
        blueprint_define(merged, line.mark, line.meaning);
    }
    for (size_t i = 0; i < base->legend_count; i++) {
        LegendLine line = base->legend[i];
        if (!blueprint_meaning(ours, line.mark) && counts[line.mark] == 0 &&
            same(line.meaning, blueprint_meaning(merged, line.mark)))
            blueprint_define(merged, line.mark, NULL);
    }
    free(counts);
    return clashed;
}

LevelText *merge_levels(const LevelText *base, LevelText *ours, const LevelText *theirs,
                        bool *clashed) {
    Blueprint merged = blueprint_copy(&theirs->blueprint);
    *clashed = merge_map(&merged, &base->blueprint, &ours->blueprint);
    *clashed |= merge_keys(&merged, &base->blueprint, &ours->blueprint);
    *clashed |= merge_legend(&merged, &base->blueprint, &ours->blueprint);
    LevelText *text = level_text_edit(theirs, &merged);
    blueprint_free(&merged);
    *clashed |= !text;
    return text ? text : level_text_share(ours);
}
