#include "support/test.h"

#include "base/mem.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "replay/run.h"
#include "replay/stamp.h"

#include <stdlib.h>

#define LEVEL "[map]\nS.......$.........G.\nXXXXXXXXXXXXXXXXXXXX\n"
#define LONG_NAME "0123456789012345678901234567890123456789012345678901234567890123"

static Document *parse(const char *text, Diagnostics *diagnostics) {
    return document_parse("a.replay", text, strlen(text), diagnostics);
}

static ReplayFile read_replay(const char *text) {
    Diagnostics diagnostics = {0};
    Document *document = parse(text, &diagnostics);
    ReplayFile file;
    bool good = replay_read_document(document, NULL, &file);
    diagnostics_print(&diagnostics, stderr);
    assert_true(good && diagnostics.count == 0);
    document_free(document);
    return file;
}

static Verdict verify(const char *text) {
    ReplayFile file = read_replay(text);
    Verdict verdict = replay_verify(&file.replay, file.level);
    replay_file_free(&file);
    return verdict;
}

static char *stamped(const char *text) {
    Diagnostics diagnostics = {0};
    Document *document = parse(text, &diagnostics);
    ReplayFile file;
    assert_true(replay_read_document(document, NULL, &file));
    Text out = {0};
    bool changed = replay_stamp(document, &file.replay, file.level, &out);
    assert_int_equal(changed, strcmp(out.chars, text) != 0);
    replay_file_free(&file);
    document_free(document);
    return text_take(&out);
}

TEST(inputs_are_read_as_people_type_them) {
    ReplayFile file =
        read_replay("Rules: 1\n[INPUTS]\n 2 r\n3,R\n0 L\n1\tJ , d f l ; all\n# rest\n4\n" LEVEL);
    assert_int_equal(replay_ticks(&file.replay), 10);
    assert_int_equal(file.replay.hold_count, 3);
    assert_int_equal(replay_buttons(&file.replay, 4), BUTTON_RIGHT);
    assert_int_equal(replay_buttons(&file.replay, 5),
                     BUTTON_JUMP | BUTTON_DOWN | BUTTON_FREEZE | BUTTON_LEFT);
    assert_int_equal(replay_buttons(&file.replay, 6) | replay_buttons(&file.replay, 10), 0);
    replay_file_free(&file);
}

TEST(a_log_is_read_as_people_type_it_and_its_pauses_are_judged) {
    ReplayFile file = read_replay("Date: 2024-02-29T23:59:58Z\nreal_time = 1:02.5\n"
                                  "pause = 1 2.5\npause = 2, 3s ; tea\npause = 3 0\npause = 4 1,5\n"
                                  "pause = 602 1\n[inputs]\n700 R\n" LEVEL);
    PlayLog *log = &file.replay.log;
    assert_int_equal(log->date, 1709251198);
    assert_near(log->real_time, 62.5, 0);
    assert_near(play_log_paused_seconds(log), 8, 0);
    assert_int_equal(replay_assists(&file.replay), 0);
    log->pauses[4].tick--;
    assert_int_equal(replay_assists(&file.replay), ASSIST_PAUSE_STEPPING);
    replay_file_free(&file);
}

TEST(each_fault_is_named_at_its_line) {
    static const struct {
        const char *text, *words;
        int line;
    } CASES[] = {
        {"[inputs]\n5 X\n" LEVEL, "not a button", 2},
        {"date = 2026-02-30\n[inputs]\n" LEVEL, "not a date", 1},
        {"date = yesterday!\n[inputs]\n" LEVEL, "not a date", 1},
        {"pause = 5\n[inputs]\n" LEVEL, "a tick, and a length", 1},
        {"pause = 9 1\npause = 8 1\n[inputs]\n" LEVEL, "order", 2},
        {"player = " LONG_NAME "\n[inputs]\n" LEVEL, "longer than 63 bytes", 1},
        {"[inputs]\n5 right\n" LEVEL, "did you mean 'R'", 2},
        {"[inputs]\n-5 R\n" LEVEL, "number of ticks", 2},
        {"[inputs]\n1,000 R\n" LEVEL, "ambiguous", 2},
        {"[inputs]\nchek 0\n" LEVEL, "did you mean 'check'", 2},
        {"[inputs]\ncheck 12\n" LEVEL, "16 hexadecimal", 2},
        {"[inputs]\n10368000\n1\n1\n" LEVEL, "24 hours", 3},
        {"[inputs]\n99999999999999999999\n" LEVEL, "24 hours", 2},
        {"[replay]\nrules = 3\nnovelty = 1\n[inputs]\n1 Q\n", "newer version", 2},
        {"[replay]\nrules = 1\n[inputs]\n5 R\n5 R T\n" LEVEL, "no Tuck", 5},
        {"[replay]\nformat = 2\n", "newer version", 2},
        {"[replay]\nlevle = a\n[inputs]\n" LEVEL, "did you mean 'level'", 2},
        {"[replay]\nlevel = a\n[inputs]\n" LEVEL, "both", 2},
        {"[replay]\nlevel = absent\n[inputs]\n", "cannot open", 2},
        {"[replay]\n[inputs]\n", "names no level", 1},
        {"[replay]\n" LEVEL, "no [inputs]", 1},
        {"[replay]\nassists = rewnid\n[inputs]\n" LEVEL, "did you mean 'rewind'", 2},
        {"[replay]\nassists = practice\n[inputs]\n" LEVEL, "needs its 'start'", 2},
        {"[replay]\nstart = 3\n[inputs]\n" LEVEL, "x and y", 2},
        {"[replay]\nstart = 3 0\n[inputs]\n" LEVEL, "no room", 2},
        {"[inputs]\n[map]\nS.q.G", "not a tile", 3},
        {"[run]\n", "full run", 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Document *document = parse(CASES[i].text, &diagnostics);
        ReplayFile file;
        assert_false(replay_read_document(document, NULL, &file));
        Text found = {0};
        diagnostic_format(diagnostics.items, false, &found);
        if (diagnostics.count != 1 || diagnostics.items->line != CASES[i].line ||
            !strstr(found.chars, CASES[i].words))
            fail_msg("expected only \"%s\" for\n%s\nbut got\n%s", CASES[i].words, CASES[i].text,
                     found.chars);
        text_free(&found);
        document_free(document);
        diagnostics_free(&diagnostics);
    }
}

TEST(what_is_written_reads_back_with_its_setup_and_checks) {
    ReplayFile first = read_replay("[replay]\nassists = Rewind, unlimited_balls ; sorry\nstart = 2 "
                                   "1\n[inputs]\n130 R\n5 J\n900 R\n" LEVEL);
    replay_renew_checks(&first.replay, first.level);
    Text text = {0};
    replay_format(&first.replay, first.level, NULL, &text);
    assert_non_null(strstr(text.chars, "\n[inputs]\n120 R\ncheck "));

    ReplayFile second = read_replay(text.chars);
    assert_int_equal(replay_assists(&second.replay),
                     ASSIST_REWIND | ASSIST_UNLIMITED_BALLS | ASSIST_PRACTICE);
    assert_true(second.replay.setup.unlimited_balls && second.replay.setup.practice_x == 2);
    assert_int_equal(second.level->hash, first.level->hash);
    Verdict verdict = replay_verify(&second.replay, second.level);
    assert_true(verdict_passed(verdict));
    assert_int_equal(replay_ticks(&second.replay), verdict.ticks);
    assert_int_equal(second.replay.check_count,
                     (verdict.ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    text_free(&text);
    replay_file_free(&first);
    replay_file_free(&second);
}

TEST(a_replay_with_no_rules_has_the_oldest_that_can_read_it) {
    assert_int_equal(verify("[inputs]\n5 R\n" LEVEL).rules, 1);
    assert_int_equal(verify("[inputs]\n5 R\n1 t\n" LEVEL).rules, 2);
    assert_int_equal(verify("rules = 2\n[inputs]\n5 R\n" LEVEL "\n[level]\nrules = 1").rules, 2);
}

TEST(the_first_check_to_fail_is_named) {
    char *text = stamped(LEVEL "[inputs]\n120\n120 R\n900 R\n");
    assert_true(verdict_passed(verify(text)));
    strstr(text, "120 R")[4] = 'L';
    Verdict verdict = verify(text);
    assert_true(verdict.diverged && verdict.finished);
    assert_true(verdict.last_agreed == 120 && verdict.failed.tick == 240 &&
                verdict.failed.line == 8);
    free(text);
}

TEST(inputs_after_the_finish_are_ignored_but_checks_are_not) {
    Verdict plain = verify(LEVEL "[inputs]\n900 R");
    char *text =
        string_format(LEVEL "[inputs]\n900 R\n50 L J\ncheck %s", number_hex(plain.hash).chars);
    assert_true(verdict_passed(verify(text)) && verify(text).ticks == plain.ticks);
    assert_true(verify(LEVEL "[inputs]\n900 R\n50\ncheck 0123456789abcdef").diverged);
    assert_false(verify(LEVEL "[inputs]\n9 R").finished);
    free(text);
}

#define DOS_START "[map]\r\nS....G\r\nXXXXXX\r\n[inputs]\r\n; go\r\n 10,r\r\n"

TEST(stamping_changes_nothing_but_checks) {
    char *text = stamped(DOS_START "  CHECK 0000000000000000 ; mine\r\n900 R \r\n5\r\n");
    char *expected = string_format(DOS_START "  CHECK %s ; mine\r\n900 R \r\ncheck %s\r\n5\r\n",
                                   number_hex(verify(DOS_START).hash).chars,
                                   number_hex(verify(DOS_START "900 R").hash).chars);
    char *again = stamped(text);
    assert_string_equal(text, expected);
    assert_string_equal(again, expected);
    free(again);
    free(expected);
    free(text);
}

static Run two_level_run(const char *last_inputs) {
    ReplayFile restart = read_replay(LEVEL "[inputs]\n30 L"), finish = read_replay(last_inputs);
    replay_renew_checks(&finish.replay, finish.level);
    Run run = {.title = string_copy("Two"), .all_presents = true};
    for (int i = 0; i < 2; i++) {
        run_add_stage(&run, finish.level);
        if (i == 1) run_add_attempt(&run, &restart.replay);
        run_add_attempt(&run, &finish.replay);
    }
    replay_file_free(&restart);
    replay_file_free(&finish);
    return run;
}

static bool read_run(const char *text, Run *run) {
    Diagnostics diagnostics = {0};
    Document *document = parse(text, &diagnostics);
    bool good = run_read_document(document, run);
    assert_int_equal(good, diagnostics.count == 0);
    document_free(document);
    diagnostics_free(&diagnostics);
    return good;
}

TEST(a_run_reads_back_and_counts_its_restarts) {
    Run written = two_level_run(LEVEL "[inputs]\n900 R"), run;
    Text text = {0};
    run_format(&written, &text);
    assert_true(read_run(text.chars, &run));
    assert_true(run.stage_count == 2 && run.all_presents);
    assert_string_equal(run.title, "Two");
    assert_int_equal(run_course_hash(&run), run_course_hash(&written));
    StageVerdict first = run_verify_stage(&run, 0), second = run_verify_stage(&run, 1);
    assert_true(first.passed && second.passed);
    assert_int_equal(second.ticks, first.ticks + 30);
    run_free(&run);

    *strstr(text.chars, "; Level 2") = '\0';
    assert_false(read_run(text.chars, &run));
    assert_false(read_run("[run]\n", &run));
    assert_false(read_run("[run]\n[replay]\n[inputs]\n", &run));
    assert_false(read_run("[run]\nformat = 2\n[replay]\n[inputs]\n" LEVEL, &run));
    text_free(&text);
    run_free(&written);
}

TEST(a_run_for_all_presents_needs_them) {
    Run run = two_level_run("[map]\nS...G..$\nXXXXXXXX\n[inputs]\n900 R");
    assert_false(run_verify_stage(&run, 0).passed);
    run.all_presents = false;
    assert_true(run_verify_stage(&run, 0).passed);
    run_free(&run);
}

TEST(only_a_run_that_was_given_up_is_marked) {
    Run written = two_level_run(LEVEL "[inputs]\n900 R"), run;
    for (int unfinished = 0; unfinished < 2; unfinished++) {
        written.unfinished = unfinished;
        Text text = {0};
        assert_true(run_format(&written, &text));
        assert_int_equal(strstr(text.chars, "finished") != NULL, unfinished);
        assert_true(read_run(text.chars, &run));
        assert_int_equal(run.unfinished, unfinished);
        text_free(&text);
        run_free(&run);
    }
    run_free(&written);
}

TEST(a_course_past_the_limits_is_known_before_the_start) {
    enum { MOST_LEVELS = 1000, MOST_LARGEST_MAPS = 32, MOST_MEBIBYTES = 48, MEBIBYTE = 1 << 20 };
    Level level = {.width = 1, .height = 1, .source = mem_alloc(MEBIBYTE + 1, 1)};
    Level *course[MOST_LEVELS + 1];
    for (int i = 0; i < COUNT_OF(course); i++) course[i] = &level;
    assert_null(run_limit_passed(course, MOST_LEVELS));
    assert_non_null(strstr(run_limit_passed(course, MOST_LEVELS + 1), "1000 levels"));

    memset(level.source, '.', MEBIBYTE);
    assert_null(run_limit_passed(course, MOST_MEBIBYTES));
    assert_non_null(strstr(run_limit_passed(course, MOST_MEBIBYTES + 1), "48 MiB"));

    level.width = LEVEL_MAX_WIDTH;
    level.height = LEVEL_MAX_HEIGHT;
    assert_null(run_limit_passed(course, MOST_LARGEST_MAPS));
    assert_non_null(strstr(run_limit_passed(course, MOST_LARGEST_MAPS + 1), "cells"));
    free(level.source);
}

static void assert_writer_and_reader_agree(const Run *written, bool readable) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    Run run = {0};
    assert_int_equal(run_format(written, &text), readable);
    Document *document = parse(text.chars, &diagnostics);
    assert_int_equal(document && run_read_document(document, &run), readable);
    run_free(&run);
    document_free(document);
    diagnostics_free(&diagnostics);
    text_free(&text);
}

TEST(the_writer_tells_of_a_run_that_could_not_be_read) {
    assert_writer_and_reader_agree(&(Run){0}, false);

    Run run = two_level_run(LEVEL "[inputs]\n10");
    Replay *last = &run.stages[1].attempts[1];
    replay_append(last, 0, REPLAY_MAX_TICKS - 10 - 30 - 10);
    assert_writer_and_reader_agree(&run, true);
    replay_append(last, 0, 1);
    assert_writer_and_reader_agree(&run, false);

    replay_truncate(last, 0);
    for (int i = 0; i < DOCUMENT_MAX_SECTIONS / 2; i++)
        run_add_attempt(&run, &(Replay){.setup.rules = 1});
    assert_writer_and_reader_agree(&run, false);
    run_free(&run);
}

TEST(playbacks_that_share_a_sim_do_not_disturb_each_other) {
    ReplayFile right = read_replay(LEVEL "[inputs]\n900 R");
    ReplayFile hop = read_replay(LEVEL "[inputs]\n20 R J");
    Sim *sim = sim_new(right.level);
    Playback first = playback_start(sim, &right.replay), second = playback_start(sim, &hop.replay);
    while (!playback_is_over(&first)) {
        playback_step(&first);
        if (!playback_is_over(&second)) playback_step(&second);
    }
    assert_int_equal(world_hash(first.world), replay_verify(&right.replay, right.level).hash);
    assert_int_equal(world_hash(second.world), replay_verify(&hop.replay, hop.level).hash);

    playback_reach(&second, 500);
    assert_int_equal(world_hash(second.world), verify(LEVEL "[inputs]\n20 R J\n480").hash);
    playback_end(&first);
    playback_end(&second);
    sim_free(sim);
    replay_file_free(&right);
    replay_file_free(&hop);
}

int main(void) {
    sim_load_library();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_read_as_people_type_them),
        cmocka_unit_test(a_log_is_read_as_people_type_it_and_its_pauses_are_judged),
        cmocka_unit_test(each_fault_is_named_at_its_line),
        cmocka_unit_test(what_is_written_reads_back_with_its_setup_and_checks),
        cmocka_unit_test(a_replay_with_no_rules_has_the_oldest_that_can_read_it),
        cmocka_unit_test(the_first_check_to_fail_is_named),
        cmocka_unit_test(inputs_after_the_finish_are_ignored_but_checks_are_not),
        cmocka_unit_test(stamping_changes_nothing_but_checks),
        cmocka_unit_test(a_run_reads_back_and_counts_its_restarts),
        cmocka_unit_test(a_run_for_all_presents_needs_them),
        cmocka_unit_test(only_a_run_that_was_given_up_is_marked),
        cmocka_unit_test(a_course_past_the_limits_is_known_before_the_start),
        cmocka_unit_test(the_writer_tells_of_a_run_that_could_not_be_read),
        cmocka_unit_test(playbacks_that_share_a_sim_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
