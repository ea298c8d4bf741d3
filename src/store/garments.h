/* The hats and scarves that the campaign's presents hold. */
#pragma once

#include <stdint.h>

typedef enum Slot { SLOT_HAT, SLOT_SCARF, SLOT_COUNT } Slot;

enum { GARMENTS_PER_SLOT = 8 };

typedef struct Garment {
    const char *word; /* in settings.txt; a hat's also names its sprite */
    const char *label;
    int presents;           /* how many it takes */
    uint32_t wool, stripes; /* a scarf's colours, as 0xRRGGBB */
} Garment;

/* By rising `presents`. The first of each is how a ball is drawn with no outfit. */
extern const Garment GARMENTS[SLOT_COUNT][GARMENTS_PER_SLOT];
