/* A plate sinks under its load. Its pad has the colours of all that it works, and its tag their
 * emblems, the weight that it wants, and how it holds. */
#include "view/things/things.h"
#include "view/things/wiring.h"

enum { MOST_EMBLEMS = 4 };

static const double TAG_MARGIN = 0.4; /* kept clear beside a tag, which grows as it is loaded */
static const double TAG_DROP = 1.13;  /* of one that hangs lower, in heights */
static const Colour BASE = RGB_INIT(0x39427c);

/* An exact plate is a pair of scales: its needle stands upright at that very weight. */
static void draw_dial(const Frame *frame, int thing, Vec at) {
    const Thing *plate = &frame->level->things[thing];
    double load = frame->world->things[thing].plate.load, off = load - plate->weight;
    double lean = load == 0 ? -1.2 : clamp(off * 0.3 + (off > 0) * 0.25 - (off < 0) * 0.25, -1, 1);
    frame_sprite(frame, "plate-dial", at);
    frame_sprite_posed(frame, "plate-needle", vec(at.x, at.y + 0.42), vec(1, 1), lean,
                       COLOUR_WHITE);
}

/* A latched plate has a hook at each end, which falls over the pad once that is down. */
static void draw_hooks(const Frame *frame, const Thing *plate, double on) {
    for (int side = -1; side <= 1; side += 2) {
        double x = side < 0 ? plate->bounds.low.x + 0.04 : plate->bounds.high.x - 0.04;
        frame_sprite_posed(frame, "plate-hook", vec(x, plate->bounds.low.y), vec(-side, 1),
                           side * 0.6 * (1 - stepped(on, 0.25)), COLOUR_WHITE);
    }
}

/* A timed plate is clockwork, with a key that turns as it runs down. */
static void draw_key(const Frame *frame, int thing, Vec at) {
    double turn = frame->world->things[thing].plate.held_ticks * TURN / TICKS_PER_SECOND;
    frame_sprite_posed(frame, "plate-key", at, vec(greater(stepped(fabs(cos(turn)), 0.2), 0.2), 1),
                       0, COLOUR_WHITE);
}

static void draw_stripes(const Frame *frame, const Thing *plate, Rect pad) {
    double corner = 0.1 * frame->viewport.scale;
    int count = SDL_min(plate->wire_count, MOST_EMBLEMS);
    if (count == 0) canvas_panel(frame->canvas, pad, corner, BASE);
    for (int i = count; i-- > 0;)
        canvas_panel(frame->canvas, (Rect){pad.x, pad.y, pad.w * (i + 1) / count, pad.h}, corner,
                     circuit_emblem(frame->level->wires[plate->first_wire + i].circuit).colour);
}

static void draw_pad(const Frame *frame, int thing) {
    const Thing *plate = &frame->level->things[thing];
    Colour colour = circuit_emblem(plate->circuit).colour;
    double on = smooth(frame->on[thing]), scale = frame->viewport.scale;
    double left = plate->bounds.low.x, right = plate->bounds.high.x, floor = plate->bounds.low.y;
    double top = floor + mix(0.24, 0.09, on);
    frame_glow(frame, thing_foot(plate), 1.2, colour_fade(colour, 0.5 * stepped(on, 0.5)));
    if (plate->exact) draw_dial(frame, thing, vec(left + 0.04, floor));
    if (plate->hold_ticks > 0) draw_key(frame, thing, vec(right - 0.04, floor));
    Rect pad =
        viewport_rect(&frame->viewport, (Box){{left + 0.1, floor - 0.08}, {right - 0.1, top}});
    canvas_panel(frame->canvas, rect_grow(pad, 0.04 * scale), 0.14 * scale, COLOUR_INK);
    draw_stripes(frame, plate, pad);
    canvas_panel(
        frame->canvas,
        (Rect){pad.x + 0.1 * scale, pad.y + 0.04 * scale, pad.w - 0.2 * scale, 0.05 * scale}, scale,
        rgba(0xffffff, 0.6));
    if (plate->latch) draw_hooks(frame, plate, on);
    canvas_panel(frame->canvas,
                 viewport_rect(&frame->viewport,
                               (Box){{left - 0.02, floor - 0.14}, {right + 0.02, floor + 0.04}}),
                 0.07 * scale, BASE);
}

/* With `state` all 0, it is the tag at its narrowest. */
static Tag make_tag(const Frame *frame, int thing, PlateState state) {
    const Thing *plate = &frame->level->things[thing];
    Tag tag = {.colour = circuit_emblem(plate->circuit).colour};
    for (int i = 0; i < SDL_min(plate->wire_count, MOST_EMBLEMS); i++) {
        Wire wire = frame->level->wires[plate->first_wire + i];
        Emblem emblem = circuit_emblem(wire.circuit);
        /* A door that it closes is shown as the block that comes. */
        tag_add(&tag, wire.closes ? TAG_BLOCK : TAG_TEXT, emblem.text, emblem.colour);
    }
    if (plate->wire_count > MOST_EMBLEMS) tag_add(&tag, TAG_TEXT, "…", COLOUR_WHITE);

    char weight[32];
    if (state.load > 0 && !state.pressed)
        snprintf(weight, sizeof weight, "%d%s%d", state.load, plate->exact ? " ≠ " : "/",
                 plate->weight);
    else
        snprintf(weight, sizeof weight, "%s%d%s", plate->exact ? "= " : "", plate->weight,
                 state.pressed ? " ✓" : "");
    tag_add(&tag, TAG_ICON, "weight", COLOUR_WHITE);
    tag_add(&tag, TAG_TEXT, weight, COLOUR_WHITE);
    if (plate->latch)
        tag_add(&tag, TAG_ICON, state.pressed ? "padlock" : "padlock-open", COLOUR_WHITE);
    if (plate->hold_ticks > 0)
        tag_add_gauge(&tag, TAG_CLOCK, plate_time_left(frame, thing), tag.colour);
    return tag;
}

static Vec room_for_tag(const Frame *frame, int thing) {
    Tag tag = make_tag(frame, thing, (PlateState){0});
    Vec size = tag_size(frame, &tag);
    return vec(size.x + 2 * TAG_MARGIN * tag_unit(frame) / frame->viewport.scale, size.y);
}

static bool is_buried(const Level *level, Vec at) {
    return cell_solid(level_cell_at(level, vec(at.x - 0.5, at.y))) &&
           cell_solid(level_cell_at(level, vec(at.x + 0.5, at.y)));
}

/* Beneath the plate. If a door or the like is there, in the ground beside it, or else above. */
static Vec tag_place(const Level *level, const Thing *plate, double width) {
    Vec at = vec_add(thing_foot(plate), vec(0, -0.52));
    if (level_cell_at(level, at).thing == NO_THING) return at;
    Vec left = {plate->bounds.low.x - width / 2, at.y},
        right = {plate->bounds.high.x + width / 2, at.y};
    return is_buried(level, left) ? left : is_buried(level, right) ? right : vec(at.x, at.y + 1.2);
}

/* In a row of plates whose tags would touch, every other tag hangs lower. */
static bool hangs_lower(const Frame *frame, int thing, Vec at, double width) {
    const Level *level = frame->level;
    double row = level->things[thing].from.y;
    bool lower = false;
    for (int i = thing - 1; i >= 0 && level->things[i].from.y == row; i--) {
        if (level->things[i].kind != THING_PLATE) continue;
        double next_width = room_for_tag(frame, i).x;
        Vec next = tag_place(level, &level->things[i], next_width);
        if (next.y != at.y || at.x - next.x >= (width + next_width) / 2) break;
        at = next;
        width = next_width;
        lower = !lower;
    }
    return lower;
}

static void draw_tag(const Frame *frame, int thing) {
    Vec room = room_for_tag(frame, thing);
    Vec at = tag_place(frame->level, &frame->level->things[thing], room.x);
    if (hangs_lower(frame, thing, at, room.x)) at.y -= TAG_DROP * room.y;
    Tag tag = make_tag(frame, thing, frame->world->things[thing].plate);
    tag_draw(frame, &tag, at);
}

const ThingArt PLATE_ART = {.draw = {[LAYER_BACK] = draw_pad, [LAYER_LABELS] = draw_tag}};
