#include "replay/rewrite.h"

#include "base/mem.h"
#include "base/splice.h"
#include "base/value.h"
#include "replay/file.h"
#include "replay/listing.h"
#include "replay/parse.h"
#include "replay/stamp.h"

#include <stdlib.h>

typedef struct Rewriter {
    Splice splice;
    const Replay *old, *wanted;
    int length; /* of what is wanted */
    int tick;   /* after the old input lines so far */
} Rewriter;

/* Old input lines with nothing between them, which are written anew as one. */
typedef struct Block {
    Span first;     /* the ticks and buttons of its first line; line 0 while there is no block */
    int last_line;  /* by number */
    int start, end; /* in ticks */
} Block;

/* Writes the wanted inputs of those ticks as lines: the first in place of `place` if it `replaces`
 * that, and all others after it. */
static void write_inputs(Rewriter *rewriter, int start, int end, Span place, bool replaces) {
    for (int tick = start, next; tick < end; tick = next) {
        next = clamp_int(replay_hold_end(rewriter->wanted, tick), tick, end);
        Text line = {0};
        replay_format_input(next - tick, replay_buttons(rewriter->wanted, tick), &line);
        (replaces && tick == start ? splice_replace : splice_insert_line)(&rewriter->splice, place,
                                                                          line.chars);
        text_free(&line);
    }
}

static void renew_block(Rewriter *rewriter, Block *block) {
    write_inputs(rewriter, block->start, block->end, block->first, true);
    *block = (Block){0};
}

/* Its comment stays, as a line of its own. */
static void drop_line(Rewriter *rewriter, Span line) {
    Span comment = parse_comment(line);
    if (comment.length > 0)
        splice_replace(&rewriter->splice, span_first(line, line.length - comment.length), "");
    else
        splice_remove_line(&rewriter->splice, line);
}

static void pass_input(Rewriter *rewriter, Span line, Block *block) {
    Span rest = line, comment = parse_comment(line);
    int start = rewriter->tick, old_end = rewriter->tick += parse_ticks(&rest);
    if (old_end == start) return;
    if (start >= rewriter->length) {
        drop_line(rewriter, line);
        return;
    }
    if (replay_buttons(rewriter->wanted, start) == replay_buttons(rewriter->old, start) &&
        replay_hold_end(rewriter->wanted, start) >= old_end)
        return;

    /* A comment tells of where its line starts, but a breakpoint of where it ends. */
    bool breaks = line_has_breakpoint(line);
    if (block->first.line && line.line == block->last_line + 1 && comment.length == 0) {
        splice_remove_line(&rewriter->splice, line);
    } else {
        renew_block(rewriter, block);
        Span input = span_trim_end(span_first(line, line.length - comment.length));
        *block = (Block){breaks ? line : input, .start = start};
    }
    block->last_line = line.line;
    block->end = clamp_int(old_end, start, rewriter->length);
    if (!breaks) return;
    renew_block(rewriter, block);
    char *breakpoint = span_string(comment);
    splice_insert_line(&rewriter->splice, line, breakpoint);
    free(breakpoint);
}

static void rewrite_inputs(Rewriter *rewriter) {
    Document *document = rewriter->splice.document;
    Cursor cursor = parse_inputs_cursor(document);
    Span last = document_header(document, "inputs");
    Block block = {0};
    for (Span line; cursor_next_raw(&cursor, &line);) {
        line = span_trim(line);
        LineKind kind = parse_line_kind(line);
        if (kind == LINE_INPUT) pass_input(rewriter, line, &block);
        if (kind == LINE_CHECK && rewriter->tick > rewriter->length) drop_line(rewriter, line);
        if (line.length > 0 && !line_is_fence(line)) last = line;
    }
    renew_block(rewriter, &block);
    /* After a closing comment, so that that stays at its tick too. */
    write_inputs(rewriter, rewriter->tick, rewriter->length, last, false);
}

typedef struct Setting {
    const char *key;
    char *value; /* NULL takes the key out */
    bool found;
} Setting;

/* Settings may stand under [replay], or above the first header. */
static void set_keys(Splice *splice, Setting *settings, int count) {
    static const char *const SECTIONS[] = {"", "replay"};
    Span last = {0};
    for (int i = parse_owns_top(splice->document) ? 0 : 1; i < COUNT_OF(SECTIONS); i++) {
        Cursor cursor = document_cursor(splice->document, SECTIONS[i]);
        for (Span line; cursor_next_line(&cursor, &line);) {
            Entry entry;
            if (parse_line_kind(line) != LINE_OTHER || !entry_split(line, &entry)) continue;
            last = line;
            entry.value = value_uncommented(entry.value);
            for (Setting *setting = settings; setting < settings + count; setting++) {
                if (!span_is(entry.key, setting->key)) continue;
                setting->found = true;
                if (setting->value)
                    splice_value(splice, entry, setting->value);
                else
                    splice_remove_line(splice, line);
            }
        }
    }
    for (Setting *setting = settings; setting < settings + count; setting++) {
        if (setting->found || !setting->value) continue;
        char *line = string_format("%s = %s", setting->key, setting->value);
        if (last.line)
            splice_insert_line(splice, last, line);
        else
            splice_add_line(splice, "replay", line);
        free(line);
    }
}

static void rewrite_settings(Splice *splice, const Replay *wanted) {
    /* The rules are always given: without the key, taking out the last Tuck would change them. */
    Setting settings[] = {
        {.key = "rules", .value = string_format("%d", wanted->setup.rules)},
        {.key = "assists", .value = replay_format_assists(wanted)},
        {.key = "real-time"},
        {.key = "pause"},
    };
    set_keys(splice, settings, COUNT_OF(settings));
    for (int i = 0; i < COUNT_OF(settings); i++) free(settings[i].value);
}

/* Frees the text. */
static bool renew_checks(const char *path, Text *text, const Level *level, Text *out) {
    Diagnostics faults = {0};
    Document *document = document_open_bytes(path, text, REPLAY_MAX_BYTES, &faults);
    ReplayFile file;
    bool sound = document && replay_read_document(document, level, &file);
    if (sound) {
        if (file.replay.check_count > 0)
            replay_stamp(document, &file.replay, level, out);
        else
            text_add(out, text_string(text));
        replay_file_free(&file);
    }
    document_free(document);
    diagnostics_free(&faults);
    text_free(text);
    return sound;
}

bool replay_rewrite(Document *document, const Replay *replay, const Replay *wanted,
                    const Level *level, Text *out) {
    Rewriter rewriter = {{.document = document}, replay, wanted, replay_ticks(wanted), 0};
    rewrite_settings(&rewriter.splice, wanted);
    rewrite_inputs(&rewriter);
    Text text = {0};
    splice_finish(&rewriter.splice, &text);
    return renew_checks(document->path, &text, level, out);
}
