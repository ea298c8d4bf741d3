#include "view/coverage.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "level/read.h"
#include "view/text/layout.h"

#include <stdlib.h>

enum { ASCII_COUNT = 0x80, UNICODE_COUNT = 0x110000 };

typedef enum Verdict { NOT_SHOWN, COVERED, MISSING } Verdict;

/* Both are NULL until a character needs them. */
typedef struct Findings {
    Fonts *fonts;
    uint8_t *verdicts; /* for each character */
} Findings;

static void look_through(Findings *findings, const char *text) {
    const char *end = text + strlen(text);
    for (int count = 0; text < end && count < LAYOUT_MOST_CHARACTERS; count++) {
        uint32_t code = utf8_next(&text, end);
        if (code < ASCII_COUNT) continue;
        if (!findings->fonts) *findings = (Findings){fonts_open(), mem_alloc(UNICODE_COUNT, 1)};
        if (findings->verdicts[code] == NOT_SHOWN)
            findings->verdicts[code] = fonts_cover(findings->fonts, code) ? COVERED : MISSING;
    }
}

static void check_line(Document *document, Span line, const uint8_t *verdicts) {
    Span first = {0};
    uint32_t first_code = 0;
    int count = 0;
    for (const char *at = line.start, *next = at; at < span_end(line); at = next) {
        uint32_t code = utf8_next(&next, span_end(line));
        if (verdicts[code] != MISSING || count++ > 0) continue;
        first = (Span){at, (int)(next - at), line.line};
        first_code = code;
    }
    if (count == 0) return;
    char more[64] = "";
    if (count > 1) snprintf(more, sizeof more, ", like %d more on this line", count - 1);
    diagnostic_help(document_warning(document, first,
                                     "no font here has '%.*s' (U+%04X), so it is drawn as a box%s",
                                     SPAN_ARGS(first), (unsigned)first_code, more),
                    "install a font that has it. Whoever plays the level needs one too");
}

void coverage_check(Document *document, const Level *level) {
    static const char *const SECTIONS[] = {"", "level", "legend"};
    Findings findings = {0};
    look_through(&findings, level->title);
    look_through(&findings, level->author);
    for (int i = 0; i < level->thing_count; i++)
        if (level->things[i].text) look_through(&findings, level->things[i].text);
    if (!findings.fonts) return;

    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        Cursor cursor = document_cursor(document, SECTIONS[i]);
        for (Span line; cursor_next_line(&cursor, &line);)
            check_line(document, line, findings.verdicts);
    }
    fonts_close(findings.fonts);
    free(findings.verdicts);
}

Level *coverage_read_level(const char *path, Diagnostics *diagnostics) {
    Document *document = document_open(path, LEVEL_MAX_BYTES, diagnostics);
    Level *level = document ? level_read_document(document) : NULL;
    if (level) coverage_check(document, level);
    document_free(document);
    return level;
}
