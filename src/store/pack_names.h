/* The names that a pack's files may have. A pack comes from a stranger and is installed on any
 * system, so each name must lead to a file of its own within the pack's folder on all of them. */
#pragma once

#include "base/mount.h"

#define PACK_INFO_NAME "pack.txt"

enum { PACK_NAME_MAX_BYTES = 160, PACK_MAX_DEPTH = 4 };

/* Why no pack may hold that name, in words that follow it; or NULL. */
const char *pack_name_fault(const char *name);

/* Finds two files whose names are one where letter case is ignored, or whose folders' names differ
 * only by that. `second` is the later. */
bool pack_names_clash(const Bundle *bundle, size_t *first, size_t *second);

/* A name for a pack's own folder, made from any title, for the caller to free(). */
char *pack_folder_name(const char *title);
