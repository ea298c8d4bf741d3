/* What must hold whatever is pressed, on every level in the checkout and on random maps. */
#include "play.h"
#include "support/chaos.h"

#include "base/path.h"
#include "level/read.h"
#include "sim/machine.h"
#include "sim/shapes.h"
#include "sim/thing.h"

#include <stdlib.h>

enum { PLAY_TICKS = 20 * SECOND, RESTORES = 4, RANDOM_MAPS = 60, SETTLING_TICKS = 40 * SECOND };

enum { LONGEST_SETTLING = 600 }; /* seconds: a ball can creep down a beam for minutes */

static const double DEEPEST = 0.03;
/* How far a ball may be forced into a part or a ball, or a crate into terrain, before it breaks. */
static const double PART_DEEPEST = 0.16, BALL_DEEPEST = 0.25, CRATE_DEEPEST = 0.25;

/* Other seeds may be given as two arguments: the first, and how many. */
static uint64_t first_machine_seed = 0, machine_seeds = 24;

/* These measure from the level's cells and things, not by the simulation's own outline. */
static bool solid_at(Vec point) {
    Cell cell = level_cell_at(play.level, point);
    double x = point.x - floor(point.x), y = point.y - floor(point.y);
    if (point.x < 0 || point.x > play.level->width) return true;
    if (cell.thing != NO_THING) {
        const ThingState *state = &play.world->things[cell.thing];
        return (state->kind == THING_DOOR && !state->door.open) ||
               (state->kind == THING_BRITTLE && !state->brittle.broken) ||
               (state->kind == THING_DRIFT && !thing_is_on(state));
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
        if (thing->kind == THING_RAMP && ramp_covers(thing, body->position, reach)) return true;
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

/* Sampled round its core, which is a corner's radius inside its outline. */
static bool crate_in_terrain(const World *world, const Machine *crate) {
    enum { SAMPLES = 8 };
    Slab slab = part_slab(crate, &world->parts[crate->first_part]);
    Vec corners[4];
    slab.half = vec_sub(slab.half, vec(CRATE_DEEPEST, CRATE_DEEPEST));
    slab_corners(slab, corners);
    for (int i = 0; i < 4 * SAMPLES; i++)
        if (solid_at(vec_lerp(corners[i % 4], corners[(i + 1) % 4], (double)(i >> 2) / SAMPLES)))
            return true;
    return false;
}

static void check_machine(const Machine *machine, const World *before) {
    const World *world = play.world;
    for (int k = 0; k < machine->part_count; k++) {
        const MachinePart *part = &world->parts[machine->first_part + k];
        assert_true(isfinite(part->position.x + part->position.y + vec_length(part->velocity) +
                             part->spin));
        assert_near(vec_length(part->axis), 1, 1e-9);
        for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
            Vec unused;
            double gap = slab_gap(part_slab(machine, part), ball->body.position, &unused);
            if (!ball->pinned && ball->body.radius - gap > PART_DEEPEST)
                fail_msg("%s: ball %d is inside thing %d at tick %u", play.level->source, ball->id,
                         machine->thing, world->tick);
        }
    }
    /* One that is crushed breaks in the tick after. */
    if (machine->half.y > 0 && machine->part_count > 0 && crate_in_terrain(world, machine) &&
        crate_in_terrain(before, machine))
        fail_msg("%s: thing %d is inside terrain at tick %u", play.level->source, machine->thing,
                 world->tick);
}

typedef void Player(uint64_t seed, Buttons *buttons, int ticks);

static void check_random_play(uint64_t seed, Player *player) {
    static Buttons buttons[PLAY_TICKS];
    player(seed, buttons, PLAY_TICKS);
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
        for (int i = 0; i < play.world->machine_count; i++)
            check_machine(&play.world->machines[i], other);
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
        check_random_play(i, chaos_buttons);
    }
    strings_free(&paths);
}

TEST(random_play_is_sound_on_random_maps) {
    for (uint64_t seed = 0; seed < RANDOM_MAPS; seed++) {
        start_level(chaos_level(seed));
        check_random_play(seed, chaos_buttons);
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

static void check_no_ball_is_in_another(void) {
    const Ball *balls = play.world->balls;
    for (int i = 0; i < play.world->ball_count; i++)
        for (int k = 0; k < i; k++)
            if (!(balls[i].pinned && balls[k].pinned) &&
                vec_distance(balls[i].body.position, balls[k].body.position) <
                    balls[i].body.radius + balls[k].body.radius - BALL_DEEPEST)
                fail_msg("%s: ball %d is left in ball %d", play.level->source, balls[i].id,
                         balls[k].id);
}

TEST(random_play_is_sound_among_machines_and_ends_in_rest) {
    for (uint64_t seed = first_machine_seed; seed < first_machine_seed + machine_seeds; seed++) {
        start_level(chaos_machine_level(seed));
        check_random_play(seed, chaos_tuck_buttons);
        if (seed % 2 == 0) continue;
        for (int seconds = 0; !all_is_at_rest() && !play.world->finished; seconds++) {
            if (seconds == LONGEST_SETTLING)
                fail_msg("%s: seed %d is still moving", play.level->source, (int)seed);
            hold(SECOND, NONE);
        }
        check_no_ball_is_in_another();
    }
}

TEST(this_chipmunk_computes_as_the_reference_does) { assert_true(sim_physics_is_reference()); }

int main(int argc, char **argv) {
    if (argc == 3) {
        first_machine_seed = strtoull(argv[1], NULL, 10);
        machine_seeds = strtoull(argv[2], NULL, 10);
        cmocka_set_test_filter("*among_machines*");
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_is_sound_on_every_level),
        cmocka_unit_test(random_play_is_sound_on_random_maps),
        cmocka_unit_test(balls_left_alone_come_to_rest),
        cmocka_unit_test(random_play_is_sound_among_machines_and_ends_in_rest),
        cmocka_unit_test(this_chipmunk_computes_as_the_reference_does),
    };
    return RUN_TESTS(tests);
}
