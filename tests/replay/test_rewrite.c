/* A replay as a text: its lines by tick, its breakpoints, and other inputs spliced into it. */
#include "support/test.h"

#include "base/rng.h"
#include "replay/file.h"
#include "replay/listing.h"
#include "replay/rewrite.h"
#include "replay/verify.h"

#include <stdlib.h>

#define MAP                                                                                        \
    "[map]\nX.......................XG\nX...........S...........XX\nXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[replay]\nrules = 2\nassists = playback\n" MAP "[inputs]\n"

typedef struct Read {
    Diagnostics *faults;
    Document *document;
    ReplayFile file;
} Read;

static Read read_text(const char *text) {
    Read read = {.faults = calloc(1, sizeof(Diagnostics))};
    read.document = document_parse("a.replay", text, strlen(text), read.faults);
    if (!replay_read_document(read.document, NULL, &read.file))
        fail_msg("%s in\n%s", read.faults->items[0].message, text);
    return read;
}

static void read_free(Read *read) {
    replay_file_free(&read->file);
    document_free(read->document);
    diagnostics_free(read->faults);
    free(read->faults);
}

/* The text with those inputs in it, which is seen to play them. */
static char *rewritten(const char *text, const char *inputs) {
    char *whole = string_format(HEAD "%s", inputs);
    Read old = read_text(text), new = read_text(whole);
    Replay *wanted = &new.file.replay;
    wanted->setup = old.file.replay.setup;
    wanted->assists |= old.file.replay.assists;
    Text out = {0};
    assert_true(replay_rewrite(old.document, &old.file.replay, wanted, old.file.level, &out));

    Read result = read_text(out.chars);
    const Replay *got = &result.file.replay;
    assert_int_equal(replay_ticks(got), replay_ticks(wanted));
    assert_int_equal(replay_shared_ticks(got, wanted), replay_ticks(wanted));
    assert_true(sim_setup_equal(got->setup, wanted->setup));
    assert_int_equal(got->assists, wanted->assists);
    assert_false(replay_verify(got, result.file.level).diverged);
    read_free(&result);
    read_free(&new);
    read_free(&old);
    free(whole);
    return text_take(&out);
}

static void assert_rewrites(const char *text, const char *inputs, const char *expected) {
    char *got = rewritten(text, inputs);
    assert_string_equal(got, expected);
    free(got);
}

TEST(only_the_lines_whose_ticks_differ_are_written_anew) {
    assert_rewrites(HEAD "; go\n 10,r ; typed so\n\n  30 R   # run\n5 L\n5 L J\n; back\n9 l",
                    "20 R\n5 R J\n15 R\n10 J\n9 L\n",
                    HEAD
                    "; go\n 10,r ; typed so\n\n  10 R   # run\n5 R J\n15 R\n10 J\n; back\n9 l");
}

TEST(comments_outlive_their_lines_and_stay_at_their_ticks) {
    static const char TEXT[] = HEAD "10 R\n; a\n10 L ; b\n10 J\n; c\n";
    assert_rewrites(TEXT, "4 R\n", HEAD "4 R\n; a\n; b\n; c\n");
    assert_rewrites(TEXT, "40 D\n", HEAD "10 D\n; a\n20 D ; b\n; c\n10 D\n");
    assert_rewrites(HEAD "10 R ; break\n5 L\n", "3 R\n7 J\n5 L\n", HEAD "3 R\n7 J\n; break\n5 L\n");
}

TEST(line_endings_stay_and_the_file_is_marked_as_assisted) {
    assert_rewrites("[replay]\r\nassists = solver\r\nplayer = Ann\r\nreal-time = 3\r\n"
                    "pause = 5 2\r\n[map]\r\nS..G\r\nXXXX\r\n[inputs]\r\n9 R\r\n",
                    "4 R\n5 L\n",
                    "[replay]\r\nassists = playback solver\r\nplayer = Ann\r\nrules = 1\r\n"
                    "[map]\r\nS..G\r\nXXXX\r\n[inputs]\r\n4 R\r\n5 L\r\n");
}

TEST(a_file_with_few_headers_or_with_rules_that_its_tuck_implied_keeps_its_meaning) {
    free(rewritten(MAP "[inputs]\n9 T\n", "9 R\n"));
    free(rewritten(MAP "[inputs]\n", "9 R\n"));
    free(rewritten("real-time = 4\nrules = 1\n9 R\n" MAP, "4 R\n9 L\n"));
    free(rewritten("9 R\n3 L\n" MAP, "4 J\n"));
}

static char *random_inputs(Rng *rng, bool decorated, int *notes) {
    static const char *const BUTTONS[] = {"", " R", " L", " R J", " T"};
    Text text = {0};
    for (int lines = rng_int(rng, 1, 12); lines > 0; lines--) {
        text_add_format(&text, "%d%s", rng_int(rng, !decorated, 6) * 10,
                        BUTTONS[rng_int(rng, 0, 4)]);
        int roll = decorated ? rng_int(rng, 0, 7) : -1;
        if (roll == 0) text_add(&text, "\ncheck 0000000000000000");
        if (roll == 1) text_add(&text, "\n");
        if (roll == 2) text_add(&text, " ; break");
        if (roll >= 0 && roll < 5 && roll != 2)
            text_add_format(&text, "%s; note %d.", roll == 3 ? "\n" : " ", ++*notes);
        text_add(&text, "\n");
    }
    return text_take(&text);
}

TEST(any_inputs_go_into_any_text_with_true_checks_and_every_comment_in_order) {
    Rng rng = {15};
    for (int round = 0; round < 300; round++) {
        int notes = 0;
        char *old = random_inputs(&rng, true, &notes), *new = random_inputs(&rng, false, NULL);
        char *text = string_format(HEAD "%s", old), *got = rewritten(text, new);
        const char *at = got;
        for (int number = 1; number <= notes; number++) {
            char *note = string_format("; note %d.", number);
            at = strstr(at, note);
            assert_non_null(at);
            free(note);
        }
        free(got);
        free(text);
        free(new);
        free(old);
    }
}

TEST(a_breakpoint_is_a_comment_of_one_word_and_plays_as_none) {
    Read read = read_text(HEAD "; break\n5 R\n; break the ice\n5 L # BREAK\n7\n;;breakpoint\n");
    Breakpoints all = listing_breakpoints(read.document);
    assert_int_equal(all.count, 3);
    assert_int_equal(breakpoint_at(&all, 0, 0)->line, 9);
    assert_null(breakpoint_at(&all, 0, 5));
    assert_int_equal(breakpoint_at(&all, 0, 10)->line, 12);
    assert_int_equal(breakpoint_at(&all, 0, 17)->line, 14);
    assert_int_equal(replay_ticks(&read.file.replay), 17);
    free(all.list);
    read_free(&read);
}

TEST(each_attempt_of_a_run_counts_its_own_ticks) {
    static const char RUN[] = "[run]\n" HEAD "5 R\n[replay]\n[inputs]\n3 L\n; break\n4 J\n";
    Diagnostics faults = {0};
    Document *document = document_parse("a.run", RUN, strlen(RUN), &faults);
    Breakpoints all = listing_breakpoints(document);
    assert_int_equal(all.count, 1);
    assert_non_null(breakpoint_at(&all, 1, 3));
    Excerpt excerpt = listing_excerpt(document, 1, 4);
    assert_true(span_is(excerpt.lines[excerpt.current].text, "4 J"));
    free(all.list);
    document_free(document);
}

TEST(the_current_line_is_the_one_that_led_to_the_tick_with_its_neighbours_round_it) {
    enum { FIRST_LINE = 9, LINES = 12 };
    Read read = read_text(HEAD "2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n");
    for (int tick = 0; tick <= 2 * LINES; tick++) {
        Excerpt excerpt = listing_excerpt(read.document, 0, tick);
        int index = tick > 0 ? (tick - 1) / 2 : 0;
        assert_int_equal(excerpt.count, EXCERPT_LINES);
        assert_int_equal(excerpt.lines[excerpt.current].text.line, FIRST_LINE + index);
        assert_int_equal(index - excerpt.current,
                         clamp_int(index - EXCERPT_LINES / 2, 0, LINES - EXCERPT_LINES));
    }
    read_free(&read);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_lines_whose_ticks_differ_are_written_anew),
        cmocka_unit_test(comments_outlive_their_lines_and_stay_at_their_ticks),
        cmocka_unit_test(line_endings_stay_and_the_file_is_marked_as_assisted),
        cmocka_unit_test(
            a_file_with_few_headers_or_with_rules_that_its_tuck_implied_keeps_its_meaning),
        cmocka_unit_test(any_inputs_go_into_any_text_with_true_checks_and_every_comment_in_order),
        cmocka_unit_test(a_breakpoint_is_a_comment_of_one_word_and_plays_as_none),
        cmocka_unit_test(each_attempt_of_a_run_counts_its_own_ticks),
        cmocka_unit_test(
            the_current_line_is_the_one_that_led_to_the_tick_with_its_neighbours_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
