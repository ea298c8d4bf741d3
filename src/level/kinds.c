#include "level/kinds.h"

#include "base/mem.h"

#include <assert.h>
#include <string.h>

const char *const OPTION_NAMES[OPTION_COUNT] = {
    [OPTION_SIZE] = "size",     [OPTION_ACTIVE] = "active",   [OPTION_TEXT] = "text",
    [OPTION_RADIUS] = "radius", [OPTION_SURFACE] = "surface", [OPTION_WEIGHT] = "weight",
    [OPTION_OPENS] = "opens",   [OPTION_TO] = "to",           [OPTION_SPEED] = "speed",
    [OPTION_DIR] = "dir",       [OPTION_FORCE] = "force",     [OPTION_FROM] = "from"};

#define WITH(option) OPTION_BIT(OPTION_##option)

/* clang-format off */
const Kind KINDS[] = {
    {.name = "igloo", .fixed_mark = 'S', .thing = {.kind = THING_IGLOO},
     .grouping = GROUP_EACH, .owns_cells = true, .gives_ball = true},
    {.name = "pole", .fixed_mark = 'G', .thing = {.kind = THING_POLE},
     .grouping = GROUP_EACH, .owns_cells = true, .height = 2, .must_be_reached = true},
    {.name = "checkpoint", .fixed_mark = 'C', .thing = {.kind = THING_CHECKPOINT},
     .grouping = GROUP_EACH, .owns_cells = true, .height = 2},
    {.name = "present", .fixed_mark = '$', .thing = {.kind = THING_PRESENT},
     .grouping = GROUP_EACH, .owns_cells = true, .must_be_reached = true},
    {.name = "thorns", .fixed_mark = '^', .thing = {.kind = THING_THORNS},
     .grouping = GROUP_ALL, .owns_cells = true},
    {.name = "fire", .fixed_mark = '*', .thing = {.kind = THING_FIRE},
     .grouping = GROUP_ALL, .owns_cells = true},
    {.name = "water", .fixed_mark = '~', .thing = {.kind = THING_WATER},
     .grouping = GROUP_ALL, .owns_cells = true},

    {.name = "ball", .example = "ball size=3 active", .gives_ball = true,
     .options = WITH(SIZE) | WITH(ACTIVE)},
    {.name = "sign", .example = "sign text=\"Press {jump}.\"", .thing = {.kind = THING_SIGN},
     .grouping = GROUP_EACH, .only_seen = true, .options = WITH(TEXT), .required = WITH(TEXT)},
    {.name = "planet", .example = "planet radius=2", .thing = {.kind = THING_PLANET, .radius = 2},
     .grouping = GROUP_ALL, .round_solid = true, .options = WITH(RADIUS) | WITH(SURFACE),
     .fewest_marks = 1, .most_marks = 2, .marks_rule = "one mark for a disc, or two for a capsule"},
    {.name = "beam", .example = "beam", .thing = {.kind = THING_BEAM},
     .grouping = GROUP_ALL, .options = WITH(SURFACE),
     .fewest_marks = 2, .most_marks = 2, .marks_rule = "two marks, one for each end"},
    {.name = "plate", .example = "plate weight=3 opens=A",
     .thing = {.kind = THING_PLATE, .weight = 1}, .grouping = GROUP_ROW, .owns_cells = true,
     .options = WITH(WEIGHT) | WITH(OPENS), .required = WITH(OPENS),
     .link = {"door", OPTION_OPENS, LINK_CIRCUIT, "opens", "this plate opens nothing"}},
    {.name = "door", .example = "door", .thing = {.kind = THING_DOOR},
     .grouping = GROUP_TOUCHING, .owns_cells = true, .has_circuit = true},
    {.name = "lift", .example = "lift to=n speed=2", .thing = {.kind = THING_LIFT, .speed = 2},
     .grouping = GROUP_ALL, .one_row = true, .options = WITH(TO) | WITH(SPEED), .required = WITH(TO),
     .link = {"point", OPTION_TO, LINK_FAR_END, "goes to", "this lift goes nowhere"}},
    {.name = "point", .example = "point",
     .fewest_marks = 1, .most_marks = 1, .marks_rule = "one mark, where its lift's left end goes"},
    {.name = "brittle", .example = "brittle weight=3",
     .thing = {.kind = THING_BRITTLE, .surface = SURFACE_ICE, .weight = 3},
     .grouping = GROUP_TOUCHING, .owns_cells = true, .options = WITH(WEIGHT)},
    {.name = "wind", .example = "wind dir=up force=60", .thing = {.kind = THING_WIND, .force = {0, 60}},
     .grouping = GROUP_ALL, .owns_cells = true, .options = WITH(DIR) | WITH(FORCE)},
    {.name = "crawler", .example = "crawler", .thing = {.kind = THING_CRAWLER},
     .grouping = GROUP_EACH},
    {.name = "ramp", .example = "ramp surface=ice", .thing = {.kind = THING_RAMP}, .rules = 2,
     .grouping = GROUP_ALL, .slanted = true, .options = WITH(SURFACE),
     .fewest_marks = 2, .most_marks = 2, .marks_rule = "two marks, one for each end"},
    {.name = "drift", .example = "drift force=20", .rules = 2,
     .thing = {.kind = THING_DRIFT, .surface = SURFACE_SNOW, .force = {0, 20}},
     .grouping = GROUP_TOUCHING, .owns_cells = true, .options = WITH(FORCE)},
    {.name = "seesaw", .example = "seesaw", .thing = {.kind = THING_SEESAW}, .rules = 2,
     .grouping = GROUP_ROW, .narrowest = 3, .widest = 16},
    {.name = "bridge", .example = "bridge", .thing = {.kind = THING_BRIDGE}, .rules = 2,
     .grouping = GROUP_ROW, .narrowest = 3, .widest = LEVEL_LONGEST_BRIDGE, .part_per_cell = true},
    {.name = "swing", .example = "swing from=n", .thing = {.kind = THING_SWING}, .rules = 2,
     .grouping = GROUP_ALL, .one_row = true, .narrowest = 1, .widest = 8,
     .options = WITH(FROM), .required = WITH(FROM),
     .link = {"point", OPTION_FROM, LINK_FAR_END, "hangs from", "this swing hangs from nothing"}},
    {.name = "crate", .example = "crate weight=2", .thing = {.kind = THING_CRATE, .weight = 2},
     .rules = 2, .grouping = GROUP_TOUCHING, .narrowest = 1, .widest = 8, .heaviest = 20,
     .options = WITH(WEIGHT)},
};
/* clang-format on */

const int KIND_COUNT = COUNT_OF(KINDS);

const Kind *kind_named(const char *name) {
    int index = 0;
    while (index < KIND_COUNT && strcmp(KINDS[index].name, name) != 0) index++;
    assert(index < KIND_COUNT);
    return &KINDS[index];
}

const char *thing_kind_name(ThingKind kind) {
    const Kind *row = KINDS;
    while (row->grouping == GROUP_NONE || row->thing.kind != kind) row++;
    return row->name;
}

const Kind *kind_linking_to(const Kind *target) {
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        if (kind->link.target && strcmp(kind->link.target, target->name) == 0) return kind;
    return NULL;
}
