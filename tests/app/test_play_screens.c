/* The play, watch and speedrun screens, driven by key events on a clock of the test's own, and
 * judged by what a player could see: the title bar and last.replay. */
#include "support/files.h"

#include "app/app.h"
#include "replay/file.h"
#include "replay/verify.h"
#include "screens/routes.h"
#include "store/splits.h"

#include <string.h>

#define KEY(name) SDL_SCANCODE_##name

static const char LONG_WAY[] = "[level]\ntitle = Long\n[map]\n"
                               "........................................\n"
                               ".S....................................G.\n"
                               "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n";

typedef struct Game {
    char *folder;
    App *app;
    double time;
} Game;

static Game game_open(void) {
    Game game = {.folder = folder_new()};
    game.app = app_open(&(UiOptions){.data_dir = game.folder, .campaign = "no-such-folder"});
    assert_non_null(game.app);
    SDL_SetWindowSize(game.app->ui.display.window, 1280, 720); /* which clicks are aimed at */
    return game;
}

/* A little longer than that many ticks, so that none falls on the edge. */
static void wait_ticks(Game *game, int ticks) {
    game->time += 1e-6;
    app_advance(game->app, game->time);
    for (int i = 0; i < ticks; i++) app_advance(game->app, game->time += 1.0 / TICKS_PER_SECOND);
}

static Game game_play(const char *level) {
    Game game = game_open();
    go_to_level(&game.app->ui, folder_write(game.folder, "a.level", level));
    wait_ticks(&game, 30);
    return game;
}

static void send_key(Game *game, SDL_Scancode key, bool down) {
    SDL_Event event = {
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};
    app_event(game->app, &event, game->time);
}

static void hold(Game *game, SDL_Scancode key, int ticks) {
    send_key(game, key, true);
    wait_ticks(game, ticks);
    send_key(game, key, false);
}

static void tap(Game *game, SDL_Scancode key) { hold(game, key, 0); }

static void lose_focus(Game *game) {
    SDL_Event away = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    app_event(game->app, &away, game->time);
}

/* A save must be taken up within a quarter of a second, with no frame drawn. */
static void save(Game *game, const char *name, const char *text) {
    folder_write(game->folder, name, text);
    wait_ticks(game, TICKS_PER_SECOND / 4 - 1);
}

static bool titled(const Game *game, const char *text) {
    return strstr(SDL_GetWindowTitle(game->app->ui.display.window), text) != NULL;
}

typedef struct Outcome {
    Verdict verdict;
    unsigned assists;
    SimSetup setup;
} Outcome;

/* Quits, and plays last.replay. All zero where there is none. */
static Outcome game_quit(Game *game) {
    app_close(game->app);
    Outcome outcome = {0};
    Diagnostics faults = {0};
    ReplayFile file;
    if (replay_read_file(folder_path(game->folder, "last.replay"), NULL, &file, &faults)) {
        outcome = (Outcome){replay_verify(&file.replay, file.level), replay_assists(&file.replay),
                            file.replay.setup};
        assert_false(outcome.verdict.diverged);
        replay_file_free(&file);
    }
    diagnostics_free(&faults);
    folder_remove(game->folder);
    return outcome;
}

static void assert_ends(Game *game, int ticks, unsigned assists) {
    Outcome outcome = game_quit(game);
    assert_int_equal(outcome.verdict.ticks, ticks);
    assert_int_equal(outcome.assists, assists);
}

TEST(the_clock_waits_for_the_first_button_and_in_a_pause) {
    Game game = game_play(LONG_WAY);
    hold(&game, KEY(RIGHT), 40);
    tap(&game, KEY(ESCAPE));
    wait_ticks(&game, 100);
    tap(&game, KEY(ESCAPE));
    wait_ticks(&game, 10);
    tap(&game, KEY(R));
    wait_ticks(&game, 100);
    assert_ends(&game, 50, 0);
}

TEST(losing_the_focus_stops_the_clock_until_the_next_button) {
    Game game = game_play(LONG_WAY);
    send_key(&game, KEY(RIGHT), true);
    wait_ticks(&game, 40);
    lose_focus(&game);
    wait_ticks(&game, 100);
    hold(&game, KEY(RIGHT), 10);
    assert_ends(&game, 50, 0);
}

TEST(rewind_undoes_a_restart) {
    Game game = game_play(LONG_WAY);
    hold(&game, KEY(RIGHT), 200);
    tap(&game, KEY(R));
    hold(&game, KEY(RIGHT), 10);
    hold(&game, KEY(BACKSPACE), 20);
    Outcome outcome = game_quit(&game);
    assert_in_range(outcome.verdict.ticks, 185, 195);
    assert_int_equal(outcome.assists, ASSIST_REWIND);
}

TEST(rewind_takes_back_the_finish) {
    Game game = game_play(CORRIDOR);
    hold(&game, KEY(RIGHT), 400);
    assert_true(titled(&game, "Finished"));
    app_draw(game.app);
    hold(&game, KEY(BACKSPACE), 60);
    assert_false(titled(&game, "Finished"));
    assert_false(game_quit(&game).verdict.finished);
}

TEST(save_states_have_slots) {
    Game game = game_play(LONG_WAY);
    hold(&game, KEY(RIGHT), 40);
    tap(&game, KEY(F5));
    tap(&game, KEY(F6));
    hold(&game, KEY(RIGHT), 25);
    tap(&game, KEY(F5));
    hold(&game, KEY(RIGHT), 25);
    for (int i = 0; i < 4; i++) tap(&game, KEY(F6));
    tap(&game, KEY(F9));
    wait_ticks(&game, 50);
    assert_ends(&game, 40, ASSIST_SAVE_STATE);
}

TEST(slow_motion_and_stepping_are_assists) {
    Game game = game_play(LONG_WAY);
    tap(&game, KEY(F3));
    hold(&game, KEY(RIGHT), 40);
    assert_ends(&game, 20, ASSIST_SLOW_SPEED);

    game = game_play(LONG_WAY);
    hold(&game, KEY(RIGHT), 40);
    for (int i = 0; i < 3; i++) tap(&game, KEY(PERIOD));
    tap(&game, KEY(COMMA));
    wait_ticks(&game, 50);
    assert_ends(&game, 42, ASSIST_SLOW_SPEED | ASSIST_REWIND);
}

TEST(the_last_attempt_plays_on_a_saved_level_and_hands_over) {
    Game game = game_play(LONG_WAY);
    hold(&game, KEY(RIGHT), 240);
    tap(&game, KEY(F4));
    save(&game, "a.level", "[map]\nSq\n");
    assert_true(titled(&game, "Long"));
    tap(&game, KEY(F4));
    lose_focus(&game);
    save(&game, "a.level", "title = Walled\n[map]\n...X..\n...X..\n...X..\n.S.X.G\nXXXXXX\n");
    assert_true(titled(&game, "Walled"));

    tap(&game, KEY(F2));
    wait_ticks(&game, 60);
    hold(&game, KEY(LEFT), 5);
    assert_ends(&game, 245, ASSIST_PLAYBACK);
}

TEST(a_click_starts_practice_there_until_a_second_restart) {
    for (int restarts = 1; restarts <= 2; restarts++) {
        Game game = game_play(LONG_WAY);
        app_draw(game.app);
        SDL_Event click = {
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 900, .y = 360}};
        app_event(game.app, &click, game.time);
        hold(&game, KEY(RIGHT), 5);
        for (int i = 0; i < restarts; i++) tap(&game, KEY(R));
        hold(&game, KEY(RIGHT), 7);
        Outcome outcome = game_quit(&game);
        assert_int_equal(outcome.assists, restarts == 1 ? ASSIST_PRACTICE : 0);
        assert_true(restarts == 2 || outcome.setup.practice_x > 10);
    }
}

TEST(a_save_is_reloaded_beneath_the_pause_menu) {
    Game game = game_play(LONG_WAY);
    hold(&game, KEY(RIGHT), 40);
    tap(&game, KEY(ESCAPE));
    save(&game, "a.level", "title = Saved\n" CORRIDOR);
    assert_true(titled(&game, "Paused"));
    tap(&game, KEY(ESCAPE));
    assert_true(titled(&game, "Saved"));
    assert_ends(&game, 40, 0);
}

TEST(a_seek_past_what_is_known_of_a_long_replay_arrives_in_time) {
    Game game = game_open();
    go_to_file(&game.app->ui,
               folder_write(game.folder, "a.replay", CORRIDOR "[inputs]\n40000 L\n"));
    wait_ticks(&game, 0);
    tap(&game, KEY(SPACE));
    SDL_Event click = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 1000, .y = 643}};
    app_event(game.app, &click, game.time);
    wait_ticks(&game, 30);
    tap(&game, KEY(T));
    assert_ends(&game, 40000, ASSIST_PLAYBACK);
}

TEST(a_level_with_errors_opens_once_it_is_mended) {
    Game game = game_play("[map]\nSq\n");
    assert_string_equal(screen_top(&game.app->ui)->kind->name, "faults");
    save(&game, "a.level", LONG_WAY);
    assert_true(titled(&game, "Long"));
    assert_ends(&game, 0, 0);
}

TEST(watch_seeks_reloads_at_the_same_tick_and_can_be_taken_over) {
    Game game = game_open();
    folder_write(game.folder, "a.level", LONG_WAY);
    const char *path =
        folder_write(game.folder, "a.replay", "[replay]\nlevel = a.level\n[inputs]\n400\n");
    go_to_file(&game.app->ui, path);
    wait_ticks(&game, 10);
    tap(&game, KEY(UP));
    wait_ticks(&game, 10);
    tap(&game, KEY(SPACE));
    tap(&game, KEY(RIGHT));
    tap(&game, KEY(COMMA));
    save(&game, "a.replay", "[replay]\nlevel = a.level\n[inputs]\n1 F\n399 R\n");
    tap(&game, KEY(T));
    wait_ticks(&game, 30);

    Outcome outcome = game_quit(&game);
    assert_int_equal(outcome.verdict.ticks, 10 + 20 + TICKS_PER_SECOND - 1);
    assert_int_equal(outcome.verdict.balls_used, 2);
    assert_int_equal(outcome.assists, ASSIST_PLAYBACK);
}

static Game game_run(void) {
    Game game = game_open();
    folder_write(game.folder, "course/first.level", CORRIDOR);
    folder_write(game.folder, "course/second.level", GIFT_CORRIDOR);
    go_to_run(&game.app->ui, folder_path(game.folder, "course"), false, false);
    wait_ticks(&game, 30);
    return game;
}

static int best_run(Game *game) {
    Pack pack = pack_open(folder_path(game->folder, "course"), "");
    assert_true(pack_read_some(&pack, 0, pack.count));
    Splits splits = splits_load(&game->app->ui.store, &pack, false);
    int best = splits_best(&splits);
    splits_free(&splits);
    pack_free(&pack);
    return best;
}

TEST(a_tap_of_restart_counts_towards_a_run_and_holding_it_starts_anew) {
    Game game = game_run();
    hold(&game, KEY(LEFT), 33);
    tap(&game, KEY(R));
    hold(&game, KEY(RIGHT), 500);
    assert_true(titled(&game, "Run finished"));
    app_draw(game.app);
    int with_restart = best_run(&game);

    tap(&game, KEY(RETURN));
    hold(&game, KEY(LEFT), 50);
    app_draw(game.app);
    hold(&game, KEY(R), TICKS_PER_SECOND);
    hold(&game, KEY(RIGHT), 500);
    assert_int_equal(best_run(&game), with_restart - 33);
    assert_true(game_quit(&game).verdict.finished);
}

TEST(a_saved_run_is_watched_level_after_level) {
    Game game = game_run();
    hold(&game, KEY(RIGHT), 500);
    go_to_file(&game.app->ui, folder_path(game.folder, "last.run"));
    wait_ticks(&game, 1);
    assert_true(titled(&game, "Replay: first"));
    wait_ticks(&game, 500);
    assert_true(titled(&game, "Replay: second"));
    game_quit(&game);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_waits_for_the_first_button_and_in_a_pause),
        cmocka_unit_test(losing_the_focus_stops_the_clock_until_the_next_button),
        cmocka_unit_test(rewind_undoes_a_restart),
        cmocka_unit_test(rewind_takes_back_the_finish),
        cmocka_unit_test(save_states_have_slots),
        cmocka_unit_test(slow_motion_and_stepping_are_assists),
        cmocka_unit_test(the_last_attempt_plays_on_a_saved_level_and_hands_over),
        cmocka_unit_test(a_click_starts_practice_there_until_a_second_restart),
        cmocka_unit_test(a_save_is_reloaded_beneath_the_pause_menu),
        cmocka_unit_test(a_seek_past_what_is_known_of_a_long_replay_arrives_in_time),
        cmocka_unit_test(a_level_with_errors_opens_once_it_is_mended),
        cmocka_unit_test(watch_seeks_reloads_at_the_same_tick_and_can_be_taken_over),
        cmocka_unit_test(a_tap_of_restart_counts_towards_a_run_and_holding_it_starts_anew),
        cmocka_unit_test(a_saved_run_is_watched_level_after_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
