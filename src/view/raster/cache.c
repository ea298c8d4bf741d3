#include "view/raster/cache.h"

#include "base/mem.h"

#include <stdlib.h>

enum {
    ENTRY_OVERHEAD = 1024, /* bytes: keeps the number of tiny and empty entries in bounds */
    LONGEST_IDLE = 1024,   /* frames */
};

Hash cache_key(const char *kind, const int64_t *numbers, int count) {
    Hash key = {0};
    hash_text(&key, kind);
    for (int i = 0; i < count; i++) hash_int(&key, numbers[i]);
    return key;
}

static size_t bytes_in(const Cached *entry) {
    int pixels = entry->picture.place.w * entry->picture.place.h + entry->image.w * entry->image.h +
                 entry->colours.place.w * entry->colours.place.h;
    return (size_t)pixels * sizeof(uint32_t) + ENTRY_OVERHEAD;
}

const Cached *cache_find(Cache *cache, Hash key) {
    Cached *entry = cache->buckets[key.value % CACHE_BUCKETS];
    while (entry && entry->key.value != key.value) entry = entry->next;
    if (entry) entry->last_used = cache->frame;
    return entry;
}

const Cached *cache_add(Cache *cache, Hash key, Cached made) {
    Cached **bucket = &cache->buckets[key.value % CACHE_BUCKETS];
    Cached *entry = mem_alloc(1, sizeof *entry);
    *entry = made;
    entry->key = key;
    entry->last_used = cache->frame;
    entry->next = *bucket;
    *bucket = entry;
    cache->bytes += bytes_in(entry);
    return entry;
}

static void drop(Cache *cache, Cached **link) {
    Cached *entry = *link;
    *link = entry->next;
    cache->bytes -= bytes_in(entry);
    picture_free(&entry->picture);
    picture_free(&entry->colours);
    image_free(&entry->image);
    free(entry);
}

void cache_remove(Cache *cache, Hash key) {
    Cached **link = &cache->buckets[key.value % CACHE_BUCKETS];
    while (*link && (*link)->key.value != key.value) link = &(*link)->next;
    if (*link) drop(cache, link);
}

static void drop_idle(Cache *cache, uint32_t frames) {
    for (int i = 0; i < CACHE_BUCKETS; i++) {
        for (Cached **link = &cache->buckets[i]; *link;) {
            if (cache->frame - (*link)->last_used < frames)
                link = &(*link)->next;
            else
                drop(cache, link);
        }
    }
}

void cache_age(Cache *cache, size_t budget) {
    for (uint32_t idle = LONGEST_IDLE; idle > 0 && cache->bytes > budget; idle /= 2)
        drop_idle(cache, idle);
    cache->frame++;
}

void cache_clear(Cache *cache) { drop_idle(cache, 0); }
