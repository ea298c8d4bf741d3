#include "edit/undo.h"

#include "base/mem.h"

#include <stdlib.h>

typedef struct UndoStep {
    size_t head, tail; /* the bytes at each end that both versions share */
    Text other; /* what lies between those, in the version that is farther from the present */
} UndoStep;

static void drop_from(Undo *undo, size_t first) {
    while (undo->count > first) text_free(&undo->steps[--undo->count].other);
}

void undo_free(Undo *undo) {
    drop_from(undo, 0);
    free(undo->steps);
    *undo = (Undo){0};
}

static void keep_middle(UndoStep *step, const Text *text) {
    text_free(&step->other);
    text_add_bytes(&step->other, text_string(text) + step->head,
                   text->length - step->head - step->tail);
}

void undo_record(Undo *undo, const Text *before, const Text *after) {
    size_t shorter = before->length < after->length ? before->length : after->length;
    UndoStep step = {0};
    while (step.head < shorter && before->chars[step.head] == after->chars[step.head]) step.head++;
    while (step.head + step.tail < shorter && before->chars[before->length - 1 - step.tail] ==
                                                  after->chars[after->length - 1 - step.tail])
        step.tail++;
    keep_middle(&step, before);
    drop_from(undo, undo->done);
    undo->steps = mem_reserve(undo->steps, &undo->capacity, undo->count + 1, sizeof step);
    undo->steps[undo->count] = step;
    undo->done = ++undo->count;
}

bool undo_step(Undo *undo, bool forwards, const Text *now, Text *out) {
    if (!undo_can_step(undo, forwards)) return false;
    UndoStep *step = &undo->steps[forwards ? undo->done++ : --undo->done];
    text_add_bytes(out, now->chars, step->head);
    text_add_bytes(out, step->other.chars, step->other.length);
    text_add_bytes(out, now->chars + now->length - step->tail, step->tail);
    keep_middle(step, now);
    return true;
}
