#include "level/rules.h"

#include "base/mem.h"
#include "base/value.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const char TUNING_TEXT[]; /* assets/tuning.txt */

/* clang-format off */
#define KEY(name, field, ...) {name, offsetof(Tuning, field), __VA_ARGS__}
#define SIZE_KEYS(name, field, ...)                                                                \
    KEY("size1." name, sizes[0].field, __VA_ARGS__), KEY("size2." name, sizes[1].field, __VA_ARGS__), \
    KEY("size3." name, sizes[2].field, __VA_ARGS__), KEY("size4." name, sizes[3].field, __VA_ARGS__)

/* Level hashes depend on the order of these rows. */
const RuleKey RULE_KEYS[] = {
    SIZE_KEYS("radius", radius, 0.2, 2,
        "The ball's radius"),
    SIZE_KEYS("acceleration", acceleration, 0, 5000,
        "On the ground, with a direction held"),
    SIZE_KEYS("drag", drag, 1, 100,
        "Per second, against acceleration. Top speed is acceleration / drag"),
    SIZE_KEYS("stop-drag", stop_drag, 1, 100,
        "Per second, with no direction held"),
    SIZE_KEYS("jump-height", jump_height, 0, 40,
        "With Jump held throughout"),
    SIZE_KEYS("growth-distance", growth_distance, 1, 100000,
        "Rolled on snow to reach the next size"),
    SIZE_KEYS("link-force", link_force, 0, 100000,
        "The most that its magnet pulls"),
    SIZE_KEYS("stack-control", stack_control, 0, 2,
        "The share of a head's drive that it takes as a snowman's base"),
    KEY("gravity", gravity, 1, 500,
        "Tiles a second, each second"),
    KEY("max-fall-speed", max_fall_speed, 1, 200,
        "Tiles a second"),
    KEY("air-control", air_control, 0, 1,
        "The share of acceleration and drag in the air"),
    KEY("air-stop-drag", air_stop_drag, 0, 100,
        "Per second, in the air with no direction held"),
    KEY("ice-grip", ice_grip, 0.01, 1,
        "The share of acceleration and drag on ice"),
    KEY("inert-drag", inert_drag, 1, 100,
        "Per second, on a ball that nobody steers"),
    KEY("rolling-resistance", rolling_resistance, 0, 100,
        "Steady braking of such a ball"),
    KEY("jump-cut", jump_cut, 1, 10,
        "Gravity's factor in a jump whose button is let go"),
    KEY("apex-gravity", apex_gravity, 0.1, 1,
        "Gravity's factor near a jump's top with Jump held"),
    KEY("apex-speed", apex_speed, 0, 20,
        "How slow counts as near the top"),
    KEY("jump-grace", jump_grace, 0, 2,
        "How long after leaving the ground a jump still works"),
    KEY("jump-buffer", jump_buffer, 0, 2,
        "How early a press of Jump still counts"),
    KEY("corner-nudge", corner_nudge, 0, 0.5,
        "How far a rising ball is moved aside to clear a corner"),
    KEY("landing-distance", landing_distance, 0, 1000,
        "The rolling that a landing on snow counts as"),
    KEY("weight-limit-factor", weight_limit_factor, 0, 100,
        "A ball bursts under more than its size times this"),
    KEY("climb-speed", climb_speed, 0, 50,
        "The magnet's top speed round the ball that it holds"),
    KEY("magnet-stiffness", magnet_stiffness, 0, 100,
        "The magnet's speed for each tile out of place"),
    KEY("igloo-delay", igloo_delay, 0, 60,
        "From the last active ball to the next"),
    KEY("planet-memory", planet_memory, 0, 60,
        "How long a planet's up lasts in the air"),
    KEY("melt-time", melt_time, 0, 60,
        "Between two sizes lost to fire"),
    KEY("raft-speed", raft_speed, 0, 2,
        "The share of its top speed that a steered raft reaches"),
    KEY("water-drag", water_drag, 0.1, 100,
        "Per second, sideways on a raft"),
    KEY("buoyancy", buoyancy, 1, 50,
        "Per second: how quickly a raft finds the surface"),
    KEY("crack-time", crack_time, 0, 60,
        "From brittle ice cracking to its breaking"),
    KEY("lift-pause", lift_pause, 0, 60,
        "A lift's wait at each end"),
    KEY("wind-drag", wind_drag, 0, 100,
        "Per second, along the wind, on a ball that it holds up"),
    KEY("wind-footing", wind_footing, 0, 1000,
        "The acceleration from wind that a ball on the ground withstands"),
    KEY("crawler-speed", crawler_speed, 0, 20,
        "Tiles a second"),
    KEY("crawler-weight", crawler_weight, 1, 1024,
        "What flattens a crawler"),
    KEY("crawler-range", crawler_range, 1, 4096,
        "A crawler farther than this from every active ball dozes"),
    KEY("tuck-drive", tuck_drive, 0, 1000,
        "The acceleration of a tucked ball with a direction held"),
    KEY("tuck-top-speed", tuck_top_speed, 0, 2,
        "The share of its top speed that tuck-drive brings a ball to"),
    KEY("tuck-drag", tuck_drag, 0, 100,
        "Per second, on a tucked weight of 1; divided by the root of a greater one"),
    KEY("tuck-ice-drag", tuck_ice_drag, 0, 100,
        "Per second, on a tucked weight of 1 on ice"),
    KEY("take-off-speed", take_off_speed, 0, 300,
        "A tucked ball faster than this leaves a crest"),
    KEY("dive-gravity", dive_gravity, 1, 10,
        "Gravity's factor in a dive"),
    KEY("dive-speed", dive_speed, 1, 200,
        "The fastest that a tucked ball falls"),
    KEY("bowl-bounce", bowl_bounce, 0, 1,
        "The share of their closing speed at which bowled balls part"),
    KEY("drift-loss", drift_loss, 0, 1,
        "The share of its speed that a ball loses in a drift"),
    KEY("seesaw-tilt", seesaw_tilt, 0.05, 0.7,
        "How far a seesaw's end can drop, as a share of its arm; 0.5 is 30°"),
    KEY("seesaw-bounce", seesaw_bounce, 0, 1,
        "The springiness of a raised end that a ball lands on"),
    KEY("seesaw-spring", seesaw_spring, 0, 100,
        "What levels a seesaw: as weight × arm, this times its tilt"),
    KEY("bridge-stiffness", bridge_stiffness, 0.05, 0.8,
        "The share of a bridge's stretch that it takes up in a tick"),
    KEY("swing-pump", swing_pump, 0, 100,
        "The acceleration that a rider gives a swing"),
    KEY("swing-rise", swing_rise, 0, 1,
        "How high a rider can work a swing, as a share of its ropes; 0.5 is 60°"),
    KEY("swing-drag", swing_drag, 0, 100,
        "Per second, on a swing and its load"),
    KEY("crate-friction", crate_friction, 0.01, 2,
        "A crate's friction on rock and snow"),
    KEY("push-factor", push_factor, 0, 100,
        "A ball pushes crates of up to its weight times this"),
    KEY("crate-buoyancy", crate_buoyancy, 0, 100,
        "The weight that each sunken cell of a crate holds up"),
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
