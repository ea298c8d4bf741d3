#include "solve/heap.h"

#include "base/mem.h"

#include <assert.h>
#include <stdlib.h>

void heap_push(Heap *heap, double rank, int32_t item) {
    heap->entries = mem_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof(HeapEntry));
    size_t at = heap->count++;
    for (; at > 0 && rank < heap->entries[(at - 1) / 2].rank; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = (HeapEntry){rank, item};
}

int32_t heap_pop(Heap *heap) {
    assert(heap->count > 0);
    HeapEntry *entries = heap->entries;
    int32_t first = entries[0].item;
    HeapEntry last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1].rank < entries[child].rank;
        if (entries[child].rank >= last.rank) break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return first;
}

void heap_free(Heap *heap) {
    free(heap->entries);
    *heap = (Heap){0};
}
