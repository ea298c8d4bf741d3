/* A text file in the user's folder that starts with `format = N`, and that several copies of the
 * game may share. A change is: begin, which reads what is there now; alter the data; commit.
 *
 * A damaged file gives up its good lines and is set aside. One that cannot be read, or that a newer
 * version wrote, is never written over. */
#pragma once

#include "app/save/saves.h"
#include "base/document.h"

typedef struct SaveFormat {
    const char *name; /* within the user's folder */
    int version;
    /* Lays the file's sections over what `data` holds, and reports faults to the document. */
    void (*read)(Document *document, void *data);
    void (*write)(Text *out, const void *data);
} SaveFormat;

void save_file_load(Saves *saves, const SaveFormat *format, void *data);

/* False where the file must be left alone; otherwise the folder is locked until the commit. */
bool save_file_begin(Saves *saves, const SaveFormat *format, void *data);
bool save_file_commit(Saves *saves, const SaveFormat *format, const void *data);
