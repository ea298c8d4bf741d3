/* Text of every script: which glyphs, in what order, on which lines, and in what colours. */
#include "pixels.h"
#include "support/test.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/rng.h"
#include "view/canvas_parts.h"
#include "view/text/layout.h"

#include <stdlib.h>

static const TextStyle PLAIN = {.size = 20, .colour = RGB_INIT(0xffffff)};
static const Box EVERYWHERE = {{0, 0}, {400, 100}};

static Offscreen offscreen;

static Layout lay_out(const char *text, TextStyle style) {
    return layout_new(offscreen.canvas->fonts, text, style);
}

static uint32_t character_at(const char *text, int index) {
    const char *end = text + strlen(text);
    while (index-- > 0) utf8_next(&text, end);
    return utf8_next(&text, end);
}

static bool is_glyph_of(const Glyph *glyph, uint32_t code) {
    hb_codepoint_t id = 0;
    return glyph->font && hb_font_get_nominal_glyph(glyph->font, code, &id) && id == glyph->id;
}

/* What is seen from the left, with a '|' between lines: for each cluster of glyphs its first
 * character, but a bracket or an ellipsis by its shape, and a box as '?'. */
static void assert_seen(const char *text, TextStyle style, const char *wanted) {
    Layout layout = lay_out(text, style);
    Text seen = {0};
    const Glyph *glyphs = layout.glyphs.items;
    for (size_t i = 0; i < layout.glyphs.count; i++) {
        if (i > 0 && glyphs[i].character == glyphs[i - 1].character) continue;
        if (i > 0 && glyphs[i].at.y > glyphs[i - 1].at.y + style.size) text_add(&seen, "|");
        uint32_t code = glyphs[i].id == 0 ? '?' : character_at(text, glyphs[i].character);
        for (const uint_least32_t *shape = U"()…"; *shape; shape++)
            if (is_glyph_of(&glyphs[i], *shape)) code = *shape;
        text_add_code(&seen, code);
    }
    assert_string_equal(text_string(&seen), wanted);
    text_free(&seen);
    layout_free(&layout);
}

static TextStyle wrapped_at(double width) { return (TextStyle){.size = 20, .wrap = width}; }
static TextStyle cut_at(double width) { return (TextStyle){.size = 20, .limit = width}; }
static double width_of(const char *text) { return text_measure(offscreen.canvas, text, PLAIN).x; }

/* By name, since an editor would put the letters themselves in its own order. */
#define ALEF "\u05d0"
#define BET "\u05d1"
#define GIMEL "\u05d2"
#define DALET "\u05d3"
#define BEH "\u0628"

TEST(hebrew_runs_from_the_right_and_its_latin_and_numbers_from_the_left) {
    assert_seen(ALEF BET GIMEL, PLAIN, GIMEL BET ALEF);
    assert_seen("go " ALEF BET " 12 " GIMEL " up", PLAIN, "go " GIMEL " 12 " BET ALEF " up");
    assert_seen(ALEF BET " go up " GIMEL " 2.5!", PLAIN, "!2.5 " GIMEL " go up " BET ALEF);
}

TEST(brackets_are_mirrored) {
    assert_seen(ALEF " (" BET GIMEL ")", PLAIN, "(" GIMEL BET ") " ALEF);
    assert_seen(ALEF " (go)", PLAIN, "(go) " ALEF);
}

TEST(each_paragraph_has_a_direction_and_each_line_an_order) {
    assert_seen(ALEF BET "!\ngo!", PLAIN, "!" BET ALEF "|go!");
    assert_seen(ALEF ALEF " " BET BET " go " DALET DALET, wrapped_at(65),
                BET BET " " ALEF ALEF "|" DALET DALET " go");
    Layout layout = lay_out(ALEF "\na long line", PLAIN);
    assert_near(layout.glyphs.items[0].at.x + layout.glyphs.items[0].advance, layout.size.x, 1);
    layout_free(&layout);
}

/* The runs of columns that have ink in them. */
static int pieces_of_ink(const char *text) {
    pixels_clear(&offscreen);
    text_draw(offscreen.canvas, text, vec(10, 10), (TextStyle){50, COLOUR_WHITE, .bold = false});
    int pieces = 0;
    bool inked = false;
    for (int x = 0; x < offscreen.width; x++) {
        bool before = inked;
        inked = false;
        for (int y = 0; y < offscreen.height; y++) inked |= pixel_at(&offscreen, vec(x, y)).g > 250;
        pieces += inked && !before;
    }
    return pieces;
}

TEST(arabic_letters_join) {
    enum { FINAL = 0xfe90, INITIAL, MEDIAL };
    Layout layout = lay_out(BEH BEH BEH, PLAIN);
    assert_int_equal(layout.glyphs.count, 3);
    assert_true(is_glyph_of(&layout.glyphs.items[0], FINAL));
    assert_true(is_glyph_of(&layout.glyphs.items[1], MEDIAL));
    assert_true(is_glyph_of(&layout.glyphs.items[2], INITIAL));
    layout_free(&layout);
    assert_int_equal(pieces_of_ink(BEH BEH BEH), 1);
    assert_int_equal(pieces_of_ink(BEH "\u200c" BEH "\u200c" BEH), 3);
}

TEST(a_word_keeps_to_one_font) {
    Layout layout = lay_out(BEH "\u06d2", PLAIN); /* DejaVu Sans lacks this letter of Urdu's */
    Layout alone = lay_out(BEH, PLAIN);
    assert_ptr_equal(layout.glyphs.items[0].font, layout.glyphs.items[1].font);
    assert_ptr_not_equal(layout.glyphs.items[0].font, alone.glyphs.items[0].font);
    layout_free(&layout);
    layout_free(&alone);
}

TEST(devanagari_puts_a_vowel_first_and_makes_conjuncts) {
    Layout syllable = lay_out("कि", PLAIN), conjunct = lay_out("क्ष", PLAIN);
    assert_int_equal(syllable.glyphs.count, 2);
    assert_true(is_glyph_of(&syllable.glyphs.items[1], U'क'));
    assert_int_equal(conjunct.glyphs.count, 1);
    layout_free(&syllable);
    layout_free(&conjunct);
}

TEST(only_what_no_font_has_is_a_box) {
    assert_seen("aЖ雪のक⛄\u2003눈b", PLAIN, "aЖ雪のक⛄\u2003?b");
    assert_seen("a\tb\x01", PLAIN, "a\tb\x01");
}

TEST(a_sequence_of_emoji_is_one_picture) {
    static const char *const SEQUENCES[] = {"👨\u200d👩\u200d👧", "👍🏽", "🇯🇵", "1\ufe0f\u20e3",
                                            "☝🏿"};
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++)
        assert_near(width_of(SEQUENCES[i]), width_of("⛄"), 0);
}

/* The pixels that are plainly not grey. */
static int colourful_pixels(void) {
    int count = 0;
    for (int i = 0; i < offscreen.width * offscreen.height; i++) {
        Colour colour = rgb(offscreen.pixels[i]);
        count += abs(colour.r - colour.b) > 40 || abs(colour.r - colour.g) > 40;
    }
    return count;
}

static void draw_alone(const char *text, Colour colour) {
    pixels_clear(&offscreen);
    text_draw(offscreen.canvas, text, vec(100, 20), (TextStyle){40, colour, .keys = true});
}

TEST(emoji_keep_their_colours_and_fade_with_the_text) {
    draw_alone("🍏", rgb(0xff0000));
    double green = pixels_ink(&offscreen);
    assert_between(green, 600, 2000);
    draw_alone("🍏", rgba(0xff0000, 0.5));
    assert_near(pixels_ink(&offscreen), green / 2, green / 20);

    draw_alone("❤", COLOUR_WHITE);
    assert_int_equal(colourful_pixels(), 0);
    draw_alone("❤\ufe0f", COLOUR_WHITE);
    assert_true(colourful_pixels() > 600);
}

TEST(an_emoji_stays_within_its_line) {
    pixels_clear(&offscreen);
    uint32_t *blank = pixels_copy(&offscreen);
    draw_alone("🟩", COLOUR_WHITE);
    Box box = pixels_changes(&offscreen, blank).box;
    assert_near(box_centre(box).x, 125, 2);
    assert_near(box_centre(box).y, 45, 3);
    assert_between(box.high.y - box.low.y, 38, 50);
    free(blank);
}

/* Windows' emoji are layers too. */
TEST(a_glyph_of_layers_has_their_colours) {
    Font *font = font_open("/usr/share/fonts/opentype/fonts-hosny-amiri/AmiriQuranColored.ttf", 0);
    hb_codepoint_t vowel = 0;
    assert_true(font && font_is_coloured(font) && hb_font_get_nominal_glyph(font, 0x64e, &vowel));
    pixels_clear(&offscreen);
    Image frame = {0, 0, offscreen.width, offscreen.height, offscreen.pixels};
    assert_true(font_paint_coloured(font, vowel, 80, vec(100, 95), &offscreen.canvas->pen, &frame));
    assert_true(pixels_find(&offscreen, rgb(0xcc3333), EVERYWHERE).count > 20);
    font_close(font);
}

TEST(a_letter_has_its_hole) {
    draw_alone("O", COLOUR_WHITE);
    Box box = pixels_find(&offscreen, COLOUR_WHITE, EVERYWHERE).box;
    assert_near(box.high.y - box.low.y, 28, 2);
    assert_int_equal(pixel_at(&offscreen, box_centre(box)).g, 0);
}

TEST(lines_break_at_newlines_then_at_spaces_then_within_a_word) {
    assert_seen("", wrapped_at(50), "");
    assert_seen("one two  three", wrapped_at(55), "one|two|three");
    assert_seen("a b c d e", wrapped_at(50), "a b c|d e");
    assert_seen("a b\u00a0c", wrapped_at(35), "a|b\u00a0c");
    assert_seen("one\u200btwo", wrapped_at(55), "one\u200b|two");
    assert_seen("a mmmmm", wrapped_at(60), "a|mmm|mm");
    assert_near(text_measure(offscreen.canvas, "a\n\nb\u2028c\n", PLAIN).y, 4 * 25, 0);
}

TEST(even_lines_are_no_more_and_split_no_word) {
    TextStyle style = {.size = 20, .wrap = width_of("an an an an an") + 1, .even = true};
    assert_seen("an an an an an an", style, "an an an|an an an");
    assert_seen("ananananan an", style, "ananananan|an");
}

TEST(japanese_breaks_without_spaces_but_strands_no_mark) {
    assert_seen("雪の道を転がる", wrapped_at(61), "雪の道|を転が|る");
    assert_seen("雪の道。転がる", wrapped_at(61), "雪の|道。転|がる");
    assert_seen("雪の「道」", wrapped_at(61), "雪の|「道」");
    assert_seen("大ジャンプ", wrapped_at(41), "大|ジャ|ンプ");
    assert_seen("雪のSnow", wrapped_at(80), "雪の|Snow");
}

TEST(a_line_never_ends_within_a_grapheme) {
    assert_seen("x\u0301\u0323x\u0301", wrapped_at(1), "x|x");
    assert_seen("🇯🇵🇫🇷👨\u200d👩\u200d👧", wrapped_at(1), "🇯|🇫|👨");
    assert_seen("क्षिन्दी", wrapped_at(1), "क|नद");
}

TEST(an_ellipsis_goes_where_the_reading_ends) {
    assert_seen("one two three", cut_at(width_of("one two three")), "one two three");
    assert_seen("one two three", cut_at(width_of("one two …")), "one two…");
    assert_seen(ALEF BET GIMEL DALET DALET DALET, cut_at(width_of(ALEF BET "…")), "…" BET ALEF);
    assert_seen("🇯🇵🇫🇷🇩🇪", cut_at(55), "🇯…");
}

TEST(a_key_cap_takes_its_place_in_the_order) {
    static const Colour CAP = RGB_INIT(0x3d4a94);
    draw_alone("\002X\003 go on", COLOUR_WHITE);
    assert_near(pixels_find(&offscreen, CAP, EVERYWHERE).box.low.x, 100, 4);
    draw_alone("\002X\003 " ALEF BET GIMEL, COLOUR_WHITE);
    Box cap = pixels_find(&offscreen, CAP, EVERYWHERE).box;
    assert_true(cap.low.x > 100 + 2 * width_of(ALEF BET GIMEL));
    assert_true(pixels_find(&offscreen, rgb(0xfffaf0), cap).count > 50); /* its label */
}

TEST(any_text_keeps_within_its_width_and_loses_nothing) {
    /* The last four are a mark of direction, an override, an isolate and its end. */
    static const uint32_t PIECES[] = {'a',   'W',    ' ',    ' ',     '\n',   '1',    '(',
                                      ')',   0x5d0,  0x628,  0x64e,   U'क',   0x94d,  0x93f,
                                      U'雪', U'。',  U'👨',   0x1f1ef, 0x200d, 0xfe0f, 0x301,
                                      U'눈', 0xfffc, 0x200f, 0x202e,  0x2067, 0x2069};
    Rng rng = {14};
    for (int round = 0; round < 1500; round++) {
        Text text = {0};
        size_t snow = 0;
        for (uint64_t count = rng_next(&rng) % 40; count > 0; count--) {
            uint32_t piece = PIECES[rng_next(&rng) % COUNT_OF(PIECES)];
            snow += piece == U'雪';
            text_add_code(&text, piece);
        }
        Layout wrapped = lay_out(text_string(&text), wrapped_at(120));
        Layout cut = lay_out(text_string(&text), cut_at(120));
        assert_between(wrapped.size.x, 0, 121); /* kerning with a space that was dropped */
        assert_between(cut.size.x, 0, 120);
        for (size_t i = 0; i < wrapped.glyphs.count; i++)
            snow -= is_glyph_of(&wrapped.glyphs.items[i], U'雪');
        assert_int_equal(snow, 0);
        if (round % 50 == 0) draw_alone(text_string(&text), COLOUR_WHITE);
        layout_free(&wrapped);
        layout_free(&cut);
        text_free(&text);
    }
}

TEST(a_megabyte_of_text_makes_a_picture_of_bounded_size) {
    enum { BYTES = 1 << 20 };
    char *text = mem_alloc(BYTES + 1, 1);
    memset(text, 'W', BYTES);
    assert_between(text_measure(offscreen.canvas, text, PLAIN).x, 8000, LAYOUT_WIDEST);
    assert_near(text_measure(offscreen.canvas, text, wrapped_at(30)).y, LAYOUT_MOST_LINES * 25, 0);
    free(text);
}

static int open_canvas(void **state) {
    (void)state;
    SDL_setenv("FONTCONFIG_PATH", "tests/view", true);
    SDL_setenv("FONTCONFIG_FILE", "fonts.conf", true);
    offscreen = pixels_open(400, 100);
    return 0;
}

static int close_canvas(void **state) {
    (void)state;
    offscreen_close(&offscreen);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hebrew_runs_from_the_right_and_its_latin_and_numbers_from_the_left),
        cmocka_unit_test(brackets_are_mirrored),
        cmocka_unit_test(each_paragraph_has_a_direction_and_each_line_an_order),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(a_word_keeps_to_one_font),
        cmocka_unit_test(devanagari_puts_a_vowel_first_and_makes_conjuncts),
        cmocka_unit_test(only_what_no_font_has_is_a_box),
        cmocka_unit_test(a_sequence_of_emoji_is_one_picture),
        cmocka_unit_test(emoji_keep_their_colours_and_fade_with_the_text),
        cmocka_unit_test(an_emoji_stays_within_its_line),
        cmocka_unit_test(a_glyph_of_layers_has_their_colours),
        cmocka_unit_test(a_letter_has_its_hole),
        cmocka_unit_test(lines_break_at_newlines_then_at_spaces_then_within_a_word),
        cmocka_unit_test(even_lines_are_no_more_and_split_no_word),
        cmocka_unit_test(japanese_breaks_without_spaces_but_strands_no_mark),
        cmocka_unit_test(a_line_never_ends_within_a_grapheme),
        cmocka_unit_test(an_ellipsis_goes_where_the_reading_ends),
        cmocka_unit_test(a_key_cap_takes_its_place_in_the_order),
        cmocka_unit_test(any_text_keeps_within_its_width_and_loses_nothing),
        cmocka_unit_test(a_megabyte_of_text_makes_a_picture_of_bounded_size),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
