#include "play/attempts.h"

#include "base/rng.h"
#include "play/rewinder.h"
#include "replay/file.h"
#include "replay/verify.h"

static const char PLAYGROUND[] = "[level]\nballs = 9\n[map]\n"
                                 "..........................\n"
                                 "..........---.............\n"
                                 "....$.....................\n"
                                 "..S...1../##\\..C...2....G.\n"
                                 "################==~~#^####\n"
                                 "XXXXXXXXXXXXXXXXXXXXXXXXXX\n";

/* As a saved file would: through its text, with the level that it carries. */
static void assert_replay_reaches_the_live_world(const Attempt *attempt, const Level *level) {
    Replay replay = attempt_replay(attempt);
    Text text = {0};
    replay_format(&replay, level, NULL, &text);
    Diagnostics faults = {0};
    Document *document = document_parse("a.replay", text.chars, text.length, &faults);
    ReplayFile file;
    assert_true(replay_read_document(document, NULL, &file));

    Verdict verdict = replay_verify(&file.replay, file.level);
    assert_false(verdict.diverged);
    assert_int_equal(verdict.ticks, attempt_ticks(attempt));
    assert_int_equal(verdict.hash, world_hash(attempt_world(attempt)));
    assert_int_equal(replay_assists(&file.replay), attempt_assists(attempt));

    replay_file_free(&file);
    document_free(document);
    diagnostics_free(&faults);
    text_free(&text);
    replay_free(&replay);
}

static SimSetup random_setup(Rng *rng) {
    return (SimSetup){.unlimited_balls = rng_int(rng, 0, 3) == 0,
                      .practice = rng_int(rng, 0, 3) == 0,
                      .practice_x = rng_int(rng, -1, 26),
                      .practice_y = rng_int(rng, 0, 6)};
}

static void act_at_random(Attempt *attempt, Replay *slot, Rng *rng) {
    switch (rng_int(rng, 0, 11)) {
    case 0:
    case 1: attempt_rewind(attempt, rng_int(rng, 1, 200)); break;
    case 2: attempt_restart(attempt, random_setup(rng)); break;
    case 3: attempt_undo_restart(attempt); break;
    case 4:
        replay_free(slot);
        *slot = attempt_replay(attempt);
        break;
    case 5: attempt_load(attempt, slot, ASSIST_SAVE_STATE); break;
    case 6: /* seeks to and fro as `watch` does, and plays on from there */
        for (int i = 0; i < 3; i++)
            timeline_seek(attempt->history.timeline,
                          rng_int(rng, 0, timeline_length(attempt->history.timeline)));
        break;
    default:
        for (int i = 0; i < 4; i++) {
            Buttons buttons = (Buttons)(rng_int(rng, 0, 15) | (rng_int(rng, 0, 9) == 0) << 4);
            attempt_hold(attempt, buttons, rng_int(rng, 1, 60));
        }
    }
}

TEST(any_mix_of_play_and_tools_leaves_a_replay_of_the_live_world) {
    enum { SEEDS = 8, ACTS = 60, SLOTS = 3 };
    Level *level = level_from(PLAYGROUND);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Rng rng = {seed};
        Attempt attempt;
        Replay slots[SLOTS] = {0};
        attempt_open(&attempt, level, (SimSetup){0});
        for (int act = 0; act < ACTS; act++) {
            act_at_random(&attempt, &slots[rng_int(&rng, 0, SLOTS - 1)], &rng);
            assert_replay_reaches_the_live_world(&attempt, level);
        }
        for (int i = 0; i < SLOTS; i++) replay_free(&slots[i]);
        attempt_close(&attempt);
    }
    level_free(level);
}

TEST(rewind_returns_to_the_very_world_and_marks_the_attempt) {
    Level *level = level_from(PLAYGROUND);
    Attempt attempt;
    attempt_open(&attempt, level, (SimSetup){0});
    attempt_rewind(&attempt, 10);
    attempt_hold(&attempt, BUTTON_RIGHT, 50);
    uint64_t then = world_hash(attempt_world(&attempt));
    attempt_hold(&attempt, BUTTON_JUMP, 70);
    assert_int_equal(attempt_assists(&attempt), 0);

    attempt_rewind(&attempt, 70);
    assert_int_equal(world_hash(attempt_world(&attempt)), then);
    assert_int_equal(attempt_assists(&attempt), ASSIST_REWIND);
    attempt_restart(&attempt, (SimSetup){0});
    assert_int_equal(attempt_assists(&attempt), 0);
    attempt_close(&attempt);
    level_free(level);
}

TEST(a_restart_can_be_undone_even_when_pressed_twice) {
    Level *level = level_from(PLAYGROUND);
    Attempt attempt;
    attempt_open(&attempt, level, (SimSetup){0});
    attempt_hold(&attempt, BUTTON_RIGHT, 90);
    uint64_t then = world_hash(attempt_world(&attempt));
    attempt_restart(&attempt, (SimSetup){0});
    attempt_restart(&attempt, (SimSetup){0});
    assert_int_equal(attempt_ticks(&attempt), 0);

    assert_true(attempt_undo_restart(&attempt));
    assert_int_equal(world_hash(attempt_world(&attempt)), then);
    assert_int_equal(attempt_assists(&attempt), ASSIST_REWIND);
    assert_false(attempt_undo_restart(&attempt));
    attempt_close(&attempt);
    level_free(level);
}

static int rewound(double from, double to, int frames_a_second, Rewinder *rewinder) {
    int ticks = 0;
    for (int frame = 1; from + (double)frame / frames_a_second < to; frame++)
        ticks += rewinder_due(rewinder, from + (double)frame / frames_a_second);
    return ticks + rewinder_due(rewinder, to);
}

TEST(rewind_gathers_speed_alike_at_any_frame_rate) {
    Rewinder slow, fast;
    rewinder_start(&slow, 0);
    rewinder_start(&fast, 0);
    int first = rewound(0, 1.001, 30, &slow), second = rewound(1.001, 2.001, 30, &slow);
    assert_between(first, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    assert_true(second > first * 3 / 2);
    assert_int_equal(rewound(0, 2.001, 144, &fast), first + second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_play_and_tools_leaves_a_replay_of_the_live_world),
        cmocka_unit_test(rewind_returns_to_the_very_world_and_marks_the_attempt),
        cmocka_unit_test(a_restart_can_be_undone_even_when_pressed_twice),
        cmocka_unit_test(rewind_gathers_speed_alike_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
