#include "play/recording.h"

#include "base/mem.h"

#include <stdlib.h>

static void list_attempts(Recording *recording) {
    const Run *run = &recording->run;
    size_t capacity = 0;
    int ticks = 0;
    for (const RunStage *stage = run->stages; stage < run->stages + run->stage_count; stage++) {
        for (size_t i = 0; i < stage->attempt_count; i++) {
            recording->attempts =
                mem_reserve(recording->attempts, &capacity, (size_t)recording->count + 1,
                            sizeof(RecordedAttempt));
            recording->attempts[recording->count++] = (RecordedAttempt){
                stage->level, &stage->attempts[i], ticks, (int)(stage - run->stages)};
            ticks += replay_ticks(&stage->attempts[i]);
        }
    }
}

Recording *recording_read(Document *document) {
    if (!document) return NULL;
    Recording *recording = mem_alloc(1, sizeof *recording);
    if (run_is_document(document)) {
        if (run_read_document(document, &recording->run)) list_attempts(recording);
    } else if (replay_read_document(document, NULL, &recording->file)) {
        recording->attempts = mem_alloc(1, sizeof(RecordedAttempt));
        recording->attempts[recording->count++] =
            (RecordedAttempt){recording->file.level, &recording->file.replay, 0, NO_STAGE};
    }
    recording->document = document;
    document->diagnostics = &recording->unused;
    document->errors_before = 0;
    if (recording->count > 0) return recording;
    recording_free(recording);
    return NULL;
}

void recording_free(Recording *recording) {
    if (!recording) return;
    replay_file_free(&recording->file);
    run_free(&recording->run);
    document_free(recording->document);
    diagnostics_free(&recording->unused);
    free(recording->attempts);
    free(recording);
}

const Level **recording_levels(const Recording *recording, int *count) {
    const Level **levels = mem_alloc((size_t)recording->count, sizeof(const Level *));
    *count = 0;
    for (int i = 0; i < recording->count; i++)
        if (*count == 0 || levels[*count - 1] != recording->attempts[i].level)
            levels[(*count)++] = recording->attempts[i].level;
    return levels;
}
