/* How each kind of thing looks. A kind is one file here that defines a ThingArt, and one row in
 * the table in things.c. Every member may be left out. */
#pragma once

#include "view/frame.h"
#include "view/terrain/chunk.h"

/* In the order in which they are drawn. The balls come before the last, so no label hides one. */
typedef enum Layer { LAYER_BACK, LAYER_LABELS, LAYER_FRONT, LAYER_COUNT } Layer;

/* What a thing's cells are to a cave or a house. */
typedef enum RoomPart { ROOM_AIR, ROOM_ROOF, ROOM_FLOOR } RoomPart;

typedef struct ThingArt {
    /* What never changes is painted once, into the terrain. */
    void (*paint)(const Chunk *chunk, const Thing *thing);
    void (*paint_cell)(const Chunk *chunk, int thing, int x, int y);
    void (*paint_behind)(const Chunk *chunk, const Thing *thing); /* once all others have been */
    double paint_reach; /* the tiles by which its paint may spill farther than most */

    /* The rest is drawn in each frame: once for the thing, or for each visible cell that it owns.
     */
    void (*draw[LAYER_COUNT])(const Frame *frame, int thing);
    void (*draw_cell[LAYER_COUNT])(const Frame *frame, int thing, int x, int y);

    /* What Frame.on eases towards. By default, the `is_on` of its rules. */
    bool (*is_on)(const Frame *frame, int thing);

    /* Where it is now. By default, round its cells. */
    Box (*whereabouts)(const Frame *frame, int thing);

    RoomPart room_part;
    bool sprawls;      /* its cells are strewn about, so scenery may grow between them */
    double elbow_room; /* the tiles round it that scenery leaves clear, beyond the usual */
} ThingArt;

extern const ThingArt IGLOO_ART, POLE_ART, CHECKPOINT_ART, PRESENT_ART, THORNS_ART, FIRE_ART,
    WATER_ART, WIND_ART, PLATE_ART, DOOR_ART, BRITTLE_ART, LIFT_ART, BEAM_ART, PLANET_ART,
    CRAWLER_ART, SIGN_ART, SEESAW_ART, BRIDGE_ART, SWING_ART, CRATE_ART, RAMP_ART, DRIFT_ART,
    LANDMARK_ART;

const ThingArt *thing_art(const Thing *thing);

void things_paint(const Chunk *chunk);
void things_draw(const Frame *frame, Layer layer);

/* Moves each thing's entry in `on` towards its state, by that much time. */
void things_ease(const Frame *frame, double *on, double seconds);

/* The middle of the floor of a thing's cells. */
static inline Vec thing_foot(const Thing *thing) {
    return vec(box_centre(thing->bounds).x, thing->bounds.low.y);
}

/* The tag of an igloo or a checkpoint that gives larger balls than the smallest. */
void source_draw_size(const Frame *frame, int thing);
