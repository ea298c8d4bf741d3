/* The words of the level language, for an editor to offer and to explain. They come from the tables
 * that the reader goes by. */
#pragma once

#include "base/number.h"
#include "base/span.h"

#include <stdbool.h>

enum { VOCABULARY_MAX = 128 }; /* in any one list */

/* What follows a word's '='. */
typedef enum ValueType {
    VALUE_NONE, /* the word is a section, a kind or a tile */
    VALUE_FLAG, /* it is on just by being named */
    VALUE_WHOLE,
    VALUE_REAL,
    VALUE_SECONDS,
    VALUE_CHOICE,
    VALUE_TEXT,
    VALUE_MARK,
    VALUE_MARKS, /* with commas between them */
} ValueType;

typedef struct Word {
    const char *name;
    const char *meaning;
    ValueType type;
    double low, high;           /* of a number */
    const char *const *choices; /* of a choice */
    const char *target;         /* the kind that its marks must be */
    int choice_count;
    NumberText usual;    /* its default, in words where it is no value; may be empty */
    bool required;       /* where several of a kind's settings are, one of them will do */
    bool names_buttons;  /* its text may, in braces */
    char mark;           /* a kind's or a tile's built-in mark, or 0 */
    const char *example; /* a kind's legend entry, after the '='; may be NULL */
} Word;

typedef struct Words {
    Word list[VOCABULARY_MAX];
    int count;
} Words;

/* As words are compared; NULL where none has that name. */
const Word *words_find(const Words *words, Span name);

/* Reads a number, a choice or a flag as a level's reader would: a choice gives its index, and a
 * flag 0 or 1. Returns NULL, or what is wrong with it for the caller to free(). */
char *word_parse(const Word *word, const char *typed, double *value);

void vocabulary_sections(Words *words);
void vocabulary_level_keys(Words *words);
void vocabulary_rule_keys(Words *words);

/* All that a legend entry can start with: the tiles and the kinds of thing. */
void vocabulary_kinds(Words *words);

/* Those of the kind with that name, in any letter case. None where there is no such kind. */
void vocabulary_settings(const char *kind, Words *words);

/* The buttons that a sign or a hint can name in braces. */
void vocabulary_buttons(Words *words);
