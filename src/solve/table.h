/* A map from keys that are hashes already to numbers. Start from (Table){0}; release with
 * table_free(). */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct TableSlot {
    uint64_t key, value;
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    size_t count, capacity;
} Table;

/* A key that depends on `key` and `value`, and on their order. */
static inline uint64_t key_with(uint64_t key, int64_t value) {
    key = (key + (uint64_t)value + 1) * 0x9e3779b97f4a7c15U;
    key = (key ^ key >> 32) * 0xd6e8feb86659fd93U;
    return key ^ key >> 32;
}

/* The key's value, which starts as 0. The pointer lasts until the next call. */
uint64_t *table_at(Table *table, uint64_t key);

/* 0 for a key that is not there. */
uint64_t table_get(const Table *table, uint64_t key);

static inline size_t table_bytes(const Table *table) { return table->capacity * sizeof(TableSlot); }

void table_free(Table *table);
