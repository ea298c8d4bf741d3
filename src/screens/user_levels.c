/* The levels in the user's folder. A menu holds only so many rows, so a long list has pages. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/path.h"
#include "level/read.h"
#include "replay/replay.h"
#include "store/standing.h"
#include "ui/menu.h"
#include "ui/sheet.h"

#include <stdlib.h>

enum { WIDTH = 700, ROWS_MAX = 7, NOTE_HEIGHT = 84, LEVELS_PER_PAGE = 30 };
enum { ITEM_PAGE, ITEM_NEW, ITEM_FIRST_LEVEL };

typedef struct UserLevels {
    Screen screen;
    Menu menu;
    int page;
    bool complete; /* every level on the page has been read */
} UserLevels;

static int page_count(const Pack *pack) {
    return pack->count > 0 ? (pack->count - 1) / LEVELS_PER_PAGE + 1 : 1;
}

static void add_level(Menu *menu, Store *store, int index) {
    const PackLevel *level = &store_own_levels(store)->levels[index];
    MenuItem *item = menu_add(menu, ITEM_FIRST_LEVEL + index, level->title ? level->title : "…");
    if (!level->title) return;
    Standing standing = standing_of(store, level);
    if (level->broken)
        menu_set_value(item, "has errors");
    else if (standing.best_ticks)
        menu_set_value(item, "%s", ticks_text(standing.best_ticks).chars);
    else if (standing.finished)
        menu_set_value(item, "finished");
    else if (level->author[0])
        menu_set_value(item, "by %s", level->author);
}

static void fill(UserLevels *list, Store *store) {
    Pack *pack = store_own_levels(store);
    int pages = page_count(pack);
    list->page = (list->page + pages) % pages;
    menu_clear(&list->menu);
    if (pages > 1) {
        MenuItem *item = menu_add(&list->menu, ITEM_PAGE, "Page");
        item->kind = MENU_CHOICE;
        menu_set_value(item, "%d of %d", list->page + 1, pages);
    }
    int first = list->page * LEVELS_PER_PAGE,
        count = clamp_int(pack->count - first, 0, LEVELS_PER_PAGE);
    list->complete = pack_read_some(pack, first, count);
    for (int i = first; i < first + count; i++) add_level(&list->menu, store, i);
    menu_add(&list->menu, ITEM_NEW, "+  Start a new level")->disabled = !store->saves.folder;
}

static void start_new_level(Ui *ui) {
    char *name = NULL, *path = NULL;
    for (int number = 1; !path || os_file_kind(path) != FILE_MISSING; number++) {
        free(name);
        free(path);
        name = string_format("levels/my-level-%d.level", number);
        path = saves_path(&ui->store.saves, name);
    }
    saves_write(&ui->store.saves, name, LEVEL_STARTER);
    if (os_file_kind(path) == FILE_PLAIN) {
        toast(&ui->toasts, "Edit %s: each save shows here", path_name(path));
        go_to_level(ui, path);
    }
    free(name);
    free(path);
}

static void enter(Screen *screen, Ui *ui) {
    display_set_title(&ui->display, "Your levels");
    audio_music(ui->audio, "title");
    store_list_own_levels(&ui->store);
    fill((UserLevels *)screen, &ui->store);
}

static void update(Screen *screen, Ui *ui) {
    UserLevels *list = (UserLevels *)screen;
    if (!list->complete && !screen_is_covered(screen, ui)) fill(list, &ui->store);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    UserLevels *list = (UserLevels *)screen;
    int id = menu_handle(&list->menu, ui, intention);
    if (id == MENU_BACK) {
        screen_pop(ui, TRANSITION_FADE);
    } else if (id == ITEM_PAGE) {
        list->page += list->menu.step < 0 ? -1 : 1;
        fill(list, &ui->store);
    } else if (id == ITEM_NEW) {
        start_new_level(ui);
    } else if (id != MENU_NOTHING) {
        go_to_level(ui, store_own_levels(&ui->store)->levels[id - ITEM_FIRST_LEVEL].id.path);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((UserLevels *)screen)->menu, ui->canvas,
                     (SheetMenu){WIDTH, ROWS_MAX, NOTE_HEIGHT}, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Play"}, {ACTION_BACK, "Back"}};
    const Menu *menu = &((const UserLevels *)screen)->menu;
    Rect room = sheet_draw_menu(menu, ui->canvas, "Your levels", NOTE_HEIGHT);
    const char *folder = ui->store.own_levels.folder;
    char *note = string_format("A level is a text file. Drop one on this window%s%s",
                               folder ? ", or keep it in\n" : ".", folder ? folder : "");
    sheet_note(ui->canvas, note, room);
    free(note);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static const ScreenKind USER_LEVELS = {.name = "user levels",
                                       .see_through = true,
                                       .enter = enter,
                                       .update = update,
                                       .handle = handle,
                                       .animate = animate,
                                       .draw = draw,
                                       .close = screen_free};

Screen *user_levels_screen(void) {
    UserLevels *list = mem_alloc(1, sizeof *list);
    list->screen.kind = &USER_LEVELS;
    return &list->screen;
}
