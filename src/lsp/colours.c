/* A colour for each mark, the same in the map and in the legend, as semantic tokens. A server
 * cannot name colours, only the parts of a programming language that every theme has one for. */
#include "base/mem.h"
#include "level/row.h"
#include "lsp/answers.h"

#include <stdlib.h>

enum { UNCOLOURED = -1 };

/* These are grouped as in the files of assets/editors/. Air stays plain. */
static const struct {
    const char *type, *marks;
} BUILT_IN[] = {{"variable", "#"}, {"type", "X-/\\"},   {"enumMember", "="}, {"macro", "~"},
                {"regexp", "^*"},  {"keyword", "SCG$"}, {"number", "1234"}};

/* The legend's marks take these by turns. Themes are likeliest to tell the first ones apart. */
static const char *const FOR_LEGEND[] = {"function", "string",    "comment",   "property",
                                         "class",    "modifier",  "method",    "event",
                                         "struct",   "parameter", "namespace", "enum"};

typedef struct Token {
    Span span;
    int type;
} Token;

typedef struct Tokens {
    const Outline *outline;
    int *types; /* for each of its marks */
    Token *items;
    size_t count, capacity;
} Tokens;

cJSON *colours_legend(void) {
    cJSON *legend = cJSON_CreateObject(), *types = cJSON_AddArrayToObject(legend, "tokenTypes");
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        cJSON_AddItemToArray(types, cJSON_CreateString(BUILT_IN[i].type));
    for (int i = 0; i < COUNT_OF(FOR_LEGEND); i++)
        cJSON_AddItemToArray(types, cJSON_CreateString(FOR_LEGEND[i]));
    cJSON_AddArrayToObject(legend, "tokenModifiers");
    return legend;
}

/* A legend's mark goes by its place there, so that adding a line below changes no colour. */
static int type_of(const Outline *outline, const OutlineMark *mark) {
    if (!mark->entry.line) {
        for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
            if (strchr(BUILT_IN[i].marks, (int)mark->code)) return i;
        return UNCOLOURED;
    }
    int earlier = 0;
    for (int i = 0; i < outline->mark_count; i++)
        earlier += outline->marks[i].entry.line && outline->marks[i].entry.line < mark->entry.line;
    return COUNT_OF(BUILT_IN) + earlier % COUNT_OF(FOR_LEGEND);
}

/* Marks of one colour side by side make one token. */
static void add_marks(Tokens *tokens, Span marks) {
    for (RowWalk walk = {.rest = marks}; row_next(&walk);) {
        const OutlineMark *mark = outline_mark(tokens->outline, walk.code);
        int type = mark ? tokens->types[mark - tokens->outline->marks] : UNCOLOURED;
        if (type == UNCOLOURED) continue;
        Token *last = tokens->count > 0 ? &tokens->items[tokens->count - 1] : NULL;
        if (last && last->type == type && span_end(last->span) == walk.place.start) {
            last->span.length += walk.place.length;
            continue;
        }
        tokens->items =
            mem_reserve(tokens->items, &tokens->capacity, tokens->count + 1, sizeof(Token));
        tokens->items[tokens->count++] = (Token){walk.place, type};
    }
}

static int compare_tokens(const void *first, const void *second) {
    return (int)(((const Token *)first)->span.start - ((const Token *)second)->span.start);
}

/* Five numbers each, of which the first two count from the token before. They are written as text,
 * since a large map has too many for a node each. */
static cJSON *encode(Buffer *buffer, const Tokens *tokens) {
    Text data = {0};
    Position before = {0};
    text_add_char(&data, '[');
    for (size_t i = 0; i < tokens->count; i++) {
        Token token = tokens->items[i];
        Position start = buffer_position(buffer, token.span);
        Position end = buffer_position(buffer, span_after(token.span, token.span.length));
        text_add_format(&data, "%s%d,%d,%d,%d,0", i > 0 ? "," : "", start.line - before.line,
                        start.character - (start.line == before.line ? before.character : 0),
                        end.character - start.character, token.type);
        before = start;
    }
    text_add_char(&data, ']');
    cJSON *result = cJSON_CreateObject();
    cJSON_AddRawToObject(result, "data", data.chars);
    text_free(&data);
    return result;
}

cJSON *answer_colours(const Question *question) {
    const Outline *outline = question->outline;
    Tokens tokens = {outline, .types = mem_alloc((size_t)outline->mark_count, sizeof(int))};
    for (int i = 0; i < outline->mark_count; i++)
        tokens.types[i] = type_of(outline, &outline->marks[i]);
    for (int i = 0; i < outline->row_count; i++) add_marks(&tokens, outline->rows[i]);
    for (int i = 0; i < outline->mark_count; i++) add_marks(&tokens, outline->marks[i].entry);
    for (size_t i = 0; i < outline->reference_count; i++)
        add_marks(&tokens, outline->references[i]);
    if (tokens.items) qsort(tokens.items, tokens.count, sizeof(Token), compare_tokens);
    cJSON *result = encode(question->buffer, &tokens);
    free(tokens.items);
    free(tokens.types);
    return result;
}
