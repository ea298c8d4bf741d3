/* Random keys and mouse through every screen and level, on a fast clock.
 *
 *     test_soak [MINUTES [SEED]]      of game time; an hour is `test_soak 60`
 *
 * A round visits each level and each menu once. Between rounds the heap is measured, and it must
 * not grow. Build with SNOWSTACK_SANITIZE to find leaks and stray memory too. */
#include "app/rig.h"

#include "base/mem.h"
#include "base/path.h"
#include "base/rng.h"
#include "edit/backup.h"
#include "level/read.h"
#include "screens/editor/commands.h"
#include "screens/routes.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const double VISIT_SECONDS = 2, GROWTH_ALLOWED_KB = 512;

enum { DRAW_ONE_IN = 12, STRAY_ONE_IN = 4 };

/* The keys that lead from the title to each menu. */
static const char *const ROUTES[] = {
    "",          "d!",        "d!uuuu",      "dd!",    "dd!!", "dd!u!", "ddd!", "dddd!",
    "dddd!uu!!", "dddd!uuu!", "dddd!ddd!u!", "ddddd!", "!<",   "uu!",   "uu!!",
};

/* The same where the host is a browser: to Your levels, and to sharing a level. */
static const char *const BROWSER_ROUTES[] = {"ddd!", "!<uuu!"};

static const char *const SCREENS[] = {
    "title",   "map",   "speedrun menu", "speedrun", "user levels", "options", "capture",
    "typing",  "pause", "credits",       "ending",   "play",        "watch",   "faults",
    "unsaved", "share", "hints",         "history",  "save",        "story",   "story menu",
    "editor",  "form",  "keys",          "trial",
};

typedef struct Soak {
    Rig rig;
    Rng rng;
    bool down[SDL_NUM_SCANCODES];
    bool seen[COUNT_OF(SCREENS)];
    int listener; /* the only LiveSplit server that the game is given */
    char address[32];
    long events;
} Soak;

static double minutes = 3;
static uint64_t seed = 1;

size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak)); /* NOLINT */

static double heap_kb(void) {
    if (__sanitizer_get_current_allocated_bytes)
        return (double)__sanitizer_get_current_allocated_bytes() / 1024;
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1024;
}

/* An address from the command line overrides whatever random keys type into the options. */
static void open_server(Soak *soak) {
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof place;
    soak->listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(soak->listener, (struct sockaddr *)&place, size), 0);
    assert_int_equal(listen(soak->listener, SOMAXCONN), 0);
    assert_int_equal(getsockname(soak->listener, (struct sockaddr *)&place, &size), 0);
    fcntl(soak->listener, F_SETFL, O_NONBLOCK);
    snprintf(soak->address, sizeof soak->address, "127.0.0.1:%d", ntohs(place.sin_port));
    soak->rig.ui->options.livesplit = soak->address;
}

static void hang_up_on_callers(Soak *soak) {
    for (int caller; (caller = accept(soak->listener, NULL, NULL)) >= 0;) close(caller);
}

/* Undoes what would end the soak or slow it down, and notes which screen is up. */
static void note_screen(Soak *soak) {
    Ui *ui = soak->rig.ui;
    if (!screen_top(ui)) go_to_title(ui);
    screens_settle(ui);
    ui->quit = false;
    /* Fullscreen would make frames dearer, and scratch space larger by chance. */
    if (ui->store.settings.fullscreen) {
        ui->store.settings.fullscreen = false;
        display_apply(&ui->display, &ui->store.settings);
        SDL_SetWindowSize(ui->display.window, RIG_WIDTH, RIG_HEIGHT);
    }
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        soak->seen[i] |= strcmp(rig_screen(&soak->rig), SCREENS[i]) == 0;
}

static void toggle_key(Soak *soak, SDL_Scancode key) {
    soak->down[key] = !soak->down[key];
    rig_key(&soak->rig, key, soak->down[key]);
}

/* Anything at all: a tool's key, any other key, the mouse, typing, or the window's mishaps. */
static void stray(Soak *soak) {
    Rig *rig = &soak->rig;
    Rng *rng = &soak->rng;
    int x = rng_int(rng, -10, RIG_WIDTH + 10), y = rng_int(rng, -10, RIG_HEIGHT + 10);
    Control bound = rig->ui->input.bound[DEVICE_KEYBOARD][rng_int(rng, 0, ACTION_COUNT - 1)][0];
    switch (rng_int(rng, 0, 15)) {
    case 0: rig_tap(rig, (SDL_Scancode)rng_int(rng, 0, SDL_NUM_SCANCODES - 1)); break;
    case 1: rig_send(rig, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = rng_int(rng, -3, 3)}}); break;
    case 2: rig_send(rig, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "é:1"}}); break;
    case 3: rig_window_event(rig, SDL_WINDOWEVENT_FOCUS_LOST); break;
    case 4:
    case 5:
        rig_send(rig, (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = (Uint32)(x & 1), .x = x,
                                             .y = y, .xrel = 1}});
        break;
    case 6:
    case 7:
    case 8:
        rig_send(rig, (SDL_Event){.button = {y % 4 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                             .button = x % 8 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                                             .x = x, .y = y}});
        break;
    default: toggle_key(soak, (SDL_Scancode)bound);
    }
}

static void play_at_random(Soak *soak) {
    static const SDL_Scancode COMMON[] = {KEY(RIGHT), KEY(RIGHT), KEY(D),    KEY(LEFT),
                                          KEY(UP),    KEY(SPACE), KEY(DOWN), KEY(DOWN)};
    Rig *rig = &soak->rig;
    note_screen(soak);
    rig_wait(rig, 0);
    for (double end = rig->time + VISIT_SECONDS; rig->time < end; soak->events++) {
        rig->time += rng_real(&soak->rng, 0, 0.06);
        if (rng_int(&soak->rng, 1, STRAY_ONE_IN) == 1)
            stray(soak);
        else
            toggle_key(soak, COMMON[rng_int(&soak->rng, 0, COUNT_OF(COMMON) - 1)]);
        note_screen(soak);
        app_advance(rig->app, rig->time);
        note_screen(soak);
        if (rng_int(&soak->rng, 1, DRAW_ONE_IN) == 1) app_draw(rig->app);
    }
    hang_up_on_callers(soak);
}

/* Back to a fresh title with nothing held, and with keys that still play. */
static void go_home(Soak *soak) {
    Ui *ui = soak->rig.ui;
    memset(soak->down, 0, sizeof soak->down);
    rig_window_event(&soak->rig, SDL_WINDOWEVENT_FOCUS_LOST);
    screens_close(ui);
    bindings_reset(&ui->store.settings.bindings, DEVICE_KEYBOARD);
    input_bind(&ui->input, &ui->store.settings.bindings);
    note_screen(soak);
}

static void visit_file(Soak *soak, const char *path) {
    go_home(soak);
    rig_drop(&soak->rig, path);
    play_at_random(soak);
}

/* Mostly the mouse, with the editor's own keys between its drags. */
static void edit_at_random(Soak *soak) {
    enum { DRAGS = 40 };
    Rig *rig = &soak->rig;
    Rng *rng = &soak->rng;
    for (int i = 0; i < DRAGS && strcmp(rig_screen(rig), "title") != 0; i++, soak->events++) {
        Shortcut shortcut = *EDITOR_COMMANDS[rng_int(rng, 1, EDITOR_COMMAND_COUNT - 1)].shortcuts;
        rig_key(rig, KEY(LCTRL), shortcut.modifiers & WITH_CTRL);
        rig_tap(rig, SDL_GetScancodeFromKey(shortcut.key));
        rig_key(rig, KEY(LCTRL), false);
        Uint8 button =
            (Uint8)(rng_one_in(rng, 2) ? SDL_BUTTON_LEFT
                                       : rng_int(rng, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT));
        for (int step = 0; step < 2; step++) {
            int x = rng_int(rng, 0, RIG_WIDTH), y = rng_int(rng, 0, RIG_HEIGHT);
            rig_send(rig, (SDL_Event){.button = {step ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                                 .button = button, .x = x, .y = y}});
            note_screen(soak);
            app_advance(rig->app, rig->time += 0.03);
        }
        if (rng_one_in(rng, 4)) app_draw(rig->app);
        if (!screen_top(rig->ui)->kind->editing && rng_one_in(rng, 2)) rig_type(rig, "<");
        note_screen(soak);
    }
}

/* Each of its screens, on a level that starts afresh. */
static void visit_editor(Soak *soak) {
    static const SDL_Scancode WAYS_IN[] = {KEY(B), KEY(TAB), KEY(F1), KEY(RETURN), KEY(Q)};
    const Pack *campaign = store_campaign(&soak->rig.ui->store);
    for (int i = 0; i < COUNT_OF(WAYS_IN); i++) {
        go_home(soak);
        char *path = path_join(soak->rig.folder, "edited.level");
        Level *level = level_read_quietly(
            campaign->levels[rng_int(&soak->rng, 0, campaign->count - 1)].id.path,
            &(Diagnostics){0});
        backup_remove(&soak->rig.ui->store.saves, path);
        go_to_editor(soak->rig.ui, folder_write(soak->rig.folder, "edited.level",
                                                i % 2 ? level->source : LEVEL_STARTER));
        level_free(level);
        free(path);
        note_screen(soak);
        rig_tap(&soak->rig, WAYS_IN[i]);
        note_screen(soak);
        edit_at_random(soak);
        play_at_random(soak);
    }
}

static void choose_no_files(bool folder) { (void)folder; }
static void hand_out(const char *name, const char *text) { assert_true(*name && *text); }

static void visit_as_a_browser(Soak *soak) {
    Ui *ui = soak->rig.ui;
    ui->host = (Host){.choose_files = choose_no_files, .download = hand_out, .copy_link = hand_out};
    for (int i = 0; i < COUNT_OF(BROWSER_ROUTES); i++) {
        go_home(soak);
        rig_type(&soak->rig, BROWSER_ROUTES[i]);
        play_at_random(soak);
    }
    visit_editor(soak);
    ui->host = (Host){.desktop = true};
}

static void play_round(Soak *soak) {
    Ui *ui = soak->rig.ui;
    for (int i = 0; i < COUNT_OF(ROUTES); i++) {
        go_home(soak);
        rig_type(&soak->rig, ROUTES[i]);
        play_at_random(soak);
    }
    visit_as_a_browser(soak);
    visit_editor(soak);
    go_home(soak);
    go_to_map(ui, store_campaign(&ui->store));
    go_to_ending(ui, store_campaign(&ui->store), 0);
    play_at_random(soak);
    go_home(soak);
    go_to_unsaved(ui);
    play_at_random(soak);
    go_home(soak);
    const PackLevel *own = pack_level(store_list_own_levels(&ui->store), 1);
    go_to_level_history(ui, &own->id, own->title, (Medals){0});
    play_at_random(soak);
    go_home(soak);
    Level *level = level_from(CORRIDOR);
    go_to_share_replay(ui, SHARE_VIDEO, "", &(Replay){.setup.rules = NEWEST_RULES}, level);
    level_free(level);
    play_at_random(soak);
    go_home(soak);
    go_to_level(ui, "docs/examples/lock.level");
    rig_wait(&soak->rig, 1);
    rig_type(&soak->rig, "<dd!");
    play_at_random(soak);
    visit_file(soak, folder_path(soak->rig.data, "levels/broken.level"));
    visit_file(soak, folder_path(soak->rig.data, "levels/short.level"));

    const Pack *campaign = store_campaign(&ui->store);
    for (int i = 0; i < campaign->count; i++) visit_file(soak, campaign->levels[i].id.path);
    int watched = rng_int(&soak->rng, 0, campaign->count - 1);
    char *replay = path_with_extension(campaign->levels[watched].id.path, ".replay");
    visit_file(soak, replay);
    free(replay);
}

/* Pictures are cached for a while by design, so they are dropped before the heap is measured. */
static double heap_at_rest(Soak *soak) {
    go_home(soak);
    rig_send(&soak->rig, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    while (audio_state(soak->rig.ui->audio) == AUDIO_OPENING) SDL_Delay(1);
    return heap_kb();
}

TEST(random_input_breaks_nothing_and_memory_does_not_grow) {
    Soak soak = {.rig = rig_open(), .rng = {seed}};
    free(soak.rig.campaign);
    soak.rig.campaign = NULL;
    folder_write(soak.rig.data, "story.txt", "format = 1\n[shown]\nopening = 1\n");
    rig_restart(&soak.rig);
    folder_write(soak.rig.data, "levels/short.level", "[map]\n....\n.SG.\nXXXX\n");
    folder_write(soak.rig.data, "levels/broken.level", "[map]\n.S.q.\n");
    open_server(&soak);
    SDL_setenv("PATH", soak.rig.folder, 1); /* so that no key starts ffmpeg or a file manager */
    assert_true(store_campaign(&soak.rig.ui->store)->count > 0);

    play_round(&soak);
    double first = heap_at_rest(&soak), last;
    do {
        play_round(&soak);
        last = heap_at_rest(&soak);
        printf("%5.1f minutes, %ld events: heap %.0f kB, %+.0f kB since the first round\n",
               soak.rig.time / 60, soak.events, last, last - first);
    } while (soak.rig.time < minutes * 60);

    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        if (!soak.seen[i]) fail_msg("the screen '%s' was never reached", SCREENS[i]);
    assert_true(last - first < GROWTH_ALLOWED_KB);
    rig_close(&soak.rig);
    close(soak.listener);
}

int main(int argc, char **argv) {
    if (argc > 1) minutes = strtod(argv[1], NULL);
    if (argc > 2) seed = strtoull(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_breaks_nothing_and_memory_does_not_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
