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
    OPTION_COUNT,
} Option;

#define OPTION_BIT(option) (1U << (option))

/* Which of a mark's cells make one thing. */
typedef enum Grouping {
    GROUP_NONE, /* the mark makes no thing */
    GROUP_EACH,
    GROUP_ROW,      /* each unbroken row */
    GROUP_TOUCHING, /* those that share edges */
    GROUP_ALL,
} Grouping;

typedef struct Kind {
    const char *name;
    const char *example; /* its legend entry, after the '='; NULL for a kind with a fixed mark */

    Thing thing; /* its ThingKind and its defaults */
    Grouping grouping;
    int height; /* the empty cells above it that it owns too */
    bool owns_cells, gives_ball;
    char fixed_mark; /* 0 for a kind that the legend gives a mark */

    unsigned options, required; /* OPTION_BIT()s */

    int fewest_marks, most_marks; /* 0 for any number */
    const char *marks_rule;       /* those two in words */
} Kind;

extern const Kind KINDS[];
extern const int KIND_COUNT;

/* The row of that name. */
const Kind *kind_named(const char *name);
