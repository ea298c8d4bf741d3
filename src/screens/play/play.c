/* One level is played here, with its practice tools and its results. It reloads whenever its file
 * is saved. */

#include "base/mem.h"
#include "level/read.h"
#include "play/notices.h"
#include "play/practice.h"
#include "screens/play/gifts.h"
#include "screens/play/hand_back.h"
#include "screens/play/results.h"
#include "screens/screens.h"
#include "store/file_watch.h"
#include "store/library.h"
#include "store/story.h"
#include "ui/faults.h"
#include "view/coverage.h"

#include <stdlib.h>

static const double FAULT_SECONDS = 5;

typedef enum Choice {
    CHOICE_NEXT,
    CHOICE_ENDING,
    CHOICE_RESTART,
    CHOICE_HINTS,
    CHOICE_GUIDE,
    CHOICE_NO_GHOST,
    CHOICE_WATCH,
    CHOICE_SOLUTION,
    CHOICE_SHARE_REPLAY,
    CHOICE_VIDEO,
    CHOICE_SHARE_LEVEL,
    CHOICE_EDIT,
    CHOICE_EDIT_COPY,
    CHOICE_SAVE_TAKE_OVER,
    CHOICE_SAVE_AS_END,
    CHOICE_BACK_TO_REPLAY,
    CHOICE_LEAVE,
} Choice;
enum { CHOICE_COUNT = CHOICE_LEAVE + 1 };

typedef struct Play {
    Screen screen;
    Level *level;
    FileWatch watch;
    bool workshop;
    Rivals rivals;
    Session session;
    Practice practice;
    TakeOver take_over;
    LastReplay last;
    int hints_shown;

    Diagnostics faults; /* of the last save */
    double saved_at;
    bool edited;   /* it has been saved since it opened */
    bool finished; /* the results are up */
    Results results;
    Pack *pack; /* NULL for a level that stands alone */
    int place;  /* in that */
} Play;

static void set_title(const Play *play, Ui *ui) {
    if (screen_is_covered(&play->screen, ui)) return;
    if (play->finished)
        display_set_state_title(&ui->display, "Finished", play->level->title);
    else
        display_set_title(&ui->display, play->level->title);
}

static bool is_side_level(const Play *play) { return play->level->unlock > 0; }

/* Along the main road, which stops at the ending. A side level leads nowhere. */
static int next_level(const Play *play) {
    if (!play->pack || is_side_level(play) || play->place == play->pack->ending) return NOT_IN_PACK;
    return pack_next(play->pack, play->place + 1);
}

static void finish(Play *play, Ui *ui) {
    bool had_present = !play->pack || gifts_has(&ui->store, play->pack, play->place);
    play->results = results_open(&play->session, ui);
    if (!had_present && gifts_has(&ui->store, play->pack, play->place))
        play->results.unwrapped = gifts_open(ui, play->pack);
    /* Now rather than at the restart, which must be instant. */
    if (play->results.bests.beaten[BEST_TIME]) session_refresh_ghost(&play->session, ui);

    Store *store = &ui->store;
    if (play->pack == &store->campaign)
        story_note_sleepers(store, &play->session.id, play->results.sleepers);
    Menu *menu = &play->results.menu;
    if (next_level(play) != NOT_IN_PACK) {
        library_set_current(store, play->pack, next_level(play));
        menu_add(menu, CHOICE_NEXT, "Next level");
    } else if (play->pack && !is_side_level(play)) {
        menu_add(menu, CHOICE_ENDING, "Continue");
    } else if (play->pack && ui->screens.count > 1) {
        menu_add(menu, CHOICE_LEAVE, "Continue");
    }
    if (play->take_over.recording) menu_add(menu, CHOICE_SAVE_TAKE_OVER, "Save take-over");
    menu_add(menu, CHOICE_RESTART, "Play again");
    if (store->saves.folder) menu_add(menu, CHOICE_WATCH, "Watch replay");
    menu_add(menu, CHOICE_SHARE_REPLAY, share_label(ui));
    if (ui->host.desktop) menu_add(menu, CHOICE_VIDEO, "Save video");
    menu_add(menu, CHOICE_LEAVE, ui->screens.count > 1 ? "Leave level" : "Quit");
}

/* Any tool may finish the level or take the finish back, so the results follow the world. */
static void follow_world(Play *play, Ui *ui) {
    if (play->finished == session_world(&play->session)->finished) return;
    play->finished = !play->finished;
    if (play->finished) finish(play, ui);
    set_title(play, ui);
}

static void restart(Play *play, Ui *ui) {
    Session *session = &play->session;
    /* A second press leaves a practice start for the level's own. */
    bool underway = session_ticks(session) > 0;
    practice_keep(&play->practice, session);
    session_restart(session, ui, underway ? session_setup(session) : (SimSetup){0});
    audio_cue(ui->audio, CUE_RESTART);
}

/* Frees the path. */
static void open_replay(Play *play, Ui *ui, char *path) {
    last_replay_wait(&play->last, &ui->store.saves);
    transport_wait(&play->session.transport);
    go_to_replay(ui, path);
    free(path);
}

/* A level that came inside a replay has no file. */
static const char *file_of(const Play *play) {
    return play->session.id.path ? play->session.id.path : "untitled.level";
}

/* The file has the author's comments, which the level's own source lacks. */
static void share_level(const Play *play, Ui *ui) {
    const char *path = play->session.id.path;
    Diagnostics ignored = {0};
    Document *file = path ? document_open(path, LEVEL_MAX_BYTES, &ignored) : NULL;
    go_to_share(ui, file_of(play), ".level", file ? file->text : play->level->source);
    document_free(file);
    diagnostics_free(&ignored);
}

static void edit_copy(const Play *play, Ui *ui) {
    if (play->session.id.path)
        go_to_editor_on_copy(ui, play->session.id.path);
    else
        go_to_editor_on_text(ui, file_of(play), play->level->source);
}

static void share_replay(const Play *play, Ui *ui, Sharing how) {
    Replay replay = attempt_replay(session_attempt(&play->session));
    go_to_share_replay(ui, how, file_of(play), &replay, play->level);
    replay_free(&replay);
}

enum { ROUTE_ITEMS_MAX = 2 };

/* The ways to be shown the level's own route, where it has one. Returns how many. */
static int offer_route(const Play *play, PauseItem items[ROUTE_ITEMS_MAX]) {
    char *solution = level_id_solution(&play->session.id);
    bool exists = solution && os_file_kind(solution) == FILE_PLAIN;
    free(solution);
    if (!exists) return 0;
    items[0] = play->session.lineup.field == FIELD_HINT
                   ? (PauseItem){CHOICE_NO_GHOST, "Hide the ghost"}
                   : (PauseItem){CHOICE_GUIDE, "Restart with a ghost"};
    items[1] = (PauseItem){CHOICE_SOLUTION, "Watch the solution"};
    return ROUTE_ITEMS_MAX;
}

static void end_take_over(Play *play, Ui *ui, HandBack how) {
    hand_back(&play->take_over, how, &play->session, &play->practice, &play->rivals, ui);
}

static PauseChoice choose;

/* A save may have taken the hints away since the menu opened. */
static void open_hints(Play *play, Ui *ui) {
    PauseItem items[ROUTE_ITEMS_MAX];
    if (play->level->hint_count > 0)
        go_to_hints(ui, &play->screen, play->level, &play->hints_shown, items,
                    offer_route(play, items), choose);
}

static void choose(Screen *screen, Ui *ui, int id) {
    Play *play = (Play *)screen;
    switch ((Choice)id) {
    case CHOICE_NEXT: go_to_pack_level(ui, play->pack, next_level(play)); break;
    case CHOICE_ENDING: go_to_ending(ui, play->pack, play->place); break;
    case CHOICE_WATCH: open_replay(play, ui, saves_path(&ui->store.saves, LAST_REPLAY_NAME)); break;
    case CHOICE_SOLUTION: open_replay(play, ui, level_id_solution(&play->session.id)); break;
    case CHOICE_SHARE_REPLAY: share_replay(play, ui, SHARE_FILE); break;
    case CHOICE_VIDEO: share_replay(play, ui, SHARE_VIDEO); break;
    case CHOICE_SHARE_LEVEL: share_level(play, ui); break;
    case CHOICE_EDIT: go_to_editor(ui, file_of(play)); break;
    case CHOICE_EDIT_COPY: edit_copy(play, ui); break;
    case CHOICE_NO_GHOST: session_race(&play->session, ui, FIELD_NOBODY); break;
    case CHOICE_RESTART: restart(play, ui); break;
    case CHOICE_HINTS: open_hints(play, ui); break;
    case CHOICE_GUIDE:
        if (session_race(&play->session, ui, FIELD_HINT))
            restart(play, ui);
        else
            toast(&ui->toasts, "The replay beside this level has errors");
        break;
    case CHOICE_SAVE_TAKE_OVER: end_take_over(play, ui, HAND_BACK_WITH_REST); break;
    case CHOICE_SAVE_AS_END: end_take_over(play, ui, HAND_BACK_AS_END); break;
    case CHOICE_BACK_TO_REPLAY: end_take_over(play, ui, HAND_BACK_UNSAVED); break;
    case CHOICE_LEAVE: screen_pop(ui, TRANSITION_DRIFT); break;
    }
}

static void open_pause(Play *play, Ui *ui) {
    PauseItem items[CHOICE_COUNT] = {{CHOICE_RESTART, "Restart"}};
    int count = 1;
    if (play->take_over.recording) {
        items[count++] = (PauseItem){CHOICE_SAVE_TAKE_OVER, "Save take-over"};
        items[count++] = (PauseItem){CHOICE_SAVE_AS_END, "Save it, and drop the rest"};
        items[count++] = (PauseItem){CHOICE_BACK_TO_REPLAY, "Back to the replay"};
    }
    if (play->level->hint_count > 0)
        items[count++] = (PauseItem){CHOICE_HINTS, play->hints_shown ? "Hints" : "Give me a hint"};
    else
        count += offer_route(play, items + count);
    const char *path = play->session.id.path;
    if (path && library_may_edit(&ui->store, path))
        items[count++] = (PauseItem){CHOICE_EDIT, "Edit"};
    items[count++] = (PauseItem){CHOICE_EDIT_COPY, "Edit a copy"};
    if (!ui->host.desktop) items[count++] = (PauseItem){CHOICE_SHARE_LEVEL, "Download or share"};
    /* With nothing beneath, leaving is the menu's own Quit. */
    if (ui->screens.count > 1) items[count++] = (PauseItem){CHOICE_LEAVE, "Leave level"};
    go_to_pause(ui, play->level->title, items, count, choose);
}

static void change_level(Play *play, Ui *ui, Level *level) {
    practice_keep(&play->practice, &play->session);
    session_change_level(&play->session, ui, level);
    level_free(play->level);
    play->level = level;
    play->finished = false;
    set_title(play, ui);
}

static void reload(Play *play, Ui *ui) {
    diagnostics_free(&play->faults);
    Level *level = coverage_read_level(play->watch.path, &play->faults);
    diagnostics_print(&play->faults, stderr);
    play->saved_at = ui->now;
    play->edited = true;
    audio_cue(ui->audio, level ? CUE_RELOAD_OK : CUE_RELOAD_ERROR);
    if (level) change_level(play, ui, level);
}

static void enter(Screen *screen, Ui *ui) {
    Play *play = (Play *)screen;
    session_follow_settings(&play->session, ui);
    follow_world(play, ui);
    set_title(play, ui);
}

static void update(Screen *screen, Ui *ui) {
    Play *play = (Play *)screen;
    if (file_watch_saved(&play->watch, ui->now)) reload(play, ui);
    session_update(&play->session, ui, screen_is_covered(screen, ui));
    follow_world(play, ui);
    if (play->finished) results_update(&play->results, ui);
}

/* Beside an editor the focus is lost all the time, and a menu would hide the level. */
static void interrupt(Play *play, Ui *ui) {
    if (play->finished) return;
    if (!play->workshop)
        open_pause(play, ui);
    else
        transport_wait(&play->session.transport);
}

static void handle_results(Play *play, Ui *ui, const Intention *intention) {
    int id = results_handle(&play->results, ui, intention);
    /* Back is also Freeze, which is too easily pressed to end the program. */
    if (id == MENU_NOTHING || (id == MENU_BACK && ui->screens.count == 1)) return;
    input_spend(&ui->input);
    choose(&play->screen, ui, id == MENU_BACK ? CHOICE_LEAVE : id);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Play *play = (Play *)screen;
    Session *session = &play->session;
    if (intention->kind == INTENTION_INTERRUPT) {
        interrupt(play, ui);
    } else if (intention_is(intention, ACTION_RESTART)) {
        restart(play, ui);
    } else if (intention_is(intention, ACTION_OVERLAY)) {
        session->transport.presenter.overlay = !session->transport.presenter.overlay;
    } else if (intention_is(intention, ACTION_SAVE_TAKE_OVER)) {
        end_take_over(play, ui, HAND_BACK_WITH_REST);
    } else if (practice_handle(&play->practice, session, ui, intention) ||
               session_handle(session, ui, intention)) {
        /* It was a tool's, Rewind or the ghost's. */
    } else if (play->finished && intention_is(intention, ACTION_LOOK)) {
        go_to_level_history(ui, &session->id, play->level->title, play->results.medals);
    } else if (play->finished) {
        handle_results(play, ui, intention);
    } else if (intention_is(intention, ACTION_PAUSE)) {
        open_pause(play, ui);
    } else if (intention->kind == INTENTION_CLICK &&
               (play->workshop || session->transport.presenter.overlay)) {
        practice_start_at(&play->practice, session, ui, intention->at);
    }
    follow_world(play, ui);
}

/* The messages make way once the author plays on; errors come back whenever the world waits. */
static bool faults_shown(const Play *play, const Ui *ui) {
    bool fresh = ui->now - play->saved_at < FAULT_SECONDS;
    bool waiting = play->session.transport.mode == MODE_WAITING;
    return play->faults.errors ? fresh || waiting : fresh && waiting;
}

static void draw_status(const Play *play, const Ui *ui) {
    static const Prompt TOOLS[] = {{ACTION_OVERLAY, "Overlay"},
                                   {ACTION_REPLAY_LAST, "Play the last attempt"}};
    if (practice_draw(&play->session, ui, play->take_over.recording) || !play->edited) return;
    if (play->faults.errors)
        notice_status(ui, "The file has errors: this is its last good version", NULL, 0);
    else if (session_ticks(&play->session) == 0)
        notice_status(ui, "Reloaded. Click anywhere to start there", TOOLS,
                      replay_ticks(&play->practice.previous) > 0 ? 2 : 1);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Play *play = (Play *)screen;
    play->session.transport.presenter.stage = results_stage(ui->canvas);
    session_animate(&play->session, ui, seconds);
    if (play->finished) results_animate(&play->results, ui, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    const Play *play = (const Play *)screen;
    const Session *session = &play->session;
    session_draw(session, ui);
    NumberText time = ticks_text(session_ticks(session));
    session_draw_hud(session, ui, ui->store.settings.timer ? time.chars : NULL,
                     attempt_assists(session_attempt(session)) != 0);
    if (!play->finished) practice_draw_inspector(&play->practice, session, ui);
    if (play->finished)
        results_draw(&play->results, ui, play->level);
    else if (!screen_is_covered(screen, ui))
        draw_status(play, ui);
    if (faults_shown(play, ui))
        faults_draw(ui, &play->faults,
                    play->faults.errors ? "The last good version is still in play"
                                        : "It plays all the same");
}

static void close_screen(Screen *screen, Ui *ui) {
    Play *play = (Play *)screen;
    session_close(&play->session, ui);
    last_replay_wait(&play->last, &ui->store.saves);
    rivals_free(&play->rivals);
    take_over_free(&play->take_over);
    practice_free(&play->practice);
    diagnostics_free(&play->faults);
    file_watch_close(&play->watch);
    level_free(play->level);
    free(play);
}

Screen *play_screen(Ui *ui, Level *level, PlayOptions options) {
    static const ScreenKind KIND = {.name = "play",
                                    .playing = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Play *play = mem_alloc(1, sizeof *play);
    play->screen.kind = &KIND;
    play->level = level;

    play->workshop = options.workshop && ui->host.desktop;
    session_open(&play->session, ui, level, options.path, &play->last);
    play->session.explains_rewind = !options.workshop;
    play->watch = file_watch_open(play->session.id.path);
    if (play->session.id.path)
        play->pack = store_pack_of(&ui->store, play->session.id.path, &play->place);
    play->rivals = rivals_take(options.rivals);
    lineup_warn_of_misfits(ui, &play->rivals, &play->session.level, 1);
    session_invite(&play->session, &play->rivals, NO_STAGE);
    if (play->rivals.count > 0) session_race(&play->session, ui, FIELD_RIVALS);
    if (options.opening) session_load(&play->session, options.opening, ASSIST_PLAYBACK);
    play->take_over = options.take_over;
    hand_back_announce(&play->take_over, ui);
    if (options.opening) play->session.transport.presenter.age = INFINITY; /* past its title */
    play->practice.inspecting = options.inspecting;
    play->session.transport.presenter.overlay = options.overlay;
    if (options.inspecting) transport_set_stepping(&play->session.transport, true);
    return &play->screen;
}
