/* After the last level: a few lines of story at the Pole, the player's tally, then the credits. */
#include "screens/screens.h"

#include "base/mem.h"
#include "screens/parts/diorama.h"
#include "screens/parts/tally.h"
#include "ui/style.h"

static const char *const LINES[] = {
    "The letter got here because so many stayed behind.",
    "Tonight the wind brings every one of them home.",
    "And the letter? It only says: Thank you for the snow.",
};

static const double LINE_SECONDS = 1.8, FADE_SECONDS = 0.8;

enum { PANEL_TOP = 40, PANEL_WIDTH = 660, PANEL_HEIGHT = 222 };
enum { HEADING_Y = 100, FIRST_LINE_Y = 154, LINE_HEIGHT = 36, TALLY_Y = 296 };

typedef struct Ending {
    Screen screen;
    Diorama diorama;
    Tally tally;
    double start;
    bool told; /* the credits have been opened */
} Ending;

static Buttons hop_for_joy(const World *world) {
    enum { PERIOD = 2 * TICKS_PER_SECOND, HELD = 20 };
    return world->tick % PERIOD >= PERIOD - HELD ? BUTTON_JUMP : 0;
}

static double story_seconds(void) { return LINE_SECONDS * (COUNT_OF(LINES) + 1); }

static void enter(Screen *screen, Ui *ui) {
    Ending *ending = (Ending *)screen;
    if (ending->told) {
        screen_pop(ui, TRANSITION_DRIFT);
        return;
    }
    ending->start = ui->now;
    display_set_title(&ui->display, "The end");
    audio_music(ui->audio, "title");
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Ending *ending = (Ending *)screen;
    if (!intention_is(intention, ACTION_CONFIRM) && !intention_is(intention, ACTION_BACK) &&
        intention->kind != INTENTION_CLICK)
        return;
    /* The first press only hurries the story, so that nobody skips it by accident. */
    if (ui->now - ending->start < story_seconds()) {
        ending->start = ui->now - story_seconds() - FADE_SECONDS;
        return;
    }
    ending->told = true;
    audio_cue(ui->audio, CUE_CONFIRM);
    go_to_credits(ui);
}

static void draw_line(Canvas *canvas, const char *text, double y, double size, Colour colour) {
    TextStyle type = ui_type(canvas, size, colour, ALIGN_CENTRE);
    if (colour.a) text_draw(canvas, text, ui_point(canvas, PAGE_MIDDLE, y), type);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    diorama_animate(&((Ending *)screen)->diorama, ui->canvas, hop_for_joy, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Credits"}};
    const Ending *ending = (const Ending *)screen;
    Canvas *canvas = ui->canvas;
    diorama_draw(&ending->diorama, canvas);
    if (screen_is_covered(screen, ui)) return;

    double age = ui->now - ending->start;
    ui_panel(canvas, ui_rect(canvas, PAGE_MIDDLE - PANEL_WIDTH / 2.0, PANEL_TOP, PANEL_WIDTH,
                             PANEL_HEIGHT));
    draw_line(canvas, "The North Pole", HEADING_Y, TYPE_HEADING, COLOUR_GOLD);
    for (int i = 0; i < COUNT_OF(LINES); i++)
        draw_line(canvas, LINES[i], FIRST_LINE_Y + i * LINE_HEIGHT, TYPE_BODY - 2,
                  colour_fade(COLOUR_WHITE, (age - (i + 0.5) * LINE_SECONDS) / FADE_SECONDS));
    if (age < story_seconds()) return;
    tally_draw(canvas, ending->tally, ui_point(canvas, PAGE_MIDDLE, TALLY_Y));
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_ending(Screen *screen, Ui *ui) {
    diorama_close(&((Ending *)screen)->diorama);
    screen_free(screen, ui);
}

static const ScreenKind ENDING = {.name = "ending",
                                  .enter = enter,
                                  .handle = handle,
                                  .animate = animate,
                                  .draw = draw,
                                  .close = close_ending};

Screen *ending_screen(Ui *ui) {
    Ending *ending = mem_alloc(1, sizeof *ending);
    ending->screen.kind = &ENDING;
    diorama_open(&ending->diorama, ui->canvas, "ending");
    Pack *campaign = store_campaign(&ui->store);
    for (int i = 0; i < campaign->count; i++) {
        const PackLevel *level = pack_level(campaign, i);
        tally_add(&ending->tally, level, standing_of(&ui->store, level));
    }
    return &ending->screen;
}
