/* Checkpoints, presents, plates and doors, lifts and wind. */
#include "play.h"

#include "sim/thing.h"

#define FLOOR "XXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[legend]\nb = ball size=1 active\n"

TEST(a_checkpoint_is_the_only_place_that_gives_balls) {
    start(".S.S....C\n" FLOOR);
    hold(2 * SECOND, R);
    assert_int_equal(play.seen[EVENT_CHECKPOINT], 1);
    next_ball();
    assert_int_equal(play.world->ball_count, 3);
    assert_near(x_of(3), 8.5, 0);
}

TEST(a_snowman_takes_a_checkpoint_and_an_inert_ball_does_not) {
    start("..b\n..4.....C\n" FLOOR HEAD);
    hold_until(EVENT_CHECKPOINT, R);
    start("........2\n.\n.\n.\n.b......C\n" FLOOR HEAD);
    hold(SECOND, NONE);
    assert_int_equal(play.world->checkpoint, NO_THING);
}

TEST(only_an_active_ball_collects_a_present_and_only_once) {
    start("..b.........$\n.\n..4.....$\n" FLOOR HEAD);
    roll_to(2, 10, NONE);
    assert_int_equal(play.world->presents, 0);
    roll_to(2, 16, NONE);
    roll_to(2, 10, NONE);
    assert_int_equal(play.world->presents, 1);
}

#define GATE "a = plate weight=3 opens=A\nA = door\n"

TEST(a_door_is_open_while_its_plate_carries_enough) {
    start("..........A\n.....2....A\n.b..aaa...A\n" FLOOR HEAD GATE);
    hold(SECOND, NONE);
    assert_int_equal(thing(THING_PLATE)->plate.load, 2);
    assert_false(thing(THING_DOOR)->door.open);
    hold_until(EVENT_DOOR_OPEN, R);
    assert_int_equal(play.seen[EVENT_PLATE_DOWN], 1);
    hold_until(EVENT_DOOR_CLOSE, L);
    assert_int_equal(play.seen[EVENT_PLATE_UP], 1);
}

TEST(a_plate_opens_only_its_own_doors) {
    start("....3\n.b.aaa...A..B\n" FLOOR HEAD GATE "B = door\n");
    hold(SECOND, NONE);
    assert_int_equal(play.seen[EVENT_DOOR_OPEN], 1);
    assert_true(thing(THING_DOOR)->door.open);
}

TEST(a_closed_door_is_a_wall) {
    start("......A\n......A\n.b.a..A\n" FLOOR HEAD GATE);
    hold(2 * SECOND, R);
    assert_near(x_of(1), 5.6, 0.01);
}

TEST(a_stack_left_on_a_plate_holds_the_door) {
    start("...1......A\n...2......A\n...a...b..A\n" FLOOR HEAD GATE);
    hold(5 * SECOND, NONE);
    roll_to(3, 14, NONE);
    assert_int_equal(thing(THING_PLATE)->plate.load, 3);
}

TEST(a_door_waits_rather_than_close_on_a_snowman) {
    start("..b....A\n..2....A\n....aaaA\n" FLOOR HEAD GATE);
    hold(SECOND, NONE);
    hold_until(EVENT_DOOR_OPEN, R);
    hold_until(EVENT_PLATE_UP, R);
    hold(2 * SECOND, NONE);
    assert_true(thing(THING_DOOR)->door.open);
    hold_until(EVENT_DOOR_CLOSE, R);
    assert_near(x_of(2), 8.65, 0.1);
}

TEST(a_trapdoor_drops_a_ball_that_was_at_rest) {
    start(".........2\n.b.a....AAA\nXXXXXXX.....\n.\n" FLOOR HEAD
          "a = plate weight=1 opens=A\nA = door\n");
    hold(2 * SECOND, NONE);
    hold_until(EVENT_DOOR_OPEN, R);
    hold(SECOND, NONE);
    assert_near(underside(1), 1, 1e-6);
}

#define LIFT "m = lift to=n speed=3\nn = point\n"

TEST(a_lift_carries_a_snowman_to_and_fro) {
    start(".........n\n...b\n...2\n..mmm\n.\n" FLOOR HEAD LIFT);
    double highest = 0;
    hold(10, NONE);
    double along = x_of(2) - thing_offset(play.level, play.world, 1, 10).x;
    for (int tick = 11; tick < 15 * SECOND; tick++) {
        hold(1, NONE);
        Vec offset = thing_offset(play.level, play.world, 1, tick);
        assert_near(underside(2), 3 + offset.y, 0.01);
        assert_near(x_of(2), along + offset.x, 0.4);
        assert_int_equal(beneath(1), 2);
        highest = greater(highest, underside(2));
    }
    assert_near(highest, 6, 0.01);
}

TEST(a_lift_picks_up_a_ball_that_has_long_been_still) {
    start("..n\n.\n...1\nXX---XXXXXXXXXXXXXXX\n.\n.\n.\n..mmm....b\n" FLOOR HEAD LIFT);
    hold_until(EVENT_BOARD, NONE);
    hold(SECOND, NONE);
    assert_near(underside(1), 9, 0.02);
}

TEST(a_lift_bursts_a_ball_against_the_ceiling_or_the_floor) {
    start("XXXXXX\n..n\n.\n...b\n..mmm\n" FLOOR HEAD LIFT);
    hold_until(EVENT_BURST, NONE);
    start("..mmm\n.\n..nb\n" FLOOR HEAD LIFT);
    hold_until(EVENT_BURST, NONE);
}

TEST(a_lift_squeezes_a_snowman_from_its_smallest_ball) {
    start("XXXXXX\n.\n..n\n.\n...b\n...2\n..mmm\n" FLOOR HEAD LIFT);
    hold(3 * SECOND, NONE);
    assert_int_equal(play.seen[EVENT_BURST], 2);
    start("XXXXXX\n.\n.\n..n\n.\n...b\n...3\n..mmm\n" FLOOR HEAD LIFT);
    hold(3 * SECOND, NONE);
    assert_int_equal(play.seen[EVENT_BURST], 1);
    assert_int_equal(ball(2)->size, 3);
}

#define UPDRAFT "......www\n......www\n......www\n......www\n..%c...www\n..%c...www\n" FLOOR

static double height_in_wind(char head, char base, int size) {
    start(UPDRAFT "[legend]\nb = ball size=%d active\nw = wind dir=up force=70\n", head, base,
          size);
    roll_to(1, 6.5, NONE);
    hold(15 * SECOND, NONE);
    assert_near(vec_length(ball(1)->body.velocity), 0, 0);
    return underside(play.world->ball_count);
}

TEST(wind_lifts_a_light_ball_and_not_a_heavy_one_or_a_snowman) {
    assert_between(height_in_wind('.', 'b', 1), 6, 7);
    assert_int_equal(play.seen[EVENT_GUST] > 0, true);
    assert_near(height_in_wind('.', 'b', 2), 1, 1e-6);
    assert_near(height_in_wind('b', '1', 1), 1, 1e-6);
}

TEST(a_side_wind_rolls_a_light_ball_and_not_a_heavy_one) {
    for (int size = 1; size <= 3; size += 2) {
        start("...%d\n.wwwwwwwwww\n.wwwwwwwwww........b\n" FLOOR HEAD
              "w = wind dir=right force=60\n",
              size);
        hold(5 * SECOND, NONE);
        assert_int_equal(x_of(1) > 10, size == 1);
    }
}

TEST(a_ball_starts_standing_on_a_lift_that_goes_down) {
    start("..b\n.mmm\n.\n.\n.n\n.\n" FLOOR HEAD LIFT);
    hold(1, J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_is_the_only_place_that_gives_balls),
        cmocka_unit_test(a_snowman_takes_a_checkpoint_and_an_inert_ball_does_not),
        cmocka_unit_test(only_an_active_ball_collects_a_present_and_only_once),
        cmocka_unit_test(a_door_is_open_while_its_plate_carries_enough),
        cmocka_unit_test(a_plate_opens_only_its_own_doors),
        cmocka_unit_test(a_closed_door_is_a_wall),
        cmocka_unit_test(a_stack_left_on_a_plate_holds_the_door),
        cmocka_unit_test(a_door_waits_rather_than_close_on_a_snowman),
        cmocka_unit_test(a_trapdoor_drops_a_ball_that_was_at_rest),
        cmocka_unit_test(a_lift_carries_a_snowman_to_and_fro),
        cmocka_unit_test(a_lift_picks_up_a_ball_that_has_long_been_still),
        cmocka_unit_test(a_lift_bursts_a_ball_against_the_ceiling_or_the_floor),
        cmocka_unit_test(a_lift_squeezes_a_snowman_from_its_smallest_ball),
        cmocka_unit_test(wind_lifts_a_light_ball_and_not_a_heavy_one_or_a_snowman),
        cmocka_unit_test(a_side_wind_rolls_a_light_ball_and_not_a_heavy_one),
        cmocka_unit_test(a_ball_starts_standing_on_a_lift_that_goes_down),
    };
    return RUN_TESTS(tests);
}
