/* What has been rasterised, by a hash of all that it depends on. Start from (Cache){0}. An entry
 * stays where it is until it is removed, or the next cache_age() or cache_clear(). */
#pragma once

#include "base/hash.h"
#include "view/raster/output.h"

typedef struct Cached {
    Picture picture;
    Image image;     /* for what is stamped into other images, and has no picture */
    Picture colours; /* of a text's block: what is not to be tinted */
    Vec size;        /* of a text's block */
    int revision;    /* of a chunk's level, while that is being edited */

    Hash key;
    uint32_t last_used;
    struct Cached *next;
} Cached;

enum { CACHE_BUCKETS = 1024 };

typedef struct Cache {
    Cached *buckets[CACHE_BUCKETS];
    uint32_t frame;
    size_t bytes;
} Cache;

/* A key from the name of a kind of picture and the numbers that tell one from another. */
#define CACHE_KEY(kind, ...)                                                                       \
    cache_key(kind, (const int64_t[]){__VA_ARGS__},                                                \
              (int)(sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t)))
Hash cache_key(const char *kind, const int64_t *numbers, int count);

/* NULL where there is none. */
const Cached *cache_find(Cache *cache, Hash key);

/* Takes over the picture and the image in `made`. */
const Cached *cache_add(Cache *cache, Hash key, Cached made);

void cache_remove(Cache *cache, Hash key);

/* Starts a frame. While over `budget` bytes, drops the entries that have gone unused longest, but
 * never those of the last frame. */
void cache_age(Cache *cache, size_t budget);

void cache_clear(Cache *cache);
