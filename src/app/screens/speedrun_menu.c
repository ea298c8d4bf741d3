/* The way into a full run: its category, and then the campaign, a world or the user's folder. */
#include "app/screens/screens.h"

#include "app/app.h"
#include "app/play/records.h"
#include "app/run/speedrun.h"
#include "app/ui/menu.h"
#include "app/ui/sheet.h"
#include "base/mem.h"
#include "replay/replay.h"

enum { WIDTH = 620, ROWS_MAX = 8, NOTE_HEIGHT = 44, ITEM_CATEGORY = 0 };

typedef struct SpeedrunMenu {
    Screen screen;
    Menu menu;
    bool all_presents;
    const char *folders[MENU_ITEMS_MAX]; /* by id; they are the catalogue's */
} SpeedrunMenu;

static void add_route(SpeedrunMenu *routes, App *app, const char *label, const char *folder) {
    int id = routes->menu.count;
    if (id == MENU_ITEMS_MAX) return;
    routes->folders[id] = folder;
    int best = speedrun_best_ticks(&app->saves, folder, routes->all_presents);
    menu_set_value(menu_add(&routes->menu, id, label), "%s", best_time_text(best).chars);
}

static void fill(SpeedrunMenu *routes, App *app) {
    const Catalogue *catalogue = app_catalogue(app);
    menu_clear(&routes->menu);
    MenuItem *category = menu_add(&routes->menu, ITEM_CATEGORY, "Category");
    category->kind = MENU_CHOICE;
    menu_set_value(category, "%s", category_label(routes->all_presents));
    if (catalogue->level_count > 0)
        add_route(routes, app, "The whole campaign", catalogue->campaign_folder);
    for (int i = 0; i < catalogue->world_count; i++)
        add_route(routes, app, catalogue->worlds[i].title, catalogue->worlds[i].path);
    if (catalogue->user_count > 0) add_route(routes, app, "Your levels", catalogue->user_folder);
}

static void enter(Screen *screen, App *app) {
    display_set_title(&app->display, "Speedrun");
    audio_music(app->audio, "title");
    app_catalogue(app);
    catalogue_refresh_user(&app->catalogue);
    fill((SpeedrunMenu *)screen, app);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    SpeedrunMenu *routes = (SpeedrunMenu *)screen;
    int id = menu_handle(&routes->menu, app, intention);
    bool sideways =
        intention_is(intention, ACTION_MENU_LEFT) || intention_is(intention, ACTION_MENU_RIGHT);
    if (id == MENU_BACK) {
        screen_pop(app, TRANSITION_FADE);
    } else if (id == ITEM_CATEGORY || sideways) {
        routes->all_presents = !routes->all_presents;
        fill(routes, app);
    } else if (id != MENU_NOTHING) {
        Screen *run = speedrun_screen(app, routes->folders[id], routes->all_presents);
        if (run) screen_push(app, run, TRANSITION_DRIFT);
    }
}

static void draw(Screen *screen, App *app) {
    Menu *menu = &((SpeedrunMenu *)screen)->menu;
    double height = lesser(menu->count, ROWS_MAX) * MENU_ROW_HEIGHT;
    Rect room = sheet_draw(app->canvas, "Speedrun", WIDTH, height + NOTE_HEIGHT);
    menu_draw(menu, app, sheet_take(app->canvas, &room, height));
    sheet_note(app->canvas, "One level after another, on one clock. Restarts count.", room);
    Prompt prompts[] = {{ACTION_CONFIRM, menu->selected == ITEM_CATEGORY ? "Change" : "Start"},
                        {ACTION_BACK, "Back"}};
    prompts_draw(app, prompts, COUNT_OF(prompts));
}

static const ScreenKind SPEEDRUN_MENU = {.name = "speedrun menu",
                                         .see_through = true,
                                         .enter = enter,
                                         .handle = handle,
                                         .draw = draw,
                                         .close = screen_free};

Screen *speedrun_menu_screen(void) {
    SpeedrunMenu *routes = mem_alloc(1, sizeof *routes);
    routes->screen.kind = &SPEEDRUN_MENU;
    routes->menu.selected = ITEM_CATEGORY + 1;
    return &routes->screen;
}
