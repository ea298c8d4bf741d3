#include "solve/table.h"

#include "base/mem.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

/* The key 0 marks a free slot. */
static uint64_t stored_form(uint64_t key) { return key ? key : 1; }

static TableSlot *find_slot(const Table *table, uint64_t key) {
    size_t mask = table->capacity - 1;
    size_t at = (size_t)key & mask;
    while (table->slots[at].key && table->slots[at].key != key) at = (at + 1) & mask;
    return &table->slots[at];
}

static void grow(Table *table) {
    Table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->slots = mem_alloc(table->capacity, sizeof(TableSlot));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key) *find_slot(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

uint64_t *table_at(Table *table, uint64_t key) {
    if (table->count * 2 >= table->capacity) grow(table);
    TableSlot *slot = find_slot(table, stored_form(key));
    if (!slot->key) {
        slot->key = stored_form(key);
        table->count++;
    }
    return &slot->value;
}

uint64_t table_get(const Table *table, uint64_t key) {
    return table->capacity ? find_slot(table, stored_form(key))->value : 0;
}

void table_free(Table *table) {
    free(table->slots);
    *table = (Table){0};
}
