#include "base/draft.h"

#include "base/os_system.h"
#include "base/path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static int follow_links(char **path) {
    for (int links = 0; links <= MAX_LINKS; links++) {
        if (system_named_descriptor(*path) >= 0 || os_file_kind(*path) == FILE_SPECIAL)
            return ESPIPE;
        char *next = system_read_link(*path);
        if (!next) return 0;
        free(*path);
        *path = next;
    }
    return ELOOP;
}

/* Opening it honours a read-only file, and refuses a folder. */
static int open_and_flush(const char *path) {
    int file = system_open_file(path, O_WRONLY);
    if (file < 0) return errno;
    int error = error_if(system_flush_to_disk(file));
    close(file);
    return error;
}

int draft_open_in(Draft *draft, const char *folder) {
    *draft = (Draft){.path = scratch_path(folder)};
    return os_create_file(draft->path, "", 0);
}

int draft_open(Draft *draft, const char *path) {
    *draft = (Draft){0};
    char *target = string_copy(path);
    int error = follow_links(&target);
    if (!error && os_file_kind(target) != FILE_MISSING) error = open_and_flush(target);
    char *folder = path_folder(target);
    if (!error) error = draft_open_in(draft, folder);
    free(folder);
    draft->target = target;
    return error;
}

int draft_keep(const Draft *draft) {
    int error = open_and_flush(draft->path);
    return error ? error : move_into_place(draft->path, draft->target);
}

void draft_close(Draft *draft) {
    if (draft->path) os_remove(draft->path);
    free(draft->path);
    free(draft->target);
}
