/* For tests that keep files: a folder of their own, a disk that fills up, and small levels. */
#pragma once

#include "level/level.h"
#include "support/test.h"

/* Holding Right finishes both. The second's present is behind the start. */
#define CORRIDOR "[map]\n..........\n.S......G.\nXXXXXXXXXX\n"
#define GIFT_CORRIDOR "[map]\n............\n.$.S......G.\nXXXXXXXXXXXX\n"

/* A new, empty folder, and its removal with all that is in it. */
char *folder_new(void);
void folder_remove(char *folder);

/* Both return the path, which lasts until the next call of either. */
const char *folder_path(const char *folder, const char *name);
const char *folder_write(const char *folder, const char *name, const char *text);

/* Writes that many small levels, 1.level and on. */
void folder_fill(const char *folder, int count);

void assert_file_holds(const char *folder, const char *name, const char *expected);

/* While it is full, a write fails half way. */
void disk_set_full(bool full);

Level *level_from(const char *text);
