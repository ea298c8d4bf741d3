/* Hands each group of touching balls, with the terrain that they touch, to the physics. */
#include "sim/ball.h"

static void add_walls(const Sim *sim, Group *group, const Ball *ball) {
    Nearby nearby;
    Contacts contacts;
    ball_gather(sim, ball, PHYSICS_SKIN, &nearby);
    collide_contacts(&nearby, ball->body.position, ball->body.radius, PHYSICS_SKIN, &contacts);
    for (int i = 0; i < contacts.count; i++) {
        const Contact *contact = &contacts.list[i];
        group->walls[group->wall_count++] =
            (PhysicsWall){contact->point, contact->normal, vec_scale(contact->velocity, DT)};
    }
}

static PhysicsBall to_physics(const Sim *sim, const Ball *ball) {
    const Body *body = &ball->body;
    Vec velocity = limit_speed(body->velocity, SPEED_LIMIT);
    /* On the ground gravity acts along the normal, so that it holds a ball without sliding it. */
    if (body->ground.solid)
        velocity = vec_step(velocity, body->ground.normal, -sim->tuning->gravity * DT);
    velocity = vec_scale(velocity, DT);
    return (PhysicsBall){.position = body->position,
                         .radius = body->radius,
                         .mass = ball_immovable(ball) ? IMMOVABLE_MASS : ball->size,
                         .velocity = velocity,
                         .step = velocity};
}

static void collect(const Sim *sim, int first, bool *taken, Group *group) {
    group->count = group->wall_count = 0;
    group->members[group->count++] = (int16_t)first;
    taken[first] = true;
    for (int next = 0; next < group->count; next++) {
        const Ball *ball = &sim->world->balls[group->members[next]];
        group->balls[next] = to_physics(sim, ball);
        if (!ball->pinned) add_walls(sim, group, ball);

        const Neighbours *near = &sim->neighbours[group->members[next]];
        for (int k = 0; k < near->count; k++) {
            int16_t other = near->balls[k];
            if (taken[other]) continue;
            if (bodies_apart(&ball->body, &sim->world->balls[other].body).gap >= 2 * PHYSICS_SKIN)
                continue;
            taken[other] = true;
            group->members[group->count++] = other;
        }
    }
}

void contacts_resolve(Sim *sim) {
    World *world = sim->world;
    bool taken[LEVEL_MAX_BALLS];
    for (int i = 0; i < world->ball_count; i++)
        taken[i] = sim->notes[i].awake && sim->notes[i].passenger;
    Group *group = &sim->group;
    for (int first = 0; first < world->ball_count; first++) {
        if (!sim->notes[first].awake || taken[first]) continue;
        collect(sim, first, taken, group);
        bool touches_anything = group->count > 1 || group->wall_count > 0;
        if (touches_anything)
            physics_step(sim->physics, group->balls, group->count, group->walls, group->wall_count);
        for (int i = 0; i < group->count; i++) {
            Ball *ball = &world->balls[group->members[i]];
            if (ball->pinned) continue;
            ball->body.velocity = vec_scale(group->balls[i].velocity, TICKS_PER_SECOND);
            BallNotes *notes = &sim->notes[group->members[i]];
            notes->step = group->balls[i].step;
            if (sim->machinery) notes->step = vec_add(notes->step, notes->taken_along);
        }
    }
}
