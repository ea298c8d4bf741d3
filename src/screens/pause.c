/* The pause menu, laid over the screen that asks for it. */
#include "screens/screens.h"

#include "base/mem.h"
#include "ui/menu.h"
#include "ui/sheet.h"

#include <limits.h>

enum { WIDTH = 440, ROWS_MAX = 9 };

/* Clear of any id that the owner might use. */
enum { ITEM_RESUME = INT_MAX - 3, ITEM_UNSAVED, ITEM_OPTIONS, ITEM_QUIT };

typedef struct Pause {
    Screen screen;
    Screen *owner;
    PauseChoice *chosen;
    char title[MENU_TEXT_MAX];
    Menu menu;
    int own_count; /* Resume and the owner's items, with which the menu starts */
} Pause;

static void enter(Screen *screen, Ui *ui) {
    Pause *pause = (Pause *)screen;
    display_set_state_title(&ui->display, "Paused", pause->title);
    pause->menu.count = pause->own_count;
    if (ui->store.saves.unsaved_count > 0) menu_add(&pause->menu, ITEM_UNSAVED, "Save elsewhere");
    menu_add(&pause->menu, ITEM_OPTIONS, "Options");
    if (ui->host.desktop) menu_add(&pause->menu, ITEM_QUIT, "Quit the game");
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Pause *pause = (Pause *)screen;
    int id = menu_handle(&pause->menu, ui, intention);
    /* A key that is bound to Pause but also works menus does the latter here. */
    if (intention->actions == action_bit(ACTION_PAUSE) && intention->kind == INTENTION_PRESS)
        id = ITEM_RESUME;

    if (id == ITEM_RESUME || id == MENU_BACK) {
        screen_pop(ui, TRANSITION_CUT);
    } else if (id == ITEM_OPTIONS) {
        go_to_options(ui);
    } else if (id == ITEM_UNSAVED) {
        go_to_unsaved(ui);
    } else if (id == ITEM_QUIT) {
        ui->quit = true;
    } else if (id != MENU_NOTHING) {
        screen_pop(ui, TRANSITION_CUT);
        pause->chosen(pause->owner, ui, id);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((Pause *)screen)->menu, ui->canvas, (SheetMenu){WIDTH, ROWS_MAX, 0},
                     seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Choose"}, {ACTION_BACK, "Resume"}};
    if (screen_is_covered(screen, ui)) return;
    const Pause *pause = (const Pause *)screen;
    sheet_draw_menu(&pause->menu, ui->canvas, pause->title, 0);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static const ScreenKind PAUSE = {.name = "pause",
                                 .see_through = true,
                                 .enter = enter,
                                 .handle = handle,
                                 .animate = animate,
                                 .draw = draw,
                                 .close = screen_free};

Screen *pause_screen(Screen *owner, const char *title, const PauseItem *items, int count,
                     PauseChoice *chosen) {
    Pause *pause = mem_alloc(1, sizeof *pause);
    pause->screen.kind = &PAUSE;
    pause->owner = owner;
    pause->chosen = chosen;
    SDL_utf8strlcpy(pause->title, title, sizeof pause->title);
    menu_add(&pause->menu, ITEM_RESUME, "Resume");
    for (int i = 0; i < count; i++) menu_add(&pause->menu, items[i].id, items[i].label);
    pause->own_count = pause->menu.count;
    return &pause->screen;
}
