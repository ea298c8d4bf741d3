/* Other encodings to UTF-8, by the system's own converter: recode_iconv.c or recode_windows.c.
 * Private to encoding.c. Both calls add the bytes from `at` to `end` to `text`. */
#pragma once

#include "base/text.h"

typedef enum ByteOrder { LOW_BYTE_FIRST, HIGH_BYTE_FIRST } ByteOrder;

/* Half a surrogate pair, or an odd last byte, becomes REPLACEMENT_CHARACTER. */
void recode_utf16(Text *text, ByteOrder order, const char *at, const char *end);

/* The five bytes that it leaves undefined become the code points of the same numbers. */
void recode_windows_1252(Text *text, const char *at, const char *end);
