/* Each change to a level is named, and nothing that leaves play alone counts as one. */
#include "support/test.h"

#include "base/mem.h"
#include "level/compare.h"
#include "level/read.h"

#include <stdlib.h>

static const char ORIGINAL[] = "[level]\ntitle = Old\nballs = 3\n"
                               "[map]\n"
                               ".......n..A.B...\n"
                               ".S.2.mm.s.A.B.$G\n"
                               "XXXXXXXpqX~~~XXX\n"
                               "XXXXXXXXXX~~~XXX\n"
                               "XXXXXXXXXXXXXXXX\n"
                               "[legend]\np = plate weight=2 opens=A\nq = plate opens=B\n"
                               "A = door\nB = door\nm = lift to=n\nn = point\n"
                               "s = sign text=Hello\n";

static Level *read_edited(const char *from, const char *to) {
    const char *at = strstr(ORIGINAL, from);
    assert_non_null(at);
    char *text = string_format("%.*s%s%s", (int)(at - ORIGINAL), ORIGINAL, to, at + strlen(from));
    Diagnostics faults = {0};
    Level *level = level_read_string("edited", text, &faults);
    if (!level) diagnostics_print(&faults, stderr);
    assert_non_null(level);
    diagnostics_free(&faults);
    free(text);
    return level;
}

TEST(each_change_is_named_even_where_the_hash_is_forged) {
    static const char *const CASES[][3] = {
        {"title = Old", "title = New\npar = 9\ntheme = night", ""},
        {".s.", "...", ""},
        {"[legend]", "[rules]\ngravity = 50\n[legend]", ""},
        {"[legend]", "[rules]\ngravity = 9.5\n[legend]", "[rules]: gravity = 9.5, not 50;"},
        {"balls = 3", "snowman = 2",
         "settings: balls = unlimited, not 3;settings: snowman = 2, not 1;"},
        {"balls = 3", "balls = 3\ntop = wall", "settings: top = wall added;"},
        {".$G", "G$.", "map: pole moved from (15, 3) to (13, 3);"},
        {".$G", "..G", "map: present at (14, 3) removed;"},
        {".$G", "$$G", "map: present added at (13, 3);"},
        {".S.2", ".S2.", "map: ball at (3, 3) removed;map: ball added at (2, 3);"},
        {".S.2", ".S.3", "legend: ball at (3, 3) changed;"},
        {".n.", "n..", "map: lift at (5, 3) reshaped;"},
        {"XXpq", "X#pq", "map: cell (6, 2) changed;"},
        {"XXX~~~XXX\nX", "XXX~.~XXX\n.", "map: 2 cells changed between (0, 0) and (11, 1);"},
        {"[map]\n", "[map]\nX\n",
         "map: 16 by 6 cells, not 16 by 5;map: pole at (15, 3) reshaped;map: cell (0, 5) changed;"},
        {"weight=2", "weight=1", "legend: weight of the plate at (7, 2) changed;"},
        {"to=n", "to=n speed=9", "legend: speed of the lift at (5, 3) changed;"},
        {"opens=A\nq = plate opens=B", "opens=B\nq = plate opens=A",
         "legend: wiring of the plate at (7, 2) changed;"
         "legend: wiring of the plate at (8, 2) changed;"},
    };
    Level *original = read_edited("", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level *level = read_edited(CASES[i][0], CASES[i][1]);
        assert_int_equal(level->hash == original->hash, !*CASES[i][2]);
        level->hash = original->hash;
        Strings changes = {0};
        level_compare(original, level, &changes);
        Text all = {0};
        for (size_t j = 0; j < changes.count; j++) text_add_format(&all, "%s;", changes.items[j]);
        assert_string_equal(text_string(&all), CASES[i][2]);
        assert_true(level_resembles(original, level));
        text_free(&all);
        strings_free(&changes);
        level_free(level);
    }
    level_free(original);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_change_is_named_even_where_the_hash_is_forged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
