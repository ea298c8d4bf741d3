/* os_write_file() for a file that another program is to write: that fills a hidden file in the same
 * folder, which takes the file's place only once it is whole. */
#pragma once

typedef struct Draft {
    char *path;   /* of the hidden file */
    char *target; /* the file that it is for, with links followed */
} Draft;

/* Makes the hidden file, empty. Returns an errno value, which is ESPIPE where `path` leads to a
 * pipe, a device or a stream. draft_close() is due either way. */
int draft_open(Draft *draft, const char *path);

/* The same for a file in that folder whose name is not known yet. The caller sets `target`. */
int draft_open_in(Draft *draft, const char *folder);

/* Puts it in the file's place. Returns an errno value. */
int draft_keep(const Draft *draft);

/* Removes it, unless it was kept. */
void draft_close(Draft *draft);
