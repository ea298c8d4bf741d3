#include "lsp/buffer.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "lsp/uri.h"
#include "replay/check.h"

#include <assert.h>
#include <stdlib.h>

enum { LAST_IN_ONE_UNIT = 0xffff };

/* As encoding_decode() has it, and Vim too, any number of CRs before an LF end one line. */
static const char *next_sent_line(const char *at) {
    at += strcspn(at, "\r\n");
    const char *after_returns = at + strspn(at, "\r");
    return *after_returns == '\n' ? after_returns + 1 : at + (*at == '\r');
}

static void find_lines(Buffer *buffer) {
    size_t capacity = 0;
    Spot line = {.sent = text_string(&buffer->text), .read = buffer->document->text};
    for (;; line.position.line++) {
        buffer->lines =
            mem_reserve(buffer->lines, &capacity, (size_t)buffer->line_count + 1, sizeof line);
        buffer->lines[buffer->line_count++] = line;
        const char *end = strchr(line.read, '\n');
        if (!end) break;
        line.read = end + 1;
        line.sent = next_sent_line(line.sent);
    }
    buffer->last = buffer->lines[0];
}

Buffer *buffer_new(const char *uri, const char *text) {
    Buffer *buffer = mem_alloc(1, sizeof *buffer);
    char *path = uri_to_path(uri);
    buffer->uri = string_copy(uri);
    text_add(&buffer->text, text);
    buffer->document =
        document_open_bytes(path, &buffer->text, check_size_limit(path), &buffer->diagnostics);
    if (buffer->document) find_lines(buffer);
    free(path);
    return buffer;
}

void buffer_free(Buffer *buffer) {
    if (!buffer) return;
    outline_free(&buffer->outline);
    document_free(buffer->document);
    diagnostics_free(&buffer->diagnostics);
    text_free(&buffer->text);
    free(buffer->lines);
    free(buffer->uri);
    free(buffer);
}

const Outline *buffer_outline(Buffer *buffer) {
    if (!check_takes_for_level(buffer->document)) return NULL;
    if (!buffer->outline.marks) {
        Diagnostics unshown = {0};
        Document document = *buffer->document;
        document.diagnostics = &unshown;
        buffer->outline = outline_find(&document);
        diagnostics_free(&unshown);
    }
    return &buffer->outline;
}

Span buffer_line(const Buffer *buffer, int number) {
    assert(number >= 1 && number <= buffer->line_count);
    const char *start = buffer->lines[number - 1].read;
    return (Span){start, (int)strcspn(start, "\n"), number};
}

/* Over one character of the editor's. False at the end of the line. */
static bool step(const Buffer *buffer, Spot *spot) {
    const char *after = spot->sent;
    if (!*after) return false;
    uint32_t code = utf8_next(&after, buffer->text.chars + buffer->text.length);
    if (code != BYTE_ORDER_MARK) {
        if (!*spot->read || *spot->read == '\n') return false;
        spot->read++;
        while (utf8_is_within_character(spot->read)) spot->read++;
    }
    spot->sent = after;
    spot->position.character += code > LAST_IN_ONE_UNIT ? 2 : 1;
    return true;
}

Span buffer_span_at(const Buffer *buffer, Position position) {
    bool past_end = position.line >= buffer->line_count;
    Spot spot = buffer->lines[past_end ? buffer->line_count - 1 : position.line];
    while ((past_end || spot.position.character < position.character) && step(buffer, &spot))
        continue;
    return (Span){spot.read, 0, spot.position.line + 1};
}

Position buffer_position(Buffer *buffer, Span span) {
    assert(span.line >= 1 && span.line <= buffer->line_count);
    Spot *spot = &buffer->last;
    if (spot->position.line != span.line - 1 || spot->read > span.start)
        *spot = buffer->lines[span.line - 1];
    /* A byte order mark counts with what is before it. */
    for (Spot next = *spot; step(buffer, &next) && next.read <= span.start;) *spot = next;
    return spot->position;
}

static void add_position(cJSON *range, const char *name, Position position) {
    cJSON *json = cJSON_AddObjectToObject(range, name);
    cJSON_AddNumberToObject(json, "line", position.line);
    cJSON_AddNumberToObject(json, "character", position.character);
}

cJSON *range_between(Position start, Position end) {
    cJSON *range = cJSON_CreateObject();
    add_position(range, "start", start);
    add_position(range, "end", end);
    return range;
}

cJSON *buffer_range(Buffer *buffer, Span span) {
    Position start = buffer_position(buffer, span);
    return range_between(start, buffer_position(buffer, span_after(span, span.length)));
}

cJSON *edit_of(cJSON *range, const char *text) {
    cJSON *edit = cJSON_CreateObject();
    cJSON_AddItemToObject(edit, "range", range);
    cJSON_AddStringToObject(edit, "newText", text);
    return edit;
}

bool position_read(const cJSON *json, Position *position) {
    const cJSON *line = json_member(json, "line"), *character = json_member(json, "character");
    if (!cJSON_IsNumber(line) || !cJSON_IsNumber(character)) return false;
    *position = (Position){line->valueint, character->valueint};
    return position->line >= 0 && position->character >= 0;
}
