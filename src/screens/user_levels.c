/* The levels in the user's folder. A menu holds only so many rows, so a long list has pages. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/path.h"
#include "level/read.h"
#include "replay/replay.h"
#include "store/standing.h"
#include "ui/menu.h"
#include "ui/reports.h"
#include "ui/sheet.h"

#include <stdlib.h>

enum { WIDTH = 700, ROWS_MAX = 7, NOTE_HEIGHT = 84, LEVELS_PER_PAGE = 30 };
enum { ITEM_PAGE, ITEM_NEW, ITEM_OPEN_FILE, ITEM_OPEN_FOLDER, ITEM_FIRST_LEVEL };

typedef struct UserLevels {
    Screen screen;
    Menu menu;
    int page;
    bool complete; /* every level on the page has been read */
    int doomed;    /* the item that one more press of Clear removes, or 0 */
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

static void fill(UserLevels *list, Ui *ui) {
    Store *store = &ui->store;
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
    if (ui->host.desktop) {
        menu_add(&list->menu, ITEM_NEW, "+  Start a new level")->disabled = !store->saves.folder;
    } else {
        menu_add(&list->menu, ITEM_OPEN_FILE, "+  Open a file");
        menu_add(&list->menu, ITEM_OPEN_FOLDER, "+  Open a folder");
    }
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

/* On a desktop the player has the folder for that. */
static bool may_remove(const Menu *menu, const Ui *ui) {
    return !ui->host.desktop && menu->items[menu->selected].id >= ITEM_FIRST_LEVEL;
}

static void remove_level(UserLevels *list, Ui *ui) {
    const MenuItem *item = &list->menu.items[list->menu.selected];
    if (list->doomed != item->id) {
        list->doomed = item->id;
        toast(&ui->toasts, "Press it again to remove %s", item->label);
        return;
    }
    const LevelId *id = &store_own_levels(&ui->store)->levels[item->id - ITEM_FIRST_LEVEL].id;
    char *solution = level_id_solution(id);
    int error = os_remove(id->path);
    if (error) {
        toast_warning(&ui->toasts, "Could not remove %s: %s.", item->label, reports_why(ui, error));
    } else {
        os_remove(solution);
        toast(&ui->toasts, "Removed %s", item->label);
    }
    free(solution);
    list->doomed = 0;
    store_list_own_levels(&ui->store);
    fill(list, ui);
}

static void enter(Screen *screen, Ui *ui) {
    display_set_title(&ui->display, "Your levels");
    audio_music(ui->audio, "title");
    store_list_own_levels(&ui->store);
    fill((UserLevels *)screen, ui);
}

static void update(Screen *screen, Ui *ui) {
    UserLevels *list = (UserLevels *)screen;
    if (!list->complete && !screen_is_covered(screen, ui)) fill(list, ui);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    UserLevels *list = (UserLevels *)screen;
    if (intention_is(intention, ACTION_CLEAR) && may_remove(&list->menu, ui)) {
        remove_level(list, ui);
        return;
    }
    if (intention->kind == INTENTION_PRESS) list->doomed = 0;
    int id = menu_handle(&list->menu, ui, intention);
    if (id == MENU_BACK) {
        screen_pop(ui, TRANSITION_FADE);
    } else if (id == ITEM_PAGE) {
        list->page += list->menu.step < 0 ? -1 : 1;
        fill(list, ui);
    } else if (id == ITEM_NEW) {
        start_new_level(ui);
    } else if (id == ITEM_OPEN_FILE || id == ITEM_OPEN_FOLDER) {
        ui->host.choose_files(id == ITEM_OPEN_FOLDER);
    } else if (id != MENU_NOTHING) {
        go_to_level(ui, store_own_levels(&ui->store)->levels[id - ITEM_FIRST_LEVEL].id.path);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((UserLevels *)screen)->menu, ui->canvas,
                     (SheetMenu){WIDTH, ROWS_MAX, NOTE_HEIGHT}, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {
        {ACTION_CONFIRM, "Play"}, {ACTION_BACK, "Back"}, {ACTION_CLEAR, "Remove"}};
    const Menu *menu = &((const UserLevels *)screen)->menu;
    Rect room = sheet_draw_menu(menu, ui->canvas, "Your levels", NOTE_HEIGHT);
    const char *folder = ui->host.desktop ? ui->store.own_levels.folder : NULL;
    char *note = string_format("A level is a text file. Drop one on this window%s%s",
                               folder ? ", or keep it in\n" : ".", folder ? folder : "");
    sheet_note(ui->canvas, note, room);
    free(note);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS) - !may_remove(menu, ui));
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
