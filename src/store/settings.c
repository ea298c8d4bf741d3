#include "store/settings.h"

#include "base/mem.h"
#include "base/value.h"
#include "store/save_file.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef enum FieldKind { FIELD_SWITCH, FIELD_NUMBER, FIELD_WORD, FIELD_TEXT } FieldKind;

typedef struct Field {
    const char *key;
    size_t offset, size;
    FieldKind kind;
    int low, high; /* a number's range, or that of the index of a word */
    const char *(*word)(int index);
} Field;

#define AT(member) .offset = offsetof(Settings, member), .size = sizeof((Settings *)0)->member

enum { MOST_WORDS = GARMENTS_PER_SLOT };

static const char *ghost_word(int index) {
    static const char *const WORDS[GHOST_CHOICE_COUNT] = {"off", "best", "hint"};
    return WORDS[index];
}

static const char *hat_word(int index) { return GARMENTS[SLOT_HAT][index].word; }
static const char *scarf_word(int index) { return GARMENTS[SLOT_SCARF][index].word; }

static const Field FIELDS[] = {
    {"music-volume", AT(music_volume), .kind = FIELD_NUMBER, .high = 100},
    {"effects-volume", AT(effects_volume), .kind = FIELD_NUMBER, .high = 100},
    {"fullscreen", AT(fullscreen)},
    {"window-width", AT(window_width), .kind = FIELD_NUMBER, .low = WINDOW_LEAST_WIDTH,
     .high = WINDOW_LONGEST_SIDE},
    {"window-height", AT(window_height), .kind = FIELD_NUMBER, .low = WINDOW_LEAST_HEIGHT,
     .high = WINDOW_LONGEST_SIDE},
    {"vsync", AT(vsync)},
    {"frame-cap", AT(frame_cap), .kind = FIELD_NUMBER, .high = 1000},
    {"shake", AT(shake)},
    {"flashes", AT(flashes)},
    {"high-contrast", AT(high_contrast)},
    {"rumble", AT(rumble)},
    {"game-speed", AT(game_speed), .kind = FIELD_NUMBER, .low = SLOWEST_GAME_SPEED, .high = 100},
    {"unlimited-balls", AT(unlimited_balls)},
    {"rewind-warning", AT(rewind_warning)},
    {"open-all", AT(open_all)},
    {"hat", AT(worn[SLOT_HAT]), .kind = FIELD_WORD, .high = GARMENTS_PER_SLOT - 1,
     .word = hat_word},
    {"scarf", AT(worn[SLOT_SCARF]), .kind = FIELD_WORD, .high = GARMENTS_PER_SLOT - 1,
     .word = scarf_word},
    {"ghost", AT(ghost), .kind = FIELD_WORD, .high = GHOST_CHOICE_COUNT - 1, .word = ghost_word},
    {"timer", AT(timer)},
    {"button-display", AT(button_display)},
    {"player-name", AT(player_name), .kind = FIELD_TEXT},
    {"livesplit", AT(livesplit)},
    {"livesplit-address", AT(livesplit_address), .kind = FIELD_TEXT},
};

static const char *const DEVICE_SECTIONS[DEVICE_COUNT] = {"keyboard", "pad"};
static const char FILE_NAME[] = "settings.txt", SECTION[] = "settings", UNBOUND[] = "none";

typedef struct Reading {
    Settings settings;
    ControlExists *control_exists;
} Reading;

static void set_defaults(Settings *settings) {
    *settings = (Settings){
        .music_volume = 70,
        .effects_volume = 80,
        .window_width = 1280,
        .window_height = 720,
        .vsync = true,
        .shake = true,
        .flashes = true,
        .rumble = true,
        .game_speed = 100,
        .rewind_warning = true,
        .ghost = GHOST_BEST,
        .timer = true,
        .livesplit_address = "localhost:16834",
    };
    for (Device device = 0; device < DEVICE_COUNT; device++)
        bindings_reset(&settings->bindings, device);
}

static void read_field(Document *document, Entry entry, const Field *field, void *place) {
    switch (field->kind) {
    case FIELD_SWITCH: value_bool(document, entry, place); break;
    case FIELD_NUMBER: value_int(document, entry, field->low, field->high, place); break;
    case FIELD_TEXT: value_text(document, entry, place, field->size); break;
    case FIELD_WORD: {
        const char *words[MOST_WORDS];
        for (int i = 0; i <= field->high; i++) words[i] = field->word(i);
        int word = value_word(document, entry.value, field->key, words, field->high + 1);
        if (word >= 0) *(int *)place = word;
    }
    }
}

static void read_fields(Document *document, const char *section, Settings *settings) {
    const char *keys[COUNT_OF(FIELDS)];
    for (int i = 0; i < COUNT_OF(FIELDS); i++) keys[i] = FIELDS[i].key;
    Cursor cursor = document_cursor(document, section);
    for (Entry entry; save_file_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", keys, COUNT_OF(keys));
        if (key >= 0)
            read_field(document, entry, &FIELDS[key], (char *)settings + FIELDS[key].offset);
    }
}

static void read_binding(Document *document, Span words, Device device, Action action,
                         Reading *reading) {
    ControlName controls[BINDINGS_PER_ACTION];
    int count = 0;
    for (Span word; span_next_word(&words, &word) && !line_is_comment(word);) {
        ControlName control = control_name_of(span_unquote(word));
        if (!*control.text || strcmp(control.text, UNBOUND) == 0) continue;
        bool exists = reading->control_exists(device, control);
        if (!exists || count == BINDINGS_PER_ACTION) {
            document_error(document, word, "'%.*s' is %s", SPAN_ARGS(word),
                           exists ? "one binding too many" : "no key or button");
            return;
        }
        controls[count++] = control;
    }
    bindings_clear(&reading->settings.bindings, device, action);
    while (count > 0) bindings_add(&reading->settings.bindings, device, action, controls[--count]);
}

static void read_bindings(Document *document, Device device, Reading *reading) {
    const char *actions[ACTION_BINDABLE_COUNT];
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        actions[action] = action_name(action);
    Cursor cursor = document_cursor(document, DEVICE_SECTIONS[device]);
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int action = value_word(document, entry.key, "action", actions, COUNT_OF(actions));
        if (action >= 0)
            read_binding(document, span_unquote(entry.value), device, (Action)action, reading);
    }
}

/* Settings that are typed with no header count too, and give way to those under it. */
static void read_settings(Document *document, void *data) {
    Reading *reading = data;
    read_fields(document, "", &reading->settings);
    read_fields(document, SECTION, &reading->settings);
    for (Device device = 0; device < DEVICE_COUNT; device++)
        read_bindings(document, device, reading);
}

static const SaveFormat FORMAT = {1, "", "format = 1\n", read_settings};

static char *field_text(const Field *field, const void *place) {
    switch (field->kind) {
    case FIELD_SWITCH: return string_copy(*(const bool *)place ? "on" : "off");
    case FIELD_NUMBER: return string_format("%d", *(const int *)place);
    case FIELD_WORD: return string_copy(field->word(*(const int *)place));
    default: return entry_quote(place);
    }
}

static void write_field(Splice *splice, const Field *field, const Settings *settings) {
    char *value = field_text(field, (const char *)settings + field->offset);
    (field->kind == FIELD_TEXT ? splice_set : splice_set_words)(splice, SECTION, field->key, value);
    free(value);
}

static void write_bindings(Splice *splice, Device device, const Bindings *bindings) {
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        const ControlName *controls = bindings->controls[device][action];
        Text names = {0};
        text_add(&names, *controls[0].text ? controls[0].text : UNBOUND);
        for (int i = 1; i < BINDINGS_PER_ACTION && *controls[i].text; i++)
            text_add_format(&names, " %s", controls[i].text);
        splice_set_words(splice, DEVICE_SECTIONS[device], action_name(action), names.chars);
        text_free(&names);
    }
}

static bool differ(const void *first, const void *second, size_t offset, size_t size) {
    return memcmp((const char *)first + offset, (const char *)second + offset, size) != 0;
}

bool settings_save(const Settings *settings, const Settings *before, Saves *saves,
                   ControlExists *control_exists) {
    Reading on_disk = {*before, control_exists};
    SaveFile file;
    if (!save_file_begin(&file, saves, FILE_NAME, &FORMAT, &on_disk)) return false;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        bool changed = differ(settings, before, field->offset, field->size);
        if (changed || file.blank)
            write_field(&file.splice, field, changed ? settings : &on_disk.settings);
    }
    /* A device's bindings go as a whole: half of one layout and half of another would be neither.
     */
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Bindings *bindings = &settings->bindings;
        bool changed = differ(bindings->controls[device], before->bindings.controls[device], 0,
                              sizeof bindings->controls[device]);
        if (changed || file.blank)
            write_bindings(&file.splice, device, changed ? bindings : &on_disk.settings.bindings);
    }
    save_file_commit(&file);
    return true;
}

void settings_load(Settings *settings, Saves *saves, ControlExists *control_exists) {
    Reading reading = {.control_exists = control_exists};
    set_defaults(&reading.settings);
    bool sound = save_file_read(saves, FILE_NAME, &FORMAT, &reading);
    *settings = reading.settings;
    if (!sound) settings_save(settings, settings, saves, control_exists);
}
