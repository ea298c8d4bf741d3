#include "support/test.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/os.h"
#include "level/read.h"
#include "level/rules.h"

#include <stdlib.h>

static Level *read_level(const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("worlds/cave.level", text, &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    assert_non_null(level);
    diagnostics_free(&diagnostics);
    return level;
}

/* Every level here must also survive the trip through its own source. */
static uint64_t hash_of(const char *text) {
    Level *level = read_level(text), *copy = level_copy(level);
    uint64_t hash = level->hash;
    assert_int_equal(copy->hash, hash);
    assert_string_equal(copy->source, level->source);
    level_free(copy);
    level_free(level);
    return hash;
}

static const Thing *thing_at(const Level *level, int x, int y) {
    assert_int_not_equal(level_cell(level, x, y).thing, NO_THING);
    return &level->things[level_cell(level, x, y).thing];
}

static bool is_at(Vec point, double x, double y) { return point.x == x && point.y == y; }

TEST(a_bare_map_is_a_level) {
    Level *level =
        read_level("\n# A cave of snow\n######\n\n; between rows\n S /G  \nXXX===XXX\n\n");
    assert_true(level->width == 9 && level->height == 4);
    assert_string_equal(level->title, "cave");
    assert_string_equal(level->theme, "morning");
    assert_true(level->ball_limit == LEVEL_NO_BALL_LIMIT && level->snowman == 1);
    assert_int_equal(level_cell(level, 0, 3).surface, SURFACE_SNOW);
    assert_int_equal(level_cell(level, 3, 1).shape, SHAPE_RISE);
    assert_int_equal(level_cell(level, 3, 1).surface, SURFACE_ICE);
    assert_int_equal(level_cell(level, 8, 1).shape, SHAPE_AIR);
    int line = 0, column = 0;
    assert_true(level_locate(level, 4, 1, &line, &column) && line == 6 && column == 5);
    assert_false(level_locate(level, 9, 1, &line, &column));
    level_free(level);
}

TEST(settings_are_read_with_or_without_headers) {
    Level *level = read_level("Title: \"Über\"\nauthor = a = b\nballs=3\nSNOWMAN = 2\npar = "
                              "12,5\ntheme = Night\nS.G\n###");
    assert_string_equal(level->title, "Über");
    assert_string_equal(level->author, "a = b");
    assert_string_equal(level->theme, "night");
    assert_true(level->ball_limit == 3 && level->snowman == 2 && level->par_ticks == 1500);
    assert_int_equal(level->height, 2);
    level_free(level);
}

TEST(marks_group_into_things) {
    Level *level =
        read_level("[map]\n"
                   "h.X...B.A..ii\n"
                   "..^...B.A.i..\n"
                   "SbG^aa.a.2.w.\n"
                   "[legend]\nh = sign text=Hi, you\nA = door\nB = door\ni = brittle weight=4\n"
                   "a = plate opens=A weight=2\nb = ball size=3 active\nw = wind dir=left force=9");
    assert_int_equal(level_count(level, THING_PLATE), 2);
    assert_int_equal(level_count(level, THING_BRITTLE), 2);
    assert_int_equal(level_count(level, THING_THORNS), 1);
    assert_ptr_equal(thing_at(level, 4, 0), thing_at(level, 5, 0));
    assert_ptr_equal(thing_at(level, 8, 1), thing_at(level, 8, 2));
    assert_true(thing_at(level, 6, 1)->circuit == 0 && thing_at(level, 8, 1)->circuit == 1);
    assert_true(thing_at(level, 7, 0)->circuit == 1 && thing_at(level, 7, 0)->weight == 2);
    assert_true(is_at(thing_at(level, 11, 0)->force, -9, 0));
    assert_true(is_at(thing_at(level, 2, 0)->bounds.high, 3, 1)); /* thorns are above the pole */
    assert_int_equal(level->only_seen_count, 1);
    assert_string_equal(level->things[level->thing_count - 1].text, "Hi, you");
    assert_int_equal(level->ball_count, 3);
    assert_true(level->balls[0].from_igloo && level->balls[0].active);
    assert_true(level->balls[1].size == 3 && level->balls[1].active);
    assert_true(level->balls[2].size == 2 && !level->balls[2].active && level->balls[2].x == 9);
    level_free(level);
}

TEST(ends_are_at_the_centres_of_their_cells) {
    Level *level = read_level("[map]\np..r..n.\n.p....o.\nr.mmm...\nS......G\n[legend]\n"
                              "p = planet radius=0.5 surface=ice\no = planet\nr = beam\n"
                              "m = lift to=n speed=3\nn = point");
    const Thing *capsule = &level->things[0], *beam = capsule + 1, *disc = beam + 1,
                *lift = disc + 1;
    assert_true(is_at(capsule->from, 0.5, 3.5) && is_at(capsule->to, 1.5, 2.5));
    assert_true(capsule->surface == SURFACE_ICE && capsule->radius == 0.5);
    assert_true(is_at(beam->from, 3.5, 3.5) && is_at(beam->to, 0.5, 1.5));
    assert_true(is_at(disc->from, 6.5, 2.5) && is_at(disc->to, 6.5, 2.5));
    assert_true(is_at(lift->from, 2.5, 1.5) && is_at(lift->to, 6.5, 3.5));
    assert_true(is_at(lift->bounds.high, 5, 2) && lift->speed == 3);
    assert_true(is_at(thing_at(level, 7, 2)->bounds.high, 8, 3)); /* the pole is three tall */
    level_free(level);
}

#define MAP "[map]\n......\nS.aA.G\n######\n"
#define LEGEND "[legend]\na = plate opens=A\nA = door\n"

TEST(the_hash_ignores_what_does_not_affect_play) {
    const char *same[] = {
        "title = X\nauthor = Y\npar = 3\ntheme = dusk\nformat = 1\n; note\n" MAP LEGEND,
        LEGEND MAP "[rules]\ngravity = 50,0\n",
        "[map]\n     .\nS [: G\n######\n[legend]\n: : Door\n[ = \"PLATE, Weight: 1, opens = "
        "':'\"\n",
        "[map]\n.....h\nShaA.G\n######\n" LEGEND "h = sign text=\"Hello\"\ne = crawler\n",
    };
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(hash_of(same[i]), hash_of(MAP LEGEND));
}

TEST(the_hash_covers_all_that_does) {
    const char *different[] = {
        MAP LEGEND,
        "balls = 2\n" MAP LEGEND,
        "snowman = 2\n" MAP LEGEND,
        MAP LEGEND "[rules]\ngravity = 51",
        MAP LEGEND "[rules]\nmax-fall-speed = 51",
        MAP "[legend]\na = plate opens=A weight=2\nA = door",
        MAP "[legend]\na = ball\nA = door",
        MAP "[legend]\na = ball active\nA = door",
        MAP "[legend]\na = ball size=2\nA = door",
        MAP "[legend]\na = wind\nA = door",
        MAP "[legend]\na = wind dir=down\nA = door",
        MAP "[legend]\na = planet\nA = door",
        MAP "[legend]\na = planet radius=1\nA = door",
        MAP "[legend]\na = planet surface=snow\nA = door",
        MAP "[legend]\na = lift to=A\nA = point",
        MAP "[legend]\na = lift to=A speed=1\nA = point",
        "[map]\n......\nS.aA.G\n#####X\n" LEGEND,
        "[map]\n......\nS.aA.G\n#####-\n" LEGEND,
        "[map]\n.......\nS.aA.G\n######\n" LEGEND,
    };
    uint64_t hashes[COUNT_OF(different)];
    for (int i = 0; i < COUNT_OF(different); i++) {
        hashes[i] = hash_of(different[i]);
        for (int j = 0; j < i; j++) assert_int_not_equal(hashes[i], hashes[j]);
    }
}

static Level *with_rule(const RuleKey *key, double value) {
    char *text = string_format("S.G\n[rules]\n%s = %s", key->name, number_text(value, 6).chars);
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("a", text, &diagnostics);
    diagnostics_free(&diagnostics);
    free(text);
    return level;
}

TEST(each_rule_sets_its_own_number_within_its_range) {
    Tuning built_in = rules_built_in();
    assert_true(tuning_size(&built_in, 2)->radius == 0.65);
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_KEY_COUNT; key++) {
        assert_null(with_rule(key, key->low - 0.001));
        assert_null(with_rule(key, key->high + 0.001));
        Level *level = with_rule(key, key->high);
        assert_non_null(level);
        for (const RuleKey *other = RULE_KEYS; other < RULE_KEYS + RULE_KEY_COUNT; other++)
            assert_true(rule_value(&level->tuning, other) ==
                        (other == key ? key->high : rule_value(&built_in, other)));
        level_free(level);
    }
}

/* The start of a key's row in the reference. The four sizes share one. */
static char *documented_row(const RuleKey *key, int sizes) {
    Tuning built_in = rules_built_in();
    Text row = {0};
    text_add_format(&row, "\n| `%s%s` | ", sizes > 1 ? "sizeN" : "",
                    sizes > 1 ? strchr(key->name, '.') : key->name);
    for (int i = 0; i < sizes; i++)
        text_add_format(&row, "%s%s", i ? ", " : "",
                        number_text(rule_value(&built_in, key + i), 6).chars);
    text_add_format(&row, " | %s to %s | ", number_text(key->low, 6).chars,
                    number_text(key->high, 6).chars);
    return text_take(&row);
}

TEST(the_reference_lists_every_rule_as_it_is) {
    Text page = {0};
    assert_int_equal(os_read_file("docs/level-format.md", LEVEL_MAX_BYTES, &page), 0);
    int missing = 0;
    for (int i = 0, sizes = 0; i < RULE_KEY_COUNT; i += sizes) {
        sizes = strchr(RULE_KEYS[i].name, '.') ? SIZE_COUNT : 1;
        char *row = documented_row(&RULE_KEYS[i], sizes);
        if (!strstr(page.chars, row)) {
            print_error("docs/level-format.md lacks the row%s\n", row);
            missing++;
        }
        free(row);
    }
    text_free(&page);
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_map_is_a_level),
        cmocka_unit_test(settings_are_read_with_or_without_headers),
        cmocka_unit_test(marks_group_into_things),
        cmocka_unit_test(ends_are_at_the_centres_of_their_cells),
        cmocka_unit_test(the_hash_ignores_what_does_not_affect_play),
        cmocka_unit_test(the_hash_covers_all_that_does),
        cmocka_unit_test(each_rule_sets_its_own_number_within_its_range),
        cmocka_unit_test(the_reference_lists_every_rule_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
