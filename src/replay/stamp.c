#include "replay/stamp.h"

#include "replay/parse.h"
#include "replay/playback.h"

#include <string.h>

typedef struct Stamper {
    const Document *document;
    Playback playback;
    Text *out;
    const char *copied; /* the document is in `out` up to here */
    int tick;           /* after the input lines so far */
    size_t next_check;  /* the first of the file's own that is not before that tick */
    bool changed;
} Stamper;

static void add_line_end(Stamper *stamper) {
    text_add(stamper->out, stamper->document->dos_lines ? "\r\n" : "\n");
}

static void copy_until(Stamper *stamper, const char *end) {
    for (; stamper->copied < end; stamper->copied++) {
        if (*stamper->copied == '\n')
            add_line_end(stamper);
        else
            text_add_char(stamper->out, *stamper->copied);
    }
}

static void renew_check(Stamper *stamper, Span line) {
    NumberText hash = number_hex(playback_reach(&stamper->playback, stamper->tick));
    Span old = span_unquote(parse_check_hash(line));
    if (span_is(old, hash.chars)) return;
    copy_until(stamper, old.start);
    text_add(stamper->out, hash.chars);
    stamper->copied = span_end(old);
    stamper->changed = true;
}

static bool is_checked(Stamper *stamper) {
    const Replay *replay = stamper->playback.replay;
    for (; stamper->next_check < replay->check_count; stamper->next_check++) {
        int tick = replay->checks[stamper->next_check].tick;
        if (tick >= stamper->tick) return tick == stamper->tick;
    }
    return false;
}

static void pass_input(Stamper *stamper, Span line) {
    const World *world = stamper->playback.world;
    int before = stamper->tick;
    stamper->tick += parse_ticks(&line);
    if (world->finished || stamper->tick == before) return;

    uint64_t hash = playback_reach(&stamper->playback, stamper->tick);
    bool due = world->finished || stamper->tick == replay_ticks(stamper->playback.replay) ||
               stamper->tick / TICKS_PER_SECOND > before / TICKS_PER_SECOND;
    if (!due || is_checked(stamper)) return;
    copy_until(stamper, span_end(line) + strcspn(span_end(line), "\n"));
    add_line_end(stamper);
    text_add_format(stamper->out, "check %s", number_hex(hash).chars);
    if (*stamper->copied == '\0') add_line_end(stamper);
    stamper->changed = true;
}

bool replay_stamp(Document *document, const Replay *replay, const Level *level, Text *out) {
    Stamper stamper = {.document = document,
                       .playback = playback_start(replay, level),
                       .out = out,
                       .copied = document->text};
    Cursor cursor = parse_inputs_cursor(document);
    for (Span line; cursor_next_line(&cursor, &line);) {
        LineKind kind = parse_line_kind(line);
        if (kind == LINE_CHECK) renew_check(&stamper, line);
        if (kind == LINE_INPUT) pass_input(&stamper, line);
    }
    copy_until(&stamper, stamper.copied + strlen(stamper.copied));
    playback_end(&stamper.playback);
    return stamper.changed;
}
