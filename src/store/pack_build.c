#include "store/pack_build.h"

#include "base/mem.h"
#include "base/path.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/verify.h"
#include "store/pack_names.h"
#include "store/snowpack.h"

#include <stdlib.h>

typedef struct Gathering {
    const Pack *pack;
    Bundle *bundle;
    Diagnostics *diagnostics;
    int errors_before;
    size_t bytes;
    Strings replays; /* the paths of all in the folder */
} Gathering;

static bool is_full(const Gathering *gathering) {
    return gathering->bytes > SNOWPACK_MAX_BYTES || gathering->bundle->count > SNOWPACK_MAX_FILES;
}

/* Takes the text. */
static void add_text(Gathering *gathering, const char *path, char *text) {
    char *name = path_as_meant(pack_path_within(gathering->pack, path));
    const char *fault = pack_name_fault(name);
    if (fault)
        diagnostic_help(diagnostics_file_error(gathering->diagnostics, path, "its name %s", fault),
                        "rename it, so that the pack installs on every system");
    gathering->bytes += strlen(text);
    bundle_add(gathering->bundle, name, text);
}

/* One that cannot be read spoils nothing else, so it is only left out. */
static void add_file(Gathering *gathering, const char *path, size_t limit) {
    Diagnostics faults = {0};
    Document *document = is_full(gathering) ? NULL : document_open(path, limit, &faults);
    if (document) add_text(gathering, path, string_copy(document->text));
    if (faults.errors)
        diagnostics_file_warning(gathering->diagnostics, path, "left out: %s",
                                 faults.items[0].message);
    document_free(document);
    diagnostics_free(&faults);
}

/* The folder's name, which may be the title, does not travel with the pack. */
static void add_info(Gathering *gathering) {
    const Pack *pack = gathering->pack;
    PackInfo given = pack_info_read(pack->folder, gathering->diagnostics);
    char *path = pack_info_path(pack->folder);
    Diagnostics ignored = {0};
    Document *document = path ? document_open(path, PACK_INFO_MAX_BYTES, &ignored) : NULL;
    Text text = {0};
    if (!*given.title) entry_write(&text, "title", pack->info.title);
    if (document) text_add(&text, document->text);
    bundle_add(gathering->bundle, string_copy(PACK_INFO_NAME), text_take(&text));
    document_free(document);
    diagnostics_free(&ignored);
    free(path);
    pack_info_free(&given);
}

static Gathering begin(const Pack *pack, Bundle *bundle, Diagnostics *diagnostics) {
    *bundle = (Bundle){0};
    Gathering gathering = {pack, bundle, diagnostics, diagnostics->errors, 0, {0}};
    path_find_files(pack->folder, ".replay", &gathering.replays);
    add_info(&gathering);
    return gathering;
}

static bool finish(Gathering *gathering) {
    Bundle *bundle = gathering->bundle;
    const char *folder = gathering->pack->folder;
    size_t first = 0, second = 0;
    if (is_full(gathering))
        diagnostics_file_error(gathering->diagnostics, folder,
                               "this is more than a pack's limit of %d files and %d MiB",
                               SNOWPACK_MAX_FILES, SNOWPACK_MAX_BYTES >> 20);
    else if (pack_names_clash(bundle, &first, &second))
        diagnostic_help(
            diagnostics_file_error(gathering->diagnostics, folder, "the names '%s' and '%s' clash",
                                   bundle->files[first].name, bundle->files[second].name),
            "names must differ by more than their letter case; rename one");
    strings_free(&gathering->replays);
    bool good = gathering->diagnostics->errors == gathering->errors_before;
    if (!good) bundle_free(bundle);
    return good;
}

bool pack_gather(const Pack *pack, Bundle *bundle, Diagnostics *diagnostics) {
    Gathering gathering = begin(pack, bundle, diagnostics);
    if (pack->count == 0) diagnostics_file_error(diagnostics, pack->folder, "it holds no level");
    for (int i = 0; i < pack->count; i++)
        add_file(&gathering, pack->levels[i].id.path, LEVEL_MAX_BYTES);
    for (size_t i = 0; i < gathering.replays.count; i++)
        add_file(&gathering, gathering.replays.items[i], SNOWPACK_MAX_BYTES);
    return finish(&gathering);
}

/* A replay in the folder, and the level that it is for. */
typedef struct Proof {
    const char *path;
    int level;   /* an index, or NOT_IN_PACK */
    bool beside; /* it is NAME.replay, which gives the hint */
    bool intact; /* as it stands, it would find that level in the pack too */
} Proof;

/* The level NAME.level, for NAME.replay or NAME.WORD.replay. */
static int find_namesake(const Pack *pack, const char *path, bool *beside) {
    char *stem = path_with_extension(path, "");
    int found = NOT_IN_PACK;
    size_t longest = 0;
    for (int i = 0; i < pack->count; i++) {
        char *level = path_with_extension(pack->levels[i].id.path, "");
        size_t length = strlen(level);
        if (length > longest && strncmp(stem, level, length) == 0 &&
            (stem[length] == '\0' || stem[length] == '.')) {
            found = i;
            longest = length;
            *beside = stem[length] == '\0';
        }
        free(level);
    }
    free(stem);
    return found;
}

static Proof proof_from(const Pack *pack, const char *path) {
    Proof proof = {.path = path};
    proof.level = find_namesake(pack, path, &proof.beside);
    Diagnostics ignored = {0};
    ReplayFile file;
    bool read = replay_read_file(path, NULL, &file, &ignored);
    diagnostics_free(&ignored);
    for (int i = 0; read && i < pack->count && proof.level == NOT_IN_PACK; i++)
        if (pack->levels[i].id.hash == file.level->hash) proof.level = i;
    if (read && proof.level != NOT_IN_PACK) {
        const LevelId *id = &pack->levels[proof.level].id;
        char *packed = path_as_meant(id->path);
        proof.intact = file.level_path
                           ? strcmp(file.level_path, packed) == 0 && strcmp(id->path, packed) == 0
                           : file.level->hash == id->hash;
        free(packed);
    }
    replay_file_free(&file);
    return proof;
}

/* Why it proves nothing, for the caller to free(); or NULL. */
static char *find_flaw(const char *path, const Level *level, ReplayFile *file) {
    Diagnostics faults = {0};
    char *flaw = NULL;
    if (!replay_read_file(path, level, file, &faults)) {
        flaw = string_format("it has errors: %s", faults.items[0].message);
    } else if (file->replay.setup.practice || file->replay.setup.unlimited_balls) {
        flaw = string_copy("it has a practice start or unlimited balls");
    } else {
        Verdict verdict = replay_verify(&file->replay, level);
        if (!verdict.finished)
            flaw = string_copy("it does not finish its level");
        else if (verdict.diverged)
            flaw = string_copy("its checks fail; 'snowstack verify --stamp' writes them anew");
    }
    diagnostics_free(&faults);
    return flaw;
}

/* It carries its level, and so finds that wherever it lies. */
static void add_rewritten(Gathering *gathering, const char *path, const Replay *replay,
                          const Level *level) {
    Text text = {0};
    replay_format(replay, level, NULL, &text);
    add_text(gathering, path, text_take(&text));
}

static void add_proofs(Gathering *gathering, int index, const Proof *proofs) {
    const Level *level = gathering->pack->loaded[index];
    const char *path = gathering->pack->levels[index].id.path;
    ReplayFile spare = {0};
    bool proven = false, hinted = false;
    for (const Proof *proof = proofs; proof < proofs + gathering->replays.count; proof++) {
        if (proof->level != index) continue;
        ReplayFile file;
        char *flaw = find_flaw(proof->path, level, &file);
        if (flaw)
            diagnostics_file_warning(gathering->diagnostics, proof->path, "left out: %s", flaw);
        else if (proof->intact)
            add_file(gathering, proof->path, REPLAY_MAX_BYTES);
        else
            add_rewritten(gathering, proof->path, &file.replay, level);
        if (!flaw && !proven)
            spare = file;
        else
            replay_file_free(&file);
        proven |= !flaw;
        hinted |= !flaw && proof->beside;
        free(flaw);
    }
    char *hint = path_with_extension(path, ".replay");
    if (!proven)
        diagnostic_help(
            diagnostics_file_error(gathering->diagnostics, path, "no replay finishes this level"),
            "finish it and copy last.replay to %s, or have 'snowstack solve' write that",
            path_name(hint));
    else if (!hinted)
        add_rewritten(gathering, hint, &spare.replay, level);
    free(hint);
    replay_file_free(&spare);
}

bool pack_gather_proven(Pack *pack, Bundle *bundle, Diagnostics *diagnostics) {
    Gathering gathering = begin(pack, bundle, diagnostics);
    if ((size_t)pack->count + gathering.replays.count >= SNOWPACK_MAX_FILES) {
        gathering.bytes = SIZE_MAX; /* so that finish() reports the limit, with no level read */
        return finish(&gathering);
    }
    pack_load(pack, diagnostics);
    Proof *proofs = mem_alloc(gathering.replays.count, sizeof *proofs);
    for (size_t i = 0; i < gathering.replays.count; i++) {
        proofs[i] = proof_from(pack, gathering.replays.items[i]);
        if (proofs[i].level == NOT_IN_PACK)
            diagnostics_file_warning(diagnostics, proofs[i].path,
                                     "left out: it is of no level in the pack");
    }
    for (int i = 0; i < pack->count && !is_full(&gathering); i++) {
        if (!pack->loaded[i]) continue;
        add_file(&gathering, pack->levels[i].id.path, LEVEL_MAX_BYTES);
        add_proofs(&gathering, i, proofs);
    }
    free(proofs);
    return finish(&gathering);
}
