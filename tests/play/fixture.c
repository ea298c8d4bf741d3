#include "play/fixture.h"

#include "base/os.h"
#include "base/path.h"
#include "level/read.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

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

Level *level_from(const char *text) {
    Diagnostics faults = {0};
    Level *level = level_read_string("test.level", text, &faults);
    if (!level) diagnostics_print(&faults, stderr);
    diagnostics_free(&faults);
    assert_non_null(level);
    return level;
}

void attempt_hold(Attempt *attempt, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++) attempt_tick(attempt, buttons);
}

void attempt_finish(Attempt *attempt) {
    attempt_hold(attempt, BUTTON_RIGHT, 10 * TICKS_PER_SECOND);
    assert_true(attempt_world(attempt)->finished);
}
