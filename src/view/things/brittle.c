/* Brittle ice: pale crazed panes, tagged with the weight that breaks them. They shiver first. */
#include "view/things/things.h"

#include "view/tag.h"

enum { TAG_SPACING = 8 }; /* cells between the tags of a wide sheet */

static const double SEAM = 0.08; /* half the width of the line between two sheets, in tiles */

static bool is_other_sheet(const Frame *frame, int thing, int x, int y) {
    int other = level_cell(frame->level, x, y).thing;
    return other != NO_THING && other != thing &&
           frame->level->things[other].kind == THING_BRITTLE &&
           !frame->world->things[other].brittle.broken;
}

/* Sheets that touch break apart from each other. Cells to the left and below are drawn already. */
static void draw_seams(const Frame *frame, int thing, int x, int y) {
    if (is_other_sheet(frame, thing, x - 1, y))
        canvas_fill(frame->canvas,
                    viewport_rect(&frame->viewport, (Box){{x - SEAM, y}, {x + SEAM, y + 1}}),
                    COLOUR_INK);
    if (is_other_sheet(frame, thing, x, y - 1))
        canvas_fill(frame->canvas,
                    viewport_rect(&frame->viewport, (Box){{x, y - SEAM}, {x + 1, y + SEAM}}),
                    COLOUR_INK);
}

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    BrittleState state = frame->world->things[thing].brittle;
    if (state.broken) return;
    double shiver = state.cracked_ticks > 0 ? 0.03 * sin(frame->seconds * 70 + x * 2) : 0;
    Vec centre = {x + 0.5, y + 0.5 + shiver}, mirror = {(x + y) % 2 ? -1 : 1, 1};
    frame_sprite_posed(frame, "brittle", centre, mirror, 0, COLOUR_WHITE);
    if (state.cracked_ticks > 0)
        frame_sprite_posed(frame, "brittle-cracks", centre, mirror, 0, COLOUR_WHITE);
    draw_seams(frame, thing, x, y);
}

static void draw_tags(const Frame *frame, int thing) {
    const Thing *sheet = &frame->level->things[thing];
    if (frame->world->things[thing].brittle.broken) return;
    double width = sheet->bounds.high.x - sheet->bounds.low.x;
    int count = 1 + (int)(width / TAG_SPACING);
    for (int i = 0; i < count; i++) {
        Vec at = {sheet->bounds.low.x + width * (i + 0.5) / count, sheet->bounds.high.y - 0.5};
        while (at.y > sheet->bounds.low.y && level_cell_at(frame->level, at).thing != thing) at.y--;
        if (frame_shows(frame, at, 1))
            tag_draw_number(frame, at, TAG_ICON, "weight", sheet->weight, ICE_LIGHT);
    }
}

const ThingArt BRITTLE_ART = {
    .draw_cell[LAYER_BACK] = draw_cell, .draw[LAYER_LABELS] = draw_tags, .room_part = ROOM_ROOF};
