/* The levels in the user's folder. A menu holds only so many rows, so a long list has pages. */
#include "app/screens/screens.h"

#include "app/app.h"
#include "app/play/play.h"
#include "app/play/records.h"
#include "app/screens/launch.h"
#include "app/ui/menu.h"
#include "app/ui/sheet.h"
#include "base/mem.h"
#include "base/path.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 700, ROWS_MAX = 7, NOTE_HEIGHT = 84, LEVELS_PER_PAGE = 30 };
enum { ITEM_PAGE, ITEM_NEW, ITEM_FIRST_LEVEL };

typedef struct UserLevels {
    Screen screen;
    Menu menu;
    int page;
} UserLevels;

static int page_count(const Catalogue *catalogue) {
    return catalogue->user_count > 0 ? (catalogue->user_count - 1) / LEVELS_PER_PAGE + 1 : 1;
}

static void add_level(Menu *menu, App *app, int index) {
    const CatalogueLevel *level = &app->catalogue.user_levels[index];
    MenuItem *item = menu_add(menu, ITEM_FIRST_LEVEL + index, level->title);
    int best = records_ticks(&app->saves, level->path, level->hash, RECORD_TIME);
    if (level->broken)
        menu_set_value(item, "has errors");
    else if (best)
        menu_set_value(item, "%s", ticks_text(best).chars);
    else if (progress_of(&app->progress, level->id).finished)
        menu_set_value(item, "finished");
    else if (level->author[0])
        menu_set_value(item, "by %s", level->author);
}

static void fill(UserLevels *list, App *app) {
    int pages = page_count(&app->catalogue);
    list->page = (list->page + pages) % pages;
    menu_clear(&list->menu);
    if (pages > 1) {
        MenuItem *item = menu_add(&list->menu, ITEM_PAGE, "Page");
        item->kind = MENU_CHOICE;
        menu_set_value(item, "%d of %d", list->page + 1, pages);
    }
    int first = list->page * LEVELS_PER_PAGE;
    for (int i = first; i < first + LEVELS_PER_PAGE && i < app->catalogue.user_count; i++)
        add_level(&list->menu, app, i);
    menu_add(&list->menu, ITEM_NEW, "+  Start a new level")->disabled = !app->saves.folder;
}

static void start_new_level(App *app) {
    char *name = NULL, *path = NULL;
    for (int number = 1; !path || os_file_kind(path) != FILE_MISSING; number++) {
        free(name);
        free(path);
        name = string_format("levels/my-level-%d.level", number);
        path = saves_path(&app->saves, name);
    }
    if (saves_write(&app->saves, name, LEVEL_STARTER, strlen(LEVEL_STARTER))) {
        toast(&app->toasts, "Edit %s: each save shows here", path_name(path));
        screen_push(app, play_screen(app, path), TRANSITION_DRIFT);
    }
    free(name);
    free(path);
}

static void enter(Screen *screen, App *app) {
    display_set_title(&app->display, "Your levels");
    audio_music(app->audio, "title");
    app_catalogue(app);
    catalogue_refresh_user(&app->catalogue);
    fill((UserLevels *)screen, app);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    UserLevels *list = (UserLevels *)screen;
    int id = menu_handle(&list->menu, app, intention);
    if (id == MENU_BACK) {
        screen_pop(app, TRANSITION_FADE);
    } else if (id == ITEM_PAGE) {
        list->page += list->menu.step < 0 ? -1 : 1;
        fill(list, app);
    } else if (id == ITEM_NEW) {
        start_new_level(app);
    } else if (id != MENU_NOTHING) {
        launch_level(app, &app->catalogue.user_levels[id - ITEM_FIRST_LEVEL]);
    }
}

static void draw(Screen *screen, App *app) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Play"}, {ACTION_BACK, "Back"}};
    Menu *menu = &((UserLevels *)screen)->menu;
    double height = lesser(menu->count, ROWS_MAX) * MENU_ROW_HEIGHT;
    Rect room = sheet_draw(app->canvas, "Your levels", WIDTH, height + NOTE_HEIGHT);
    menu_draw(menu, app, sheet_take(app->canvas, &room, height));

    const char *folder = app->catalogue.user_folder;
    char *note = string_format("A level is a text file. Drop one on this window%s%s",
                               folder ? ", or keep it in\n" : ".", folder ? folder : "");
    sheet_note(app->canvas, note, room);
    free(note);
    prompts_draw(app, PROMPTS, COUNT_OF(PROMPTS));
}

static const ScreenKind USER_LEVELS = {.name = "user levels",
                                       .see_through = true,
                                       .enter = enter,
                                       .handle = handle,
                                       .draw = draw,
                                       .close = screen_free};

Screen *user_levels_screen(void) {
    UserLevels *list = mem_alloc(1, sizeof *list);
    list->screen.kind = &USER_LEVELS;
    return &list->screen;
}
