#include "base/endings.h"

#include "base/encoding.h"
#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (; (text = strchr(text, '\n')); text++) count++;
    return count;
}

static size_t lines_shared_at_end(const char *first, const char *second) {
    const char *a = first + strlen(first), *b = second + strlen(second);
    while (a > first && b > second && a[-1] == b[-1]) a--, b--;
    return count_lines(a);
}

/* One for each line. They are all alike where the bytes do not tell, as in UTF-16. */
static const char **find_endings(const Text *original, size_t lines) {
    const char **endings = mem_alloc(lines + 1, sizeof *endings), *bytes = text_string(original);
    size_t count = 0;
    for (const char *at = bytes; count <= lines && (at = strpbrk(at, "\r\n"));) {
        endings[count] = *at == '\n' ? "\n" : at[1] == '\n' ? "\r\n" : "\r";
        at += strlen(endings[count++]);
    }
    bool dos = memchr(bytes, '\r', original->length);
    for (size_t i = 0; i <= lines && (count != lines || lines == 0); i++)
        endings[i] = dos ? "\r\n" : "\n";
    return endings;
}

void endings_restore(const Text *original, const char *old, const char *text, Text *out) {
    size_t old_lines = count_lines(old), lines = count_lines(text);
    size_t shared = lines_shared_at_end(old, text);
    size_t last_unshared = old_lines > shared ? old_lines - shared - 1 : 0;
    const char **endings = find_endings(original, old_lines);
    if (strncmp(text_string(original), UTF8_BOM, strlen(UTF8_BOM)) == 0) text_add(out, UTF8_BOM);
    for (size_t i = 0; i < lines; i++) {
        size_t length = strcspn(text, "\n");
        size_t was = i >= lines - shared ? i + old_lines - lines
                     : i < last_unshared ? i
                                         : last_unshared;
        text_add_bytes(out, text, length);
        text_add(out, endings[was]);
        text += length + 1;
    }
    text_add(out, text);
    free(endings);
}
