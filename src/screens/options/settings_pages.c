#include "screens/options/page.h"

#include "base/mem.h"
#include "play/livesplit.h"
#include "screens/routes.h"

#include <stddef.h>

enum { PER_CENT_STEP = 10 };

typedef struct Choice {
    int value;
    const char *name; /* NULL ends a list */
} Choice;

/* A switch is a bool in Settings; a slider and a choice are ints; a button is a text. */
typedef struct Option {
    const char *label;
    size_t offset;
    MenuItemKind kind;
    int lowest; /* per cent, for a slider */
    const char *help;
    const Choice *choices;
    const Question *question;
    bool desktop_only;
} Option;

#define AT(member) offsetof(Settings, member)

static const Choice FRAME_CAPS[] = {{0, "Display's rate"}, {30, "30"},   {60, "60"},   {120, "120"},
                                    {144, "144"},          {240, "240"}, {360, "360"}, {0, NULL}};
static const Choice GHOSTS[] = {
    {GHOST_OFF, "None"}, {GHOST_BEST, "Your best"}, {GHOST_HINT, "Hint"}, {0, NULL}};

static void keep_text(Ui *ui, char *setting, size_t size, const char *answer) {
    memset(setting, 0, size);
    SDL_strlcpy(setting, answer, size);
    ui_settings_changed(ui);
}

static char *take_address(void *setting, Ui *ui, const char *answer) {
    LiveSplitAddress address;
    if (!livesplit_parse_address(answer, &address))
        return string_copy("That is no address. It should look like localhost:16834.");
    keep_text(ui, setting, SETTINGS_ADDRESS_MAX, answer);
    return NULL;
}

static char *take_name(void *setting, Ui *ui, const char *answer) {
    keep_text(ui, setting, PLAYER_NAME_SIZE, answer);
    return NULL;
}

static const Question ADDRESS = {"LiveSplit address",
                                 "Type a host and a port, such as localhost:16834.",
                                 .size = SETTINGS_ADDRESS_MAX, .take = take_address, .ascii = true};
static const Question NAME = {"Your name",
                              "Whoever you send a replay to will see it. It may be left empty.",
                              .size = PLAYER_NAME_SIZE, .take = take_name};

static const Option SOUND[] = {
    {"Music", AT(music_volume), MENU_SLIDER, .help = "The tune of each world."},
    {"Effects", AT(effects_volume), MENU_SLIDER, .help = "Nothing is told by sound alone."},
};

static const Option DISPLAY[] = {
    {"Fullscreen", AT(fullscreen), MENU_SWITCH, .help = "Alt+Enter also does this, at any time."},
    {"Vsync", AT(vsync), MENU_SWITCH, .help = "Waits for the display, so that nothing tears.",
     .desktop_only = true},
    {"Frame cap", AT(frame_cap), MENU_CHOICE, .choices = FRAME_CAPS,
     .help = "Frames a second. The game plays the same at any rate.", .desktop_only = true},
};

static const Option COMFORT[] = {
    {"Screen shake", AT(shake), MENU_SWITCH, .help = "The picture jolts at heavy landings."},
    {"Flashes", AT(flashes), MENU_SWITCH, .help = "Brief bursts of light."},
    {"High contrast", AT(high_contrast), MENU_SWITCH,
     .help = "Sets what can be touched well apart from the background."},
    {"Rumble", AT(rumble), MENU_SWITCH, .help = "The pad shakes at heavy landings.",
     .desktop_only = true},
    {"Game speed", AT(game_speed), MENU_SLIDER, .lowest = SLOWEST_GAME_SPEED,
     .help = "A slower game counts for progress, but not for best times."},
    {"Unlimited balls", AT(unlimited_balls), MENU_SWITCH,
     .help = "From the next restart. Counts for progress, but not for best times."},
    {"Open every level", AT(open_all), MENU_SWITCH,
     .help = "No level or hat waits for presents or the ending. Times still count."},
};

static const Option RUNNING[] = {
    {"Timer", AT(timer), MENU_SWITCH, .help = "Shows the clock while you play."},
    {"Ghost", AT(ghost), MENU_CHOICE, .choices = GHOSTS,
     .help = "Race your best time, or follow the level's own route as a hint."},
    {"Show buttons", AT(button_display), MENU_SWITCH, .help = "Shows what is being pressed."},
    {"Your name", AT(player_name), MENU_BUTTON, .question = &NAME,
     .help = "Saved with each replay and run."},
    {"LiveSplit", AT(livesplit), MENU_SWITCH, .help = "Sends full runs to LiveSplit's server.",
     .desktop_only = true},
    {"LiveSplit address", AT(livesplit_address), MENU_BUTTON, .question = &ADDRESS,
     .help = "Where that server listens, as HOST:PORT.", .desktop_only = true},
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

static void fill(const Page *page, const Ui *ui, Menu *menu) {
    for (int i = 0; i < page->option_count; i++) {
        const Option *option = &page->options[i];
        if (option->desktop_only && !ui->host.desktop) continue;
        show(option, (const char *)&ui->store.settings + option->offset,
             menu_add(menu, i, option->label));
    }
}

static int slide(const Option *option, int value, const Menu *menu) {
    int steps = (100 - option->lowest) / PER_CENT_STEP;
    if (menu->slid >= 0) return option->lowest + PER_CENT_STEP * (int)(menu->slid * steps + 0.5);
    return clamp_int(value + menu->step * PER_CENT_STEP, option->lowest, 100);
}

static bool handle(const Page *page, Ui *ui, Menu *menu, const Intention *intention) {
    int id = menu_handle(menu, ui, intention);
    if (id < 0) return id != MENU_BACK;
    const Option *option = &page->options[id];
    void *place = (char *)&ui->store.settings + option->offset;
    if (option->kind == MENU_BUTTON) {
        Question question = *option->question;
        question.text = question.context = place;
        go_to_question(ui, question);
    } else if (option->kind == MENU_SWITCH) {
        *(bool *)place = !*(bool *)place;
        ui_settings_changed(ui);
    } else {
        int before = *(int *)place;
        *(int *)place = option->kind == MENU_SLIDER
                            ? slide(option, before, menu)
                            : next_choice(option->choices, before, menu->step < 0 ? -1 : 1);
        if (*(int *)place != before) ui_settings_changed(ui);
    }
    return true;
}

static const char *help(const Page *page, int id) { return page->options[id].help; }

#define TABLE(table) fill, handle, help, .options = (table), .option_count = COUNT_OF(table)

const Page SOUND_PAGE = {"Sound", TABLE(SOUND)};
const Page DISPLAY_PAGE = {"Display", TABLE(DISPLAY)};
const Page COMFORT_PAGE = {"Comfort", TABLE(COMFORT)};
const Page RUNNING_PAGE = {"Speedrunning", TABLE(RUNNING)};
