#include "sim/world.h"

#include "base/hash.h"
#include "base/mem.h"
#include "sim/thing.h"

#include <string.h>

enum { STRETCH_COUNT = 6 };

/* A stretch of a World that is in use. */
typedef struct Stretch {
    size_t offset, size;
} Stretch;

static const size_t HEAD_SIZE = offsetof(World, balls);

/* What follows the head, whose counts say how much there is. */
static void list_stretches(const World *world, Stretch used[STRETCH_COUNT]) {
    used[0] = (Stretch){offsetof(World, balls), (size_t)world->ball_count * sizeof(Ball)};
    used[1] = (Stretch){offsetof(World, things), (size_t)world->thing_count * sizeof(ThingState)};
    used[2] =
        (Stretch){offsetof(World, thing_bodies), (size_t)world->thing_body_count * sizeof(Body)};
    used[3] = (Stretch){offsetof(World, machines), (size_t)world->machine_count * sizeof(Machine)};
    used[4] = (Stretch){offsetof(World, parts), (size_t)world->part_count * sizeof(MachinePart)};
    used[5] = (Stretch){offsetof(World, bearings), (size_t)world->bearing_count * sizeof(Bearing)};
}

World *world_new(void) { return mem_alloc(1, sizeof(World)); }

void world_copy(World *to, const World *from) {
    if (to == from) return;
    Stretch used[STRETCH_COUNT];
    list_stretches(from, used);
    memcpy(to, from, HEAD_SIZE);
    for (int i = 0; i < STRETCH_COUNT; i++)
        memcpy((char *)to + used[i].offset, (const char *)from + used[i].offset, used[i].size);
}

size_t world_packed_size(const World *world) {
    Stretch used[STRETCH_COUNT];
    list_stretches(world, used);
    size_t size = HEAD_SIZE;
    for (int i = 0; i < STRETCH_COUNT; i++) size += used[i].size;
    return size;
}

void world_pack(const World *world, void *bytes) {
    Stretch used[STRETCH_COUNT];
    list_stretches(world, used);
    memcpy(bytes, world, HEAD_SIZE);
    char *next = (char *)bytes + HEAD_SIZE;
    for (int i = 0; i < STRETCH_COUNT; next += used[i++].size)
        memcpy(next, (const char *)world + used[i].offset, used[i].size);
}

void world_unpack(World *world, const void *bytes) {
    Stretch used[STRETCH_COUNT];
    memcpy(world, bytes, HEAD_SIZE);
    list_stretches(world, used);
    const char *next = (const char *)bytes + HEAD_SIZE;
    for (int i = 0; i < STRETCH_COUNT; next += used[i++].size)
        memcpy((char *)world + used[i].offset, next, used[i].size);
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

static void hash_machine(Hash *hash, const World *world, const Machine *machine) {
    int64_t values[] = {machine->part_count, machine->tremble_ticks, machine->still_ticks,
                        machine->in_play, machine->wet};
    hash_ints(hash, values, COUNT_OF(values));
    hash_vec(hash, machine->tremble_spot);
    for (int i = 0; i < machine->part_count; i++) {
        const MachinePart *part = &world->parts[machine->first_part + i];
        hash_vec(hash, part->position);
        hash_vec(hash, part->axis);
        hash_vec(hash, part->velocity);
        hash_real(hash, part->spin);
    }
}

static void hash_bearing(Hash *hash, const Bearing *bearing) {
    hash_vec(hash, bearing->point);
    hash_vec(hash, bearing->impulse);
    hash_int(hash, bearing->thing);
    hash_int(hash, bearing->other);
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
    for (int i = 0; i < world->machine_count; i++) hash_machine(&hash, world, &world->machines[i]);
    for (int i = 0; i < world->bearing_count; i++) hash_bearing(&hash, &world->bearings[i]);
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
