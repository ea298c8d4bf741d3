#include "base/hash.h"

#include <string.h>
#include <xxhash.h>

void hash_int(Hash *hash, int64_t value) {
    uint8_t little_endian[sizeof value];
    for (size_t i = 0; i < sizeof value; i++)
        little_endian[i] = (uint8_t)((uint64_t)value >> 8 * i);
    hash->value = XXH64(little_endian, sizeof little_endian, hash->value);
}

void hash_real(Hash *hash, double value) {
    int64_t bits = 0;
    if (value != 0) memcpy(&bits, &value, sizeof bits); /* -0 plays as 0 does */
    hash_int(hash, bits);
}

void hash_vec(Hash *hash, Vec value) {
    hash_real(hash, value.x);
    hash_real(hash, value.y);
}

void hash_text(Hash *hash, const char *text) {
    hash->value = XXH64(text, strlen(text), hash->value);
}
