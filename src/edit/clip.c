#include "edit/clip.h"

#include "base/mem.h"
#include "edit/legend.h"
#include "edit/lines.h"
#include "edit/wire.h"

#include <stdlib.h>

void clip_clear(Blueprint *blueprint, Area area) {
    for (int y = area.bottom; y <= area.top; y++)
        for (int x = area.left; x <= area.right; x++)
            blueprint_put(blueprint, (Spot){x, y}, AIR_MARK);
}

/* The legend is the whole one. */
static Blueprint cut_out(const Blueprint *blueprint, Area area) {
    Blueprint clip = blueprint_copy(blueprint);
    Blueprint map = blueprint_new(area.right - area.left + 1, area.top - area.bottom + 1);
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++)
            blueprint_row(&map, y)[x] =
                blueprint_at(blueprint, (Spot){area.left + x, area.bottom + y});
    blueprint_take_map(&clip, &map);
    return clip;
}

static void lay(Blueprint *blueprint, const Blueprint *clip, Spot low, const Renaming *renamings,
                size_t count) {
    for (int y = 0; y < clip->height; y++) {
        for (int x = 0; x < clip->width; x++) {
            uint32_t mark = blueprint_at(clip, (Spot){x, y});
            size_t i = 0;
            while (i < count && renamings[i].from != mark) i++;
            blueprint_put(blueprint, (Spot){low.x + x, low.y + y},
                          i < count ? renamings[i].to : mark);
        }
    }
}

void clip_move(Blueprint *blueprint, Area area, Spot shift) {
    Blueprint clip = cut_out(blueprint, area);
    clip_clear(blueprint, area);
    lay(blueprint, &clip, (Spot){area.left + shift.x, area.bottom + shift.y}, NULL, 0);
    blueprint_free(&clip);
}

char *clip_copy(const Blueprint *blueprint, Area area) {
    Blueprint clip = cut_out(blueprint, area);
    int *counts = legend_counts(&clip);
    Text text = {0};
    for (int y = clip.height - 1; y >= 0; y--) {
        for (int x = 0; x < clip.width; x++) text_add_code(&text, blueprint_row(&clip, y)[x]);
        text_add_char(&text, '\n');
    }
    const char *header = "\n[legend]\n";
    for (size_t i = 0; i < clip.legend_count; i++) {
        LegendLine line = clip.legend[i];
        if (counts[line.mark] == 0) continue;
        text_add_format(&text, "%s%s = %s\n", header, mark_text(line.mark).chars, line.meaning);
        header = "";
    }
    free(counts);
    blueprint_free(&clip);
    return text_take(&text);
}

static bool is_understood(const Blueprint *blueprint, const Blueprint *clip) {
    uint32_t last = AIR_MARK;
    for (Spot spot = {0}; spot.y < clip->height; spot.y++) {
        for (spot.x = 0; spot.x < clip->width; spot.x++) {
            uint32_t mark = blueprint_at(clip, spot);
            if (mark != last && !blueprint_meaning(clip, mark) &&
                !blueprint_meaning(blueprint, mark))
                return false;
            last = mark;
        }
    }
    return true;
}

/* Without a header, rows of the level's own letters could be taken for a title or a comment. */
LevelText *clip_read(const Blueprint *blueprint, const char *text) {
    for (int headed = 1; headed >= 0; headed--) {
        char *whole = string_format("%s%s", headed ? "[map]\n" : "", text);
        LevelText *clip = level_text_new("", whole, strlen(whole));
        free(whole);
        if (clip && is_understood(blueprint, &clip->blueprint)) return clip;
        level_text_free(clip);
    }
    return NULL;
}

static bool needs_own_mark(const char *meaning) {
    MeaningPart parts[MARK_PARTS];
    for (int i = meaning_parts(meaning, parts); i-- > 0;)
        if (parts[i].kind && kind_needs_own_mark(parts[i].kind)) return true;
    return false;
}

/* Marks come after those that they name: first those that name none, then those with wires, and
 * then those that are made of others. A lift has a wire, and may have a plate's too. */
enum { RANK_COUNT = 4 };

static int rank_of(const char *meaning) {
    MeaningPart parts[MARK_PARTS];
    meaning_parts(meaning, parts);
    if (parts[0].mark || parts[1].mark) return 3;
    return wire_count(meaning) == 0 ? 0 : needs_own_mark(meaning) ? 1 : 2;
}

/* `counts` are the level's. What was cut gets its old line back, and so its old wires. */
static uint32_t adopt(Blueprint *blueprint, const int *counts, uint32_t mark, const char *meaning) {
    const char *own = blueprint_meaning(blueprint, mark);
    bool alone = needs_own_mark(meaning);
    MeaningPart parts[MARK_PARTS];
    meaning_parts(meaning, parts);
    bool lacks_cells =
        counts[mark] == 0 || (parts->kind && counts[mark] < parts->kind->fewest_marks);
    if (own && strcmp(own, meaning) == 0 && (!alone || lacks_cells)) return mark;
    uint32_t same = alone ? 0 : legend_find(blueprint, meaning);
    return same ? same : legend_add(blueprint, meaning, mark);
}

static Area make_room(Blueprint *blueprint, const Blueprint *clip, Spot corner) {
    Spot low = {clamp_int(corner.x, 0, blueprint->width),
                clamp_int(corner.y - clip->height + 1, 0, blueprint->height)};
    lines_insert(blueprint, AXIS_COLUMNS, blueprint->width, low.x + clip->width - blueprint->width);
    lines_insert(blueprint, AXIS_ROWS, blueprint->height, low.y + clip->height - blueprint->height);
    low = area_clamp((Area){0, 0, blueprint->width - clip->width, blueprint->height - clip->height},
                     low);
    return (Area){low.x, low.y, low.x + clip->width - 1, low.y + clip->height - 1};
}

Area clip_paste(Blueprint *blueprint, const Blueprint *clip, Spot corner) {
    Area area = make_room(blueprint, clip, corner);
    int *counts = legend_counts(blueprint), *used = legend_counts(clip);
    Renaming *renamings = mem_alloc(clip->legend_count + 1, sizeof *renamings);
    size_t count = 0;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (size_t i = 0; i < clip->legend_count; i++) {
            LegendLine line = clip->legend[i];
            if (used[line.mark] == 0 || rank_of(line.meaning) != rank) continue;
            char *meaning = legend_renamed(line.meaning, renamings, count);
            uint32_t mark = adopt(blueprint, counts, line.mark, meaning);
            counts[mark] += used[line.mark];
            renamings[count++] = (Renaming){line.mark, mark};
            free(meaning);
        }
    }
    lay(blueprint, clip, (Spot){area.left, area.bottom}, renamings, count);
    free(renamings);
    free(used);
    free(counts);
    return area;
}
