/* When frames start, against a model of a 60 Hz display on the test's own clock. */
#include "support/test.h"

#include "app/pacer.h"
#include "base/rng.h"
#include "base/vec.h"

static const double REFRESH = 1 / 60.0, MILLISECOND = 0.001;

enum { SETTLING_FRAMES = 120, FRAMES = 3600 };

typedef struct Machine {
    double quickest, slowest; /* to draw a frame, in milliseconds */
    double gpu;               /* after that, unseen by the game */
    int refreshes;            /* to a frame */
    int hiccup_every;         /* so many frames, the display misses one whatever the game does */
    double waking;            /* now and then, the game learns of a refresh this late */
    bool never_waits;
} Machine;

typedef struct Outcome {
    double rate;      /* frames a second */
    double listening; /* the share of the time that is spent waiting for events */
    int dropped;
} Outcome;

static Outcome run_on(Machine machine) {
    Pacer pacer = {0};
    Rng rng = {3};
    double period = machine.refreshes * REFRESH, now = 0, began = 0, waited = 0, last_shown = 0;
    int dropped = 0;
    for (int i = -SETTLING_FRAMES; i < FRAMES; i++) {
        if (i == 0) {
            began = now;
            waited = dropped = 0;
        }
        FrameTimes frame = {.started = now};
        frame.drawn = now + rng_real(&rng, machine.quickest, machine.slowest) * MILLISECOND;
        frame.shown = frame.drawn + machine.gpu * MILLISECOND;
        if (!machine.never_waits) frame.shown = ceil(frame.shown / REFRESH) * REFRESH;
        if (machine.hiccup_every && i % machine.hiccup_every == 0) frame.shown += REFRESH;
        dropped += frame.shown - last_shown > period + REFRESH / 2;
        last_shown = frame.shown;
        if (i % 10 == 0) frame.shown += machine.waking * MILLISECOND;

        double oversleep = rng_real(&rng, -0.5, 0.6) * MILLISECOND;
        now = greater(frame.shown,
                      pacer_next(&pacer, frame, (FrameRate){period, REFRESH}) + oversleep);
        waited += now - frame.shown;
    }
    return (Outcome){FRAMES / (now - began), waited / (now - began), dropped};
}

TEST(most_of_a_refresh_is_spent_waiting_for_presses) {
    Outcome outcome = run_on((Machine){0.5, 1.5, .refreshes = 1});
    assert_int_equal(outcome.dropped, 0);
    assert_between(outcome.listening, 0.65, 1);
}

TEST(slow_and_uneven_drawing_drops_no_frame) {
    for (int slowest = 4; slowest <= 16; slowest += 4)
        assert_int_equal(run_on((Machine){slowest / 2.0, slowest, .refreshes = 1}).dropped, 0);
}

TEST(the_time_that_a_gpu_needs_is_learnt) {
    Outcome outcome = run_on((Machine){0.5, 1.5, .gpu = 6, .refreshes = 1});
    assert_between(outcome.dropped, 0, FRAMES / 500.0);
    assert_between(outcome.listening, 0.35, 1);
}

TEST(hiccups_do_not_eat_into_the_wait) {
    Outcome outcome = run_on((Machine){0.5, 1.5, .refreshes = 1, .hiccup_every = 200});
    assert_int_equal(outcome.dropped, FRAMES / 200);
    assert_between(outcome.listening, 0.65, 1);
}

TEST(waking_late_from_one_refresh_does_not_miss_the_next) {
    Outcome outcome = run_on((Machine){0.5, 1.5, .refreshes = 1, .waking = 6});
    assert_int_equal(outcome.dropped, 0);
    assert_between(outcome.listening, 0.6, 1);
}

TEST(a_cap_of_half_the_rate_takes_every_second_refresh) {
    Outcome outcome = run_on((Machine){0.5, 1.5, .refreshes = 2});
    assert_near(outcome.rate, 30, 0.01);
    assert_between(outcome.listening, 0.8, 1);
}

TEST(vsync_that_never_waits_is_paced_all_the_same) {
    assert_between(run_on((Machine){0.5, 12, .refreshes = 1, .never_waits = true}).rate, 60, 67);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_of_a_refresh_is_spent_waiting_for_presses),
        cmocka_unit_test(slow_and_uneven_drawing_drops_no_frame),
        cmocka_unit_test(the_time_that_a_gpu_needs_is_learnt),
        cmocka_unit_test(hiccups_do_not_eat_into_the_wait),
        cmocka_unit_test(waking_late_from_one_refresh_does_not_miss_the_next),
        cmocka_unit_test(a_cap_of_half_the_rate_takes_every_second_refresh),
        cmocka_unit_test(vsync_that_never_waits_is_paced_all_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
