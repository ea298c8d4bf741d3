#include "replay/stamp.h"

#include "base/splice.h"
#include "replay/parse.h"
#include "replay/playback.h"

#include <stdlib.h>

typedef struct Stamper {
    Playback playback;
    Splice splice;
    int tick;          /* after the input lines so far */
    size_t next_check; /* the first of the file's own that is not before that tick */
} Stamper;

static NumberText true_hash(const Stamper *stamper) {
    return number_hex(world_hash(stamper->playback.world));
}

static void renew_check(Stamper *stamper, Span line) {
    NumberText hash = true_hash(stamper);
    Span old = span_unquote(parse_check_hash(line));
    if (!span_is(old, hash.chars)) splice_replace(&stamper->splice, old, hash.chars);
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
    int before = stamper->tick;
    stamper->tick += parse_ticks(&line);
    if (stamper->playback.world->finished || stamper->tick == before) return;

    playback_reach(&stamper->playback, stamper->tick);
    bool due = playback_is_over(&stamper->playback) ||
               stamper->tick / TICKS_PER_SECOND > before / TICKS_PER_SECOND;
    if (!due || is_checked(stamper)) return;
    char *check = string_format("check %s", true_hash(stamper).chars);
    splice_insert_line(&stamper->splice, line, check);
    free(check);
}

bool replay_stamp(Document *document, const Replay *replay, const Level *level, Text *out) {
    Sim *sim = sim_new(level);
    Stamper stamper = {.playback = playback_start(sim, replay), .splice.document = document};
    Cursor cursor = parse_inputs_cursor(document);
    for (Span line; cursor_next_line(&cursor, &line);) {
        LineKind kind = parse_line_kind(line);
        if (kind == LINE_CHECK) renew_check(&stamper, line);
        if (kind == LINE_INPUT) pass_input(&stamper, line);
    }
    playback_end(&stamper.playback);
    sim_free(sim);
    return splice_finish(&stamper.splice, out);
}
