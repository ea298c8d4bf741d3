#include "base/span.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST_WORD = 40 };

static const char NO_BREAK_SPACE[] = "\u00a0";

/* Word processors and phones turn straight quotes into the curled ones. */
static const char *const QUOTES[][2] = {
    {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};

Span span_of(const char *string) { return (Span){string, (int)strlen(string), 0}; }

Span span_first_character(Span span) {
    const char *after = span.start;
    if (span.length > 0) utf8_next(&after, span_end(span));
    return span_first(span, (int)(after - span.start));
}

static inline bool ends_with(Span span, const char *suffix) {
    size_t length = strlen(suffix);
    return (size_t)span.length >= length && memcmp(span_end(span) - length, suffix, length) == 0;
}

static bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

/* The bytes of the space at `at`, or 0. */
static inline int space_at(const char *at, const char *end) {
    if (at < end && is_blank(*at)) return 1;
    return end - at >= 2 && memcmp(at, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static inline int separator_at(const char *at, const char *end) {
    return at < end && *at == ',' ? 1 : space_at(at, end);
}

int span_leading_space(Span span) { return space_at(span.start, span_end(span)); }

Span span_trim_end(Span span) {
    for (;;) {
        if (span.length > 0 && is_blank(span.start[span.length - 1]))
            span.length--;
        else if (ends_with(span, NO_BREAK_SPACE))
            span.length -= 2;
        else
            return span;
    }
}

Span span_trim(Span span) {
    const char *at = span.start, *end = span_end(span);
    while (space_at(at, end)) at += space_at(at, end);
    return span_trim_end(span_after(span, (int)(at - span.start)));
}

bool span_next_word(Span *rest, Span *word) {
    const char *first = rest->start, *end = span_end(*rest);
    while (separator_at(first, end)) first += separator_at(first, end);
    const char *after = first;
    while (after < end && !separator_at(after, end)) after++;
    *word = (Span){first, (int)(after - first), rest->line};
    *rest = (Span){after, (int)(end - after), rest->line};
    return after > first;
}

/* The pair of quotes whose first opens the span, or NULL. */
static const char *const *opening_quotes(Span span) {
    for (int i = 0; i < COUNT_OF(QUOTES); i++)
        if (span_starts_with(span, QUOTES[i][0])) return QUOTES[i];
    return NULL;
}

static bool starts_with_escape(Span span) {
    return span_starts_with(span, "\\\"") || span_starts_with(span, "\\\\");
}

int span_quoted_length(Span span) {
    const char *const *quotes = opening_quotes(span);
    if (!quotes) return 0;
    int closing_length = (int)strlen(quotes[1]);
    Span rest = span_after(span, (int)strlen(quotes[0]));
    for (; rest.length > 0; rest = span_after(rest, starts_with_escape(rest) ? 2 : 1)) {
        if (!span_starts_with(rest, quotes[1])) continue;
        /* One that a letter follows is an apostrophe. */
        Span after = span_after(rest, closing_length);
        if (after.length == 0 || !char_is_letter(after.start[0])) return span.length - after.length;
    }
    return -1;
}

Span span_unquote(Span span) {
    const char *const *quotes = opening_quotes(span);
    if (!quotes || span_quoted_length(span) != span.length) return span;
    span.length -= (int)strlen(quotes[1]);
    return span_after(span, (int)strlen(quotes[0]));
}

char *span_string(Span span) {
    Span rest = span_unquote(span);
    bool quoted = rest.length != span.length;
    Text text = {0};
    for (; rest.length > 0; rest = span_after(rest, 1)) {
        if (quoted && starts_with_escape(rest)) rest = span_after(rest, 1);
        text_add_char(&text, rest.start[0]);
    }
    return text_take(&text);
}

bool span_is(Span span, const char *word) {
    for (int i = 0; i < span.length; i++)
        if (!word[i] || char_fold(span.start[i]) != char_fold(word[i])) return false;
    return word[span.length] == '\0';
}

int span_find(Span span, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (span_is(span, words[i])) return i;
    return -1;
}

static int least(int a, int b) { return a < b ? a : b; }

/* How many letters must be added, dropped, changed or swapped with their neighbour. */
static int edit_distance(Span a, Span b) {
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a.length; i++) cost[i][0] = i;
    for (int j = 0; j <= b.length; j++) cost[0][j] = j;
    for (int i = 1; i <= a.length; i++) {
        for (int j = 1; j <= b.length; j++) {
            int changed =
                cost[i - 1][j - 1] + (char_fold(a.start[i - 1]) != char_fold(b.start[j - 1]));
            cost[i][j] = least(changed, 1 + least(cost[i - 1][j], cost[i][j - 1]));
            if (i > 1 && j > 1 && char_fold(a.start[i - 1]) == char_fold(b.start[j - 2]) &&
                char_fold(a.start[i - 2]) == char_fold(b.start[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

const char *span_nearest(Span span, const char *const *words, int count) {
    if (span.length < 2 || span.length > LONGEST_WORD) return NULL;
    const char *nearest = NULL;
    int too_far = span.length / 3 + 1 + (span.length == 2);
    for (int i = 0; i < count; i++) {
        Span word = span_of(words[i]);
        int distance = word.length <= LONGEST_WORD ? edit_distance(span, word) : too_far;
        if (distance < too_far) {
            too_far = distance;
            nearest = words[i];
        }
    }
    return nearest;
}
