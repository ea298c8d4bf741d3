/* A queue of numbers that gives back the one with the least rank first. Start from (Heap){0};
 * release with heap_free(). */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct HeapEntry {
    double rank;
    int32_t item;
} HeapEntry;

typedef struct Heap {
    HeapEntry *entries;
    size_t count, capacity;
} Heap;

void heap_push(Heap *heap, double rank, int32_t item);

/* The heap must not be empty. */
int32_t heap_pop(Heap *heap);

void heap_free(Heap *heap);
