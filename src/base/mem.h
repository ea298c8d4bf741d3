/* Allocation that never returns NULL. Every input has a size limit, so running out of memory is
 * not something a file can cause; it ends the program with a message. Release with free(). */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* `count` zeroed items of `size` bytes. */
void *mem_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/* The same, for memory that is all about to be read and then written. The system would hand each
 * fresh page over twice, and stop every other thread for the second time. */
void *mem_alloc_touched(size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for at least `needed` of them. New room is not
 * zeroed. `items` may be NULL when `*capacity` is 0. */
void *mem_reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with no room beyond the first `count`. */
void *mem_shrink(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* A copy of an array, or NULL for an empty one. */
void *mem_copy(const void *items, size_t count, size_t size);
