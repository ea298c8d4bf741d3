#include "base/mem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16, PAGE_BYTES = 4096 };

static void *checked(void *memory) {
    if (memory) return memory;
    fputs("snowstack: out of memory\n", stderr);
    abort();
}

void *mem_alloc(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

void *mem_alloc_touched(size_t count, size_t size) {
    volatile char *bytes = mem_alloc(count, size);
    for (size_t i = 0; i < count * size; i += PAGE_BYTES) bytes[i] = 0;
    return (void *)bytes;
}

void *mem_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) return items;
    size_t wanted = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    *capacity = wanted > needed ? wanted : needed;
    return checked(*capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL);
}

void *mem_shrink(void *items, size_t count, size_t size) {
    return checked(realloc(items, (count ? count : 1) * size));
}

void *mem_copy(const void *items, size_t count, size_t size) {
    return count ? memcpy(mem_alloc(count, size), items, count * size) : NULL;
}
