/* The options: a list of pages on the left, and the chosen page's rows on the right. */
#include "app/screens/screens.h"

#include "app/app.h"
#include "app/screens/options/page.h"
#include "app/ui/sheet.h"
#include "app/ui/style.h"
#include "base/mem.h"

enum { TABS_WIDTH = 240, GUTTER = 44, ROWS_WIDTH = 620, ROWS = 7, HELP_HEIGHT = 48 };

static const Page *const PAGES[] = {&SOUND_PAGE,   &DISPLAY_PAGE,  &COMFORT_PAGE,
                                    &RUNNING_PAGE, &KEYBOARD_PAGE, &PAD_PAGE};

typedef struct Options {
    Screen screen;
    Menu tabs, rows;
    const Page *page;
} Options;

static void focus_rows(Options *options, bool rows) {
    options->rows.idle = !rows;
    options->tabs.idle = rows;
}

static void fill_rows(Options *options, App *app) {
    if (options->page != PAGES[options->tabs.selected])
        options->rows = (Menu){.idle = true, .area = options->rows.area};
    options->page = PAGES[options->tabs.selected];
    menu_clear(&options->rows);
    options->page->fill(options->page, app, &options->rows);
}

static void handle_tabs(Options *options, App *app, const Intention *intention) {
    /* The mouse crosses other tabs on its way to the rows, so only a click turns the page. */
    if (intention->kind == INTENTION_POINT) return;
    int id = menu_handle(&options->tabs, app, intention);
    fill_rows(options, app);
    if (id == MENU_BACK) screen_pop(app, TRANSITION_FADE);
    if (id >= 0 || intention_is(intention, ACTION_MENU_RIGHT)) focus_rows(options, true);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    Options *options = (Options *)screen;
    if (menu_under_mouse(&options->rows, intention)) focus_rows(options, true);
    if (menu_under_mouse(&options->tabs, intention) && intention->kind != INTENTION_POINT)
        focus_rows(options, false);
    /* A player with the mouse has no focus to step back through. */
    if (app->input.mouse_used && intention_is(intention, ACTION_BACK)) focus_rows(options, false);

    if (options->rows.idle) {
        handle_tabs(options, app, intention);
        return;
    }
    bool on_button = options->rows.items[options->rows.selected].kind == MENU_BUTTON;
    if (!options->page->handle(options->page, app, &options->rows, intention) ||
        (on_button && intention_is(intention, ACTION_MENU_LEFT)))
        focus_rows(options, false);
}

static void draw_prompts(const Options *options, App *app) {
    static const Prompt TABS[] = {{ACTION_CONFIRM, "Open"}, {ACTION_BACK, "Back"}};
    static const Prompt SETTING[] = {{ACTION_CONFIRM, "Change"}, {ACTION_BACK, "Back"}};
    static const Prompt SLIDER[] = {
        {ACTION_MENU_LEFT, "Less"}, {ACTION_MENU_RIGHT, "More"}, {ACTION_BACK, "Back"}};
    static const Prompt BINDING[] = {
        {ACTION_CONFIRM, "Add"}, {ACTION_CLEAR, "Clear"}, {ACTION_BACK, "Back"}};
    if (options->rows.idle)
        prompts_draw(app, TABS, COUNT_OF(TABS));
    else if (!options->page->options)
        prompts_draw(app, BINDING, COUNT_OF(BINDING));
    else if (options->rows.items[options->rows.selected].kind == MENU_SLIDER)
        prompts_draw(app, SLIDER, COUNT_OF(SLIDER));
    else
        prompts_draw(app, SETTING, COUNT_OF(SETTING));
}

static void draw(Screen *screen, App *app) {
    if (screen_top(app) != screen) return;
    Options *options = (Options *)screen;
    Canvas *canvas = app->canvas;
    double unit = canvas_scale(canvas);
    fill_rows(options, app);

    Rect room = sheet_draw(canvas, "Options", TABS_WIDTH + GUTTER + ROWS_WIDTH,
                           ROWS * MENU_ROW_HEIGHT + HELP_HEIGHT);
    menu_draw(&options->tabs, app, (Rect){room.x, room.y, TABS_WIDTH * unit, room.h});
    Rect rule = {room.x + (TABS_WIDTH + GUTTER / 2.0) * unit, room.y, 2 * unit, room.h};
    canvas_fill(canvas, rule, colour_fade(COLOUR_MIST, 0.2));

    room = (Rect){room.x + (TABS_WIDTH + GUTTER) * unit, room.y, ROWS_WIDTH * unit, room.h};
    menu_draw(&options->rows, app, sheet_take(canvas, &room, ROWS * MENU_ROW_HEIGHT));
    if (!options->rows.idle)
        sheet_note(canvas, options->page->help(options->page, options->rows.selected), room);
    draw_prompts(options, app);
}

static void enter(Screen *screen, App *app) {
    display_set_title(&app->display, "Options");
    fill_rows((Options *)screen, app);
}

static const ScreenKind OPTIONS = {.name = "options",
                                   .see_through = true,
                                   .enter = enter,
                                   .handle = handle,
                                   .draw = draw,
                                   .close = screen_free};

Screen *options_screen(void) {
    Options *options = mem_alloc(1, sizeof *options);
    options->screen.kind = &OPTIONS;
    for (int i = 0; i < COUNT_OF(PAGES); i++) menu_add(&options->tabs, i, PAGES[i]->title);
    return &options->screen;
}
