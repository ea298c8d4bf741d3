#include "support/files.h"

#include "base/os.h"
#include "base/path.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

const char *folder_path(const char *folder, const char *name) {
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

const char *folder_write(const char *folder, const char *name, const char *text) {
    const char *path = folder_path(folder, name);
    char *parent = path_folder(path);
    assert_int_equal(os_make_folders(parent), 0);
    free(parent);
    assert_int_equal(os_write_file(path, text, strlen(text)), 0);
    return path;
}

void folder_fill(const char *folder, int count) {
    assert_int_equal(os_make_folders(folder), 0);
    for (int i = 1; i <= count; i++) {
        char *path = string_format("%s/%d.level", folder, i);
        FILE *file =
            fopen(path, "w"); /* which, unlike the game's way, does not wait for the disk */
        assert_non_null(file);
        fputs(CORRIDOR, file);
        fclose(file);
        free(path);
    }
}

void assert_file_holds(const char *folder, const char *name, const char *expected) {
    Text text = {0};
    assert_int_equal(os_read_file(folder_path(folder, name), 1 << 20, &text), 0);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

Level *level_from(const char *text) {
    Diagnostics faults = {0};
    Level *level = level_read_string("test.level", text, &faults);
    if (!level) diagnostics_print(&faults, stderr);
    diagnostics_free(&faults);
    assert_non_null(level);
    return level;
}
