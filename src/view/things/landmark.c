/* A landmark: one large piece of scenery, behind all else. */
#include "view/terrain/scenery.h"
#include "view/things/things.h"

static void paint(const Chunk *chunk, const Thing *landmark) {
    if (chunk->theme->high_contrast) return;
    SpriteName name = sprite_name("landmarks/%s", landmark->landmark);
    Vec foot = thing_foot(landmark);
    SpritePose pose = sprite_anchored(chunk->canvas, name.chars, chunk_point(chunk, foot),
                                      vec(chunk->scale, chunk->scale), 0);
    scenery_stamp(chunk, name.chars, pose,
                  chunk_in_cave(chunk, floor_int(foot.x), floor_int(foot.y)));
}

const ThingArt LANDMARK_ART = {.paint_behind = paint, .paint_reach = 5, .elbow_room = 2};
