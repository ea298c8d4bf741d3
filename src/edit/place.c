#include "edit/place.h"

#include "edit/piece.h"

#include <stdlib.h>

/* Cells, where a click gives no shape. */
enum { USUAL_LENGTH = 5, USUAL_DECK = 2, USUAL_RISE = 3, USUAL_REACH = 4 };

static Area extent_of(const Blueprint *blueprint, const Kind *kind, Spot from, Spot to) {
    bool row = kind_is_a_row(kind);
    if (!row && kind->grouping != GROUP_TOUCHING) return area_between(to, to);
    int most = kind->widest ? kind->widest - 1 : LEVEL_MAX_WIDTH;
    int across = clamp_int(to.x - from.x, -most, most), up = clamp_int(to.y - from.y, -most, most);
    if (across == 0 && kind->narrowest > 1) across = USUAL_LENGTH - 1;
    if (across == 0 && kind->one_row) across = USUAL_DECK - 1;
    if (abs(across) < kind->narrowest - 1) across = (across < 0 ? -1 : 1) * (kind->narrowest - 1);
    Area area = area_between(from, (Spot){from.x + across, from.y + (row ? 0 : up)});
    return area_moved(area, area_shift(area, blueprint, from, from));
}

static bool touches(const Blueprint *blueprint, Area area, uint32_t mark) {
    for (int y = area.bottom - 1; y <= area.top + 1; y++)
        for (int x = area.left - 1; x <= area.right + 1; x++)
            if (blueprint_at(blueprint, (Spot){x, y}) == mark) return true;
    return false;
}

/* Two of one mark that touch would be one thing. */
static uint32_t mark_to_place(Blueprint *blueprint, const Kind *kind, Area area) {
    const char *meaning = kind->only_seen ? kind->example : kind->name;
    uint32_t mark = legend_find(blueprint, meaning);
    bool joins = kind->grouping > GROUP_EACH && touches(blueprint, area, mark);
    return mark && !joins && !kind_needs_own_mark(kind) && !kind_has_links(kind)
               ? mark
               : legend_add(blueprint, meaning, 0);
}

static void place_ends(Blueprint *blueprint, const Kind *kind, Spot from, Spot to) {
    Area map = area_of(blueprint);
    if (spot_equal(from, to) && kind->fewest_marks > 1)
        to.x += from.x + USUAL_LENGTH <= map.right ? USUAL_LENGTH : -USUAL_LENGTH;
    if (from.y == to.y && kind->slanted) to.y += from.y < map.top ? USUAL_RISE : -USUAL_RISE;
    to = area_clamp(map, to);
    uint32_t mark = legend_add(blueprint, kind->name, 0);
    legend_put(blueprint, from, mark);
    if (!spot_equal(from, to)) legend_put(blueprint, to, mark);
}

static void add_point(Blueprint *blueprint, Area deck) {
    Spot middle = {(deck.left + deck.right) / 2, deck.top};
    int rise = deck.top < blueprint->height - 1 ? USUAL_REACH : -USUAL_REACH;
    Piece piece;
    if (piece_find(blueprint, middle, &piece))
        piece_drag(blueprint, &piece, middle, (Spot){middle.x, middle.y + rise});
    piece_free(&piece);
}

void place_thing(Blueprint *blueprint, const Kind *kind, Spot from, Spot to) {
    if (!blueprint_has(blueprint, from)) return;
    to = area_clamp(area_of(blueprint), to);
    if (kind->most_marks == 2) {
        place_ends(blueprint, kind, from, to);
        return;
    }
    Area area = extent_of(blueprint, kind, from, to);
    uint32_t mark = mark_to_place(blueprint, kind, area);
    for (int y = area.bottom; y <= area.top; y++)
        for (int x = area.left; x <= area.right; x++) legend_put(blueprint, (Spot){x, y}, mark);
    if (kind_far_end(kind) != OPTION_COUNT) add_point(blueprint, area);
}
