#include "level/vocabulary.h"

#include "level/read.h"
#include "level/reader.h"
#include "level/rules.h"

#include <assert.h>
#include <string.h>

static Word *add(Words *words, Word word) {
    assert(words->count < VOCABULARY_MAX);
    words->list[words->count] = word;
    return &words->list[words->count++];
}

const Word *words_find(const Words *words, Span name) {
    for (int i = 0; i < words->count; i++)
        if (span_is(name, words->list[i].name)) return &words->list[i];
    return NULL;
}

char *word_parse(const Word *word, const char *typed, double *value) {
    Diagnostics faults = {0};
    Document *document = document_parse("", typed, strlen(typed), &faults);
    Entry entry = {span_of(word->name), span_trim(span_of(document->text))};
    entry.key.line = entry.value.line = 0;
    bool read = word_read(document, word, entry, value);
    char *fault = read ? NULL : string_copy(faults.items[0].message);
    document_free(document);
    diagnostics_free(&faults);
    return fault;
}

void vocabulary_sections(Words *words) {
    static const char *const MEANINGS[LEVEL_SECTION_COUNT] = {
        "The level's title and what it asks for", "The level as a picture, a mark for each cell",
        "What the marks that are not built in mean", "Numbers that differ in this level alone"};
    words->count = 0;
    for (int i = 0; i < LEVEL_SECTION_COUNT; i++)
        add(words, (Word){.name = LEVEL_SECTIONS[i], .meaning = MEANINGS[i]});
}

void vocabulary_level_keys(Words *words) {
    words->count = 0;
    for (int i = 0; i < LEVEL_KEY_COUNT; i++) add(words, LEVEL_KEYS[i]);
}

void vocabulary_rule_keys(Words *words) {
    Tuning built_in = rules_built_in();
    words->count = 0;
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_KEY_COUNT; key++)
        add(words, (Word){key->name, key->meaning, VALUE_REAL, key->low, key->high,
                          .usual = number_text(rule_value(&built_in, key), SHOWN_DECIMALS)});
}

void vocabulary_kinds(Words *words) {
    words->count = 0;
    for (const Tile *tile = TILES; tile < TILES + TILE_COUNT; tile++)
        add(words, (Word){.name = tile->name, .meaning = tile->meaning, .mark = tile->mark});
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        add(words, (Word){.name = kind->name,
                          .meaning = kind->meaning,
                          .example = kind->example,
                          .mark = kind->fixed_mark});
}

void vocabulary_settings(const char *kind, Words *words) {
    const Kind *row = kind_find(span_of(kind));
    words->count = 0;
    for (Option option = 0; row && option < OPTION_COUNT; option++)
        if (row->options & OPTION_BIT(option)) add(words, option_word(row, option));
}

void vocabulary_buttons(Words *words) {
    words->count = 0;
    for (int i = 0; i < BUTTON_NAME_COUNT; i++)
        add(words, (Word){.name = BUTTON_NAMES[i], .meaning = "Shown as the player's own key"});
}
