#include "level/kinds.h"

#include "base/mem.h"
#include "level/row.h"

#include <string.h>

const Tile TILES[] = {
    {"air", AIR_MARK, SHAPE_AIR, SURFACE_ROCK, "Nothing"},
    {"snow", '#', SHAPE_BLOCK, SURFACE_SNOW, "A block that a ball grows by rolling on"},
    {"rock", 'X', SHAPE_BLOCK, SURFACE_ROCK, "A plain block"},
    {"ice", '=', SHAPE_BLOCK, SURFACE_ICE, "A slippery block"},
    {"ledge", '-', SHAPE_LEDGE, SURFACE_ROCK, "Solid from above; Down drops through it"},
    {"slope-up", '/', SHAPE_RISE, SURFACE_ROCK, "A slope of 45°, made of the tile beneath it"},
    {"slope-down", '\\', SHAPE_FALL, SURFACE_ROCK, "A slope of 45°, made of the tile beneath it"},
};

const int TILE_COUNT = COUNT_OF(TILES);

#define WITH(option) OPTION_BIT(OPTION_##option)
#define WIRES (WITH(OPENS) | WITH(CLOSES) | WITH(RUNS))

/* clang-format off */
const Kind KINDS[] = {
    {.name = "igloo", .meaning = "Gives the first ball, and a new one whenever none is steered",
     .fixed_mark = 'S', .example = "igloo size=2", .thing = {.kind = THING_IGLOO, .size = 1},
     .grouping = GROUP_EACH, .owns_cells = true, .gives_ball = true, .options = WITH(SIZE)},
    {.name = "pole", .meaning = "The level ends when a tall enough snowman touches it",
     .fixed_mark = 'G', .example = "pole", .thing = {.kind = THING_POLE},
     .grouping = GROUP_EACH, .owns_cells = true, .height = 2, .must_be_reached = true},
    {.name = "checkpoint", .meaning = "Once touched, it gives the new balls",
     .fixed_mark = 'C', .example = "checkpoint size=2", .thing = {.kind = THING_CHECKPOINT, .size = 1},
     .grouping = GROUP_EACH, .owns_cells = true, .height = 2, .options = WITH(SIZE)},
    {.name = "present", .meaning = "Collected by a steered ball",
     .fixed_mark = '$', .example = "present", .thing = {.kind = THING_PRESENT},
     .grouping = GROUP_EACH, .owns_cells = true, .must_be_reached = true},
    {.name = "thorns", .meaning = "Pin a ball where it touches them, for good",
     .fixed_mark = '^', .example = "thorns", .thing = {.kind = THING_THORNS},
     .grouping = GROUP_ALL, .owns_cells = true},
    {.name = "fire", .meaning = "Melts a size off a ball, and another for each moment that it stays",
     .fixed_mark = '*', .example = "fire", .thing = {.kind = THING_FIRE},
     .grouping = GROUP_ALL, .owns_cells = true},
    {.name = "water", .meaning = "Makes a raft of a ball that falls in",
     .fixed_mark = '~', .example = "water", .thing = {.kind = THING_WATER},
     .grouping = GROUP_ALL, .owns_cells = true},

    {.name = "ball", .meaning = "A ball that is there from the start",
     .example = "ball size=3 active", .gives_ball = true,
     .options = WITH(SIZE) | WITH(ACTIVE)},
    {.name = "sign", .meaning = "Shows its text to a ball that comes near",
     .example = "sign text=\"Press {jump}.\"", .thing = {.kind = THING_SIGN},
     .grouping = GROUP_EACH, .only_seen = true, .options = WITH(TEXT), .required = WITH(TEXT)},
    {.name = "planet", .meaning = "Round ground with a gravity of its own. Two marks make a capsule",
     .example = "planet radius=2", .thing = {.kind = THING_PLANET, .radius = 2},
     .grouping = GROUP_ALL, .round_solid = true, .options = WITH(RADIUS) | WITH(SURFACE),
     .fewest_marks = 1, .most_marks = 2, .marks_rule = "one mark for a disc, or two for a capsule"},
    {.name = "beam", .meaning = "A straight bar between its two marks",
     .example = "beam", .thing = {.kind = THING_BEAM},
     .grouping = GROUP_ALL, .options = WITH(SURFACE),
     .fewest_marks = 2, .most_marks = 2, .marks_rule = "two marks, one for each end"},
    {.name = "plate", .meaning = "Works doors and lifts while it carries enough weight",
     .example = "plate weight=3 opens=A",
     .thing = {.kind = THING_PLATE, .weight = 1}, .grouping = GROUP_ROW, .owns_cells = true,
     .options = WITH(WEIGHT) | WIRES | WITH(EXACT) | WITH(LATCH) | WITH(HOLD), .required = WIRES},
    {.name = "door", .meaning = "Solid, until its plates open it",
     .example = "door", .thing = {.kind = THING_DOOR},
     .grouping = GROUP_TOUCHING, .owns_cells = true, .solid = true, .has_circuit = true,
     .needs_link = true, .options = WITH(NEEDS)},
    {.name = "lift", .meaning = "A deck that goes to and fro between its row and a point",
     .example = "lift to=n speed=2", .thing = {.kind = THING_LIFT, .speed = 2},
     .grouping = GROUP_ALL, .one_row = true, .options = WITH(TO) | WITH(SPEED) | WITH(NEEDS),
     .required = WITH(TO)},
    {.name = "point", .meaning = "Where a lift goes to, or a swing hangs from",
     .example = "point", .needs_link = true,
     .fewest_marks = 1, .most_marks = 1, .marks_rule = "one mark, where its lift's left end goes or its swing hangs from"},
    {.name = "brittle", .meaning = "Ice that breaks under enough weight",
     .example = "brittle weight=3",
     .thing = {.kind = THING_BRITTLE, .surface = SURFACE_ICE, .weight = 3},
     .grouping = GROUP_TOUCHING, .owns_cells = true, .solid = true, .blends = true,
     .options = WITH(WEIGHT)},
    {.name = "wind", .meaning = "Pushes balls, and light ones most",
     .example = "wind dir=up force=60", .thing = {.kind = THING_WIND, .force = {0, 60}},
     .grouping = GROUP_ALL, .owns_cells = true, .blends = true, .options = WITH(DIR) | WITH(FORCE)},
    {.name = "crawler", .meaning = "Patrols what it stands on, and bursts a ball that is too light to flatten it",
     .example = "crawler dir=right", .thing = {.kind = THING_CRAWLER},
     .grouping = GROUP_EACH, .options = WITH(FACING)},
    {.name = "ramp", .meaning = "A curve between its two marks, level at the lower one",
     .example = "ramp surface=ice", .thing = {.kind = THING_RAMP}, .rules = 2,
     .grouping = GROUP_ALL, .slanted = true, .options = WITH(SURFACE),
     .fewest_marks = 2, .most_marks = 2, .marks_rule = "two marks, one for each end"},
    {.name = "drift", .meaning = "Solid, until a ball meets it with enough weight × speed",
     .example = "drift force=20", .rules = 2,
     .thing = {.kind = THING_DRIFT, .surface = SURFACE_SNOW, .force = {0, 20}},
     .grouping = GROUP_TOUCHING, .owns_cells = true, .solid = true, .blends = true,
     .options = WITH(FORCE)},
    {.name = "seesaw", .meaning = "A plank on a pivot at its middle",
     .example = "seesaw", .thing = {.kind = THING_SEESAW}, .rules = 2,
     .grouping = GROUP_ROW, .narrowest = 3, .widest = 16},
    {.name = "bridge", .meaning = "Planks on a rope, tied at both ends",
     .example = "bridge", .thing = {.kind = THING_BRIDGE}, .rules = 2,
     .grouping = GROUP_ROW, .narrowest = 3, .widest = LEVEL_LONGEST_BRIDGE, .part_per_cell = true},
    {.name = "swing", .meaning = "A seat that hangs from a point",
     .example = "swing from=n", .thing = {.kind = THING_SWING}, .rules = 2,
     .grouping = GROUP_ALL, .one_row = true, .narrowest = 1, .widest = 8,
     .options = WITH(FROM), .required = WITH(FROM)},
    {.name = "crate", .meaning = "A box that slides, tips, floats, stacks and weighs on plates",
     .example = "crate weight=2", .thing = {.kind = THING_CRATE, .weight = 2},
     .rules = 2, .grouping = GROUP_TOUCHING, .narrowest = 1, .widest = 8, .heaviest = 20,
     .options = WITH(WEIGHT)},
    {.name = "landmark", .meaning = "A large piece of scenery, with no effect on play",
     .example = "landmark name=windmill", .thing = {.kind = THING_LANDMARK, .landmark = "cottage"},
     .grouping = GROUP_EACH, .only_seen = true, .options = WITH(NAME)},
};
/* clang-format on */

const int KIND_COUNT = COUNT_OF(KINDS);

const Tile *tile_find(Span name) {
    for (const Tile *tile = TILES; tile < TILES + TILE_COUNT; tile++)
        if (span_is(name, tile->name)) return tile;
    return NULL;
}

const Kind *kind_find(Span name) {
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        if (span_is(name, kind->name)) return kind;
    return NULL;
}

Option kind_option(const Kind *kind, Span name) {
    Option option = 0;
    while (option < OPTION_COUNT &&
           !(kind->options & OPTION_BIT(option) && span_is(name, OPTIONS[option].word.name)))
        option++;
    return option;
}

const Kind *kind_of(const Thing *thing) {
    const Kind *row = KINDS;
    while (row->grouping == GROUP_NONE || row->thing.kind != thing->kind) row++;
    return row;
}

const char *thing_kind_name(ThingKind kind) { return kind_of(&(Thing){.kind = kind})->name; }

bool kind_has_links(const Kind *kind) {
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (kind->options & OPTION_BIT(option) && OPTIONS[option].link) return true;
    return false;
}

Option kind_far_end(const Kind *kind) {
    Option option = 0;
    while (option < OPTION_COUNT &&
           !(kind->options & OPTION_BIT(option) && OPTIONS[option].link == LINK_FAR_END))
        option++;
    return option;
}

const Kind *kind_linking_to(const Kind *target, Option *option) {
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        for (*option = 0; *option < OPTION_COUNT; ++*option)
            if (kind->options & OPTION_BIT(*option) && OPTIONS[*option].link &&
                strcmp(OPTIONS[*option].word.target, target->name) == 0)
                return kind;
    return NULL;
}
