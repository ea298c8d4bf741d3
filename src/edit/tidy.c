#include "edit/tidy.h"

#include "base/mem.h"
#include "edit/legend.h"
#include "edit/wire.h"

#include <stdlib.h>

/* By mark. */
typedef struct Usage {
    int *cells;
    bool *named; /* by any line of the legend */
} Usage;

static Usage usage_of(const Blueprint *blueprint) {
    Usage usage = {legend_counts(blueprint), mem_alloc(MARKS_END, sizeof(bool))};
    for (size_t line = 0; line < blueprint->legend_count; line++) {
        Reference *references = NULL;
        for (size_t i = meaning_references(blueprint->legend[line].meaning, &references); i-- > 0;)
            if (references[i].mark < MARKS_END) usage.named[references[i].mark] = true;
        free(references);
    }
    return usage;
}

static void usage_free(Usage *usage) {
    free(usage->cells);
    free(usage->named);
}

static bool take_out(Blueprint *blueprint, uint32_t mark, const Kind *kind) {
    bool any = false;
    uint32_t other = AIR_MARK; /* the last that was not it, to save looking up every cell */
    for (Spot spot = {0}; spot.y < blueprint->height; spot.y++) {
        for (spot.x = 0; spot.x < blueprint->width; spot.x++) {
            uint32_t here = blueprint_at(blueprint, spot);
            bool holds = here != other && legend_mark_of(blueprint, here, kind) == mark;
            if (holds) legend_take(blueprint, spot, kind);
            if (!holds) other = here;
            any |= holds;
        }
    }
    return any;
}

static bool cut_spare_wires(Blueprint *blueprint, uint32_t mark) {
    bool any = false;
    for (size_t i = 0; i < blueprint->legend_count; i++) {
        LegendLine line = blueprint->legend[i];
        if (wire_to(line.meaning, mark) == OPTION_COUNT || wire_count(line.meaning) == 1) continue;
        char *meaning = wire_changed(line.meaning, mark, OPTION_COUNT);
        blueprint_define(blueprint, line.mark, meaning);
        free(meaning);
        any = true;
    }
    return any;
}

/* Returns whether it changed anything. */
static bool tidy_line(const Blueprint *before, const Usage *was, Blueprint *after, const Usage *is,
                      LegendLine line, bool keeps_links) {
    uint32_t mark = line.mark;
    if (keeps_links && (is->cells[mark] > 0 || is->named[mark])) return false;
    MeaningPart parts[MARK_PARTS];
    const Kind *kind = meaning_parts(line.meaning, parts) == 1 ? parts->kind : NULL;
    if (is->cells[mark] > 0) {
        bool lost_end =
            kind && is->cells[mark] < kind->fewest_marks && was->cells[mark] == kind->fewest_marks;
        bool lost_owner = kind && kind->needs_link && kind->most_marks == 1 &&
                          wire_sources(before, mark) > 0 && wire_sources(after, mark) == 0;
        return (lost_end || lost_owner) && take_out(after, mark, kind);
    }
    if (is->named[mark]) return was->cells[mark] > 0 && cut_spare_wires(after, mark);
    bool had_use = was->cells[mark] > 0 || was->named[mark] || !blueprint_meaning(before, mark);
    if (!had_use || meaning_has_comment(line.meaning)) return false;
    blueprint_define(after, mark, NULL);
    return true;
}

static void tidy(const Blueprint *before, Blueprint *after, bool keeps_links) {
    enum { MOST_ROUNDS = 8 }; /* each removal may make another thing useless */
    if (after->legend_count == 0) return;
    Usage was = usage_of(before);
    bool changed = true;
    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
        Usage is = usage_of(after);
        changed = false;
        for (size_t i = after->legend_count; i-- > 0;)
            changed |= tidy_line(before, &was, after, &is, after->legend[i], keeps_links);
        usage_free(&is);
    }
    usage_free(&was);
}

void tidy_after_edit(const Blueprint *before, Blueprint *after) { tidy(before, after, false); }

void tidy_after_cut(const Blueprint *before, Blueprint *after) { tidy(before, after, true); }
