/* A plate sinks under its load. Its tag shows its emblem and the weight that it wants. */
#include "view/things/things.h"

static const double TAG_WIDTH = 2.4, TAG_HEIGHT = 0.68; /* with its margin, in a tag's own units */

static void draw_pad(const Frame *frame, int thing) {
    const Thing *plate = &frame->level->things[thing];
    Colour colour = circuit_emblem(plate->circuit).colour;
    double on = smooth(frame->on[thing]), scale = frame->viewport.scale;
    double left = plate->bounds.low.x, right = plate->bounds.high.x, floor = plate->bounds.low.y;
    double top = floor + mix(0.24, 0.09, on);
    frame_glow(frame, thing_foot(plate), 1.2, colour_fade(colour, 0.5 * stepped(on, 0.5)));
    Rect pad =
        viewport_rect(&frame->viewport, (Box){{left + 0.1, floor - 0.08}, {right - 0.1, top}});
    canvas_panel(frame->canvas, rect_grow(pad, 0.04 * scale), 0.14 * scale, COLOUR_INK);
    canvas_panel(frame->canvas, pad, 0.1 * scale, colour);
    canvas_panel(
        frame->canvas,
        (Rect){pad.x + 0.1 * scale, pad.y + 0.04 * scale, pad.w - 0.2 * scale, 0.05 * scale}, scale,
        rgba(0xffffff, 0.6));
    canvas_panel(frame->canvas,
                 viewport_rect(&frame->viewport,
                               (Box){{left - 0.02, floor - 0.14}, {right + 0.02, floor + 0.04}}),
                 0.07 * scale, rgb(0x39427c));
}

static bool is_buried(const Level *level, Vec at) {
    return cell_solid(level_cell_at(level, vec(at.x - 0.5, at.y))) &&
           cell_solid(level_cell_at(level, vec(at.x + 0.5, at.y)));
}

/* Beneath the plate. If a door or the like is there, in the ground beside it, or else above. */
static Vec tag_place(const Level *level, const Thing *plate) {
    Vec at = vec_add(thing_foot(plate), vec(0, -0.52));
    if (level_cell_at(level, at).thing == NO_THING) return at;
    Vec left = {plate->bounds.low.x - TAG_WIDTH / 2, at.y},
        right = {plate->bounds.high.x + TAG_WIDTH / 2, at.y};
    return is_buried(level, left) ? left : is_buried(level, right) ? right : vec(at.x, at.y + 1.2);
}

/* In a row of plates whose tags would touch, every other tag hangs lower. */
static bool hangs_lower(const Level *level, int thing, double width) {
    Vec at = tag_place(level, &level->things[thing]);
    double row = level->things[thing].from.y;
    bool lower = false;
    for (int i = thing - 1; i >= 0 && level->things[i].from.y == row; i--) {
        if (level->things[i].kind != THING_PLATE) continue;
        Vec next = tag_place(level, &level->things[i]);
        if (next.y != at.y || at.x - next.x >= width) break;
        at = next;
        lower = !lower;
    }
    return lower;
}

static void draw_tag(const Frame *frame, int thing) {
    const Thing *plate = &frame->level->things[thing];
    PlateState state = frame->world->things[thing].plate;
    Emblem emblem = circuit_emblem(plate->circuit);
    char weight[32];
    if (state.load > 0 && !state.pressed)
        snprintf(weight, sizeof weight, "%d/%d", state.load, plate->weight);
    else
        snprintf(weight, sizeof weight, "%d%s", plate->weight, state.pressed ? " ✓" : "");
    Vec at = tag_place(frame->level, plate);
    double size = frame_tag_unit(frame) / frame->viewport.scale;
    if (hangs_lower(frame->level, thing, TAG_WIDTH * size)) at.y -= TAG_HEIGHT * size;
    frame_weight_tag(frame, at, weight, emblem.text, emblem.colour);
}

const ThingArt PLATE_ART = {.draw = {[LAYER_BACK] = draw_pad, [LAYER_LABELS] = draw_tag}};
