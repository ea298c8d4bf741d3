/* The settings in a meaning that name other marks: a plate's doors and lifts, a lift's point. */
#pragma once

#include "level/blueprint.h"
#include "level/meaning.h"

#include <stdint.h>

/* The setting that names that mark, or OPTION_COUNT. */
Option wire_to(const char *meaning, uint32_t target);

int wire_count(const char *meaning);

/* How many lines of the legend are wired to that mark. */
int wire_sources(const Blueprint *blueprint, uint32_t target);

/* The meaning with that mark named by `option` and by no other setting; with OPTION_COUNT, by none.
 * For the caller to free(). */
char *wire_changed(const char *meaning, uint32_t target, Option option);

/* Whether that setting of a kind can name a thing of the other. */
bool wire_fits(const Kind *kind, Option option, const Kind *target);
