#include "base/value.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/vec.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 16, LONGEST_LIST = 12, SHOWN_DECIMALS = 6 };

Span value_uncommented(Span value) {
    for (int i = 1; i < value.length; i++)
        if (value.start[i] == ';' ||
            (value.start[i] == '#' && span_leading_space(span_after(value, i - 1))))
            value = span_trim(span_first(value, i));
    return value;
}

Span value_bare(Span value) { return span_trim(span_unquote(value_uncommented(value))); }

static void refuse_ambiguous(Document *document, Span number) {
    int whole =
        (int)((const char *)memchr(number.start, ',', (size_t)number.length) - number.start);
    Span before = span_first(number, whole), after = span_after(number, whole + 1);
    diagnostic_help(document_error(document, number,
                                   "'%.*s' is ambiguous: the comma may mark thousands or decimals",
                                   SPAN_ARGS(number)),
                    "write %.*s%.*s or %.*s.%.*s", SPAN_ARGS(before), SPAN_ARGS(after),
                    SPAN_ARGS(before), SPAN_ARGS(after));
}

static bool read_number(Document *document, Entry entry, double low, double high, bool whole,
                        double *result) {
    Span text = value_bare(entry.value);
    double value = 0;
    NumberStatus status = number_parse(text.start, (size_t)text.length, &value);
    if (status == NUMBER_AMBIGUOUS) {
        refuse_ambiguous(document, text);
        return false;
    }
    if (status == NUMBER_OK && value >= low && value <= high && (!whole || value == floor(value))) {
        *result = value;
        return true;
    }
    NumberText from = number_text(low, SHOWN_DECIMALS), to = number_text(high, SHOWN_DECIMALS);
    Diagnostic *error =
        document_error(document, text, "'%.*s' must be a %snumber from %s to %s%s%.*s%s",
                       SPAN_ARGS(entry.key), whole ? "whole " : "", from.chars, to.chars,
                       text.length ? ", not '" : "", SPAN_ARGS(text), text.length ? "'" : "");
    if (status == NUMBER_OK)
        diagnostic_help(
            error, "the nearest that is allowed is %s",
            number_text(clamp(whole ? round(value) : value, low, high), SHOWN_DECIMALS).chars);
    else
        diagnostic_help(error, "write it in digits, without a unit");
    return false;
}

bool value_real(Document *document, Entry entry, double low, double high, double *result) {
    return read_number(document, entry, low, high, false, result);
}

bool value_int(Document *document, Entry entry, int low, int high, int *result) {
    double value = 0;
    if (!read_number(document, entry, low, high, true, &value)) return false;
    *result = (int)value;
    return true;
}

static Span without_unit(Span text) {
    static const char *const UNITS[] = {"s", "sec", "secs", "second", "seconds"};
    int digits = text.length;
    while (digits > 0 && char_is_letter(text.start[digits - 1])) digits--;
    bool has_unit = span_find(span_after(text, digits), UNITS, COUNT_OF(UNITS)) >= 0;
    return has_unit && digits > 0 ? span_trim(span_first(text, digits)) : text;
}

bool value_parse_clock(Span text, double *seconds) {
    enum { SIXTY = 60, MOST_FIELDS = 3 };
    int fields = 0;
    for (*seconds = 0; fields < MOST_FIELDS; text = span_after(text, 1)) {
        const char *colon = memchr(text.start, ':', (size_t)text.length);
        int length = colon ? (int)(colon - text.start) : text.length;
        char field[sizeof "59.9999999"] = {0};
        if (length >= (int)sizeof field) return false;
        for (int i = 0; i < length; i++)
            field[i] = (char)(text.start[i] == ',' ? '.' : text.start[i]);
        double value = 0;
        if (number_parse(field, (size_t)length, &value) != NUMBER_OK || !char_is_digit(*field) ||
            (fields++ > 0 && value >= SIXTY))
            return false;
        *seconds = *seconds * SIXTY + value;
        if (!colon) return fields > 1;
        text = span_after(text, length);
    }
    return false;
}

bool value_seconds(Document *document, Entry entry, double low, double high, double *result) {
    entry.value = without_unit(value_bare(entry.value));
    double seconds = 0;
    if (!value_parse_clock(entry.value, &seconds) || seconds < low || seconds > high)
        return value_real(document, entry, low, high, result);
    *result = seconds;
    return true;
}

bool value_bool(Document *document, Entry entry, bool *result) {
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    int index = span_find(value_bare(entry.value), WORDS, COUNT_OF(WORDS));
    if (index < 0)
        document_error(document, entry.value, "'%.*s' must be yes or no", SPAN_ARGS(entry.key));
    else
        *result = index % 2 == 1;
    return index >= 0;
}

bool value_text(Document *document, Entry entry, char *result, size_t size) {
    char *text = span_string(entry.value);
    bool fits = strlen(text) < size;
    if (fits)
        strncpy(result, text, size);
    else
        document_error(document, entry.value, "this is longer than %zu bytes", size - 1);
    free(text);
    return fits;
}

bool value_hash(Document *document, Span span, uint64_t *result) {
    span = value_bare(span);
    char digits[HASH_DIGITS + 1] = {0};
    if (span.length == HASH_DIGITS) memcpy(digits, span.start, HASH_DIGITS);
    if (strspn(digits, "0123456789abcdefABCDEF") != HASH_DIGITS) {
        document_error(document, span, "expected a hash of %d hexadecimal digits", HASH_DIGITS);
        return false;
    }
    *result = strtoull(digits, NULL, 16);
    return true;
}

static void list_choices(Diagnostic *error, const char *const *words, int count) {
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_add_format(&list, "%s%s", i == 0 ? "" : i < count - 1 ? ", " : " or ", words[i]);
    diagnostic_help(error, "expected %s", text_string(&list));
    text_free(&list);
}

int value_word(Document *document, Span span, const char *what, const char *const *words,
               int count) {
    span = value_bare(span);
    int index = span_find(span, words, count);
    if (index >= 0) return index;

    Diagnostic *error =
        span.length > 0 ? document_error(document, span, "unknown %s '%.*s'", what, SPAN_ARGS(span))
                        : document_error(document, span, "the %s is missing", what);
    const char *nearest = error ? span_nearest(span, words, count) : NULL;
    if (nearest)
        diagnostic_help(error, "did you mean '%s'?", nearest);
    else if (count > 0 && count <= LONGEST_LIST)
        list_choices(error, words, count);
    return -1;
}

bool value_once(Document *document, Span key, int *first_line) {
    if (*first_line == 0) {
        *first_line = key.line;
        return true;
    }
    diagnostic_help(document_error(document, key, "'%.*s' is given twice", SPAN_ARGS(key)),
                    "the first is on line %d; remove one of them", *first_line);
    return false;
}

bool value_version(Document *document, Entry entry, int newest, int *result) {
    Span text = value_bare(entry.value);
    double version = 0;
    if (number_parse(text.start, (size_t)text.length, &version) != NUMBER_OK || version <= newest)
        return value_int(document, entry, 1, newest, result);
    document->diagnostics->newer = true;
    diagnostic_help(document_error(document, text,
                                   "this file is from a newer version of Snowstack: it has %.*s "
                                   "%.*s, and the newest known here is %d",
                                   SPAN_ARGS(entry.key), SPAN_ARGS(text), newest),
                    "update Snowstack to open it");
    return false;
}

bool value_known_version(Document *document, const char *section, const char *key, int newest) {
    Cursor cursor = document_cursor(document, section);
    int version = 0;
    Entry entry;
    for (Span line; cursor_next_line(&cursor, &line);)
        if (entry_split(line, &entry) && span_is(entry.key, key))
            return value_version(document, entry, newest, &version);
    return true;
}
