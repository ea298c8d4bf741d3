#include "base/text.h"

#include "base/encoding.h"
#include "base/mem.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Lengthens the text, and returns where the new bytes go. */
static char *extend(Text *text, size_t count) {
    text->chars = mem_reserve(text->chars, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->chars[text->length] = '\0';
    return text->chars + text->length - count;
}

void text_add(Text *text, const char *string) { text_add_bytes(text, string, strlen(string)); }

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    if (count) memcpy(extend(text, count), bytes, count);
}

void text_add_char(Text *text, char byte) { *extend(text, 1) = byte; }

void text_add_code(Text *text, uint32_t code_point) {
    uint8_t bytes[sizeof code_point];
    ptrdiff_t count = utf8proc_encode_char((int32_t)code_point, bytes);
    text_add_bytes(text, (const char *)bytes, (size_t)count);
}

void text_add_vformat(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_copy of a parameter. */
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    assert(length >= 0);
    vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
}

void text_add_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(text, format, arguments);
    va_end(arguments);
}

void text_add_visible(Text *text, const char *bytes, size_t count) {
    for (const char *end = bytes + count; bytes < end;) {
        uint32_t code = utf8_next(&bytes, end);
        if (code != '\t' && unicode_is_control(code))
            text_add_format(text, "<U+%04X>", (unsigned)code);
        else
            text_add_code(text, code == '\t' ? ' ' : code);
    }
}

void text_add_json(Text *text, const char *string) {
    text_add_char(text, '"');
    for (const char *end = string + strlen(string); string < end;) {
        uint32_t code = utf8_next(&string, end);
        if (code == '"' || code == '\\') text_add_char(text, '\\');
        if (unicode_is_control(code))
            text_add_format(text, "\\u%04x", (unsigned)code);
        else
            text_add_code(text, code);
    }
    text_add_char(text, '"');
}

bool text_equal(const Text *a, const Text *b) {
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

char *text_take(Text *text) {
    char *string = text->chars ? text->chars : mem_alloc(1, 1);
    *text = (Text){0};
    return string;
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

char *string_copy(const char *string) {
    size_t size = strlen(string) + 1;
    return memcpy(mem_alloc(size, 1), string, size);
}

char *string_format(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    return text_take(&text);
}

char *string_visible(const char *string) {
    Text text = {0};
    text_add_visible(&text, string, strlen(string));
    return text_take(&text);
}

char *string_visible_vformat(const char *format, va_list arguments) {
    Text raw = {0};
    text_add_vformat(&raw, format, arguments);
    char *visible = string_visible(text_string(&raw));
    text_free(&raw);
    return visible;
}

void strings_push(Strings *strings, char *owned) {
    strings->items =
        mem_reserve(strings->items, &strings->capacity, strings->count + 1, sizeof(char *));
    strings->items[strings->count++] = owned;
}

void strings_free(Strings *strings) {
    for (size_t i = 0; i < strings->count; i++) free(strings->items[i]);
    free(strings->items);
    *strings = (Strings){0};
}
