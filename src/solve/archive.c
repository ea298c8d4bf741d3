#include "solve/archive.h"

#include "base/mem.h"
#include "sim/thing.h"
#include "solve/heap.h"
#include "solve/machines.h"
#include "solve/table.h"

#include <assert.h>
#include <stdlib.h>

enum {
    POOL_CELLS = 3,    /* along each side of a pool's square */
    COUNTED_BALLS = 8, /* states that have used more are not told apart by it */
    COUNTED_PLATES = 8,
    BLOCK_BYTES = 1 << 20, /* of packed worlds; the largest fits */
    TURN_OVERHEAD = 20,    /* in ticks, so that no turn is free */
    ENTRY_FEE = 300,       /* in ticks: a costly pool waits for its first turn too */
    FRONTIER_REACH = 5,    /* in cells: how far aside and up promising() looks, */
    FRONTIER_DEPTH = 2,    /* and how far down */
    REPEATS_TO_TIRE = 8,   /* for each state of a pool, that add 1 to REPEAT_PRICE */
    COUNTED_REMAINING = 8, /* the most of Situation.remaining that raises a price */
};

/* A pool's price is how fast its turns use up its share of the effort. These multiply it. */
static const double TIER_PRICES[TIER_COUNT] = {
    [DETAIL_BALL] = 1,      [DETAIL_NEARBY] = 3, [DETAIL_WHOLE] = 12,
    [TIER_RETURN_TRIP] = 2, [TIER_IMPROVED] = 4, [TIER_PUT_OFF] = 6};
static const double REPEAT_PRICE = 6;    /* for another turn of a state that has had its first */
static const double DULL_PRICE = 5;      /* where there seems to be no use for a ball */
static const double BALL_PRICE = 1.6;    /* for each ball used */
static const double PLATE_PRICE = 0.4;   /* for each plate that is down */
static const double FAST_PRICE = 3;      /* for a fast ball, as most levels need none */
static const double THROWER_PRICE = 0.1; /* for a ball that can throw another */
static const double SNOWMAN_PRICE = 0.3; /* for each ball of a snowman that the pole asks for */

typedef struct Pool {
    State *states; /* those before `fresh` have had their first turn */
    size_t count, capacity, fresh;
    int64_t repeats;
    double spent;
    double base_price;
    uint64_t site; /* a key for its square and the state of things */
    Vec at;
    int tier, balls_used;
    bool by_machine; /* a ball that is left here may do some work on one */
} Pool;

struct Archive {
    const Level *level;
    const Guide *guide;
    double greed;

    Step *steps;
    size_t step_count, step_capacity;
    Pool *pools;
    size_t pool_count, pool_capacity;
    Heap queue;      /* of pools, by what they have spent */
    int32_t current; /* the pool whose turn it is */
    bool repeating;

    Table seen;          /* see byte_for() */
    Table pool_numbers;  /* from 1 */
    Table fewest_balls;  /* by site */
    Table variants;      /* by square: how many states of things it has been reached in */
    uint8_t *footprints; /* by cell: the fewest balls used to stand there, or 0 */

    char **blocks;
    size_t block_count, block_capacity, block_used;
    int64_t state_count;
};

Archive *archive_new(const Level *level, const Guide *guide, double greed) {
    Archive *archive = mem_alloc(1, sizeof(Archive));
    *archive = (Archive){.level = level, .guide = guide, .greed = greed};
    archive->footprints = mem_alloc((size_t)level->width, (size_t)level->height);
    return archive;
}

void archive_free(Archive *archive) {
    for (size_t i = 0; i < archive->pool_count; i++) free(archive->pools[i].states);
    for (size_t i = 0; i < archive->block_count; i++) free(archive->blocks[i]);
    table_free(&archive->seen);
    table_free(&archive->pool_numbers);
    table_free(&archive->fewest_balls);
    table_free(&archive->variants);
    free(archive->footprints);
    free(archive->blocks);
    heap_free(&archive->queue);
    free(archive->pools);
    free(archive->steps);
    free(archive);
}

int32_t archive_add_step(Archive *archive, Step step) {
    archive->steps =
        mem_reserve(archive->steps, &archive->step_capacity, archive->step_count + 1, sizeof(Step));
    archive->steps[archive->step_count] = step;
    return (int32_t)archive->step_count++;
}

const Step *archive_step(const Archive *archive, int32_t index) { return &archive->steps[index]; }

/* A value in `seen` has a byte for each count of balls: the most room for penalty that any state
 * with that key and no more balls had. */
static int byte_for(int balls_used) { return clamp_int(balls_used, 1, COUNTED_BALLS) - 1; }
static int room_at(uint64_t seen, int byte) { return (int)(seen >> 8 * byte & UINT8_MAX); }
static int room_for(int penalty) { return UINT8_MAX - penalty; }

static bool notice(Archive *archive, uint64_t key, int balls_used, int penalty) {
    uint64_t *seen = table_at(&archive->seen, key);
    int room = room_for(penalty);
    if (room_at(*seen, byte_for(balls_used)) >= room) return false;
    for (int byte = byte_for(balls_used); byte < COUNTED_BALLS; byte++)
        if (room_at(*seen, byte) < room)
            *seen += (uint64_t)(room - room_at(*seen, byte)) << 8 * byte;
    return true;
}

/* Whether a better state with the same key has turned up since this one was kept. */
static bool outdone(const Archive *archive, const Pool *pool, const State *state) {
    uint64_t seen = table_get(&archive->seen, state->key);
    int byte = byte_for(pool->balls_used);
    return room_at(seen, byte) > room_for(state->penalty) ||
           (byte > 0 && room_at(seen, byte - 1) >= room_for(state->penalty));
}

bool archive_knows(const Archive *archive, const Situation *situation) {
    uint64_t seen = table_get(&archive->seen, situation->keys[DETAIL_BALL]);
    return room_at(seen, byte_for(situation->balls_used)) > 0;
}

bool archive_notice_key(Archive *archive, uint64_t key, int balls_used) {
    return notice(archive, key, balls_used, 0);
}

static void leave_footprint(Archive *archive, const Situation *situation) {
    const Level *level = archive->level;
    int x = floor_int(situation->foot.x);
    int y = floor_int(situation->foot.y);
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) return;
    uint8_t *footprint = &archive->footprints[y * level->width + x];
    if (!*footprint || situation->balls_used < *footprint)
        *footprint = (uint8_t)clamp_int(situation->balls_used, 1, UINT8_MAX);
}

Detail archive_notice(Archive *archive, const Situation *situation, Detail finest) {
    leave_footprint(archive, situation);
    Detail coarsest = DETAIL_COUNT;
    for (int detail = (int)finest; detail >= 0; detail--) {
        /* The penalty counts only at the coarsest detail: the others have too many states. */
        int penalty = detail == DETAIL_BALL ? situation->penalty : 0;
        if (notice(archive, situation->keys[detail], situation->balls_used, penalty))
            coarsest = (Detail)detail;
    }
    return coarsest;
}

/* Whether a ball left in the pool might help: to reach a foothold close by that nobody has reached
 * with so few balls, or by what it does to a thing. */
static bool promising(const Archive *archive, const Pool *pool) {
    const Level *level = archive->level;
    if (pool->by_machine) return true;
    for (int dy = -FRONTIER_DEPTH; dy <= FRONTIER_REACH; dy++) {
        for (int dx = -FRONTIER_REACH; dx <= FRONTIER_REACH; dx++) {
            int x = floor_int(pool->at.x) + dx;
            int y = floor_int(pool->at.y) + dy;
            if (cell_rules(level, level_cell(level, x, y))->uses_inert_balls) return true;
            if (!guide_foothold(archive->guide, x, y, pool->at)) continue;
            int footprint = archive->footprints[y * level->width + x];
            if (!footprint || footprint > pool->balls_used) return true;
        }
    }
    return false;
}

static double price(const Archive *archive, const Pool *pool, bool repeating) {
    double result = pool->base_price;
    int spare = pool->balls_used - (int)table_get(&archive->fewest_balls, pool->site);
    spare -= archive->level->snowman > 1 ? archive->level->snowman - 1 : 1;
    if (spare > 0) result *= 1 + spare * spare;
    if (repeating)
        result *= REPEAT_PRICE + (double)pool->repeats / (double)pool->count / REPEATS_TO_TIRE;
    bool travels = !repeating && (pool->tier == DETAIL_BALL || pool->tier == TIER_IMPROVED);
    if (!travels && !promising(archive, pool)) result *= DULL_PRICE;
    return result;
}

static Pool *pool_for(Archive *archive, const Situation *situation, int tier) {
    uint64_t square = key_with(key_with(0, floor_int(situation->foot.x / POOL_CELLS)),
                               floor_int(situation->foot.y / POOL_CELLS));
    uint64_t site = key_with(square + situation->things, 0);
    int snowman = clamp_int(situation->snowman, 1, archive->level->snowman);
    uint64_t key = key_with(key_with(site, situation->balls_used), tier);
    key = key_with(key_with(key, snowman), clamp_int(situation->riding, 0, 2));
    if (situation->speed != 0) key = key_with(key, 0);
    uint64_t *number = table_at(&archive->pool_numbers, key);
    if (*number) return &archive->pools[*number - 1];

    uint64_t *fewest = table_at(&archive->fewest_balls, site);
    uint64_t *variants = table_at(&archive->variants, square);
    *variants += !*fewest;
    if (!*fewest || (uint64_t)situation->balls_used < *fewest)
        *fewest = (uint64_t)situation->balls_used;
    double base_price = TIER_PRICES[tier] * greater(1, (double)*variants - 1) *
                        pow(BALL_PRICE, clamp_int(situation->balls_used, 0, COUNTED_BALLS)) *
                        pow(archive->greed, lesser(situation->remaining, COUNTED_REMAINING)) *
                        pow(SNOWMAN_PRICE, snowman - 1) *
                        pow(PLATE_PRICE, clamp_int(situation->pressed, 0, COUNTED_PLATES));
    if (situation->speed != 0) base_price *= FAST_PRICE;
    if (situation->can_throw && tier == DETAIL_BALL) base_price *= THROWER_PRICE;

    archive->pools =
        mem_reserve(archive->pools, &archive->pool_capacity, archive->pool_count + 1, sizeof(Pool));
    Pool *pool = &archive->pools[archive->pool_count++];
    *pool = (Pool){.base_price = base_price,
                   .site = site,
                   .at = situation->foot,
                   .tier = tier,
                   .by_machine = machine_near(archive->level, situation->foot, POOL_CELLS / 2.0),
                   .balls_used = situation->balls_used};
    *number = archive->pool_count;
    pool->spent = price(archive, pool, false) * ENTRY_FEE;
    heap_push(&archive->queue, pool->spent, (int32_t)archive->pool_count - 1);
    return pool;
}

static const void *store_world(Archive *archive, const World *world) {
    size_t size = (world_packed_size(world) + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    assert(size <= BLOCK_BYTES);
    if (!archive->block_count || archive->block_used + size > BLOCK_BYTES) {
        archive->blocks = mem_reserve(archive->blocks, &archive->block_capacity,
                                      archive->block_count + 1, sizeof(char *));
        archive->blocks[archive->block_count++] = mem_alloc(1, BLOCK_BYTES);
        archive->block_used = 0;
    }
    char *bytes = archive->blocks[archive->block_count - 1] + archive->block_used;
    archive->block_used += size;
    world_pack(world, bytes);
    return bytes;
}

void archive_keep(Archive *archive, const World *world, const Situation *situation, int tier,
                  State state) {
    Pool *pool = pool_for(archive, situation, tier);
    state.world = store_world(archive, world);
    pool->states = mem_reserve(pool->states, &pool->capacity, pool->count + 1, sizeof(State));
    pool->states[pool->count++] = state;
    archive->state_count++;
}

Turn archive_begin_turn(Archive *archive, Rng *rng) {
    archive->current = heap_pop(&archive->queue);
    Pool *pool = &archive->pools[archive->current];
    if (pool->tier == DETAIL_WHOLE) pool->fresh = pool->count;
    while (pool->fresh < pool->count && outdone(archive, pool, &pool->states[pool->fresh]))
        pool->fresh++;
    bool first = pool->fresh < pool->count;
    archive->repeating = !first && pool->tier != DETAIL_WHOLE;
    pool->repeats += !first;
    size_t index = first ? pool->fresh++ : (size_t)(rng_next(rng) % pool->count);
    return (Turn){pool->states[index], pool->tier, first};
}

void archive_end_turn(Archive *archive, int64_t work) {
    Pool *pool = &archive->pools[archive->current];
    pool->spent += (double)(work + TURN_OVERHEAD) * price(archive, pool, archive->repeating);
    heap_push(&archive->queue, pool->spent, archive->current);
}

int64_t archive_state_count(const Archive *archive) { return archive->state_count; }

size_t archive_bytes(const Archive *archive) {
    return archive->block_count * BLOCK_BYTES + archive->step_capacity * sizeof(Step) +
           archive->pool_capacity * sizeof(Pool) +
           2 * (size_t)archive->state_count * sizeof(State) + table_bytes(&archive->seen) +
           table_bytes(&archive->pool_numbers);
}
