#include "base/encoding.h"

#include "base/mem.h"
#include "base/recode.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { DOS_END_OF_FILE = 0x1a };

typedef struct Range {
    uint32_t first, last;
} Range;

/* C0, C1, and the marks that break a line or reorder its text. */
static const Range CONTROLS[] = {{0x00, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}};

bool unicode_is_control(uint32_t code_point) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        if (code_point >= CONTROLS[i].first && code_point <= CONTROLS[i].last) return true;
    return false;
}

/* Terminals follow wcwidth(), which needs a locale and which Windows lacks. utf8proc differs from
 * it in the vowel signs of Indic scripts, and in Korean that is spelled letter by letter. */
int unicode_width(uint32_t code_point) {
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code_point);
    if (property->boundclass == UTF8PROC_BOUNDCLASS_V ||
        property->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    if (property->category == UTF8PROC_CATEGORY_MC && property->charwidth == 0) return 1;
    return property->charwidth;
}

int utf8_width(const char *bytes, int size) {
    int columns = 0;
    for (const char *end = bytes + size; bytes < end;)
        columns += unicode_width(utf8_next(&bytes, end));
    return columns;
}

bool unicode_is_invisible(uint32_t code_point) {
    return utf8proc_category((int32_t)code_point) == UTF8PROC_CATEGORY_CF;
}

bool unicode_has_ink(uint32_t code_point) {
    return strchr("LNPS", *utf8proc_category_string((int32_t)code_point));
}

uint32_t utf8_next(const char **cursor, const char *end) {
    int32_t code = 0;
    ptrdiff_t length = utf8proc_iterate((const uint8_t *)*cursor, end - *cursor, &code);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)code : REPLACEMENT_CHARACTER;
}

bool utf8_is_within_character(const char *at) { return utf8proc_utf8class[(uint8_t)*at] == 0; }

int utf8_count(const char *bytes, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size; i++) count += !utf8_is_within_character(bytes + i);
    return count;
}

char *utf8_fold(const char *string) {
    uint8_t *folded = NULL;
    utf8proc_map((const uint8_t *)string, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    return folded ? (char *)folded : string_copy(string);
}

/* The first byte that is not UTF-8, or the end. */
static const char *skip_utf8(const char *at, const char *end) {
    while (at < end) {
        int32_t code = 0;
        bool is_ascii = (uint8_t)*at <= SCHAR_MAX; /* nearly all of most files, so worth no call */
        ptrdiff_t length = is_ascii ? 1 : utf8proc_iterate((const uint8_t *)at, end - at, &code);
        if (length < 0) break;
        at += length;
    }
    return at;
}

static void add_damaged_utf8(Text *text, const char *at, const char *end) {
    for (const char *stray = skip_utf8(at, end); stray < end; stray = skip_utf8(at, end)) {
        text_add_bytes(text, at, (size_t)(stray - at));
        text_add_code(text, REPLACEMENT_CHARACTER);
        at = stray + 1;
    }
    text_add_bytes(text, at, (size_t)(end - at));
}

static bool starts_with(const char *at, const char *end, const char *prefix) {
    return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

bool encoding_is_zip(const void *bytes, size_t size) {
    const char *end = (const char *)bytes + size;
    return starts_with(bytes, end, "PK\3\4") || starts_with(bytes, end, "PK\5\6"); /* or empty */
}

static Text to_utf8(const char *bytes, const char *end) {
    Text text = {0};
    if (starts_with(bytes, end, "\xff\xfe"))
        recode_utf16(&text, LOW_BYTE_FIRST, bytes, end);
    else if (starts_with(bytes, end, "\xfe\xff"))
        recode_utf16(&text, HIGH_BYTE_FIRST, bytes, end);
    else if (starts_with(bytes, end, UTF8_BOM))
        add_damaged_utf8(&text, bytes, end);
    else if (skip_utf8(bytes, end) == end)
        text_add_bytes(&text, bytes, (size_t)(end - bytes));
    else
        recode_windows_1252(&text, bytes, end);
    return text;
}

/* In place: ends each line in '\n', and drops what is no part of the text. */
static void tidy(char *text, const char *end) {
    char *out = text;
    for (const char *at = text; at < end;) {
        if (*at == '\r') {
            /* Text that was converted twice ends its lines in CR CR LF, and blank rows would
             * change a map. */
            size_t returns = strspn(at, "\r");
            at += returns;
            size_t lines = *at == '\n' ? 0 : at == end ? 1 : returns;
            out = (char *)memset(out, '\n', lines) + lines;
        } else if (starts_with(at, end, UTF8_BOM)) {
            at += strlen(UTF8_BOM); /* joining files leaves some in the middle */
        } else if (*at == DOS_END_OF_FILE && at + 1 == end) {
            at++;
        } else {
            /* On to the next byte that could be one of those, or the end. */
            do *out++ = *at++;
            while ((uint8_t)*at > DOS_END_OF_FILE && *at != UTF8_BOM[0]);
        }
    }
    *out = '\0';
}

char *encoding_decode(const void *bytes, size_t size) {
    Text text = to_utf8(bytes, (const char *)bytes + size);
    size_t length = text.length;
    char *string = text_take(&text);
    if (strlen(string) < length) {
        free(string);
        return NULL;
    }
    tidy(string, string + length);
    return string;
}
