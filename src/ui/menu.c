#include "ui/menu.h"

#include "ui/style.h"
#include "ui/ui.h"

#include <assert.h>

void menu_clear(Menu *menu) { menu->count = 0; }

MenuItem *menu_add(Menu *menu, int id, const char *label) {
    assert(menu->count < MENU_ITEMS_MAX && id >= 0);
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.id = id};
    SDL_utf8strlcpy(item->label, label, sizeof item->label);
    return item;
}

void menu_set_value(MenuItem *item, const char *format, ...) {
    Text value = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&value, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(item->value, text_string(&value), sizeof item->value);
    text_free(&value);
}

int menu_rows(const Menu *menu, const Canvas *canvas) {
    int room = (int)(menu->area.h / (MENU_ROW_HEIGHT * canvas_scale(canvas)) + 0.5);
    return clamp_int(room, 1, menu->count);
}

void menu_place(Menu *menu, const Canvas *canvas, Rect area, double seconds) {
    menu->area = area;
    if (menu->count == 0) return;
    int rows = menu_rows(menu, canvas);
    menu->selected = clamp_int(menu->selected, 0, menu->count - 1);
    menu->top = clamp_int(menu->top, menu->selected - rows + 1, menu->selected);
    menu->top = clamp_int(menu->top, 0, menu->count - rows);
    menu->marker =
        clamp(ui_glide(menu->marker, menu->selected, seconds), menu->top, menu->top + rows - 1);
}

bool menu_under_mouse(const Menu *menu, const Intention *intention) {
    bool mouse = intention->kind == INTENTION_POINT || intention->kind == INTENTION_CLICK ||
                 intention->kind == INTENTION_SCROLL;
    return mouse && rect_contains(menu->area, intention->at);
}

static void select_row(Menu *menu, Ui *ui, int row) {
    if (row != menu->selected) audio_cue(ui->audio, CUE_MOVE);
    menu->selected = row;
}

/* A fresh press wraps round; a held one stops at the end. */
static void move(Menu *menu, Ui *ui, int step, bool wrap) {
    int row = menu->selected + step;
    select_row(menu, ui,
               wrap ? (row + menu->count) % menu->count : clamp_int(row, 0, menu->count - 1));
}

static int work(Menu *menu, Ui *ui, int step) {
    const MenuItem *item = &menu->items[menu->selected];
    if (step != 0 && item->kind == MENU_BUTTON) return MENU_NOTHING;
    if (item->disabled) {
        audio_cue(ui->audio, CUE_REFUSE);
        return MENU_NOTHING;
    }
    audio_cue(ui->audio, step ? CUE_MOVE : CUE_CONFIRM);
    menu->step = step;
    return item->id;
}

/* 0 at the left end of a slider's track and 1 at the right, and more or less beyond them. */
static double along_track(const Menu *menu, const Ui *ui, Vec at) {
    double from_right = (menu->area.x + menu->area.w - at.x) / canvas_scale(ui->canvas);
    return 1 - (from_right - MENU_TRACK_INSET) / MENU_TRACK_LENGTH;
}

static int handle_mouse(Menu *menu, Ui *ui, const Intention *intention) {
    static const double GRAB_MARGIN = 0.1;
    double along = along_track(menu, ui, intention->at);
    menu->sliding = menu->sliding && intention->button == MOUSE_LEFT;
    if (!menu->sliding) {
        double height = MENU_ROW_HEIGHT * canvas_scale(ui->canvas);
        int row = menu->top + floor_int((intention->at.y - menu->area.y) / height);
        if (!menu_under_mouse(menu, intention) || row >= menu->count) return MENU_NOTHING;
        select_row(menu, ui, row);
        if (intention->kind != INTENTION_CLICK) return MENU_NOTHING;

        /* A choice's left arrow is where a track would start, and its right one past the end. */
        MenuItemKind kind = menu->items[row].kind;
        bool near_start = along > -GRAB_MARGIN && along < 3 * GRAB_MARGIN;
        int step = kind != MENU_CHOICE ? 0 : near_start ? -1 : along > 1 + GRAB_MARGIN;
        if (kind != MENU_SLIDER) return work(menu, ui, step);
        menu->sliding = along > -GRAB_MARGIN;
        if (!menu->sliding) return MENU_NOTHING;
    }
    menu->slid = clamp(along, 0, 1);
    return menu->items[menu->selected].id;
}

int menu_handle(Menu *menu, Ui *ui, const Intention *intention) {
    menu->step = 0;
    menu->slid = -1;
    if (intention_is(intention, ACTION_BACK)) {
        audio_cue(ui->audio, CUE_BACK);
        return MENU_BACK;
    }
    if (menu->count == 0) return MENU_NOTHING;
    menu->selected = clamp_int(menu->selected, 0, menu->count - 1);
    if (intention->kind == INTENTION_POINT || intention->kind == INTENTION_CLICK)
        return handle_mouse(menu, ui, intention);

    menu->sliding = false;
    bool fresh = intention->kind == INTENTION_PRESS;
    if (intention->kind == INTENTION_SCROLL) move(menu, ui, -intention->steps, false);
    if (intention_repeats(intention, ACTION_MENU_UP)) move(menu, ui, -1, fresh);
    if (intention_repeats(intention, ACTION_MENU_DOWN)) move(menu, ui, 1, fresh);
    if (intention_is(intention, ACTION_CONFIRM)) return work(menu, ui, 0);
    const MenuItem *item = &menu->items[menu->selected];
    if (fresh || item->kind == MENU_SLIDER || item->repeats) {
        if (intention_repeats(intention, ACTION_MENU_LEFT)) return work(menu, ui, -1);
        if (intention_repeats(intention, ACTION_MENU_RIGHT)) return work(menu, ui, 1);
    }
    return MENU_NOTHING;
}
