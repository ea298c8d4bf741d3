#include "support/test.h"

#include "base/rng.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/timeline.h"
#include "replay/verify.h"

enum { SLOTS = 3 };

static const char PLAYGROUND[] = "[map]\n"
                                 "......................\n"
                                 ".....---..n.....A.....\n"
                                 "...1......mm....A...G.\n"
                                 ".S.2.a..e....$..A..XXX\n"
                                 "#######==XXX~~Xii##XXX\n"
                                 "XXXXXXXXXXXXXXX^^XXXXX\n"
                                 "[legend]\na = plate opens=A\nA = door\ne = crawler\n"
                                 "m = lift to=n\nn = point\ni = brittle weight=1\n";

static Level *read_level(const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("a", text, &diagnostics);
    assert_non_null(level);
    diagnostics_free(&diagnostics);
    return level;
}

static uint64_t hash_now(const Timeline *timeline) { return world_hash(timeline_world(timeline)); }

static void hold(Timeline *timeline, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++) timeline_record(timeline, buttons);
}

/* Through the text of a file, as a player's replay goes. */
static void assert_replay_matches(const Timeline *timeline, const Level *level) {
    Replay replay = timeline_replay(timeline);
    Text text = {0};
    replay_format(&replay, level, NULL, &text);
    Diagnostics diagnostics = {0};
    Document *document = document_parse("a", text.chars, text.length, &diagnostics);
    ReplayFile file;
    assert_true(replay_read_document(document, NULL, &file));
    Verdict verdict = replay_verify(&file.replay, file.level);
    assert_false(verdict.diverged);
    assert_int_equal(verdict.ticks, timeline_tick(timeline));
    assert_int_equal(verdict.last_agreed, verdict.ticks);
    assert_int_equal(verdict.hash, hash_now(timeline));
    replay_file_free(&file);
    document_free(document);
    text_free(&text);
    replay_free(&replay);
}

static void act_at_random(Timeline *timeline, Replay *slots, Rng *rng) {
    Replay *slot = &slots[rng_int(rng, 0, SLOTS - 1)];
    switch (rng_int(rng, 0, 15)) {
    case 0: timeline_seek(timeline, timeline_tick(timeline) - rng_int(rng, 1, 90)); break;
    case 1: timeline_seek(timeline, rng_int(rng, -9, timeline_length(timeline) + 9)); break;
    case 2: timeline_step(timeline); break;
    case 3: timeline_load(timeline, slot); break;
    case 4:
        replay_free(slot);
        *slot = timeline_replay(timeline);
        break;
    case 5: /* a restart, now and then with another setup */
        timeline_load(timeline, &(Replay){.setup = {.practice = rng_int(rng, 0, 3) == 0,
                                                    .practice_x = 18,
                                                    .practice_y = 4}});
        break;
    default:
        hold(timeline,
             (Buttons)(rng_next(rng) & (rng_next(rng) | BUTTON_RIGHT) & ((1 << BUTTON_COUNT) - 1)),
             rng_int(rng, 1, 70));
    }
}

TEST(any_mix_of_play_rewind_and_save_states_verifies) {
    Level *level = read_level(PLAYGROUND);
    Sim *sim = sim_new(level);
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Rng rng = {seed};
        Replay slots[SLOTS] = {0};
        Timeline *timeline = timeline_new(sim, NULL);
        for (int action = 1; action <= 200; action++) {
            act_at_random(timeline, slots, &rng);
            if (action % 8 == 0) assert_replay_matches(timeline, level);
        }
        for (int i = 0; i < SLOTS; i++) replay_free(&slots[i]);
        timeline_free(timeline);
    }
    sim_free(sim);
    level_free(level);
}

TEST(seeking_keeps_the_future_and_recording_drops_it) {
    Level *level = read_level("S..........G\nXXXXXXXXXXXX");
    Sim *sim = sim_new(level);
    Timeline *timeline = timeline_new(sim, NULL);
    hold(timeline, BUTTON_RIGHT, 1000);
    int finish = timeline_length(timeline);
    uint64_t finished = hash_now(timeline);
    assert_true(timeline_world(timeline)->finished && finish < 1000);

    Replay state_at_finish = timeline_replay(timeline);
    timeline_seek(timeline, 50);
    assert_int_equal(timeline_length(timeline), finish);
    timeline_record(timeline, BUTTON_LEFT);
    assert_int_equal(timeline_length(timeline), 51);
    assert_int_equal(timeline_step(timeline)->count, 0);
    timeline_load(timeline, &state_at_finish);
    assert_int_equal(hash_now(timeline), finished);
    replay_free(&state_at_finish);
    timeline_free(timeline);
    sim_free(sim);
    level_free(level);
}

TEST(a_long_history_is_thinned_and_stays_exact) {
    /* Crawlers out of range make a large world that is quick to tick. */
    Text text = {0};
    text_add_format(&text, "[legend]\ne = crawler\n[map]\nX.S.X%*sG", 50, "");
    for (int i = 0; i < 1000; i++) text_add_char(&text, 'e');
    text_add_char(&text, '\n');
    for (int i = 0; i < 1060; i++) text_add_char(&text, 'X');
    Level *level = read_level(text.chars);
    Sim *sim = sim_new(level);
    Timeline *timeline = timeline_new(sim, NULL);

    size_t before = 0;
    while (timeline_bytes(timeline) >= before) {
        before = timeline_bytes(timeline);
        assert_true(before < 64000000);
        timeline_record(timeline, timeline_tick(timeline) / 50 % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    timeline_seek(timeline, timeline_length(timeline) / 3);
    hold(timeline, BUTTON_RIGHT, 100);
    timeline_seek(timeline, timeline_length(timeline) - 7);
    assert_replay_matches(timeline, level);
    timeline_free(timeline);
    sim_free(sim);
    level_free(level);
    text_free(&text);
}

int main(void) {
    sim_load_library();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_play_rewind_and_save_states_verifies),
        cmocka_unit_test(seeking_keeps_the_future_and_recording_drops_it),
        cmocka_unit_test(a_long_history_is_thinned_and_stays_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
