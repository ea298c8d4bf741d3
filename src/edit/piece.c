#include "edit/piece.h"

#include "base/mem.h"
#include "base/text.h"
#include "edit/wire.h"

#include <stdlib.h>

static Content content_at(const Blueprint *blueprint, Spot spot) {
    Content contents[MARK_PARTS], found = {0};
    for (int i = legend_contents(blueprint, blueprint_at(blueprint, spot), contents); i-- > 0;)
        if (contents[i].kind && (!found.kind || !kind_sprawls(contents[i].kind)))
            found = contents[i];
    return found;
}

const Kind *piece_kind_at(const Blueprint *blueprint, Spot spot) {
    return content_at(blueprint, spot).kind;
}

/* How far a thing of that kind can spread from one of its cells. */
static Area reach_of(const Blueprint *blueprint, const Kind *kind, Spot spot) {
    if (kind_is_a_row(kind)) return (Area){0, spot.y, blueprint->width - 1, spot.y};
    return kind_spreads(kind) ? area_of(blueprint) : area_between(spot, spot);
}

bool piece_find(const Blueprint *blueprint, Spot spot, Piece *piece) {
    Content content = content_at(blueprint, spot);
    *piece = (Piece){content.kind, content.mark, .area = area_between(spot, spot)};
    if (!content.kind) return false;
    uint32_t *marks = mem_alloc(blueprint->legend_count + 1, sizeof *marks);
    size_t count = 0;
    marks[count++] = content.mark;
    for (size_t i = 0; i < blueprint->legend_count; i++)
        if (legend_mark_of(blueprint, blueprint->legend[i].mark, content.kind) == content.mark)
            marks[count++] = blueprint->legend[i].mark;
    piece->cells =
        spots_flood(blueprint, spot, reach_of(blueprint, content.kind, spot), marks, count);
    for (size_t i = 0; i < piece->cells.count; i++)
        piece->area = area_including(piece->area, piece->cells.list[i]);
    free(marks);
    return true;
}

void piece_free(Piece *piece) { spots_free(&piece->cells); }

static bool has_mark_to_itself(const Blueprint *blueprint, const Piece *piece) {
    int *counts = legend_counts(blueprint);
    bool alone =
        !built_in_meaning(piece->mark) && (size_t)counts[piece->mark] == piece->cells.count;
    free(counts);
    return alone;
}

static void change_mark(Blueprint *blueprint, const Piece *piece, uint32_t mark) {
    for (const Spot *spot = piece->cells.list; spot < piece->cells.list + piece->cells.count;
         spot++) {
        uint32_t old = blueprint_at(blueprint, *spot);
        if (old == piece->mark) {
            blueprint_put(blueprint, *spot, mark);
        } else {
            char *meaning = legend_renamed(blueprint_meaning(blueprint, old),
                                           &(Renaming){piece->mark, mark}, 1);
            blueprint_put(blueprint, *spot, legend_share(blueprint, meaning));
            free(meaning);
        }
    }
}

/* Takes the meaning. */
static void change_meaning(Blueprint *blueprint, const Piece *piece, char *meaning) {
    uint32_t same = legend_find(blueprint, meaning);
    if (strcmp(meaning, blueprint_meaning(blueprint, piece->mark)) == 0) {
        /* It stays as it is. */
    } else if (built_in_meaning(same)) {
        change_mark(blueprint, piece, same);
    } else if (kind_needs_own_mark(piece->kind) || has_mark_to_itself(blueprint, piece)) {
        blueprint_define(blueprint, piece->mark, meaning);
    } else {
        change_mark(blueprint, piece, legend_add(blueprint, meaning, 0));
    }
    free(meaning);
}

void piece_set(Blueprint *blueprint, const Piece *piece, Option option, const char *value) {
    change_meaning(
        blueprint, piece,
        meaning_with(blueprint_meaning(blueprint, piece->mark), piece->kind, option, value));
}

/* Wires to what is not in the map give way to the new one. */
void piece_wire(Blueprint *blueprint, const Piece *piece, uint32_t target, Option option) {
    const char *old = blueprint_meaning(blueprint, piece->mark);
    char *meaning = wire_changed(old, target, option);
    int *counts = legend_counts(blueprint);
    Reference *references = NULL;
    for (size_t i = meaning_references(old, &references); i-- > 0;) {
        uint32_t mark = references[i].mark;
        if (mark == target || (mark < MARKS_END && counts[mark] > 0)) continue;
        char *without = wire_changed(meaning, mark, OPTION_COUNT);
        free(meaning);
        meaning = without;
    }
    free(references);
    free(counts);
    change_meaning(blueprint, piece, meaning);
}

void piece_remove(Blueprint *blueprint, const Piece *piece) {
    for (size_t i = 0; i < piece->cells.count; i++)
        legend_take(blueprint, piece->cells.list[i], piece->kind);
}

/* Where other lines name a mark such as "n = point + rock", it keeps the point and loses the rock.
 */
static uint32_t lift_off(Blueprint *blueprint, const Piece *piece) {
    bool renews = kind_needs_own_mark(piece->kind) && has_mark_to_itself(blueprint, piece);
    uint32_t mark = legend_alone(blueprint, (Content){piece->kind, NULL, piece->mark});
    piece_remove(blueprint, piece);
    if (!renews || mark == piece->mark) return mark;
    blueprint_define(blueprint, piece->mark, blueprint_meaning(blueprint, mark));
    return piece->mark;
}

static void move(Blueprint *blueprint, const Piece *piece, Spot from, Spot to) {
    Spot shift = area_shift(piece->area, blueprint, from, to);
    if (shift.x == 0 && shift.y == 0) return;
    uint32_t mark = lift_off(blueprint, piece);
    for (const Spot *spot = piece->cells.list; spot < piece->cells.list + piece->cells.count;
         spot++)
        legend_put(blueprint, (Spot){spot->x + shift.x, spot->y + shift.y}, mark);
}

static void wire_up(Blueprint *blueprint, const Piece *piece, Spot to) {
    Content target = content_at(blueprint, to);
    if (!target.kind ||
        wire_to(blueprint_meaning(blueprint, piece->mark), target.mark) < OPTION_COUNT)
        return;
    Option option = 0;
    while (option < OPTION_COUNT && !wire_fits(piece->kind, option, target.kind)) option++;
    if (option < OPTION_COUNT) piece_wire(blueprint, piece, target.mark, option);
}

/* The cell of the point that a lift or a swing has now. */
static bool find_point(const Blueprint *blueprint, const Piece *piece, const Kind *point,
                       Spot *spot) {
    const char *meaning = blueprint_meaning(blueprint, piece->mark);
    uint32_t other = AIR_MARK;
    for (spot->y = 0; spot->y < blueprint->height; spot->y++) {
        for (spot->x = 0; spot->x < blueprint->width; spot->x++) {
            if (blueprint_at(blueprint, *spot) == other) continue;
            other = blueprint_at(blueprint, *spot);
            uint32_t giver = legend_mark_of(blueprint, other, point);
            if (giver && wire_to(meaning, giver) != OPTION_COUNT) return true;
        }
    }
    return false;
}

static const Kind *point_kind(const Piece *piece) {
    return kind_find(span_of(OPTIONS[kind_far_end(piece->kind)].word.target));
}

/* A point that another thing has too stays where it is, and this one gets its own. */
static void put_point(Blueprint *blueprint, const Piece *piece, Spot to) {
    const Kind *kind = point_kind(piece);
    if (area_has(piece->area, to) || legend_mark_of(blueprint, blueprint_at(blueprint, to), kind))
        return;
    Spot from;
    uint32_t old = find_point(blueprint, piece, kind, &from)
                       ? legend_mark_of(blueprint, blueprint_at(blueprint, from), kind)
                       : 0;
    if (old && wire_sources(blueprint, old) <= 1) {
        move(blueprint, &(Piece){kind, old, {&from, 1, 1}, area_between(from, from)}, from, to);
    } else {
        uint32_t mark = legend_add(blueprint, kind->name, 0);
        legend_put(blueprint, to, mark);
        piece_wire(blueprint, piece, mark, kind_far_end(piece->kind));
    }
}

static void move_with_point(Blueprint *blueprint, const Piece *piece, Spot point, Spot from,
                            Spot to) {
    Spot shift = area_shift(area_including(piece->area, point), blueprint, from, to);
    Piece moved = *piece;
    moved.area = area_moved(piece->area, shift);
    put_point(blueprint, &moved, (Spot){point.x + shift.x, point.y + shift.y});
    move(blueprint, piece, (Spot){0, 0}, shift);
}

void piece_drag(Blueprint *blueprint, const Piece *piece, Spot from, Spot to) {
    Option end = kind_far_end(piece->kind);
    Spot point;
    if (end == OPTION_TO) { /* the point is where the deck's left end goes */
        Spot shift = area_shift(piece->area, blueprint, from, to);
        put_point(blueprint, piece, (Spot){piece->area.left + shift.x, from.y + shift.y});
    } else if (end != OPTION_COUNT && find_point(blueprint, piece, point_kind(piece), &point)) {
        move_with_point(blueprint, piece, point, from, to);
    } else if (end != OPTION_COUNT) {
        put_point(blueprint, piece, area_clamp(area_of(blueprint), to));
    } else if (kind_has_links(piece->kind)) {
        wire_up(blueprint, piece, to);
    } else {
        move(blueprint, piece, from, to);
    }
}
