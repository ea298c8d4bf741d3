/* What a landmark can be, the usual first. Each is a file in assets/sprites/landmarks. */
#include "level/kinds.h"

/* clang-format off */
const char *const LANDMARKS[LANDMARK_COUNT] = {
    "cottage", "anchor", "balloon", "bandstand", "barn", "beehives", "bell", "big-top", "big-wheel",
    "blocks", "boathouse", "boiler", "cabin", "cairn", "caravan", "carousel", "church", "crystals",
    "dolls-house", "dovecote", "drum", "fishing-hut", "helter-skelter", "heron", "jack-in-the-box",
    "keeper", "kiosk", "lighthouse", "long-clock", "lookout", "minecart", "north-pole", "oak",
    "observatory", "organ", "orrery", "parcels", "polar-bear", "post-office", "postbox", "reindeer",
    "robot", "rocket", "rocking-horse", "ruin", "scarecrow", "signpost", "sledge", "sleigh",
    "soldier", "stag", "standing-stones", "striker", "stump", "swan", "teddy", "telescope", "tent",
    "train", "treehouse", "well", "willow", "windmill", "woodpile", "wreck",
};
/* clang-format on */

const char *level_chief_landmark(const Level *level) {
    const Thing *pole = level->things, *chief = NULL;
    while (pole->kind != THING_POLE) pole++;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->landmark && (!chief || vec_distance(thing->from, pole->from) <
                                              vec_distance(chief->from, pole->from)))
            chief = thing;
    return chief ? chief->landmark : NULL;
}
