#include "app/save/settings.h"

#include "app/save/save_file.h"
#include "base/mem.h"
#include "base/value.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef enum FieldKind { FIELD_SWITCH, FIELD_NUMBER, FIELD_WORD, FIELD_TEXT } FieldKind;

typedef struct Field {
    const char *key;
    size_t offset, size;
    FieldKind kind;
    int low, high; /* a number's range, or that of an index into `words` */
    const char *const *words;
} Field;

#define AT(member) .offset = offsetof(Settings, member), .size = sizeof((Settings *)0)->member

static const char *const GHOST_WORDS[GHOST_CHOICE_COUNT] = {"off", "best", "hint"};

static const Field FIELDS[] = {
    {"music-volume", AT(music_volume), .kind = FIELD_NUMBER, .high = 100},
    {"effects-volume", AT(effects_volume), .kind = FIELD_NUMBER, .high = 100},
    {"fullscreen", AT(fullscreen)},
    {"vsync", AT(vsync)},
    {"frame-cap", AT(frame_cap), .kind = FIELD_NUMBER, .high = 1000},
    {"shake", AT(shake)},
    {"flashes", AT(flashes)},
    {"high-contrast", AT(high_contrast)},
    {"rumble", AT(rumble)},
    {"game-speed", AT(game_speed), .kind = FIELD_NUMBER, .low = SLOWEST_GAME_SPEED, .high = 100},
    {"unlimited-balls", AT(unlimited_balls)},
    {"ghost", AT(ghost), .kind = FIELD_WORD, .high = GHOST_CHOICE_COUNT - 1, .words = GHOST_WORDS},
    {"timer", AT(timer)},
    {"button-display", AT(button_display)},
    {"livesplit", AT(livesplit)},
    {"livesplit-address", AT(livesplit_address), .kind = FIELD_TEXT},
};

static const char *const DEVICE_SECTIONS[DEVICE_COUNT] = {"keyboard", "pad"};
static const char UNBOUND[] = "none";

static void set_defaults(Settings *settings) {
    *settings = (Settings){
        .music_volume = 70,
        .effects_volume = 80,
        .vsync = true,
        .shake = true,
        .flashes = true,
        .rumble = true,
        .game_speed = 100,
        .ghost = GHOST_BEST,
        .timer = true,
        .livesplit_address = "localhost:16834",
    };
    bindings_reset(&settings->bindings);
}

static void read_text(Document *document, Entry entry, char *place, size_t size) {
    char *text = span_string(entry.value);
    if (strlen(text) < size)
        strncpy(place, text, size); /* which pads it, so that equal texts are equal bytes */
    else
        document_error(document, entry.value, "this is longer than %zu bytes", size - 1);
    free(text);
}

static void read_field(Document *document, Entry entry, const Field *field, void *place) {
    switch (field->kind) {
    case FIELD_SWITCH: value_bool(document, entry, place); break;
    case FIELD_NUMBER: value_int(document, entry, field->low, field->high, place); break;
    case FIELD_TEXT: read_text(document, entry, place, field->size); break;
    case FIELD_WORD: {
        int word = value_word(document, entry.value, field->key, field->words, field->high + 1);
        if (word >= 0) *(int *)place = word;
    }
    }
}

static void read_binding(Document *document, Span names, Device device, Action action,
                         Bindings *bindings) {
    Control controls[BINDINGS_PER_ACTION];
    int count = 0;
    for (Span name; span_next_word(&names, &name);) {
        if (span_is(name, UNBOUND)) continue;
        Control control = control_from_name(device, name);
        if (control == CONTROL_NONE || count == BINDINGS_PER_ACTION) {
            document_error(document, name, "'%.*s' is %s", SPAN_ARGS(name),
                           control == CONTROL_NONE ? "no key or button" : "one binding too many");
            return;
        }
        controls[count++] = control;
    }
    bindings_clear(bindings, device, action);
    while (count > 0) bindings_add(bindings, action, controls[--count]);
}

static void read_settings(Document *document, void *data) {
    const char *keys[COUNT_OF(FIELDS)];
    for (int i = 0; i < COUNT_OF(FIELDS); i++) keys[i] = FIELDS[i].key;
    Cursor cursor = document_cursor(document, "settings");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", keys, COUNT_OF(keys));
        if (key >= 0) read_field(document, entry, &FIELDS[key], (char *)data + FIELDS[key].offset);
    }

    Settings *settings = data;
    const char *actions[ACTION_BINDABLE_COUNT];
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        actions[action] = action_name(action);
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        cursor = document_cursor(document, DEVICE_SECTIONS[device]);
        for (Entry entry; cursor_next_entry(&cursor, &entry);) {
            int action = value_word(document, entry.key, "action", actions, COUNT_OF(actions));
            if (action >= 0)
                read_binding(document, entry.value, device, (Action)action, &settings->bindings);
        }
    }
}

static void write_field(Text *out, const Field *field, const void *place) {
    switch (field->kind) {
    case FIELD_SWITCH: entry_write(out, field->key, *(const bool *)place ? "on" : "off"); break;
    case FIELD_NUMBER: text_add_format(out, "%s = %d\n", field->key, *(const int *)place); break;
    case FIELD_WORD: entry_write(out, field->key, field->words[*(const int *)place]); break;
    case FIELD_TEXT: entry_write(out, field->key, place); break;
    }
}

static void write_settings(Text *out, const void *data) {
    text_add(out, "\n[settings]\n");
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        write_field(out, &FIELDS[i], (const char *)data + FIELDS[i].offset);

    const Settings *settings = data;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        text_add_format(out, "\n[%s]\n", DEVICE_SECTIONS[device]);
        for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
            const Control *controls = settings->bindings.controls[device][action];
            text_add_format(out, "%s =", action_name(action));
            for (int i = 0; i < BINDINGS_PER_ACTION && controls[i] != CONTROL_NONE; i++)
                text_add_format(out, " %s", control_name(controls[i]).text);
            if (controls[0] == CONTROL_NONE) text_add_format(out, " %s", UNBOUND);
            text_add_char(out, '\n');
        }
    }
}

static const SaveFormat FORMAT = {"settings.txt", 1, read_settings, write_settings};

void settings_load(Settings *settings, Saves *saves) {
    set_defaults(settings);
    save_file_load(saves, &FORMAT, settings);
}

static void carry_change(Settings *merged, const Settings *settings, const Settings *before,
                         size_t offset, size_t size) {
    const char *value = (const char *)settings + offset;
    if (memcmp(value, (const char *)before + offset, size) != 0)
        memcpy((char *)merged + offset, value, size);
}

bool settings_save(const Settings *settings, const Settings *before, Saves *saves) {
    Settings merged = *before;
    if (!save_file_begin(saves, &FORMAT, &merged)) return false;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        carry_change(&merged, settings, before, FIELDS[i].offset, FIELDS[i].size);
    /* Bindings go as a whole: half of one layout and half of another would be neither. */
    carry_change(&merged, settings, before, offsetof(Settings, bindings), sizeof(Bindings));
    return save_file_commit(saves, &FORMAT, &merged);
}
