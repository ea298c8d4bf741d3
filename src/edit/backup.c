#include "edit/backup.h"

#include "base/hash.h"
#include "base/number.h"
#include "base/path.h"
#include "base/value.h"

#include <stdlib.h>

enum { BACKUP_FORMAT = 1 };

/* Each line of the two levels is led by one of these, so that their headers are none of the file's.
 */
static const char SAVED_LINE[] = "- ", EDITED_LINE[] = "+ ";

/* The same by whichever way the level's folder is reached, and for one in the user's folder
 * wherever that is moved to. */
static char *name_for(const Saves *saves, const char *path) {
    char *folder = path_folder(path), *real = os_real_path(folder);
    char *home = saves->folder ? os_real_path(saves->folder) : NULL;
    bool within = real && home && strncmp(real, home, strlen(home)) == 0;
    Hash hash = {0};
    hash_text(&hash, within ? real + strlen(home) : real ? real : folder);
    hash_text(&hash, path_name(path));
    free(home);
    free(real);
    free(folder);
    return string_format("unsaved/%s.txt", number_hex(hash.value).chars);
}

static void add_level(Text *out, const char *lead, const LevelText *level) {
    for (const char *line = level_text_plain(level); line;) {
        const char *end = strchr(line, '\n');
        text_add(out, lead);
        text_add_bytes(out, line, end ? (size_t)(end - line) : strlen(line));
        text_add_char(out, '\n');
        line = end ? end + 1 : NULL;
    }
}

void backup_write(Saves *saves, const LevelText *saved, const LevelText *edited) {
    char *name = name_for(saves, edited->path), *path = string_visible(edited->path);
    Text text = {0};
    text_add_format(&text, "; Unsaved work on %s. Edit that level to get it back.\n", path);
    text_add_format(&text, "format = %d\n\n[levels]\n", BACKUP_FORMAT);
    add_level(&text, SAVED_LINE, saved);
    add_level(&text, EDITED_LINE, edited);
    saves_write(saves, name, text.chars);
    text_free(&text);
    free(path);
    free(name);
}

void backup_remove(Saves *saves, const char *path) {
    char *name = name_for(saves, path);
    saves_remove(saves, name);
    free(name);
}

bool backup_exists(const Saves *saves, const char *path) {
    char *name = name_for(saves, path);
    bool exists = saves_has(saves, name);
    free(name);
    return exists;
}

static LevelText *take_level(Document *document, const char *lead, const char *path) {
    Text text = {0};
    const char *joint = "";
    Cursor cursor = document_cursor(document, "levels");
    for (Span line; cursor_next_raw(&cursor, &line);) {
        if (!span_starts_with(line, lead)) continue;
        line = span_after(line, (int)strlen(lead));
        text_add_format(&text, "%s%.*s", joint, line.length, line.start);
        joint = "\n";
    }
    LevelText *level = level_text_new(path, text_string(&text), text.length);
    text_free(&text);
    return level;
}

bool backup_read(Saves *saves, const char *path, LevelText **saved, LevelText **edited) {
    *saved = *edited = NULL;
    if (!backup_exists(saves, path)) return false;
    char *name = name_for(saves, path);
    Diagnostics faults = {0};
    Document *document = saves_read(saves, name, &faults);
    if (document && value_known_version(document, "", "format", BACKUP_FORMAT)) {
        *saved = take_level(document, SAVED_LINE, path);
        *edited = take_level(document, EDITED_LINE, path);
        if (!*saved || !*edited) document_error(document, (Span){0}, "it holds no level");
    }
    document_free(document);
    bool read = *saved && *edited;
    if (!read) {
        saves_make_way(saves, name, &faults);
        level_text_free(*saved);
        level_text_free(*edited);
    }
    diagnostics_free(&faults);
    free(name);
    return read;
}
