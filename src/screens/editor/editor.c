/* The level editor's screen: it keeps the work, the picture and the drag in step, and hands on what
 * the player does. */
#include "screens/editor/editor.h"

#include "base/mem.h"
#include "base/path.h"
#include "edit/piece.h"
#include "edit/tidy.h"
#include "screens/editor/commands.h"
#include "screens/screens.h"
#include "ui/reports.h"

#include <stdlib.h>

static const double PAN_SPEED = 900; /* layout units a second */

const Blueprint *editor_blueprint(const Editor *editor) {
    return editor->drag.result.marks ? &editor->drag.result : &editor->work.text->blueprint;
}

bool editor_pointed_cell(const Editor *editor, const Ui *ui, Spot *cell) {
    *cell = level_view_cell(&editor->view, ui->input.mouse);
    return rect_contains(editor->view.room, ui->input.mouse);
}

void editor_refuse(Ui *ui, const char *why) {
    toast(&ui->toasts, "%s", why);
    audio_cue(ui->audio, CUE_REFUSE);
}

void editor_change(Editor *editor, Ui *ui, Blueprint *changed) {
    tidy_after_edit(&editor->work.text->blueprint, changed);
    editor_write(editor, ui, changed);
}

void editor_write(Editor *editor, Ui *ui, Blueprint *changed) {
    if (!work_change(&editor->work, changed))
        editor_refuse(ui, "That cannot be written: a row of the map would read as something else");
    blueprint_free(changed);
}

void editor_remove_thing(Editor *editor, Ui *ui, Spot cell) {
    Blueprint changed = blueprint_copy(&editor->work.text->blueprint);
    Piece piece;
    if (piece_find(&changed, cell, &piece)) piece_remove(&changed, &piece);
    piece_free(&piece);
    editor_change(editor, ui, &changed);
}

static const char *file_name(const Editor *editor) { return path_name(work_path(&editor->work)); }

static void tell_why_unusable(const Editor *editor, Ui *ui) {
    Diagnostics faults = {0};
    level_text_free(work_read_file(work_path(&editor->work), &faults));
    const Diagnostic *error = diagnostics_first_error(&faults);
    toast_warning(&ui->toasts, "%s has changed, but %s. This is its last good version.",
                  file_name(editor), error ? error->message : "that version could not be kept");
    diagnostics_print(&faults, stderr);
    diagnostics_free(&faults);
}

static void tell_news(Editor *editor, Ui *ui) {
    Toasts *toasts = &ui->toasts;
    const char *name = file_name(editor);
    switch (editor->work.news) {
    case NEWS_NONE: break;
    case NEWS_RESTORED: toast_warning(toasts, "Your unsaved work on %s is back.", name); break;
    case NEWS_RELOADED: toast(toasts, "Reloaded %s", name); break;
    case NEWS_MERGED: toast(toasts, "Took in the changes to %s, and kept yours", name); break;
    case NEWS_CLASHED:
        toast_warning(
            toasts, "%s was changed elsewhere too. Your changes stand, and that version is in %s.",
            name, path_name(editor->work.aside));
        break;
    case NEWS_UNUSABLE: tell_why_unusable(editor, ui); break;
    }
    editor->work.news = NEWS_NONE;
}

bool editor_report_save(Editor *editor, Ui *ui, int error) {
    tell_news(editor, ui);
    if (error)
        toast_warning(&ui->toasts, "Could not save %s: %s.", file_name(editor),
                      reports_why(ui, error));
    audio_cue(ui->audio, error ? CUE_REFUSE : CUE_SAVE_STATE);
    return !error;
}

bool editor_save(Editor *editor, Ui *ui) {
    bool saved = editor_report_save(editor, ui, work_save(&editor->work));
    if (saved) toast(&ui->toasts, "Saved %s", file_name(editor));
    return saved;
}

static void show_text(Editor *editor, Ui *ui) {
    const Blueprint *result = &editor->drag.result;
    if (drag_refresh(editor) && level_view_keeps_up(result)) {
        LevelText *text = level_text_edit(editor->work.text, result);
        if (text) level_view_show(&editor->view, ui, text);
        editor->shown_version = 0;
    } else if (!result->marks && editor->shown_version != editor->work.version) {
        level_view_show(&editor->view, ui, level_text_share(editor->work.text));
        editor->shown_version = editor->work.version;
    } else {
        level_view_update(&editor->view, ui, false);
    }
}

static void update(Screen *screen, Ui *ui) {
    Editor *editor = (Editor *)screen;
    if (editor->drag.kind == DRAG_NONE) work_update(&editor->work, ui->now);
    tell_news(editor, ui);
    drag_follow(editor, ui);
    show_text(editor, ui);
    playing_update(editor, ui);
    Area map = area_of(&editor->work.text->blueprint);
    editor->selected &= area_has(map, (Spot){editor->selection.right, editor->selection.top});
    if (screen_is_covered(screen, ui)) return;
    display_set_state_title(&ui->display,
                            work_is_unsaved(&editor->work) ? "Editing, unsaved" : "Editing",
                            file_name(editor));
    audio_music(ui->audio, editor->view.preview->level->theme);
}

static void let_go(Editor *editor, Ui *ui) {
    editor->panning = false;
    if (editor->drag.kind != DRAG_PASTE) drag_finish(editor, ui);
}

static void press(Editor *editor, Ui *ui, const Intention *intention) {
    if (!rect_contains(editor->view.room, intention->at)) {
        if (intention->button == MOUSE_LEFT) panels_click(editor, ui, intention->at);
    } else if (intention->button == MOUSE_MIDDLE || ui->input.down[SDL_SCANCODE_SPACE]) {
        editor->panning = true;
        editor->pan_from = intention->at;
    } else {
        drag_press(editor, ui, intention);
    }
}

static void point(Editor *editor, Ui *ui, const Intention *intention) {
    if (intention->button == MOUSE_NONE) let_go(editor, ui); /* its release went unseen */
    if (editor->panning)
        level_view_pan(&editor->view, ui, vec_sub(intention->at, editor->pan_from));
    editor->pan_from = intention->at;
    drag_follow(editor, ui);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Editor *editor = (Editor *)screen;
    if (intention->kind == INTENTION_POINT) {
        point(editor, ui, intention);
    } else if (intention->kind == INTENTION_SCROLL) {
        level_view_zoom(&editor->view, ui, intention->steps, intention->at);
    } else if (intention->kind == INTENTION_RELEASE && intention->button == MOUSE_MIDDLE) {
        editor->panning = false;
    } else if (intention->kind == INTENTION_RELEASE || intention->kind == INTENTION_INTERRUPT) {
        let_go(editor, ui);
    } else if (intention->button != MOUSE_NONE) {
        press(editor, ui, intention);
    } else {
        commands_handle(editor, ui, intention);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Editor *editor = (Editor *)screen;
    const uint8_t *down = ui->input.down;
    Vec way = {down[SDL_SCANCODE_LEFT] - down[SDL_SCANCODE_RIGHT],
               down[SDL_SCANCODE_UP] - down[SDL_SCANCODE_DOWN]};
    if (vec_length(way) > 0 && !screen_is_covered(screen, ui))
        level_view_pan(&editor->view, ui,
                       vec_scale(way, PAN_SPEED * canvas_scale(ui->canvas) * seconds));
    level_view_animate(&editor->view, ui, panels_room(ui->canvas), seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    const Editor *editor = (const Editor *)screen;
    level_view_draw(&editor->view, ui);
    markup_draw(editor, ui);
    notes_draw(editor, ui);
    panels_draw(editor, ui);
}

static void close_screen(Screen *screen, Ui *ui) {
    Editor *editor = (Editor *)screen;
    if (work_is_unsaved(&editor->work) && !editor->work.backup_is_foreign)
        toast_warning(&ui->toasts, "Your unsaved work on %s is kept, for when you next edit it.",
                      file_name(editor));
    if (editor->inquiry) inquiry_finish(editor->inquiry, NULL);
    drag_cancel(editor);
    last_run_free(&editor->run);
    level_view_close(&editor->view, ui);
    work_close(&editor->work);
    free(editor);
}

Screen *editor_screen(Ui *ui, const char *path, Diagnostics *faults) {
    static const ScreenKind KIND = {.name = "editor",
                                    .editing = true,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Editor *editor = mem_alloc(1, sizeof *editor);
    *editor = (Editor){{&KIND}, .tool = TOOL_BRUSH, .swatch = palette_find("snow"), .grid = true};
    if (!work_open(&editor->work, &ui->store.saves, path, faults)) {
        free(editor);
        return NULL;
    }
    level_view_open(&editor->view, ui, editor->work.text);
    editor->shown_version = editor->work.version;
    return &editor->screen;
}
