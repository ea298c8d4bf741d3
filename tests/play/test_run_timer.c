#include "play/attempts.h"

#include "play/run_timer.h"

typedef struct Track {
    char *folder;
    Store store;
    Pack pack;
    bool all_presents;
    RunTimer timer;
} Track;

static void track_open(Track *track, bool all_presents) {
    track->folder = folder_new();
    folder_write(track->folder, "course/10-last.level", GIFT_CORRIDOR);
    folder_write(track->folder, "course/2-first.level", CORRIDOR);
    store_open(&track->store, folder_path(track->folder, "data"), NULL);
    Diagnostics faults = {0};
    track->pack = pack_open(folder_path(track->folder, "course"), "");
    track->all_presents = all_presents;
    assert_true(pack_load(&track->pack, &faults));
    diagnostics_free(&faults);
    run_timer_open(&track->timer, &track->pack, track->all_presents, &track->store, NULL);
}

static void next_run(Track *track) {
    run_timer_close(&track->timer);
    run_timer_open(&track->timer, &track->pack, track->all_presents, &track->store, NULL);
}

static void track_close(Track *track) {
    run_timer_close(&track->timer);
    pack_free(&track->pack);
    store_close(&track->store);
    folder_remove(track->folder);
}

/* One attempt at the level in play: those buttons for a while, and then to the pole or not. */
static RunStep play(Track *track, Buttons buttons, int ticks, bool finish) {
    Attempt attempt;
    attempt_open(&attempt, track->pack.loaded[track->timer.level], (SimSetup){0});
    attempt_hold(&attempt, buttons, ticks);
    if (finish) attempt_finish(&attempt);
    Replay replay = attempt_replay(&attempt);
    RunStep step = run_timer_end_attempt(&track->timer, &replay, attempt_world(&attempt));
    replay_free(&replay);
    attempt_close(&attempt);
    return step;
}

static int run_with_delays(Track *track, int first, int second) {
    assert_int_equal(play(track, 0, first, true), RUN_NEXT_LEVEL);
    assert_int_equal(play(track, 0, second, true), RUN_OVER);
    return run_timer_total(&track->timer, 1);
}

/* Verifies last.run, and returns the sum of its stages. */
static StageVerdict verify_last_run(Track *track) {
    Run run = {0};
    Diagnostics faults = {0};
    assert_true(run_read_file(folder_path(track->folder, "data/last.run"), &run, &faults));
    StageVerdict sum = {0};
    for (size_t i = 0; i < run.stage_count; i++) {
        StageVerdict stage = run_verify_stage(&run, i);
        assert_true(stage.passed);
        sum.ticks += stage.ticks;
        sum.assists |= stage.assists;
    }
    diagnostics_free(&faults);
    run_free(&run);
    return sum;
}

TEST(restarts_count_towards_a_run_and_its_file_verifies) {
    Track track;
    track_open(&track, false);
    assert_string_equal(track.pack.loaded[0]->title, "2-first");
    int straight = run_with_delays(&track, 20, 20);
    assert_true(track.timer.new_best);

    next_run(&track);
    assert_int_equal(play(&track, BUTTON_LEFT, 77, false), RUN_SAME_LEVEL);
    assert_int_equal(run_with_delays(&track, 20, 20), straight + 77);
    assert_false(track.timer.new_best);
    assert_int_equal(verify_last_run(&track).ticks, straight + 77);

    next_run(&track);
    assert_int_equal(splits_best(&track.timer.earlier), straight);
    track_close(&track);
}

TEST(golds_and_attempts_are_kept_from_runs_that_are_given_up) {
    Track track;
    track_open(&track, false);
    assert_int_equal(run_timer_sum_of_bests(&track.timer), 0);
    int total = run_with_delays(&track, 50, 50);

    next_run(&track);
    play(&track, 0, 20, true);
    assert_true(run_timer_gold(&track.timer, 0));
    assert_int_equal(run_timer_sum_of_bests(&track.timer), total - 30);
    next_run(&track);
    run_timer_update(&track.timer, 1, 0);
    next_run(&track);
    next_run(&track); /* never started, so not an attempt */

    assert_int_equal(run_timer_attempts(&track.timer), 3);
    assert_int_equal(run_timer_sum_of_bests(&track.timer), total - 30);
    assert_int_equal(splits_best(&track.timer.earlier), total);
    play(&track, 0, 30, true);
    assert_false(run_timer_gold(&track.timer, 0));
    track_close(&track);
}

TEST(a_rewind_marks_the_whole_run_even_if_its_attempt_is_gone) {
    Track track;
    track_open(&track, false);
    int clean = run_with_delays(&track, 50, 50);
    next_run(&track);
    run_timer_update(&track.timer, 30, 0);
    run_timer_update(&track.timer, 0, ASSIST_REWIND);
    assert_true(run_with_delays(&track, 20, 20) < clean);
    assert_false(track.timer.new_best);
    assert_int_equal(verify_last_run(&track).assists, ASSIST_REWIND);

    next_run(&track);
    assert_int_equal(splits_best(&track.timer.earlier), clean);
    assert_int_equal(run_timer_sum_of_bests(&track.timer), clean);
    track_close(&track);
}

TEST(all_presents_does_not_go_on_without_them) {
    Track track;
    track_open(&track, true);
    assert_int_equal(play(&track, 0, 0, true), RUN_NEXT_LEVEL);
    assert_int_equal(play(&track, 0, 0, true), RUN_SAME_LEVEL);
    assert_int_equal(play(&track, BUTTON_LEFT, 120, true), RUN_OVER);
    assert_int_equal(verify_last_run(&track).ticks, run_timer_total(&track.timer, 1));

    track.all_presents = false;
    next_run(&track);
    assert_int_equal(splits_best(&track.timer.earlier), 0);
    track_close(&track);
}

TEST(livesplits_addresses_are_host_and_port) {
    LiveSplitAddress address;
    assert_true(livesplit_parse_address("localhost:123", &address));
    assert_string_equal(address.host, "localhost");
    assert_int_equal(address.port, 123);
    assert_true(livesplit_parse_address("localhost", &address));
    assert_int_equal(address.port, LIVESPLIT_DEFAULT_PORT);
    const char *wrong[] = {"", ":1", "a:", "a:0", "a:65536", "a:1x", "a:-1", "a:1:2", NULL};
    for (const char **text = wrong; *text; text++)
        assert_false(livesplit_parse_address(*text, &address));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restarts_count_towards_a_run_and_its_file_verifies),
        cmocka_unit_test(golds_and_attempts_are_kept_from_runs_that_are_given_up),
        cmocka_unit_test(a_rewind_marks_the_whole_run_even_if_its_attempt_is_gone),
        cmocka_unit_test(all_presents_does_not_go_on_without_them),
        cmocka_unit_test(livesplits_addresses_are_host_and_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
