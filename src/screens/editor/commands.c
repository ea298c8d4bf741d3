#include "screens/editor/commands.h"

#include "base/mem.h"
#include "base/path.h"
#include "edit/clip.h"
#include "edit/piece.h"
#include "edit/tidy.h"
#include "screens/routes.h"

#include <stdlib.h>

/* Every command has one signature, and few need all of it. */
#define COMMAND(name)                                                                              \
    void name(Editor *editor __attribute__((unused)), Ui *ui __attribute__((unused)),              \
              int argument __attribute__((unused)))
#define BUTTON(name)                                                                               \
    ButtonState name(const Editor *editor __attribute__((unused)),                                 \
                     const Ui *ui __attribute__((unused)), int argument __attribute__((unused)))

static bool makes_hills(Swatch swatch) { return swatch.tile && swatch.tile->shape == SHAPE_BLOCK; }

void commands_choose_swatch(Editor *editor, int index) {
    editor->swatch = (index + palette_count()) % palette_count();
    if (!tool_paints(editor->tool) ||
        (editor->tool == TOOL_HILL && !makes_hills(palette_swatch(editor->swatch))))
        editor->tool = TOOL_BRUSH;
    editor->selected = false;
}

static COMMAND(choose_tool) {
    editor->tool = (Tool)argument;
    editor->selected &= editor->tool == TOOL_SELECT;
    if (editor->tool == TOOL_HILL && !makes_hills(palette_swatch(editor->swatch)))
        editor->swatch = palette_find("snow");
}

static BUTTON(tool_button) { return editor->tool == (Tool)argument ? BUTTON_LIT : BUTTON_PLAIN; }

static COMMAND(step_swatch) { commands_choose_swatch(editor, editor->swatch + argument); }

static COMMAND(choose_eraser) { commands_choose_swatch(editor, palette_find("air")); }

static COMMAND(take_pointed) {
    Spot cell;
    if (!editor_pointed_cell(editor, ui, &cell)) return;
    const Kind *kind = piece_kind_at(editor_blueprint(editor), cell);
    const Tile *tile = legend_tile_at(editor_blueprint(editor), cell);
    const char *name = kind                        ? kind->name
                       : !tile                     ? "air"
                       : tile->shape == SHAPE_FALL ? "slope-up"
                                                   : tile->name;
    if (palette_find(name) >= 0) commands_choose_swatch(editor, palette_find(name));
}

static COMMAND(undo) {
    if (!work_undo(&editor->work, argument))
        editor_refuse(ui, argument ? "There is nothing to redo" : "There is nothing to undo");
}

static BUTTON(undo_button) {
    return undo_can_step(&editor->work.undo, argument) ? BUTTON_PLAIN : BUTTON_DIM;
}

static COMMAND(select_all) {
    editor->tool = TOOL_SELECT;
    editor->selection = area_of(editor_blueprint(editor));
    editor->selected = true;
}

enum { COPIES = 1, CLEARS = 2 };

static COMMAND(use_selection) {
    if (!editor->selected) {
        editor_refuse(ui, "First select some cells");
        return;
    }
    if (argument & COPIES) {
        char *text = clip_copy(editor_blueprint(editor), editor->selection);
        SDL_SetClipboardText(text);
        if (ui->host.copy_text) ui->host.copy_text(text);
        toast(&ui->toasts, "Copied, as text");
        free(text);
    }
    if (argument & CLEARS) {
        Blueprint changed = blueprint_copy(editor_blueprint(editor));
        clip_clear(&changed, editor->selection);
        (argument & COPIES ? tidy_after_cut : tidy_after_edit)(editor_blueprint(editor), &changed);
        editor_write(editor, ui, &changed);
    }
}

static BUTTON(selection_button) { return editor->selected ? BUTTON_PLAIN : BUTTON_DIM; }

static COMMAND(paste) {
    char *text = SDL_GetClipboardText();
    LevelText *clip = clip_read(editor_blueprint(editor), text);
    SDL_free(text);
    if (clip)
        drag_start_paste(editor, ui, clip);
    else
        editor_refuse(ui, "The clipboard holds no map, or one with marks that mean nothing here");
}

static COMMAND(zoom) {
    level_view_zoom(&editor->view, ui, argument, rect_centre(editor->view.room));
}

static COMMAND(fit) { level_view_fit(&editor->view, ui); }

static COMMAND(toggle_grid) { editor->grid = !editor->grid; }

void commands_next_note(Editor *editor, Ui *ui) {
    const Preview *preview = editor->view.preview;
    if (preview->messages.count == 0) return;
    const Note *note = &preview->notes[editor->next_note++ % preview->messages.count];
    if (note->placed)
        level_view_look_at(&editor->view, ui, spot_middle(note->cell));
    else
        toast(&ui->toasts, "%s", note->message->message);
}

static COMMAND(next_note) { commands_next_note(editor, ui); }

static COMMAND(open_settings) { screen_push(ui, level_form_screen(editor), TRANSITION_CUT); }

static COMMAND(open_keys) { screen_push(ui, keys_screen(), TRANSITION_FADE); }

static COMMAND(play) { playing_try(editor, ui, argument); }

static COMMAND(keep) { playing_keep(editor, ui); }

static BUTTON(keep_button) { return editor->run.keepable ? BUTTON_PLAIN : BUTTON_DIM; }

static COMMAND(ask_solver) { playing_ask_solver(editor, ui); }

static BUTTON(solver_button) { return editor->inquiry ? BUTTON_LIT : BUTTON_PLAIN; }

static COMMAND(save) { editor_save(editor, ui); }

static BUTTON(save_button) { return work_is_unsaved(&editor->work) ? BUTTON_LIT : BUTTON_PLAIN; }

static COMMAND(copy_link) {
    if (!ui->host.desktop)
        ui->host.copy_link(path_name(work_path(&editor->work)),
                           level_text_plain(editor->work.text));
}

static BUTTON(link_button) { return ui->host.desktop ? BUTTON_ABSENT : BUTTON_PLAIN; }

typedef enum Choice {
    CHOICE_KEYS,
    CHOICE_SHARE,
    CHOICE_SAVE,
    CHOICE_DISCARD,
    CHOICE_LEAVE,
    CHOICE_COUNT
} Choice;

static void choose(Screen *screen, Ui *ui, int id) {
    Editor *editor = (Editor *)screen;
    if (id == CHOICE_KEYS) {
        open_keys(editor, ui, 0);
    } else if (id == CHOICE_SHARE) {
        go_to_share(ui, work_path(&editor->work), ".level", level_text_plain(editor->work.text));
    } else if (id == CHOICE_DISCARD) {
        work_revert(&editor->work);
        toast(&ui->toasts, "This is the file as it is saved. Undo brings your changes back");
    } else if (id == CHOICE_LEAVE || editor_save(editor, ui)) {
        screen_pop(ui, TRANSITION_DRIFT);
    }
}

static COMMAND(open_menu) {
    PauseItem items[CHOICE_COUNT];
    int count = 0;
    bool unsaved = work_is_unsaved(&editor->work);
    if (unsaved) items[count++] = (PauseItem){CHOICE_SAVE, "Save and leave"};
    if (unsaved) items[count++] = (PauseItem){CHOICE_DISCARD, "Discard changes"};
    /* With nothing beneath, leaving is the menu's own Quit. */
    if (ui->screens.count > 1 && !(unsaved && editor->work.backup_is_foreign))
        items[count++] =
            (PauseItem){CHOICE_LEAVE, unsaved ? "Leave, and finish later" : "Leave the editor"};
    if (!ui->host.desktop) items[count++] = (PauseItem){CHOICE_SHARE, "Download or share"};
    items[count++] = (PauseItem){CHOICE_KEYS, "Keys"};
    go_to_pause(ui, path_name(work_path(&editor->work)), items, count, choose);
}

#define CTRL(key)                                                                                  \
    { key, WITH_CTRL }

/* clang-format off */
const EditorCommand EDITOR_COMMANDS[] = {
    {"Menu", {{SDLK_ESCAPE, 0}}, open_menu, 0, "Leave, discard changes, or change the options", .icon = "menu"},

    {"Select", {{'v', 0}}, choose_tool, TOOL_SELECT,
     "Click a thing for its settings. Drag it, a plate to its door, a lift to its end, or a box round cells",
     "select", tool_button, .starts_group = true},
    {"Brush", {{'b', 0}}, choose_tool, TOOL_BRUSH, "Paints under the mouse", "brush", .button = tool_button},
    {"Line", {{'l', 0}}, choose_tool, TOOL_LINE, "A line of terrain gets slopes on its steps", "line",
     .button = tool_button},
    {"Rectangle", {{'r', 0}}, choose_tool, TOOL_RECTANGLE, "Drag from corner to corner", "rectangle",
     .button = tool_button},
    {"Fill", {{'f', 0}}, choose_tool, TOOL_FILL, "Water rises only as high as you click", "fill",
     .button = tool_button},
    {"Hill", {{'h', 0}}, choose_tool, TOOL_HILL, "Draw a skyline. It gets ground beneath, and slopes", "hill",
     .button = tool_button},
    {"Columns", {{'c', 0}}, choose_tool, TOOL_COLUMNS,
     "Click to insert one, or past the map to widen it. The right button deletes one", "columns",
     .button = tool_button},
    {"Rows", {{'w', 0}}, choose_tool, TOOL_ROWS,
     "Click to insert one, or past the map to heighten it. The right button deletes one", "rows",
     .button = tool_button},

    {"Undo", {CTRL('z')}, undo, false, "As far back as you like", "undo", undo_button, true, .repeats = true},
    {"Redo", {CTRL('y'), {'z', WITH_CTRL | WITH_SHIFT}}, undo, true, "What was last undone", "redo",
     undo_button, .repeats = true},
    {"Cut", {CTRL('x')}, use_selection, COPIES | CLEARS, "The selection, as map text", "cut",
     .button = selection_button},
    {"Copy", {CTRL('c')}, use_selection, COPIES, "The selection, as map text", "copy",
     .button = selection_button},
    {"Paste", {CTRL('v')}, paste, 0, "Map text follows the mouse until you click", .icon = "paste"},
    {"Select all", {CTRL('a')}, .run = select_all},
    {"Clear the selection", {{SDLK_DELETE, 0}, {SDLK_BACKSPACE, 0}}, use_selection, .argument = CLEARS},
    {"Eraser", {{'e', 0}}, .run = choose_eraser},
    {"Paint with what is pointed at", {{'i', 0}}, .run = take_pointed},
    {"Previous in the palette", {{',', 0}}, step_swatch, -1, .repeats = true},
    {"Next in the palette", {{'.', 0}}, step_swatch, 1, .repeats = true},

    {"Zoom out", {{'-', 0}, {SDLK_KP_MINUS, 0}}, zoom, -1, "The wheel zooms too", "zoom-out",
     .starts_group = true, .repeats = true, .in_drag = true},
    {"Zoom in", {{'=', 0}, {SDLK_KP_PLUS, 0}}, zoom, 1, "The wheel zooms too", "zoom-in", .repeats = true,
     .in_drag = true},
    {"Show it all", {{SDLK_HOME, 0}, {'0', 0}}, fit, 0, "Arrows or the middle button move the view", "fit",
     .in_drag = true},
    {"Grid", {{'g', 0}}, toggle_grid, .in_drag = true},
    {"Go to the next message", {{'n', 0}}, .run = next_note},

    {"Level", {{SDLK_TAB, 0}}, open_settings, 0, "Its title, theme, balls, hints and other settings",
     .starts_group = true},
    {"Play", {{SDLK_RETURN, 0}, {SDLK_KP_ENTER, 0}}, play, false,
     .help = "From the start. P plays from the pointer"},
    {"Play from the pointer", {{'p', 0}}, play, .argument = true},
    {"Keep run", {{'k', 0}}, keep, 0, "Makes the last run the level's replay, sets its par, and saves",
     .button = keep_button},
    {"Can it be finished?", {{'q', 0}}, ask_solver, 0,
     "The solver looks for up to a minute. Ask again to stop it", .button = solver_button},
    {"Save", {CTRL('s')}, save, 0, "Only what you have edited changes in the file", .button = save_button},
    {"Copy link", {{0}}, copy_link, 0, "The link holds the whole level", .button = link_button},
    {"These keys", {{SDLK_F1, 0}}, .run = open_keys},
};
/* clang-format on */

const int EDITOR_COMMAND_COUNT = COUNT_OF(EDITOR_COMMANDS);

const EditorCommand *commands_tool(Tool tool) {
    const EditorCommand *command = EDITOR_COMMANDS;
    while (command->run != choose_tool || command->argument != (int)tool) command++;
    return command;
}

void commands_run(Editor *editor, Ui *ui, const EditorCommand *command) {
    if (!command->in_drag) drag_cancel(editor);
    command->run(editor, ui, command->argument);
}

/* Which signs need Shift depends on the layout, so there it is not asked about. */
static bool is_pressed(Shortcut shortcut, const Intention *intention) {
    SDL_Keycode key = intention->key == '+' ? '=' : intention->key;
    unsigned ignored = key >= 'a' && key <= 'z' ? 0 : WITH_SHIFT;
    return key && key == shortcut.key && (intention->modifiers & ~ignored) == shortcut.modifiers;
}

void commands_handle(Editor *editor, Ui *ui, const Intention *intention) {
    bool fresh = intention->kind == INTENTION_PRESS;
    if (fresh && intention->key == SDLK_ESCAPE &&
        (editor->drag.kind != DRAG_NONE || editor->selected)) {
        editor->selected &= editor->drag.kind != DRAG_NONE;
        drag_cancel(editor);
    } else if (fresh && control_device(intention->control) == DEVICE_PAD) {
        drag_cancel(editor);
        open_menu(editor, ui, 0); /* a pad can only leave */
    } else {
        for (const EditorCommand *command = EDITOR_COMMANDS;
             command < EDITOR_COMMANDS + EDITOR_COMMAND_COUNT; command++)
            if ((fresh || command->repeats) && (is_pressed(command->shortcuts[0], intention) ||
                                                is_pressed(command->shortcuts[1], intention)))
                commands_run(editor, ui, command);
    }
}

ControlName shortcut_label(Shortcut shortcut) {
    ControlName label = {0};
    const char *name = shortcut.key == SDLK_RETURN ? "Enter"
                       : shortcut.key == '='       ? "+"
                                                   : SDL_GetKeyName(shortcut.key);
    snprintf(label.text, sizeof label.text, "%s%s", shortcut.modifiers & WITH_CTRL ? "Ctrl+" : "",
             name);
    return label;
}
