#include "base/diagnostics.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/mount.h"
#include "base/os.h"

#include <stdlib.h>
#include <string.h>

/* The bytes of a long line that are shown: before the fault, of it, and after it. */
enum { SHOWN_BEFORE = 72, SHOWN_FAULT = 40, SHOWN_AFTER = 48 };

typedef struct Palette {
    const char *strong, *severity[2], *caret, *help, *plain;
} Palette;

static const Palette COLOURED = {
    "\033[1m", {"\033[1;31m", "\033[1;35m"}, "\033[1;32m", "\033[1;36m", "\033[0m"};
static const Palette UNCOLOURED = {"", {"", ""}, "", "", ""};

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

/* At most about `count` bytes further on in the line. */
static const char *advance(const char *at, int count) {
    for (; *at && *at != '\n' && (count > 0 || utf8_is_within_character(at)); count--) at++;
    return at;
}

static void take_excerpt(Diagnostic *diagnostic, Place place) {
    const char *first = place.line_start;
    if (place.start - first > SHOWN_BEFORE) first = place.start - SHOWN_BEFORE;
    while (utf8_is_within_character(first)) first++;
    const char *fault_end =
        advance(place.start, place.length < SHOWN_FAULT ? place.length : SHOWN_FAULT);
    const char *last = advance(fault_end, SHOWN_AFTER + SHOWN_BEFORE - (int)(place.start - first));

    Text text = {0};
    if (first != place.line_start) text_add(&text, "…");
    text_add_visible(&text, first, (size_t)(place.start - first));
    diagnostic->caret_offset = (int)text.length;
    text_add_visible(&text, place.start, (size_t)(fault_end - place.start));
    diagnostic->caret_length = (int)text.length - diagnostic->caret_offset;
    text_add_visible(&text, fault_end, (size_t)(last - fault_end));
    if (*last && *last != '\n') text_add(&text, "…");
    diagnostic->excerpt = text_take(&text);
}

static bool comes_after(const Diagnostic *a, const Diagnostic *b) {
    if (strcmp(a->path, b->path) != 0) return false;
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, Place place, const char *format,
                            va_list arguments) {
    list->errors += severity == SEVERITY_ERROR;
    list->warnings += severity == SEVERITY_WARNING;
    if (list->count == DIAGNOSTICS_MAX) return NULL;

    int indent = mount_locate(&place);
    Diagnostic added = {.severity = severity,
                        .path = string_visible(place.path),
                        .line = place.line,
                        .message = string_visible_vformat(format, arguments)};
    if (place.line > 0) {
        added.column = 1 + utf8_count(place.line_start, (size_t)(place.start - place.line_start));
        added.length = utf8_count(place.start, (size_t)place.length);
        added.column += indent;
        take_excerpt(&added, place);
    }
    list->items = mem_reserve(list->items, &list->capacity, list->count + 1, sizeof added);
    size_t at = list->count++;
    for (; at > 0 && comes_after(&list->items[at - 1], &added); at--)
        list->items[at] = list->items[at - 1];
    list->items[at] = added;
    return &list->items[at];
}

Diagnostic *diagnostics_file_error(Diagnostics *list, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added =
        diagnostics_add(list, SEVERITY_ERROR, (Place){.path = path}, format, arguments);
    va_end(arguments);
    return added;
}

Diagnostic *diagnostics_file_warning(Diagnostics *list, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added =
        diagnostics_add(list, SEVERITY_WARNING, (Place){.path = path}, format, arguments);
    va_end(arguments);
    return added;
}

const Diagnostic *diagnostics_first_error(const Diagnostics *list) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].severity == SEVERITY_ERROR) return &list->items[i];
    return NULL;
}

void diagnostic_help(Diagnostic *diagnostic, const char *format, ...) {
    if (!diagnostic) return;
    va_list arguments;
    va_start(arguments, format);
    free(diagnostic->help);
    diagnostic->help = string_visible_vformat(format, arguments);
    va_end(arguments);
}

static void format_excerpt(const Diagnostic *diagnostic, const Palette *palette, Text *out) {
    size_t start = out->length;
    text_add_format(out, "%5d", diagnostic->line);
    int gutter = (int)(out->length - start);
    const char *excerpt = diagnostic->excerpt;
    text_add_format(out, " | %s\n%*s | %*s%s^", excerpt, gutter, "",
                    utf8_width(excerpt, diagnostic->caret_offset), "", palette->caret);
    for (int i = utf8_width(excerpt + diagnostic->caret_offset, diagnostic->caret_length); i > 1;
         i--)
        text_add_char(out, '~');
    text_add_format(out, "%s\n", palette->plain);
}

void diagnostic_format(const Diagnostic *diagnostic, bool colour, Text *out) {
    const Palette *palette = colour ? &COLOURED : &UNCOLOURED;
    text_add_format(out, "%s%s", palette->strong, diagnostic->path);
    if (diagnostic->line > 0) text_add_format(out, ":%d:%d", diagnostic->line, diagnostic->column);
    text_add_format(out, ": %s%s:%s %s\n", palette->severity[diagnostic->severity],
                    severity_name(diagnostic->severity), palette->plain, diagnostic->message);
    if (diagnostic->excerpt) format_excerpt(diagnostic, palette, out);
    if (diagnostic->help)
        text_add_format(out, "  %shelp:%s %s\n", palette->help, palette->plain, diagnostic->help);
}

void diagnostics_print(const Diagnostics *list, FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    bool colour = os_is_terminal(stream) && !(no_colour && *no_colour);
    Text text = {0};
    for (size_t i = 0; i < list->count; i++) diagnostic_format(&list->items[i], colour, &text);
    if (list->errors + list->warnings > DIAGNOSTICS_MAX)
        text_add_format(&text, "only the first %d messages are shown\n", DIAGNOSTICS_MAX);
    fputs(text_string(&text), stream);
    text_free(&text);
}

static void format_json(const Diagnostic *diagnostic, Text *out) {
    text_add(out, "{\"file\":");
    text_add_json(out, diagnostic->path);
    text_add_format(out, ",\"line\":%d,\"column\":%d,\"length\":%d,\"severity\":\"%s\"",
                    diagnostic->line, diagnostic->column, diagnostic->length,
                    severity_name(diagnostic->severity));
    text_add(out, ",\"message\":");
    text_add_json(out, diagnostic->message);
    text_add(out, ",\"help\":");
    if (diagnostic->help)
        text_add_json(out, diagnostic->help);
    else
        text_add(out, "null");
    text_add(out, "}\n");
}

void diagnostics_print_json(const Diagnostics *list, FILE *stream) {
    Text text = {0};
    for (size_t i = 0; i < list->count; i++) format_json(&list->items[i], &text);
    fputs(text_string(&text), stream);
    text_free(&text);
}

void diagnostics_free(Diagnostics *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].path);
        free(list->items[i].message);
        free(list->items[i].excerpt);
        free(list->items[i].help);
    }
    free(list->items);
    *list = (Diagnostics){0};
}
