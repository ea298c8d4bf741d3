/* Says that files could not be saved, and offers other places for them. It is opened from the
 * pause menu, and is the last screen of a game that would otherwise end with files unsaved. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/path.h"
#include "ui/menu.h"
#include "ui/reports.h"
#include "ui/sheet.h"
#include "view/backdrop.h"

#include <stdlib.h>

enum { WIDTH = 760, NOTE_HEIGHT = 110 };
enum { ITEM_RETRY, ITEM_HOME, ITEM_TEMPORARY, ITEM_DOWNLOAD, ITEM_LEAVE };

typedef struct Unsaved {
    Screen screen;
    Menu menu;
    char *home, *temporary; /* the first may be NULL */
} Unsaved;

static bool is_last(const Screen *screen, const Ui *ui) { return ui->screens.open[0] == screen; }

static void enter(Screen *screen, Ui *ui) {
    (void)screen;
    display_set_title(&ui->display, "Not saved");
}

/* The files may get saved at any moment, by the game's own tries or by a dropped folder. */
static void fill(Unsaved *self, const Ui *ui) {
    Menu *menu = &self->menu;
    bool unsaved = ui->store.saves.unsaved_count > 0;
    menu_clear(menu);
    if (unsaved) menu_add(menu, ITEM_RETRY, "Try again");
    if (unsaved && !ui->host.desktop) menu_add(menu, ITEM_DOWNLOAD, "Download the files");
    if (unsaved && ui->host.desktop) {
        if (self->home)
            menu_set_value(menu_add(menu, ITEM_HOME, "Save in your home folder"), "%s", self->home);
        menu_set_value(menu_add(menu, ITEM_TEMPORARY, "Save in the temporary folder"), "%s",
                       self->temporary);
    }
    menu_add(menu, ITEM_LEAVE,
             !is_last(&self->screen, ui) ? "Back"
             : unsaved                   ? "Quit without saving"
                                         : "Quit");
}

static void download_all(const Ui *ui) {
    const Saves *saves = &ui->store.saves;
    for (size_t i = 0; i < saves->unsaved_count; i++)
        ui->host.download(path_name(saves->unsaved[i].name), saves->unsaved[i].text);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Unsaved *self = (Unsaved *)screen;
    int id = menu_handle(&self->menu, ui, intention);
    if (id == ITEM_RETRY && !saves_retry(&ui->store.saves))
        toast(&ui->toasts, "It still cannot be saved there");
    if (id == ITEM_HOME || id == ITEM_TEMPORARY)
        reports_rescue(ui, id == ITEM_HOME ? self->home : self->temporary);
    if (id == ITEM_DOWNLOAD) download_all(ui);
    if (id == ITEM_LEAVE && is_last(screen, ui)) saves_forget_unsaved(&ui->store.saves);
    if (id == ITEM_LEAVE || (id == MENU_BACK && !is_last(screen, ui)))
        screen_pop(ui, TRANSITION_FADE);
    fill(self, ui);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Unsaved *self = (Unsaved *)screen;
    fill(self, ui);
    sheet_place_menu(&self->menu, ui->canvas, (SheetMenu){WIDTH, MENU_ITEMS_MAX, NOTE_HEIGHT},
                     seconds);
}

static char *describe(const Saves *saves, bool desktop) {
    int count = (int)saves->unsaved_count;
    if (count == 0) return string_copy("Nothing is waiting to be saved.");
    if (!desktop)
        return string_format("The browser would not store %d file%s.\nAllow this page to store "
                             "data, or remove some of your levels.",
                             count, plural(count));
    return string_format("%d file%s could not be written in %s.\nMake room, choose another place, "
                         "or drop a folder on this window.",
                         count, plural(count), saves->folder ? saves->folder : "a data folder");
}

static void draw(const Screen *screen, const Ui *ui) {
    const Unsaved *self = (const Unsaved *)screen;
    const Saves *saves = &ui->store.saves;
    if (is_last(screen, ui)) backdrop_draw(ui->canvas, "night", ui->now);
    Rect foot = sheet_draw_menu(&self->menu, ui->canvas,
                                saves->unsaved_count ? "Not saved" : "Saved", NOTE_HEIGHT);
    char *note = describe(saves, ui->host.desktop);
    sheet_note(ui->canvas, note, foot);
    free(note);

    prompts_draw(ui, &(Prompt){ACTION_CONFIRM, "Choose"}, 1);
}

static void close_screen(Screen *screen, Ui *ui) {
    free(((Unsaved *)screen)->home);
    free(((Unsaved *)screen)->temporary);
    screen_free(screen, ui);
}

Screen *unsaved_screen(void) {
    static const ScreenKind KIND = {.name = "unsaved",
                                    .see_through = true,
                                    .enter = enter,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Unsaved *self = mem_alloc(1, sizeof *self);
    self->screen.kind = &KIND;
    self->home = os_home_folder();
    self->temporary = os_temporary_folder();
    return &self->screen;
}
