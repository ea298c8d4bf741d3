/* Each machine is drawn where the simulation has it, with what holds it up. */
#include "fixture.h"

#include "view/things/wood.h"

#include <stdlib.h>

static MachinePose pose_in(const Fixture *yard) {
    int thing = yard->world->machines[0].thing;
    return machine_pose(yard->level, yard->world, yard->world, 1, thing);
}

static void assert_painted_at(const Fixture *yard, Vec point) {
    assert_true(fixture_find(yard, TOY_PAINT, box_around(point, 0.3)).count > 0);
}

TEST(a_seesaw_tilts_on_a_trestle_that_stands_on_the_floor) {
    Fixture yard = fixture_yard("2\nssssss\n", "[legend]\ns = seesaw");
    fixture_play(&yard, 0, 40);
    fixture_draw(&yard);
    Slab plank = pose_in(&yard).parts[0];
    assert_true(plank.axis.y > 0.2);
    assert_painted_at(&yard, slab_end(plank, -1));
    assert_painted_at(&yard, slab_end(plank, 1));
    assert_centred(fixture_sprite(&yard, "seesaw-pivot"), 8, 2.8);
    assert_stands(fixture_find(&yard, TIMBER_SHADE, (Box){{6.5, 1.05}, {9.5, 1.6}}), 8, 1);
    fixture_close(&yard);
}

TEST(a_bridge_sags_between_its_posts) {
    Fixture yard = fixture_yard("....4\nXbbbbbbbX\nX.......X", "[legend]\nb = bridge");
    fixture_play(&yard, 0, 200);
    fixture_draw(&yard);
    MachinePose pose = pose_in(&yard);
    assert_true(pose.parts[3].centre.y < 2.7);
    for (int i = 0; i < pose.part_count; i++)
        assert_true(fixture_find(&yard, TIMBER, box_around(pose.parts[i].centre, 0.15)).count > 0);
    assert_absent(fixture_find(&yard, TIMBER, (Box){{9, 2.8}, {10, 3}}));
    assert_spans(fixture_sprite(&yard, "bridge-post"), 5.7, 2.7, 13.3, 4.2);
    fixture_close(&yard);
}

TEST(a_swing_hangs_from_its_hooks) {
    Fixture yard = fixture_yard("....p\n\n\n.www", "[legend]\nw = swing from=p\np = point");
    MachinePose pose = pose_in(&yard);
    assert_centred(fixture_sprite(&yard, "swing-hook"), 9.5, 4.7);
    assert_stands(fixture_sprite(&yard, "swing-balloon"), 9.5, 5);
    for (int i = 0; i < 2; i++) {
        Vec end = slab_end(pose.parts[0], 2 * i - 1), rope = vec_lerp(end, pose.anchors[i], 0.5);
        assert_painted_at(&yard, end);
        assert_true(fixture_find(&yard, rgb(0xf7e3b5), box_around(rope, 0.15)).count > 0);
    }
    fixture_close(&yard);
}

TEST(a_crate_fills_its_cells_and_shows_its_weight) {
    Fixture empty = fixture_yard("", "");
    Fixture light = fixture_yard("ccc\nccc", "[legend]\nc = crate weight=1");
    Fixture heavy = fixture_yard("ccc\nccc", "[legend]\nc = crate weight=7");
    assert_spans(fixture_difference(&light, &empty), 5, 1, 8, 3);
    assert_centred(fixture_difference(&light, &heavy), 6.5, 2);
    fixture_close(&empty);
    fixture_close(&light);
    fixture_close(&heavy);
}

TEST(a_machine_is_drawn_between_two_ticks) {
    Fixture yard = fixture_yard("c\n\n\n", "[legend]\nc = crate");
    World *before = world_new();
    world_copy(before, yard.world);
    fixture_play(&yard, 0, 36);
    double low = pose_in(&yard).parts[0].centre.y;
    assert_true(low < 2.5);
    yard.content.moment = (Moment){before, yard.world, 0.5};
    fixture_draw(&yard);
    assert_centred(fixture_sprite(&yard, "crate-weight"), 5.5, (4.5 + low) / 2);
    free(before);
    fixture_close(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seesaw_tilts_on_a_trestle_that_stands_on_the_floor),
        cmocka_unit_test(a_bridge_sags_between_its_posts),
        cmocka_unit_test(a_swing_hangs_from_its_hooks),
        cmocka_unit_test(a_crate_fills_its_cells_and_shows_its_weight),
        cmocka_unit_test(a_machine_is_drawn_between_two_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
