#include "support/files.h"

#include "base/os.h"
#include "base/path.h"
#include "level/read.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

char *folder_new(void) {
    char *folder = path_join(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "snowstack-XXXXXX");
    assert_non_null(mkdtemp(folder));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove(char *folder) {
    assert_int_equal(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
    free(folder);
}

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

void disk_set_full(bool full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 8 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

Level *level_from(const char *text) {
    Diagnostics faults = {0};
    Level *level = level_read_string("test.level", text, &faults);
    if (!level) diagnostics_print(&faults, stderr);
    diagnostics_free(&faults);
    assert_non_null(level);
    return level;
}
