/* The clock: what the frame rate may and may not change. */
#include "app/rig.h"

#include "app/loop.h"
#include "base/mem.h"
#include "base/rng.h"
#include "play/stepper.h"

static const char HILLS[] = "[map]\n"
                            "........................................G.\n"
                            "........................................X.\n"
                            "........................................X.\n"
                            "..............--........................X.\n"
                            "......../#\\...........1.................X.\n"
                            ".S...../###\\.........###................X.\n"
                            "##########################################\n";

enum { UNEVEN = 0, KEY_EVENTS = 400 };

static Rig rig_on_hills(void) {
    Rig rig = rig_open();
    rig_drop(&rig, folder_write(rig.folder, "hills.level", HILLS));
    return rig;
}

/* The same seeded key events, some closer together than a tick, between frames at that rate. */
static Verdict play_at(int rate, int *changes) {
    static const SDL_Scancode KEYS[] = {KEY(RIGHT), KEY(RIGHT), KEY(D),    KEY(LEFT), KEY(SPACE),
                                        KEY(SPACE), KEY(Z),     KEY(DOWN), KEY(X)};
    Rig rig = rig_on_hills();
    Rng player = {7}, machine = {11};
    bool down[SDL_NUM_SCANCODES] = {0};
    double frame = 0;
    for (int i = 0; i < KEY_EVENTS; i++) {
        rig.time += rng_real(&player, 0, i % 3 ? 0.08 : 0.004);
        while (frame < rig.time) {
            app_advance(rig.app, frame);
            if (rng_int(&machine, 0, 200) == 0) app_draw(rig.app);
            frame += rate == UNEVEN ? rng_real(&machine, 0.001, 0.12) : 1.0 / rate;
        }
        SDL_Scancode key = KEYS[rng_int(&player, 0, COUNT_OF(KEYS) - 1)];
        down[key] = !down[key];
        rig_key(&rig, key, down[key]);
        if (i == KEY_EVENTS / 4) rig_tap(&rig, KEY(R));
    }
    Verdict verdict;
    Replay replay = rig_last_replay(&rig, &verdict);
    *changes = (int)replay.hold_count;
    replay_free(&replay);
    rig_close(&rig);
    return verdict;
}

TEST(the_same_key_events_give_the_same_hash_at_any_frame_rate) {
    static const int RATES[] = {30, 144, 240, UNEVEN};
    int changes = 0;
    Verdict usual = play_at(60, &changes);
    assert_false(usual.diverged);
    assert_true(changes > KEY_EVENTS / 4);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Verdict other = play_at(RATES[i], &changes);
        assert_int_equal(other.ticks, usual.ticks);
        assert_int_equal(other.hash, usual.hash);
    }
}

TEST(steady_motion_is_drawn_in_even_steps) {
    Stepper stepper = {0};
    int ticks = 0;
    for (int frame = 1; frame <= 144; frame++) {
        double now = frame / 144.0;
        while (stepper_next(&stepper, now, 1)) ticks++;
        assert_near(ticks + stepper_blend(&stepper, now, 1), now * TICKS_PER_SECOND, 1e-6);
    }
}

TEST(a_stall_is_dropped_and_not_chased) {
    Stepper stepper = {0};
    int ticks = 0;
    while (stepper_next(&stepper, 3600, 1)) ticks++;
    assert_between(ticks, 1, TICKS_PER_SECOND / 4.0 + 1);
}

TEST(half_speed_runs_half_the_ticks) {
    Rig rig = rig_on_hills();
    rig.ui->store.settings.game_speed = 50;
    rig_tap(&rig, KEY(DOWN));
    rig_wait(&rig, 2.001);
    Replay replay = rig_last_replay(&rig, NULL);
    assert_int_equal(replay_ticks(&replay), TICKS_PER_SECOND);
    replay_free(&replay);
    rig_close(&rig);
}

TEST(the_clock_stands_still_in_a_pause) {
    Rig rig = rig_on_hills();
    rig_tap(&rig, KEY(DOWN));
    rig_wait(&rig, 1.001);
    rig_type(&rig, "<");
    rig_wait(&rig, 10);
    rig_type(&rig, "<");
    rig_wait(&rig, 1.001);
    Replay replay = rig_last_replay(&rig, NULL);
    assert_int_equal(replay_ticks(&replay), 2 * TICKS_PER_SECOND);
    replay_free(&replay);
    rig_close(&rig);
}

/* The picture in the last frame, at 60 a second, that is within a tick and a frame of the press. */
static uint64_t picture_after(double press_time, bool pressed) {
    Rig rig = rig_on_hills();
    screens_cut(rig.ui);
    rig_tap(&rig, KEY(DOWN));
    for (int frame = 0; frame / 60.0 <= press_time + 1.0 / TICKS_PER_SECOND + 1 / 60.0; frame++) {
        if (pressed && frame / 60.0 > press_time) {
            rig.time = press_time;
            rig_key(&rig, KEY(SPACE), true);
            pressed = false;
        }
        app_advance(rig.app, frame / 60.0 + 0.003);
    }
    app_draw(rig.app);
    uint64_t hash = rig_picture_hash(&rig);
    rig_close(&rig);
    return hash;
}

TEST(a_press_is_on_screen_within_a_tick_and_a_frame) {
    assert_int_equal(picture_after(0.505, false), picture_after(0.505, false));
    for (int phase = 0; phase < 3; phase++) {
        double time = 0.504 + phase * 0.006;
        assert_int_not_equal(picture_after(time, true), picture_after(time, false));
    }
}

typedef struct Counter {
    Screen screen;
    int *updates, *draws;
} Counter;

static const double COUNTED_SECONDS = 0.4;

static void count_update(Screen *screen, Ui *ui) {
    ++*((Counter *)screen)->updates;
    ui->quit = ui->now > COUNTED_SECONDS;
}

static void count_draw(const Screen *screen, const Ui *ui) {
    (void)ui;
    ++*((const Counter *)screen)->draws;
}

/* The real loop on the real clock. Load can only lower the counts, so only upper bounds are set. */
static void count_frames(bool hidden, int *updates, int *draws) {
    static const ScreenKind KIND = {"counter", .update = count_update, .draw = count_draw,
                                    .close = screen_free};
    Rig rig = rig_open();
    if (hidden) SDL_HideWindow(rig.ui->display.window);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    Counter *counter = mem_alloc(1, sizeof *counter);
    counter->screen.kind = &KIND;
    counter->updates = updates;
    counter->draws = draws;
    screen_push(rig.ui, &counter->screen, TRANSITION_CUT);
    loop_run(rig.app);
    rig_close(&rig);
}

TEST(frames_are_paced_where_vsync_does_not_wait) {
    int updates = 0, draws = 0;
    count_frames(false, &updates, &draws);
    assert_between(draws, 1, COUNTED_SECONDS * 60 + 3);
}

TEST(a_window_that_cannot_be_seen_rests) {
    int updates = 0, draws = 0;
    count_frames(true, &updates, &draws);
    assert_int_equal(draws, 0);
    assert_between(updates, 1, COUNTED_SECONDS * 10 + 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_key_events_give_the_same_hash_at_any_frame_rate),
        cmocka_unit_test(steady_motion_is_drawn_in_even_steps),
        cmocka_unit_test(a_stall_is_dropped_and_not_chased),
        cmocka_unit_test(half_speed_runs_half_the_ticks),
        cmocka_unit_test(the_clock_stands_still_in_a_pause),
        cmocka_unit_test(a_press_is_on_screen_within_a_tick_and_a_frame),
        cmocka_unit_test(frames_are_paced_where_vsync_does_not_wait),
        cmocka_unit_test(a_window_that_cannot_be_seen_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
