/* A piece of one line of a document, which remembers the line so that a message can point at it.
 * It owns nothing. Words are compared as people type them: in any case, with '_' for '-'. */
#pragma once

#include <stdbool.h>
#include <string.h>

typedef struct Span {
    const char *start;
    int length;
    int line; /* from 1 */
} Span;

/* For "%.*s": printf("%.*s", SPAN_ARGS(span)). A very long span is cut short. */
enum { SPAN_MOST_SHOWN = 60 }; /* bytes */
#define SPAN_ARGS(span)                                                                            \
    ((span).length < SPAN_MOST_SHOWN ? (span).length : SPAN_MOST_SHOWN), (span).start

/* ASCII alone, where <ctype.h> would follow the locale. */
static inline bool char_is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool char_is_digit(char c) { return c >= '0' && c <= '9'; }

/* As words are compared. */
static inline char char_fold(char c) {
    return (char)(c == '_' ? '-' : char_is_letter(c) ? c | 0x20 : c);
}

Span span_of(const char *string);
static inline const char *span_end(Span span) { return span.start + span.length; }
static inline Span span_first(Span span, int count) { return (Span){span.start, count, span.line}; }
static inline Span span_after(Span span, int count) {
    return (Span){span.start + count, span.length - count, span.line};
}

/* Empty for an empty span. */
Span span_first_character(Span span);

/* Exactly, unlike span_is(). */
static inline bool span_starts_with(Span span, const char *prefix) {
    size_t length = strlen(prefix);
    return (size_t)span.length >= length && memcmp(span.start, prefix, length) == 0;
}

/* The bytes of its first character where that is a space of some kind, and otherwise 0. */
int span_leading_space(Span span);

/* Without spaces, tabs and no-break spaces: at both ends, or at the right one. */
Span span_trim(Span span);
Span span_trim_end(Span span);

/* Takes the next word off the front of `rest`. Words are apart by spaces or commas. */
bool span_next_word(Span *rest, Span *word);

/* The bytes up to and with the quote that closes its opening one: 0 where it opens with none, and
 * -1 where that is never closed. */
int span_quoted_length(Span span);

/* What is between a pair of quotes round all of it; otherwise the span itself. */
Span span_unquote(Span span);

/* A copy for the caller to free(), unquoted. Within quotes, \" is a quote and \\ a backslash. */
char *span_string(Span span);

bool span_is(Span span, const char *word);

/* The index of the span in `words`, or -1. */
int span_find(Span span, const char *const *words, int count);

/* The one of `words` that it is likely a misspelling of, or NULL. */
const char *span_nearest(Span span, const char *const *words, int count);
