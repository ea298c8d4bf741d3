/* A row each for the hat and the scarf, and under them a shelf of each. */
#include "screens/options/page.h"

#include "play/presenter.h"
#include "store/wardrobe.h"
#include "ui/style.h"
#include "view/sprite.h"

#include <string.h>

/* In layout units. */
enum { SHELF_HEIGHT = 116, MODEL_RADIUS = 23, GIFT_SIZE = 42 };

static void fill(const Page *page, const Ui *ui, Menu *menu) {
    static const char *const LABELS[SLOT_COUNT] = {"Hat", "Scarf"};
    (void)page;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        MenuItem *item = menu_add(menu, (int)slot, LABELS[slot]);
        item->kind = MENU_CHOICE;
        menu_set_value(item, "%s", GARMENTS[slot][ui->store.settings.worn[slot]].label);
    }
}

static bool handle(const Page *page, Ui *ui, Menu *menu, const Intention *intention) {
    (void)page;
    int id = menu_handle(menu, ui, intention);
    if (id < 0) return id != MENU_BACK;
    wardrobe_step(&ui->store, (Slot)id, menu->step < 0 ? -1 : 1);
    ui_settings_changed(ui);
    return true;
}

static const char *help(const Page *page, int id) {
    (void)page, (void)id;
    return "Collect the campaign's presents to unwrap more.";
}

static void draw_garment(const Ui *ui, Slot slot, int index, Rect place) {
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Vec centre = rect_centre(place);
    int worn[SLOT_COUNT];
    memcpy(worn, ui->store.settings.worn, sizeof worn);
    bool chosen = worn[slot] == index;
    worn[slot] = index;
    canvas_panel(canvas, place, 14 * unit, rgba(0xffffff, chosen ? 0.42 : 0.26));
    if (chosen) canvas_outline(canvas, place, 14 * unit, 2 * unit, COLOUR_GOLD);
    if (chosen || wardrobe_has(&ui->store, slot, index)) {
        outfit_draw_model(canvas, presenter_outfit(worn), vec(centre.x, centre.y + 10 * unit),
                          MODEL_RADIUS * unit);
        return;
    }
    sprite_draw(
        canvas, "ui/gift",
        rect_around(vec(centre.x, centre.y - 14 * unit), GIFT_SIZE * unit, GIFT_SIZE * unit),
        rgb(0xa8b0e0));
    text_draw(canvas, number_text(GARMENTS[slot][index].presents, 0).chars,
              vec(centre.x, centre.y + 26 * unit),
              ui_type(canvas, TYPE_SMALL, COLOUR_MIST, ALIGN_CENTRE));
}

static void draw(const Ui *ui, Rect room) {
    double unit = canvas_scale(ui->canvas), width = room.w / GARMENTS_PER_SLOT;
    double height = SHELF_HEIGHT * unit, top = room.y + room.h - SLOT_COUNT * height;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        for (int i = 0; i < GARMENTS_PER_SLOT; i++) {
            Rect place = {room.x + i * width, top + (int)slot * height, width, height};
            draw_garment(ui, slot, i, rect_grow(place, -3 * unit));
        }
    }
}

const Page WARDROBE_PAGE = {"Wardrobe", fill, handle, help, .open = wardrobe_count, .draw = draw};
