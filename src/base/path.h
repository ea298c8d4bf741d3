/* File names, and finding the game's own files. Every `char *` returned is the caller's to
 * free(). */
#pragma once

#include "base/text.h"

/* `name` within `folder`; `name` alone where it is absolute or `folder` is empty. */
char *path_join(const char *folder, const char *name);

/* "a/b.level" gives "a", and "b.level" gives ".". */
char *path_folder(const char *path);

/* `name` in the folder that `file` is in; `name` alone where it is absolute. */
char *path_beside(const char *file, const char *name);

/* "a/b.level" gives "b.level", within `path`. */
const char *path_name(const char *path);

/* Notepad saves "b.level" as "b.level.txt", and this gives the first for either. All below take the
 * two alike, for each kind of the game's files. */
char *path_as_meant(const char *path);

/* "a/b.level" gives "b". */
char *path_stem(const char *path);

/* In any letter case. `extension` includes its dot. */
bool path_has_extension(const char *path, const char *extension);

/* "a/b.level" and ".replay" give "a/b.replay". */
char *path_with_extension(const char *path, const char *extension);

/* The first of STEM, STEM-2, STEM-3 and so on, each with that extension, where there is nothing. */
char *path_free_name(const char *stem, const char *extension);

/* The way from a folder to a file, both of which exist; absolute where there is no other. */
char *path_relative(const char *folder, const char *file);

/* Whether both lead to one file or folder that exists, through links of any kind. */
bool path_same_file(const char *first, const char *second);

/* As strcmp(), but numbers go by their value: "2-b" comes before "10-a". */
int path_compare(const char *first, const char *second);

/* Adds the paths of the files with that extension in a folder and those below it, in name order.
 * Each folder is entered once, however many links lead to it, and pipes and devices are passed
 * over. Returns an errno value, 0 for success. */
int path_find_files(const char *folder, const char *extension, Strings *paths);

/* One of the game's own files or folders, such as "assets/sprites/ball.svg" or "levels", from any
 * working directory. They are beside the executable, or in ../share/snowstack from it. Never
 * NULL, though the file may be missing. */
char *path_resource(const char *name);
