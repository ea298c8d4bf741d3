/* The way that an attempt takes, as marks to follow. Start from (Way){0}. */
#pragma once

#include "view/scene.h"

typedef struct Way {
    Waymark *marks; /* in the order that they were passed */
    size_t count, capacity;
} Way;

void way_free(Way *way);

/* Adds those of the tick that led to that world. */
void way_note(Way *way, const Events *events, const World *world);
