/* pack.txt, in which a pack says what it is. It may be left out, and its faults are only warnings.
 */
#pragma once

#include "base/document.h"

enum { PACK_INFO_MAX_BYTES = 1 << 20 };

/* Each is one line that is safe to show, and empty where it is not given. */
typedef struct PackInfo {
    char *title, *author, *description;
    char *ending; /* the main road's last level, by its path in the pack */
} PackInfo;

/* The path of a folder's pack.txt, for the caller to free(), or NULL where it has none. */
char *pack_info_path(const char *folder);

PackInfo pack_info_read(const char *folder, Diagnostics *warnings);

/* `path` stands for the file in messages. */
PackInfo pack_info_parse(const char *path, const char *text, Diagnostics *warnings);
void pack_info_free(PackInfo *info);
