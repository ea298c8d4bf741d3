#include "screens/options/page.h"

#include "base/mem.h"
#include "ui/sheet.h"
#include "ui/style.h"
#include "ui/ui.h"

enum { ITEM_RESET = ACTION_BINDABLE_COUNT, DIALOG_WIDTH = 520, DIALOG_ROW = 44 };

/* Waits for the control to bind. */
typedef struct Capture {
    Screen screen;
    Device device;
    Action action;
} Capture;

static void capture_handle(Screen *screen, Ui *ui, const Intention *intention) {
    const Capture *capture = (Capture *)screen;
    if (intention->kind != INTENTION_PRESS && intention->kind != INTENTION_INTERRUPT) return;
    Control control = intention->control;
    bool cancelled = control == CONTROL_NONE ||
                     bindings_reserved(capture->device, control_name(control)) ||
                     control_device(control) != capture->device;
    if (!cancelled) {
        Action loser = bindings_add(&ui->store.settings.bindings, capture->device, capture->action,
                                    control_name(control));
        if (loser != ACTION_COUNT)
            toast(&ui->toasts, "%s is no longer bound to %s",
                  control_label(control, pads_type(&ui->input.pads)).text, action_label(loser));
        ui_settings_changed(ui);
    }
    audio_cue(ui->audio, cancelled ? CUE_BACK : CUE_CONFIRM);
    screen_pop(ui, TRANSITION_FADE);
}

static void capture_draw(const Screen *screen, const Ui *ui) {
    const Capture *capture = (const Capture *)screen;
    Canvas *canvas = ui->canvas;
    bool pad = capture->device == DEVICE_PAD;
    Rect room = sheet_room(canvas, DIALOG_WIDTH, 2 * DIALOG_ROW);
    sheet_draw(canvas, action_label(capture->action), room);
    text_draw(canvas, pad ? "Press a button, or move a stick" : "Press a key",
              rect_centre(sheet_take(canvas, &room, DIALOG_ROW)),
              ui_type(canvas, TYPE_BODY, COLOUR_WHITE, ALIGN_CENTRE));
    sheet_note(canvas, "Esc, Start or a right click cancels.", room);
}

static const ScreenKind CAPTURE = {.name = "capture",
                                   .see_through = true,
                                   .capturing = true,
                                   .handle = capture_handle,
                                   .draw = capture_draw,
                                   .close = screen_free};

static void fill(const Page *page, const Ui *ui, Menu *menu) {
    SDL_GameControllerType pad = pads_type(&ui->input.pads);
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        const Control *controls = ui->input.bound[page->device][action];
        Text names = {0};
        text_add(&names, control_label(controls[0], pad).text);
        for (int i = 1; i < BINDINGS_PER_ACTION && controls[i] != CONTROL_NONE; i++)
            text_add_format(&names, "  ·  %s", control_label(controls[i], pad).text);
        menu_set_value(menu_add(menu, (int)action, action_label(action)), "%s", names.chars);
        text_free(&names);
    }
    menu_add(menu, ITEM_RESET, "Reset all to the defaults");
}

static bool handle(const Page *page, Ui *ui, Menu *menu, const Intention *intention) {
    int id = menu_handle(menu, ui, intention);
    if (intention_is(intention, ACTION_CLEAR) && menu->selected != ITEM_RESET) {
        bindings_clear(&ui->store.settings.bindings, page->device, (Action)menu->selected);
        audio_cue(ui->audio, CUE_BACK);
        ui_settings_changed(ui);
    } else if (id == ITEM_RESET) {
        bindings_reset(&ui->store.settings.bindings, page->device);
        toast(&ui->toasts, "%s: back to the defaults", page->title);
        ui_settings_changed(ui);
    } else if (id >= 0) {
        Capture *capture = mem_alloc(1, sizeof *capture);
        *capture = (Capture){{&CAPTURE}, page->device, (Action)id};
        screen_push(ui, &capture->screen, TRANSITION_FADE);
    }
    return id != MENU_BACK;
}

static const char *help(const Page *page, int id) {
    if (id == ACTION_PAUSE)
        return page->device == DEVICE_PAD ? "Start always pauses." : "Esc always pauses.";
    return "Up to four for each action. The menus' own never change.";
}

const Page KEYBOARD_PAGE = {"Keyboard", fill,          handle,
                            help,       .binds = true, .device = DEVICE_KEYBOARD};
const Page PAD_PAGE = {"Pad", fill, handle, help, .binds = true, .device = DEVICE_PAD};
