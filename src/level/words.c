/* The values of keys and settings, each read as its Word says. */
#include "level/reader.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/value.h"

#include <stdlib.h>

enum { LONGEST_SPEECH = 2000 };

const char *const BUTTON_NAMES[] = {"left",    "right", "jump",      "down",
                                    "freeze",  "tuck",  "look",      "rewind",
                                    "restart", "pause", "take-back", "fast-forward"};
const int BUTTON_NAME_COUNT = COUNT_OF(BUTTON_NAMES);

bool word_read(Document *document, const Word *word, Entry entry, double *result) {
    if (word->type == VALUE_REAL) return value_real(document, entry, word->low, word->high, result);
    if (word->type == VALUE_SECONDS)
        return value_seconds(document, entry, word->low, word->high, result);
    int whole = -1;
    bool flag = false;
    if (word->type == VALUE_WHOLE)
        value_int(document, entry, (int)word->low, (int)word->high, &whole);
    else if (word->type == VALUE_CHOICE)
        whole = value_word(document, entry.value,
                           strcmp(word->name, "dir") == 0 ? "direction" : word->name, word->choices,
                           word->choice_count);
    else if (value_bool(document, entry, &flag))
        whole = flag;
    *result = whole;
    return whole >= 0;
}

void text_check_for_comment(Document *document, Span value, const char *what) {
    if (span_quoted_length(value) == value.length) return;
    for (Span at = value; at.length > 0; at = span_after(at, 1)) {
        if (!span_starts_with(at, " ;") && !span_starts_with(at, "\t;") &&
            !span_starts_with(at, " # "))
            continue;
        diagnostic_help(document_warning(document, span_after(at, 1),
                                         "this is part of the %s, not a comment", what),
                        "put a comment on a line of its own, or all of the %s in quotes", what);
        return;
    }
}

/* {jump} is shown as the player's own key, and {jupm} as it stands. */
static void check_buttons(Document *document, Span text) {
    for (; text.length > 0; text = span_after(text, 1)) {
        if (*text.start != '{') continue;
        Span name = span_first(span_after(text, 1), 0);
        while (name.length < text.length - 1 && !strchr("{}", name.start[name.length]))
            name.length++;
        const char *nearest = span_nearest(name, BUTTON_NAMES, BUTTON_NAME_COUNT);
        if (nearest && !span_is(name, nearest))
            diagnostic_help(
                document_warning(document, name, "{%.*s} is not a button", SPAN_ARGS(name)),
                "did you mean {%s}?", nearest);
    }
}

/* As span_string(), but \n is a line break. */
static char *unescape(Span value) {
    Span rest = span_unquote(value);
    bool quoted = rest.length != value.length;
    Text text = {0};
    for (; rest.length > 0; rest = span_after(rest, 1)) {
        bool line_break = span_starts_with(rest, "\\n");
        if (line_break ||
            (quoted && (span_starts_with(rest, "\\\"") || span_starts_with(rest, "\\\\"))))
            rest = span_after(rest, 1);
        text_add_char(&text, (char)(line_break ? '\n' : *rest.start));
    }
    return text_take(&text);
}

char *speech_read(Document *document, Span value, const char *what) {
    int quoted = span_starts_with(value, "\"") ? span_quoted_length(value) : value.length;
    if (quoted < 0) {
        diagnostic_help(
            document_error(document, span_first(value, 1), "this quote is never closed"),
            "end the text with '\"'");
        return NULL;
    }
    Span after = span_trim(span_after(value, quoted));
    if (after.length > 0 && !line_is_comment(after)) {
        diagnostic_help(
            document_error(document, span_after(value, quoted), "there is more after the %s", what),
            "write \\\" for a quote within it");
        return NULL;
    }
    value = span_first(value, quoted);
    char *text = unescape(value);
    if (utf8_count(text, strlen(text)) > LONGEST_SPEECH) {
        document_error(document, value, "the text is longer than the limit of %d characters",
                       LONGEST_SPEECH);
        free(text);
        return NULL;
    }
    check_buttons(document, value);
    text_check_for_comment(document, value, what);
    return text;
}
