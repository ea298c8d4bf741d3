#include "edit/legend.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>

int legend_contents(const Blueprint *blueprint, uint32_t mark, Content contents[MARK_PARTS]) {
    const char *meaning = blueprint_meaning(blueprint, mark);
    MeaningPart parts[MARK_PARTS], named[MARK_PARTS];
    int count = 0;
    for (int i = 0, total = meaning ? meaning_parts(meaning, parts) : 0; i < total; i++) {
        Content content = {parts[i].kind, parts[i].tile, mark};
        const char *other = parts[i].mark ? blueprint_meaning(blueprint, parts[i].mark) : NULL;
        if (other && meaning_parts(other, named) == 1)
            content = (Content){named->kind, named->tile, parts[i].mark};
        if (content.kind || (content.tile && content.tile->shape != SHAPE_AIR))
            contents[count++] = content;
    }
    return count;
}

const Tile *legend_tile_at(const Blueprint *blueprint, Spot spot) {
    Content contents[MARK_PARTS];
    for (int i = legend_contents(blueprint, blueprint_at(blueprint, spot), contents); i-- > 0;)
        if (contents[i].tile) return contents[i].tile;
    return NULL;
}

uint32_t legend_mark_of(const Blueprint *blueprint, uint32_t mark, const Kind *kind) {
    Content contents[MARK_PARTS];
    for (int i = legend_contents(blueprint, mark, contents); i-- > 0;)
        if (contents[i].kind == kind) return contents[i].mark;
    return 0;
}

int *legend_counts(const Blueprint *blueprint) {
    int *typed = mem_alloc(MARKS_END, sizeof *typed);
    for (int i = 0; i < blueprint->width * blueprint->height; i++)
        if (blueprint->marks[i] < MARKS_END) typed[blueprint->marks[i]]++;
    int *counts = mem_copy(typed, MARKS_END, sizeof *counts);
    for (size_t i = 0; i < blueprint->legend_count; i++) {
        MeaningPart parts[MARK_PARTS];
        for (int part = meaning_parts(blueprint->legend[i].meaning, parts); part-- > 0;)
            if (parts[part].mark > 0 && parts[part].mark < MARKS_END)
                counts[parts[part].mark] += typed[blueprint->legend[i].mark];
    }
    free(typed);
    return counts;
}

static bool is_free(const Blueprint *blueprint, const int *counts, uint32_t mark) {
    return row_can_hold(mark) && counts[mark] == 0 && !blueprint_meaning(blueprint, mark);
}

/* Doors have capitals, as in the manual, and other things a letter of their name. After the
 * keyboard's letters come those of other alphabets that run from left to right. */
static uint32_t choose_mark(const Blueprint *blueprint, const int *counts, const char *meaning) {
    static const uint32_t RANGES[][2] = {{'a', 'z'}, {'A', 'Z'}, {0xe0, 0x52f}, {0x1e00, 0x2bff}};
    MeaningPart parts[MARK_PARTS];
    meaning_parts(meaning, parts);
    const Kind *kind = parts->kind;
    const char *letters = !kind ? "" : kind->has_circuit ? "ABDEFHIJKLMN" : kind->name;
    for (; *letters; letters++)
        if (*letters != 'l' && is_free(blueprint, counts, (uint8_t)*letters)) /* it looks like 1 */
            return (uint8_t)*letters;
    for (int i = 0; i < COUNT_OF(RANGES); i++)
        for (uint32_t mark = RANGES[i][0]; mark <= RANGES[i][1]; mark++)
            if (is_free(blueprint, counts, mark)) return mark;
    return AIR_MARK; /* the legend is far past its limit */
}

uint32_t legend_add(Blueprint *blueprint, const char *meaning, uint32_t wish) {
    int *counts = legend_counts(blueprint);
    uint32_t mark =
        is_free(blueprint, counts, wish) ? wish : choose_mark(blueprint, counts, meaning);
    if (mark != AIR_MARK) blueprint_define(blueprint, mark, meaning);
    free(counts);
    return mark;
}

uint32_t legend_find(const Blueprint *blueprint, const char *meaning) {
    for (uint32_t mark = '!'; mark <= '~'; mark++)
        if (built_in_meaning(mark) && strcmp(built_in_meaning(mark), meaning) == 0) return mark;
    for (size_t i = 0; i < blueprint->legend_count; i++)
        if (strcmp(blueprint->legend[i].meaning, meaning) == 0) return blueprint->legend[i].mark;
    return 0;
}

uint32_t legend_share(Blueprint *blueprint, const char *meaning) {
    uint32_t mark = legend_find(blueprint, meaning);
    return mark ? mark : legend_add(blueprint, meaning, 0);
}

/* As one side of a '+'. NULL for a mark that cannot be one. */
static char *name_as_part(const Blueprint *blueprint, uint32_t mark, Content *content) {
    MeaningPart parts[MARK_PARTS];
    Content contents[MARK_PARTS];
    if (legend_contents(blueprint, mark, contents) != 1 ||
        meaning_parts(blueprint_meaning(blueprint, contents->mark), parts) != 1)
        return NULL;
    *content = *contents;
    const char *built_in = built_in_meaning(content->mark);
    return string_copy(built_in ? built_in : mark_text(content->mark).chars);
}

void legend_put(Blueprint *blueprint, Spot spot, uint32_t mark) {
    Content over, under;
    char *over_name = name_as_part(blueprint, mark, &over);
    char *under_name = name_as_part(blueprint, blueprint_at(blueprint, spot), &under);
    if (over_name && under_name && over.kind && over.kind != under.kind &&
        (over.kind->most_marks > 0 || (under.kind && kind_sprawls(under.kind)))) {
        char *both = string_format("%s + %s", over_name, under_name);
        mark = legend_share(blueprint, both);
        free(both);
    }
    blueprint_put(blueprint, spot, mark);
    free(over_name);
    free(under_name);
}

uint32_t legend_alone(Blueprint *blueprint, Content content) {
    MeaningPart parts[MARK_PARTS];
    if (meaning_parts(blueprint_meaning(blueprint, content.mark), parts) == 1) return content.mark;
    Span text = parts[parts->kind != content.kind || parts->tile != content.tile].text;
    char *meaning = string_format("%.*s", text.length, text.start);
    uint32_t mark = content.kind && kind_needs_own_mark(content.kind)
                        ? legend_add(blueprint, meaning, 0)
                        : legend_share(blueprint, meaning);
    free(meaning);
    return mark;
}

void legend_take(Blueprint *blueprint, Spot spot, const Kind *kind) {
    Content contents[MARK_PARTS];
    uint32_t rest = AIR_MARK;
    for (int i = legend_contents(blueprint, blueprint_at(blueprint, spot), contents); i-- > 0;)
        if (contents[i].kind != kind) rest = legend_alone(blueprint, contents[i]);
    blueprint_put(blueprint, spot, rest);
}

char *legend_renamed(const char *meaning, const Renaming *renamings, size_t count) {
    Reference *references = NULL;
    size_t reference_count = meaning_references(meaning, &references);
    Text text = {0};
    for (const Reference *at = references; at < references + reference_count; at++) {
        size_t i = 0;
        while (i < count && renamings[i].from != at->mark) i++;
        if (i == count) continue;
        text_add_bytes(&text, meaning, (size_t)(at->text.start - meaning));
        text_add_code(&text, renamings[i].to);
        meaning = span_end(at->text);
    }
    text_add(&text, meaning);
    free(references);
    return text_take(&text);
}
