#include "support/test.h"

#include "base/mem.h"
#include "level/read.h"

#include <stdlib.h>

/* A level with one fault, and what its only message must say. */
typedef struct Case {
    const char *text;
    const char *place, *words; /* the words may be in the message or its help */
} Case;

#define MAP "[map]\nS.G\n###\n"
#define EIGHT(text) text text text text text text text text
#define WITH(row, legend) "[map]\n" row "\nS.......G\n#########\n[legend]\n" legend

static const Case ERRORS[] = {
    {"", "1:1", "no map"},
    {"[map]\n\n", "1:2", "empty"},
    {"[map]\nS..\n", "1:2", "no pole"},
    {"[map]\n1.G\n", "1:2", "no igloo"},
    {"balls = 0\n" MAP, "1:1", "no ball to play"},
    {MAP MAP, "4:2", "given twice"},
    {MAP "[legnd]\nA = door", "4:2", "did you mean 'legend'"},
    {"titel = A\n" MAP, "1:1", "did you mean 'title'"},
    {"titel = A\nS.G", "1:1", "did you mean 'title'"},
    {"gravity = 9\n" MAP, "1:1", "under [rules]"},
    {"balls 3\n" MAP, "1:1", "key = value"},
    {"balls = 1\n[level]\nBALLS = 1\n" MAP, "3:1", "the first is on line 1"},
    {"balls = 1,000\n" MAP, "1:9", "ambiguous"},
    {"snowman = 5\n" MAP, "1:11", "from 1 to 4"},
    {"theme = nihgt\n" MAP, "1:9", "did you mean 'night'"},
    {"theme = x\n" MAP, "1:9", "night or dawn"},
    {"[level]\nformat = 2\nnovelty = 1\n[map]\n?", "2:10", "newer version"},
    {MAP "[rules]\ngravity = 501", "5:11", "from 1 to 500"},
    {MAP "[rules]\ngravity = nan", "5:11", "number"},
    {MAP "[rules]\nsize5.drag = 2", "5:1", "unknown rule"},
    {MAP "[rules]\nlink_force = 2", "5:1", "size1.link-force"},
    {"[map]\nS.qqq.G", "2:3", "\"q = door\" under [legend]"},
    {"[map]\nS.x.G", "2:3", "did you mean 'X'"},
    {"[map]\nS\tG", "2:2", "tab"},
    {"[map]\nS.–.G", "2:3", "word processor"},
    {"[map]\nS.雪.G", "2:3", "one column wide; this is U+96EA"},
    {"[map]\nS" EIGHT("q.q") "\n" EIGHT("qq.") "G", "2:2", "(the map has 32)"},
    {"[map]\nS.😀.😀.G", "2:3", "(the map has 2)"},
    {"[map]\nS.e\u0301.G\n[legend]\ne = crawler", "2:4", "U+0301"},
    {"[map]\nS.;.G", "2:3", "a space before a comment"},
    {"[map]\nS.G\n# the floor", "3:3", "starts with ';'"},
    {"#..q..#\nS.G", "1:4", "not a tile"},
    {WITH("ss", "s = seesaw"), "2:1", "at least 3 cells wide, but this one is 2"},
    {WITH("bbbbbbbbbbbbbbbbbbbbbbbbb", "b = bridge"), "2:1", "at most 24 cells wide"},
    {WITH("kk\n.k", "k = crate"), "2:1", "lacks a 'k' at line 3, column 1"},
    {WITH("k", "k = crate weight=21"), "6:18", "from 1 to 20"},
    {WITH("w", "w = swing"), "6:5", "needs 'from'"},
    {WITH("n\nw", "w = swing from=n\nn = point"), "2:1", "at least 2 rows above"},
    {WITH(EIGHT(EIGHT("k.")) "k", "k = crate"), "2:129", "more machines than the limit of 64"},

    {WITH(EIGHT(EIGHT("bbbbb.")), "b = bridge"), "2:307",
     "more moving parts than the limit of 256"},
    {WITH(".", "X = door"), "6:1", "meaning of its own"},
    {WITH(".", "ab = door"), "6:1", "one visible character"},
    {WITH(".", "雪 = door"), "6:1", "one column wide"},
    {WITH(".", "title = A"), "6:1", "under [level]"},
    {WITH("e", "e = crawler\ne = crawler"), "7:1", "given twice"},
    {WITH("e", "e = crawlre"), "6:5", "did you mean 'crawler'"},
    {WITH("e", "e ="), "6:4", "missing"},
    {WITH("e", "e = rock size=2"), "6:10", "rock has no settings"},
    {WITH("e", "e = crawler dir=up"), "6:17", "left or right"},
    {WITH("e", "e = igloo size=5"), "6:16", "from 1 to 4"},
    {WITH("k", "k = present water"), "6:13", "\"present + water\""},
    {WITH("k", "k = present +"), "6:14", "missing"},
    {WITH("k", "k = present + z"), "6:15", "'z' is not a tile"},
    {WITH("k", "k = present + water + wind"), "6:21", "at most two"},
    {WITH("k", "k = brittle + rock"), "6:1", "both are solid"},
    {WITH("k", "k = igloo + 2"), "6:1", "both put a ball"},
    {WITH("k", "k = $ + present"), "6:1", "of one kind"},
    {WITH("kj", "k = $ + ~\nj = k + wind"), "7:5", "made of other marks"},
    {WITH("k", "k = k"), "6:5", "made of other marks"},
    {WITH("aA", "a = plate opens=A closes=A\nA = door"), "6:26", "names 'A' twice"},
    {WITH("aA", "a = plate opens=A,B\nA = door"), "6:19", "\"B = door\""},
    {WITH("aA", "a = plate runs=A\nA = door"), "6:16", "runs nothing: 'A' is not a lift"},
    {WITH("aA", "a = plate opens=A latch hold=2\nA = door"), "6:5", "both 'latch' and 'hold'"},
    {WITH("aA", "a = plate opens=A hold=0\nA = door"), "6:24", "from 0.1 to 300"},
    {WITH("aA", "a = plate opens=A\nA = door needs=most"), "7:16", "any or all"},
    {"rules = 1\n" WITH("aA", "a = plate opens=A latch\nA = door"), "1:1", "'latch' for a plate"},
    {"rules = 1\ntop = wall\n" MAP, "1:1", "or 'top = wall'"},
    {"rules = 1\n" WITH("k", "k = $ + ~"), "1:1", "two things"},
    {"top = glass\n" MAP, "1:7", "open or wall"},
    {"hint = a\nhint = b\nhint = c\nhint = d\n" MAP, "4:1", "at most 3 hints"},
    {"par = 0:75\n" MAP, "1:7", "must be a number"},
    {WITH("e", "e = crawler size=2"), "6:13", "no setting 'size'"},
    {WITH("b", "b = ball szie=2"), "6:10", "did you mean 'size'"},
    {WITH("b", "b = ball size 2"), "6:10", "needs '='"},
    {WITH("b", "b = ball size=2 size=3"), "6:17", "given twice"},
    {WITH("h", "h = sign"), "6:5", "needs 'text'"},
    {WITH("h", "h = sign text=\"é"), "6:15", "never closed"},
    {WITH("h", "h = sign text=\"é\" é"), "6:18", "more after"},
    {WITH("p", "p = planet radius=0"), "6:19", "from 0.5 to 32"},
    {WITH("p", "p = planet surface=mud"), "6:20", "rock, snow or ice"},
    {WITH("p.p.p", "p = planet"), "6:1", "a mark of its own"},
    {WITH("r", "r = beam"), "6:1", "add another 'r'"},
    {WITH("w", "w = wind dir=rihgt"), "6:14", "did you mean 'right'"},
    {WITH("a", "a = plate"), "6:5", "needs 'opens'"},
    {WITH("a", "a = plate opens=A"), "6:17", "\"A = door\""},
    {WITH("a", "a = plate opens=AB"), "6:17", "commas between"},
    {WITH("mm", "m = lift to=n,o"), "6:13", "single mark"},
    {WITH("a", "a = plate opens=X"), "6:17", "not a door"},
    {WITH("a", "a = plate opens=A\nA = door"), "6:17", "opens nothing"},
    {WITH("mm", "m = lift to=n"), "6:13", "goes nowhere"},
    {WITH("m.m.n", "m = lift to=n\nn = point"), "2:3", "unbroken row"},
    {WITH("m.n.n", "m = lift to=n\nn = point"), "7:1", "takes one mark"},
};

static const Case WARNINGS[] = {
    {WITH(".", "e = crawler"), "6:1", "not used"},
    {WITH("A", "A = door"), "6:1", "no plate opens"},
    {WITH("n", "n = point"), "6:1", "no lift"},
    {WITH("h", "h = sign text=\"{jump} {freze}\""), "6:24", "did you mean {freeze}"},
    {"hint = Try {jmup}\n" MAP, "1:13", "did you mean {jump}"},
    {"title = Cave ; working title\n" MAP, "1:14", "part of the title, not a comment"},
    {WITH("h", "h = sign text=Hi # a greeting"), "6:18", "part of the sign's text"},
    {"  .....\n  .S.G.\n  XXXXX", "1:1", "indented"},
    {"[map]\n\nS.G\n\nXXX\n\nXXX", "4:1", "double-spaced"},
    {"balls = 2\n[map]\nS.aA.G\nXXXXXX\n[legend]\na = plate weight=3 opens=A\nA = door", "6:1",
     "can weigh only 2"},
    {"balls = 2\n" WITH("aA", "a = plate weight=9 opens=A\nA = door"), "7:1", "can weigh only 8"},
    {WITH("aA", "a = plate opens=A\nA = air"), "6:17", "'A' is air"},
    {"top = wall\n[map]\nS.X.G\nXXXXX", "3:5", "pole is walled in"},
    {"[map]\n.XXXXX.\nS..3..G\nXXXXXXX", "3:4", "inside terrain"},
    {"[map]\nS.X2X.G\nXXXXXXX", "2:4", "inside terrain"},
    {WITH("...1p", "p = planet"), "2:4", "inside terrain"},
    {"[map]\n..XXX\nS.XGX\nXXXXX", "3:4", "pole is walled in"},
    {"[map]\n..../\\.\nS.G/X$X\nXXXXXXX", "3:6", "present is walled in"},
    {"[map]\nS.C.G\nXX*XX\nXXXXX", "2:3", "from this checkpoint falls into fire"},
    {"[map]\n.S..G\n.\nX.XXX", "2:2", "from this igloo falls out of the map"},
    {"[map]\nX.......X.G\nX.S...e.X..\nXXXXXXXXXXX\n[legend]\ne = crawler", "3:3",
     "a crawler keeps walking over this igloo"},
    {"snowman = 3\nballs = 2\n" MAP, "1:1", "only 2 balls"},
};

static void check_case(Case wanted, Severity severity) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("a", wanted.text, &diagnostics);
    Text found = {0};
    for (const Diagnostic *item = diagnostics.items;
         item && item < diagnostics.items + diagnostics.count; item++)
        if (item->severity == severity) diagnostic_format(item, false, &found);
    char *place = string_format("a:%s: ", wanted.place);
    int count = severity == SEVERITY_ERROR ? diagnostics.errors : diagnostics.warnings;
    if (count != 1 || (level == NULL) != (severity == SEVERITY_ERROR) ||
        strstr(text_string(&found), place) != text_string(&found) ||
        !strstr(text_string(&found), wanted.words))
        fail_msg("expected %s%s for\n%.200s\nbut got\n%s", place, wanted.words, wanted.text,
                 text_string(&found));
    free(place);
    text_free(&found);
    level_free(level);
    diagnostics_free(&diagnostics);
}

static void assert_clean(const char *text) {
    Diagnostics diagnostics = {0};
    level_free(level_read_string("a", text, &diagnostics));
    diagnostics_print(&diagnostics, stderr);
    assert_int_equal(diagnostics.count, 0);
}

TEST(each_fault_gives_one_error_at_its_place) {
    for (int i = 0; i < COUNT_OF(ERRORS); i++) check_case(ERRORS[i], SEVERITY_ERROR);
}

TEST(each_slip_gives_one_warning_and_a_level) {
    for (int i = 0; i < COUNT_OF(WARNINGS); i++) check_case(WARNINGS[i], SEVERITY_WARNING);
}

TEST(what_is_sound_gives_no_warning) {
    assert_clean(LEVEL_STARTER);
    assert_clean("..1..\n..2..\nS.3.G\nXXXXX");
    assert_clean("S...G\nmm..n\n[legend]\nm = lift to=n\nn = point"); /* it catches the ball */
    assert_clean("S.X.e.G\nXXXXXXX\n[legend]\ne = crawler");
    assert_clean("S.X.G\nXXXXX"); /* over the top of the map */
    assert_clean("title = \"Cave ; cellar\"\n" MAP);
    assert_clean("balls = 1\n[map]\niaAk.G\nXXXXXX\n[legend]\ni = igloo size=2\nk = crate\n"
                 "a = plate weight=4 opens=A\nA = door");
    assert_clean("XXXXX\nSaA.G\nXXXXX\n[legend]\na = plate opens=A\nA = door");
}

TEST(all_errors_come_at_once_and_in_order) {
    Diagnostics diagnostics = {0};
    assert_null(level_read_string(
        "a", "[rules]\nx=1\n[map]\nSq.zG\n[legend]\n1 = door\n[level]\npar=", &diagnostics));
    const int places[][2] = {{2, 1}, {4, 2}, {4, 4}, {6, 1}, {8, 5}};
    assert_int_equal(diagnostics.count, COUNT_OF(places));
    for (int i = 0; i < COUNT_OF(places); i++)
        assert_true(diagnostics.items[i].line == places[i][0] &&
                    diagnostics.items[i].column == places[i][1]);
    diagnostics_free(&diagnostics);
}

/* With `count` of the piece it is a level, and with one more it is refused. */
static void check_limit(const char *start, const char *piece, int count, const char *place,
                        const char *words) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < count; i++) text_add(&text, piece);
    assert_clean(text.chars);
    text_add(&text, piece);
    check_case((Case){text.chars, place, words}, SEVERITY_ERROR);
    text_free(&text);
}

TEST(limits_are_exact) {
    check_limit("S\nXG", ".", LEVEL_MAX_WIDTH - 2, "2:2049", "2048 columns");
    check_limit("SG\n", "##\n", LEVEL_MAX_HEIGHT - 1, "513:1", "512 rows");
    check_limit("S\nXG", "1", LEVEL_MAX_BALLS - 1, "2:258", "limit of 256");
    check_limit("S\nXG", "$", LEVEL_MAX_THINGS - 2, "2:1025", "limit of 1024");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_gives_one_error_at_its_place),
        cmocka_unit_test(each_slip_gives_one_warning_and_a_level),
        cmocka_unit_test(what_is_sound_gives_no_warning),
        cmocka_unit_test(all_errors_come_at_once_and_in_order),
        cmocka_unit_test(limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
