#include "edit/preview.h"

#include "base/mem.h"
#include "level/read.h"
#include "sim/sim.h"

#include <assert.h>
#include <stdlib.h>

static void place_notes(Preview *preview) {
    const Diagnostics *messages = &preview->messages;
    Note *note = preview->notes = mem_alloc(messages->count + 1, sizeof *note);
    for (Severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++) {
        for (size_t i = 0; i < messages->count; i++) {
            const Diagnostic *message = &messages->items[i];
            if (message->severity != severity) continue;
            note->message = message;
            note->placed =
                level_text_find_cell(preview->text, message->line, message->column, &note->cell);
            note++;
        }
    }
}

Preview *preview_new(LevelText *text) {
    Preview *preview = mem_alloc(1, sizeof *preview);
    preview->text = text;
    Document *document =
        document_parse(text->path, text->bytes.chars, text->bytes.length, &preview->messages);
    preview->level = level_sketch(document, &preview->left_out);
    document_free(document);
    assert(preview->level);
    place_notes(preview);
    Sim *sim = sim_new(preview->level);
    preview->world = world_new();
    sim_start(sim, preview->world, NULL);
    sim_free(sim);
    return preview;
}

void preview_free(Preview *preview) {
    if (!preview) return;
    level_text_free(preview->text);
    level_free(preview->level);
    diagnostics_free(&preview->messages);
    free(preview->world);
    free(preview->left_out);
    free(preview->notes);
    free(preview);
}

bool preview_lacks(const Preview *preview, Spot cell) {
    const Blueprint *blueprint = &preview->text->blueprint;
    uint32_t mark = blueprint_at(blueprint, cell);
    if (!preview->left_out || mark == AIR_MARK) return false;
    if (preview->left_out[cell.y * blueprint->width + cell.x]) return true;
    Cell shown = level_cell(preview->level, cell.x, cell.y);
    return shown.shape == SHAPE_AIR && shown.thing == NO_THING &&
           !blueprint_meaning(blueprint, mark);
}
