/* The options: a list of pages on the left, and the chosen page's rows on the right. */
#include "screens/screens.h"

#include "base/mem.h"
#include "screens/options/page.h"
#include "ui/sheet.h"
#include "ui/style.h"

enum { TABS_WIDTH = 240, GUTTER = 44, ROWS_WIDTH = 620, ROWS = 7, HELP_HEIGHT = 48 };

static const Page *const PAGES[] = {&SOUND_PAGE,    &DISPLAY_PAGE,  &COMFORT_PAGE, &RUNNING_PAGE,
                                    &WARDROBE_PAGE, &KEYBOARD_PAGE, &PAD_PAGE};

typedef struct Options {
    Screen screen;
    Menu tabs, rows;
    const Page *page;
} Options;

static void focus_rows(Options *options, bool rows) {
    options->rows.idle = !rows;
    options->tabs.idle = rows;
}

static void fill_rows(Options *options, const Ui *ui) {
    if (options->page != PAGES[options->tabs.selected])
        options->rows = (Menu){.idle = true, .area = options->rows.area};
    options->page = PAGES[options->tabs.selected];
    menu_clear(&options->rows);
    options->page->fill(options->page, ui, &options->rows);
}

static void handle_tabs(Options *options, Ui *ui, const Intention *intention) {
    /* The mouse crosses other tabs on its way to the rows, so only a click turns the page. */
    if (intention->kind == INTENTION_POINT) return;
    int id = menu_handle(&options->tabs, ui, intention);
    const Page *page = PAGES[options->tabs.selected];
    if (page != options->page && page->open) page->open(&ui->store);
    fill_rows(options, ui);
    if (id == MENU_BACK) screen_pop(ui, TRANSITION_FADE);
    if (id >= 0 || intention_is(intention, ACTION_MENU_RIGHT)) focus_rows(options, true);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Options *options = (Options *)screen;
    if (menu_under_mouse(&options->rows, intention)) focus_rows(options, true);
    if (menu_under_mouse(&options->tabs, intention) && intention->kind != INTENTION_POINT)
        focus_rows(options, false);
    /* A player with the mouse has no focus to step back through. */
    if (ui->input.mouse_used && intention_is(intention, ACTION_BACK)) focus_rows(options, false);

    if (options->rows.idle) {
        handle_tabs(options, ui, intention);
        return;
    }
    bool on_button = options->rows.items[options->rows.selected].kind == MENU_BUTTON;
    if (!options->page->handle(options->page, ui, &options->rows, intention) ||
        (on_button && intention_is(intention, ACTION_MENU_LEFT)))
        focus_rows(options, false);
}

static void draw_prompts(const Options *options, const Ui *ui) {
    static const Prompt TABS[] = {{ACTION_CONFIRM, "Open"}, {ACTION_BACK, "Back"}};
    static const Prompt SETTING[] = {{ACTION_CONFIRM, "Change"}, {ACTION_BACK, "Back"}};
    static const Prompt SLIDER[] = {
        {ACTION_MENU_LEFT, "Less"}, {ACTION_MENU_RIGHT, "More"}, {ACTION_BACK, "Back"}};
    static const Prompt BINDING[] = {
        {ACTION_CONFIRM, "Add"}, {ACTION_CLEAR, "Clear"}, {ACTION_BACK, "Back"}};
    if (options->rows.idle)
        prompts_draw(ui, TABS, COUNT_OF(TABS));
    else if (options->page->binds)
        prompts_draw(ui, BINDING, COUNT_OF(BINDING));
    else if (options->rows.items[options->rows.selected].kind == MENU_SLIDER)
        prompts_draw(ui, SLIDER, COUNT_OF(SLIDER));
    else
        prompts_draw(ui, SETTING, COUNT_OF(SETTING));
}

static Rect room_of(const Canvas *canvas) {
    return sheet_room(canvas, TABS_WIDTH + GUTTER + ROWS_WIDTH,
                      ROWS * MENU_ROW_HEIGHT + HELP_HEIGHT);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Options *options = (Options *)screen;
    double unit = canvas_scale(ui->canvas);
    Rect room = room_of(ui->canvas);
    Rect rows = {room.x + (TABS_WIDTH + GUTTER) * unit, room.y, ROWS_WIDTH * unit,
                 ROWS * MENU_ROW_HEIGHT * unit};
    fill_rows(options, ui);
    menu_place(&options->tabs, ui->canvas, (Rect){room.x, room.y, TABS_WIDTH * unit, room.h},
               seconds);
    menu_place(&options->rows, ui->canvas, rows, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    if (screen_is_covered(screen, ui)) return;
    const Options *options = (const Options *)screen;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Rect room = room_of(canvas), rows = options->rows.area;
    sheet_draw(canvas, "Options", room);
    menu_draw(&options->tabs, canvas);
    Rect rule = {room.x + (TABS_WIDTH + GUTTER / 2.0) * unit, room.y, 2 * unit, room.h};
    canvas_fill(canvas, rule, colour_fade(COLOUR_MIST, 0.2));
    menu_draw(&options->rows, canvas);
    if (options->page->draw) options->page->draw(ui, rows);
    Rect help = {rows.x, rows.y + rows.h, rows.w, room.h - rows.h};
    int id = options->rows.items[options->rows.selected].id;
    if (!options->rows.idle) sheet_note(canvas, options->page->help(options->page, id), help);
    draw_prompts(options, ui);
}

static void enter(Screen *screen, Ui *ui) {
    display_set_title(&ui->display, "Options");
    fill_rows((Options *)screen, ui);
}

static const ScreenKind OPTIONS = {.name = "options",
                                   .see_through = true,
                                   .enter = enter,
                                   .handle = handle,
                                   .animate = animate,
                                   .draw = draw,
                                   .close = screen_free};

Screen *options_screen(void) {
    Options *options = mem_alloc(1, sizeof *options);
    options->screen.kind = &OPTIONS;
    for (int i = 0; i < COUNT_OF(PAGES); i++) menu_add(&options->tabs, i, PAGES[i]->title);
    return &options->screen;
}
