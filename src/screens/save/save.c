/* Saves a replay, a run or a video as soon as it opens, shows how far that has got, and then says
 * where the file went. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/path.h"
#include "play/presenter.h"
#include "screens/save/job.h"
#include "store/exports.h"
#include "ui/sheet.h"
#include "ui/style.h"

#include <stdlib.h>
#include <string.h>

/* In layout units. */
enum { WIDTH = 720, NEWS_HEIGHT = 128, LINE_HEIGHT = 44, BAR_HEIGHT = 14, INSET = 24 };

enum { ITEM_FOLDER, ITEM_BACK, ITEM_COUNT };

typedef struct Save {
    Screen screen;
    Menu menu;
    const char *what; /* "video" */
    char *title, *folder;
    SaveJob *job; /* NULL once it is over */
    bool cancelled;
    double started_at, done;
    SaveResult result;
} Save;

static const char *state_of(const Save *save) {
    return save->job ? "Saving" : save->result.path ? "Saved" : "Not saved";
}

static void enter(Screen *screen, Ui *ui) {
    Save *save = (Save *)screen;
    display_set_state_title(&ui->display, state_of(save), save->title);
    save->menu = (Menu){0};
    if (save->result.path) menu_add(&save->menu, ITEM_FOLDER, "Open the folder");
    menu_add(&save->menu, ITEM_BACK, save->job ? "Cancel" : "Back");
    save->menu.marker = save->menu.selected = save->menu.count - 1;
}

static void update(Screen *screen, Ui *ui) {
    Save *save = (Save *)screen;
    if (!save->job) return;
    save->done = save_job_progress(save->job);
    if (!save_job_is_over(save->job)) return;
    save->result = save_job_finish(save->job);
    save->job = NULL;
    if (save->cancelled && !save->result.path) {
        screen_pop(ui, TRANSITION_FADE);
        return;
    }
    audio_cue(ui->audio, save->result.path ? CUE_SAVE_STATE : CUE_REFUSE);
    enter(screen, ui);
}

/* Each system's opener takes a plain path, and an absolute one cannot pass for an option. */
static void open_folder(const Save *save, Ui *ui) {
    char *folder = os_real_path(save->folder);
    if (!folder || SDL_OpenURL(folder) != 0) toast(&ui->toasts, "The folder would not open");
    free(folder);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Save *save = (Save *)screen;
    int id = menu_handle(&save->menu, ui, intention);
    if (id == MENU_NOTHING) return;
    if (save->job) {
        save->cancelled = true;
        save_job_cancel(save->job);
    } else if (id == ITEM_FOLDER) {
        open_folder(save, ui);
    } else {
        screen_pop(ui, TRANSITION_FADE);
    }
}

/* It stays one size, so that nothing jumps as the work ends. */
static Rect room_of(const Canvas *canvas) {
    return sheet_room(canvas, WIDTH, NEWS_HEIGHT + ITEM_COUNT * MENU_ROW_HEIGHT);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Menu *menu = &((Save *)screen)->menu;
    Rect room = room_of(ui->canvas);
    sheet_take(ui->canvas, &room, NEWS_HEIGHT + (ITEM_COUNT - menu->count) * MENU_ROW_HEIGHT);
    menu_place(menu, ui->canvas, room, seconds);
}

static void draw_name(Canvas *canvas, const char *name, Rect *room) {
    TextStyle type = ui_type(canvas, TYPE_BODY, COLOUR_WHITE, ALIGN_CENTRE);
    type.limit = room->w;
    text_draw(canvas, name, rect_centre(sheet_take(canvas, room, LINE_HEIGHT)), type);
}

static void draw_progress(const Save *save, const Ui *ui, Rect room) {
    Canvas *canvas = ui->canvas;
    double u = canvas_scale(canvas);
    draw_name(canvas, save->title, &room);
    Rect bar = rect_around(rect_centre(sheet_take(canvas, &room, LINE_HEIGHT)),
                           room.w - 2 * INSET * u, BAR_HEIGHT * u);
    canvas_panel(canvas, bar, bar.h / 2, colour_fade(COLOUR_MIST, 0.25));
    bar.w = greater(bar.w * save->done, bar.h);
    canvas_panel(canvas, bar, bar.h / 2, COLOUR_GOLD);
    char *note = save->cancelled ? string_copy("Stopping")
                                 : video_progress_text(save->done, ui->now - save->started_at);
    sheet_note(canvas, note, room);
    free(note);
}

static void draw_saved(const Save *save, Canvas *canvas, Rect room) {
    draw_name(canvas, path_name(save->result.path), &room);
    char *note = string_format("is in %s", save->folder);
    sheet_note(canvas, note, room);
    free(note);
}

static void draw_problem(Canvas *canvas, const char *problem, Rect room) {
    TextStyle type = ui_type(canvas, TYPE_BODY, COLOUR_WHITE, ALIGN_CENTRE);
    type.wrap = room.w - 2 * INSET * canvas_scale(canvas);
    text_draw(canvas, problem, rect_centre(room), type);
}

static void draw(const Screen *screen, const Ui *ui) {
    const Save *save = (const Save *)screen;
    Canvas *canvas = ui->canvas;
    Rect room = room_of(canvas);
    char *heading = string_format("%s %s",
                                  save->job           ? "Saving the"
                                  : save->result.path ? "Saved the"
                                                      : "Could not save the",
                                  save->what);
    sheet_draw(canvas, heading, room);
    free(heading);
    if (save->job)
        draw_progress(save, ui, sheet_take(canvas, &room, NEWS_HEIGHT));
    else if (save->result.path)
        draw_saved(save, canvas, sheet_take(canvas, &room, NEWS_HEIGHT));
    else if (save->result.problem)
        draw_problem(canvas, save->result.problem,
                     sheet_take(canvas, &room, NEWS_HEIGHT + MENU_ROW_HEIGHT));
    menu_draw(&save->menu, canvas);
    Prompt prompts[] = {{ACTION_CONFIRM, "Choose"}, {ACTION_BACK, save->job ? "Cancel" : "Back"}};
    prompts_draw(ui, prompts, COUNT_OF(prompts));
}

static void close_screen(Screen *screen, Ui *ui) {
    Save *save = (Save *)screen;
    if (save->job) {
        save_job_cancel(save->job);
        save->result = save_job_finish(save->job);
    }
    free(save->result.path);
    free(save->result.problem);
    free(save->folder);
    free(save->title);
    screen_free(screen, ui);
}

/* It looks as the player has the game look. */
static VideoOptions video_options(const Settings *settings) {
    VideoOptions options = video_defaults(&VIDEO_MP4);
    options.scene = presenter_options(settings);
    options.buttons = settings->button_display;
    return options;
}

Screen *save_screen(Ui *ui, Sharing how, const char *title, const char *extension,
                    const char *text) {
    static const ScreenKind KIND = {.name = "save",
                                    .see_through = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Save *save = mem_alloc(1, sizeof *save);
    *save = (Save){{&KIND},
                   .what = how == SHARE_VIDEO ? "video" : extension + strlen("."),
                   .title = string_copy(title),
                   .folder = saves_path(&ui->store.saves, EXPORTS_FOLDER),
                   .started_at = ui->now};
    VideoOptions video = video_options(&ui->store.settings);
    if (save->folder)
        save->job = save_job_start(
            (SaveOrder){save->folder, title, extension, text, how == SHARE_VIDEO ? &video : NULL});
    else
        save->result.problem = string_copy("There is no data folder. Name one with --data-dir.");
    return &save->screen;
}
