/* Any bytes as a level. */
#include "exercise.h"

#include "base/rng.h"
#include "level/read.h"

enum { HOLDS = 12, LONGEST_HOLD = 40 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Document *document = document_parse("fuzz.level", bytes, size, &diagnostics);
    Level *level = document ? level_read_document(document) : NULL;
    document_free(document);
    exercise_messages(&diagnostics, level);
    if (!level) return 0;

    Rng rng = {level->hash};
    Replay replay = {0};
    for (int i = 0; i < HOLDS; i++) {
        Buttons buttons = (Buttons)rng_int(&rng, 0, (1 << BUTTON_COUNT) - 1);
        replay_append(&replay, buttons, rng_int(&rng, 1, LONGEST_HOLD));
    }
    exercise_play(level, &replay);
    replay_free(&replay);
    level_free(level);
    return 0;
}
