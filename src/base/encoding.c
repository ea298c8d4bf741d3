#include "base/encoding.h"

#include "base/mem.h"
#include "base/text.h"

#include <string.h>

enum {
    CHUNK_SIZE = 4096,
    BYTE_ORDER_MARK = 0xfeff,
    DOS_END_OF_FILE = 0x1a,
    HIGH_SURROGATES = 0xd800,
    LOW_SURROGATES = 0xdc00,
    SURROGATES_END = 0xe000,
    LAST_CODE_POINT = 0x10ffff,
};

typedef enum Encoding { UTF8, UTF16_LITTLE, UTF16_BIG, WINDOWS_1252 } Encoding;

typedef struct Range {
    uint32_t first, last;
} Range;

/* Bytes 0x80 to 0x9f. In the rest, Windows-1252 and Unicode agree. */
static const uint16_t WINDOWS_1252_CODES[] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

/* C0, C1, and the marks that break a line or reorder its text. */
static const Range CONTROLS[] = {{0x00, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}};

/* wcwidth() would do, but it follows the locale, and Windows lacks it. */
static const Range ZERO_WIDTH[] = {
    {0x0300, 0x036f}, {0x0483, 0x0489}, {0x0591, 0x05bd}, {0x0610, 0x061a}, {0x064b, 0x065f},
    {0x0e31, 0x0e31}, {0x0e34, 0x0e3a}, {0x0e47, 0x0e4e}, {0x1160, 0x11ff}, {0x1ab0, 0x1aff},
    {0x1dc0, 0x1dff}, {0x200b, 0x200f}, {0x2060, 0x2064}, {0x20d0, 0x20ff}, {0x3099, 0x309a},
    {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}};
static const Range DOUBLE_WIDTH[] = {
    {0x1100, 0x115f}, {0x26c4, 0x26c5}, {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},   {0xf900, 0xfaff},
    {0xfe30, 0xfe6f}, {0xff00, 0xff60}, {0xffe0, 0xffe6}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};

static bool in_ranges(uint32_t code, const Range *ranges, int count) {
    for (int i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last) return true;
    return false;
}

bool unicode_is_control(uint32_t code_point) {
    return in_ranges(code_point, CONTROLS, COUNT_OF(CONTROLS));
}

int unicode_width(uint32_t code_point) {
    if (in_ranges(code_point, ZERO_WIDTH, COUNT_OF(ZERO_WIDTH))) return 0;
    return in_ranges(code_point, DOUBLE_WIDTH, COUNT_OF(DOUBLE_WIDTH)) ? 2 : 1;
}

static bool is_surrogate(uint32_t code) { return code >= HIGH_SURROGATES && code < SURROGATES_END; }

uint32_t utf8_next(const char **cursor, const char *end) {
    static const uint32_t SHORTEST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*cursor)++;
    if (bytes[0] < 0x80) return bytes[0];

    int trailing = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || end - *cursor < trailing)
        return REPLACEMENT_CHARACTER;
    uint32_t code = bytes[0] & (0x3fU >> trailing);
    for (int i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < SHORTEST[trailing] || code > LAST_CODE_POINT || is_surrogate(code))
        return REPLACEMENT_CHARACTER;
    *cursor += trailing;
    return code;
}

int utf8_count(const char *bytes, size_t size) {
    int count = 0;
    for (const char *end = bytes + size; bytes < end; count++) utf8_next(&bytes, end);
    return count;
}

static bool is_utf8(const char *cursor, const char *end) {
    while (cursor < end) {
        const char *start = cursor;
        if ((uint8_t)*cursor < 0x80)
            cursor++;
        else if (utf8_next(&cursor, end) == REPLACEMENT_CHARACTER && cursor == start + 1)
            return false;
    }
    return true;
}

static Encoding detect(const char *bytes, size_t size) {
    if (size >= 2 && memcmp(bytes, "\xff\xfe", 2) == 0) return UTF16_LITTLE;
    if (size >= 2 && memcmp(bytes, "\xfe\xff", 2) == 0) return UTF16_BIG;
    if (size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) return UTF8;
    return is_utf8(bytes, bytes + size) ? UTF8 : WINDOWS_1252;
}

static uint32_t utf16_unit(const char *at, Encoding encoding) {
    uint32_t first = (uint8_t)at[0], second = (uint8_t)at[1];
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t utf16_next(const char **cursor, const char *end, Encoding encoding) {
    if (end - *cursor < 2) {
        *cursor = end;
        return REPLACEMENT_CHARACTER;
    }
    uint32_t high = utf16_unit(*cursor, encoding);
    *cursor += 2;
    if (!is_surrogate(high)) return high;
    uint32_t low = end - *cursor >= 2 ? utf16_unit(*cursor, encoding) : 0;
    if (high >= LOW_SURROGATES || low < LOW_SURROGATES || low >= SURROGATES_END)
        return REPLACEMENT_CHARACTER;
    *cursor += 2;
    return 0x10000 + ((high - HIGH_SURROGATES) << 10) + (low - LOW_SURROGATES);
}

static uint32_t next_character(const char **cursor, const char *end, Encoding encoding) {
    if (encoding == UTF8) return utf8_next(cursor, end);
    if (encoding != WINDOWS_1252) return utf16_next(cursor, end, encoding);
    uint8_t byte = (uint8_t) * (*cursor)++;
    return byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252_CODES[byte - 0x80] : byte;
}

/* Copies plain ASCII with its line ends, which is nearly all of most files, a chunk at a time. */
static const char *copy_plain(Text *text, const char *at, const char *end) {
    char chunk[CHUNK_SIZE];
    size_t count = 0;
    for (; at < end && count < sizeof chunk; at++) {
        if ((*at >= ' ' && *at <= '~') || *at == '\n')
            chunk[count++] = *at;
        else if (*at != '\r' || at + 1 == end || at[1] != '\n')
            break;
    }
    text_add_bytes(text, chunk, count);
    return at;
}

char *encoding_decode(const void *bytes, size_t size) {
    const char *cursor = bytes, *end = cursor + size;
    Encoding encoding = detect(bytes, size);
    Text text = {0};
    /* Carriage returns wait for what follows, since text that was converted twice ends its lines
     * in CR CR LF, and blank rows would change a map. */
    size_t returns = 0;
    while (cursor < end) {
        uint32_t code = next_character(&cursor, end, encoding);
        if (code == '\0') {
            text_free(&text);
            return NULL;
        }
        if (code == '\r') {
            returns++;
            continue;
        }
        for (; code != '\n' && returns > 0; returns--) text_add_char(&text, '\n');
        returns = 0;
        /* Joining files leaves byte order marks in the middle. */
        if (code != BYTE_ORDER_MARK && !(code == DOS_END_OF_FILE && cursor == end))
            text_add_code(&text, code);
        if (encoding == UTF8 || encoding == WINDOWS_1252) cursor = copy_plain(&text, cursor, end);
    }
    if (returns > 0) text_add_char(&text, '\n');
    return text_take(&text);
}
