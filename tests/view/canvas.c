#include "pixels.h"
#include "support/test.h"

#include "base/mem.h"
#include "base/path.h"
#include "base/rng.h"
#include "view/canvas_parts.h"
#include "view/raster/blit.h"
#include "view/still.h"
#include "view/text.h"
#include "view/transition.h"

#include <stdlib.h>
#include <string.h>

TEST(shapes_cover_their_true_area) {
    Offscreen offscreen = pixels_open(600, 400);
    canvas_disc(offscreen.canvas, vec(100, 100), 40, COLOUR_WHITE);
    assert_near(pixels_ink(&offscreen), TURN / 2 * 40 * 40, 25);
    pixels_clear(&offscreen);
    canvas_panel(offscreen.canvas, (Rect){10, 10, 200, 100}, 20, rgba(0xffffff, 0.5));
    assert_near(pixels_ink(&offscreen), (200 * 100 - (4 - TURN / 2) * 20 * 20) / 2, 90);
    pixels_clear(&offscreen);
    canvas_polygon(offscreen.canvas, (Vec[]){{-300, 0.5}, {300, 0.5}, {-300, 300.5}}, 3,
                   COLOUR_WHITE);
    assert_near(pixels_ink(&offscreen), 300 * 150 / 2.0, 5);
    offscreen_close(&offscreen);
}

TEST(clipping_confines_drawing) {
    Offscreen offscreen = pixels_open(200, 200);
    canvas_clip(offscreen.canvas, &(Rect){90, 90, 10, 20});
    canvas_disc(offscreen.canvas, vec(100, 100), 80, COLOUR_WHITE);
    assert_near(pixels_ink(&offscreen), 200, 0.5);
    offscreen_close(&offscreen);
}

TEST(vector_blending_matches_the_formula_at_every_length) {
    enum { LONGEST = 21 };
    Rng rng = {1};
    for (int round = 0; round < 400; round++) {
        uint32_t back[LONGEST + 1], front[LONGEST + 1], blended[LONGEST + 1];
        for (int i = 0; i <= LONGEST; i++) {
            blended[i] = back[i] = (uint32_t)rng_next(&rng);
            front[i] = ((uint32_t)rng_next(&rng) | (round % 5 == 0 ? 0xff000000 : 0)) &
                       (round % 5 == 1 ? 0xffffff : UINT32_MAX);
        }
        Colour tint = round % 2 ? COLOUR_WHITE : rgba(0xff8040, 0.7);
        int count = round % LONGEST;
        blit_row(blended, front, count, tint);
        for (int i = 0; i < count; i++) {
            Colour paint = rgb(front[i]);
            paint.g = (uint8_t)(paint.g * tint.g / 255);
            paint.b = (uint8_t)(paint.b * tint.b / 255);
            Colour wanted =
                colour_mix(rgb(back[i]), paint, (front[i] >> 24) * tint.a / 255.0 / 255);
            assert_in_range(colour_distance(rgb(blended[i]), wanted), 0, 3);
        }
        assert_int_equal(blended[count], back[count]);
    }
}

TEST(text_wraps_and_is_cut_within_its_width) {
    static const char TEXT[] = "Rolling on snow makes you bigger, Ünïcödé and Привет too";
    Offscreen offscreen = pixels_open(64, 64);
    Vec line = text_measure(offscreen.canvas, TEXT, (TextStyle){.size = 20});
    Vec wrapped = text_measure(offscreen.canvas, TEXT, (TextStyle){.size = 20, .wrap = 200});
    Vec cut = text_measure(offscreen.canvas, TEXT, (TextStyle){.size = 20, .limit = 200});
    assert_between(line.x, 400, 700);
    assert_between(wrapped.x, 120, 200);
    assert_between(wrapped.y, 3 * line.y, 4 * line.y);
    assert_between(cut.x, 170, 200);
    assert_near(cut.y, line.y, 0);
    assert_between(
        text_measure(offscreen.canvas, "\xff\x80\x80 \xe2", (TextStyle){.size = 20, .wrap = 1}).y,
        1, 200);
    offscreen_close(&offscreen);
}

TEST(a_clock_keeps_its_width) {
    Offscreen offscreen = pixels_open(64, 64);
    TextStyle style = {.size = 25, .tabular = true};
    assert_near(text_measure(offscreen.canvas, "1:11.111", style).x,
                text_measure(offscreen.canvas, "0:48.006", style).x, 0);
    offscreen_close(&offscreen);
}

TEST(every_sprite_draws_something) {
    static const char FOLDER[] = "assets/sprites/";
    Strings files = {0};
    assert_int_equal(path_find_files("assets/sprites", ".svg", &files), 0);
    assert_true(files.count > 0);
    Offscreen offscreen = pixels_open(64, 64);
    for (size_t i = 0; i < files.count; i++) {
        char *name = path_with_extension(files.items[i] + strlen(FOLDER), "");
        pixels_clear(&offscreen);
        sprite_draw(offscreen.canvas, name, (Rect){0, 0, 64, 64}, COLOUR_WHITE);
        if (pixels_ink(&offscreen) < 5) fail_msg("the sprite %s is blank", name);
        free(name);
    }
    offscreen_close(&offscreen);
    strings_free(&files);
}

TEST(the_cache_stays_in_bounds_and_survives_a_reset) {
    Offscreen offscreen = pixels_open(320, 180);
    for (int frame = 0; frame < 150; frame++) {
        pixels_clear(&offscreen);
        canvas_glow(offscreen.canvas, vec(160, 90), 100 + frame, COLOUR_WHITE);
        assert_true(offscreen.canvas->cache.bytes < 24 << 20);
    }
    uint32_t *before = pixels_copy(&offscreen);
    canvas_reset(offscreen.canvas);
    assert_int_equal(offscreen.canvas->cache.bytes, 0);
    pixels_clear(&offscreen);
    canvas_glow(offscreen.canvas, vec(160, 90), 249, COLOUR_WHITE);
    assert_int_equal(pixels_changes(&offscreen, before).count, 0);
    free(before);
    offscreen_close(&offscreen);
}

TEST(a_transition_hides_the_whole_screen_half_way) {
    static const int SIZES[][2] = {{640, 360}, {400, 300}, {840, 240}, {240, 500}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Offscreen offscreen = pixels_open(SIZES[i][0], SIZES[i][1]);
        transition_draw(offscreen.canvas, 1);
        uint32_t *over_black = pixels_copy(&offscreen);
        canvas_fill(offscreen.canvas, (Rect){0, 0, SIZES[i][0], SIZES[i][1]}, COLOUR_WHITE);
        transition_draw(offscreen.canvas, 1);
        assert_int_equal(pixels_changes(&offscreen, over_black).count, 0);
        free(over_black);
        offscreen_close(&offscreen);
    }
}

TEST(a_still_gives_the_frame_back) {
    Offscreen offscreen = pixels_open(100, 100);
    canvas_fill(offscreen.canvas, (Rect){0, 0, 50, 100}, COLOUR_WHITE);
    Still *still = still_take(offscreen.canvas);
    pixels_clear(&offscreen);
    still_draw(offscreen.canvas, still, 0.5);
    assert_near(pixels_ink(&offscreen), 2500, 30);
    still_free(still);
    offscreen_close(&offscreen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(clipping_confines_drawing),
        cmocka_unit_test(vector_blending_matches_the_formula_at_every_length),
        cmocka_unit_test(text_wraps_and_is_cut_within_its_width),
        cmocka_unit_test(a_clock_keeps_its_width),
        cmocka_unit_test(every_sprite_draws_something),
        cmocka_unit_test(the_cache_stays_in_bounds_and_survives_a_reset),
        cmocka_unit_test(a_transition_hides_the_whole_screen_half_way),
        cmocka_unit_test(a_still_gives_the_frame_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
