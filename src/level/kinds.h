/* What a mark in the map can stand for: a row of TILES or of KINDS. */
#pragma once

#include "base/span.h"
#include "level/level.h"
#include "level/vocabulary.h"

typedef struct Tile {
    const char *name;
    char mark;
    Shape shape;
    Surface surface;
    const char *meaning;
} Tile;

extern const Tile TILES[];
extern const int TILE_COUNT;

enum { LANDMARK_COUNT = 65 };
extern const char *const LANDMARKS[LANDMARK_COUNT];

/* The settings that may follow a kind in the legend. */
typedef enum Option {
    OPTION_SIZE,
    OPTION_ACTIVE,
    OPTION_TEXT,
    OPTION_RADIUS,
    OPTION_SURFACE,
    OPTION_WEIGHT,
    OPTION_OPENS,
    OPTION_CLOSES,
    OPTION_RUNS,
    OPTION_EXACT,
    OPTION_LATCH,
    OPTION_HOLD,
    OPTION_NEEDS,
    OPTION_TO,
    OPTION_SPEED,
    OPTION_DIR,
    OPTION_FACING,
    OPTION_FORCE,
    OPTION_FROM,
    OPTION_NAME,
    OPTION_COUNT,
} Option;

#define OPTION_BIT(option) (1U << (option))

/* What a thing does with the marks that one of its settings names. */
typedef enum LinkUse {
    LINK_NONE,
    LINK_WORKS,   /* a Wire to each */
    LINK_CLOSES,  /* likewise */
    LINK_FAR_END, /* its cell is Thing.to */
} LinkUse;

typedef struct OptionRow {
    Word word;
    LinkUse link;
    const char *verb;    /* as in "no plate opens door 'A'" */
    const char *nothing; /* as in "this plate opens nothing" */
} OptionRow;

extern const OptionRow OPTIONS[OPTION_COUNT];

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
    const char *meaning;
    const char *example; /* its legend entry, after the '=' */

    Thing thing; /* its ThingKind and its defaults */
    int rules;   /* the version that brought it in; 0 for the oldest */
    Grouping grouping;
    int height; /* the empty cells above it that it owns too */
    bool owns_cells, gives_ball;
    bool solid;           /* its cells are, so nothing else that is solid can share them */
    bool blends;          /* after a '+', it is one thing with a mark that means the same */
    bool has_circuit;     /* each of its marks is a circuit of its own, wired or not */
    bool needs_link;      /* it is of no use unless another mark names it */
    bool round_solid;     /* it is solid within Thing.radius, where no ball should start */
    bool must_be_reached; /* so it should not be walled in */
    bool only_seen;       /* it does not affect play: see Level.only_seen_count */
    bool one_row;         /* its marks must make one unbroken row */
    bool slanted;         /* its two marks must be in different rows */
    char fixed_mark;      /* 0 for a kind that only the legend gives a mark */

    unsigned options;  /* OPTION_BIT()s */
    unsigned required; /* it needs one of these */

    int fewest_marks, most_marks; /* 0 for any number */
    const char *marks_rule;       /* those two in words */

    int narrowest, widest; /* of a machine, in cells; the second bounds its height too */
    int heaviest;          /* its greatest `weight`, where that is less than the usual */
    bool part_per_cell;    /* otherwise a machine is one part */
} Kind;

extern const Kind KINDS[];
extern const int KIND_COUNT;

/* The row of that name, or NULL. */
const Tile *tile_find(Span name);
const Kind *kind_find(Span name);

/* Its setting of that name, or OPTION_COUNT. */
Option kind_option(const Kind *kind, Span name);

/* A setting, with the default and the range that it has for that kind. */
Word option_word(const Kind *kind, Option option);

const Kind *kind_of(const Thing *thing);

static inline bool kind_is_a_row(const Kind *kind) {
    return kind->grouping == GROUP_ROW || kind->one_row;
}

/* Whether other things can stand in it, as in water and wind. */
static inline bool kind_sprawls(const Kind *kind) {
    return kind->grouping == GROUP_ALL && kind->owns_cells;
}

/* Whether cells of it that touch belong together. */
static inline bool kind_spreads(const Kind *kind) {
    return kind->grouping == GROUP_TOUCHING || kind_sprawls(kind);
}

/* Whether it can have any shape at all, as water and a door can. */
static inline bool kind_is_shapeless(const Kind *kind) {
    return kind_spreads(kind) && !kind->widest;
}

/* Whether the mark is what tells one such thing from another, as with a door or a beam. */
static inline bool kind_needs_own_mark(const Kind *kind) {
    return kind->needs_link || (kind->grouping == GROUP_ALL && !kind->owns_cells);
}

/* Whether it has a setting that names other marks. */
bool kind_has_links(const Kind *kind);

/* Its setting that names a far end, or OPTION_COUNT. */
Option kind_far_end(const Kind *kind);

/* The first kind with a setting that names marks of that one, and that setting; or NULL. */
const Kind *kind_linking_to(const Kind *target, Option *option);
