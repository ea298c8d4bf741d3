#include "replay/check.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/run.h"

#include <stdlib.h>

/* The replays that may stand beside NAME.level. */
typedef struct Companion {
    const char *extension;
    bool all_presents;
} Companion;

static const Companion COMPANIONS[] = {
    {".replay", false}, {".present.replay", true}, {".author.replay", false}};

static bool is_named_as_recording(const char *path) {
    return path_has_extension(path, ".replay") || path_has_extension(path, ".run");
}

size_t check_size_limit(const char *path) {
    return is_named_as_recording(path) ? REPLAY_MAX_BYTES : LEVEL_MAX_BYTES;
}

bool check_takes_for_level(const Document *document) {
    if (is_named_as_recording(document->path)) return false;
    return path_has_extension(document->path, ".level") || !document_section(document, "inputs");
}

static void judge(Document *document, const char *name, Companion companion, Verdict verdict) {
    if (verdict.finished && (verdict.all_presents || !companion.all_presents)) return;
    diagnostic_help(document_warning(document, document_header(document, "map"),
                                     verdict.finished
                                         ? "%s no longer collects every present of this level"
                                         : "%s no longer finishes this level",
                                     name),
                    "record it again, or let 'snowstack solve%s' find a new route",
                    companion.all_presents ? " --presents" : "");
}

static void check_companion(Document *document, const Level *level, Companion companion,
                            int longest) {
    char *path = path_with_extension(document->path, companion.extension);
    Diagnostics faults = {0};
    ReplayFile file;
    if (os_file_kind(path) == FILE_PLAIN && replay_read_file(path, level, &file, &faults)) {
        if (replay_ticks(&file.replay) <= longest)
            judge(document, path_name(path), companion, replay_verify(&file.replay, level));
        replay_file_free(&file);
    } else if (faults.errors) {
        diagnostic_help(document_warning(document, document_header(document, "map"),
                                         "%s cannot be played on this level", path_name(path)),
                        "'snowstack verify --level %s %s' says why", document->path, path);
    }
    diagnostics_free(&faults);
    free(path);
}

static void check_level(Document *document, int longest_replay, LevelCheck *more) {
    Level *level = level_read_document(document);
    if (level && more) more(document, level);
    if (level && longest_replay > 0)
        for (int i = 0; i < COUNT_OF(COMPANIONS); i++)
            check_companion(document, level, COMPANIONS[i], longest_replay);
    level_free(level);
}

void check_document(Document *document, int longest_replay, LevelCheck *more) {
    if (check_takes_for_level(document)) {
        check_level(document, longest_replay, more);
    } else if (run_is_document(document) && !path_has_extension(document->path, ".replay")) {
        Run run;
        if (run_read_document(document, &run)) run_free(&run);
    } else {
        ReplayFile file;
        if (replay_read_document(document, NULL, &file)) replay_file_free(&file);
    }
}
