#include "screens/screens.h"

#include "base/mem.h"
#include "ui/sheet.h"
#include "ui/style.h"

enum { WIDTH = 760, LINE_HEIGHT = 42, ROLE_WIDTH = 200, GUTTER = 24, NOTE_HEIGHT = 56 };

static const struct {
    const char *role, *names;
} CREDITS[] = {
    {"Game, art, music", "The Snowstack contributors"},
    {"Physics", "Chipmunk2D, by Scott Lembcke"},
    {"Window, sound", "SDL, by Sam Lantinga and contributors"},
    {"Hashes", "xxHash, by Yann Collet"},
    {"Text", "HarfBuzz, FriBidi and utf8proc"},
    {"Type", "Quicksand, by Andrew Paglinawan; DejaVu"},
    {"Instruments", "FluidR3 sound font, by Frank Wen"},
    {"Inspiration", "Celeste; A Good Snowman Is Hard To Build"},
};

static void enter(Screen *screen, Ui *ui) {
    (void)screen;
    display_set_title(&ui->display, "Credits");
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    (void)screen;
    if (intention_is(intention, ACTION_BACK) || intention_is(intention, ACTION_CONFIRM) ||
        intention->kind == INTENTION_CLICK) {
        audio_cue(ui->audio, CUE_BACK);
        screen_pop(ui, TRANSITION_FADE);
    }
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_BACK, "Back"}};
    (void)screen;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Rect room = sheet_room(canvas, WIDTH, COUNT_OF(CREDITS) * LINE_HEIGHT + NOTE_HEIGHT);
    sheet_draw(canvas, "Credits", room);
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        Vec at = {room.x + ROLE_WIDTH * unit,
                  rect_centre(sheet_take(canvas, &room, LINE_HEIGHT)).y};
        text_draw(canvas, CREDITS[i].role, at,
                  ui_type(canvas, TYPE_SMALL + 2, COLOUR_MIST, ALIGN_RIGHT));
        text_draw(canvas, CREDITS[i].names, vec(at.x + GUTTER * unit, at.y),
                  ui_type(canvas, TYPE_BODY - 2, COLOUR_WHITE, ALIGN_LEFT));
    }
    sheet_note(canvas, "Free software under the MIT licence. Thank you for playing.", room);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static const ScreenKind CREDITS_SCREEN = {.name = "credits",
                                          .see_through = true,
                                          .enter = enter,
                                          .handle = handle,
                                          .draw = draw,
                                          .close = screen_free};

Screen *credits_screen(void) {
    Screen *screen = mem_alloc(1, sizeof *screen);
    screen->kind = &CREDITS_SCREEN;
    return screen;
}
