/* Strings. A Text is one that grows: start from (Text){0}, and end with text_free() or
 * text_take(). Every `char *` returned here is the caller's to free(). All text is UTF-8. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Has the compiler check a function's printf format. */
#ifdef __MINGW32__
#define PRINTF_LIKE(at, first) __attribute__((format(gnu_printf, at, first)))
#else
#define PRINTF_LIKE(at, first) __attribute__((format(printf, at, first)))
#endif

typedef struct Text {
    char *chars; /* ends in a NUL; NULL until something is added */
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add_char(Text *text, char byte);
void text_add_code(Text *text, uint32_t code_point);
void text_add_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_vformat(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Safe for a terminal: a control character is spelled out, as "<U+001B>", and a tab is a space. */
void text_add_visible(Text *text, const char *bytes, size_t count);

/* As a JSON string, quotes included. */
void text_add_json(Text *text, const char *string);

/* Never NULL. It lasts until the text next changes. */
static inline const char *text_string(const Text *text) { return text->chars ? text->chars : ""; }

bool text_equal(const Text *a, const Text *b);

/* Hands over the string, never NULL, and leaves the text empty. */
char *text_take(Text *text);
void text_free(Text *text);

char *string_copy(const char *string);
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* These two are as text_add_visible(). */
char *string_visible(const char *string);
char *string_visible_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* "" or "s", to follow a noun. */
static inline const char *plural(long long count) { return count == 1 ? "" : "s"; }

/* A list of strings that owns them. Start from (Strings){0}. */
typedef struct Strings {
    char **items;
    size_t count, capacity;
} Strings;

void strings_push(Strings *strings, char *owned);
void strings_free(Strings *strings);
