#include "level/meaning.h"

#include "base/mem.h"
#include "level/reader.h"

#include <assert.h>

typedef struct Setting {
    int part;
    Option option;     /* OPTION_COUNT for one that its kind does not have */
    Span value;        /* empty for a flag that is only named */
    const char *start; /* with the space before it */
    const char *name_end, *end;
} Setting;

/* A meaning, split as the reader splits it. */
typedef struct Split {
    Span whole, rest;
    MeaningPart parts[MARK_PARTS];
    int part_count;
    Setting settings[MARK_PARTS * OPTION_COUNT];
    int setting_count;
} Split;

static void take_settings(Split *split, MeaningPart *part) {
    Span *rest = &split->rest;
    while (!ends_part(*rest = skip_commas(*rest)) &&
           split->setting_count < COUNT_OF(split->settings)) {
        Span name = take_name(rest), value = span_after(name, name.length);
        Option option = part->kind ? kind_option(part->kind, name) : OPTION_COUNT;
        if (is_joiner(*rest)) {
            *rest = span_trim(span_after(*rest, 1));
            value =
                take_value(rest, option < OPTION_COUNT ? OPTIONS[option].word.type : VALUE_NONE);
        }
        split->settings[split->setting_count++] =
            (Setting){split->part_count - 1, option,         value,
                      span_end(part->text),  span_end(name), span_end(value)};
        part->text.length = (int)(span_end(value) - part->text.start);
    }
}

static void take_part(Split *split) {
    MeaningPart *part = &split->parts[split->part_count++];
    Span symbol = span_first_character(split->rest);
    Span after = span_trim(span_after(split->rest, symbol.length));
    if (symbol.length > 0 && ends_part(after)) {
        *part = (MeaningPart){.mark = span_code(symbol), .text = symbol};
        split->rest = after;
        return;
    }
    Span name = take_name(&split->rest);
    *part = (MeaningPart){kind_find(name), tile_find(name), .text = name};
    take_settings(split, part);
}

static Split split_of(const char *meaning) {
    Split split = {.whole = span_trim(span_unquote(span_of(meaning)))};
    split.rest = split.whole;
    take_part(&split);
    if (span_starts_with(split.rest, "+")) {
        split.rest = span_trim(span_after(split.rest, 1));
        take_part(&split);
    }
    return split;
}

int meaning_parts(const char *meaning, MeaningPart parts[MARK_PARTS]) {
    Split split = split_of(meaning);
    memcpy(parts, split.parts, sizeof split.parts);
    return split.part_count;
}

bool meaning_has_comment(const char *meaning) { return line_is_comment(split_of(meaning).rest); }

static const MeaningPart *part_with(const Split *split, const Kind *kind, Option option) {
    const MeaningPart *part = split->parts;
    if (!part->kind || !(part->kind->options & OPTION_BIT(option)) || (kind && part->kind != kind))
        part++;
    assert(part->kind && part->kind->options & OPTION_BIT(option));
    return part;
}

/* The part's first setting whose option is from `least` to `most`, or NULL. */
static const Setting *find_setting(const Split *split, const MeaningPart *part, Option least,
                                   Option most) {
    for (const Setting *at = split->settings; at < split->settings + split->setting_count; at++)
        if (at->part == part - split->parts && at->option >= least && at->option <= most) return at;
    return NULL;
}

char *meaning_setting(const char *meaning, const Kind *kind, Option option) {
    Split split = split_of(meaning);
    const Setting *setting = find_setting(&split, part_with(&split, kind, option), option, option);
    return setting ? string_format("%.*s", setting->value.length, setting->value.start) : NULL;
}

/* A new setting goes where the table of them has it. */
char *meaning_with(const char *meaning, const Kind *kind, Option option, const char *value) {
    Split split = split_of(meaning);
    const MeaningPart *part = part_with(&split, kind, option);
    const Setting *old = find_setting(&split, part, option, option);
    const Setting *next = old ? old : find_setting(&split, part, option, OPTION_COUNT);
    bool same_sign = old && old->end > old->name_end && value && *value;
    const char *start = same_sign ? old->value.start : next ? next->start : span_end(part->text);
    const char *end = old ? old->end : start;
    /* Quotes round all of it stay, unless the value brings its own. */
    Span whole = value && strchr(value, '"') ? split.whole : span_of(meaning);
    Text text = {0};
    text_add_bytes(&text, whole.start, (size_t)(start - whole.start));
    if (value && !same_sign)
        text_add_format(&text, " %s%s", OPTIONS[option].word.name, *value ? "=" : "");
    if (value) text_add(&text, value);
    text_add_bytes(&text, end, (size_t)(span_end(whole) - end));
    return text_take(&text);
}

size_t meaning_references(const char *meaning, Reference **references) {
    Split split = split_of(meaning);
    Reference *list = *references = mem_alloc(strlen(meaning) + 1, sizeof *list);
    const MeaningPart *first = &split.parts[0], *second = &split.parts[1];
    if (first->mark) *list++ = (Reference){first->mark, OPTION_COUNT, first->text};
    for (int i = 0; i < split.setting_count; i++) {
        Option option = split.settings[i].option;
        if (option == OPTION_COUNT || !OPTIONS[option].link) continue;
        for (Span marks = span_unquote(split.settings[i].value), mark; marks_next(&marks, &mark);)
            *list++ = (Reference){span_code(mark), option, mark};
    }
    if (second->mark) *list++ = (Reference){second->mark, OPTION_COUNT, second->text};
    return (size_t)(list - *references);
}
