/* The watched file as a text that is being worked on: its breakpoints, and the panel that shows its
 * lines. Start from (Script){0}. */
#pragma once

#include "play/recording.h"
#include "play/transport.h"
#include "replay/listing.h"

typedef struct Script {
    Document *document; /* the recording's */
    Breakpoints breakpoints;
    bool inspecting; /* the panel is up */

    Excerpt excerpt; /* of this moment, if it has any lines: */
    int part, tick;
} Script;

/* Takes up a recording, in place of any before it. */
void script_read(Script *script, const Recording *recording);
void script_close(Script *script);

/* The one at which a reload stops, or NULL. */
const Breakpoint *script_last_breakpoint(const Script *script);

/* Stops the clock, and brings the panel up. */
void script_break(Script *script, Transport *transport);

void script_animate(Script *script, int part, int tick);
void script_draw(const Script *script, Canvas *canvas, const World *world);
