#include "support/test.h"

#include "base/value.h"

#include <stdlib.h>

static Document *parse(const char *text, Diagnostics *diagnostics) {
    Document *document = document_parse("a.txt", text, strlen(text), diagnostics);
    assert_non_null(document);
    return document;
}

static Entry first_entry(Document *document) {
    Cursor cursor = document_cursor(document, "");
    Entry entry;
    assert_true(cursor_next_entry(&cursor, &entry));
    return entry;
}

/* Also frees both. */
static void assert_printed(Document *document, bool colour, const char *expected) {
    Diagnostics *diagnostics = document->diagnostics;
    Text text = {0};
    for (size_t i = 0; i < diagnostics->count; i++)
        diagnostic_format(&diagnostics->items[i], colour, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    diagnostics_free(diagnostics);
    document_free(document);
}

TEST(sections_of_one_name_read_as_one) {
    Diagnostics diagnostics = {0};
    Document *document = parse(
        "[ Sound ] ; note\n a : 1\n# no\n[other]\nx=9\n[SOUND]\n; no\n\nb=\"2\"", &diagnostics);
    Cursor cursor = document_cursor(document, "sound");
    int count = 0;
    for (Entry entry; cursor_next_entry(&cursor, &entry); count++) {
        int value = 0;
        assert_true(value_int(document, entry, 0, 9, &value));
        assert_int_equal(value, count + 1);
        assert_int_equal(entry.key.line, count == 0 ? 2 : 9);
    }
    assert_int_equal(count, 2);
    document_reject_unclaimed(document, (const char *[]){"sound", "others"}, 2);
    assert_printed(document, false,
                   "a.txt:4:2: error: unknown section 'other'\n"
                   "    4 | [other]\n"
                   "      |  ^~~~~\n"
                   "  help: did you mean 'others'?\n");
}

TEST(the_caret_lines_up_under_accents_wide_letters_and_controls) {
    Diagnostics diagnostics = {0};
    Document *document = parse("é e\u0301 雪\033\t= x", &diagnostics);
    document_warning(document, first_entry(document).value, "here");
    assert_printed(document, false,
                   "a.txt:1:11: warning: here\n"
                   "    1 | é e\u0301 雪<U+001B> = x\n"
                   "      |                  ^\n");
}

TEST(a_terminal_gets_colour) {
    Diagnostics diagnostics = {0};
    Document *document = parse("", &diagnostics);
    document_error(document, (Span){0}, "bad");
    assert_printed(document, true, "\033[1ma.txt: \033[1;31merror:\033[0m bad\n");
}

TEST(a_long_line_is_shown_round_the_fault) {
    Diagnostics diagnostics = {0};
    char *line = string_format("%*s = x%*s.", 1000, "key", 1000, "");
    Document *document = parse(line, &diagnostics);
    const Diagnostic *error =
        document_error(document, span_first(first_entry(document).value, 1), "here");
    assert_int_equal(error->column, 1004);
    assert_int_equal(error->excerpt[error->caret_offset], 'x');
    assert_in_range(strlen(error->excerpt), 40, 160);
    free(line);
    document_free(document);
    diagnostics_free(&diagnostics);
}

TEST(messages_come_in_the_order_of_the_file_and_are_bounded) {
    Diagnostics diagnostics = {0};
    Document *document = parse("a\nb\nc\n", &diagnostics);
    for (int i = 0; i < 2 * DIAGNOSTICS_MAX; i++)
        document_error(document, document_line(document, 3 - i % 3), "x");
    assert_int_equal(diagnostics.count, DIAGNOSTICS_MAX);
    assert_true(document_hopeless(document));
    for (size_t i = 1; i < diagnostics.count; i++)
        assert_true(diagnostics.items[i - 1].line <= diagnostics.items[i].line);
    document_free(document);
    diagnostics_free(&diagnostics);
}

TEST(any_value_that_is_written_reads_back) {
    const char *values[] = {"plain",     "",    " spaced ", "\"quoted\"", "\"open",
                            "c:\\\\x\\", " \\", "a = b; c", NULL};
    for (const char **value = values; *value; value++) {
        Diagnostics diagnostics = {0};
        Text text = {0};
        entry_write(&text, "key", *value);
        Document *document = parse(text.chars, &diagnostics);
        char *again = span_string(first_entry(document).value);
        assert_string_equal(again, *value);
        free(again);
        text_free(&text);
        assert_printed(document, false, "");
    }
}

TEST(a_faulty_value_leaves_the_result_alone) {
    const char *lines[] = {"n = 2.5", "n = 11", "n = 1,000", "n =", "n = 3 or so", NULL};
    for (const char **line = lines; *line; line++) {
        Diagnostics diagnostics = {0};
        Document *document = parse(*line, &diagnostics);
        int number = 7;
        bool truth = true;
        assert_false(value_int(document, first_entry(document), 0, 10, &number));
        assert_false(value_bool(document, first_entry(document), &truth));
        assert_true(number == 7 && truth && diagnostics.errors == 2);
        document_free(document);
        diagnostics_free(&diagnostics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sections_of_one_name_read_as_one),
        cmocka_unit_test(the_caret_lines_up_under_accents_wide_letters_and_controls),
        cmocka_unit_test(a_terminal_gets_colour),
        cmocka_unit_test(a_long_line_is_shown_round_the_fault),
        cmocka_unit_test(messages_come_in_the_order_of_the_file_and_are_bounded),
        cmocka_unit_test(any_value_that_is_written_reads_back),
        cmocka_unit_test(a_faulty_value_leaves_the_result_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
