#include "support/test.h"

#include "base/splice.h"

static Diagnostics diagnostics;

static Splice start(const char *text) {
    return (Splice){.document = document_parse("a.txt", text, strlen(text), &diagnostics)};
}

static void assert_gives(Splice *splice, const char *expected) {
    Text out = {0};
    splice_finish(splice, &out);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
    document_free(splice->document);
}

static void assert_set(const char *before, const char *value, const char *after) {
    Splice splice = start(before);
    splice_set(&splice, "sound", "music", value);
    assert_gives(&splice, after);
}

TEST(a_value_is_replaced_within_its_line) {
    assert_set("; mine\n[ Sound ]\n  MUSIC:\t10  \n", "80", "; mine\n[ Sound ]\n  MUSIC:\t80  \n");
    assert_set("[sound]\r\nmusic = 1\r\n\r\n", "80", "[sound]\r\nmusic = 80\r\n\r\n");
    assert_set("[sound]\nmusic =", "80", "[sound]\nmusic = 80");
    assert_set("[sound]\nmusic = \"80\"\n", "80", "[sound]\nmusic = \"80\"\n");
    assert_set("[sound]\n[ab]\nmusic = 1\n[sound]\nmusic = 1\n", "2",
               "[sound]\n[ab]\nmusic = 1\n[sound]\nmusic = 2\n");
}

TEST(a_missing_key_follows_its_sections_last_entry) {
    assert_set("[sound]\na = 1\n; music = 2\n\n[keys]\n", "80",
               "[sound]\na = 1\nmusic = 80\n; music = 2\n\n[keys]\n");
    assert_set("[sound] ; loud\r\n[keys]\r\n", "80", "[sound] ; loud\r\nmusic = 80\r\n[keys]\r\n");
    assert_set("[sound]\na = 1", "80", "[sound]\na = 1\nmusic = 80\n");
}

TEST(a_missing_section_goes_at_the_end) {
    assert_set("", "80", "[sound]\nmusic = 80\n");
    assert_set("; mine", "80", "; mine\n\n[sound]\nmusic = 80\n");
    assert_set("[keys]\r\n\r\n", "", "[keys]\r\n\r\n[sound]\r\nmusic =\r\n");
}

TEST(changes_come_in_any_order_and_the_later_value_counts) {
    Splice splice = start("[aa]\nx = 1\ny =");
    splice_set(&splice, "bb", "p", "0");
    splice_set(&splice, "aa", "z", "3");
    splice_set(&splice, "cc", "q", "5");
    splice_set(&splice, "aa", "x", "9");
    splice_set(&splice, "aa", "y", "2");
    splice_set(&splice, "bb", "r", "6");
    splice_set(&splice, "", "format", "1");
    splice_set(&splice, "bb", "p", "4");
    splice_set(&splice, "aa", "x", "1");
    assert_gives(&splice,
                 "format = 1\n[aa]\nx = 1\ny = 2\nz = 3\n\n[cc]\nq = 5\n\n[bb]\nr = 6\np = 4\n");
}

TEST(spans_are_replaced_and_lines_inserted) {
    Splice splice = start("one \ntwo\n");
    Span one = document_line(splice.document, 1), two = document_line(splice.document, 2);
    splice_replace(&splice, two, "2");
    splice_insert_line(&splice, one, "a");
    splice_insert_line(&splice, span_first(one, 1), "b");
    splice_replace(&splice, span_first(one, 1), "O");
    splice_replace(&splice, span_first(one, 0), ">");
    assert_gives(&splice, ">One \na\nb\n2\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_replaced_within_its_line),
        cmocka_unit_test(a_missing_key_follows_its_sections_last_entry),
        cmocka_unit_test(a_missing_section_goes_at_the_end),
        cmocka_unit_test(changes_come_in_any_order_and_the_later_value_counts),
        cmocka_unit_test(spans_are_replaced_and_lines_inserted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
