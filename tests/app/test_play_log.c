/* What a saved attempt says of how it was played, and when pausing becomes an assist. */
#include "app/rig.h"

#include "base/date.h"
#include "replay/run.h"
#include "screens/routes.h"
#include "store/splits.h"

#include <string.h>

/* Holding Right takes about 12 s. */
static const char LONG_WAY[] = "[map]\n"
                               ".S................................................................."
                               ".........................G\n"
                               "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
                               "XXXXXXXXXXXXXXXXXXXXXXXXXX\n";

static Rig rig_playing(void) {
    Rig rig = rig_open();
    go_to_level(rig.ui, folder_write(rig.folder, "long.level", LONG_WAY));
    rig_wait(&rig, 1);
    return rig;
}

static void roll(Rig *rig, double seconds) { rig_hold(rig, KEY(RIGHT), seconds); }

static void pause_for(Rig *rig, double seconds) {
    rig_tap(rig, KEY(ESCAPE));
    rig_wait(rig, seconds);
    rig_tap(rig, KEY(ESCAPE));
}

static bool has_best(const Rig *rig) {
    return os_file_kind(folder_path(rig->data, "bests")) != FILE_MISSING;
}

TEST(an_attempt_records_who_played_it_when_and_with_which_pauses) {
    Rig rig = rig_playing();
    strcpy(rig.ui->store.settings.player_name, " \"Zoë\" ; #1");
    int64_t before = date_now();
    roll(&rig, 1);
    pause_for(&rig, 3);
    rig_key(&rig, KEY(TAB), true); /* Look, which leaves the clock running */
    roll(&rig, 1);
    rig_window_event(&rig, SDL_WINDOWEVENT_FOCUS_LOST);
    rig_wait(&rig, 2);
    rig_window_event(&rig, SDL_WINDOWEVENT_FOCUS_GAINED);
    roll(&rig, 15);
    assert_true(has_best(&rig));

    Verdict verdict;
    Replay replay = rig_last_replay(&rig, &verdict);
    const PlayLog *log = &replay.log;
    assert_string_equal(log->player, " \"Zoë\" ; #1");
    assert_in_range(log->date, before, date_now());
    assert_true(char_is_digit(log->version[0]));
    assert_int_equal(log->pause_count, 2);
    assert_near(log->pauses[0].tick, TICKS_PER_SECOND, 5);
    assert_near(log->pauses[0].seconds, 3, 0.1);
    assert_near(log->pauses[1].seconds, 2, 0.1);
    assert_near(log->real_time,
                (double)verdict.ticks / TICKS_PER_SECOND + play_log_paused_seconds(log), 0.005);
    assert_int_equal(replay_assists(&replay), 0);
    replay_free(&replay);
    rig_close(&rig);
}

/* Returns the assists of a finish with so many pauses, so far apart. */
static unsigned finish_with_pauses(int count, double apart) {
    Rig rig = rig_playing();
    for (int i = 0; i < count; i++) {
        roll(&rig, apart);
        pause_for(&rig, 0.1);
    }
    bool told = toasts_say(&rig.ui->toasts, "now assisted");
    roll(&rig, 15);
    assert_int_equal(has_best(&rig), !told);
    Verdict verdict;
    Replay replay = rig_last_replay(&rig, &verdict);
    assert_true(verdict_passed(verdict));
    assert_int_equal(replay.log.pause_count, count);
    unsigned assists = replay_assists(&replay);
    assert_int_equal(assists != 0, told);
    replay_free(&replay);
    rig_close(&rig);
    return assists;
}

TEST(stepping_by_pauses_is_an_assist_and_a_few_pauses_are_not) {
    assert_int_equal(finish_with_pauses(4, 0.05), 0);
    assert_int_equal(finish_with_pauses(6, 1.3), 0);
    assert_int_equal(finish_with_pauses(5, 0.05), ASSIST_PAUSE_STEPPING);
}

TEST(a_rewind_takes_pauses_back_and_a_restart_starts_afresh) {
    Rig rig = rig_playing();
    for (int i = 0; i < STEPPING_PAUSES; i++) {
        roll(&rig, 0.1);
        pause_for(&rig, 0.1);
    }
    rig_tap(&rig, KEY(R));
    roll(&rig, 2);
    pause_for(&rig, 0.1);
    rig_hold(&rig, KEY(BACKSPACE), 0.3);
    roll(&rig, 1);
    Replay replay = rig_last_replay(&rig, NULL);
    assert_int_equal(replay_assists(&replay), ASSIST_REWIND);
    assert_int_equal(replay.log.pause_count, 0);
    replay_free(&replay);
    rig_close(&rig);
}

TEST(the_real_time_of_a_run_has_the_waits_between_its_levels) {
    Rig rig = rig_open();
    go_to_run(rig.ui, folder_path(rig.campaign, "2-high-hills"), false, false);
    rig_wait(&rig, 5); /* before the first tick, so no part of it */
    roll(&rig, 0.3);
    rig_tap(&rig, KEY(R));
    rig_wait(&rig, 10);
    rig_key(&rig, KEY(RIGHT), true);
    while (rig_titled(&rig, "Four")) rig_wait(&rig, 0.01);
    rig_key(&rig, KEY(RIGHT), false);
    rig_tap(&rig, KEY(R));
    rig_wait(&rig, 20);
    roll(&rig, 4);

    Run run;
    Diagnostics faults = {0};
    assert_true(run_read_file(folder_path(rig.data, LAST_RUN_NAME), &run, &faults));
    double played = run_verify_stage(&run, 0).ticks / (double)TICKS_PER_SECOND;
    assert_near(run_real_time(&run, 0), played + 10, 0.1);
    played += run_verify_stage(&run, 1).ticks / (double)TICKS_PER_SECOND;
    assert_near(run_real_time(&run, 1), played + 30, 0.1);
    assert_true(run_first_log(&run)->date > 0);
    run_free(&run);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attempt_records_who_played_it_when_and_with_which_pauses),
        cmocka_unit_test(stepping_by_pauses_is_an_assist_and_a_few_pauses_are_not),
        cmocka_unit_test(a_rewind_takes_pauses_back_and_a_restart_starts_afresh),
        cmocka_unit_test(the_real_time_of_a_run_has_the_waits_between_its_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
