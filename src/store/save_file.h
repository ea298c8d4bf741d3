/* A text file in the user's folder that carries a `format`, that people may edit, and that several
 * copies of the game may share. A change is: begin, which reads what is there now; splice; commit.
 *
 * A damaged file gives up its good lines and is set aside. One that cannot be read, or that a newer
 * version wrote, is never written over. */
#pragma once

#include "base/splice.h"
#include "store/saves.h"

typedef struct SaveFormat {
    int version;
    const char *section; /* that holds the `format` line, which may be left out */
    const char *blank;   /* the text of a new file */

    /* Lays the file's entries over what `data` holds, and reports faults to the document. */
    void (*read)(Document *document, void *data);
} SaveFormat;

typedef struct SaveFile {
    Saves *saves;
    const char *name;
    Splice splice;
    bool blank; /* the file is new, or was damaged: all must be written */
    Diagnostics faults;
} SaveFile;

/* Changes no file, and returns whether this one is sound, as a missing one is. */
bool save_file_read(const Saves *saves, const char *name, const SaveFormat *format, void *data);

/* False where the file must be left alone; otherwise the folder is locked until the commit. */
bool save_file_begin(SaveFile *file, Saves *saves, const char *name, const SaveFormat *format,
                     void *data);
void save_file_commit(SaveFile *file);

/* For a reader: the next entry, passing over the `format` line. */
bool save_file_next_entry(Cursor *cursor, Entry *entry);

/* As splice_set() and splice_add_line(), for a value of any text, which is quoted if need be. */
void save_file_set_text(SaveFile *file, const char *section, const char *key, const char *text);
void save_file_add_text(SaveFile *file, const char *section, const char *key, const char *text);
