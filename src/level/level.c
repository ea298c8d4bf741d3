#include "level/level.h"

#include "level/read.h"
#include "level/reader.h"
#include "level/rules.h"

#include <stdlib.h>

int level_count(const Level *level, ThingKind kind) {
    int count = 0;
    for (int i = 0; i < level->thing_count; i++) count += level->things[i].kind == kind;
    return count;
}

bool level_locate(const Level *level, int x, int y, int *line, int *column) {
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) return false;
    *line = level->row_lines[y];
    *column = x + 1;
    return true;
}

static void hash_thing(Hash *hash, const Thing *thing) {
    hash_int(hash, thing->kind);
    hash_vec(hash, thing->bounds.low);
    hash_vec(hash, thing->bounds.high);
    hash_vec(hash, thing->from);
    hash_vec(hash, thing->to);
    hash_real(hash, thing->radius);
    hash_int(hash, thing->surface);
    hash_int(hash, thing->weight);
    hash_int(hash, thing->circuit);
    hash_real(hash, thing->speed);
    hash_vec(hash, thing->force);
}

static void hash_ball(Hash *hash, const BallStart *ball) {
    hash_int(hash, ball->x);
    hash_int(hash, ball->y);
    hash_int(hash, ball->size);
    hash_int(hash, ball->active);
    hash_int(hash, ball->from_igloo);
}

uint64_t level_compute_hash(const Level *level) {
    Hash hash = {0};
    hash_int(&hash, level->ball_limit);
    hash_int(&hash, level->snowman);
    hash_int(&hash, level->width);
    hash_int(&hash, level->height);
    for (const Cell *cell = level->cells; cell < level->cells + level->width * level->height;
         cell++)
        hash_int(&hash, (cell->thing - NO_THING) << 16 | cell->shape << 8 | cell->surface);
    int things = level->thing_count - level->sign_count;
    hash_int(&hash, things);
    for (int i = 0; i < things; i++) hash_thing(&hash, &level->things[i]);
    hash_int(&hash, level->ball_count);
    for (int i = 0; i < level->ball_count; i++) hash_ball(&hash, &level->balls[i]);
    rules_hash(&hash, &level->tuning);
    return hash.value;
}

void level_free(Level *level) {
    if (!level) return;
    for (int i = 0; i < level->thing_count; i++) free(level->things[i].text);
    free(level->title);
    free(level->author);
    free(level->theme);
    free(level->cells);
    free(level->row_lines);
    free(level->things);
    free(level->balls);
    free(level->source);
    free(level);
}
