/* The bar of commands along the top, the palette down the left, and the line of status below. They
 * keep to the window's edges, whatever its shape. */
#include "screens/editor/commands.h"

#include "ui/style.h"
#include "view/sprite.h"

#include <stdlib.h>

/* In layout units. */
enum { BAR_HEIGHT = 48, BUTTON_SIZE = 35, GROUP_GAP = 10, LABEL_PADDING = 10, ICON_SIZE = 22 };
enum { PALETTE_COLUMNS = 3, SWATCH_WIDTH = 64, SWATCH_HEIGHT = 57, PICTURE_SIZE = 36, MARGIN = 6 };
enum { STATUS_HEIGHT = 30, TALLY_WIDTH = 210, CORNER = 8 };
enum { TYPE_LABEL = 15, TYPE_SWATCH = 11 };

static const Colour POINTED = RGB_INIT(0x3a4384), WELL = RGB_INIT(0x4b5ca6);

Rect panels_room(const Canvas *canvas) {
    double unit = canvas_scale(canvas);
    Vec corner = {floor((PALETTE_COLUMNS * SWATCH_WIDTH + 2 * MARGIN) * unit),
                  floor(BAR_HEIGHT * unit)};
    Vec size = vec_sub(canvas_size(canvas), corner);
    return (Rect){corner.x, corner.y, size.x, size.y - floor(STATUS_HEIGHT * unit)};
}

static ButtonState button_of(const Editor *editor, const Ui *ui, const EditorCommand *command) {
    if (!command->help) return BUTTON_ABSENT;
    return command->button ? command->button(editor, ui, command->argument) : BUTTON_PLAIN;
}

/* Moves `rect` on from the button before. False for a command that has none. */
static bool next_button(const Editor *editor, const Ui *ui, const EditorCommand *command,
                        Rect *rect) {
    if (button_of(editor, ui, command) == BUTTON_ABSENT) return false;
    double unit = canvas_scale(ui->canvas), size = BUTTON_SIZE * unit;
    TextStyle type = ui_type(ui->canvas, TYPE_LABEL, COLOUR_WHITE, ALIGN_CENTRE);
    double gap = command == EDITOR_COMMANDS ? MARGIN : command->starts_group ? GROUP_GAP : 1;
    *rect = (Rect){rect->x + rect->w + gap * unit, (BAR_HEIGHT * unit - size) / 2,
                   command->icon ? size
                                 : text_measure(ui->canvas, command->label, type).x +
                                       2 * LABEL_PADDING * unit,
                   size};
    return true;
}

static const EditorCommand *command_at(const Editor *editor, const Ui *ui, Vec pixel) {
    Rect rect = {0};
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++)
        if (next_button(editor, ui, &EDITOR_COMMANDS[i], &rect) && rect_contains(rect, pixel))
            return &EDITOR_COMMANDS[i];
    return NULL;
}

static Rect swatch_rect(const Canvas *canvas, int index) {
    double unit = canvas_scale(canvas);
    int column = index % PALETTE_COLUMNS, row = index / PALETTE_COLUMNS;
    return (Rect){(MARGIN + column * SWATCH_WIDTH) * unit,
                  (BAR_HEIGHT + MARGIN + row * SWATCH_HEIGHT) * unit, SWATCH_WIDTH * unit,
                  SWATCH_HEIGHT * unit};
}

static int swatch_at(const Canvas *canvas, Vec pixel) {
    int index = palette_count() - 1;
    while (index >= 0 && !rect_contains(swatch_rect(canvas, index), pixel)) index--;
    return index;
}

static Rect tally_rect(const Canvas *canvas) {
    Rect room = panels_room(canvas);
    double width = TALLY_WIDTH * canvas_scale(canvas), top = room.y + room.h;
    return (Rect){room.x + room.w - width, top, width, canvas_size(canvas).y - top};
}

void panels_click(Editor *editor, Ui *ui, Vec pixel) {
    const EditorCommand *command = command_at(editor, ui, pixel);
    int swatch = swatch_at(ui->canvas, pixel);
    if (command) {
        commands_run(editor, ui, command);
    } else if (swatch >= 0) {
        drag_cancel(editor);
        commands_choose_swatch(editor, swatch);
    } else if (rect_contains(tally_rect(ui->canvas), pixel)) {
        commands_next_note(editor, ui);
    }
}

static bool is_pointed_at(const Editor *editor, const Ui *ui, Rect rect) {
    return !screen_is_covered(&editor->screen, ui) && rect_contains(rect, ui->input.mouse);
}

static void draw_bar(const Editor *editor, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Rect rect = {0};
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++) {
        const EditorCommand *command = &EDITOR_COMMANDS[i];
        if (!next_button(editor, ui, command, &rect)) continue;
        ButtonState button = button_of(editor, ui, command);
        Colour ink = button == BUTTON_LIT
                         ? COLOUR_INK
                         : colour_fade(COLOUR_WHITE, button == BUTTON_DIM ? 0.35 : 1);
        if (button == BUTTON_LIT || is_pointed_at(editor, ui, rect))
            canvas_panel(canvas, rect, CORNER * unit, button == BUTTON_LIT ? COLOUR_GOLD : POINTED);
        else if (!command->icon)
            canvas_panel(canvas, rect_grow(rect, -unit), CORNER * unit, colour_fade(POINTED, 0.5));
        if (command->icon)
            sprite_draw(canvas, sprite_name("editor/%s", command->icon).chars,
                        rect_around(rect_centre(rect), ICON_SIZE * unit, ICON_SIZE * unit), ink);
        else
            text_draw(canvas, command->label, rect_centre(rect),
                      ui_type(canvas, TYPE_LABEL, ink, ALIGN_CENTRE));
    }
}

static void draw_palette(const Editor *editor, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas), size = PICTURE_SIZE * unit;
    for (int i = 0, count = palette_count(); i < count; i++) {
        Swatch swatch = palette_swatch(i);
        Rect rect = swatch_rect(canvas, i);
        bool chosen = i == editor->swatch && tool_paints(editor->tool);
        if (chosen || is_pointed_at(editor, ui, rect))
            canvas_panel(canvas, rect, CORNER * unit, chosen ? COLOUR_GOLD : POINTED);
        Rect picture = {rect_centre(rect).x - size / 2, rect.y + 4 * unit, size, size};
        canvas_panel(
            canvas, (Rect){rect.x + 4 * unit, picture.y - unit, rect.w - 8 * unit, size + 2 * unit},
            (CORNER - 2) * unit, WELL);
        /* A thing that is one sprite is its own picture. */
        SpriteName name = sprite_name("editor/%s", swatch.name);
        sprite_draw(canvas, sprite_exists(canvas, name.chars) ? name.chars : swatch.name, picture,
                    COLOUR_WHITE);
        text_draw(canvas, swatch.label, vec(rect_centre(rect).x, rect.y + rect.h - 8 * unit),
                  ui_type(canvas, TYPE_SWATCH, chosen ? COLOUR_INK : COLOUR_MIST, ALIGN_CENTRE));
    }
}

static char *describe_command(const EditorCommand *command) {
    ControlName key = shortcut_label(*command->shortcuts);
    return *key.text ? string_format("%s (%s): %s", command->label, key.text, command->help)
                     : string_format("%s: %s", command->label, command->help);
}

/* What is pointed at, or else the tool. */
static char *describe(const Editor *editor, const Ui *ui) {
    const Blueprint *blueprint = editor_blueprint(editor);
    const EditorCommand *command = command_at(editor, ui, ui->input.mouse);
    int swatch = swatch_at(ui->canvas, ui->input.mouse);
    Spot cell;
    uint32_t mark =
        editor_pointed_cell(editor, ui, &cell) ? blueprint_at(blueprint, cell) : AIR_MARK;
    if (editor->drag.kind == DRAG_PASTE) return string_copy("Click to paste. Escape gives up");
    if (blueprint_meaning(blueprint, mark) && !built_in_meaning(mark))
        return string_format("%s = %s", mark_text(mark).chars, blueprint_meaning(blueprint, mark));
    if (!command && swatch < 0 && tool_paints(editor->tool) && !palette_swatch(editor->swatch).tile)
        swatch = editor->swatch;
    if (swatch >= 0)
        return string_format("%s: %s", palette_swatch(swatch).label,
                             palette_swatch(swatch).meaning);
    return describe_command(command ? command : commands_tool(editor->tool));
}

static void draw_tally(const Editor *editor, Canvas *canvas) {
    const Diagnostics *messages = &editor->view.preview->messages;
    Text text = {0};
    if (messages->errors)
        text_add_format(&text, "%d error%s", messages->errors, plural(messages->errors));
    if (messages->warnings)
        text_add_format(&text, "%s%d warning%s", messages->errors ? ", " : "", messages->warnings,
                        plural(messages->warnings));
    Rect rect = tally_rect(canvas);
    Colour colour = messages->errors     ? COLOUR_BEHIND
                    : messages->warnings ? COLOUR_GOLD
                                         : COLOUR_MIST;
    text_draw(canvas, text.length > 0 ? text.chars : "F1 lists the keys",
              vec(rect.x + rect.w - 2 * MARGIN * canvas_scale(canvas), rect_centre(rect).y),
              ui_type(canvas, TYPE_LABEL, colour, ALIGN_RIGHT));
    text_free(&text);
}

static void draw_status(const Editor *editor, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const LevelText *text = editor->work.text;
    Rect room = editor->view.room, tally = tally_rect(canvas);
    TextStyle type = ui_type(canvas, TYPE_LABEL, COLOUR_MIST, ALIGN_LEFT);
    Spot cell;
    char *place =
        editor_pointed_cell(editor, ui, &cell) && blueprint_has(&text->blueprint, cell)
            ? string_format("line %d, column %d", level_text_row_line(text, cell.y), cell.x + 1)
            : string_format("%d × %d", text->blueprint.width, text->blueprint.height);
    text_draw(canvas, place, vec(2 * MARGIN * canvas_scale(canvas), rect_centre(tally).y), type);
    char *description = describe(editor, ui), *visible = string_visible(description);
    type.colour = COLOUR_WHITE;
    type.limit = tally.x - room.x;
    text_draw(canvas, visible, vec(room.x, rect_centre(tally).y), type);
    draw_tally(editor, canvas);
    free(visible);
    free(description);
    free(place);
}

void panels_draw(const Editor *editor, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    Rect room = editor->view.room;
    Vec size = canvas_size(canvas);
    canvas_fill(canvas, (Rect){0, 0, size.x, room.y}, COLOUR_INK);
    canvas_fill(canvas, (Rect){0, room.y, room.x, room.h}, COLOUR_INK);
    canvas_fill(canvas, (Rect){0, room.y + room.h, size.x, size.y - room.y - room.h}, COLOUR_INK);
    draw_bar(editor, ui);
    draw_palette(editor, ui);
    draw_status(editor, ui);
}
