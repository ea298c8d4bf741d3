/* A plate sinks under its load. Its tag shows its emblem and the weight that it wants. */
#include "view/things/things.h"

static void draw_pad(const Stage *stage, int thing) {
    const Thing *plate = &stage->level->things[thing];
    Colour colour = circuit_emblem(plate->circuit).colour;
    double on = smooth(stage->on[thing]), scale = stage->lens.scale;
    double left = plate->bounds.low.x, right = plate->bounds.high.x, floor = plate->bounds.low.y;
    double top = floor + mix(0.24, 0.09, on);
    stage_glow(stage, thing_foot(plate), 1.2, colour_fade(colour, 0.5 * stepped(on, 0.5)));
    Rect pad = lens_rect(&stage->lens, (Box){{left + 0.1, floor - 0.08}, {right - 0.1, top}});
    canvas_panel(stage->canvas, rect_grow(pad, 0.04 * scale), 0.14 * scale, COLOUR_INK);
    canvas_panel(stage->canvas, pad, 0.1 * scale, colour);
    canvas_panel(
        stage->canvas,
        (Rect){pad.x + 0.1 * scale, pad.y + 0.04 * scale, pad.w - 0.2 * scale, 0.05 * scale}, scale,
        rgba(0xffffff, 0.6));
    canvas_panel(
        stage->canvas,
        lens_rect(&stage->lens, (Box){{left - 0.02, floor - 0.14}, {right + 0.02, floor + 0.04}}),
        0.07 * scale, rgb(0x39427c));
}

static void draw_tag(const Stage *stage, int thing) {
    const Thing *plate = &stage->level->things[thing];
    ThingState state = stage->world->things[thing];
    Emblem emblem = circuit_emblem(plate->circuit);
    char weight[32];
    if (state.load > 0 && !state.on)
        snprintf(weight, sizeof weight, "%d/%d", state.load, plate->weight);
    else
        snprintf(weight, sizeof weight, "%d%s", plate->weight, state.on ? " ✓" : "");
    /* It hangs beneath the plate, unless it would hide a door or the like there. */
    Vec at = vec_add(thing_foot(plate), vec(0, -0.52));
    if (level_cell_at(stage->level, at).thing != NO_THING) at.y += 1.2;
    stage_weight_tag(stage, at, weight, emblem.text, emblem.colour);
}

const ThingLook PLATE_LOOK = {.draw = {[LAYER_BACK] = draw_pad, [LAYER_LABELS] = draw_tag}};
