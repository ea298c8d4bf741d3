#include "view/text/characters.h"

#include "base/encoding.h"

#include <utf8proc.h>

enum { ZERO_WIDTH_SPACE = 0x200b, AS_TEXT = 0xfe0e, AS_EMOJI = 0xfe0f, VIRAMA_CLASS = 9 };
enum { LIGHTEST_SKIN = 0x1f3fb, DARKEST_SKIN = 0x1f3ff };

/* Letters that belong with the one before: small kana, and the marks that lengthen and repeat. */
static const uint_least32_t NEVER_FIRST[] =
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーゝゞヽヾ々〻〜～";

static const utf8proc_property_t *about(uint32_t code) {
    return utf8proc_get_property((utf8proc_int32_t)code);
}

hb_script_t character_script(uint32_t code) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), code);
}

bool character_is_seen(uint32_t code) {
    return !about(code)->ignorable && about(code)->category != UTF8PROC_CATEGORY_ZS &&
           !unicode_is_control(code) && code != CHARACTER_GAP;
}

bool character_is_space(uint32_t code) {
    return about(code)->category == UTF8PROC_CATEGORY_ZS &&
           about(code)->decomp_type != UTF8PROC_DECOMP_TYPE_NOBREAK;
}

/* Unicode 15.1 made this a rule of graphemes, which utf8proc follows from its version 2.9. */
static bool is_conjunct(uint32_t before, uint32_t after) {
    return about(before)->combining_class == VIRAMA_CLASS &&
           about(after)->category == UTF8PROC_CATEGORY_LO &&
           character_script(before) == character_script(after);
}

int grapheme_length(const uint32_t *codes, int count) {
    utf8proc_int32_t state = 0;
    int length = 1;
    for (; length < count; length++) {
        uint32_t before = codes[length - 1], after = codes[length];
        if (utf8proc_grapheme_break_stateful((utf8proc_int32_t)before, (utf8proc_int32_t)after,
                                             &state) &&
            !is_conjunct(before, after))
            break;
    }
    return length;
}

bool grapheme_is_emoji(const uint32_t *codes, int count) {
    uint32_t second = count > 1 ? codes[1] : 0;
    if (second == AS_TEXT || second == AS_EMOJI) return second == AS_EMOJI;
    const utf8proc_property_t *first = about(codes[0]);
    if (first->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR) return true;
    return first->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
           (first->charwidth == 2 || (second >= LIGHTEST_SKIN && second <= DARKEST_SKIN));
}

/* Korean is as wide, but has spaces between its words. */
static bool needs_no_spaces(uint32_t code) {
    return about(code)->charwidth == 2 && character_script(code) != HB_SCRIPT_HANGUL;
}

static bool may_end_line(uint32_t code) {
    int category = about(code)->category;
    return category != UTF8PROC_CATEGORY_PS && category != UTF8PROC_CATEGORY_PI;
}

static bool may_start_line(uint32_t code) {
    for (const uint_least32_t *each = NEVER_FIRST; *each; each++)
        if (*each == code) return false;
    int category = about(code)->category;
    return category != UTF8PROC_CATEGORY_PE && category != UTF8PROC_CATEGORY_PF &&
           category != UTF8PROC_CATEGORY_PO;
}

bool line_may_break(uint32_t before, uint32_t after) {
    if (character_is_space(after)) return false;
    if (character_is_space(before) || before == ZERO_WIDTH_SPACE) return true;
    return (needs_no_spaces(before) || needs_no_spaces(after)) && may_end_line(before) &&
           may_start_line(after);
}
