#include "app/screens/pause.h"

#include "app/app.h"
#include "app/screens/screens.h"
#include "app/ui/menu.h"
#include "app/ui/sheet.h"
#include "base/mem.h"

#include <limits.h>
#include <stdlib.h>

enum { WIDTH = 440, ROWS_MAX = 9 };

/* Clear of any id that the owner might use. */
enum { ITEM_RESUME = INT_MAX - 2, ITEM_OPTIONS, ITEM_QUIT };

typedef struct Pause {
    Screen screen;
    Screen *owner;
    PauseChoice *chosen;
    char title[MENU_TEXT_MAX];
    Menu menu;
} Pause;

static void enter(Screen *screen, App *app) {
    display_set_state_title(&app->display, "Paused", ((Pause *)screen)->title);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    Pause *pause = (Pause *)screen;
    int id = menu_handle(&pause->menu, app, intention);
    /* A key that is bound to Pause but also works menus does the latter here. */
    if (intention->actions == 1U << ACTION_PAUSE && intention->kind == INTENTION_PRESS)
        id = ITEM_RESUME;

    if (id == ITEM_RESUME || id == MENU_BACK) {
        screen_pop(app, TRANSITION_CUT);
    } else if (id == ITEM_OPTIONS) {
        screen_push(app, options_screen(), TRANSITION_FADE);
    } else if (id == ITEM_QUIT) {
        app->quit = true;
    } else if (id != MENU_NOTHING) {
        screen_pop(app, TRANSITION_CUT);
        pause->chosen(pause->owner, app, id);
    }
}

static void draw(Screen *screen, App *app) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Choose"}, {ACTION_BACK, "Resume"}};
    if (screen_top(app) != screen) return;
    Pause *pause = (Pause *)screen;
    double height = lesser(pause->menu.count, ROWS_MAX) * MENU_ROW_HEIGHT;
    menu_draw(&pause->menu, app, sheet_draw(app->canvas, pause->title, WIDTH, height));
    prompts_draw(app, PROMPTS, COUNT_OF(PROMPTS));
}

static const ScreenKind PAUSE = {.name = "pause",
                                 .see_through = true,
                                 .enter = enter,
                                 .handle = handle,
                                 .draw = draw,
                                 .close = screen_free};

void pause_open(App *app, const char *title, const PauseItem *items, int count,
                PauseChoice *chosen) {
    Pause *pause = mem_alloc(1, sizeof *pause);
    pause->screen.kind = &PAUSE;
    pause->owner = screen_top(app);
    pause->chosen = chosen;
    SDL_utf8strlcpy(pause->title, title, sizeof pause->title);
    menu_add(&pause->menu, ITEM_RESUME, "Resume");
    for (int i = 0; i < count; i++) menu_add(&pause->menu, items[i].id, items[i].label);
    menu_add(&pause->menu, ITEM_OPTIONS, "Options");
    menu_add(&pause->menu, ITEM_QUIT, "Quit the game");
    audio_hush(app->audio);
    screen_push(app, &pause->screen, TRANSITION_FADE);
}
