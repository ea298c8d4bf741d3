/* What Tuck, ramps and drifts look like, and what a source shows of its shelter and its waiting. */
#include "fixture.h"
#include "maps.h"

#include "base/mem.h"
#include "view/theme.h"

#include <stdlib.h>

static const char ACTIVE[] = "[legend]\nb = ball active size=2";

/* As a seek would show it. */
static void show_tucked(Fixture *yard, Vec velocity) {
    for (Ball *ball = ball_in_middle(yard); ball < yard->world->balls + yard->world->ball_count;
         ball++) {
        if (ball->body.position.x < MIDDLE_OF_YARD.low.x) continue;
        ball->tucked = true;
        ball->body.velocity = velocity;
    }
    fixture_draw_settled(yard);
}

static void watch(Fixture *fixture, Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        scene_tick(fixture->scene, sim_tick(fixture->sim, fixture->world, buttons));
        scene_advance(fixture->scene, &fixture->content, 1.0 / TICKS_PER_SECOND);
    }
    fixture_draw(fixture);
}

TEST(a_tucked_ball_squints_and_at_great_speed_is_thrilled) {
    Fixture yard = fixture_yard("....b", ACTIVE);
    assert_absent(fixture_sprite(&yard, "ball/eyes-tucked"));
    show_tucked(&yard, vec(10, 0));
    assert_centred(fixture_sprite(&yard, "ball/eyes-tucked"), 9.6, 1.6);
    assert_absent(fixture_sprite(&yard, "ball/eyes-thrilled"));
    show_tucked(&yard, vec(35, 0));
    assert_centred(fixture_sprite(&yard, "ball/eyes-thrilled"), 9.6, 1.6);
    fixture_close(&yard);
}

TEST(its_trail_lies_behind_it_and_grows_with_speed_and_a_sleeper_stays_asleep) {
    for (int asleep = 0; asleep <= 1; asleep++) {
        const char *rows = asleep ? "......2\n\n" : "......b\n\n";
        Fixture yard = fixture_yard(rows, ACTIVE), still = fixture_yard(rows, ACTIVE);
        double tail = 11.2;
        for (int speed = 14; speed <= 34; speed += 10) {
            show_tucked(&yard, vec(speed, 0));
            Box box = fixture_difference(&yard, &still).box;
            assert_true(box.low.x < tail - 0.5);
            assert_near(box.high.x, 12.2, LEEWAY);
            tail = box.low.x;
        }
        assert_int_equal(fixture_sprite(&yard, "ball/eyes-thrilled").count == 0, asleep);
        fixture_close(&yard);
        fixture_close(&still);
    }
}

TEST(a_sledding_snowman_leans_the_way_that_it_goes) {
    for (int side = -1; side <= 1; side += 2) {
        Fixture yard = fixture_yard("....b\n\n....3", "[legend]\nb = ball active size=1");
        fixture_play(&yard, 0, 60);
        show_tucked(&yard, vec(side * 18, 0));
        double head = box_centre(fixture_sprite(&yard, "ball/eyes-tucked").box).x;
        assert_between(side * (head - 9.5), 0.4, 1);
        fixture_close(&yard);
    }
}

TEST(a_ghost_tucks_too) {
    Fixture yard = fixture_yard("....b", ACTIVE), other = fixture_yard("....b", ACTIVE);
    show_tucked(&other, vec(20, 0));
    ball_in_middle(&other)->body.position = vec(7, 4);
    yard.content.ghosts = &(Ghost){.moment = other.content.moment, .colour = COLOUR_GHOST};
    yard.content.ghost_count = 1;
    fixture_draw(&yard);
    assert_centred(fixture_sprite(&yard, "ball/ghost-tucked"), 7, 4);
    assert_centred(fixture_sprite(&yard, "ball/eyes-tucked"), 7, 4.1);
    fixture_close(&yard);
    fixture_close(&other);
}

/* The pixels of spray behind a ball that has rolled along a floor of that mark. */
static int spray_of(const char *floor, double speed, Colour colour) {
    char *rows = string_format("b\n%s", floor);
    Fixture yard = fixture_yard(rows, "[legend]\nb = ball active size=1");
    fixture_play(&yard, 0, 10);
    show_tucked(&yard, vec(speed, 0));
    watch(&yard, BUTTON_TUCK, (int)(6 / speed * TICKS_PER_SECOND));
    int count = fixture_find(&yard, colour, (Box){{5, 2.1}, {10, 4}}).count;
    fixture_close(&yard);
    free(rows);
    return count;
}

TEST(spray_tells_the_surface_and_grows_with_speed) {
    static const char *const FLOORS[] = {"########", "XXXXXXXX", "========"};
    const Colour COLOURS[] = {COLOUR_WHITE, rgb(0xffe08a), rgb(0xa8e6ff)};
    for (int surface = 0; surface < COUNT_OF(FLOORS); surface++) {
        int fast = spray_of(FLOORS[surface], 35, COLOURS[surface]);
        assert_true(fast > 2 * spray_of(FLOORS[surface], 9, COLOURS[surface]));
        assert_true(fast > 2 * spray_of(FLOORS[(surface + 1) % 3], 35, COLOURS[surface]));
    }
}

TEST(a_ramp_is_solid_under_its_curve_and_has_the_floor_of_its_surface_in_every_theme) {
    static const char *const SURFACES[] = {"snow", "rock", "ice"};
    for (int i = 0; i < 2 * COUNT_OF(THEMES); i++) {
        Colour tops[COUNT_OF(SURFACES)];
        for (int surface = 0; surface < COUNT_OF(SURFACES); surface++) {
            char *text = string_format("theme = %s\n[legend]\nu = ramp surface=%s\n[map]\n"
                                       "........u...\n.\n.\nS....u.....G\nXX%sXXXX\nXXXXXXXXXXXX",
                                       THEMES[i / 2], SURFACES[surface],
                                       (const char *[]){"######", "XXXXXX", "======"}[surface]);
            Fixture fixture = fixture_open(text, 800, 450);
            fixture.content.options.high_contrast = i % 2;
            fixture_draw(&fixture);
            /* Half way round the quarter circle, and across the join at its foot. */
            tops[surface] = fixture_colour(&fixture, 5 + 4.13 * sqrt(0.5), 6 - 4.13 * sqrt(0.5));
            Colour floor = fixture_colour(&fixture, 4.5, 1.93);
            for (int step = -8; step <= 8; step++)
                assert_in_range(
                    colour_distance(fixture_colour(&fixture, 5 + step * 0.02, 1.93), floor), 0, 30);
            assert_true(fixture_find(&fixture, COLOUR_GOLD, (Box){{6, 1}, {9, 4}}).count > 0);
            fixture_close(&fixture);
            free(text);
        }
        for (int surface = 0; surface < COUNT_OF(SURFACES); surface++)
            assert_in_range(colour_distance(tops[surface], tops[(surface + 1) % 3]), 50, 255);
    }
}

TEST(a_ramp_covers_its_wedge_alone_and_no_scenery_grows_in_it) {
    Fixture empty = fixture_yard("", "");
    Fixture yard = fixture_yard("u\n\n\n...u", "[legend]\nu = ramp");
    Box box = fixture_difference(&yard, &empty).box;
    assert_near(box.high.y, 5, 0.5);
    assert_true(colour_distance(fixture_colour(&yard, 5.4, 1.6), fixture_colour(&empty, 5.4, 1.6)) >
                30);
    assert_int_equal(
        colour_distance(fixture_colour(&yard, 6.5, 2.5), fixture_colour(&empty, 6.5, 2.5)), 0);
    fixture_close(&yard);
    fixture_close(&empty);

    Fixture bare = fixture_open("[legend]\nu = ramp "
                                "surface=snow\n[map]\n.....................u..\nS.u................"
                                "....G\n########################",
                                960, 540);
    Fixture icy =
        fixture_open("[map]\n.\nS......................G\n========================", 960, 540);
    fixture_draw(&bare);
    fixture_draw(&icy);
    for (int i = 12; i < 84; i++)
        assert_int_equal(colour_distance(fixture_colour(&bare, i / 4.0, 3.1),
                                         fixture_colour(&icy, i / 4.0, 3.1)),
                         0);
    fixture_close(&bare);
    fixture_close(&icy);
}

TEST(a_drift_is_white_all_through_shows_its_force_and_bursts_to_crumbs) {
    Fixture empty = fixture_yard("", "");
    Fixture yard = fixture_yard("..ddd\n..ddd\n..ddd", "[legend]\nd = drift force=4");
    assert_near(box_centre(fixture_difference(&yard, &empty).box).x, 8.5, LEEWAY);
    assert_near(fixture_difference(&yard, &empty).box.high.y, 4, LEEWAY);
    for (int i = 0; i < 6; i++)
        assert_true(fixture_colour(&yard, 7.5 + i % 3, i < 3 ? 1.6 : 3.5).r > 130);
    assert_centred(fixture_sprite(&yard, "force"), 8.3, 2.5);

    while (!yard.world->things[0].drift.broken && yard.world->tick < 300)
        watch(&yard, BUTTON_RIGHT, 10);
    watch(&yard, BUTTON_LEFT, 20);
    assert_true(fixture_find(&yard, COLOUR_WHITE, (Box){{7, 4.3}, {13, 8}}).count > 200);
    watch(&yard, BUTTON_LEFT, 200);
    Colour snow = theme_find(yard.offscreen.canvas, yard.level->theme, true)->land.snow;
    assert_spans(fixture_find(&yard, snow, MIDDLE_OF_YARD), 7.2, 1, 9.8, 1.1);
    assert_absent(fixture_sprite(&yard, "force"));
    fixture_close(&yard);
    fixture_close(&empty);
}

TEST(a_source_shows_that_it_waits_and_that_it_has_spared_a_ball) {
    Fixture yard = fixture_yard("", "");
    assert_absent(fixture_sprite(&yard, "ball/awaited"));
    yard.world->balls[0].spared = true;
    assert_centred(fixture_redraw(&yard), 1.5, 1.4);
    yard.world->ball_count = 0;
    for (Wait wait = WAIT_FOR_ROOM; wait <= WAIT_FOR_PLAYER; wait++) {
        yard.world->wait = (uint8_t)wait;
        fixture_draw(&yard);
        assert_centred(fixture_sprite(&yard, "ball/awaited"), 1.5, 1.4);
    }
    fixture_close(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tucked_ball_squints_and_at_great_speed_is_thrilled),
        cmocka_unit_test(its_trail_lies_behind_it_and_grows_with_speed_and_a_sleeper_stays_asleep),
        cmocka_unit_test(a_sledding_snowman_leans_the_way_that_it_goes),
        cmocka_unit_test(a_ghost_tucks_too),
        cmocka_unit_test(spray_tells_the_surface_and_grows_with_speed),
        cmocka_unit_test(
            a_ramp_is_solid_under_its_curve_and_has_the_floor_of_its_surface_in_every_theme),
        cmocka_unit_test(a_ramp_covers_its_wedge_alone_and_no_scenery_grows_in_it),
        cmocka_unit_test(a_drift_is_white_all_through_shows_its_force_and_bursts_to_crumbs),
        cmocka_unit_test(a_source_shows_that_it_waits_and_that_it_has_spared_a_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
