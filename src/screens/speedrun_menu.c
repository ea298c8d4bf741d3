/* The way into a full run: its category, and then a pack, one of its worlds or the user's folder.
 */
#include "screens/screens.h"

#include "base/mem.h"
#include "screens/parts/tally.h"
#include "store/former.h"
#include "store/library.h"
#include "store/splits.h"
#include "ui/menu.h"
#include "ui/sheet.h"

enum {
    WIDTH = 620,
    ROWS_MAX = 8,
    NOTE_HEIGHT = 44,
    COURSES_MAX = MENU_ITEMS_MAX - 1,
    ITEM_CATEGORY = COURSES_MAX
};

typedef struct Course {
    const char *label; /* NULL for the pack's own title */
    Pack pack;
    bool all_levels;     /* and not the main road alone */
    const char *release; /* of an earlier campaign, which shows only if it has been run; or NULL */
    bool hidden;
    int best[2]; /* by `all_presents` */
} Course;

typedef struct SpeedrunMenu {
    Screen screen;
    Menu menu;
    const Pack *only; /* NULL to offer every pack */
    bool all_presents;
    Course courses[COURSES_MAX];
    int count;
    int timed; /* so many know their bests, for which all of a pack must be read */
} SpeedrunMenu;

static void add_course(SpeedrunMenu *self, const char *label, const char *folder) {
    if (self->count == COURSES_MAX) return;
    Pack pack = pack_open(folder, "");
    if (pack.count > 0)
        self->courses[self->count++] = (Course){.label = label, .pack = pack};
    else
        pack_free(&pack);
}

static void add_pack_and_worlds(SpeedrunMenu *self, const char *label, const Pack *pack) {
    add_course(self, label, pack->folder);
    for (const PackWorld *world = pack->worlds; world < pack->worlds + pack->world_count; world++)
        if (strcmp(world->path, pack->folder) != 0) add_course(self, world->title, world->path);
}

static void add_former_campaigns(SpeedrunMenu *self, Store *store) {
    const Pack *campaign = NULL;
    for (int i = 0; (campaign = former_campaign(store, i)); i++) {
        int first = self->count;
        add_pack_and_worlds(self, "The main road", campaign);
        for (Course *course = self->courses + first; course < self->courses + self->count;
             course++) {
            course->release = campaign->name;
            course->hidden = true;
        }
    }
}

static void add_other_packs(SpeedrunMenu *self, Store *store) {
    Strings folders = {0};
    library_list(store, &folders);
    for (size_t i = 0; i < folders.count; i++) add_course(self, NULL, folders.items[i]);
    strings_free(&folders);
    const Pack *own = store_list_own_levels(store);
    if (own->count > 0) add_course(self, "Your levels", own->folder);
}

/* Below the first course, which has turned out to have more than its main road. */
static void add_all_levels(SpeedrunMenu *self) {
    if (self->count == COURSES_MAX) pack_free(&self->courses[--self->count].pack);
    for (int i = self->count++; i > 1; i--) self->courses[i] = self->courses[i - 1];
    self->courses[1] =
        (Course){"All levels", pack_open(self->courses[0].pack.folder, ""), .all_levels = true};
    /* The highlight stays on its course. Above are only the category and the main road. */
    if (self->menu.selected > 1) self->menu.selected++;
}

static void drop_courses(SpeedrunMenu *self) {
    while (self->count > 0) pack_free(&self->courses[--self->count].pack);
    self->timed = 0;
}

static void fill(SpeedrunMenu *self) {
    menu_clear(&self->menu);
    MenuItem *category = menu_add(&self->menu, ITEM_CATEGORY, "Category");
    category->kind = MENU_CHOICE;
    menu_set_value(category, "%s", category_label(self->all_presents));
    for (int i = 0; i < self->count; i++) {
        const Course *course = &self->courses[i];
        const char *label = course->label ? course->label : course->pack.info.title;
        if (course->hidden) continue;
        MenuItem *item = menu_add(&self->menu, i, label);
        if (course->release)
            snprintf(item->label, sizeof item->label, "%s, as in %s", label, course->release);
        menu_set_value(item, "%s",
                       i < self->timed ? best_time_text(course->best[self->all_presents]).chars
                                       : "…");
    }
}

static void enter(Screen *screen, Ui *ui) {
    SpeedrunMenu *self = (SpeedrunMenu *)screen;
    display_set_title(&ui->display, "Speedrun");
    audio_music(ui->audio, "title");
    drop_courses(self);
    const Pack *campaign = store_campaign(&ui->store), *pack = self->only ? self->only : campaign;
    add_pack_and_worlds(self, pack == campaign ? "The main road" : NULL, pack);
    if (!self->only) add_other_packs(self, &ui->store);
    if (pack == campaign) add_former_campaigns(self, &ui->store);
    fill(self);
}

static bool is_listed_above(const SpeedrunMenu *self, const Course *former) {
    for (const Course *course = self->courses; former->release && course < former; course++)
        if (pack_hash(&course->pack) == pack_hash(&former->pack)) return true;
    return false;
}

static void update(Screen *screen, Ui *ui) {
    SpeedrunMenu *self = (SpeedrunMenu *)screen;
    if (screen_is_covered(screen, ui) || self->timed == self->count) return;
    Course *course = &self->courses[self->timed];
    if (!pack_read_some(&course->pack, 0, course->pack.count)) return;
    if (!course->all_levels && pack_keep_road(&course->pack) && self->timed == 0)
        add_all_levels(self);
    pack_drop_broken(&course->pack);
    for (int category = 0; category < COUNT_OF(course->best); category++) {
        Splits splits = splits_load(&ui->store, &course->pack, category);
        course->best[category] = splits_best(&splits);
        if (splits.attempts > 0 || splits_best(&splits) > 0)
            course->hidden = is_listed_above(self, course);
        splits_free(&splits);
    }
    self->timed++;
    fill(self);
}

/* The course under the highlight, once its levels have been read; otherwise NULL. */
static const Course *timed_course(const SpeedrunMenu *self) {
    int id = self->menu.items[self->menu.selected].id;
    return id < self->timed ? &self->courses[id] : NULL;
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    SpeedrunMenu *self = (SpeedrunMenu *)screen;
    int id = menu_handle(&self->menu, ui, intention);
    bool sideways =
        intention_is(intention, ACTION_MENU_LEFT) || intention_is(intention, ACTION_MENU_RIGHT);
    if (id == MENU_BACK) {
        screen_pop(ui, TRANSITION_FADE);
    } else if (id == ITEM_CATEGORY || sideways) {
        self->all_presents = !self->all_presents;
        fill(self);
    } else if (intention_is(intention, ACTION_LOOK) && timed_course(self)) {
        audio_cue(ui->audio, CUE_CONFIRM);
        go_to_run_history(ui, &timed_course(self)->pack, self->all_presents);
    } else if (id != MENU_NOTHING) {
        go_to_run(ui, self->courses[id].pack.folder, self->courses[id].all_levels,
                  self->all_presents);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((SpeedrunMenu *)screen)->menu, ui->canvas,
                     (SheetMenu){WIDTH, ROWS_MAX, NOTE_HEIGHT}, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    if (screen_is_covered(screen, ui)) return;
    const SpeedrunMenu *self = (const SpeedrunMenu *)screen;
    const Menu *menu = &self->menu;
    Rect foot = sheet_draw_menu(menu, ui->canvas, "Speedrun", NOTE_HEIGHT);
    sheet_note(ui->canvas, "One level after another, on one clock. Restarts count.", foot);
    bool on_category = menu->items[menu->selected].id == ITEM_CATEGORY;
    Prompt prompts[3] = {{ACTION_CONFIRM, on_category ? "Change" : "Start"}};
    int count = 1;
    if (timed_course(self)) prompts[count++] = (Prompt){ACTION_LOOK, "History"};
    prompts[count++] = (Prompt){ACTION_BACK, "Back"};
    prompts_draw(ui, prompts, count);
}

static void close_screen(Screen *screen, Ui *ui) {
    drop_courses((SpeedrunMenu *)screen);
    screen_free(screen, ui);
}

Screen *speedrun_menu_screen(const Pack *pack) {
    static const ScreenKind KIND = {.name = "speedrun menu",
                                    .see_through = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    SpeedrunMenu *self = mem_alloc(1, sizeof *self);
    self->screen.kind = &KIND;
    self->only = pack;
    self->menu.selected = 1; /* the first course */
    return &self->screen;
}
