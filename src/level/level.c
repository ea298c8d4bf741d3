#include "level/level.h"

#include "base/mem.h"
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

const char *thing_new_setting(const Level *level, const Thing *thing) {
    if (thing->size > 1) return "size";
    if (thing->faces_right) return "dir";
    if (thing->exact) return "exact";
    if (thing->latch) return "latch";
    if (thing->hold_ticks > 0) return "hold";
    if (thing->needs_all) return "needs";
    if (thing->plates.working > 0 && !kind_of(thing)->has_circuit) return "runs";
    if (thing->wire_count > 0 && level->wires[thing->first_wire].closes) return "closes";
    return thing->kind == THING_PLATE && thing->wire_count != 1 ? "opens" : NULL;
}

static void hash_new_settings(Hash *hash, const Level *level, const Thing *thing) {
    int values[] = {thing->size,       thing->faces_right,   thing->exact,
                    thing->latch,      thing->hold_ticks,    thing->needs_all,
                    thing->wire_count, thing->plates.working};
    for (int i = 0; i < COUNT_OF(values); i++) hash_int(hash, values[i]);
    for (int i = thing->first_wire; i < thing->first_wire + thing->wire_count; i++) {
        hash_int(hash, level->wires[i].circuit);
        hash_int(hash, level->wires[i].closes);
    }
}

static void hash_thing(Hash *hash, const Level *level, const Thing *thing) {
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
    if (thing_new_setting(level, thing)) hash_new_settings(hash, level, thing);
}

static void hash_ball(Hash *hash, const BallStart *ball) {
    hash_int(hash, ball->x);
    hash_int(hash, ball->y);
    hash_int(hash, ball->size);
    hash_int(hash, ball->active);
    hash_int(hash, ball->from_igloo);
}

/* What the oldest rules lack counts only where it is used, so that their levels keep their hashes.
 */
uint64_t level_compute_hash(const Level *level) {
    Hash hash = {0};
    hash_int(&hash, level->ball_limit);
    hash_int(&hash, level->snowman);
    hash_int(&hash, level->width);
    hash_int(&hash, level->height);
    for (const Cell *cell = level->cells; cell < level->cells + level->width * level->height;
         cell++)
        hash_int(&hash, (int64_t)(cell->second - NO_THING) << 32 | (cell->thing - NO_THING) << 16 |
                            cell->shape << 8 | cell->surface);
    int things = level->thing_count - level->only_seen_count;
    hash_int(&hash, things);
    for (int i = 0; i < things; i++) hash_thing(&hash, level, &level->things[i]);
    hash_int(&hash, level->ball_count);
    for (int i = 0; i < level->ball_count; i++) hash_ball(&hash, &level->balls[i]);
    if (level->closed_top) hash_text(&hash, "top");
    rules_hash(&hash, &level->tuning);
    return hash.value;
}

void level_free(Level *level) {
    if (!level) return;
    for (int i = 0; i < level->thing_count; i++) free(level->things[i].text);
    for (int i = 0; i < level->hint_count; i++) free(level->hints[i]);
    free(level->title);
    free(level->author);
    free(level->theme);
    free(level->cells);
    free(level->row_lines);
    free(level->things);
    free(level->balls);
    free(level->wires);
    free(level->source);
    free(level);
}
