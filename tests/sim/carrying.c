/* From rules 2, a ball keeps the speed of what it stood on, and slides on a slope of ice. */
#include "play.h"

#define UNDER "[level]\nrules = %d\n"

TEST(a_jump_from_a_lift_comes_down_on_it) {
    for (int rules = 1; rules <= 2; rules++) {
        start("..b\n.mmm...............n\n.\nXXXXXXXXXXXXXXXXXXXXXXXX\n"
              "[legend]\nb = ball active\nm = lift to=n speed=4\nn = point\n" UNDER,
              rules);
        hold(150, NONE);
        hold(60, J);
        hold(110, NONE);
        assert_near(underside(1), rules == 1 ? 1 : 3, 0.01);
    }
}

TEST(a_jump_from_a_rising_lift_is_as_high_above_it) {
    start(".n\n.\n.\n.\n.\n.\n.\n.\n.\n.\n..b\n.mmm\nXXXXX\n[legend]\nb = ball active\nm = lift "
          "to=n speed=4\nn = point\n");
    hold(30, NONE);
    double highest = 0;
    for (int tick = 0; tick < 60; tick++) {
        hold(1, J);
        highest = greater(highest, underside(1) - (2 + 4.0 * play.world->tick / SECOND));
    }
    assert_near(highest, 2.4, 0.15);
}

TEST(a_jump_from_a_raft_keeps_its_speed_and_the_raft_glides_on_beneath) {
    start("..b\n..2\nX~~~~~~~~~~~~~~~~~~~~~~~~X\nX~~~~~~~~~~~~~~~~~~~~~~~~"
          "X\nXXXXXXXXXXXXXXXXXXXXXXXXXX\n[legend]\nb = ball active\n");
    hold(SECOND, NONE);
    hold(SECOND, R);
    double speed = ball(1)->body.velocity.x;
    assert_true(speed > 4);
    hold(SECOND / 2, J);
    assert_near(ball(1)->body.velocity.x, speed, 0.2);
    hold(3 * SECOND, NONE);
    assert_int_equal(beneath(1), 2);
    assert_true(ball(1)->active && ball(2)->body.velocity.x == 0);
}

TEST(let_go_on_a_slope_it_slides_on_ice_and_parks_on_rock) {
    for (int rules = 1; rules <= 2; rules++) {
        for (const char *surface = "=X"; *surface; surface++) {
            char c = *surface;
            start(".b\n%c\\\n%c%c\\\n%c%c%c\\\n%c%c%c%cXXXXXX\n[legend]\nb = ball active\n" UNDER,
                  c, c, c, c, c, c, c, c, c, c, rules);
            hold(3 * SECOND, NONE);
            assert_int_equal(underside(1) < 1.01, rules == 2 && c == '=');
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_from_a_lift_comes_down_on_it),
        cmocka_unit_test(a_jump_from_a_rising_lift_is_as_high_above_it),
        cmocka_unit_test(a_jump_from_a_raft_keeps_its_speed_and_the_raft_glides_on_beneath),
        cmocka_unit_test(let_go_on_a_slope_it_slides_on_ice_and_parks_on_rock),
    };
    return RUN_TESTS(tests);
}
