/* The list of the editor's keys. */
#include "screens/editor/commands.h"

#include "base/mem.h"
#include "ui/sheet.h"
#include "ui/style.h"

enum { COLUMNS = 3, COLUMN_WIDTH = 370, KEY_WIDTH = 86, LINE_HEIGHT = 34, NOTE_HEIGHT = 64 };

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    (void)screen;
    if (intention->kind == INTENTION_PRESS || intention->kind == INTENTION_CLICK)
        screen_pop(ui, TRANSITION_FADE);
}

static void draw(const Screen *screen, const Ui *ui) {
    (void)screen;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    int rows = (EDITOR_COMMAND_COUNT + COLUMNS - 1) / COLUMNS, shown = 0;
    Rect room = sheet_room(canvas, COLUMNS * COLUMN_WIDTH, rows * LINE_HEIGHT + NOTE_HEIGHT);
    sheet_draw(canvas, "The editor's keys", room);
    Rect table = sheet_take(canvas, &room, rows * LINE_HEIGHT);
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++) {
        const EditorCommand *command = &EDITOR_COMMANDS[i];
        if (!command->shortcuts->key) continue;
        int column = shown / rows, row = shown % rows;
        Vec at = {table.x + (column * COLUMN_WIDTH + KEY_WIDTH) * unit,
                  table.y + (row + 0.5) * LINE_HEIGHT * unit};
        text_draw(canvas, shortcut_label(*command->shortcuts).text, at,
                  ui_type(canvas, TYPE_SMALL, COLOUR_GOLD, ALIGN_RIGHT));
        text_draw(canvas, command->label, vec(at.x + TYPE_SMALL * unit, at.y),
                  ui_type(canvas, TYPE_SMALL, COLOUR_WHITE, ALIGN_LEFT));
        shown++;
    }
    sheet_note(
        canvas,
        "The left button paints and the right one erases. The wheel zooms.\n"
        "To move the view, use the arrows, or drag with the middle button or with Space held.",
        room);
    prompts_draw(ui, &(Prompt){ACTION_BACK, "Back"}, 1);
}

Screen *keys_screen(void) {
    static const ScreenKind KIND = {
        .name = "keys", .see_through = true, .handle = handle, .draw = draw, .close = screen_free};
    Screen *screen = mem_alloc(1, sizeof *screen);
    screen->kind = &KIND;
    return screen;
}
