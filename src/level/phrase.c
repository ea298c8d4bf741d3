#include "level/phrase.h"

#include "base/value.h"
#include "level/reader.h"

static bool reaches(Span span, Span at) { return at.start <= span_end(span); }

static Phrase phrase(Role role, Span text, Span at) {
    return (Phrase){.role = role, .text = text.start <= at.start && reaches(text, at) ? text : at};
}

void phrase_words(const Phrase *phrase, Words *words) {
    switch (phrase->role) {
    case ROLE_SECTION: vocabulary_sections(words); break;
    case ROLE_LEVEL_KEY: vocabulary_level_keys(words); break;
    case ROLE_RULE_KEY: vocabulary_rule_keys(words); break;
    case ROLE_PART: vocabulary_kinds(words); break;
    case ROLE_SETTING: vocabulary_settings(phrase->kind, words); break;
    case ROLE_BUTTON: vocabulary_buttons(words); break;
    default: words->count = 0;
    }
}

/* One of no type where there is none. */
static Word word_of(Phrase phrase) {
    Words words;
    phrase_words(&phrase, &words);
    const Word *word = words_find(&words, phrase.text);
    return word ? *word : (Word){0};
}

static Span letters_round(Span within, Span at) {
    const char *start = at.start, *end = at.start;
    while (start > within.start && char_is_letter(start[-1])) start--;
    while (end < span_end(within) && char_is_letter(*end)) end++;
    return (Span){start, (int)(end - start), at.line};
}

static Span link_at(Span list, Span at) {
    for (Span mark; marks_next(&list, &mark);)
        if (reaches(mark, at)) return mark;
    return at;
}

static Phrase in_value(Word key, Span value, Span at) {
    Span letters = letters_round(value, at);
    if (key.names_buttons && letters.start > value.start && letters.start[-1] == '{')
        return phrase(ROLE_BUTTON, letters, at);
    if (!key.name) return phrase(ROLE_NONE, at, at);
    value = span_unquote(value);
    Phrase found =
        key.target ? phrase(ROLE_LINK, link_at(value, at), at) : phrase(ROLE_VALUE, value, at);
    found.key = key;
    return found;
}

static Span after_sign(Span rest) { return span_trim(span_after(rest, 1)); }

/* Takes a kind's settings off the front of `rest`, and returns whether the place is among them. */
static bool in_settings(const char *kind, Span *rest, Span at, Phrase *found) {
    for (;;) {
        Span before = *rest, name = take_name(rest);
        bool over = line_is_comment(name) || (name.length == 0 && !is_joiner(*rest));
        if (line_is_comment(name)) *rest = before;
        *found = phrase(ROLE_SETTING, over ? at : name, at);
        found->kind = kind;
        if (rest->length == 0 || at.start <= rest->start) return true;
        if (over) return false;
        if (!is_joiner(*rest)) continue;

        Word key = word_of((Phrase){.role = ROLE_SETTING, .text = name, .kind = kind});
        *rest = after_sign(*rest);
        Span value = take_value(rest, key.type);
        bool list_goes_on =
            key.type == VALUE_MARKS && at.start == span_end(value) + 1 && at.start[-1] == ',';
        *found = in_value(key, value, at);
        if (reaches(value, at) || value.length == 0 || list_goes_on) return true;
    }
}

static Phrase in_meaning(Span rest, Span at) {
    for (;; rest = after_sign(rest)) {
        Span name = span_first_character(rest), after = span_trim(span_after(rest, name.length));
        if (ends_part(after))
            rest = after;
        else
            name = take_name(&rest);
        if (reaches(name, at) || name.length == 0) return phrase(ROLE_PART, name, at);
        const Kind *kind = kind_find(name);
        Phrase found;
        if (in_settings(kind ? kind->name : "", &rest, at, &found)) return found;
        if (!span_starts_with(rest, "+")) return phrase(ROLE_NONE, at, at);
    }
}

static Phrase in_legend(Span line, Span at) {
    Entry entry;
    Span symbol = span_first_character(line);
    if (reaches(symbol, at) || line.length == 0) return phrase(ROLE_ENTRY, symbol, at);
    if (!legend_split(line, &entry)) return phrase(ROLE_NONE, at, at);
    return in_meaning(span_trim(span_unquote(entry.value)), at);
}

static Phrase in_keys(Role role, Span line, Span at) {
    Entry entry;
    if (!entry_split(line, &entry)) return phrase(role, line, at);
    if (at.start <= span_trim(span_after(line, entry.key.length)).start)
        return phrase(role, entry.key, at);
    Word key = word_of((Phrase){.role = role, .text = entry.key});
    return in_value(key, key.type == VALUE_TEXT ? entry.value : value_bare(entry.value), at);
}

static Phrase in_map(const Outline *outline, Span at) {
    Phrase found = {.role = ROLE_CELL, .text = at, .y = -1};
    for (int i = 0; i < outline->row_count; i++) {
        if (outline->rows[i].line != at.line) continue;
        found.y = outline->row_count - 1 - i;
        for (RowWalk walk = {.rest = outline->rows[i]}; row_next(&walk); found.x++)
            if (walk.place.start >= at.start) {
                found.text = walk.place;
                break;
            }
    }
    return found;
}

static Span line_round(const Document *document, Span at) {
    const char *start = at.start;
    while (start > document->text && start[-1] != '\n') start--;
    return span_trim((Span){start, (int)strcspn(start, "\n"), at.line});
}

/* Its ']' may be yet to come. */
static Phrase in_header(Span line, Span at) {
    Span inside = span_first(span_after(line, 1), (int)strcspn(line.start + 1, "]\n"));
    bool within = at.start >= inside.start && reaches(inside, at);
    return phrase(within ? ROLE_SECTION : ROLE_NONE, span_trim(inside), at);
}

Phrase phrase_at(const Document *document, const Outline *outline, Span at) {
    const Section *section = &document->sections[document->section_count - 1];
    while (section->name.line > at.line) section--;
    Span line = line_round(document, at), name = section->name;
    bool on_top = name.line == 0;
    if (name.line == at.line || (span_starts_with(line, "[") && !outline_mark(outline, '[')))
        return in_header(line, at);

    Phrase cell = in_map(outline, at);
    if (cell.y >= 0 || (span_is(name, "map") && !line_is_comment(line))) return cell;
    if (line_is_comment(line)) return phrase(ROLE_NONE, at, at);
    if (span_is(name, "legend")) return in_legend(line, at);
    if (span_is(name, "rules")) return in_keys(ROLE_RULE_KEY, line, at);
    if (span_is(name, "level") || on_top) return in_keys(ROLE_LEVEL_KEY, line, at);
    return phrase(ROLE_NONE, at, at);
}

const OutlineMark *phrase_mark(const Phrase *phrase, const Outline *outline) {
    Role role = phrase->role;
    RowWalk walk = {.rest = phrase->text};
    bool may_be = role == ROLE_CELL || role == ROLE_ENTRY || role == ROLE_PART || role == ROLE_LINK;
    return may_be && row_next(&walk) && walk.rest.length == 0 ? outline_mark(outline, walk.code)
                                                              : NULL;
}
