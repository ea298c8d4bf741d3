/* All that could be typed at the cursor. The editor narrows it by what is typed already. */
#include "base/mem.h"
#include "level/row.h"
#include "lsp/answers.h"
#include "lsp/describe.h"

#include <stdlib.h>

/* The protocol's CompletionItemKind, which chooses an icon, and its CompletionTriggerKind. */
typedef enum Icon { ICON_KIND = 7, ICON_SECTION = 9, ICON_KEY = 10, ICON_VALUE = 12 } Icon;
enum { TRIGGERED_BY_CHARACTER = 2 };

enum { MOST_UNKNOWN_MARKS = 64 };

typedef struct Menu {
    cJSON *items;
    cJSON *replaced; /* the range that any of them takes the place of */
} Menu;

typedef struct Item {
    const char *label;
    Icon icon;
    const char *after;          /* typed after the label; may be NULL */
    Text detail, documentation; /* freed by add_item() */
} Item;

static void add_item(Menu *menu, Item item) {
    cJSON *json = json_append_object(menu->items);
    cJSON_AddStringToObject(json, "label", item.label);
    cJSON_AddNumberToObject(json, "kind", item.icon);
    if (item.detail.chars) cJSON_AddStringToObject(json, "detail", item.detail.chars);
    if (item.documentation.chars)
        cJSON_AddStringToObject(json, "documentation", item.documentation.chars);
    char *typed = string_format("%s%s", item.label, item.after ? item.after : "");
    cJSON_AddItemToObject(json, "textEdit", edit_of(cJSON_Duplicate(menu->replaced, true), typed));
    free(typed);
    text_free(&item.detail);
    text_free(&item.documentation);
}

/* What is typed after a word, unless it is there already. */
static const char *ending_of(const Phrase *phrase, const Word *word) {
    const char *after = span_end(phrase->text);
    char next = after[strspn(after, " \t")];
    bool joined = next == '=' || next == ':';
    switch (phrase->role) {
    case ROLE_SECTION: return next == ']' ? "" : "]";
    case ROLE_BUTTON: return next == '}' ? "" : "}";
    case ROLE_SETTING: return joined || word->type == VALUE_FLAG ? "" : "=";
    case ROLE_PART: return "";
    default: return joined ? "" : " = ";
    }
}

static void offer_words(Menu *menu, const Phrase *phrase, Icon icon) {
    Words words;
    phrase_words(phrase, &words);
    for (const Word *word = words.list; word < words.list + words.count; word++) {
        Item item = {word->name, icon, .after = ending_of(phrase, word)};
        describe_value(word, &item.detail);
        describe_word(word, &item.documentation);
        add_item(menu, item);
    }
}

static void offer_headers(Menu *menu) {
    Words sections;
    vocabulary_sections(&sections);
    for (const Word *word = sections.list; word < sections.list + sections.count; word++) {
        char *header = string_format("[%s]", word->name);
        Item item = {.label = header, .icon = ICON_SECTION};
        describe_word(word, &item.documentation);
        add_item(menu, item);
        free(header);
    }
}

static void offer_values(Menu *menu, const Word *key) {
    for (int i = 0; i < key->choice_count; i++)
        add_item(menu, (Item){.label = key->choices[i], .icon = ICON_VALUE});
}

static bool has_part(const OutlineMark *mark, const char *kind) {
    for (int i = 0; i < COUNT_OF(mark->parts); i++)
        if (mark->parts[i] && strcmp(mark->parts[i], kind) == 0) return true;
    return false;
}

static void offer_mark(Menu *menu, uint32_t code, Item item) {
    Text label = {0};
    text_add_code(&label, code);
    item.label = label.chars;
    item.icon = ICON_VALUE;
    add_item(menu, item);
    text_free(&label);
}

/* Those of that kind, or with NULL all. */
static void offer_marks(Menu *menu, const Outline *outline, const char *kind) {
    for (int i = 0; i < outline->mark_count; i++) {
        const OutlineMark *mark = &outline->marks[i];
        if (mark->code == ' ' || (kind && !has_part(mark, kind))) continue;
        Item item = {0};
        describe_parts(mark, &item.detail);
        describe_mark(mark, &item.documentation);
        offer_mark(menu, mark->code, item);
    }
}

/* The marks in the map that the legend has yet to explain. */
static void offer_unknown_marks(Menu *menu, const Outline *outline, const char *after) {
    uint32_t offered[MOST_UNKNOWN_MARKS];
    int count = 0;
    for (int row = 0; row < outline->row_count; row++) {
        for (RowWalk walk = {.rest = outline->rows[row]};
             count < MOST_UNKNOWN_MARKS && row_next(&walk);) {
            if (outline_mark(outline, walk.code) || !row_can_hold(walk.code)) continue;
            int i = 0;
            while (i < count && offered[i] != walk.code) i++;
            if (i == count) offered[count++] = walk.code;
        }
    }
    for (int i = 0; i < count; i++) offer_mark(menu, offered[i], (Item){.after = after});
}

/* In the map, '=' is ice, and no call for a menu. */
static bool was_asked_for(const Question *question) {
    const cJSON *trigger = json_member(json_member(question->params, "context"), "triggerKind");
    return !trigger || trigger->valueint != TRIGGERED_BY_CHARACTER;
}

cJSON *answer_completion(const Question *question) {
    const Phrase *phrase = &question->phrase;
    const Outline *outline = question->outline;
    Span replaced = phrase->role == ROLE_CELL ? question->at : phrase->text;
    Menu menu = {cJSON_CreateArray(), buffer_range(question->buffer, replaced)};
    switch (phrase->role) {
    case ROLE_NONE: break;
    case ROLE_SECTION: offer_words(&menu, phrase, ICON_SECTION); break;
    case ROLE_LEVEL_KEY:
    case ROLE_RULE_KEY:
    case ROLE_SETTING: offer_words(&menu, phrase, ICON_KEY); break;
    case ROLE_PART: offer_words(&menu, phrase, ICON_KIND); break;
    case ROLE_BUTTON: offer_words(&menu, phrase, ICON_VALUE); break;
    case ROLE_VALUE: offer_values(&menu, &phrase->key); break;
    case ROLE_LINK: offer_marks(&menu, outline, phrase->key.target); break;
    case ROLE_ENTRY: offer_unknown_marks(&menu, outline, ending_of(phrase, NULL)); break;
    case ROLE_CELL:
        if (was_asked_for(question)) offer_marks(&menu, outline, NULL);
        break;
    }
    if (span_trim(buffer_line(question->buffer, question->at.line)).length == 0)
        offer_headers(&menu);
    cJSON_Delete(menu.replaced);
    return menu.items;
}
