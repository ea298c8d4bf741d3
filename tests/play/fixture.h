/* What the tests of play share: a folder of their own, small levels, and attempts at them. */
#pragma once

#include "app/play/attempt.h"
#include "support/test.h"

/* Holding Right finishes both. The second's present is behind the start. */
#define CORRIDOR "[map]\n..........\n.S......G.\nXXXXXXXXXX\n"
#define GIFT_CORRIDOR "[map]\n............\n.$.S......G.\nXXXXXXXXXXXX\n"

/* A new, empty folder, and its removal with all that is in it. */
char *folder_new(void);
void folder_remove(char *folder);

/* Both return the path, which lasts until the next call of either. */
const char *folder_path(const char *folder, const char *name);
const char *folder_write(const char *folder, const char *name, const char *text);

Level *level_from(const char *text);

void attempt_hold(Attempt *attempt, Buttons buttons, int ticks);

/* Holds Right as far as the pole. */
void attempt_finish(Attempt *attempt);
