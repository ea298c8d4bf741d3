/* What must hold whatever is pressed, on every level in the checkout and on random maps. */
#include "play.h"
#include "support/chaos.h"

#include "base/path.h"
#include "level/read.h"
#include "sim/shapes.h"

#include <stdlib.h>

enum { PLAY_TICKS = 20 * SECOND, RESTORES = 4, RANDOM_MAPS = 60, SETTLING_TICKS = 40 * SECOND };

static const double DEEPEST = 0.03;

/* These measure from the level's cells and things, not by the simulation's own outline. */
static bool solid_at(Vec point) {
    Cell cell = level_cell_at(play.level, point);
    double x = point.x - floor(point.x), y = point.y - floor(point.y);
    if (point.x < 0 || point.x > play.level->width) return true;
    if (cell.thing != NO_THING) {
        const ThingState *state = &play.world->things[cell.thing];
        return (state->kind == THING_DOOR && !state->door.open) ||
               (state->kind == THING_BRITTLE && !state->brittle.broken);
    }
    return cell.shape == SHAPE_BLOCK || (cell.shape == SHAPE_RISE && y < x) ||
           (cell.shape == SHAPE_FALL && y < 1 - x);
}

static bool inside_terrain(const Body *body) {
    enum { SAMPLES = 64 };
    double reach = body->radius - DEEPEST;
    Vec out = {1, 0};
    for (int i = 0; i < SAMPLES; i++) {
        if (solid_at(vec_step(body->position, out, reach))) return true;
        out = vec_step(vec_scale(out, 0.9951847267), vec_right(out), 0.0980171403);
    }
    for (int i = 0; i < play.level->thing_count; i++) {
        const Thing *thing = &play.level->things[i];
        if (thing->kind != THING_PLANET && thing->kind != THING_BEAM) continue;
        Capsule capsule = thing_capsule(thing);
        Vec core = capsule_nearest(capsule, body->position);
        if (vec_distance(core, body->position) < capsule.radius + reach) return true;
    }
    return solid_at(body->position);
}

/* A random map may give a ball where there is no room. That one is the author's fault. */
static void check_balls(const World *before) {
    for (int i = 0; i < play.world->ball_count; i++) {
        const Ball *now = &play.world->balls[i];
        const Ball *earlier = world_ball(before, now->id);
        const Body *body = &now->body;
        assert_true(isfinite(body->position.x + body->position.y + vec_length(body->velocity)));
        assert_near(vec_length(body->up), 1, 1e-9);
        if (earlier && inside_terrain(body) && !inside_terrain(&earlier->body))
            fail_msg("%s: ball %d is inside terrain at tick %u", play.level->source, now->id,
                     play.world->tick);
    }
}

static void check_random_play(uint64_t seed) {
    static Buttons buttons[PLAY_TICKS];
    chaos_buttons(seed, buttons, PLAY_TICKS);
    Rng rng = {seed};
    int ticks[RESTORES];
    void *saved[RESTORES] = {0};
    for (int i = 0; i < RESTORES; i++) ticks[i] = rng_int(&rng, 0, PLAY_TICKS - 1);

    World *other = world_new();
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        for (int i = 0; i < RESTORES; i++)
            if (ticks[i] == tick)
                world_pack(play.world, saved[i] = malloc(world_packed_size(play.world)));
        world_copy(other, play.world);
        hold(1, buttons[tick]);
        check_balls(other);
    }
    /* Both in the Sim that has seen it all, and in one that has seen nothing. */
    for (int i = 0; i < RESTORES; i++) {
        Sim *fresh = sim_new(play.level);
        world_unpack(other, saved[i]);
        for (int tick = ticks[i]; tick < PLAY_TICKS; tick++)
            sim_tick(i % 2 ? fresh : play.sim, other, buttons[tick]);
        assert_int_equal(world_hash(other), world_hash(play.world));
        sim_free(fresh);
        free(saved[i]);
    }
    free(other);
}

TEST(random_play_is_sound_on_every_level) {
    Strings paths = {0};
    path_find_files("levels", ".level", &paths);
    path_find_files("docs", ".level", &paths);
    path_find_files("tests/sim", ".level", &paths);
    assert_true(paths.count > 0);
    for (size_t i = 0; i < paths.count; i++) {
        Diagnostics diagnostics = {0};
        Level *level = level_read_file(paths.items[i], &diagnostics);
        diagnostics_free(&diagnostics);
        assert_non_null(level);
        start_level(level);
        for (int k = 0; k < play.world->ball_count; k++)
            assert_false(inside_terrain(&play.world->balls[k].body));
        check_random_play(i);
    }
    strings_free(&paths);
}

TEST(random_play_is_sound_on_random_maps) {
    for (uint64_t seed = 0; seed < RANDOM_MAPS; seed++) {
        start_level(chaos_level(seed));
        check_random_play(seed);
    }
}

TEST(balls_left_alone_come_to_rest) {
    static Buttons buttons[PLAY_TICKS];
    for (uint64_t seed = 0; seed < RANDOM_MAPS; seed++) {
        start("X......................X\nX...4..3...2...........X\nX..........XXX...1..2..X\n"
              "X\\..S........X.3.......X\nXX\\...---..S.X......../X\nXXX\\........./\\..S.../XX\n"
              "XXX##===XX.##XX#===###XX\nXXXXXXXXXXXXXXXXXXXXXXXX\n[level]\nballs = 30\nsnowman = "
              "4\n");
        chaos_buttons(seed, buttons, PLAY_TICKS);
        for (int tick = 0; tick < PLAY_TICKS; tick++) hold(1, buttons[tick]);
        hold(SETTLING_TICKS, NONE);
        for (int i = 0; i < play.world->ball_count; i++)
            if (vec_length(play.world->balls[i].body.velocity) != 0)
                fail_msg("seed %d: ball %d is still moving", (int)seed, play.world->balls[i].id);
    }
}

TEST(this_chipmunk_computes_as_the_reference_does) { assert_true(sim_physics_is_reference()); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_is_sound_on_every_level),
        cmocka_unit_test(random_play_is_sound_on_random_maps),
        cmocka_unit_test(balls_left_alone_come_to_rest),
        cmocka_unit_test(this_chipmunk_computes_as_the_reference_does),
    };
    return RUN_TESTS(tests);
}
