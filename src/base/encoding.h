/* From the bytes that editors save to the one form that the program reads. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, BYTE_ORDER_MARK = 0xfeff };

#define UTF8_BOM "\ufeff"

/* Reads UTF-8 with or without a BOM, UTF-16 with one, or Windows-1252, with any line ending.
 * Returns valid UTF-8 whose lines end in '\n', for the caller to free(), or NULL for bytes that
 * are not text because they hold a NUL. */
char *encoding_decode(const void *bytes, size_t size);

/* For saying why bytes are not text. */
bool encoding_is_zip(const void *bytes, size_t size);

/* The character at `*cursor`, which moves past it and must be before `end`. A stray byte counts
 * as one REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **cursor, const char *end);

/* Whether that byte of valid UTF-8 is one of a character's later ones. */
bool utf8_is_within_character(const char *at);

/* How many characters that much valid UTF-8 holds. */
int utf8_count(const char *bytes, size_t size);

/* The same for all strings that differ only in letter case, or in how their accents are composed.
 * For the caller to free(). */
char *utf8_fold(const char *string);

/* Whether a terminal might obey the character rather than show it. */
bool unicode_is_control(uint32_t code_point);

/* Whether it only steers other characters, as a zero-width space or a direction mark does. */
bool unicode_is_invisible(uint32_t code_point);

/* Whether it is a letter, a digit, punctuation or a symbol. */
bool unicode_has_ink(uint32_t code_point);

/* The columns that it takes in a terminal: 0 for a combining accent, 2 for CJK and emoji. */
int unicode_width(uint32_t code_point);
int utf8_width(const char *bytes, int size);
