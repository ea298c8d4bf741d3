/* The level language in plain words, for hovering and for completion. It is never Markdown, in
 * which a map's marks and a sign's text would mean other things. */
#pragma once

#include "base/text.h"
#include "level/outline.h"
#include "level/vocabulary.h"

/* What it takes, in a line: "a whole number from 1 to 4; default 1". Nothing if it has no value. */
void describe_value(const Word *word, Text *out);

/* Its name, its meaning and what it takes. For a kind, its settings too. */
void describe_word(const Word *word, Text *out);

/* What it puts in a cell, in a line: "present + water". */
void describe_parts(const OutlineMark *mark, Text *out);

/* Its line of the legend, and each of its parts as describe_word() has it. */
void describe_mark(const OutlineMark *mark, Text *out);
