#include "sim/world.h"

#include "base/hash.h"
#include "base/mem.h"
#include "sim/thing.h"

#include <string.h>

enum { PART_COUNT = 3 };

/* A stretch of a World that is in use. */
typedef struct Part {
    size_t offset, size;
} Part;

static const size_t HEAD_SIZE = offsetof(World, balls);

/* What follows the head, whose counts say how much there is. */
static void list_parts(const World *world, Part parts[PART_COUNT]) {
    parts[0] = (Part){offsetof(World, balls), (size_t)world->ball_count * sizeof(Ball)};
    parts[1] = (Part){offsetof(World, things), (size_t)world->thing_count * sizeof(ThingState)};
    parts[2] =
        (Part){offsetof(World, thing_bodies), (size_t)world->thing_body_count * sizeof(Body)};
}

World *world_new(void) { return mem_alloc(1, sizeof(World)); }

void world_copy(World *to, const World *from) {
    if (to == from) return;
    Part parts[PART_COUNT];
    list_parts(from, parts);
    memcpy(to, from, HEAD_SIZE);
    for (int i = 0; i < PART_COUNT; i++)
        memcpy((char *)to + parts[i].offset, (const char *)from + parts[i].offset, parts[i].size);
}

size_t world_packed_size(const World *world) {
    Part parts[PART_COUNT];
    list_parts(world, parts);
    size_t size = HEAD_SIZE;
    for (int i = 0; i < PART_COUNT; i++) size += parts[i].size;
    return size;
}

void world_pack(const World *world, void *bytes) {
    Part parts[PART_COUNT];
    list_parts(world, parts);
    memcpy(bytes, world, HEAD_SIZE);
    char *next = (char *)bytes + HEAD_SIZE;
    for (int i = 0; i < PART_COUNT; next += parts[i++].size)
        memcpy(next, (const char *)world + parts[i].offset, parts[i].size);
}

void world_unpack(World *world, const void *bytes) {
    Part parts[PART_COUNT];
    memcpy(world, bytes, HEAD_SIZE);
    list_parts(world, parts);
    const char *next = (const char *)bytes + HEAD_SIZE;
    for (int i = 0; i < PART_COUNT; next += parts[i++].size)
        memcpy((char *)world + parts[i].offset, next, parts[i].size);
}

static void hash_ints(Hash *hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++) hash_int(hash, values[i]);
}

static void hash_body(Hash *hash, const Body *body) {
    const Ground *ground = &body->ground;
    Vec vectors[] = {body->position, body->velocity, body->up, ground->normal, ground->velocity};
    for (int i = 0; i < COUNT_OF(vectors); i++) hash_vec(hash, vectors[i]);
    hash_real(hash, body->radius);
    int64_t values[] = {ground->thing, ground->surface, ground->solid, body->air_ticks,
                        body->orbiting};
    hash_ints(hash, values, COUNT_OF(values));
}

/* Only what is in use, so that play which needs none of rules 2 has the same hash under both. */
static void hash_momentum(Hash *hash, const Ball *ball) {
    bool carried =
        (ball->floating || !ball_grounded(ball)) && (ball->carried.x != 0 || ball->carried.y != 0);
    if (carried) hash_vec(hash, ball->carried);
    if (ball->dive_debt != 0) hash_real(hash, ball->dive_debt);
    if (ball->tucked) hash_int(hash, ball->tucked);
}

static void hash_ball(Hash *hash, const Ball *ball) {
    hash_momentum(hash, ball);
    hash_body(hash, &ball->body);
    /* A shelter that is never needed leaves no trace, so that such play hashes as under rules 1. */
    if (ball->spared) hash_int(hash, ball->shelter_ticks);
    hash_real(hash, ball->progress);
    hash_vec(hash, ball->rest_spot);
    hash_vec(hash, ball->tremble_spot);
    hash_int(hash, ball->tremble_ticks);
    for (int side = 0; side < SIDE_COUNT; side++) hash_int(hash, ball->touch[side]);
    int64_t values[] = {ball->id,          ball->carrier,      ball->melt_ticks, ball->size,
                        ball->grace_ticks, ball->buffer_ticks, ball->drop_ticks, ball->still_ticks,
                        ball->active,      ball->jumping,      ball->overgrown,  ball->pinned,
                        ball->floating,    ball->blown};
    hash_ints(hash, values, COUNT_OF(values));
}

uint64_t world_hash(const World *world) {
    Hash hash = {0};
    int64_t values[] = {world->tick,       world->held,       world->finished, world->out_of_balls,
                        world->balls_left, world->balls_used, world->presents, world->checkpoint,
                        world->idle_ticks, world->next_id,    world->practice, world->practice_x,
                        world->practice_y, world->ball_count};
    hash_ints(&hash, values, COUNT_OF(values));
    if (world->wait) hash_int(&hash, world->wait);
    for (int i = 0; i < world->ball_count; i++) hash_ball(&hash, &world->balls[i]);
    for (int i = 0; i < world->thing_count; i++) thing_hash(&hash, &world->things[i]);
    for (int i = 0; i < world->thing_body_count; i++) hash_body(&hash, &world->thing_bodies[i]);
    return hash.value;
}

const Ball *world_ball(const World *world, int id) {
    int low = 0, high = world->ball_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (world->balls[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < world->ball_count && world->balls[low].id == id ? &world->balls[low] : NULL;
}

bool world_has_all_presents(const World *world, const Level *level) {
    return world->presents == level_count(level, THING_PRESENT);
}
