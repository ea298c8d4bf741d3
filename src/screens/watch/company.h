/* The ghosts that go along with a recording while it is watched. */
#pragma once

#include "play/race.h"
#include "ui/ui.h"

typedef struct Company {
    Rivals rivals;
    Recording *earlier; /* the replay before its inputs last changed; may be NULL */
    Race race;
    bool hidden;
} Company;

/* Takes the rivals, which may be NULL, and warns of those that fit none of its levels. */
void company_open(Company *company, Ui *ui, Rivals *rivals, const Recording *recording);
void company_close(Company *company);

/* Brings on those that have something to show at that attempt's level. */
void company_join(Company *company, const RecordedAttempt *shown);

/* Takes the version that `now` has replaced, and races it if its inputs are others. */
void company_keep_earlier(Company *company, Recording *earlier, const Recording *now);

void company_toggle(Company *company, Ui *ui, const RecordedAttempt *shown);
