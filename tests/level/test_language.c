/* Each way of saying a thing gives the level that the plainest way does. */
#include "support/test.h"

#include "base/mem.h"
#include "level/outline.h"
#include "level/read.h"
#include "level/row.h"

#include <stdlib.h>

#define MAP "[map]\nS....G\nXXXXXX\n"
#define WITH(row, legend) "[map]\n" row "\nS......G\nXXXXXXXX\n[legend]\n" legend
#define DOORS "\nA = door\nB = door"

static Level *read_clean(const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("plain", text, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    if (diagnostics.count > 0) fail_msg("in\n%.300s", text);
    return level;
}

/* Its source must read back to the same, since a replay carries that. */
static uint64_t hash_of(const char *text) {
    Level *level = read_clean(text), *copy = level_copy(level);
    uint64_t hash = level->hash;
    assert_true(copy->hash == hash && copy->par_ticks == level->par_ticks);
    level_free(level);
    level_free(copy);
    return hash;
}

TEST(spellings_of_one_level_have_one_hash) {
    static const char *const SAME[][2] = {
        {"```ini\n[level]\n" MAP "```", MAP},
        {"```\nS....G\nXXXXXX\n```\n", MAP},
        {"My Cave: part one\n\n" MAP, MAP},
        {"My Cave\n\nS....G\nXXXXXX", MAP},
        {"balls = unlimited\ntop = open\nhint = Jump.\n" MAP, MAP},
        {"balls = 3 ; three is plenty\n" MAP, "balls = 3\n" MAP},
        {MAP "[rules]\ngravity = 30 # light", MAP "[rules]\ngravity = 30"},
        {"[map]\nS.…G  ; the way\nXX\u200bXXXX\ufeff\n\u200b\n", MAP},
        {WITH("hzwlu", "h = rock\nz = air\nw = water\nl = ledge\nu = slope-up"), WITH("X.~-/", "")},
        {WITH("w~hé", "w = ~\nh = \"#\"\né = present ; for later"), WITH("~~#$", "")},
        {WITH("ei", "e = crawler dir=left\ni = igloo size=1"), WITH("eS", "e = crawler")},
        {WITH("k~", "k = present + water"), WITH("k~", "k=~+$")},
        {WITH("k~", "k = sign text=\"1 + 1\" + water"), WITH("~~", "")},
        {WITH("wkw", "k = present + wind\nw = wind"), WITH("wkw", "k = w + $\nw = wind")},
        {WITH("a.A.B", "a = plate opens=B, A, weight=2" DOORS),
         WITH("a.B.A", "a = plate weight=2 opens=\"B,A\"" DOORS)},
        {WITH("a.ä.ö", "a = plate opens=ä closes=ö hold=3s\nä = door\nö = door needs=any"),
         WITH("a.A.B", "a = plate closes=B opens=A hold=0:03" DOORS)},
        {WITH("a.,.+", "a = plate opens=,,+\n, = door\n+ = door"),
         WITH("a.A.B", "a = plate opens=A,B" DOORS)},
    };
    for (int i = 0; i < COUNT_OF(SAME); i++)
        if (hash_of(SAME[i][0]) != hash_of(SAME[i][1])) fail_msg("not the same:\n%s", SAME[i][0]);
}

TEST(whatever_changes_play_changes_the_hash_and_needs_rules_2) {
#define WIRED(plate, door, lift)                                                                   \
    WITH("abA.Bm.n", "b = plate opens=A,B\nB = door\nn = point\na = plate " plate                  \
                     "\nA = door " door "\nm = lift to=n " lift)
    static const char *const LEVELS[] = {
        WIRED("opens=A", "", ""),           WIRED("opens=A,B", "", ""),
        WIRED("closes=A", "", ""),          WIRED("opens=A closes=B", "", ""),
        WIRED("opens=B closes=A", "", ""),  WIRED("runs=m", "", ""),
        WIRED("runs=m", "", "needs=all"),   WIRED("opens=A", "needs=all", ""),
        WIRED("opens=A exact", "", ""),     WIRED("opens=A latch", "", ""),
        WIRED("opens=A hold=1", "", ""),    WIRED("opens=A hold=2", "", ""),
        WITH("k", "k = crawler dir=right"), WITH("k", "k = igloo size=2"),
        WITH("k", "k = checkpoint size=2"), WITH("k", "k = present + water"),
        WITH("k", "k = present + ledge"),   ("top = wall\n" MAP)};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        for (int k = 0; k < i; k++) assert_true(hash_of(LEVELS[i]) != hash_of(LEVELS[k]));
        Level *level = read_clean(LEVELS[i]);
        assert_int_equal(level->oldest_rules, 2);
        level_free(level);
    }
    assert_true(hash_of("top = wall\n" MAP) != hash_of(MAP));
}

TEST(text_is_read_as_it_was_meant) {
    Level *level =
        read_clean("My Cave\n[level]\npar = 1:05,5\nhint = Up; then over.\n"
                   "hint = \"{jump}\" ; the answer\n" WITH("h", "h = sign text=\"A\\nB\\\\n\""));
    assert_string_equal(level->title, "My Cave");
    assert_int_equal(level->par_ticks, 131 * TICKS_PER_SECOND / 2);
    assert_int_equal(level->hint_count, 2);
    assert_string_equal(level->hints[0], "Up; then over.");
    assert_string_equal(level->hints[1], "{jump}");
    assert_string_equal(level->things[level->thing_count - 1].text, "A\nB\\n");
    level_free(level);

    char *longest = string_format(WITH("h", "h = sign text=\"%02000d\""), 0);
    level_free(read_clean(longest));
    free(longest);
}

TEST(rows_that_look_like_newer_words_are_still_rows) {
    Level *level = read_clean("top===\n```\nS....G\nXXXXXX\n[legend]\nt = crawler\no = crawler\n"
                              "p = crawler\n` = crawler");
    assert_int_equal(level->height, 4);
    level_free(level);
}

TEST(there_are_marks_for_a_lift_at_every_turn) {
    enum { LIFTS = 300 };
    Text map = {0}, legend = {0};
    uint32_t code = 0xa0;
    for (int i = 0; i < LIFTS; i++) {
        Text marks[2] = {{0}};
        for (int k = 0; k < 2; k++) {
            while (!row_can_hold(++code)) continue;
            text_add_code(&marks[k], code);
        }
        text_add_format(&map, "%s.%s\n", marks[0].chars, marks[1].chars);
        text_add_format(&legend, "%s = lift to=%s\n%s = point\n", marks[0].chars, marks[1].chars,
                        marks[1].chars);
        for (int k = 0; k < 2; k++) text_free(&marks[k]);
    }
    char *text = string_format("[map]\n%sS.G\nXXX\n[legend]\n%s", map.chars, legend.chars);
    Level *level = read_clean(text);
    assert_int_equal(level_count(level, THING_LIFT), LIFTS);
    for (int i = 0; i < LIFTS; i++) assert_true(level->things[i].to.y == level->things[i].from.y);
    level_free(level);
    free(text);
    text_free(&map);
    text_free(&legend);
}

TEST(a_thing_in_a_shared_cell_is_whole) {
    Level *level =
        read_clean("[map]\n.....~\nA.d..~\nkaqdSp\nXXXXXX\n[legend]\nA = door\nk = A + ~\n"
                   "a = plate opens=A\nd = drift\nq = drift + present\np = pole + water");
    assert_int_equal(level_count(level, THING_DOOR), 1);
    assert_int_equal(level_count(level, THING_DRIFT), 1);
    assert_int_equal(level_count(level, THING_WATER), 1);
    assert_int_equal(level->things[level_cell(level, 0, 1).thing].kind, THING_DOOR);
    assert_int_equal(level->things[level_cell(level, 5, 3).second].kind, THING_POLE);
    level_free(level);
}

TEST(a_level_can_be_had_without_a_mark) {
    Level *level =
        read_clean(WITH("a.A.B2mn", "a = plate opens=A,B\nm = lift to=n\nn = point" DOORS));
    static const char *const CASES[][2] = {
        {"B", WITH("a.A..2mn", "a = plate opens=A\nm = lift to=n\nn = point\nA = door")},
        {"2", WITH("a.A.B.mn", "a = plate opens=A,B\nm = lift to=n\nn = point" DOORS)},
        {"m", WITH("a.A.B2..", "a = plate opens=A,B" DOORS)},
        {"G", NULL},
        {"n", NULL},
        {"$", NULL},
        {"AB", NULL},
        {"", NULL}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Level *changed = level_without(level, CASES[i][0], &diagnostics);
        assert_int_equal(diagnostics.errors, !CASES[i][1]);
        assert_true(CASES[i][1] ? changed->hash == hash_of(CASES[i][1]) : !changed);
        level_free(changed);
        diagnostics_free(&diagnostics);
    }
    level_free(level);
}

TEST(a_faulty_text_has_an_outline) {
    const char *text = WITH("aké?", "a = plate opens=é,Z\né = door\nk = $ + water");
    Diagnostics diagnostics = {0};
    Document *document = document_parse("a", text, strlen(text), &diagnostics);
    Outline outline = outline_find(document);
    assert_true(outline.row_count == 3 && outline.width == 8 && outline.reference_count == 3);
    assert_int_equal(outline_mark(&outline, 0xe9)->entry.line, 7);
    assert_string_equal(outline_mark(&outline, 'k')->parts[1], "present");
    assert_null(outline_mark(&outline, '?'));
    outline_free(&outline);
    document_free(document);
    diagnostics_free(&diagnostics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_of_one_level_have_one_hash),
        cmocka_unit_test(whatever_changes_play_changes_the_hash_and_needs_rules_2),
        cmocka_unit_test(text_is_read_as_it_was_meant),
        cmocka_unit_test(rows_that_look_like_newer_words_are_still_rows),
        cmocka_unit_test(there_are_marks_for_a_lift_at_every_turn),
        cmocka_unit_test(a_thing_in_a_shared_cell_is_whole),
        cmocka_unit_test(a_level_can_be_had_without_a_mark),
        cmocka_unit_test(a_faulty_text_has_an_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
