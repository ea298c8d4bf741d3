/* The editor's unsaved work on a level, kept in the user's folder so that it outlasts a crash. */
#pragma once

#include "level/text.h"
#include "store/saves.h"

/* `saved` is the file as the work started from it. The path is that of `edited`. */
void backup_write(Saves *saves, const LevelText *saved, const LevelText *edited);
void backup_remove(Saves *saves, const char *path);
bool backup_exists(const Saves *saves, const char *path);

/* Gives both texts, with plain line ends, for the caller to free. False where there is no backup,
 * or one that is damaged, which is then set aside. */
bool backup_read(Saves *saves, const char *path, LevelText **saved, LevelText **edited);
