/* The replays and videos that the player asks to have saved. They go in one folder of the user's,
 * which the game never reads, under names that people can tell apart. */
#pragma once

#define EXPORTS_FOLDER "saved"

/* "Airmail 0m11.308s", in characters that every system allows. For free(). */
char *exports_stem(const char *title, int ticks);

/* Writes STEM.EXT in that folder, or "STEM (2).EXT" and so on: never over another file. Returns an
 * errno value, and either way the path for free(). */
int exports_create(const char *folder, const char *stem, const char *extension, const char *text,
                   char **path);
