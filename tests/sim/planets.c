/* Surface gravity, and beams. */
#include "play.h"

#include "sim/shapes.h"

#define FLOOR "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[legend]\nb = ball size=1 active\n"
#define SKY ".\n.\n.\n.\n.\n.\n.\n"

static const Thing *planet(int which) { return &play.level->things[1 + which]; }

static double height_over(const Thing *thing, int id) {
    const Body *body = &ball(id)->body;
    Vec core = capsule_nearest(thing_capsule(thing), body->position);
    return vec_distance(core, body->position) - thing->radius - body->radius;
}

/* Drives for 30 s, and returns how many times the base's up has turned clockwise. */
static double circle(int base) {
    double turned = 0;
    hold(SECOND, NONE);
    for (int tick = 0; tick < 30 * SECOND; tick++) {
        Vec up = ball(base)->body.up;
        hold(1, R);
        turned += vec_dot(ball(base)->body.up, vec_right(up));
        assert_near(height_over(planet(0), base), 0, 1e-6);
        assert_int_equal(stack_of(1, STACK_BOTTOM).end, index_of(base));
    }
    return turned / 6.2832;
}

TEST(a_ball_circles_a_disc_and_a_capsule_clockwise) {
    start("..........b\n.\n.\n..........p\n" SKY FLOOR HEAD "p = planet radius=2\n");
    assert_near(circle(1), 15.9, 0.2);
    start("..........b\n.\n.\n..........p\n................p\n" SKY FLOOR HEAD
          "p = planet radius=1.5\n");
    assert_near(circle(1), 9.9, 0.4);
}

TEST(a_snowman_circles_them_without_falling_apart) {
    static const char *const ends[] = {".", "p"};
    for (int i = 0; i < 2; i++) {
        start("..........b\n..........2\n..........3\n.\n.\n..........p.....%s\n" SKY FLOOR HEAD
              "p = planet radius=2\n",
              ends[i]);
        assert_true(circle(3) > 5);
    }
}

TEST(a_snowman_can_be_built_on_a_planets_underside) {
    start("..........S\n.\n.\n.\n..........p\n" SKY FLOOR "[legend]\np = planet radius=3\n");
    hold(SECOND / 2, NONE);
    hold(160, R);
    hold(SECOND / 2, NONE);
    next_ball();
    hold(SECOND / 2, NONE);
    hold_until(EVENT_LINK, R);
    hold(SECOND / 4, R);
    hold(SECOND, NONE);
    assert_int_equal(beneath(2), 1);
    assert_true(ball(2)->body.up.y < -0.8 && underside(2) < underside(1));
}

TEST(up_is_kept_through_a_jump) {
    start("..........b\n.\n.\n..........p\n" SKY FLOOR HEAD "p = planet radius=2\n");
    hold(SECOND / 2, NONE);
    hold(60, R);
    hold(SECOND / 2, NONE);
    Vec up = ball(1)->body.up;
    hold(40, J);
    assert_near(height_over(planet(0), 1), 2.4, 0.05);
    assert_near(vec_distance(ball(1)->body.up, up), 0, 1e-9);
    hold_until(EVENT_LAND, J);
    assert_near(vec_distance(ball(1)->body.up, up), 0, 0.01);
}

TEST(a_ball_leaps_to_another_planet_and_down_to_the_ground) {
    start("......b\n.\n.\n......p......q\n.\n.\n.\n.\n" FLOOR HEAD
          "p = planet radius=2\nq = planet radius=2\n");
    hold(SECOND / 2, NONE);
    while (ball(1)->body.up.y > 0.1) hold(1, R);
    hold(SECOND / 2, NONE);
    hold_until(EVENT_ORBIT, J);
    assert_near(height_over(planet(1), 1), 0, 0.021);
    while (ball(1)->body.up.x < -0.1) hold(1, L);
    hold(SECOND / 2, NONE);
    hold(SECOND, J);
    assert_false(ball(1)->body.orbiting);
    assert_near(underside(1), 1, 1e-6);
}

TEST(the_worlds_up_returns_after_a_second_and_a_half_in_the_air) {
    start("....b\n.\n....p\n" SKY FLOOR HEAD "p = planet radius=1\n[rules]\nmax-fall-speed = 2\n");
    hold(SECOND / 2, NONE);
    hold(20, R);
    hold(179, R | J);
    assert_true(ball(1)->body.orbiting);
    hold(1, R | J);
    assert_near(ball(1)->body.up.y, 1, 0);
}

TEST(two_planets_that_touch_are_one_road) {
    start("........b\n.\n.\n........p...q\n" SKY FLOOR HEAD
          "p = planet radius=2\nq = planet radius=2\n");
    hold(SECOND / 2, NONE);
    double left = 10, right = 10;
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        hold(1, R);
        assert_near(lesser(height_over(planet(0), 1), height_over(planet(1), 1)), 0, 0.021);
        left = lesser(left, x_of(1));
        right = greater(right, x_of(1));
    }
    assert_near(left, 6.1, 0.02);
    assert_near(right, 14.9, 0.02);
}

TEST(a_snowman_rolls_over_a_planet_sunk_in_the_ground) {
    start("..b\n..2.......p\n" FLOOR HEAD "p = planet radius=2\n");
    roll_to(2, 18, NONE);
    assert_int_equal(play.seen[EVENT_ORBIT], 1);
    assert_int_equal(beneath(1), 2);
    assert_false(ball(1)->body.orbiting);
}

TEST(a_snow_planet_makes_a_ball_grow) {
    start("..........b\n.\n.\n..........p\n" SKY FLOOR HEAD "p = planet radius=2 surface=snow\n");
    hold_until(EVENT_GROW, R);
    hold(SECOND, R);
    assert_near(height_over(planet(0), 1), 0, 1e-6);
}

TEST(a_snowman_climbs_a_beam_and_an_inert_ball_rolls_down_it) {
    start("...............r\n.\n..b\n..2\nXXXXXrXXXXXXXXXXXXXXXXXXXXXXXX\n" FLOOR HEAD
          "r = beam\n");
    roll_to(2, 14, NONE);
    assert_true(underside(2) > 5);
    assert_int_equal(beneath(1), 2);
    hold(8 * SECOND, F);
    assert_true(x_of(2) < 8);
}

TEST(a_steep_beam_is_a_wall) {
    start("........r\n.\n.\n.\n.\n.b....r\n" FLOOR HEAD "r = beam\n");
    hold(3 * SECOND, R);
    assert_true(x_of(1) < 6.5 && underside(1) < 1.1);
}

TEST(a_snowman_keeps_its_head_from_a_steep_planet_onto_the_floor) {
    start(".b.....p\n.2\n" FLOOR HEAD "p = planet radius=2\n");
    roll_to(2, 14, NONE);
    assert_int_equal(beneath(1), 2);
}

TEST(a_nook_between_a_planet_and_a_wall_is_one_arrival) {
    start(".b\n.\n.\n.p\n" SKY FLOOR HEAD "p = planet radius=2\n");
    hold(SECOND / 2, NONE);
    hold(SECOND, L);
    for (int tick = 0; tick < SECOND; tick++) {
        hold(1, L);
        assert_false(ball(1)->body.orbiting);
    }
    assert_int_equal(play.seen[EVENT_ORBIT], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_circles_a_disc_and_a_capsule_clockwise),
        cmocka_unit_test(a_snowman_circles_them_without_falling_apart),
        cmocka_unit_test(a_snowman_can_be_built_on_a_planets_underside),
        cmocka_unit_test(up_is_kept_through_a_jump),
        cmocka_unit_test(a_ball_leaps_to_another_planet_and_down_to_the_ground),
        cmocka_unit_test(the_worlds_up_returns_after_a_second_and_a_half_in_the_air),
        cmocka_unit_test(two_planets_that_touch_are_one_road),
        cmocka_unit_test(a_snowman_rolls_over_a_planet_sunk_in_the_ground),
        cmocka_unit_test(a_snow_planet_makes_a_ball_grow),
        cmocka_unit_test(a_snowman_climbs_a_beam_and_an_inert_ball_rolls_down_it),
        cmocka_unit_test(a_steep_beam_is_a_wall),
        cmocka_unit_test(a_snowman_keeps_its_head_from_a_steep_planet_onto_the_floor),
        cmocka_unit_test(a_nook_between_a_planet_and_a_wall_is_one_arrival),
    };
    return RUN_TESTS(tests);
}
