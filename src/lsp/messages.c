/* The messages of `snowstack check`, as the protocol's diagnostics. */
#include "base/encoding.h"
#include "lsp/answers.h"
#include "replay/check.h"
#include "sim/sim.h"
#include "view/coverage.h"

#include <stdlib.h>

enum { PROTOCOL_ERROR = 1, PROTOCOL_WARNING = 2 };

/* The editor waits meanwhile, and this many take a fraction of a second. */
enum { LONGEST_REPLAY_PLAYED = 10 * 60 * TICKS_PER_SECOND };

static Span after_characters(Span span, int count) {
    const char *at = span.start;
    for (; count > 0 && at < span_end(span); count--) utf8_next(&at, span_end(span));
    return span_after(span, (int)(at - span.start));
}

static Span place_of(const Buffer *buffer, const Diagnostic *diagnostic) {
    Span rest = after_characters(buffer_line(buffer, diagnostic->line), diagnostic->column - 1);
    return span_first(rest, rest.length - after_characters(rest, diagnostic->length).length);
}

/* A fault of the whole file, or of the level that a replay names, is shown on the first line. */
static void add_diagnostic(cJSON *list, Buffer *buffer, const Diagnostic *diagnostic,
                           const char *own_path) {
    bool own = !own_path || strcmp(diagnostic->path, own_path) == 0;
    Text message = {0};
    if (!own) text_add_format(&message, "%s:", diagnostic->path);
    if (!own && diagnostic->line)
        text_add_format(&message, "%d:%d:", diagnostic->line, diagnostic->column);
    text_add_format(&message, "%s%s", own ? "" : " ", diagnostic->message);
    if (diagnostic->help) text_add_format(&message, "\nhelp: %s", diagnostic->help);

    cJSON *json = json_append_object(list), *range = NULL;
    if (!buffer->document)
        range = range_between((Position){0}, (Position){0});
    else if (own && diagnostic->line)
        range = buffer_range(buffer, place_of(buffer, diagnostic));
    else
        range = buffer_range(buffer, buffer_line(buffer, 1));
    cJSON_AddItemToObject(json, "range", range);
    cJSON_AddNumberToObject(json, "severity",
                            diagnostic->severity == SEVERITY_ERROR ? PROTOCOL_ERROR
                                                                   : PROTOCOL_WARNING);
    cJSON_AddStringToObject(json, "source", "snowstack");
    cJSON_AddStringToObject(json, "message", text_string(&message));
    text_free(&message);
}

cJSON *messages_find(Buffer *buffer, bool play_replays) {
    char *own_path = NULL;
    if (buffer->document) {
        check_document(buffer->document, play_replays ? LONGEST_REPLAY_PLAYED : 0, coverage_check);
        own_path = string_visible(buffer->document->path);
    }
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < buffer->diagnostics.count; i++)
        add_diagnostic(list, buffer, &buffer->diagnostics.items[i], own_path);
    free(own_path);
    return list;
}
