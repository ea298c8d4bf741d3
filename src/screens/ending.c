/* After a pack's last level: a few lines, and the player's tally. The campaign has its story at the
 * Pole, and then the credits. */
#include "screens/screens.h"

#include "base/mem.h"
#include "screens/parts/diorama.h"
#include "screens/parts/tally.h"
#include "store/story.h"
#include "ui/style.h"

#include <stdlib.h>

enum { LINE_COUNT = 3 };

static const double LINE_SECONDS = 1.8, FADE_SECONDS = 0.8;

enum { PANEL_TOP = 40, PANEL_WIDTH = 660, PANEL_HEIGHT = 222, PANEL_MARGIN = 16 };
enum { HEADING_Y = 100, FIRST_LINE_Y = 154, LINE_HEIGHT = 36, TALLY_Y = 296 };

typedef struct Ending {
    Screen screen;
    Diorama diorama;
    bool story;
    char *heading;
    Strings lines;
    Tally tally;
    double start;
    bool told; /* the credits have been opened */
} Ending;

static Buttons hop_for_joy(const World *world, const void *notes) {
    (void)notes;
    enum { PERIOD = 2 * TICKS_PER_SECOND, HELD = 20 };
    return world->tick % PERIOD >= PERIOD - HELD ? BUTTON_JUMP : 0;
}

/* Only the campaign's ending has a story to take time over. */
static double story_seconds(const Ending *ending) {
    return ending->story ? LINE_SECONDS * (LINE_COUNT + 1) : 0;
}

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
    if (ui->now - ending->start < story_seconds(ending)) {
        ending->start = ui->now - story_seconds(ending) - FADE_SECONDS;
        return;
    }
    ending->told = true;
    audio_cue(ui->audio, CUE_CONFIRM);
    if (ending->story)
        go_to_credits(ui);
    else
        screen_pop(ui, TRANSITION_DRIFT);
}

static void draw_line(Canvas *canvas, const char *text, double y, double size, Colour colour) {
    TextStyle type = ui_type(canvas, size, colour, ALIGN_CENTRE);
    type.limit = (PANEL_WIDTH - 2 * PANEL_MARGIN) * canvas_scale(canvas);
    if (colour.a) text_draw(canvas, text, ui_point(canvas, PAGE_MIDDLE, y), type);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    diorama_animate(&((Ending *)screen)->diorama, ui, (Pilot){.steer = hop_for_joy}, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    const Ending *ending = (const Ending *)screen;
    Canvas *canvas = ui->canvas;
    diorama_draw(&ending->diorama, canvas);
    if (screen_is_covered(screen, ui)) return;

    double age = ui->now - ending->start, pace = story_seconds(ending) / (LINE_COUNT + 1);
    ui_panel(canvas, ui_rect(canvas, PAGE_MIDDLE - PANEL_WIDTH / 2.0, PANEL_TOP, PANEL_WIDTH,
                             PANEL_HEIGHT));
    draw_line(canvas, ending->heading, HEADING_Y, TYPE_HEADING, COLOUR_GOLD);
    for (int i = 0; i < LINE_COUNT; i++)
        draw_line(canvas, ending->lines.items[i], FIRST_LINE_Y + i * LINE_HEIGHT, TYPE_BODY - 2,
                  colour_fade(COLOUR_WHITE, (age - (i + 0.5) * pace) / FADE_SECONDS));
    if (age < story_seconds(ending)) return;
    tally_draw(canvas, ending->tally, ui_point(canvas, PAGE_MIDDLE, TALLY_Y));
    prompts_draw(ui, &(Prompt){ACTION_CONFIRM, ending->story ? "Credits" : "Map"}, 1);
}

static void close_ending(Screen *screen, Ui *ui) {
    Ending *ending = (Ending *)screen;
    diorama_close(&ending->diorama);
    free(ending->heading);
    strings_free(&ending->lines);
    screen_free(screen, ui);
}

static const ScreenKind ENDING = {.name = "ending",
                                  .enter = enter,
                                  .handle = handle,
                                  .animate = animate,
                                  .draw = draw,
                                  .close = close_ending};

static void write_story(Ending *ending, int sleepers) {
    strings_push(&ending->lines,
                 string_format("The letter got here because %d stayed behind.", sleepers));
    strings_push(&ending->lines, string_copy("The wind has brought every one of them home."));
    strings_push(&ending->lines,
                 string_copy("And the letter? It only says: Thank you for the snow."));
}

static void write_thanks(Ending *ending, const Pack *pack) {
    int left = ending->tally.levels - ending->tally.finished;
    const char *author = pack->info.author;
    strings_push(&ending->lines, string_format("%s%s", *author ? "by " : "", author));
    strings_push(&ending->lines,
                 left ? string_format("%d level%s still to finish.", left, plural(left))
                      : string_copy("You have finished every level."));
    strings_push(&ending->lines, string_copy("Thank you for playing."));
}

Screen *ending_screen(Ui *ui, Pack *pack, int index) {
    Ending *ending = mem_alloc(1, sizeof *ending);
    ending->screen.kind = &ENDING;
    diorama_open(&ending->diorama, ui->canvas, "ending");
    ending->diorama.no_letter = true;
    for (int i = 0; i < pack->count; i++) {
        const PackLevel *level = pack_level(pack, i);
        tally_add(&ending->tally, level, standing_of(&ui->store, level));
    }
    ending->story = pack == store_campaign(&ui->store) && !pack_is_past_ending(pack, index);
    ending->heading = string_copy(ending->story ? "The North Pole"
                                  : pack_is_past_ending(pack, index)
                                      ? pack->worlds[pack->levels[index].world].title
                                      : pack->info.title);
    if (ending->story)
        write_story(ending, story_count_sleepers(&ui->store));
    else
        write_thanks(ending, pack);
    return &ending->screen;
}
