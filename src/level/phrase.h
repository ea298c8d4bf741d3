/* What stands at a place in a level's text, or could be typed there. A line is split as the reader
 * splits it, but may be half written. */
#pragma once

#include "level/outline.h"
#include "level/vocabulary.h"

typedef enum Role {
    ROLE_NONE, /* a comment, or what is in no section of a level */
    ROLE_SECTION,
    ROLE_LEVEL_KEY,
    ROLE_RULE_KEY,
    ROLE_CELL,
    ROLE_ENTRY, /* the mark that a line of the legend defines */
    ROLE_PART,  /* a kind, a tile or another mark, after that line's '=' or '+' */
    ROLE_SETTING,
    ROLE_VALUE,
    ROLE_LINK,   /* one of the marks after opens= and the like */
    ROLE_BUTTON, /* in braces, in a sign or a hint */
} Role;

typedef struct Phrase {
    Role role;
    Span text;        /* the word or mark that touches the place; if none does, empty and there */
    const char *kind; /* of a setting: the kind that it follows */
    Word key;         /* of a value or a link: what it is given to */
    int x, y;         /* of a cell, as in a Level. `y` is -1 on a line that is no row yet */
} Phrase;

/* `at` is an empty span of the document. */
Phrase phrase_at(const Document *document, const Outline *outline, Span at);

/* The words that can take its role. There are none where a mark or a value belongs. */
void phrase_words(const Phrase *phrase, Words *words);

/* The mark that it is, or NULL. */
const OutlineMark *phrase_mark(const Phrase *phrase, const Outline *outline);
