/* Which level is meant. Packs, progress, bests, ghosts and hints all take this, and each uses the
 * part that suits it. */
#pragma once

#include <stdint.h>

typedef struct LevelId {
    char *path;    /* its file; NULL for a level that only a replay carries */
    char *name;    /* what progress goes by, since that outlasts a change of the map:
                      "1-first-snow/1-a-leg-up", "user/cave". NULL outside the player's packs */
    uint64_t hash; /* Level.hash, which bests go by, since they outlast a change of name */
} LevelId;

/* It takes copies of the strings. */
LevelId level_id_new(const char *path, const char *name, uint64_t hash);
void level_id_free(LevelId *id);

/* NAME.replay and NAME.author.replay beside the level's file, which need not exist, for the caller
 * to free(). NULL for a level with no file. */
char *level_id_solution(const LevelId *id);
char *level_id_author_replay(const LevelId *id);
