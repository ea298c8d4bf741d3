#include "level/rules.h"

#include "base/mem.h"
#include "base/value.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const char TUNING_TEXT[]; /* assets/tuning.txt */

/* clang-format off */
#define KEY(name, field, low, high) {name, offsetof(Tuning, field), low, high}
#define SIZE_KEYS(name, field, low, high)                                                          \
    KEY("size1." name, sizes[0].field, low, high), KEY("size2." name, sizes[1].field, low, high),  \
    KEY("size3." name, sizes[2].field, low, high), KEY("size4." name, sizes[3].field, low, high)

/* Level hashes depend on the order of these rows. */
const RuleKey RULE_KEYS[] = {
    SIZE_KEYS("radius",          radius,              0.2, 2),
    SIZE_KEYS("acceleration",    acceleration,        0,   5000),
    SIZE_KEYS("drag",            drag,                1,   100),
    SIZE_KEYS("stop-drag",       stop_drag,           1,   100),
    SIZE_KEYS("jump-height",     jump_height,         0,   40),
    SIZE_KEYS("growth-distance", growth_distance,     1,   100000),
    SIZE_KEYS("link-force",      link_force,          0,   100000),
    SIZE_KEYS("stack-control",   stack_control,       0,   2),
    KEY("gravity",               gravity,             1,   500),
    KEY("max-fall-speed",        max_fall_speed,      1,   200),
    KEY("air-control",           air_control,         0,   1),
    KEY("air-stop-drag",         air_stop_drag,       0,   100),
    KEY("ice-grip",              ice_grip,            0.01, 1),
    KEY("inert-drag",            inert_drag,          1,   100),
    KEY("rolling-resistance",    rolling_resistance,  0,   100),
    KEY("jump-cut",              jump_cut,            1,   10),
    KEY("apex-gravity",          apex_gravity,        0.1, 1),
    KEY("apex-speed",            apex_speed,          0,   20),
    KEY("jump-grace",            jump_grace,          0,   2),
    KEY("jump-buffer",           jump_buffer,         0,   2),
    KEY("corner-nudge",          corner_nudge,        0,   0.5),
    KEY("landing-distance",      landing_distance,    0,   1000),
    KEY("weight-limit-factor",   weight_limit_factor, 0,   100),
    KEY("climb-speed",           climb_speed,         0,   50),
    KEY("magnet-stiffness",      magnet_stiffness,    0,   100),
    KEY("igloo-delay",           igloo_delay,         0,   60),
    KEY("planet-memory",         planet_memory,       0,   60),
    KEY("melt-time",             melt_time,           0,   60),
    KEY("raft-speed",            raft_speed,          0,   2),
    KEY("water-drag",            water_drag,          0.1, 100),
    KEY("buoyancy",              buoyancy,            1,   50),
    KEY("crack-time",            crack_time,          0,   60),
    KEY("lift-pause",            lift_pause,          0,   60),
    KEY("wind-drag",             wind_drag,           0,   100),
    KEY("wind-footing",          wind_footing,        0,   1000),
    KEY("crawler-speed",         crawler_speed,       0,   20),
    KEY("crawler-weight",        crawler_weight,      1,   1024),
    KEY("crawler-range",         crawler_range,       1,   4096),
    KEY("tuck-drive",            tuck_drive,          0,   1000),
    KEY("tuck-top-speed",        tuck_top_speed,      0,   2),
    KEY("tuck-drag",             tuck_drag,           0,   100),
    KEY("tuck-ice-drag",         tuck_ice_drag,       0,   100),
    KEY("take-off-speed",        take_off_speed,      0,   300),
    KEY("dive-gravity",          dive_gravity,        1,   10),
    KEY("dive-speed",            dive_speed,          1,   200),
    KEY("bowl-bounce",           bowl_bounce,         0,   1),
    KEY("drift-loss",            drift_loss,          0,   1),
    KEY("seesaw-tilt",           seesaw_tilt,         0.05, 0.7),
    KEY("seesaw-bounce",         seesaw_bounce,       0,   1),
    KEY("seesaw-spring",         seesaw_spring,       0,   100),
    KEY("bridge-stiffness",      bridge_stiffness,    0.05, 0.8),
    KEY("swing-pump",            swing_pump,          0,   100),
    KEY("swing-rise",            swing_rise,          0,   1),
    KEY("swing-drag",            swing_drag,          0,   100),
    KEY("crate-friction",        crate_friction,      0.01, 2),
    KEY("push-factor",           push_factor,         0,   100),
    KEY("crate-buoyancy",        crate_buoyancy,      0,   100),
};
/* clang-format on */

enum { KEY_COUNT = COUNT_OF(RULE_KEYS), LONGEST_KEY = 128 };
const int RULE_KEY_COUNT = KEY_COUNT;

static_assert(KEY_COUNT * sizeof(double) == sizeof(Tuning), "each field of Tuning needs a key");

/* Which keys have been given, and on which lines. */
typedef struct Given {
    const char *names[KEY_COUNT];
    int lines[KEY_COUNT];
} Given;

static Given nothing_given(void) {
    Given given = {0};
    for (int i = 0; i < KEY_COUNT; i++) given.names[i] = RULE_KEYS[i].name;
    return given;
}

double rule_value(const Tuning *tuning, const RuleKey *key) {
    double value;
    memcpy(&value, (const char *)tuning + key->offset, sizeof value);
    return value;
}

static void set_key(Document *document, Entry entry, int index, Given *given, Tuning *tuning) {
    const RuleKey *key = &RULE_KEYS[index];
    double value = 0;
    if (value_once(document, entry.key, &given->lines[index]) &&
        value_real(document, entry, key->low, key->high, &value))
        memcpy((char *)tuning + key->offset, &value, sizeof value);
}

/* The key of one size for a column of the table of sizes, or -1. */
static int find_size_key(const Given *given, Span size, Span column) {
    char name[LONGEST_KEY];
    snprintf(name, sizeof name, "size%.*s.%.*s", SPAN_ARGS(size), SPAN_ARGS(column));
    return span_find(span_of(name), given->names, KEY_COUNT);
}

static void read_keys(Document *document, Given *given, Tuning *tuning) {
    Cursor cursor = document_cursor(document, "rules");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int sized = find_size_key(given, span_of("1"), entry.key);
        if (sized >= 0) {
            diagnostic_help(document_error(document, entry.key, "'%.*s' is set for each size",
                                           SPAN_ARGS(entry.key)),
                            "did you mean '%s'?", given->names[sized]);
            continue;
        }
        int index = value_word(document, entry.key, "rule", given->names, KEY_COUNT);
        if (index >= 0) set_key(document, entry, index, given, tuning);
    }
}

/* A heading, and then a row for each size. */
static void read_size_table(Document *document, Given *given, Tuning *tuning) {
    Cursor cursor = document_cursor(document, "sizes");
    Span heading, row, size;
    if (!cursor_next_line(&cursor, &heading) || !span_next_word(&heading, &size)) return;
    while (cursor_next_line(&cursor, &row) && span_next_word(&row, &size)) {
        Span columns = heading;
        for (Entry entry;
             span_next_word(&columns, &entry.key) && span_next_word(&row, &entry.value);) {
            int index = find_size_key(given, size, entry.key);
            assert(index >= 0);
            set_key(document, entry, index, given, tuning);
        }
    }
}

Tuning rules_built_in(void) {
    Diagnostics diagnostics = {0};
    Document *document =
        document_parse("assets/tuning.txt", TUNING_TEXT, strlen(TUNING_TEXT), &diagnostics);
    assert(document);
    Given given = nothing_given();
    Tuning tuning = {0};
    read_size_table(document, &given, &tuning);
    read_keys(document, &given, &tuning);
    for (int i = 0; i < KEY_COUNT; i++)
        if (!given.lines[i]) document_error(document, (Span){0}, "'%s' is missing", given.names[i]);
    if (!document_ok(document)) {
        /* The file is part of the program, so this is a programmer's mistake. */
        diagnostics_print(&diagnostics, stderr);
        abort();
    }
    document_free(document);
    return tuning;
}

bool rules_has_key(Span name) {
    Given given = nothing_given();
    return span_find(name, given.names, KEY_COUNT) >= 0;
}

void rules_read(Document *document, Tuning *tuning) {
    Given given = nothing_given();
    read_keys(document, &given, tuning);
}

void rules_hash(Hash *hash, const Tuning *tuning) {
    Tuning built_in = rules_built_in();
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + KEY_COUNT; key++) {
        if (rule_value(tuning, key) == rule_value(&built_in, key)) continue;
        hash_text(hash, key->name);
        hash_real(hash, rule_value(tuning, key));
    }
}
