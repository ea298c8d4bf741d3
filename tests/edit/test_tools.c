/* Each tool, from the text before it to the text after. */
#include "support/test.h"

#include "edit/clip.h"
#include "edit/lines.h"
#include "edit/piece.h"
#include "edit/stroke.h"
#include "edit/tidy.h"

#include <stdlib.h>

#define LEGEND "\n[legend]\n"
#define EMPTY "........\n........\n........\n........\nXXXXXXXX\n"

static LevelText *text;
static Blueprint map; /* being changed */

static void put_text(LevelText *next) {
    level_text_free(text);
    blueprint_free(&map);
    text = next;
    if (text) map = blueprint_copy(&text->blueprint);
}

static void given(const char *typed) { put_text(level_text_new("a.level", typed, strlen(typed))); }

static void write_it(void) {
    tidy_after_edit(&text->blueprint, &map);
    put_text(level_text_edit(text, &map));
    assert_non_null(text);
}

#define expect(typed) assert_string_equal(text->bytes.chars, typed)

static void paint_way(StrokeShape shape, const char *name, const Spot *corners, int count) {
    Spots way = {0};
    for (int i = 0; i < count; i++) spots_extend(&way, corners[i]);
    stroke_paint(&map, shape, name, &way);
    spots_free(&way);
    write_it();
}

static void paint(StrokeShape shape, const char *name, int x, int y, int to_x, int to_y) {
    paint_way(shape, name, (Spot[]){{x, y}, {to_x, to_y}}, 2);
}

static void click(const char *name, int x, int y) { paint(STROKE_BRUSH, name, x, y, x, y); }

static void drag(int x, int y, int to_x, int to_y) {
    Piece piece;
    assert_true(piece_find(&map, (Spot){x, y}, &piece));
    piece_drag(&map, &piece, (Spot){x, y}, (Spot){to_x, to_y});
    piece_free(&piece);
    write_it();
}

static void set(int x, int y, Option option, const char *value) {
    Piece piece;
    assert_true(piece_find(&map, (Spot){x, y}, &piece));
    piece_set(&map, &piece, option, value);
    piece_free(&piece);
    write_it();
}

/* Frees the clip. */
static void paste(char *typed, int x, int y) {
    LevelText *clip = clip_read(&map, typed);
    assert_non_null(clip);
    clip_paste(&map, &clip->blueprint, (Spot){x, y});
    level_text_free(clip);
    free(typed);
    write_it();
}

TEST(a_skyline_gets_ground_beneath_it_and_slopes_on_its_steps) {
    given(EMPTY);
    paint_way(STROKE_HILL, "snow", (Spot[]){{0, 1}, {2, 3}, {4, 3}, {6, 1}}, 4);
    expect("........\n../#\\...\n./###\\..\n######\\.\n#######X\n");
}

TEST(a_line_of_terrain_has_slopes_unless_it_is_a_wall) {
    given(EMPTY);
    paint(STROKE_LINE, "ice", 0, 1, 2, 3);
    paint(STROKE_LINE, "rock", 7, 1, 6, 4);
    expect("......X.\n./=...X.\n/=.....X\n=......X\nXXXXXXXX\n");
}

TEST(a_slope_leans_on_its_neighbour_and_turns_when_clicked_again) {
    given("...X...\nXXXXXXX\n");
    click("slope-up", 2, 1);
    click("slope-up", 4, 1);
    expect("../X\\..\nXXXXXXX\n");
    click("slope-up", 2, 1);
    expect("..\\X\\..\nXXXXXXX\n");
}

TEST(a_fill_stops_at_other_marks_and_water_at_its_own_height) {
    given("......\nX...X.\nX...X.\nXXXXXX\n");
    paint(STROKE_FILL, "water", 2, 1, 2, 1);
    paint(STROKE_RECTANGLE, "fire", 5, 2, 9, 9);
    expect(".....*\nX...X*\nX~~~X.\nXXXXXX\n");
    paint(STROKE_FILL, "ice", 0, 0, 0, 0);
    expect(".....*\n=...=*\n=~~~=.\n======\n");
}

TEST(a_plate_is_wired_to_each_door_and_lift_that_it_is_dragged_to) {
    given(EMPTY);
    paint(STROKE_BRUSH, "door", 3, 1, 3, 2);
    click("door", 3, 3);
    click("door", 5, 1);
    paint(STROKE_BRUSH, "plate", 0, 1, 1, 3);
    click("lift", 7, 1);
    drag(0, 1, 3, 2);
    drag(1, 1, 5, 1);
    drag(1, 1, 5, 1);
    drag(1, 1, 7, 1);
    drag(7, 1, 5, 4);
    expect("....o...\n...A....\n...A....\npp.A.Bii\nXXXXXXXX\n" LEGEND
           "A = door\nB = door\np = plate opens=A,B runs=i\ni = lift to=o\no = point\n");
    paint(STROKE_RECTANGLE, "air", 5, 1, 7, 1);
    expect("........\n...A....\n...A....\npp.A....\nXXXXXXXX\n" LEGEND
           "A = door\np = plate opens=A\n");
}

TEST(a_door_that_is_drawn_again_has_its_plate_back) {
    given("a.D.\n" LEGEND "a = plate opens=D\nD = door needs=all\n");
    click("air", 2, 0);
    click("door", 3, 0);
    expect("a..D\n" LEGEND "a = plate opens=D\nD = door needs=all\n");
}

TEST(a_thing_gets_a_shape_that_its_kind_can_have) {
    given(EMPTY);
    paint(STROKE_BRUSH, "seesaw", 7, 1, 6, 3);
    paint(STROKE_BRUSH, "crate", 0, 1, 1, 2);
    click("crate", 2, 1);
    paint(STROKE_BRUSH, "ramp", 2, 4, 4, 4);
    expect("..a.....\n........\ncc......\nccr.asss\nXXXXXXXX\n" LEGEND
           "s = seesaw\nc = crate\nr = crate\na = ramp\n");
    click("air", 2, 4);
    expect("........\n........\ncc......\nccr..sss\nXXXXXXXX\n" LEGEND
           "s = seesaw\nc = crate\nr = crate\n");
}

TEST(things_share_a_cell_with_water_and_a_point_with_rock) {
    given("XXX\n...\nw.n\n~~~\n" LEGEND "w = swing from=n\nn = point\n");
    click("present", 1, 0);
    drag(2, 1, 0, 3);
    expect("aXX\n...\nw..\n~p~\n" LEGEND
           "w = swing from=n\nn = point\np = present + water\na = n + rock\n");
    drag(1, 0, 1, 2);
    drag(0, 3, 2, 2);
    expect("XXX\n.$n\nw..\n~~~\n" LEGEND "w = swing from=n\nn = point\n");
}

TEST(a_swing_takes_its_point_along_and_a_lift_leaves_a_shared_one) {
    given(".n....\n......\n.w.m..\n" LEGEND "w = swing from=n\nn = point\nm = lift to=n\n");
    drag(3, 0, 5, 2);
    drag(1, 0, 0, 1);
    expect("n....p\n......\nw..m..\n" LEGEND
           "w = swing from=n\nn = point\nm = lift to=p\np = point\n");
}

TEST(a_line_of_slopes_is_a_true_diagonal) {
    given(EMPTY);
    paint(STROKE_LINE, "slope-up", 0, 3, 2, 2);
    expect("........\n\\.......\n.\\......\n..\\.....\nXXXXXXXX\n");
}

TEST(a_setting_changes_one_thing_and_the_rest_of_its_line_stays) {
    given("k.k1S.a\n" LEGEND "k=crate\na : plate  Weight = 3, opens=A ; heavy\n");
    set(0, 0, OPTION_WEIGHT, "5");
    set(2, 0, OPTION_WEIGHT, "4");
    set(3, 0, OPTION_SIZE, "3");
    set(4, 0, OPTION_SIZE, "2");
    set(6, 0, OPTION_WEIGHT, "2");
    set(6, 0, OPTION_LATCH, "");
    expect("c.k3i.a\n" LEGEND "k=crate weight=4\na : plate  Weight = 2, opens=A latch ; heavy\n"
           "c = crate weight=5\ni = igloo size=2\n");
    set(4, 0, OPTION_SIZE, NULL);
    paint(STROKE_BRUSH, "air", 5, 0, 6, 0);
    expect("c.k3S..\n" LEGEND "k=crate weight=4\na : plate  Weight = 2, opens=A latch ; heavy\n"
           "c = crate weight=5\n");
}

TEST(a_copy_is_map_text_and_its_plate_opens_its_own_door) {
    given("aA~...\nXXXXXX\n" LEGEND "a = plate opens=A\nA = door\nq = crawler\n");
    char *copied = clip_copy(&map, (Area){0, 1, 2, 1});
    assert_string_equal(copied, "aA~\n" LEGEND "a = plate opens=A\nA = door\n");
    paste(copied, 4, 1);
    expect("aA~.pB~\nXXXXXXX\n" LEGEND
           "a = plate opens=A\nA = door\nq = crawler\nB = door\np = plate opens=B\n");
}

TEST(what_is_cut_and_pasted_keeps_its_links) {
    static const char LINES[] =
        LEGEND "a = plate opens=A,B\nA = door\nB = door\nn = point\nr = beam\nm = lift to=n\n";
    char *typed = string_format("Amr...aBnr\n%s", LINES),
         *expected = string_format("...AmraBnr\n%s", LINES);
    given(typed);
    char *cut = clip_copy(&map, (Area){0, 0, 2, 0});
    clip_clear(&map, (Area){0, 0, 2, 0});
    tidy_after_cut(&text->blueprint, &map);
    put_text(level_text_edit(text, &map));
    paste(cut, 3, 0);
    expect(expected);
    free(typed);
    free(expected);
}

TEST(of_two_things_in_a_cell_the_right_one_is_set) {
    given("k\n" LEGEND "k = wind force=60 + drift force=20\n");
    set(0, 0, OPTION_FORCE, "5");
    expect("k\n" LEGEND "k = wind force=60 + drift force=5\n");
}

TEST(a_map_narrows_when_its_longest_row_is_deleted) {
    given("......\nSG\nXX\n");
    lines_delete(&map, AXIS_ROWS, 2, 1);
    write_it();
    expect("SG\nXX\n");
}

TEST(bare_rows_and_whole_levels_can_be_pasted_but_not_prose) {
    given("q...\n....\n" LEGEND "q = crawler\n");
    paste(string_copy("#q\r\n"), 1, 1);
    paste(string_copy("[level]\ntitle = T\n[map]\nq$\n[legend]\nq = wind\n"), 2, 0);
    expect("q#q.\n..w$\n" LEGEND "q = crawler\nw = wind\n");
    assert_null(clip_read(&map, "Dear Santa"));
    assert_null(clip_read(&map, ""));
}

TEST(a_moved_selection_leaves_air) {
    given("S#..\nXX..\n");
    clip_move(&map, (Area){0, 0, 1, 1},
              area_shift((Area){0, 0, 1, 1}, &map, (Spot){0, 0}, (Spot){9, 9}));
    write_it();
    expect("..S#\n..XX\n");
}

TEST(new_lines_carry_on_the_land_and_comments_keep_their_rows) {
    given("[map]\n; sky\nS.G ; top\n; floor\n/#~\nXXX\n");
    lines_insert(&map, AXIS_COLUMNS, 1, 1);
    lines_insert(&map, AXIS_COLUMNS, 4, 2);
    lines_insert(&map, AXIS_ROWS, 3, 1);
    lines_insert(&map, AXIS_ROWS, 0, 1);
    write_it();
    expect("[map]\n; sky\n......\nS..G.. ; top\n; floor\n/##~~~\nXXXXXX\nXXXXXX\n");
    lines_delete(&map, AXIS_ROWS, 2, 1);
    lines_delete(&map, AXIS_COLUMNS, 1, 2);
    write_it();
    expect("[map]\n; sky\n....\nSG.. ; top\n; floor\nXXXX\nXXXX\n");
}

TEST(a_map_keeps_within_its_limits) {
    given("SG\nXX\n");
    lines_insert(&map, AXIS_ROWS, 2, 10000);
    assert_int_equal(map.height, LEVEL_MAX_HEIGHT);
    lines_delete(&map, AXIS_COLUMNS, 0, 5);
    lines_delete(&map, AXIS_COLUMNS, 0, 1);
    assert_int_equal(map.width, 1);
    put_text(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skyline_gets_ground_beneath_it_and_slopes_on_its_steps),
        cmocka_unit_test(a_line_of_terrain_has_slopes_unless_it_is_a_wall),
        cmocka_unit_test(a_slope_leans_on_its_neighbour_and_turns_when_clicked_again),
        cmocka_unit_test(a_fill_stops_at_other_marks_and_water_at_its_own_height),
        cmocka_unit_test(a_plate_is_wired_to_each_door_and_lift_that_it_is_dragged_to),
        cmocka_unit_test(a_door_that_is_drawn_again_has_its_plate_back),
        cmocka_unit_test(a_thing_gets_a_shape_that_its_kind_can_have),
        cmocka_unit_test(things_share_a_cell_with_water_and_a_point_with_rock),
        cmocka_unit_test(a_swing_takes_its_point_along_and_a_lift_leaves_a_shared_one),
        cmocka_unit_test(a_line_of_slopes_is_a_true_diagonal),
        cmocka_unit_test(a_setting_changes_one_thing_and_the_rest_of_its_line_stays),
        cmocka_unit_test(a_copy_is_map_text_and_its_plate_opens_its_own_door),
        cmocka_unit_test(what_is_cut_and_pasted_keeps_its_links),
        cmocka_unit_test(of_two_things_in_a_cell_the_right_one_is_set),
        cmocka_unit_test(a_map_narrows_when_its_longest_row_is_deleted),
        cmocka_unit_test(bare_rows_and_whole_levels_can_be_pasted_but_not_prose),
        cmocka_unit_test(a_moved_selection_leaves_air),
        cmocka_unit_test(new_lines_carry_on_the_land_and_comments_keep_their_rows),
        cmocka_unit_test(a_map_keeps_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
