/* One setting in a form, of the level or of a thing: how its value is shown, stepped and typed.
 * A value is a string as it stands in the file, or NULL where it is not given. Those returned here
 * are the caller's to free(). */
#pragma once

#include "level/vocabulary.h"
#include "ui/menu.h"

/* Makes a menu's item show the value. */
void field_show(const Word *word, const char *value, MenuItem *item);

/* The next value that way. A flag that is on is "". */
char *field_step(const Word *word, const char *value, int step);

/* Whether it can be typed, and what is there to be typed over. */
bool field_is_typed(const Word *word);
char *field_text(const Word *word, const char *value);

/* Gives NULL for no answer. Returns NULL, or what is wrong with it. */
char *field_parse(const Word *word, const char *answer, bool always_quoted, char **value);

/* Whether the value is as good as none. */
bool field_is_usual(const Word *word, const char *value);
