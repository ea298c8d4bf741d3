/* Colours as red, green, blue and opacity, not premultiplied. */
#pragma once

#include "base/vec.h"

#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

/* An opaque colour from 0xRRGGBB, for tables of constants. Elsewhere, use rgb(). */
#define RGB_INIT(hex)                                                                              \
    { (hex) >> 16 & 0xff, (hex) >> 8 & 0xff, (hex) >> 0 & 0xff, 0xff }

static inline Colour rgb(uint32_t hex) {
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 0xff};
}

/* The colour with its opacity multiplied by `opacity`, from 0 to 1. */
static inline Colour colour_fade(Colour colour, double opacity) {
    colour.a = (uint8_t)(colour.a * clamp(opacity, 0, 1) + 0.5);
    return colour;
}

static inline Colour rgba(uint32_t hex, double opacity) { return colour_fade(rgb(hex), opacity); }

/* `from` at 0, `to` at 1. */
static inline Colour colour_mix(Colour from, Colour to, double share) {
    double t = clamp(share, 0, 1);
    return (Colour){(uint8_t)(from.r + (to.r - from.r) * t + 0.5),
                    (uint8_t)(from.g + (to.g - from.g) * t + 0.5),
                    (uint8_t)(from.b + (to.b - from.b) * t + 0.5),
                    (uint8_t)(from.a + (to.a - from.a) * t + 0.5)};
}

/* 0xAARRGGBB. */
static inline uint32_t colour_pack(Colour colour) {
    return (uint32_t)colour.a << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

/* The colours that mean the same on every screen. */
static const Colour COLOUR_WHITE = RGB_INIT(0xffffff);
static const Colour COLOUR_INK = RGB_INIT(0x1b2150);   /* panels and outlines */
static const Colour COLOUR_GOLD = RGB_INIT(0xffd76e);  /* what is good */
static const Colour COLOUR_HARM = RGB_INIT(0xff4f8b);  /* what hurts */
static const Colour COLOUR_SCARF = RGB_INIT(0xe8435a); /* the player */
static const Colour COLOUR_GHOST = RGB_INIT(0xc9f3ff); /* one with no colour of its own */
static const Colour COLOUR_AHEAD = RGB_INIT(0x86f7b8);
static const Colour COLOUR_BEHIND = RGB_INIT(0xff9d94);
