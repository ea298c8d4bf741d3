/* The settings of the level, or of one thing, in a panel beside the map. Each change shows at once,
 * and is a step that can be undone. The rows come from the level reader's tables. */
#include "screens/editor/commands.h"

#include "base/mem.h"
#include "edit/piece.h"
#include "edit/wire.h"
#include "screens/editor/field.h"
#include "screens/routes.h"
#include "ui/sheet.h"
#include "ui/style.h"

#include <stdlib.h>

/* In layout units. */
enum { WIDTH = 500, MARGIN = 20, HEADING_HEIGHT = 62, NOTE_HEIGHT = 76, ROWS_MAX = 8 };
enum { LONGEST_ANSWER = 2000, ITEM_REMOVE = MENU_ITEMS_MAX };

/* A key of the level, a setting of the thing, or its wire to a door or a lift. */
typedef struct Row {
    Word word;
    int index;       /* in BLUEPRINT_KEYS, or an Option */
    uint32_t target; /* of a wire */
    const Kind *target_kind;
} Row;

typedef struct Form {
    Screen screen;
    Editor *editor;
    const Kind *kind; /* NULL for the level */
    Spot cell;
    bool on_left;
    Menu menu;
    Row rows[MENU_ITEMS_MAX - 1];
    int count;
    Row asked; /* the one that is being typed */
    unsigned version;
} Form;

static const Blueprint *written(const Form *form) { return &form->editor->work.text->blueprint; }

/* NULL once the thing has gone. */
static const char *meaning_of(const Form *form) {
    const Blueprint *blueprint = written(form);
    return blueprint_meaning(
        blueprint, legend_mark_of(blueprint, blueprint_at(blueprint, form->cell), form->kind));
}

static char *value_of(const Form *form, const Row *row) {
    if (form->kind) return meaning_setting(meaning_of(form), form->kind, (Option)row->index);
    const char *value = written(form)->keys[row->index];
    return value ? string_copy(value) : NULL;
}

static void add_field(Form *form, Word word, int index) {
    Row *row = &form->rows[form->count];
    *row = (Row){word, .index = index};
    char *value = value_of(form, row);
    field_show(&word, value, menu_add(&form->menu, form->count++, word.name));
    free(value);
}

/* The kind of door or lift that the mark is, if the thing can be wired to it. */
static const Kind *target_kind(const Form *form, uint32_t mark) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (OPTIONS[option].link != LINK_WORKS || !(form->kind->options & OPTION_BIT(option)))
            continue;
        const Kind *kind = kind_find(span_of(OPTIONS[option].word.target));
        if (legend_mark_of(written(form), mark, kind) == mark) return kind;
    }
    return NULL;
}

/* Where not all have room, those that are wired do. */
static void add_wires(Form *form) {
    const Blueprint *blueprint = written(form);
    int spare = COUNT_OF(form->rows) - form->count - wire_count(meaning_of(form));
    for (size_t i = 0; i < blueprint->legend_count && form->count < COUNT_OF(form->rows); i++) {
        uint32_t mark = blueprint->legend[i].mark;
        const Kind *kind = target_kind(form, mark);
        Option now = wire_to(meaning_of(form), mark);
        if (!kind || (now == OPTION_COUNT && spare-- <= 0)) continue;
        char *label = string_format("%s %s", kind->name, mark_text(mark).chars);
        form->rows[form->count] = (Row){{.meaning = "What the plate does to it"}, 0, mark, kind};
        MenuItem *item = menu_add(&form->menu, form->count++, label);
        item->kind = MENU_CHOICE;
        menu_set_value(item, "%s", now == OPTION_COUNT ? "not wired" : OPTIONS[now].word.name);
        free(label);
    }
}

static void fill(Form *form) {
    menu_clear(&form->menu);
    form->count = 0;
    form->version = form->editor->work.version;
    if (form->kind) {
        for (Option option = 0; option < OPTION_COUNT; option++)
            if (form->kind->options & OPTION_BIT(option) && !OPTIONS[option].link)
                add_field(form, option_word(form->kind, option), (int)option);
        add_wires(form);
        menu_add(&form->menu, ITEM_REMOVE, "Remove it");
        return;
    }
    Words words;
    vocabulary_level_keys(&words);
    for (int key = 0; key < BLUEPRINT_KEY_COUNT; key++) {
        bool again = blueprint_key(BLUEPRINT_KEYS[key]) < key; /* a later hint */
        if (!again || written(form)->keys[key - 1])
            add_field(form, *words_find(&words, span_of(BLUEPRINT_KEYS[key])), key);
    }
}

/* Takes the value. A key that is in the file stays there, as it may have a comment above it. */
static void set_value(Form *form, Ui *ui, const Row *row, char *value) {
    Blueprint changed = blueprint_copy(written(form));
    Piece piece = {0};
    if (!value && !form->kind && row->index == blueprint_key("balls"))
        value = string_copy(row->word.usual.chars); /* it has a word for no limit */
    bool usual = field_is_usual(&row->word, value);
    if (!form->kind)
        blueprint_set_key(&changed, row->index, usual && !changed.keys[row->index] ? NULL : value);
    else if (piece_find(&changed, form->cell, &piece))
        piece_set(&changed, &piece, (Option)row->index, usual ? NULL : value);
    piece_free(&piece);
    editor_change(form->editor, ui, &changed);
    free(value);
}

/* A plate's last wire can be cut too; its message then asks for another. */
static void step_wire(Form *form, Ui *ui, const Row *row, int step) {
    Blueprint changed = blueprint_copy(written(form));
    int option = (int)wire_to(meaning_of(form), row->target);
    do option = (option + step + OPTION_COUNT + 1) % (OPTION_COUNT + 1);
    while (option < OPTION_COUNT && !wire_fits(form->kind, (Option)option, row->target_kind));
    Piece piece;
    if (piece_find(&changed, form->cell, &piece))
        piece_wire(&changed, &piece, row->target, (Option)option);
    piece_free(&piece);
    editor_change(form->editor, ui, &changed);
}

static bool has_subject(const Form *form) {
    return !form->kind || piece_kind_at(written(form), form->cell) == form->kind;
}

static char *take_answer(void *context, Ui *ui, const char *answer) {
    Form *form = context;
    char *value = NULL, *fault = field_parse(&form->asked.word, answer, form->kind != NULL, &value);
    if (!fault && has_subject(form))
        set_value(form, ui, &form->asked, value);
    else
        free(value);
    return fault;
}

static void work_row(Form *form, Ui *ui, const Row *row) {
    int step = form->menu.step;
    if (row->target) {
        step_wire(form, ui, row, step < 0 ? -1 : 1);
        return;
    }
    char *value = value_of(form, row);
    if (step == 0 && field_is_typed(&row->word)) {
        char *text = field_text(&row->word, value);
        form->asked = *row;
        go_to_question(ui, (Question){row->word.name, row->word.meaning, text, LONGEST_ANSWER,
                                      take_answer, form, .selected = true});
        free(text);
    } else {
        set_value(form, ui, row, field_step(&row->word, value, step < 0 ? -1 : 1));
    }
    free(value);
}

static Rect panel_of(const Form *form, const Canvas *canvas) {
    double unit = canvas_scale(canvas);
    Rect rows = rect_grow(form->menu.area, MARGIN * unit);
    return (Rect){rows.x, form->menu.area.y - HEADING_HEIGHT * unit, rows.w,
                  form->menu.area.h + (HEADING_HEIGHT + NOTE_HEIGHT) * unit};
}

static void update(Screen *screen, Ui *ui) {
    Form *form = (Form *)screen;
    if (has_subject(form) && form->version != form->editor->work.version) fill(form);
    if (screen_is_covered(screen, ui)) return;
    if (has_subject(form))
        display_set_state_title(&ui->display, "Settings", form->kind ? form->kind->name : "level");
    else
        screen_pop(ui, TRANSITION_CUT);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Form *form = (Form *)screen;
    if (!has_subject(form)) return;
    if (intention->modifiers & WITH_CTRL && intention->key) { /* Z and S also work menus */
        if (intention->key == 'z' || intention->key == 'y' || intention->key == 's')
            commands_handle(form->editor, ui, intention);
        return;
    }
    bool outside = intention->kind == INTENTION_CLICK &&
                   !rect_contains(panel_of(form, ui->canvas), intention->at);
    int id = menu_handle(&form->menu, ui, intention);
    if (id == ITEM_REMOVE) editor_remove_thing(form->editor, ui, form->cell);
    if (id >= 0 && id < form->count) work_row(form, ui, &form->rows[id]);
    if (id == ITEM_REMOVE || id == MENU_BACK || outside ||
        (intention->kind == INTENTION_PRESS && intention->key == SDLK_TAB))
        screen_pop(ui, TRANSITION_CUT);
    else if (id >= 0 && has_subject(form))
        fill(form);
    if (outside) panels_click(form->editor, ui, intention->at);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Form *form = (Form *)screen;
    Rect room = form->editor->view.room;
    double unit = canvas_scale(ui->canvas), inset = 2 * MARGIN * unit;
    Rect area = {form->on_left ? room.x + inset : room.x + room.w - inset - WIDTH * unit,
                 room.y + (MARGIN + HEADING_HEIGHT) * unit, WIDTH * unit,
                 SDL_min(form->menu.count, ROWS_MAX) * MENU_ROW_HEIGHT * unit};
    menu_place(&form->menu, ui->canvas, area, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Change"}, {ACTION_BACK, "Done"}};
    const Form *form = (const Form *)screen;
    if (screen_is_covered(screen, ui)) return;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Rect panel = panel_of(form, canvas), rows = form->menu.area;
    int id = form->menu.items[form->menu.selected].id;
    ui_panel(canvas, panel);
    text_draw(canvas, form->kind ? form->kind->name : "level",
              vec(rect_centre(panel).x, rows.y - 22 * unit),
              ui_type(canvas, TYPE_LARGE, COLOUR_GOLD, ALIGN_CENTRE));
    menu_draw(&form->menu, canvas);
    sheet_note(canvas,
               id == ITEM_REMOVE && form->kind ? form->kind->meaning : form->rows[id].word.meaning,
               (Rect){rows.x, rows.y + rows.h, rows.w, NOTE_HEIGHT * unit});
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static Screen *form_screen(Editor *editor, const Kind *kind, Spot cell) {
    static const ScreenKind KIND = {.name = "form",
                                    .see_through = true,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = screen_free};
    Form *form = mem_alloc(1, sizeof *form);
    *form = (Form){{&KIND}, editor, kind, cell, .on_left = kind && cell.x > editor->view.centre.x};
    fill(form);
    return &form->screen;
}

Screen *level_form_screen(Editor *editor) { return form_screen(editor, NULL, (Spot){0}); }

Screen *thing_form_screen(Editor *editor, Spot cell) {
    return form_screen(editor, piece_kind_at(&editor->work.text->blueprint, cell), cell);
}
