#include "level/compare.h"

#include "base/mem.h"
#include "base/number.h"
#include "level/rules.h"

#include <stdio.h>
#include <stdlib.h>

enum { DECIMALS = 6 };

/* A map resembles another if it changes at most one in so many of that one's solid cells. */
enum { SOLID_CELLS_PER_CHANGE = 8 };

typedef struct Comparison {
    const Level *old, *now;
    int *partners; /* for each old thing, the new one in the same place, or NO_THING */
    bool *taken;   /* for each new thing, whether it has been accounted for */
    bool *stayed;  /* for each new thing, whether it is a partner */
    Strings *changes;
} Comparison;

#define REPORT(comparison, ...) strings_push((comparison)->changes, string_format(__VA_ARGS__))

static NumberText cell_text(int x, int y) {
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "(%d, %d)", x, y);
    return text;
}

static NumberText place_of(const Thing *thing) {
    return cell_text(floor_int(thing->from.x), floor_int(thing->from.y));
}

static int things_in_play(const Level *level) {
    return level->thing_count - level->only_seen_count;
}

static bool same_vec(Vec a, Vec b) { return a.x == b.x && a.y == b.y; }

static bool same_place(const Thing *a, const Thing *b) {
    return a->kind == b->kind && same_vec(a->from, b->from) && same_vec(a->to, b->to) &&
           same_vec(a->bounds.low, b->bounds.low) && same_vec(a->bounds.high, b->bounds.high);
}

static bool same_kind(const Thing *a, const Thing *b) { return a->kind == b->kind; }

static int take_thing(Comparison *c, const Thing *old, bool (*fits)(const Thing *, const Thing *)) {
    for (int i = 0; i < things_in_play(c->now); i++) {
        if (c->taken[i] || !fits(old, &c->now->things[i])) continue;
        c->taken[i] = true;
        return i;
    }
    return NO_THING;
}

static void report_gone(Comparison *c, const Thing *old) {
    const char *name = thing_kind_name(old->kind);
    int other = take_thing(c, old, same_kind);
    if (other == NO_THING)
        REPORT(c, "map: %s at %s removed", name, place_of(old).chars);
    else if (same_vec(old->from, c->now->things[other].from))
        REPORT(c, "map: %s at %s reshaped", name, place_of(old).chars);
    else
        REPORT(c, "map: %s moved from %s to %s", name, place_of(old).chars,
               place_of(&c->now->things[other]).chars);
}

/* Pairs them up, and returns whether every one has stayed where it was. */
static bool compare_places(Comparison *c) {
    size_t before = c->changes->count;
    for (int i = 0; i < things_in_play(c->old); i++) {
        c->partners[i] = take_thing(c, &c->old->things[i], same_place);
        if (c->partners[i] != NO_THING) c->stayed[c->partners[i]] = true;
    }
    for (int i = 0; i < things_in_play(c->old); i++)
        if (c->partners[i] == NO_THING) report_gone(c, &c->old->things[i]);
    for (int i = 0; i < things_in_play(c->now); i++)
        if (!c->taken[i])
            REPORT(c, "map: %s added at %s", thing_kind_name(c->now->things[i].kind),
                   place_of(&c->now->things[i]).chars);
    return c->changes->count == before;
}

static bool same_terrain(Cell a, Cell b) { return a.shape == b.shape && a.surface == b.surface; }

/* A thing that has come, gone or moved has been told of already. */
static bool same_owner(const Comparison *c, int old, int now) {
    bool told =
        (old != NO_THING && c->partners[old] == NO_THING) || (now != NO_THING && !c->stayed[now]);
    return told || now == (old == NO_THING ? NO_THING : c->partners[old]);
}

static int larger(int a, int b) { return a > b ? a : b; }

static void compare_cells(Comparison *c) {
    int width = larger(c->old->width, c->now->width);
    int height = larger(c->old->height, c->now->height);
    int count = 0, left = width, right = 0, bottom = height, top = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Cell old = level_cell(c->old, x, y), now = level_cell(c->now, x, y);
            if (same_terrain(old, now) && same_owner(c, old.thing, now.thing) &&
                same_owner(c, old.second, now.second))
                continue;
            if (count++ == 0) bottom = y;
            top = y;
            left = x < left ? x : left;
            right = larger(x, right);
        }
    }
    if (count == 1) REPORT(c, "map: cell %s changed", cell_text(left, bottom).chars);
    if (count > 1)
        REPORT(c, "map: %d cells changed between %s and %s", count, cell_text(left, bottom).chars,
               cell_text(right, top).chars);
}

static bool same_wiring(const Comparison *c, const Thing *old, const Thing *now) {
    bool same = old->circuit == now->circuit && old->wire_count == now->wire_count &&
                old->plates.working == now->plates.working &&
                old->plates.closing == now->plates.closing;
    for (int i = 0; same && i < old->wire_count; i++) {
        Wire a = c->old->wires[old->first_wire + i], b = c->now->wires[now->first_wire + i];
        same = a.circuit == b.circuit && a.closes == b.closes;
    }
    return same;
}

/* Circuits are numbered by place, so they can be compared only where no thing has moved. */
static void compare_legend(Comparison *c, const Thing *old, const Thing *now, bool by_circuit) {
    const struct {
        const char *name;
        bool same;
    } settings[] = {
        {"radius", old->radius == now->radius},
        {"surface", old->surface == now->surface},
        {"weight", old->weight == now->weight},
        {"size", old->size == now->size},
        {"speed", old->speed == now->speed},
        {"force", same_vec(old->force, now->force)},
        {"dir", old->faces_right == now->faces_right},
        {"exact", old->exact == now->exact},
        {"latch", old->latch == now->latch},
        {"hold", old->hold_ticks == now->hold_ticks},
        {"needs", old->needs_all == now->needs_all},
        {"wiring", !by_circuit || same_wiring(c, old, now)},
    };
    for (int i = 0; i < COUNT_OF(settings); i++)
        if (!settings[i].same)
            REPORT(c, "legend: %s of the %s at %s changed", settings[i].name,
                   thing_kind_name(old->kind), place_of(old).chars);
}

/* An igloo's own ball is told of with the igloo. */
static const BallStart *placed_ball_at(const Level *level, const BallStart *place) {
    for (const BallStart *ball = level->balls; ball < level->balls + level->ball_count; ball++)
        if (!ball->from_igloo && ball->x == place->x && ball->y == place->y) return ball;
    return NULL;
}

static void compare_balls(Comparison *c) {
    for (const BallStart *old = c->old->balls; old < c->old->balls + c->old->ball_count; old++) {
        if (old->from_igloo) continue;
        const BallStart *now = placed_ball_at(c->now, old);
        NumberText place = cell_text(old->x, old->y);
        if (!now)
            REPORT(c, "map: ball at %s removed", place.chars);
        else if (old->size != now->size || old->active != now->active)
            REPORT(c, "legend: ball at %s changed", place.chars);
    }
    for (const BallStart *now = c->now->balls; now < c->now->balls + c->now->ball_count; now++)
        if (!now->from_igloo && !placed_ball_at(c->old, now))
            REPORT(c, "map: ball added at %s", cell_text(now->x, now->y).chars);
}

static NumberText limit_text(const Level *level) {
    return level->ball_limit == LEVEL_NO_BALL_LIMIT ? (NumberText){"unlimited"}
                                                    : number_text(level->ball_limit, 0);
}

static void compare_settings(Comparison *c) {
    const Level *old = c->old, *now = c->now;
    if (old->ball_limit != now->ball_limit)
        REPORT(c, "settings: balls = %s, not %s", limit_text(now).chars, limit_text(old).chars);
    if (old->snowman != now->snowman)
        REPORT(c, "settings: snowman = %d, not %d", now->snowman, old->snowman);
    if (old->closed_top != now->closed_top)
        REPORT(c, "settings: top = wall %s", now->closed_top ? "added" : "removed");
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_KEY_COUNT; key++) {
        double was = rule_value(&old->tuning, key), is = rule_value(&now->tuning, key);
        if (was != is)
            REPORT(c, "[rules]: %s = %s, not %s", key->name, number_text(is, DECIMALS).chars,
                   number_text(was, DECIMALS).chars);
    }
}

void level_compare(const Level *original, const Level *level, Strings *changes) {
    Comparison c = {.old = original,
                    .now = level,
                    .partners = mem_alloc((size_t)original->thing_count, sizeof(int)),
                    .taken = mem_alloc((size_t)level->thing_count, sizeof(bool)),
                    .stayed = mem_alloc((size_t)level->thing_count, sizeof(bool)),
                    .changes = changes};
    size_t before = changes->count;
    compare_settings(&c);
    if (original->width != level->width || original->height != level->height)
        REPORT(&c, "map: %d by %d cells, not %d by %d", level->width, level->height,
               original->width, original->height);
    bool all_stayed = compare_places(&c);
    compare_cells(&c);
    compare_balls(&c);
    for (int i = 0; i < things_in_play(original); i++)
        if (c.partners[i] != NO_THING)
            compare_legend(&c, &original->things[i], &level->things[c.partners[i]], all_stayed);
    if (changes->count == before && original->hash != level->hash)
        REPORT(&c, "legend: changed in some other way");
    free(c.partners);
    free(c.taken);
    free(c.stayed);
}

int level_distance(const Level *original, const Level *level) {
    int count = 0;
    for (int y = 0; y < larger(original->height, level->height); y++)
        for (int x = 0; x < larger(original->width, level->width); x++)
            count += !same_terrain(level_cell(original, x, y), level_cell(level, x, y));
    return count;
}

bool level_resembles(const Level *original, const Level *level) {
    /* Which also spares a search of the largest maps. */
    if (level->width > 2 * original->width || level->height > 2 * original->height) return false;
    int solid = 0;
    for (int i = 0; i < original->width * original->height; i++)
        solid += original->cells[i].shape != SHAPE_AIR;
    return solid > 0 && level_distance(original, level) <= solid / SOLID_CELLS_PER_CHANGE;
}
