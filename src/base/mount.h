/* A text file that holds other files can be mounted. From then on os.h reads its path as a folder,
 * which cannot be written, and a message about a file in it points into the file that holds it. So
 * no reader needs to know of such files. Mounting is for the main thread, while no other runs. */
#pragma once

#include "base/diagnostics.h"
#include "base/os.h"

typedef struct BundledFile {
    char *name; /* with '/' after each folder */
    char *text;

    /* Where the bundle was read from text: the line above its first, and how far it is indented. */
    char *heading;
    int line, indent;
} BundledFile;

/* Start from (Bundle){0}. */
typedef struct Bundle {
    BundledFile *files;
    size_t count, capacity;
} Bundle;

/* Takes both strings. The result lasts until the next call. */
BundledFile *bundle_add(Bundle *bundle, char *name, char *text);

/* NULL where there is none. */
const BundledFile *bundle_find(const Bundle *bundle, const char *name);
void bundle_free(Bundle *bundle);

/* Takes the bundle, in place of any that was mounted at that path. */
void mount_add(const char *path, Bundle *bundle);
void mount_remove(const char *path);

/* Whether the path is a mount, or within one. */
bool mount_covers(const char *path);

/* The rest is for base/. These three are as those of os.h, for a path that is covered. */
FileKind mount_file_kind(const char *path);
int mount_read_file(const char *path, size_t limit, Text *contents);
int mount_read_folder(const char *path, Strings *names);

/* A mounted file's lines are numbered as in the file that holds it. 0 for any other. */
int mount_lines_above(const char *path);

/* Moves a place in a mounted file to the file that holds it, and returns the columns to add. */
int mount_locate(Place *place);
