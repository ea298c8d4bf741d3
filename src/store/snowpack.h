/* NAME.snowpack: the files of a pack as one text file. docs/packs.md has the format. */
#pragma once

#include "base/document.h"
#include "base/mount.h"

#define SNOWPACK_EXTENSION ".snowpack"

enum { SNOWPACK_FORMAT = 1, SNOWPACK_MAX_BYTES = 32 << 20, SNOWPACK_MAX_FILES = 4000 };

/* Splits it into its files, every one with a name that pack_names.h allows, and reads none of them.
 * False after errors, and then there is nothing to free. `document` may be NULL, and is freed. */
bool snowpack_read(Document *document, Bundle *bundle);

/* Reads the file, and mounts it at its own path. */
bool snowpack_mount(const char *path, Diagnostics *diagnostics);

/* Adds the bundle as text. */
void snowpack_format(const Bundle *bundle, Text *out);
