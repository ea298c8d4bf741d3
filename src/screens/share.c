/* Hands a level, a replay or a run to a player who has no data folder to fetch it from. */
#include "screens/screens.h"

#include "base/mem.h"
#include "ui/menu.h"
#include "ui/sheet.h"

#include <stdlib.h>

enum { WIDTH = 620, NOTE_HEIGHT = 44 };
enum { ITEM_DOWNLOAD, ITEM_LINK, ITEM_COUNT };

typedef struct Share {
    Screen screen;
    Menu menu;
    char *name, *text;
} Share;

static void enter(Screen *screen, Ui *ui) {
    display_set_state_title(&ui->display, "Share", ((Share *)screen)->name);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Share *share = (Share *)screen;
    int id = menu_handle(&share->menu, ui, intention);
    if (id == ITEM_DOWNLOAD) ui->host.download(share->name, share->text);
    if (id == ITEM_LINK) ui->host.copy_link(share->name, share->text);
    if (id == MENU_BACK) screen_pop(ui, TRANSITION_FADE);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((Share *)screen)->menu, ui->canvas,
                     (SheetMenu){WIDTH, ITEM_COUNT, NOTE_HEIGHT}, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Choose"}, {ACTION_BACK, "Back"}};
    const Share *share = (const Share *)screen;
    Rect foot = sheet_draw_menu(&share->menu, ui->canvas, share->name, NOTE_HEIGHT);
    sheet_note(ui->canvas, "A link holds the whole file, and nothing is sent anywhere.", foot);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_screen(Screen *screen, Ui *ui) {
    free(((Share *)screen)->name);
    free(((Share *)screen)->text);
    screen_free(screen, ui);
}

Screen *share_screen(const char *name, const char *text) {
    static const ScreenKind KIND = {.name = "share",
                                    .see_through = true,
                                    .enter = enter,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Share *share = mem_alloc(1, sizeof *share);
    *share = (Share){{&KIND}, .name = string_copy(name), .text = string_copy(text)};
    menu_add(&share->menu, ITEM_DOWNLOAD, "Download");
    menu_add(&share->menu, ITEM_LINK, "Copy link");
    return &share->screen;
}
