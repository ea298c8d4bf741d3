#include "store/wardrobe.h"

#include "store/standing.h"

void wardrobe_count(Store *store) {
    store->presents = standing_presents(store, store_campaign(store));
}

bool wardrobe_has(const Store *store, Slot slot, int index) {
    return store->settings.open_all || store->presents >= GARMENTS[slot][index].presents;
}

void wardrobe_step(Store *store, Slot slot, int step) {
    int *worn = &store->settings.worn[slot];
    do *worn = (*worn + step + GARMENTS_PER_SLOT) % GARMENTS_PER_SLOT;
    while (!wardrobe_has(store, slot, *worn));
}

const Garment *wardrobe_unwrap(Settings *settings, int presents) {
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        for (int i = 1; i < GARMENTS_PER_SLOT; i++) {
            if (GARMENTS[slot][i].presents != presents) continue;
            settings->worn[slot] = i;
            return &GARMENTS[slot][i];
        }
    }
    return NULL;
}
