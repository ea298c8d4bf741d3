#include "store/exports.h"

#include "base/encoding.h"
#include "base/os.h"
#include "base/path.h"
#include "replay/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TITLE = 100 }; /* bytes, or up to three more to end a character */

/* Windows forbids the marks, and takes "CON.x" for a device. A dot at the start would hide the
 * file, and a dash there is an option to most programs. */
static bool is_allowed(char byte, bool first) {
    return (unsigned char)byte > ' ' && !strchr("<>:\"/\\|?*.", byte) && !(first && byte == '-');
}

char *exports_stem(const char *title, int ticks) {
    Text stem = {0};
    for (; *title && (stem.length < LONGEST_TITLE || utf8_is_within_character(title)); title++) {
        if (is_allowed(*title, stem.length == 0))
            text_add_char(&stem, *title);
        else if (stem.length > 0 && stem.chars[stem.length - 1] != ' ')
            text_add_char(&stem, ' ');
    }
    if (stem.length > 0 && stem.chars[stem.length - 1] != ' ') text_add_char(&stem, ' ');

    NumberText time = ticks_text(ticks);
    char *minutes_end = strrchr(time.chars, ':');
    *minutes_end = 'm';
    char *hours_end = strchr(time.chars, ':');
    if (hours_end) *hours_end = 'h';
    text_add_format(&stem, "%ss", time.chars);
    return text_take(&stem);
}

int exports_create(const char *folder, const char *stem, const char *extension, const char *text,
                   char **path) {
    for (int number = 1;; number++) {
        char *name = number == 1 ? string_format("%s%s", stem, extension)
                                 : string_format("%s (%d)%s", stem, number, extension);
        *path = path_join(folder, name);
        free(name);
        int error = os_create_file(*path, text, strlen(text));
        if (error != EEXIST) return error;
        free(*path);
    }
}
