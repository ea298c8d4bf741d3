/* The player's packs, and then the levels that lie loose in the user's folder. A menu holds only so
 * many rows, so a long list has pages. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/path.h"
#include "edit/backup.h"
#include "level/read.h"
#include "replay/replay.h"
#include "store/install.h"
#include "store/library.h"
#include "store/standing.h"
#include "ui/menu.h"
#include "ui/reports.h"
#include "ui/sheet.h"
#include "ui/style.h"

#include <stdlib.h>

enum { WIDTH = 700, ROWS_MAX = 7, NOTE_HEIGHT = 84, ROWS_PER_PAGE = 30 };
enum { ITEM_PAGE, ITEM_NEW, ITEM_OPEN_FILE, ITEM_OPEN_FOLDER, ITEM_FIRST_ROW };

typedef struct Row {
    Pack *pack; /* or NULL, for one of store_own_levels(): */
    int level;
    bool removable;
} Row;

typedef struct UserLevels {
    Screen screen;
    Menu menu;
    Row *rows;
    int count;
    int page;
    bool complete; /* every level on the page has been read */
    int doomed;    /* the item that one more press of Clear removes, or 0 */
} UserLevels;

static void find_rows(UserLevels *list, Ui *ui) {
    Store *store = &ui->store;
    const Pack *own = store_list_own_levels(store);
    Strings folders = {0};
    library_list(store, &folders);
    free(list->rows);
    list->rows = mem_alloc(folders.count + (size_t)own->count, sizeof *list->rows);
    list->count = 0;
    for (size_t i = 0; i < folders.count; i++) {
        Pack *pack = library_pack(store, folders.items[i]);
        pack_reopen(pack);
        bool installed = library_home(store, pack->folder) == HOME_INSTALLED;
        if (pack->count > 0)
            list->rows[list->count++] =
                (Row){pack, 0, installed && pack_is_installed(pack->folder)};
    }
    /* On a desktop the player has the folder for removing those. */
    for (int i = 0; i < own->count; i++)
        if (strcmp(own->worlds[own->levels[i].world].path, own->folder) == 0)
            list->rows[list->count++] = (Row){NULL, i, !ui->host.desktop};
    strings_free(&folders);
}

static void add_pack(Menu *menu, int id, const Store *store, const Pack *pack) {
    int finished = 0;
    for (int i = 0; i < pack->count; i++)
        finished += progress_of(&store->progress, &pack->levels[i].id).finished;
    MenuItem *item = menu_add(menu, id, pack->info.title);
    if (finished)
        menu_set_value(item, "%d of %d finished", finished, pack->count);
    else
        menu_set_value(item, "%d level%s", pack->count, plural(pack->count));
}

static void add_level(Menu *menu, int id, Store *store, const PackLevel *level) {
    MenuItem *item = menu_add(menu, id, level->title ? level->title : "…");
    if (!level->title) return;
    Standing standing = standing_of(store, level);
    if (backup_exists(&store->saves, level->id.path))
        menu_set_value(item, "unsaved work");
    else if (level->broken)
        menu_set_value(item, "has errors");
    else if (standing.best_ticks)
        menu_set_value(item, "%s", ticks_text(standing.best_ticks).chars);
    else if (standing.finished)
        menu_set_value(item, "finished");
    else if (level->author[0])
        menu_set_value(item, "by %s", level->author);
}

/* Reads as many of the levels of those rows as a frame has time for. */
static bool read_some(const Row *rows, int count, Pack *own) {
    int first = 0;
    while (first < count && rows[first].pack) first++;
    if (first == count) return true;
    return pack_read_some(own, rows[first].level, rows[count - 1].level - rows[first].level + 1);
}

static void fill(UserLevels *list, Ui *ui) {
    Store *store = &ui->store;
    Pack *own = store_own_levels(store);
    int pages = list->count > 0 ? (list->count - 1) / ROWS_PER_PAGE + 1 : 1;
    list->page = (list->page + pages) % pages;
    menu_clear(&list->menu);
    if (pages > 1) {
        MenuItem *item = menu_add(&list->menu, ITEM_PAGE, "Page");
        item->kind = MENU_CHOICE;
        menu_set_value(item, "%d of %d", list->page + 1, pages);
    }
    int first = list->page * ROWS_PER_PAGE,
        count = clamp_int(list->count - first, 0, ROWS_PER_PAGE);
    list->complete = read_some(list->rows + first, count, own);
    for (int i = first; i < first + count; i++) {
        Row row = list->rows[i];
        if (row.pack)
            add_pack(&list->menu, ITEM_FIRST_ROW + i, store, row.pack);
        else
            add_level(&list->menu, ITEM_FIRST_ROW + i, store, &own->levels[row.level]);
    }
    menu_add(&list->menu, ITEM_NEW, "+  New level")->disabled = !store->saves.folder;
    if (!ui->host.desktop) {
        menu_add(&list->menu, ITEM_OPEN_FILE, "+  Open a file");
        menu_add(&list->menu, ITEM_OPEN_FOLDER, "+  Open a folder");
    }
}

/* All zero where the item is none of the rows. */
static Row selected_row(const UserLevels *list) {
    int id = list->menu.items[list->menu.selected].id;
    return id >= ITEM_FIRST_ROW ? list->rows[id - ITEM_FIRST_ROW] : (Row){0};
}

/* NULL where the item is no level. */
static const char *selected_level(const UserLevels *list, const Store *store) {
    Row row = selected_row(list);
    bool is_level = list->menu.items[list->menu.selected].id >= ITEM_FIRST_ROW && !row.pack;
    return is_level ? store->own_levels.levels[row.level].id.path : NULL;
}

static int remove_level(Saves *saves, const LevelId *id) {
    char *solution = level_id_solution(id);
    int error = os_remove(id->path);
    if (!error) os_remove(solution);
    if (!error) backup_remove(saves, id->path);
    free(solution);
    return error;
}

static void remove_row(UserLevels *list, Ui *ui) {
    const MenuItem *item = &list->menu.items[list->menu.selected];
    if (list->doomed != item->id) {
        list->doomed = item->id;
        toast(&ui->toasts, "Press it again to remove %s", item->label);
        return;
    }
    Row row = selected_row(list);
    int error = row.pack ? pack_uninstall(&ui->store.saves, row.pack->folder)
                         : remove_level(&ui->store.saves,
                                        &store_own_levels(&ui->store)->levels[row.level].id);
    if (error)
        toast_warning(&ui->toasts, "Could not remove %s: %s.", item->label, reports_why(ui, error));
    else if (row.pack && os_file_kind(row.pack->folder) == FILE_FOLDER)
        toast(&ui->toasts, "Removed %s, but for the files that you changed", item->label);
    else
        toast(&ui->toasts, "Removed %s", item->label);
    list->doomed = 0;
    find_rows(list, ui);
    fill(list, ui);
}

static void enter(Screen *screen, Ui *ui) {
    display_set_title(&ui->display, "Your levels");
    audio_music(ui->audio, "title");
    find_rows((UserLevels *)screen, ui);
    fill((UserLevels *)screen, ui);
}

static void update(Screen *screen, Ui *ui) {
    UserLevels *list = (UserLevels *)screen;
    if (!list->complete && !screen_is_covered(screen, ui)) fill(list, ui);
}

static void open_row(Ui *ui, Row row) {
    if (row.pack)
        go_to_map(ui, row.pack);
    else
        go_to_level(ui, store_own_levels(&ui->store)->levels[row.level].id.path);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    UserLevels *list = (UserLevels *)screen;
    if (intention_is(intention, ACTION_CLEAR) && selected_row(list).removable) {
        remove_row(list, ui);
        return;
    }
    if (intention->kind == INTENTION_PRESS) list->doomed = 0;
    if (intention_is(intention, ACTION_EDIT) && selected_level(list, &ui->store))
        go_to_editor(ui, selected_level(list, &ui->store));
    int id = menu_handle(&list->menu, ui, intention);
    if (id == MENU_BACK) {
        screen_pop(ui, TRANSITION_FADE);
    } else if (id == ITEM_PAGE) {
        list->page += list->menu.step < 0 ? -1 : 1;
        fill(list, ui);
    } else if (id == ITEM_NEW) {
        go_to_editor_on_text(ui, "my-level", LEVEL_STARTER);
    } else if (id == ITEM_OPEN_FILE || id == ITEM_OPEN_FOLDER) {
        ui->host.choose_files(id == ITEM_OPEN_FOLDER);
    } else if (id != MENU_NOTHING) {
        open_row(ui, list->rows[id - ITEM_FIRST_ROW]);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((UserLevels *)screen)->menu, ui->canvas,
                     (SheetMenu){WIDTH, ROWS_MAX, NOTE_HEIGHT}, seconds);
}

static void draw_blurb(Canvas *canvas, const PackInfo *info, Rect room) {
    char *byline = string_format("%s%s", *info->author ? "by " : "", info->author);
    const char *lines[] = {byline, info->description};
    TextStyle type = ui_type(canvas, TYPE_SMALL, COLOUR_MIST, ALIGN_CENTRE);
    type.limit = room.w;
    double step = *byline && *info->description ? 1.4 * type.size : 0;
    for (int i = 0; i < COUNT_OF(lines); i++)
        text_draw(canvas, lines[i], vec_add(rect_centre(room), vec(0, (i - 0.5) * step)), type);
    free(byline);
}

static void draw_file_name(Canvas *canvas, const char *path, Rect room) {
    char *name = string_visible(path_name(path));
    sheet_note(canvas, name, room);
    free(name);
}

static void draw_advice(const Ui *ui, Rect room) {
    const char *folder = ui->host.desktop ? ui->store.own_levels.folder : NULL;
    char *note = string_format("Drop a level, a folder or a .snowpack on this window%s%s",
                               folder ? ", or keep levels in\n" : ".", folder ? folder : "");
    sheet_note(ui->canvas, note, room);
    free(note);
}

static void draw(const Screen *screen, const Ui *ui) {
    const UserLevels *list = (const UserLevels *)screen;
    Row row = selected_row(list);
    Rect room = sheet_draw_menu(&list->menu, ui->canvas, "Your levels", NOTE_HEIGHT);
    if (row.pack && (*row.pack->info.author || *row.pack->info.description))
        draw_blurb(ui->canvas, &row.pack->info, room);
    else if (selected_level(list, &ui->store)) /* copies have the same title */
        draw_file_name(ui->canvas, selected_level(list, &ui->store), room);
    else
        draw_advice(ui, room);
    Prompt prompts[4] = {{ACTION_CONFIRM, row.pack ? "Open" : "Play"}, {ACTION_BACK, "Back"}};
    int count = 2;
    if (selected_level(list, &ui->store)) prompts[count++] = (Prompt){ACTION_EDIT, "Edit"};
    if (row.removable) prompts[count++] = (Prompt){ACTION_CLEAR, "Remove"};
    prompts_draw(ui, prompts, count);
}

static void close_screen(Screen *screen, Ui *ui) {
    free(((UserLevels *)screen)->rows);
    screen_free(screen, ui);
}

static const ScreenKind USER_LEVELS = {.name = "user levels",
                                       .see_through = true,
                                       .enter = enter,
                                       .update = update,
                                       .handle = handle,
                                       .animate = animate,
                                       .draw = draw,
                                       .close = close_screen};

Screen *user_levels_screen(void) {
    UserLevels *list = mem_alloc(1, sizeof *list);
    list->screen.kind = &USER_LEVELS;
    return &list->screen;
}
