#include "screens/watch/script.h"

#include "base/path.h"
#include "play/inspector.h"

#include <stdlib.h>

void script_read(Script *script, const Recording *recording) {
    script_close(script);
    *script = (Script){recording->document, listing_breakpoints(recording->document),
                       .inspecting = script->inspecting};
}

void script_close(Script *script) { free(script->breakpoints.list); }

const Breakpoint *script_last_breakpoint(const Script *script) {
    const Breakpoints *all = &script->breakpoints;
    return all->count > 0 ? &all->list[all->count - 1] : NULL;
}

void script_break(Script *script, Transport *transport) {
    script->inspecting = true;
    transport_set_stepping(transport, true);
}

void script_animate(Script *script, int part, int tick) {
    bool has_it = script->excerpt.count > 0 && script->part == part && script->tick == tick;
    if (!script->inspecting || has_it) return;
    script->excerpt = listing_excerpt(script->document, part, tick);
    script->part = part;
    script->tick = tick;
}

void script_draw(const Script *script, Canvas *canvas, const World *world) {
    if (script->inspecting)
        inspector_draw(canvas, world, path_name(script->document->path), &script->excerpt);
}
