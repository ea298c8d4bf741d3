/* A level's hints in words, shown one at a time. What gives the route away is offered only after
 * the last of them. */
#include "screens/screens.h"

#include "base/mem.h"
#include "play/presenter.h"
#include "ui/sheet.h"
#include "ui/style.h"

#include <limits.h>
#include <stdlib.h>

enum { WIDTH = 860, MOST_HEIGHT = 520, NUMBER_WIDTH = 56, GAP = 18, SMALLEST_TYPE = 8 };
enum { MENU_WIDTH = 440 };

/* Clear of any id that the owner might use. */
enum { ITEM_BACK = INT_MAX - 1, ITEM_MORE };

typedef struct Hints {
    Screen screen;
    Screen *owner;
    PauseChoice *chosen;
    Strings texts; /* copies, as the level may be reloaded beneath */
    int *shown;
    char heading[32];
    Menu offers, menu;
    TextStyle type;
    Rect room;
} Hints;

static bool has_more(const Hints *hints) { return *hints->shown < (int)hints->texts.count; }

static void fill(Hints *hints) {
    Menu *menu = &hints->menu;
    menu_clear(menu);
    menu_add(menu, ITEM_BACK, "Let me try");
    if (has_more(hints)) menu_add(menu, ITEM_MORE, "Another hint");
    for (int i = 0; !has_more(hints) && i < hints->offers.count; i++)
        menu_add(menu, hints->offers.items[i].id, hints->offers.items[i].label);
    /* So that one press too many gives nothing away. */
    menu->selected = 0;
}

static void enter(Screen *screen, Ui *ui) {
    Hints *hints = (Hints *)screen;
    fill(hints);
    snprintf(hints->heading, sizeof hints->heading, "Hint %d of %d", *hints->shown,
             (int)hints->texts.count);
    display_set_title(&ui->display, hints->heading);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Hints *hints = (Hints *)screen;
    int id = menu_handle(&hints->menu, ui, intention);
    if (id == ITEM_MORE) {
        ++*hints->shown;
        enter(screen, ui);
    } else if (id != MENU_NOTHING) {
        screen_pop(ui, TRANSITION_CUT);
        if (id != ITEM_BACK && id != MENU_BACK) hints->chosen(hints->owner, ui, id);
    }
}

/* In pixels, with the gap below it. */
static double height_of(const Hints *hints, const Ui *ui, int index) {
    char *speech = presenter_speech(ui, hints->texts.items[index]);
    double height = text_measure(ui->canvas, speech, hints->type).y;
    free(speech);
    return height + GAP * canvas_scale(ui->canvas);
}

/* Long hints are set smaller, until all fit. */
static void animate(Screen *screen, const Ui *ui, double seconds) {
    Hints *hints = (Hints *)screen;
    double unit = canvas_scale(ui->canvas), rows = hints->menu.count * MENU_ROW_HEIGHT;
    double words = MOST_HEIGHT;
    for (int size = TYPE_BODY; size >= SMALLEST_TYPE && words + rows > MOST_HEIGHT; size -= 4) {
        hints->type =
            (TextStyle){size * unit,    COLOUR_WHITE, .wrap = (WIDTH - 2 * NUMBER_WIDTH) * unit,
                        .spacing = 1.5, .bold = true, .keys = true};
        words = 0;
        for (int i = 0; i < *hints->shown; i++) words += height_of(hints, ui, i) / unit;
    }
    Rect room = hints->room = sheet_room(ui->canvas, WIDTH, lesser(words + rows, MOST_HEIGHT));
    Vec centre = {rect_centre(room).x, room.y + room.h - rows * unit / 2};
    menu_place(&hints->menu, ui->canvas, rect_around(centre, MENU_WIDTH * unit, rows * unit),
               seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Choose"}, {ACTION_BACK, "Resume"}};
    const Hints *hints = (const Hints *)screen;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas), y = hints->room.y;
    sheet_draw(canvas, hints->heading, hints->room);
    for (int i = 0; i < *hints->shown; i++) {
        bool latest = i == *hints->shown - 1;
        TextStyle type = hints->type;
        type.colour = latest ? COLOUR_WHITE : COLOUR_MIST;
        Vec dot = {hints->room.x + NUMBER_WIDTH * unit / 2, y + type.size * type.spacing / 2};
        canvas_disc(canvas, dot, 15 * unit, latest ? COLOUR_GOLD : COLOUR_MIST);
        text_draw(canvas, number_text(i + 1, 0).chars, dot,
                  ui_type(canvas, TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE));
        char *speech = presenter_speech(ui, hints->texts.items[i]);
        text_draw(canvas, speech, vec(hints->room.x + NUMBER_WIDTH * unit, y), type);
        free(speech);
        y += height_of(hints, ui, i);
    }
    menu_draw(&hints->menu, canvas);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_screen(Screen *screen, Ui *ui) {
    strings_free(&((Hints *)screen)->texts);
    screen_free(screen, ui);
}

Screen *hints_screen(Screen *owner, const Level *level, int *shown, const PauseItem *items,
                     int count, PauseChoice *chosen) {
    static const ScreenKind KIND = {.name = "hints",
                                    .see_through = true,
                                    .enter = enter,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Hints *hints = mem_alloc(1, sizeof *hints);
    *hints = (Hints){.screen.kind = &KIND, .owner = owner, .chosen = chosen, .shown = shown};
    for (int i = 0; i < level->hint_count; i++)
        strings_push(&hints->texts, string_copy(level->hints[i]));
    *shown = clamp_int(*shown, 1, level->hint_count);
    for (int i = 0; i < count; i++) menu_add(&hints->offers, items[i].id, items[i].label);
    return &hints->screen;
}
