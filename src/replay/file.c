#include "replay/file.h"

#include "base/os.h"
#include "base/path.h"
#include "base/value.h"
#include "level/read.h"
#include "replay/log_keys.h"
#include "replay/parse.h"
#include "replay/remade.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The level may have gained or lost the ".txt" that Notepad adds. Takes the path. */
static char *allow_for_notepad(char *path) {
    char *meant = path_as_meant(path);
    char *other = strcmp(meant, path) == 0 ? string_format("%s.txt", path) : string_copy(meant);
    bool renamed = os_file_kind(path) == FILE_MISSING && path_has_extension(other, ".level") &&
                   os_file_kind(other) == FILE_PLAIN;
    free(meant);
    free(renamed ? path : other);
    return renamed ? other : path;
}

/* A path that was typed on Windows leads to the same file everywhere. */
static char *resolve_level_key(const Document *document, Span value) {
    char *key = span_string(value);
    char *path = path_beside(document->path, key);
    if (os_file_kind(path) == FILE_MISSING) {
        for (char *at = strchr(key, '\\'); at; at = strchr(at, '\\')) *at = '/';
        free(path);
        path = path_beside(document->path, key);
    }
    free(key);
    return allow_for_notepad(path);
}

/* A replay may come from a stranger and name any file, so only one that is plainly meant as a level
 * is ever quoted in messages. */
static Level *read_named_level(Document *replay, Span value, Document *named) {
    named->quiet = true;
    if (level_has_headers(named)) return level_read_document(named);

    Diagnostics unshown = {0};
    Document hidden = *named;
    hidden.diagnostics = &unshown;
    hidden.errors_before = 0;
    Level *level = level_read_document(&hidden);
    if (unshown.newer) {
        replay->diagnostics->newer = true;
        document_error(replay, value, "%s is from a newer version of Snowstack", named->path);
    } else if (!level) {
        diagnostic_help(document_error(replay, value, "%s is not a level", named->path),
                        "if it is meant to be one, 'snowstack check' says what is wrong in it");
    }
    diagnostics_free(&unshown);
    return level;
}

static void read_linked_level(Document *document, Span value, ReplayFile *file) {
    file->level_path = resolve_level_key(document, value);
    FileKind kind = os_file_kind(file->level_path);
    if (kind == FILE_PLAIN) {
        Document *named = document_open(file->level_path, LEVEL_MAX_BYTES, document->diagnostics);
        if (named) file->level = read_named_level(document, value, named);
        document_free(named);
        return;
    }
    diagnostic_help(
        document_error(document, value, "cannot open the level: %s %s",
                       kind == FILE_SPECIAL ? "there is a pipe or a device at" : "there is no file",
                       file->level_path),
        "'level' is a path from the replay's own folder");
    document->diagnostics->unreadable = true;
}

/* Passes over the level that a document carries, with any part of it above the first header. One
 * from a newer version is still refused, so that such a file is never stamped. */
static void ignore_own_level(Document *document) {
    value_known_version(document, "level", "format", LEVEL_FORMAT);
    if (parse_has_level(document)) document_cursor(document, "");
    for (int i = 0; i < LEVEL_SECTION_COUNT; i++) document_cursor(document, LEVEL_SECTIONS[i]);
}

static void find_level(Document *document, const Parsed *parsed, ReplayFile *file) {
    Span key = parsed->level.key;
    bool carried = parse_has_level(document);
    if (key.line && carried) {
        diagnostic_help(
            document_error(document, key, "the replay both names a level and has sections of one"),
            "remove this line, or those sections");
        ignore_own_level(document);
    } else if (carried) {
        document->quiet = true;
        file->level = level_read_document(document);
        document->quiet = false;
    } else if (!key.line) {
        diagnostic_help(document_error(document, document_header(document, "replay"),
                                       "the replay names no level"),
                        "add a line such as \"level = cave.level\" under [replay]");
    }
    parse_reject_unclaimed(document);
    if (!key.line || carried) return;
    read_linked_level(document, parsed->level.value, file);
    if (file->level && parsed->replay.setup.rules <= 1 && !parsed->first_tuck.line)
        remade_restore_map(file);
}

bool replay_read_document(Document *document, const Level *instead, ReplayFile *file) {
    *file = (ReplayFile){0};
    const Section *run = document_section(document, "run");
    if (run) {
        diagnostic_help(document_error(document, run->name,
                                       "this is a full run, and a single replay is needed here"),
                        "'snowstack verify' checks a run");
        return false;
    }
    Parsed parsed;
    if (!parse_replay(document, &parsed)) return false;
    if (instead) {
        ignore_own_level(document);
        parse_reject_unclaimed(document);
    } else {
        find_level(document, &parsed, file);
    }
    const Level *level = instead ? instead : file->level;
    Sim *sim = NULL;
    if (level) parse_fit_level(document, &parsed, level, &sim);
    sim_free(sim);
    file->replay = parsed.replay;
    if (!document_ok(document)) replay_file_free(file);
    return document_ok(document);
}

bool replay_read_file(const char *path, const Level *instead, ReplayFile *file,
                      Diagnostics *diagnostics) {
    *file = (ReplayFile){0};
    Document *document = document_open(path, REPLAY_MAX_BYTES, diagnostics);
    bool good = document && replay_read_document(document, instead, file);
    document_free(document);
    return good;
}

void replay_file_free(ReplayFile *file) {
    replay_free(&file->replay);
    level_free(file->level);
    free(file->level_path);
    *file = (ReplayFile){0};
}

char *replay_format_assists(const Replay *replay) {
    /* In the file, the mark is what lifts the limit, so it must follow the setup alone. */
    Replay marked = *replay;
    marked.assists &= ~(unsigned)ASSISTS_OF_SETUP;
    unsigned assists = replay_assists(&marked);
    Text text = {0};
    for (int i = 0; i < ASSIST_COUNT; i++)
        if (assists & 1U << i)
            text_add_format(&text, "%s%s", text.length ? " " : "", ASSIST_NAMES[i]);
    return text.chars;
}

static void format_settings(const Replay *replay, const char *level_key, Text *out) {
    assert(replay->setup.rules != 0);
    text_add_format(out, "[replay]\nformat = %d\nrules = %d\n", REPLAY_FORMAT, replay->setup.rules);
    if (level_key) entry_write(out, "level", level_key);
    char *assists = replay_format_assists(replay);
    if (assists) text_add_format(out, "assists = %s\n", assists);
    free(assists);
    if (replay->setup.practice)
        text_add_format(out, "start = %d %d\n", replay->setup.practice_x, replay->setup.practice_y);
}

void replay_format_input(int ticks, Buttons buttons, Text *out) {
    text_add_format(out, "%d", ticks);
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (buttons & 1 << i) text_add_bytes(out, (char[]){' ', BUTTON_LETTERS[i]}, 2);
}

/* A hold is cut in two where a check falls within it. */
static void format_inputs(const Replay *replay, Text *out) {
    text_add(out, "\n[inputs]\n");
    size_t hold = 0, check = 0;
    for (int tick = 0;;) {
        for (; check < replay->check_count && replay->checks[check].tick <= tick; check++)
            text_add_format(out, "check %s\n", number_hex(replay->checks[check].hash).chars);
        if (hold == replay->hold_count) return;
        int end = replay->holds[hold].end;
        if (check < replay->check_count && replay->checks[check].tick < end)
            end = replay->checks[check].tick;
        replay_format_input(end - tick, replay->holds[hold].buttons, out);
        text_add_char(out, '\n');
        tick = end;
        hold += tick == replay->holds[hold].end;
    }
}

static void format_level_and_inputs(const Replay *replay, const Level *level, Text *out) {
    if (level) text_add_format(out, "\n%s", level->source);
    format_inputs(replay, out);
}

void replay_format(const Replay *replay, const Level *level, const char *level_key, Text *out) {
    assert(!level || !level_key);
    format_settings(replay, level_key, out);
    log_keys_format(&replay->log, NULL, out);
    format_level_and_inputs(replay, level, out);
}

void replay_format_in_run(const Replay *replay, const Replay *first, const Level *level,
                          Text *out) {
    format_settings(replay, NULL, out);
    log_keys_format(&replay->log, &first->log, out);
    format_level_and_inputs(replay, level, out);
}

int replay_write_text(const char *path, const Text *text) {
    return text->length > REPLAY_MAX_BYTES ? EFBIG : os_write_file(path, text->chars, text->length);
}

int replay_write_file(const char *path, const Replay *replay, const Level *level) {
    Text text = {0};
    replay_format(replay, level, NULL, &text);
    int error = replay_write_text(path, &text);
    text_free(&text);
    return error;
}

int replay_write_linked(const char *path, const Replay *replay, const char *level_path) {
    char *folder = path_folder(path), *key = path_relative(folder, level_path);
    Text text = {0};
    replay_format(replay, NULL, key, &text);
    int error =
        text.length > REPLAY_MAX_BYTES ? EFBIG : os_write_output(path, text.chars, text.length);
    text_free(&text);
    free(key);
    free(folder);
    return error;
}
