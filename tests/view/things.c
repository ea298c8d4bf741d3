/* Each thing is drawn where its mark is, in each of its states, and nowhere else. */
#include "fixture.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "sim/shapes.h"
#include "sim/thing.h"
#include "view/things/things.h"
#include "view/things/wiring.h"

#include <stdlib.h>

static const Colour PAPER = RGB_INIT(0xfffaf0);

/* All that those marks add to an empty yard. */
static Patch whole_of(const Fixture *yard) {
    Fixture empty = fixture_yard("", "");
    Patch patch = fixture_difference(yard, &empty);
    fixture_close(&empty);
    return patch;
}

/* What differs between the same marks under two legends. */
static Patch difference_of(const char *rows, const char *legend, const char *other_legend) {
    Fixture one = fixture_yard(rows, legend), other = fixture_yard(rows, other_legend);
    Patch patch = fixture_difference(&one, &other);
    fixture_close(&one);
    fixture_close(&other);
    return patch;
}

TEST(an_igloo_is_lit_until_a_checkpoint_takes_over) {
    Fixture yard = fixture_yard("C", "");
    assert_stands(fixture_sprite(&yard, "igloo"), 1.5, 1);
    assert_stands(fixture_sprite(&yard, "igloo-light"), 1.5, 1);
    assert_stands(fixture_sprite(&yard, "mast"), 5.5, 1);
    assert_centred(fixture_sprite(&yard, "lantern"), 5.5, 3.7);
    assert_absent(fixture_sprite(&yard, "lantern-lit"));
    Colour green = rgb(0x4cd09c);
    Box beside_mast = {{5.65, 0}, {12.5, 8}};
    assert_centred(fixture_find(&yard, green, beside_mast), 5.9, 1.8);

    fixture_play(&yard, BUTTON_RIGHT, 100);
    fixture_draw_settled(&yard);
    assert_absent(fixture_sprite(&yard, "igloo-light"));
    assert_absent(fixture_sprite(&yard, "lantern"));
    assert_centred(fixture_sprite(&yard, "lantern-lit"), 5.5, 3.7);
    assert_centred(fixture_find(&yard, green, beside_mast), 6, 3);
    fixture_close(&yard);
}

TEST(the_pole_has_a_banner_only_for_a_snowman) {
    Fixture yard = fixture_yard("", ""), three = fixture_yard("", "[level]\nsnowman = 3");
    assert_stands(fixture_sprite(&yard, "pole-foot"), 14.5, 1);
    assert_centred(fixture_sprite(&yard, "pole-shaft"), 14.5, 2.1);
    assert_stands(fixture_sprite(&yard, "pole-top"), 14.5, 3);
    assert_stands(fixture_difference(&three, &yard), 14.5, 4.2);
    assert_absent(fixture_find(&yard, COLOUR_WHITE, (Box){{13, 4.6}, {16, 8}}));
    assert_true(fixture_find(&three, COLOUR_WHITE, (Box){{13, 4.6}, {16, 8}}).count > 100);
    fixture_close(&yard);
    fixture_close(&three);
}

TEST(a_present_is_there_until_it_is_taken) {
    Fixture yard = fixture_yard("$", "");
    assert_centred(fixture_sprite(&yard, "present"), 5.5, 1.5);
    fixture_play(&yard, BUTTON_RIGHT, 100);
    fixture_draw_settled(&yard);
    assert_absent(fixture_sprite(&yard, "present"));
    fixture_close(&yard);
}

TEST(thorns_are_pink_and_grow_from_the_floor_or_hang_as_a_burr) {
    Fixture yard = fixture_yard("...^\n\n^", "");
    assert_stands(fixture_sprite(&yard, "thorns"), 5.5, 1);
    assert_centred(fixture_sprite(&yard, "thorn-burr"), 8.5, 3.5);
    assert_centred(fixture_find(&yard, COLOUR_HARM, (Box){{3.5, 0}, {7, 8}}), 5.5, 1.5);
    assert_centred(fixture_find(&yard, COLOUR_HARM, (Box){{7, 0}, {12.5, 8}}), 8.5, 3.5);
    fixture_close(&yard);
}

TEST(fire_is_pink_and_has_logs_only_on_the_ground) {
    Fixture yard = fixture_yard("*", ""), aloft = fixture_yard("*\n\n", "");
    assert_stands(fixture_sprite(&yard, "flame"), 5.5, 1);
    assert_stands(fixture_sprite(&yard, "logs"), 5.5, 1);
    assert_centred(fixture_find(&yard, COLOUR_HARM, MIDDLE_OF_YARD), 5.5, 1.6);
    assert_stands(fixture_sprite(&aloft, "flame"), 5.5, 3);
    assert_absent(fixture_sprite(&aloft, "logs"));
    fixture_close(&yard);
    fixture_close(&aloft);
}

TEST(a_crawler_is_pink_as_it_walks_and_flat_once_flattened) {
    Fixture yard = fixture_yard("...e", "[legend]\ne = crawler");
    assert_stands(fixture_sprite(&yard, "crawler"), 8.5, 1);
    fixture_play(&yard, 0, TICKS_PER_SECOND);
    fixture_draw_settled(&yard);
    double x = yard.world->thing_bodies[0].position.x;
    assert_true(fabs(x - 8.5) > 1.5);
    Patch walking = fixture_sprite(&yard, "crawler");
    assert_stands(walking, x, 1);
    assert_stands(fixture_sprite(&yard, "crawler-feet"), x, 1);
    assert_centred(fixture_find(&yard, COLOUR_HARM, MIDDLE_OF_YARD), x, 1.4);

    for (int i = 0; i < yard.level->thing_count; i++)
        if (yard.level->things[i].kind == THING_CRAWLER)
            yard.world->things[i].crawler.flattened = true;
    fixture_draw_settled(&yard);
    Patch flat = fixture_sprite(&yard, "crawler");
    assert_stands(flat, x, 1);
    assert_true(flat.box.high.y - 1 < (walking.box.high.y - 1) / 2);
    assert_absent(fixture_sprite(&yard, "crawler-feet"));
    assert_absent(fixture_find(&yard, COLOUR_HARM, MIDDLE_OF_YARD));
    fixture_close(&yard);
}

TEST(water_is_blue_in_its_cells_under_a_bright_surface) {
    Fixture yard = fixture_yard("X~~~X\nX~~~X", ""), dry = fixture_yard("X...X\nX...X", "");
    assert_spans(fixture_difference(&yard, &dry), 6, 1, 9, 3);
    Colour deep = fixture_colour(&yard, 7.1, 1.1);
    assert_true(deep.b > deep.r + 80);
    assert_spans(fixture_find(&yard, rgb(0xd8f8ff), (Box){{6, 1}, {9, 8}}), 6, 3, 9, 3);
    fixture_close(&yard);
    fixture_close(&dry);
}

TEST(wind_fills_its_cells_with_arrows_that_point_its_way) {
    Fixture yard = fixture_yard("www\nwww\n", "[legend]\nw = wind dir=up force=60");
    assert_spans(whole_of(&yard), 5, 2, 8, 4);
    Box arrows = fixture_sprite(&yard, "wind-arrow").box;
    assert_true(arrows.low.x > 4.6 && arrows.low.y > 1.4 && arrows.high.x < 8.4);
    fixture_close(&yard);

    /* An arrowhead is wider across the wind than along it. */
    for (int up = 0; up < 2; up++) {
        yard = fixture_yard("w\n\n", up ? "[legend]\nw = wind dir=up force=60"
                                        : "[legend]\nw = wind dir=left force=60");
        Box arrow = fixture_sprite(&yard, "wind-arrow").box;
        assert_near(vec_distance(box_centre(arrow), vec(5.5, 3.5)), 0, 0.6);
        assert_int_equal(arrow.high.x - arrow.low.x > arrow.high.y - arrow.low.y, up);
        fixture_close(&yard);
    }
}

TEST(a_plate_and_its_door_share_a_colour_and_the_door_opens) {
    static const char LEGEND[] = "[legend]\na = plate weight=1 opens=A\nA = door";
    Fixture yard = fixture_yard("....A\naa..A", LEGEND);
    Colour colour = circuit_emblem(0).colour;
    Box on_floor = {{3.5, 1}, {8, 8}};
    Patch raised = fixture_find(&yard, colour, on_floor);
    assert_spans(raised, 5, 1, 7, 1.2);
    assert_spans(fixture_sprite(&yard, "door"), 9, 1, 10, 3);
    assert_spans(fixture_find(&yard, colour, (Box){{8, 0}, {12.5, 8}}), 9, 1, 10, 3);
    assert_absent(fixture_sprite(&yard, "door-open"));
    assert_centred(fixture_sprite(&yard, "weight"), 6, 0.5);
    assert_centred(
        difference_of("....A\naa..A", LEGEND, "[legend]\na = plate weight=4 opens=A\nA = door"),
        6.3, 0.5);

    fixture_play(&yard, BUTTON_RIGHT, 75);
    fixture_draw_settled(&yard);
    assert_absent(fixture_sprite(&yard, "door"));
    assert_spans(fixture_sprite(&yard, "door-open"), 9, 1, 10, 3);
    assert_true(fixture_find(&yard, colour, (Box){{5, 1}, {5.4, 2}}).box.high.y <
                raised.box.high.y - 0.05);
    fixture_close(&yard);
}

TEST(an_exact_a_latched_and_a_timed_plate_each_look_like_one) {
    static const struct {
        const char *option, *sprite;
        double x;
    } KINDS[] = {
        {"exact", "plate-dial", 5}, {"latch", "plate-hook", 6}, {"hold=2", "plate-key", 7}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        char legend[80];
        snprintf(legend, sizeof legend, "[legend]\na = plate %s opens=A\nA = door",
                 KINDS[i].option);
        Fixture yard = fixture_yard("aa..A", legend);
        assert_stands(fixture_sprite(&yard, KINDS[i].sprite), KINDS[i].x, 1);
        for (int other = 0; other < COUNT_OF(KINDS); other++)
            if (other != i) assert_absent(fixture_sprite(&yard, KINDS[other].sprite));
        fixture_close(&yard);
    }
}

TEST(a_plate_has_the_colour_of_each_thing_that_it_works) {
    Fixture yard =
        fixture_yard("....mm.n\n\n\naa.A", "[legend]\na = plate opens=A runs=m\nA = door\n"
                                           "m = lift to=n\nn = point");
    const Box PAD = {{5, 1}, {7, 1.4}}, DOOR = {{8, 1}, {9, 2}}, DECK = {{9, 4.75}, {11, 5}};
    int on_door = 0, on_lift = 0;
    for (int circuit = 0; circuit < 2; circuit++) {
        Colour colour = circuit_emblem(circuit).colour;
        bool door = fixture_find(&yard, colour, DOOR).count > 0;
        bool lift = fixture_find(&yard, colour, DECK).count > 0;
        assert_true(fixture_find(&yard, colour, PAD).count > 0 && door != lift);
        on_door += door;
        on_lift += lift;
    }
    assert_true(on_door == 1 && on_lift == 1);
    fixture_close(&yard);
}

TEST(brittle_ice_shows_its_weight_and_cracks_before_it_goes) {
    static const char LEGEND[] = "[legend]\ni = brittle weight=1";
    Fixture yard = fixture_yard(".1\n\n\niii\n", LEGEND);
    assert_spans(fixture_sprite(&yard, "brittle"), 5, 2, 8, 3);
    assert_centred(fixture_sprite(&yard, "weight"), 6.35, 2.5);
    assert_centred(difference_of("iii\n", LEGEND, "[legend]\ni = brittle weight=4"), 6.7, 2.5);
    assert_absent(fixture_sprite(&yard, "brittle-cracks"));

    const BrittleState *sheet = &yard.world->things[0].brittle;
    while (sheet->cracked_ticks == 0 && yard.world->tick < 500) fixture_play(&yard, 0, 1);
    fixture_draw_settled(&yard);
    assert_spans(fixture_sprite(&yard, "brittle-cracks"), 5, 2, 8, 3);

    fixture_play(&yard, 0, 2 * TICKS_PER_SECOND);
    fixture_draw_settled(&yard);
    assert_absent(fixture_sprite(&yard, "brittle"));
    assert_absent(fixture_sprite(&yard, "weight"));
    fixture_close(&yard);
}

TEST(a_lift_travels_along_its_track) {
    Fixture yard = fixture_yard("mm...n\n\n", "[legend]\nm = lift to=n speed=2\nn = point");
    Colour deck = rgb(0x2e9c86);
    Patch start = fixture_find(&yard, deck, MIDDLE_OF_YARD);
    assert_spans(start, 5, 3.6, 7, 4);
    assert_centred(fixture_sprite(&yard, "cog"), 6, 3.4);
    assert_near(whole_of(&yard).box.high.x, 11, LEEWAY);

    fixture_play(&yard, 0, 2 * TICKS_PER_SECOND);
    fixture_draw_settled(&yard);
    double gone = thing_offset(yard.level, yard.world, 0, yard.world->tick).x;
    assert_true(gone > 2);
    assert_spans(fixture_find(&yard, deck, MIDDLE_OF_YARD), 5 + gone, 3.6, 7 + gone, 4);
    assert_centred(fixture_sprite(&yard, "cog"), 6 + gone, 3.4);
    fixture_close(&yard);
}

static const char *const SURFACE_NAMES[] = {
    [SURFACE_ROCK] = "rock", [SURFACE_SNOW] = "snow", [SURFACE_ICE] = "ice"};

static Surface surface_shown(Colour colour) {
    if (colour_distance(colour, COLOUR_WHITE) < 25) return SURFACE_SNOW;
    return colour.b > colour.r + 25 && colour.b > 220 ? SURFACE_ICE : SURFACE_ROCK;
}

TEST(beams_and_planets_have_their_shape_and_show_their_surface) {
    for (int surface = 0; surface < COUNT_OF(SURFACE_NAMES); surface++) {
        char *legend = string_format("[legend]\nq = beam surface=%s", SURFACE_NAMES[surface]);
        Fixture yard = fixture_yard("....q\n\nq\n", legend);
        assert_spans(whole_of(&yard), 5.25, 2.25, 9.75, 4.75);
        assert_int_equal(surface_shown(fixture_colour(&yard, 5.5, 2.62)), surface);
        fixture_close(&yard);
        free(legend);

        legend =
            string_format("[legend]\np = planet radius=1.5 surface=%s", SURFACE_NAMES[surface]);
        yard = fixture_yard("..p\n\n\n", legend);
        assert_centred(whole_of(&yard), 7.5, 4.5);
        assert_int_equal(surface_shown(fixture_colour(&yard, 7.5, 5.96)), surface);
        assert_int_equal(surface_shown(fixture_colour(&yard, 8.96, 4.5)), surface);
        assert_true(colour_distance(fixture_colour(&yard, 8.96, 4.5),
                                    fixture_colour(&yard, 9.2, 4.5)) > 40);
        fixture_close(&yard);
        free(legend);
    }
}

static const char *named(void *name, const char *action) {
    (void)action;
    return name;
}

static double width_of(Patch patch) { return patch.box.high.x - patch.box.low.x; }

static Patch bubble_of(const Fixture *yard) {
    return fixture_find(yard, PAPER, (Box){{0, 2.8}, {13, 8}});
}

TEST(a_sign_speaks_to_a_ball_that_is_near) {
    Fixture yard = fixture_yard("..h", "[legend]\nh = sign text=\"Try {jump}, not {nothing}\"");
    assert_stands(fixture_sprite(&yard, "sign"), 7.5, 1);
    assert_absent(bubble_of(&yard));

    fixture_play(&yard, BUTTON_RIGHT, 75);
    fixture_draw_settled(&yard);
    Patch bubble = bubble_of(&yard);
    assert_stands(bubble, 7.5, 3.8);
    Box words = {{bubble.box.low.x + 0.1, bubble.box.low.y + 0.2},
                 vec_sub(bubble.box.high, vec(0.1, 0.1))};
    assert_true(fixture_find(&yard, rgb(0x3d4a94), words).count > 100); /* the keycap */

    yard.content.binding_name = named;
    yard.content.binding_context = "Right trigger";
    fixture_draw(&yard);
    assert_true(width_of(bubble_of(&yard)) > width_of(bubble) + 0.3);
    fixture_close(&yard);
}

/* What `times` of `words` and then `last` change from the same and a full stop. */
static Patch end_of_sign(const char *words, int times, const char *last, Patch *bubble) {
    Fixture yards[2];
    for (int i = 0; i < 2; i++) {
        Text legend = {0};
        text_add(&legend, "[legend]\nh = sign text=\"");
        for (int time = 0; time < times; time++) text_add(&legend, words);
        text_add(&legend, i == 0 ? last : ".");
        text_add(&legend, "\"");
        yards[i] = fixture_yard("..h", legend.chars);
        fixture_play(&yards[i], BUTTON_RIGHT, 75);
        fixture_draw_settled(&yards[i]);
        text_free(&legend);
    }
    *bubble = bubble_of(&yards[0]);
    Patch end = fixture_difference(&yards[0], &yards[1]);
    for (int i = 0; i < 2; i++) fixture_close(&yards[i]);
    return end;
}

TEST(a_sign_breaks_its_lines_and_shows_its_last_word) {
    Patch bubble;
    assert_true(end_of_sign("roll on ", 12, "!", &bubble).count > 0);
    assert_between(width_of(bubble), 2, 5);
    assert_true(end_of_sign("ü{jump}", 12, "!", &bubble).count > 0);
    assert_between(width_of(bubble), 2, 5);
    assert_true(end_of_sign("roll on ", 150, "!", &bubble).count > 0);
}

/* Draws the yard with its sign saying `times` of `words`, and then `last`. */
static void say(Fixture *yard, const char *words, int times, const char *last) {
    Text text = {0};
    for (int time = 0; time < times; time++) text_add(&text, words);
    text_add(&text, last);
    Thing *sign = &yard->level->things[yard->level->thing_count - 1];
    free(sign->text);
    sign->text = text_take(&text);
    fixture_draw(yard);
}

TEST(the_longest_signs_show_their_last_word) {
    static const char *const WORDS[] = {"W", "a\n", "\n", "ثلج ", "{jump}"};
    Fixture yard = fixture_yard("..h", "[legend]\nh = sign text=a");
    fixture_play(&yard, BUTTON_RIGHT, 75);
    fixture_draw_settled(&yard);
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        int times = 1999 / utf8_count(WORDS[i], strlen(WORDS[i]));
        say(&yard, WORDS[i], times, "6");
        uint32_t *before = pixels_copy(&yard.offscreen);
        say(&yard, WORDS[i], times, "9");
        assert_true(pixels_changes(&yard.offscreen, before).count > 0);
        free(before);
    }
    fixture_close(&yard);
}

TEST(a_newline_in_a_sign_starts_a_line) {
    Fixture yard = fixture_yard("..h", "[legend]\nh = sign text=\"One Two\"");
    fixture_play(&yard, BUTTON_RIGHT, 75);
    fixture_draw_settled(&yard);
    Patch one = bubble_of(&yard);
    say(&yard, "One\n", 1, "Two");
    Patch two = bubble_of(&yard);
    assert_true(width_of(two) < width_of(one) - 0.2);
    assert_true(two.box.high.y > one.box.high.y + 0.2);
    fixture_close(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_igloo_is_lit_until_a_checkpoint_takes_over),
        cmocka_unit_test(the_pole_has_a_banner_only_for_a_snowman),
        cmocka_unit_test(a_present_is_there_until_it_is_taken),
        cmocka_unit_test(thorns_are_pink_and_grow_from_the_floor_or_hang_as_a_burr),
        cmocka_unit_test(fire_is_pink_and_has_logs_only_on_the_ground),
        cmocka_unit_test(a_crawler_is_pink_as_it_walks_and_flat_once_flattened),
        cmocka_unit_test(water_is_blue_in_its_cells_under_a_bright_surface),
        cmocka_unit_test(wind_fills_its_cells_with_arrows_that_point_its_way),
        cmocka_unit_test(a_plate_and_its_door_share_a_colour_and_the_door_opens),
        cmocka_unit_test(an_exact_a_latched_and_a_timed_plate_each_look_like_one),
        cmocka_unit_test(a_plate_has_the_colour_of_each_thing_that_it_works),
        cmocka_unit_test(brittle_ice_shows_its_weight_and_cracks_before_it_goes),
        cmocka_unit_test(a_lift_travels_along_its_track),
        cmocka_unit_test(beams_and_planets_have_their_shape_and_show_their_surface),
        cmocka_unit_test(a_sign_speaks_to_a_ball_that_is_near),
        cmocka_unit_test(a_sign_breaks_its_lines_and_shows_its_last_word),
        cmocka_unit_test(the_longest_signs_show_their_last_word),
        cmocka_unit_test(a_newline_in_a_sign_starts_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
