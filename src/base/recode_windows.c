#include "base/encoding.h"
#include "base/mem.h"
#include "base/recode.h"

#include <stdlib.h>
#include <windows.h>

enum { CODE_PAGE_WESTERN = 1252, MOST_BYTES_FOR_A_UNIT = 3 };

static void add_units(Text *text, const wchar_t *units, int count) {
    int room = count * MOST_BYTES_FOR_A_UNIT;
    char *bytes = mem_alloc((size_t)room + 1, 1);
    int size = WideCharToMultiByte(CP_UTF8, 0, units, count, bytes, room, NULL, NULL);
    text_add_bytes(text, bytes, (size_t)size);
    free(bytes);
}

void recode_utf16(Text *text, ByteOrder order, const char *at, const char *end) {
    wchar_t *units = mem_alloc((size_t)(end - at) / sizeof *units + 1, sizeof *units);
    int count = 0, high = order == HIGH_BYTE_FIRST ? 0 : 1;
    for (; at + 1 < end; at += sizeof *units) units[count++] = MAKEWORD(at[!high], at[high]);
    if (at < end) units[count++] = REPLACEMENT_CHARACTER;
    add_units(text, units, count);
    free(units);
}

void recode_windows_1252(Text *text, const char *at, const char *end) {
    int size = (int)(end - at);
    wchar_t *units = mem_alloc((size_t)size + 1, sizeof *units);
    add_units(text, units, MultiByteToWideChar(CODE_PAGE_WESTERN, 0, at, size, units, size));
    free(units);
}
