/* Each mark of the overlay is where docs/art.md says. */
#include "fixture.h"

static const Colour GREEN = RGB_INIT(0x5cffb0), ORANGE = RGB_INIT(0xffa94d),
                    VIOLET = RGB_INIT(0xd070ff);
static const Box AIR = {{3.5, 1.2}, {12.5, 8}};

static Fixture overlaid(const char *rows, const char *sections, int ticks) {
    Fixture yard = fixture_yard(rows, sections);
    fixture_play(&yard, 0, ticks);
    yard.content.overlay = true;
    fixture_draw_settled(&yard);
    return yard;
}

static int count_near(const Fixture *yard, Colour colour, double x, double y) {
    return fixture_find(yard, colour, box_around(vec(x, y), 0.16)).count;
}

TEST(the_grid_parts_the_cells_and_every_fifth_line_is_brighter) {
    Fixture plain = fixture_yard("", ""), yard = overlaid("", "", 0);
    int gain[3];
    for (int i = 0; i < 3; i++) {
        double x = (double[]){8.5, 9, 10}[i];
        gain[i] = fixture_colour(&yard, x, 6.5).g - fixture_colour(&plain, x, 6.5).g;
    }
    assert_true(gain[0] == 0 && gain[1] > 15 && gain[2] > gain[1] + 15);
    assert_true(fixture_colour(&yard, 8.5, 6).g > fixture_colour(&plain, 8.5, 6).g + 15);
    assert_absent(fixture_find(&plain, GREEN, YARD));
    assert_absent(fixture_find(&yard, VIOLET, YARD));
    fixture_close(&plain);
    fixture_close(&yard);
}

TEST(green_follows_what_collides_and_no_seam_within_it) {
    Fixture yard = overlaid(".....p\n\n\n/##", "[legend]\np = planet radius=1", 0);
    assert_spans(fixture_find(&yard, GREEN, (Box){{3.5, 1.2}, {9, 8}}), 5.2, 1.2, 8, 2);
    assert_true(count_near(&yard, GREEN, 5.5, 1.5) > 0 && count_near(&yard, GREEN, 8, 1.5) > 0);
    assert_true(count_near(&yard, GREEN, 7, 1.5) == 0 && count_near(&yard, GREEN, 7, 1) == 0);
    assert_spans(fixture_find(&yard, GREEN, (Box){{9, 1.2}, {13, 8}}), 9.5, 3.5, 11.5, 5.5);
    fixture_close(&yard);
}

TEST(a_square_marks_each_cell_of_a_thing) {
    static const char LEGEND[] = "[legend]\nw = wind dir=up force=60";
    Fixture plain = fixture_yard("...w\n\n\n", LEGEND), yard = overlaid("...w\n\n\n", LEGEND, 0);
    for (int x = 7; x <= 9; x++) {
        Colour was = fixture_colour(&plain, x + 0.06, 4.5),
               is = fixture_colour(&yard, x + 0.06, 4.5);
        assert_int_equal(is.r - is.b > was.r - was.b + 60, x == 8);
    }
    fixture_close(&plain);
    fixture_close(&yard);
}

TEST(detectors_show_what_a_ball_touches_and_a_tag_its_load) {
    Fixture yard = overlaid("..1\n\n..3", "", TICKS_PER_SECOND);
    const Body *foot = &yard.world->balls[2].body;
    double radius = foot->radius, y = foot->position.y;
    assert_near(y, 1 + radius, 0.05);
    int nothing = count_near(&yard, ORANGE, 7.5 - radius, y),
        terrain = count_near(&yard, ORANGE, 7.5, 1),
        ball = count_near(&yard, ORANGE, 7.5, y + radius);
    assert_true(nothing > 0 && terrain > nothing && ball > terrain);
    assert_true(count_near(&yard, GREEN, 7.5 - 0.7 * radius, y - 0.7 * radius) > 0);

    Fixture heavier = overlaid("..1\n\n..3", "[rules]\nweight-limit-factor = 3", TICKS_PER_SECOND);
    Box tags = fixture_difference(&yard, &heavier).box;
    assert_between(tags.high.x, 7.5 + radius + 1, 7.5 + radius + 3);
    assert_absent(fixture_find(&yard, COLOUR_WHITE, (Box){{3.5, 1.2}, {6.3, 8}}));
    fixture_close(&heavier);
    fixture_close(&yard);
}

TEST(a_violet_line_joins_a_rider_to_its_ball) {
    Fixture yard = overlaid("..b\n\n..3", "[legend]\nb = ball active", TICKS_PER_SECOND);
    const Ball *balls = yard.world->balls;
    assert_spans(fixture_find(&yard, VIOLET, AIR), 7.5, balls[2].body.position.y, 7.5,
                 balls[0].body.position.y);
    fixture_close(&yard);
}

TEST(gold_dots_lie_on_the_jumps_that_the_simulation_plays) {
    for (int side = -1; side <= 1; side += 2) {
        Fixture yard = fixture_yard("", "");
        fixture_play(&yard, BUTTON_RIGHT, 100);
        fixture_play(&yard, 0, 60);
        yard.content.overlay = true;
        fixture_draw_settled(&yard);
        const Body *body = &yard.world->balls[0].body;
        double top = 0;
        for (int dot = 1; dot <= 16; dot++) {
            fixture_play(&yard, BUTTON_JUMP | (side < 0 ? BUTTON_LEFT : BUTTON_RIGHT), 4);
            top = greater(top, body->position.y);
            if (dot > 3)
                assert_true(count_near(&yard, COLOUR_GOLD, body->position.x, body->position.y) > 0);
        }
        assert_near(fixture_find(&yard, COLOUR_GOLD, AIR).box.high.y, top, 0.2);
        fixture_close(&yard);
    }
}

TEST(the_cell_under_the_mouse_is_framed_and_named) {
    Fixture yard = overlaid("", "", 0);
    yard.content.has_mouse = true;
    yard.content.mouse = scene_to_screen(yard.scene, vec(8.7, 4.2));
    Box all = fixture_redraw(&yard).box;
    assert_spans(fixture_find(&yard, COLOUR_GOLD, (Box){{7, 1.2}, {12.5, 8}}), 8, 4, 9, 5);
    assert_true(all.low.x > 7.9 && all.high.x > 10 && all.high.y > 5.1 && all.high.y < 6);
    fixture_close(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_parts_the_cells_and_every_fifth_line_is_brighter),
        cmocka_unit_test(green_follows_what_collides_and_no_seam_within_it),
        cmocka_unit_test(a_square_marks_each_cell_of_a_thing),
        cmocka_unit_test(detectors_show_what_a_ball_touches_and_a_tag_its_load),
        cmocka_unit_test(a_violet_line_joins_a_rider_to_its_ball),
        cmocka_unit_test(gold_dots_lie_on_the_jumps_that_the_simulation_plays),
        cmocka_unit_test(the_cell_under_the_mouse_is_framed_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
