/* All that the editor can be told to do, in one table for the keys, the bar and the list of keys.
 */
#pragma once

#include "screens/editor/editor.h"

typedef struct Shortcut {
    SDL_Keycode key; /* 0 for none */
    unsigned modifiers;
} Shortcut;

typedef enum ButtonState {
    BUTTON_PLAIN,
    BUTTON_LIT,
    BUTTON_DIM, /* there is nothing for it to do */
    BUTTON_ABSENT,
} ButtonState;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its order is for reading. */
typedef struct EditorCommand {
    const char *label;
    Shortcut shortcuts[2];
    void (*run)(Editor *editor, Ui *ui, int argument);
    int argument;
    const char *help; /* NULL for one that is not in the bar */
    const char *icon; /* NULL shows its label */
    ButtonState (*button)(const Editor *editor, const Ui *ui, int argument); /* may be NULL */
    bool starts_group;
    bool repeats;
    bool in_drag; /* it leaves a drag under way, where others cancel it */
} EditorCommand;

extern const EditorCommand EDITOR_COMMANDS[];
extern const int EDITOR_COMMAND_COUNT;

void commands_run(Editor *editor, Ui *ui, const EditorCommand *command);

/* Acts on a key or a pad's button. */
void commands_handle(Editor *editor, Ui *ui, const Intention *intention);

void commands_choose_swatch(Editor *editor, int index);
void commands_next_note(Editor *editor, Ui *ui);

/* The one that chooses that tool. */
const EditorCommand *commands_tool(Tool tool);

/* "Ctrl+Z", or "" for none. */
ControlName shortcut_label(Shortcut shortcut);
