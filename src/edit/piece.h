/* One thing on the map, as the mouse takes hold of it: a plate, a door, one end of a beam. A change
 * to it leaves other things of the same mark as they are, by giving it a mark of its own. */
#pragma once

#include "edit/area.h"
#include "edit/legend.h"

/* It holds only until its blueprint is next changed. */
typedef struct Piece {
    const Kind *kind;
    uint32_t mark; /* whose meaning has its settings */
    Spots cells;
    Area area; /* round those */
} Piece;

/* Of two things in a cell, the one that stands in the other. False where there is none. */
bool piece_find(const Blueprint *blueprint, Spot spot, Piece *piece);
void piece_free(Piece *piece);

/* The kind that piece_find() would give, or NULL. */
const Kind *piece_kind_at(const Blueprint *blueprint, Spot spot);

/* `value` is as in meaning_with(). */
void piece_set(Blueprint *blueprint, const Piece *piece, Option option, const char *value);

/* As wire_changed(). */
void piece_wire(Blueprint *blueprint, const Piece *piece, uint32_t target, Option option);

/* What dragging it from one cell to another does. A plate is wired to the door or lift that is
 * there, and a lift gets its point. So does a swing that has none. Anything else moves. */
void piece_drag(Blueprint *blueprint, const Piece *piece, Spot from, Spot to);

void piece_remove(Blueprint *blueprint, const Piece *piece);
