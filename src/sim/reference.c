/* Some builds of Chipmunk fuse or reorder their arithmetic. A fixed scene tells them apart. */
#include "base/hash.h"
#include "base/mem.h"
#include "sim/physics.h"
#include "sim/sim.h"

static const uint64_t REFERENCE_HASH = 0xce0670f4f40ec789U;

enum { REFERENCE_TICKS = 60 };

bool sim_physics_is_reference(void) {
    /* Three overlapping balls, pressed into a crooked corner. */
    PhysicsBall balls[] = {
        {.position = {0.03, 0.88}, .radius = 0.9, .mass = 3},
        {.position = {0.61, 2.29}, .radius = 0.65, .mass = 2},
        {.position = {-0.39, 2.09}, .radius = 0.4, .mass = 1},
    };
    const PhysicsWall walls[] = {
        {.point = {-0.51, 0.17}, .normal = {0.6, 0.8}},
        {.point = {0.28, 0.03}, .normal = {-0.28, 0.96}, .velocity = {0.001, 0.003}},
    };
    const Vec gravity = {0.0003, -0.0035};

    Hash hash = {0};
    Physics *physics = physics_new();
    for (int tick = 0; tick < REFERENCE_TICKS; tick++) {
        physics_step(physics, balls, COUNT_OF(balls), walls, COUNT_OF(walls));
        for (int i = 0; i < COUNT_OF(balls); i++) {
            balls[i].position = vec_add(balls[i].position, balls[i].step);
            balls[i].velocity = vec_add(balls[i].velocity, gravity);
            hash_vec(&hash, balls[i].position);
            hash_vec(&hash, balls[i].velocity);
        }
    }
    physics_free(physics);
    return hash.value == REFERENCE_HASH;
}
