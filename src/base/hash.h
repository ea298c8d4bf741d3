/* A running 64-bit hash of values, never of their bytes in memory, so that it does not depend on
 * padding or byte order. Start from (Hash){0}. Replays store these: the method cannot change. */
#pragma once

#include "base/vec.h"

#include <stdint.h>

typedef struct Hash {
    uint64_t value;
} Hash;

void hash_int(Hash *hash, int64_t value);
void hash_real(Hash *hash, double value);
void hash_vec(Hash *hash, Vec value);
void hash_text(Hash *hash, const char *text);
