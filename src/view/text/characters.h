/* What the layout needs to know of characters. A grapheme is what a reader takes for
 * one: a letter with its accents, a flag, or a family of emoji. */
#pragma once

#include <hb.h>
#include <stdbool.h>
#include <stdint.h>

/* Stands for something that is not text, such as a key cap, and that has a width of its own. */
enum { CHARACTER_GAP = 0xfffc };

hb_script_t character_script(uint32_t code);

/* False for one that needs no glyph, such as a space, a joiner or a mark of direction. */
bool character_is_seen(uint32_t code);

/* A space at which a line may break, and which is then dropped. */
bool character_is_space(uint32_t code);

/* The characters in the first grapheme of `count`, which is at least 1. An Indic conjunct is one.
 */
int grapheme_length(const uint32_t *codes, int count);

/* Whether it is meant as a picture in colour, as ⛄ is and ❄ alone is not. */
bool grapheme_is_emoji(const uint32_t *codes, int count);

/* Whether a line may end between two graphemes, given the first character of each: after a space,
 * or beside a Chinese or Japanese character or an emoji, unless that strands a punctuation mark. */
bool line_may_break(uint32_t before, uint32_t after);
