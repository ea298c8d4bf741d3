#include "screens/options/page.h"

#include "base/mem.h"
#include "play/livesplit.h"
#include "ui/sheet.h"
#include "ui/style.h"
#include "ui/ui.h"

#include <string.h>

enum { WIDTH = 560, FIELD_HEIGHT = 54, NOTE_HEIGHT = 50 };

typedef struct Address {
    Screen screen;
    char text[SETTINGS_ADDRESS_MAX]; /* printable ASCII, padded with NULs */
    bool refused;
} Address;

static void type_in(Address *address, const char *typed) {
    size_t length = strlen(address->text);
    for (; *typed && length < sizeof address->text - 1; typed++)
        if (*typed > ' ' && *typed <= '~') address->text[length++] = *typed;
    address->refused = false;
}

static void save_address(Address *address, Ui *ui) {
    LiveSplitAddress parsed;
    address->refused = !livesplit_parse_address(address->text, &parsed);
    audio_cue(ui->audio, address->refused ? CUE_REFUSE : CUE_CONFIRM);
    if (address->refused) return;
    memcpy(ui->store.settings.livesplit_address, address->text, sizeof address->text);
    ui_settings_changed(ui);
    screen_pop(ui, TRANSITION_FADE);
}

/* Letters and the space bar work menus, but here they are only typing. */
static bool is_typing(Control control) {
    return control == SDL_SCANCODE_SPACE ||
           (control >= SDL_SCANCODE_A && control <= SDL_SCANCODE_Z);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Address *address = (Address *)screen;
    size_t length = strlen(address->text);
    if (intention->kind == INTENTION_TEXT) type_in(address, intention->text);
    if (is_typing(intention->control)) return;
    if (intention_repeats(intention, ACTION_CLEAR) && length > 0) address->text[length - 1] = '\0';
    if (intention_is(intention, ACTION_CONFIRM)) save_address(address, ui);
    if (intention_is(intention, ACTION_BACK)) {
        audio_cue(ui->audio, CUE_BACK);
        screen_pop(ui, TRANSITION_FADE);
    }
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Save"}, {ACTION_BACK, "Cancel"}};
    const Address *address = (const Address *)screen;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Rect room = sheet_room(canvas, WIDTH, FIELD_HEIGHT + NOTE_HEIGHT);
    sheet_draw(canvas, "LiveSplit address", room);
    Rect field = sheet_take(canvas, &room, FIELD_HEIGHT);
    canvas_panel(canvas, field, 14 * unit, COLOUR_WHITE);

    /* The end of a long address stays in view. */
    TextStyle type = ui_type(canvas, TYPE_BODY, COLOUR_INK, ALIGN_RIGHT);
    Rect inside = rect_grow(field, -12 * unit);
    double end = inside.x + lesser(text_measure(canvas, address->text, type).x, inside.w);
    canvas_clip(canvas, &inside);
    text_draw(canvas, address->text, vec(end, rect_centre(field).y), type);
    canvas_clip(canvas, NULL);
    canvas_fill(canvas, (Rect){end + 2 * unit, inside.y, 2 * unit, inside.h}, COLOUR_SCARF);

    sheet_note(canvas,
               address->refused ? "That is no address. It should look like localhost:16834."
                                : "Type a host and a port, such as localhost:16834.",
               room);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_address(Screen *screen, Ui *ui) {
    SDL_StopTextInput();
    screen_free(screen, ui);
}

static const ScreenKind ADDRESS = {.name = "address",
                                   .see_through = true,
                                   .capturing = true,
                                   .handle = handle,
                                   .draw = draw,
                                   .close = close_address};

Screen *address_screen(Ui *ui) {
    Address *address = mem_alloc(1, sizeof *address);
    address->screen.kind = &ADDRESS;
    type_in(address, ui->store.settings.livesplit_address);
    SDL_StartTextInput();
    return &address->screen;
}
