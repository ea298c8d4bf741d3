#include "base/encoding.h"
#include "base/recode.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 1 << 14, LONGEST_CHARACTER = 4, UTF16_UNIT = 2 };

static iconv_t open_converter(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) return converter;
    fprintf(stderr, "snowstack: this system's iconv cannot read %s\n", encoding);
    abort();
}

/* Adds all that it can convert, and returns the first byte that it cannot, or the end. */
static const char *convert(iconv_t converter, Text *text, const char *at, const char *end) {
    char *in = (char *)at;
    for (bool more = true; more;) {
        char chunk[CHUNK_SIZE], *out = chunk;
        size_t left = (size_t)(end - in), room = sizeof chunk;
        more = iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno == E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - room);
    }
    return in;
}

void recode_utf16(Text *text, ByteOrder order, const char *at, const char *end) {
    iconv_t converter = open_converter(order == HIGH_BYTE_FIRST ? "UTF-16BE" : "UTF-16LE");
    for (at = convert(converter, text, at, end); at < end; at = convert(converter, text, at, end)) {
        text_add_code(text, REPLACEMENT_CHARACTER); /* half a surrogate pair, or an odd last byte */
        at += end - at < UTF16_UNIT ? 1 : UTF16_UNIT;
    }
    iconv_close(converter);
}

/* iconv is asked once about each byte. It refuses five, which Windows reads as the code points of
 * the same numbers, and starting it again after each of those could take many seconds. */
void recode_windows_1252(Text *text, const char *at, const char *end) {
    struct {
        char bytes[LONGEST_CHARACTER];
        size_t length;
    } characters[UCHAR_MAX + 1] = {0};
    iconv_t converter = open_converter("WINDOWS-1252");
    for (uint32_t code = 0; code <= UCHAR_MAX; code++) {
        Text one = {0};
        char byte = (char)code;
        if (convert(converter, &one, &byte, &byte + 1) == &byte) text_add_code(&one, code);
        memcpy(characters[code].bytes, text_string(&one), one.length);
        characters[code].length = one.length;
        text_free(&one);
    }
    iconv_close(converter);

    while (at < end) {
        char chunk[CHUNK_SIZE];
        size_t length = 0;
        for (; at < end && length + LONGEST_CHARACTER <= sizeof chunk; at++) {
            memcpy(chunk + length, characters[(uint8_t)*at].bytes, LONGEST_CHARACTER);
            length += characters[(uint8_t)*at].length;
        }
        text_add_bytes(text, chunk, length);
    }
}
