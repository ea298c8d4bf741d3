#include "view/raster/blit.h"

#include <string.h>

/* The compiler's vector types, which become SSE2 on x86-64 and NEON on ARM. */
enum { QUAD = 4 };
typedef uint32_t Quad __attribute__((vector_size(16)));  /* four pixels */
typedef uint16_t Lanes __attribute__((vector_size(16))); /* two channels of each */
typedef uint64_t Halves __attribute__((vector_size(16)));

static const uint64_t ALPHAS = 0xff000000ff000000;

static inline Quad load(const uint32_t *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void store(uint32_t *pixels, Quad quad) { memcpy(pixels, &quad, sizeof quad); }

static inline Quad repeat(uint32_t value) { return (Quad){value, value, value, value}; }

static inline Lanes red_and_blue(Quad quad) { return (Lanes)quad & 0xff; }
static inline Lanes alpha_and_green(Quad quad) { return (Lanes)quad >> 8; }

/* From lanes that are 256 times too large. */
static inline Quad join(Lanes red_blue, Lanes alpha_green) {
    return (Quad)(red_blue >> 8 | (alpha_green & 0xff00));
}

static inline Quad over(Quad back, Quad front) {
    Quad alpha = front >> 24;
    Lanes weight = (Lanes)(alpha | alpha << 16);
    weight += weight >> 7;
    Lanes rest = 256 - weight;
    return join(red_and_blue(front) * weight + red_and_blue(back) * rest,
                alpha_and_green(front) * weight + alpha_and_green(back) * rest);
}

static inline Quad multiply(Quad quad, Quad tint) {
    return join(red_and_blue(quad) * (red_and_blue(tint) + 1),
                alpha_and_green(quad) * (alpha_and_green(tint) + 1));
}

/* Most of a large picture is either solid or empty, and needs no arithmetic. Returns how many
 * pixels it has dealt with. */
static int blit_untinted(uint32_t *to, const uint32_t *from, int count) {
    int done = 0;
    for (; done + 2 * QUAD <= count; done += 2 * QUAD) {
        Quad first = load(from + done), second = load(from + done + QUAD);
        Halves all = (Halves)(first & second), any = (Halves)(first | second);
        if ((all[0] & all[1] & ALPHAS) != ALPHAS) {
            if (((any[0] | any[1]) & ALPHAS) == 0) continue;
            first = over(load(to + done), first);
            second = over(load(to + done + QUAD), second);
        }
        store(to + done, first);
        store(to + done + QUAD, second);
    }
    return done;
}

void blit_row(uint32_t *to, const uint32_t *from, int count, Colour tint) {
    Quad tints = repeat(colour_pack(tint));
    int done = colour_pack(tint) == UINT32_MAX ? blit_untinted(to, from, count) : 0;
    for (; done + QUAD <= count; done += QUAD)
        store(to + done, over(load(to + done), multiply(load(from + done), tints)));
    for (; done < count; done++)
        to[done] = over(repeat(to[done]), multiply(repeat(from[done]), tints))[0];
}

void blit_block(uint32_t *to, int to_stride, const uint32_t *from, int from_stride, int width,
                int height, Colour tint) {
    /* Short rows end before the processor has noticed that they are read in order. */
    enum { ROWS_AHEAD = 3, LINE_PIXELS = 16, SHORT_ROW = 256 };
    for (int row = 0; row < height; row++) {
        for (int x = 0; x < width && x < SHORT_ROW && row + ROWS_AHEAD < height; x += LINE_PIXELS) {
            __builtin_prefetch(&from[(row + ROWS_AHEAD) * from_stride + x]);
            __builtin_prefetch(&to[(row + ROWS_AHEAD) * to_stride + x]);
        }
        blit_row(&to[row * to_stride], &from[row * from_stride], width, tint);
    }
}

void blit_fill(uint32_t *to, int count, Colour colour) {
    Quad paint = repeat(colour_pack(colour));
    int done = 0;
    if (colour.a == 255)
        for (; done + QUAD <= count; done += QUAD) store(to + done, paint);
    for (; done + QUAD <= count; done += QUAD) store(to + done, over(load(to + done), paint));
    for (; done < count; done++) to[done] = over(repeat(to[done]), paint)[0];
}

static inline bool is_all(const uint32_t *quad, uint32_t pixel) {
    Halves unlike = (Halves)(load(quad) ^ repeat(pixel));
    return (unlike[0] | unlike[1]) == 0;
}

void blit_paint(uint32_t *to, int count, uint32_t paint, Blend blend) {
    int done = 0;
    /* Most of what is painted on is flat, and needs blending only once. */
    bool covers = blend == BLEND_OVER && paint >> 24 == 255;
    uint32_t was = covers ? 0 : ~*to, becomes = paint;
    while (done < count) {
        if (!covers && to[done] != was) becomes = pixel_blend(was = to[done], paint, blend);
        to[done++] = becomes;
        for (; done + QUAD <= count; done += QUAD) {
            if (!covers && !is_all(to + done, was)) break;
            store(to + done, repeat(becomes));
        }
    }
}
