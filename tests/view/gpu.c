/* The way of drawing that a GPU takes, on a real renderer. SDL's software one is made to pass for a
 * GPU, and to refuse a texture past a limit as one does. */
#include "fixture.h"

#include "base/mem.h"
#include "view/backdrop.h"
#include "view/still.h"
#include "view/transition.h"

#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, LOW_LIMIT = 256, HIGH_LIMIT = 4096 };

static int limit, refusals;

int real_info(SDL_Renderer *, SDL_RendererInfo *) __asm__("__real_SDL_GetRendererInfo");
int gpu_info(SDL_Renderer *, SDL_RendererInfo *) __asm__("__wrap_SDL_GetRendererInfo");
SDL_Texture *real_texture(SDL_Renderer *, Uint32, int, int,
                          int) __asm__("__real_SDL_CreateTexture");
SDL_Texture *gpu_texture(SDL_Renderer *, Uint32, int, int, int) __asm__("__wrap_SDL_CreateTexture");

int gpu_info(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    int result = real_info(renderer, info);
    info->flags = SDL_RENDERER_ACCELERATED;
    info->max_texture_width = info->max_texture_height = limit;
    return result;
}

SDL_Texture *gpu_texture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h) {
    refusals += w > limit || h > limit;
    return w > limit || h > limit ? NULL : real_texture(renderer, format, access, w, h);
}

typedef void Drawing(Canvas *canvas);

static uint32_t *drawn_on_gpu(Drawing *drawing, int largest_texture) {
    limit = largest_texture;
    uint32_t *pixels = mem_alloc((size_t)WIDTH * HEIGHT, sizeof *pixels);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, WIDTH, HEIGHT, 32, WIDTH * (int)sizeof *pixels, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Canvas *canvas = canvas_new(renderer, "assets");
    drawing(canvas);
    canvas_end(canvas);
    SDL_RenderFlush(renderer);
    canvas_free(canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return pixels;
}

static void assert_drawn_as_in_memory(Drawing *drawing) {
    Offscreen offscreen = pixels_open(WIDTH, HEIGHT);
    drawing(offscreen.canvas);
    uint32_t *whole = drawn_on_gpu(drawing, HIGH_LIMIT), *pieced = drawn_on_gpu(drawing, LOW_LIMIT);
    assert_int_equal(refusals, 0);
    assert_absent(pixels_changes(&offscreen, pieced));
    assert_memory_equal(whole, pieced, (size_t)WIDTH * HEIGHT * sizeof *whole);
    free(whole);
    free(pieced);
    offscreen_close(&offscreen);
}

static void draw_landscape(Canvas *canvas) { backdrop_draw(canvas, "night", 100); }

TEST(the_sky_and_the_mountains_may_be_wider_than_a_texture) {
    assert_drawn_as_in_memory(draw_landscape);
}

static void draw_change_of_screen(Canvas *canvas) {
    backdrop_draw(canvas, "morning", 0);
    Still *still = still_take(canvas);
    canvas_begin(canvas);
    canvas_fill(canvas, (Rect){0, 0, WIDTH, HEIGHT}, COLOUR_INK);
    still_draw(canvas, still, 0.75);
    canvas_clip(canvas, &(Rect){200, 50, 300, 300});
    canvas_glow(canvas, vec(320, 180), 300, COLOUR_GOLD);
    canvas_clip(canvas, NULL);
    transition_draw(canvas, 0.3);
    still_free(still);
}

TEST(so_may_a_still_and_any_other_picture) { assert_drawn_as_in_memory(draw_change_of_screen); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sky_and_the_mountains_may_be_wider_than_a_texture),
        cmocka_unit_test(so_may_a_still_and_any_other_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
