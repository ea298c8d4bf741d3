/* Each kind of cell is drawn in its shape and its surface, and in its own place only. */
#include "fixture.h"
#include "maps.h"

#include "base/mem.h"
#include "view/theme.h"

#include <stdlib.h>

static bool is_covered(const Fixture *yard, const Fixture *empty, double x, double y) {
    return colour_distance(fixture_colour(yard, x, y), fixture_colour(empty, x, y)) > 8;
}

TEST(each_cell_covers_the_corners_that_are_solid) {
    static const struct {
        const char *rows;
        const char *corners; /* top left, top right, bottom left, bottom right */
    } CELLS[] = {{".#", "####"}, {".X", "####"}, {".=", "####"}, {".-", "##.."}};
    Fixture empty = fixture_yard("", "");
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        Fixture yard = fixture_yard(CELLS[i].rows, "");
        for (int corner = 0; corner < 4; corner++)
            assert_int_equal(
                is_covered(&yard, &empty, corner & 1 ? 6.7 : 6.3, corner & 2 ? 1.3 : 1.85),
                CELLS[i].corners[corner] == '#');
        Box box = fixture_difference(&yard, &empty).box;
        assert_near(box.high.y, 2, 0.1);
        assert_true(!is_covered(&yard, &empty, 5.7, 1.6) && !is_covered(&yard, &empty, 7.3, 1.6));
        fixture_close(&yard);
    }
    fixture_close(&empty);
}

TEST(a_slope_covers_its_lower_half) {
    Fixture empty = fixture_yard("", ""), yard = fixture_yard("/#\\", "");
    for (int side = -1; side <= 1; side += 2) {
        assert_true(is_covered(&yard, &empty, 6.5 + side * 0.8, 1.35));
        assert_false(is_covered(&yard, &empty, 6.5 + side * 1.2, 1.65));
    }
    fixture_close(&yard);
    fixture_close(&empty);
}

TEST(white_lies_on_floors_of_snow_and_nowhere_else) {
    Fixture yard = fixture_yard("..##\nXX##==-", "");
    Colour snow = theme_find(yard.offscreen.canvas, yard.level->theme, true)->land.snow;
    assert_spans(fixture_find(&yard, snow, (Box){{3.5, 2.2}, {12.5, 8}}), 7, 2.6, 9, 3);
    assert_absent(fixture_find(&yard, snow, (Box){{3.5, 0}, {8.8, 1.9}}));
    Colour rock = fixture_colour(&yard, 5.5, 1.5), ice = fixture_colour(&yard, 10, 1.25),
           wood = fixture_colour(&yard, 11.3, 1.88);
    assert_true(rock.b < rock.r + 40);
    assert_true(ice.b > ice.r + 80 && ice.b > 200);
    assert_true(wood.r > wood.b + 60);
    fixture_close(&yard);
}

TEST(floors_are_told_apart_in_every_theme) {
    for (int i = 0; i < 2 * COUNT_OF(THEMES); i++) {
        char *text = string_format("theme = %s\n[map]\nS..........G\nX#####XX==--\nXXXXXXXXXX..",
                                   THEMES[i / 2]);
        Fixture fixture = fixture_open(text, 640, 360);
        fixture.content.options.high_contrast = i % 2;
        fixture_draw(&fixture);
        Colour floors[] = {fixture_colour(&fixture, 4, 1.9), fixture_colour(&fixture, 7, 1.9),
                           fixture_colour(&fixture, 9.1, 1.55),
                           fixture_colour(&fixture, 10.5, 1.85)};
        assert_in_range(colour_distance(floors[0], COLOUR_WHITE), 0, 20);
        for (int other = 1; other < COUNT_OF(floors); other++)
            assert_in_range(colour_distance(floors[0], floors[other]), 70, 255);
        assert_in_range(colour_distance(floors[1], floors[2]), 50, 255);
        fixture_close(&fixture);
        free(text);
    }
}

TEST(a_room_has_a_far_wall_and_a_pit_has_none) {
    Fixture empty = fixture_yard("", "");
    Fixture room = fixture_yard("XXXXXXXXX\nX.......X\nX.......X\nX.......X", "");
    Fixture pit = fixture_yard("X.......X\nX.......X", "");
    Fixture *yards[] = {&empty, &room, &pit};
    for (int i = 0; i < COUNT_OF(yards); i++) {
        yards[i]->content.options.high_contrast = false; /* which leaves far walls out */
        fixture_draw(yards[i]);
    }
    Colour wall = fixture_colour(&room, 9.5, 3); /* things may grow on the roof, but not this */
    for (int x = 7; x <= 11; x++) {
        assert_true(is_covered(&room, &empty, x + 0.5, 2.5));
        assert_in_range(colour_distance(fixture_colour(&room, x + 0.5, 5.5), wall), 20, 255);
        assert_false(is_covered(&pit, &empty, x + 0.5, 2.5));
    }
    fixture_close(&empty);
    fixture_close(&room);
    fixture_close(&pit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_covers_the_corners_that_are_solid),
        cmocka_unit_test(a_slope_covers_its_lower_half),
        cmocka_unit_test(white_lies_on_floors_of_snow_and_nowhere_else),
        cmocka_unit_test(floors_are_told_apart_in_every_theme),
        cmocka_unit_test(a_room_has_a_far_wall_and_a_pit_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
