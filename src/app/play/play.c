#include "app/play/play.h"

#include "app/play/faults.h"
#include "app/play/faults_screen.h"
#include "app/play/file_watch.h"
#include "app/play/notices.h"
#include "app/play/practice.h"
#include "app/play/results.h"
#include "app/play/watch.h"
#include "app/screens/pause.h"
#include "app/screens/screens.h"
#include "base/mem.h"
#include "base/path.h"
#include "level/read.h"

#include <stdlib.h>

static const double FAULT_SECONDS = 5;

typedef enum Choice {
    CHOICE_NEXT,
    CHOICE_ENDING,
    CHOICE_RESTART,
    CHOICE_HINT,
    CHOICE_NO_GHOST,
    CHOICE_WATCH,
    CHOICE_SOLUTION,
    CHOICE_LEAVE,
} Choice;

typedef struct Play {
    Screen screen;
    Level *level;
    FileWatch watch; /* holds the level's path, if it has one */
    bool workshop;
    Session session;
    Practice practice;
    LastReplay last;

    Diagnostics faults; /* of the last save */
    double saved_at;
    bool edited;   /* it has been saved since it opened */
    bool finished; /* the results are up */
    Results results;
    const CatalogueLevel *next; /* where they lead in the campaign, or NULL */
} Play;

static void set_title(const Play *play, App *app) {
    if (play->finished)
        display_set_state_title(&app->display, "Finished", play->level->title);
    else
        display_set_title(&app->display, play->level->title);
}

static void fill_menu(Play *play, App *app, const CatalogueLevel *entry) {
    Menu *menu = &play->results.menu;
    if (play->next)
        menu_add(menu, CHOICE_NEXT, "Next level");
    else if (entry && entry->world != NO_WORLD)
        menu_add(menu, CHOICE_ENDING, "Continue");
    menu_add(menu, CHOICE_RESTART, "Play again");
    if (app->saves.folder) menu_add(menu, CHOICE_WATCH, "Watch replay");
    menu_add(menu, CHOICE_LEAVE, app->screens.count > 1 ? "Leave level" : "Quit");
}

static void finish(Play *play, App *app) {
    const World *world = session_world(&play->session);
    play->results = (Results){
        .score = {(int)world->tick, world->balls_used},
        .presents = world->presents,
        .assists = attempt_assists(&play->session.attempt),
        .records = session_submit(&play->session, app),
        .opened_at = app->now,
    };
    /* Now rather than at the restart, which must be instant. */
    if (play->results.records.beaten[RECORD_TIME]) session_refresh_ghost(&play->session, app);

    const char *path = play->watch.path;
    const CatalogueLevel *entry = path ? catalogue_find(app_catalogue(app), path) : NULL;
    play->next = entry ? catalogue_next(app_catalogue(app), entry) : NULL;
    if (play->next) progress_set_current(&app->progress, &app->saves, play->next->id);
    fill_menu(play, app, entry);
}

/* Any tool may finish the level or take the finish back, so the results follow the world. */
static void follow_world(Play *play, App *app) {
    if (play->finished == session_world(&play->session)->finished) return;
    play->finished = !play->finished;
    if (play->finished) finish(play, app);
    set_title(play, app);
}

static void restart(Play *play, App *app) {
    Session *session = &play->session;
    /* A second press leaves a practice start for the level's own. */
    bool underway = attempt_ticks(&session->attempt) > 0;
    practice_keep(&play->practice, session);
    session_restart(session, app, underway ? session->attempt.take.setup : (SimSetup){0});
    audio_cue(app->audio, CUE_RESTART);
}

static char *solution_path(const Play *play) {
    return play->watch.path ? path_with_extension(play->watch.path, ".replay") : NULL;
}

/* Frees the path. */
static void open_replay(Play *play, App *app, char *path) {
    last_replay_wait(&play->last, &app->saves);
    if (!play->finished) play->session.clock = CLOCK_WAITING;
    screen_push(app, watch_screen(app, path), TRANSITION_FADE);
    free(path);
}

static void choose(Screen *screen, App *app, int id) {
    Play *play = (Play *)screen;
    Race *race = &play->session.race;
    switch ((Choice)id) {
    case CHOICE_NEXT:
        screen_replace(app, play_screen(app, play->next->path), TRANSITION_DRIFT);
        break;
    case CHOICE_ENDING: screen_replace(app, ending_screen(app), TRANSITION_DRIFT); break;
    case CHOICE_WATCH: open_replay(play, app, saves_path(&app->saves, LAST_REPLAY_NAME)); break;
    case CHOICE_SOLUTION: open_replay(play, app, solution_path(play)); break;
    case CHOICE_NO_GHOST: race_close(race); break;
    case CHOICE_RESTART: restart(play, app); break;
    case CHOICE_HINT:
        if (race_choice(race, app, GHOST_HINT, play->watch.path, play->level))
            restart(play, app);
        else
            toast(&app->toasts, "The replay beside this level has errors");
        break;
    case CHOICE_LEAVE: screen_pop(app, TRANSITION_DRIFT); break;
    }
}

static void open_pause(Play *play, App *app) {
    PauseItem items[4] = {{CHOICE_RESTART, "Restart"}};
    int count = 1;
    char *solution = solution_path(play);
    if (solution && os_file_kind(solution) == FILE_PLAIN) {
        items[count++] = play->session.race.choice == GHOST_HINT
                             ? (PauseItem){CHOICE_NO_GHOST, "Hide the hint"}
                             : (PauseItem){CHOICE_HINT, "Restart with a hint"};
        items[count++] = (PauseItem){CHOICE_SOLUTION, "Watch the solution"};
    }
    free(solution);
    /* With nothing beneath, leaving is the menu's own Quit. */
    if (app->screens.count > 1) items[count++] = (PauseItem){CHOICE_LEAVE, "Leave level"};
    pause_open(app, play->level->title, items, count, choose);
}

static void change_level(Play *play, App *app, Level *level) {
    practice_keep(&play->practice, &play->session);
    session_change_level(&play->session, app, level);
    level_free(play->level);
    play->level = level;
    play->finished = false;
    set_title(play, app);
}

static void reload(Play *play, App *app) {
    diagnostics_free(&play->faults);
    Level *level = level_read_file(play->watch.path, &play->faults);
    diagnostics_print(&play->faults, stderr);
    play->saved_at = app->now;
    play->edited = true;
    audio_cue(app->audio, level ? CUE_RELOAD_OK : CUE_RELOAD_ERROR);
    if (level) change_level(play, app, level);
}

static void enter(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    session_resume(&play->session, app);
    stepper_reset(&play->practice.stepper, app->now);
    follow_world(play, app);
    set_title(play, app);
}

static void update(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    if (play->practice.replaying)
        practice_update(&play->practice, &play->session, app);
    else
        session_update(&play->session, app);
    follow_world(play, app);
}

/* Beside an editor the focus is lost all the time, and a menu would hide the level. */
static void interrupt(Play *play, App *app) {
    if (play->finished) return;
    if (!play->workshop)
        open_pause(play, app);
    else if (!play->practice.replaying)
        play->session.clock = CLOCK_WAITING;
}

static void handle_results(Play *play, App *app, const Intention *intention) {
    if (!results_ready(&play->results, app)) return;
    int id = menu_handle(&play->results.menu, app, intention);
    /* Back is also Freeze, which is too easily pressed to end the program. */
    if (id == MENU_NOTHING || (id == MENU_BACK && app->screens.count == 1)) return;
    input_spend(&app->input);
    choose(&play->screen, app, id == MENU_BACK ? CHOICE_LEAVE : id);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    Play *play = (Play *)screen;
    Session *session = &play->session;
    if (intention->kind == INTENTION_INTERRUPT) {
        interrupt(play, app);
    } else if (intention_is(intention, ACTION_RESTART)) {
        restart(play, app);
    } else if (intention_is(intention, ACTION_OVERLAY)) {
        session->show.overlay = !session->show.overlay;
    } else if (practice_handle(&play->practice, session, app, intention) ||
               session_handle(session, app, intention)) {
        /* It was a tool's, Rewind or the ghost's. */
    } else if (play->finished) {
        handle_results(play, app, intention);
    } else if (intention_is(intention, ACTION_PAUSE)) {
        open_pause(play, app);
    } else if (intention->kind == INTENTION_CLICK && (play->workshop || session->show.overlay)) {
        practice_start_at(&play->practice, session, app, intention->at);
    }
    follow_world(play, app);
}

/* The messages make way once the author plays on; errors come back whenever the world waits. */
static bool faults_shown(const Play *play, const App *app) {
    bool fresh = app->now - play->saved_at < FAULT_SECONDS;
    bool waiting = play->session.clock == CLOCK_WAITING;
    return play->faults.errors ? fresh || waiting : fresh && waiting;
}

static void draw_status(const Play *play, App *app) {
    static const Prompt TOOLS[] = {{ACTION_OVERLAY, "Overlay"},
                                   {ACTION_REPLAY_LAST, "Play the last attempt"}};
    if (practice_draw(&play->practice, &play->session, app) || !play->edited) return;
    if (play->faults.errors)
        notice_status(app, "The file has errors: this is its last good version", NULL, 0);
    else if (attempt_ticks(&play->session.attempt) == 0)
        notice_status(app, "Reloaded. Click anywhere to start there", TOOLS,
                      replay_ticks(&play->practice.previous) > 0 ? 2 : 1);
}

static void draw(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    Session *session = &play->session;
    /* Here rather than in update(), so that a save shows beneath the pause menu too. */
    if (file_watch_saved(&play->watch, app->now)) reload(play, app);

    session_draw(session, app);
    NumberText time = ticks_text(attempt_ticks(&session->attempt));
    session_draw_hud(session, app, app->settings.timer ? time.chars : NULL,
                     attempt_assists(&session->attempt) != 0);
    if (play->finished)
        results_draw(&play->results, app, play->level);
    else if (screen_top(app) == screen)
        draw_status(play, app);
    if (faults_shown(play, app))
        faults_draw(app, &play->faults,
                    play->faults.errors ? "The last good version is still in play"
                                        : "It plays all the same");
}

static void close_screen(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    session_close(&play->session, app);
    last_replay_wait(&play->last, &app->saves);
    practice_free(&play->practice);
    diagnostics_free(&play->faults);
    file_watch_close(&play->watch);
    level_free(play->level);
    free(play);
}

Screen *play_screen_with(App *app, Level *level, PlayOptions options) {
    static const ScreenKind KIND = {.name = "play",
                                    .playing = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .draw = draw,
                                    .close = close_screen};
    Play *play = mem_alloc(1, sizeof *play);
    play->screen.kind = &KIND;
    play->level = level;
    play->watch = file_watch_open(options.path);
    play->workshop = options.workshop;
    session_open(&play->session, app, level, play->watch.path, &play->last);
    if (options.ghost) race_file(&play->session.race, app, options.ghost);
    if (options.opening) session_load(&play->session, options.opening, ASSIST_PLAYBACK);
    return &play->screen;
}

Screen *play_screen(App *app, const char *path) {
    Diagnostics faults = {0};
    Level *level = level_read_file(path, &faults);
    if (!level) return faults_screen(path, &faults, play_screen);
    diagnostics_free(&faults);
    const CatalogueLevel *entry = catalogue_find(app_catalogue(app), path);
    bool campaign = entry && entry->world != NO_WORLD;
    return play_screen_with(app, level, (PlayOptions){.path = path, .workshop = !campaign});
}
