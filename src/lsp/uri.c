#include "lsp/uri.h"

#include "base/os.h"
#include "base/span.h"

#include <ctype.h>
#include <stdlib.h>

/* The part of a "file:" URI that is the path. Another machine's stays as "//host/path". */
static const char *path_part(const char *uri) {
    static const char *const PREFIXES[] = {"file://localhost/", "file:///", "file:/", NULL};
    for (const char *const *prefix = PREFIXES; *prefix; prefix++)
        if (span_starts_with(span_of(uri), *prefix)) return uri + strlen(*prefix) - 1;
    return uri;
}

char *uri_to_path(const char *uri) {
    Text path = {0};
    for (const char *at = path_part(uri); *at; at++) {
        if (*at == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2])) {
            text_add_char(&path, (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16));
            at += 2;
        } else {
            text_add_char(&path, *at);
        }
    }
    /* On Windows, "/C:/levels" means "C:/levels". */
    const char *whole = text_string(&path);
    bool has_drive = whole[0] == '/' && char_is_letter(whole[1]) && os_is_absolute(whole + 1);
    char *result = string_copy(whole + has_drive);
    text_free(&path);
    return result;
}
