/* What a mark in the map can stand for, other than a tile: a row of KINDS each. Private to the
 * level reader. */
#pragma once

#include "level/level.h"

/* The settings that may follow a kind in the legend. */
typedef enum Option {
    OPTION_SIZE,
    OPTION_ACTIVE,
    OPTION_TEXT,
    OPTION_RADIUS,
    OPTION_SURFACE,
    OPTION_WEIGHT,
    OPTION_OPENS,
    OPTION_TO,
    OPTION_SPEED,
    OPTION_DIR,
    OPTION_FORCE,
    OPTION_FROM,
    OPTION_COUNT,
} Option;

extern const char *const OPTION_NAMES[OPTION_COUNT];

#define OPTION_BIT(option) (1U << (option))

/* Which of a mark's cells make one thing. */
typedef enum Grouping {
    GROUP_NONE, /* the mark makes no thing */
    GROUP_EACH,
    GROUP_ROW,      /* each unbroken row */
    GROUP_TOUCHING, /* those that share edges */
    GROUP_ALL,
} Grouping;

/* What a thing takes from the mark that it names. */
typedef enum LinkUse {
    LINK_CIRCUIT, /* its Thing.circuit */
    LINK_FAR_END, /* its cell, as Thing.to */
} LinkUse;

/* How one kind names a mark of another, as a plate does its door. */
typedef struct Link {
    const char *target; /* the other kind's name; NULL for a kind that has no link */
    Option option;      /* that holds the mark */
    LinkUse use;
    const char *verb;      /* as in "no plate opens door 'A'" */
    const char *if_broken; /* as in "this plate opens nothing" */
} Link;

typedef struct Kind {
    const char *name;
    const char *example; /* its legend entry, after the '='; NULL for a kind with a fixed mark */

    Thing thing; /* its ThingKind and its defaults */
    int rules;   /* the version that brought it in; 0 for the oldest */
    Grouping grouping;
    int height; /* the empty cells above it that it owns too */
    bool owns_cells, gives_ball;
    bool has_circuit;     /* each of its marks is a circuit of its own */
    bool round_solid;     /* it is solid within Thing.radius, where no ball should start */
    bool must_be_reached; /* so it should not be walled in */
    bool only_seen;       /* it does not affect play: see Level.sign_count */
    bool one_row;         /* its marks must make one unbroken row */
    bool slanted;         /* its two marks must be in different rows */
    char fixed_mark;      /* 0 for a kind that the legend gives a mark */

    unsigned options, required; /* OPTION_BIT()s */
    Link link;

    int fewest_marks, most_marks; /* 0 for any number */
    const char *marks_rule;       /* those two in words */

    int narrowest, widest; /* of a machine, in cells; the second bounds its height too */
    int heaviest;          /* its greatest `weight`, where that is less than the usual */
    bool part_per_cell;    /* otherwise a machine is one part */
} Kind;

extern const Kind KINDS[];
extern const int KIND_COUNT;

/* The row of that name. */
const Kind *kind_named(const char *name);

/* The first kind whose link names marks of that one, or NULL. */
const Kind *kind_linking_to(const Kind *target);
