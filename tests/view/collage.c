/* Leaving out what is hidden or clear changes no pixel. */
#include "support/test.h"

#include "base/mem.h"
#include "base/rng.h"
#include "view/raster/blit.h"
#include "view/raster/collage.h"

enum { WIDTH = 200, HEIGHT = 90, SCRAPS = 8, ROUNDS = 200, HUES = 0xffffff };

/* Solid beneath a slanting line, half seen along it, and clear above. */
static Sheet random_sheet(Rng *rng) {
    Sheet sheet = {.w = rng_int(rng, 1, WIDTH), .h = rng_int(rng, 1, HEIGHT)};
    sheet.pixels = mem_alloc((size_t)sheet.w * (size_t)sheet.h, sizeof(uint32_t));
    double level = rng_real(rng, -sheet.h, sheet.h), slope = rng_real(rng, -0.5, 0.5);
    for (int y = 0; y < sheet.h; y++)
        for (int x = 0; x < sheet.w; x++)
            sheet.pixels[y * sheet.w + x] =
                (uint32_t)(255 * clamp((y - level - slope * x) / 3, 0, 1)) << 24 |
                (uint32_t)rng_int(rng, 0, HUES);
    sheet_survey(&sheet);
    return sheet;
}

static Scrap random_scrap(Rng *rng) {
    Scrap scrap = {random_sheet(rng), .colour = COLOUR_WHITE};
    scrap.whole = (SDL_Rect){rng_int(rng, -50, WIDTH / 2), rng_int(rng, -30, HEIGHT / 2),
                             scrap.sheet.w, scrap.sheet.h};
    switch (rng_int(rng, 0, 5)) {
    case 0: scrap.colour.a = 128; break;
    case 1: scrap.whole.w = rng_int(rng, 1, WIDTH); break;
    case 2:
        sheet_free(&scrap.sheet);
        scrap.colour = rgba((uint32_t)rng_int(rng, 0, HUES), rng_real(rng, 0.5, 1.5));
        break;
    default: break;
    }
    SDL_IntersectRect(&scrap.whole, &(SDL_Rect){0, 0, WIDTH, HEIGHT}, &scrap.shown);
    return scrap;
}

static void paste_every_pixel(const Scrap *scrap, uint32_t *frame) {
    SDL_Rect whole = scrap->whole, shown = scrap->shown;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            int column = (2 * (x - whole.x) + 1) * scrap->sheet.w / (2 * whole.w);
            if (scrap->sheet.pixels)
                blit_row(&frame[y * WIDTH + x],
                         &scrap->sheet.pixels[(y - whole.y) * scrap->sheet.w + column], 1,
                         scrap->colour);
            else
                blit_fill(&frame[y * WIDTH + x], 1, scrap->colour);
        }
    }
}

TEST(a_collage_is_its_scraps_drawn_one_over_another) {
    Rng rng = {1};
    Collage collage = {0};
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t quick[WIDTH * HEIGHT] = {0}, plain[WIDTH * HEIGHT] = {0};
        Scrap scraps[SCRAPS];
        for (int i = 0; i < SCRAPS; i++) {
            scraps[i] = random_scrap(&rng);
            if (!SDL_RectEmpty(&scraps[i].shown)) collage_add(&collage, scraps[i]);
            paste_every_pixel(&scraps[i], plain);
        }
        collage_paste(&collage, quick, WIDTH);
        for (int i = 0; i < WIDTH * HEIGHT; i++) assert_int_equal(quick[i] & HUES, plain[i] & HUES);
        for (int i = 0; i < SCRAPS; i++) sheet_free(&scraps[i].sheet);
    }
    collage_free(&collage);
}

TEST(a_run_of_paint_is_each_pixel_blended_alone) {
    static const uint32_t FEW[] = {0, 0xff204060, 0x80ffffff, 0xffffffff};
    Rng rng = {2};
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t row[WIDTH], wanted[WIDTH], paint = FEW[rng_int(&rng, 1, 3)], pixel = 0;
        Blend blend = (Blend)rng_int(&rng, BLEND_OVER, BLEND_UNDER);
        for (int i = 0; i < WIDTH; i++) {
            if (rng_int(&rng, 0, 9) == 0) pixel = FEW[rng_int(&rng, 0, 3)];
            row[i] = pixel;
            wanted[i] = pixel_blend(pixel, paint, blend);
        }
        blit_paint(row, WIDTH, paint, blend);
        assert_memory_equal(row, wanted, sizeof row);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collage_is_its_scraps_drawn_one_over_another),
        cmocka_unit_test(a_run_of_paint_is_each_pixel_blended_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
