#include "app/screens/options/page.h"

#include "app/app.h"
#include "base/mem.h"

#include <stddef.h>

enum { PER_CENT_STEP = 10 };

typedef struct Choice {
    int value;
    const char *name; /* NULL ends a list */
} Choice;

/* A switch is a bool in Settings; a slider and a choice are ints; the one button is the address. */
typedef struct Option {
    const char *label;
    MenuItemKind kind;
    size_t offset;
    const char *help;
    int lowest; /* per cent, for a slider */
    const Choice *choices;
} Option;

#define AT(member) offsetof(Settings, member)

static const Choice FRAME_CAPS[] = {{0, "Display's rate"}, {30, "30"},   {60, "60"},   {120, "120"},
                                    {144, "144"},          {240, "240"}, {360, "360"}, {0, NULL}};
static const Choice GHOSTS[] = {
    {GHOST_OFF, "None"}, {GHOST_BEST, "Your best"}, {GHOST_HINT, "Hint"}, {0, NULL}};

static const Option SOUND[] = {
    {"Music", MENU_SLIDER, AT(music_volume), .help = "The tune of each world."},
    {"Effects", MENU_SLIDER, AT(effects_volume), .help = "Nothing is told by sound alone."},
};

static const Option DISPLAY[] = {
    {"Fullscreen", MENU_SWITCH, AT(fullscreen), .help = "Alt+Enter also does this, at any time."},
    {"Vsync", MENU_SWITCH, AT(vsync), .help = "Waits for the display, so that nothing tears."},
    {"Frame cap", MENU_CHOICE, AT(frame_cap), .choices = FRAME_CAPS,
     .help = "Frames a second. The game plays the same at any rate."},
};

static const Option COMFORT[] = {
    {"Screen shake", MENU_SWITCH, AT(shake), .help = "The picture jolts at heavy landings."},
    {"Flashes", MENU_SWITCH, AT(flashes), .help = "Brief bursts of light."},
    {"High contrast", MENU_SWITCH, AT(high_contrast),
     .help = "Sets what can be touched well apart from the background."},
    {"Rumble", MENU_SWITCH, AT(rumble), .help = "The pad shakes at heavy landings."},
    {"Game speed", MENU_SLIDER, AT(game_speed), .lowest = SLOWEST_GAME_SPEED,
     .help = "A slower game counts for progress, but not for best times."},
    {"Unlimited balls", MENU_SWITCH, AT(unlimited_balls),
     .help = "From the next restart. Counts for progress, but not for best times."},
};

static const Option RUNNING[] = {
    {"Timer", MENU_SWITCH, AT(timer), .help = "Shows the clock while you play."},
    {"Ghost", MENU_CHOICE, AT(ghost), .choices = GHOSTS,
     .help = "Race your best time, or follow the level's own route as a hint."},
    {"Show buttons", MENU_SWITCH, AT(button_display), .help = "Shows what is being pressed."},
    {"LiveSplit", MENU_SWITCH, AT(livesplit), .help = "Sends full runs to LiveSplit's server."},
    {"LiveSplit address", MENU_BUTTON, AT(livesplit_address),
     .help = "Where that server listens, as HOST:PORT."},
};

/* The place of a value in the list, or of the list's end. */
static int choice_index(const Choice *choices, int value) {
    int index = 0;
    while (choices[index].name && choices[index].value != value) index++;
    return index;
}

static int next_choice(const Choice *choices, int value, int step) {
    int count = 1;
    while (choices[count].name) count++;
    return choices[(choice_index(choices, value) + step + count) % count].value;
}

static void show(const Option *option, const void *place, MenuItem *item) {
    item->kind = option->kind;
    if (option->kind == MENU_BUTTON) {
        menu_set_value(item, "%s", (const char *)place);
    } else if (option->kind == MENU_SWITCH) {
        item->amount = *(const bool *)place;
    } else if (option->kind == MENU_SLIDER) {
        item->amount = (*(const int *)place - option->lowest) / (100.0 - option->lowest);
        menu_set_value(item, "%d%%", *(const int *)place);
    } else {
        int value = *(const int *)place;
        const char *name = option->choices[choice_index(option->choices, value)].name;
        if (name)
            menu_set_value(item, "%s", name);
        else
            menu_set_value(item, "%d", value);
    }
}

static void fill(const Page *page, App *app, Menu *menu) {
    for (int i = 0; i < page->option_count; i++) {
        const Option *option = &page->options[i];
        show(option, (char *)&app->settings + option->offset, menu_add(menu, i, option->label));
    }
}

static int slide(const Option *option, int value, const Menu *menu) {
    int steps = (100 - option->lowest) / PER_CENT_STEP;
    if (menu->slid >= 0) return option->lowest + PER_CENT_STEP * (int)(menu->slid * steps + 0.5);
    return clamp_int(value + menu->step * PER_CENT_STEP, option->lowest, 100);
}

static bool handle(const Page *page, App *app, Menu *menu, const Intention *intention) {
    int id = menu_handle(menu, app, intention);
    if (id < 0) return id != MENU_BACK;
    const Option *option = &page->options[id];
    void *place = (char *)&app->settings + option->offset;
    if (option->kind == MENU_BUTTON) {
        screen_push(app, address_screen(app), TRANSITION_FADE);
    } else if (option->kind == MENU_SWITCH) {
        *(bool *)place = !*(bool *)place;
        app_settings_changed(app);
    } else {
        int before = *(int *)place;
        *(int *)place = option->kind == MENU_SLIDER
                            ? slide(option, before, menu)
                            : next_choice(option->choices, before, menu->step < 0 ? -1 : 1);
        if (*(int *)place != before) app_settings_changed(app);
    }
    return true;
}

static const char *help(const Page *page, int id) { return page->options[id].help; }

#define TABLE(table) fill, handle, help, .options = (table), .option_count = COUNT_OF(table)

const Page SOUND_PAGE = {"Sound", TABLE(SOUND)};
const Page DISPLAY_PAGE = {"Display", TABLE(DISPLAY)};
const Page COMFORT_PAGE = {"Comfort", TABLE(COMFORT)};
const Page RUNNING_PAGE = {"Speedrunning", TABLE(RUNNING)};
