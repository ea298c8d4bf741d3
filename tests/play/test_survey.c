/* Recordings, and playing them through a little at a time. */
#include "play/attempts.h"

#include "play/survey.h"

TEST(a_day_long_replay_fills_in_by_seconds_and_leaves_the_viewer_in_place) {
    Recording *recording = recording_of(CORRIDOR "[inputs]\n10367000 L\n200 R\n");
    const RecordedAttempt *day = &recording->attempts[0];
    Attempt attempt;
    attempt_open(&attempt, day->level, day->replay->setup);
    for (int tick = 0; tick < 5; tick++) attempt_play(&attempt, day->replay);
    uint64_t shown = world_hash(attempt_world(&attempt));

    Survey survey = survey_open(day);
    for (int before = 0; before < 60 * TICKS_PER_SECOND; before = survey.tick) {
        survey_continue(&survey, &attempt);
        assert_in_range(survey.tick - before, TICKS_PER_SECOND, 30 * TICKS_PER_SECOND);
        assert_int_equal(world_hash(attempt_world(&attempt)), shown);
    }
    assert_int_equal(survey_length(&survey), 10367200);
    attempt_seek(&attempt, REPLAY_MAX_TICKS);
    assert_int_equal(attempt_ticks(&attempt), survey.tick);
    survey_close(&survey);
    attempt_close(&attempt);
    recording_free(recording);
}

TEST(a_survey_finds_the_present_the_finish_and_a_check_that_fails) {
    Recording *recording =
        recording_of(GIFT_CORRIDOR "[inputs]\n60 L\ncheck 0123456789abcdef\n900 R\n");
    Attempt attempt;
    attempt_open(&attempt, recording->attempts[0].level, (SimSetup){0});
    Survey survey = survey_open(&recording->attempts[0]);
    survey_continue(&survey, &attempt);
    assert_true(survey.done);
    assert_int_equal(survey.failed_check, 60);
    assert_int_equal(survey.milestones.count, 2);
    assert_int_equal(survey.milestones.list[0].kind, EVENT_PRESENT);
    assert_int_equal(survey.milestones.list[1].tick, survey_length(&survey));
    assert_in_range(survey_length(&survey), 100, 400);
    survey_close(&survey);
    attempt_close(&attempt);
    recording_free(recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_long_replay_fills_in_by_seconds_and_leaves_the_viewer_in_place),
        cmocka_unit_test(a_survey_finds_the_present_the_finish_and_a_check_that_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
