/* What follows the '=' of a legend entry, as a string to look into and to change: "plate weight=2
 * opens=A", "present + water". A change leaves the rest of it as it was typed. Strings that are
 * returned are the caller's to free(). */
#pragma once

#include "level/kinds.h"

enum { MARK_PARTS = 2 };

/* One side of a '+': a kind, a tile or another mark. It is none of them where it is misspelt. */
typedef struct MeaningPart {
    const Kind *kind;
    const Tile *tile;
    uint32_t mark;
    Span text; /* all of it, with its settings */
} MeaningPart;

/* Returns how many it has. */
int meaning_parts(const char *meaning, MeaningPart parts[MARK_PARTS]);

bool meaning_has_comment(const char *meaning);

/* A setting of its part of that kind, or with NULL of whichever has such a setting. The value as it
 * is typed, "" for a flag that is only named, or NULL. */
char *meaning_setting(const char *meaning, const Kind *kind, Option option);

/* With that value for the setting, which that part must have. NULL takes it out. */
char *meaning_with(const char *meaning, const Kind *kind, Option option, const char *value);

/* A mark that it names, as one of its parts or in a setting. */
typedef struct Reference {
    uint32_t mark;
    Option option; /* OPTION_COUNT for a part */
    Span text;
} Reference;

/* In the order in which they are typed. Returns how many, and a list for the caller to free(). */
size_t meaning_references(const char *meaning, Reference **references);
