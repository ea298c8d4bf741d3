#include "support/test.h"

#include "base/encoding.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static void assert_owned(char *string, const char *expected) {
    assert_non_null(string);
    assert_string_equal(string, expected);
    free(string);
}

#define DECODED(literal) encoding_decode(literal, sizeof(literal) - 1)

TEST(every_encoding_gives_the_same_text) {
    assert_owned(DECODED("é€\n"), "é€\n");
    assert_owned(DECODED("\xef\xbb\xbfé€\n"), "é€\n");
    assert_owned(DECODED("\xe9\x80\n"), "é€\n");
    assert_owned(DECODED("\xff\xfe\xe9\0\xac\x20\n\0"), "é€\n");
    assert_owned(DECODED("\xfe\xff\0\xe9\x20\xac\0\n"), "é€\n");
    assert_owned(DECODED("\xff\xfe\x3c\xd8\x81\xdf"), "🎁");
}

TEST(every_line_ending_is_one_newline) {
    assert_owned(DECODED("a\r\nb\rc\nd\r\r\ne\r\rf\r"), "a\nb\nc\nd\ne\n\nf\n");
    assert_owned(DECODED("a\r\n\x1a"), "a\n");
}

TEST(damaged_text_is_still_valid_utf8) {
    assert_owned(DECODED("\xff\xfe\x3c\xd8x\0y"), "\ufffdx\ufffd");
    assert_owned(DECODED("\xef\xbb\xbf\xc0\xaf\xe2\x82"), "\ufffd\ufffd\ufffd\ufffd");
    assert_owned(DECODED("\xed\xa0\x80"), "í\u00a0€"); /* a surrogate is not UTF-8 */
    assert_null(DECODED("a\0b\0"));
}

TEST(what_iconv_refuses_is_still_read) {
    assert_owned(DECODED("\x81\x8d\x8f\x90\x9d\x9f"), "\xc2\x81\xc2\x8d\xc2\x8f\xc2\x90\xc2\x9dŸ");
    assert_owned(DECODED("\xfe\xff\xdc\0\xd8\x3c\xd8\x3c\xdf\x81\xd8\x3c\x01"),
                 "\ufffd\ufffd🎁\ufffd\ufffd");
}

TEST(a_long_text_is_converted_whole) {
    enum { COUNT = 50000 };
    Text utf16 = {0}, windows = {0}, expected = {0};
    text_add(&utf16, "\xff\xfe");
    for (int i = 0; i < COUNT; i++) {
        text_add(&utf16, "\xac\x20");
        text_add(&windows, "\x80");
        text_add(&expected, "€");
    }
    assert_owned(encoding_decode(utf16.chars, utf16.length), expected.chars);
    assert_owned(encoding_decode(windows.chars, windows.length), expected.chars);
    text_free(&utf16);
    text_free(&windows);
    text_free(&expected);
}

TEST(characters_take_their_columns_in_a_terminal) {
    assert_int_equal(unicode_width(U'é'), 1);
    assert_int_equal(unicode_width(U'⭐') + unicode_width(U'雪'), 4);
    assert_int_equal(unicode_width(0x0301) + unicode_width(0x0941),
                     0); /* an accent; a vowel sign */
}

TEST(control_characters_are_spelled_out) {
    assert_owned(string_visible("a\033[2J\tb\xc2\x9b\xff"), "a<U+001B>[2J b<U+009B>\ufffd");
    Text json = {0};
    text_add_json(&json, "é\"\\\n\x7f");
    assert_owned(text_take(&json), "\"é\\\"\\\\\\u000a\\u007f\"");
}

static NumberStatus status_of(const char *text) {
    double value = 0;
    return number_parse(text, strlen(text), &value);
}

static bool reads_as(const char *text, double expected) {
    double value = 0;
    return number_parse(text, strlen(text), &value) == NUMBER_OK && value == expected;
}

static void check_numbers(void) {
    assert_true(reads_as("9.5", 9.5) && reads_as("9,5", 9.5) && reads_as("+9.50", 9.5));
    assert_true(reads_as("0.1", 0.1) && reads_as(".1", 0.1) && reads_as("-2", -2));
    assert_true(reads_as("1e3", 1000) && reads_as("2,5E-1", 0.25) && reads_as("0,125", 0.125));
    assert_string_equal(number_text(9.5, 3).chars, "9.5");
    assert_string_equal(number_text(-0.0625, 3).chars, "-0.063");
    assert_string_equal(number_text(100, 2).chars, "100");
    assert_string_equal(number_text(-1e-12, 9).chars, "0");
}

TEST(numbers_are_read_and_written) { check_numbers(); }

TEST(a_decimal_comma_in_the_locale_changes_nothing) {
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    char printed[8];
    snprintf(printed, sizeof printed, "%.1f", 9.5);
    assert_string_equal(printed, "9,5");
    check_numbers();
    setlocale(LC_NUMERIC, "C");
}

TEST(doubtful_numbers_are_refused) {
    assert_int_equal(status_of("1,000"), NUMBER_AMBIGUOUS);
    assert_int_equal(status_of("100,000"), NUMBER_AMBIGUOUS);
    const char *invalid[] = {"",   "-",     ".",   "nan",   "inf", "0x10",
                             "1e", "1e999", "1 2", "1.2.3", "3s",  NULL};
    for (const char **text = invalid; *text; text++)
        assert_int_equal(status_of(*text), NUMBER_INVALID);
}

TEST(times_show_hours_only_when_there_are_some) {
    assert_string_equal(number_time(12408).chars, "0:12.408");
    assert_string_equal(number_time(3599999).chars, "59:59.999");
    assert_string_equal(number_time(3723004).chars, "1:02:03.004");
    assert_string_equal(number_time(-50).chars, "-0:00.050");
}

TEST(quotes_come_off_only_in_pairs) {
    assert_owned(span_string(span_of("\"a \\\"b\\\" c:\\d\"")), "a \"b\" c:\\d");
    assert_owned(span_string(span_of("“curled”")), "curled");
    assert_owned(span_string(span_of("'it's'")), "it's");
    assert_owned(span_string(span_of("'Tis cold")), "'Tis cold");
    assert_owned(span_string(span_of("\"a\" or \"b\"")), "\"a\" or \"b\"");
}

TEST(a_slip_finds_its_word_and_a_stranger_does_not) {
    const char *words[] = {"title", "max-fall-speed", "par"};
    assert_int_equal(span_find(span_of("MAX_Fall-speed"), words, 3), 1);
    assert_string_equal(span_nearest(span_of("titel"), words, 3), "title");
    assert_string_equal(span_nearest(span_of("maxfallspeed"), words, 3), "max-fall-speed");
    assert_null(span_nearest(span_of("colour"), words, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(every_line_ending_is_one_newline),
        cmocka_unit_test(damaged_text_is_still_valid_utf8),
        cmocka_unit_test(what_iconv_refuses_is_still_read),
        cmocka_unit_test(a_long_text_is_converted_whole),
        cmocka_unit_test(characters_take_their_columns_in_a_terminal),
        cmocka_unit_test(control_characters_are_spelled_out),
        cmocka_unit_test(numbers_are_read_and_written),
        cmocka_unit_test(a_decimal_comma_in_the_locale_changes_nothing),
        cmocka_unit_test(doubtful_numbers_are_refused),
        cmocka_unit_test(times_show_hours_only_when_there_are_some),
        cmocka_unit_test(quotes_come_off_only_in_pairs),
        cmocka_unit_test(a_slip_finds_its_word_and_a_stranger_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
