/* Any bytes as a replay or a full run. */
#include "exercise.h"

#include "replay/file.h"
#include "replay/run.h"
#include "replay/stamp.h"

#include <assert.h>

/* Stamping plays all of a replay, so only short and light ones are stamped. */
enum { STAMPED_TICKS = 400, STAMPED_BALLS = 8 };

/* Nothing is there, so a relative `level` key leads to no file. */
static const char PATH[] = "absent/fuzz.replay";

/* The text, which this frees, is a replay of the same inputs on the same level. */
static void read_again(Text *text, const ReplayFile *first, bool checks_hold) {
    Diagnostics diagnostics = {0};
    Document *document = document_parse(PATH, text->chars, text->length, &diagnostics);
    ReplayFile again = {0};
    bool accepted = document && replay_read_document(document, NULL, &again);
    assert(accepted && again.level->hash == first->level->hash);
    assert(replay_ticks(&again.replay) == replay_ticks(&first->replay));
    assert(replay_assists(&again.replay) == replay_assists(&first->replay));
    if (checks_hold) {
        Verdict verdict = replay_verify(&again.replay, again.level);
        assert(!verdict.diverged);
    }
    replay_file_free(&again);
    document_free(document);
    text_free(text);
}

static bool try_replay(Document *document) {
    ReplayFile file;
    if (!replay_read_document(document, NULL, &file)) return false;
    exercise_play(file.level, &file.replay);
    Text text = {0};
    replay_format(&file.replay, file.level, NULL, &text);
    read_again(&text, &file, false);
    if (replay_ticks(&file.replay) <= STAMPED_TICKS && file.level->ball_count <= STAMPED_BALLS) {
        replay_stamp(document, &file.replay, file.level, &text);
        read_again(&text, &file, true);
    }
    replay_file_free(&file);
    return true;
}

static bool try_run(Document *document) {
    Run run;
    if (!run_read_document(document, &run)) return false;
    const RunStage *last = &run.stages[run.stage_count - 1];
    exercise_play(last->level, &last->attempts[last->attempt_count - 1]);
    run_free(&run);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Document *document = document_parse(PATH, bytes, size, &diagnostics);
    bool accepted = document && (run_is_document(document) ? try_run : try_replay)(document);
    document_free(document);
    exercise_messages(&diagnostics, accepted);
    return 0;
}
