/* Replays on disk. A reader returns false after adding all of the file's errors to the
 * diagnostics, and then leaves nothing to free. */
#pragma once

#include "base/document.h"
#include "replay/replay.h"

enum { REPLAY_FORMAT = 1, REPLAY_MAX_BYTES = 64 << 20 };

/* A replay with the level that it plays on. It owns all three. */
typedef struct ReplayFile {
    Replay replay;
    Level *level;     /* NULL where the reader was given one to use instead */
    char *level_path; /* where its `level` key leads, or NULL for one that carries its level */
} ReplayFile;

/* With a level in `instead`, the file's own is neither needed nor read. The level's warnings are
 * left out. */
bool replay_read_file(const char *path, const Level *instead, ReplayFile *file,
                      Diagnostics *diagnostics);
bool replay_read_document(Document *document, const Level *instead, ReplayFile *file);
void replay_file_free(ReplayFile *file);

/* Adds the replay, with the checks that it holds, as text: self-contained with `level`, or naming
 * its level with `level_key`. At most one of the two is given. */
void replay_format(const Replay *replay, const Level *level, const char *level_key, Text *out);

/* The same, as an attempt of a run that opens with the attempt `first`. */
void replay_format_in_run(const Replay *replay, const Replay *first, const Level *level, Text *out);

/* An input line, without its line end: "30 R J". */
void replay_format_input(int ticks, Buttons buttons, Text *out);

/* The value of its `assists` key, for the caller to free(); NULL for a clean replay. */
char *replay_format_assists(const Replay *replay);

/* These write safely, and return an errno value, 0 for success. The first carries the level; the
 * second, a command's output, names the level's file by its path from the replay's folder. */
int replay_write_file(const char *path, const Replay *replay, const Level *level);
int replay_write_linked(const char *path, const Replay *replay, const char *level_path);

/* As os_write_file(), but EFBIG for what is too large to be read again. */
int replay_write_text(const char *path, const Text *text);
