/* Seeded random numbers (SplitMix64) for effects, the solver and tests. The simulation has none.
 * Start from (Rng){seed}. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Rng {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* From `low` to `high`, both included. */
static inline int rng_int(Rng *rng, int low, int high) {
    return low + (int)(rng_next(rng) % (uint64_t)(high - low + 1));
}

/* From `low` up to `high`. */
static inline double rng_real(Rng *rng, double low, double high) {
    return low + (high - low) * (double)(rng_next(rng) >> 11) * 0x1p-53;
}

/* From `low` up to `high`, both above 0, with each doubling as likely as any other. */
static inline double rng_scale(Rng *rng, double low, double high) {
    return low * pow(high / low, rng_real(rng, 0, 1));
}

static inline bool rng_one_in(Rng *rng, int count) { return rng_int(rng, 1, count) == 1; }
