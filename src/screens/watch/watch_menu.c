/* The watch screen's pause menu, and where its items lead. */
#include "screens/watch/watch.h"

#include "level/read.h"
#include "screens/routes.h"

typedef enum Choice {
    CHOICE_TAKE_OVER,
    CHOICE_RACE,
    CHOICE_SHARE,
    CHOICE_VIDEO,
    CHOICE_LEAVE,
    CHOICE_COUNT
} Choice;

/* The ghosts and the overlay come along. */
static void start_playing(Watch *watch, Ui *ui, PlayOptions options) {
    options.path = watch->recording->file.level_path;
    options.rivals = &watch->company.rivals;
    options.workshop = true;
    options.overlay = watch->transport.presenter.overlay;
    go_play(ui, level_copy(watch_shown(watch)->level), options);
}

void watch_take_over(Watch *watch, Ui *ui) {
    Replay opening = attempt_replay(&watch->transport.attempt);
    opening.assists = watch_shown(watch)->replay->assists;
    PlayOptions options = {.opening = &opening, .inspecting = watch->script.inspecting};
    watch->gave_recording = ui->host.desktop;
    if (watch->gave_recording)
        options.take_over = (TakeOver){watch->recording, watch->part, replay_ticks(&opening),
                                       string_copy(watch->replay_file.path)};
    start_playing(watch, ui, options);
    replay_free(&opening);
}

static void race_it(Watch *watch, Ui *ui) {
    rivals_add(&watch->company.rivals, watch->recording, watch->replay_file.path);
    watch->gave_recording = true;
    start_playing(watch, ui, (PlayOptions){0});
}

static void share(const Watch *watch, Ui *ui, Sharing how) {
    const Recording *recording = watch->recording;
    if (recording->run.stage_count > 0)
        go_to_share_run(ui, how, watch->replay_file.path, &recording->run);
    else
        go_to_share_replay(ui, how, watch->replay_file.path, watch_shown(watch)->replay,
                           watch_shown(watch)->level);
}

static void choose(Screen *screen, Ui *ui, int id) {
    Watch *watch = (Watch *)screen;
    if (id == CHOICE_TAKE_OVER) {
        watch_take_over(watch, ui);
    } else if (id == CHOICE_RACE) {
        race_it(watch, ui);
    } else if (id == CHOICE_SHARE || id == CHOICE_VIDEO) {
        share(watch, ui, id == CHOICE_VIDEO ? SHARE_VIDEO : SHARE_FILE);
    } else {
        screen_pop(ui, TRANSITION_FADE);
    }
}

void watch_open_menu(const Watch *watch, Ui *ui) {
    PauseItem items[CHOICE_COUNT] = {{CHOICE_TAKE_OVER, "Take over here"}};
    int count = 1;
    const char *race = watch->recording->count == 1 ? "Race this replay" : "Race this level";
    if (watch->company.rivals.count < RIVALS_MAX) items[count++] = (PauseItem){CHOICE_RACE, race};
    items[count++] = (PauseItem){CHOICE_SHARE, share_label(ui)};
    if (ui->host.desktop) items[count++] = (PauseItem){CHOICE_VIDEO, "Save video"};
    if (ui->screens.count > 1) items[count++] = (PauseItem){CHOICE_LEAVE, "Stop watching"};
    go_to_pause(ui, watch_shown(watch)->level->title, items, count, choose);
}
