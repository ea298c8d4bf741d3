/* The campaign of this release and of each before it. official_levels.cmake builds them into the
 * program, so that no edit to an installed file can make a level official. Private to this module.
 * Each list ends in a row that is all zero. */
#pragma once

#include <stdbool.h>
#include <string.h>

typedef struct OfficialLevel {
    const char *id, *text;
} OfficialLevel;

typedef struct Release {
    const char *name; /* "1.0" */
    const char *info; /* its pack.txt */
    const OfficialLevel *levels;
} Release;

/* The campaign that this build comes with, and then those on record from the newest. */
extern const Release RELEASES[];

/* Whether the record of that name is the campaign over again, as it is until that is next changed.
 * A text is in the table once, so equal ones have one address. */
static inline bool release_repeats_campaign(const char *name) {
    const Release *record = RELEASES + 1;
    while (record->name && strcmp(record->name, name) != 0) record++;
    if (!record->name || record->info != RELEASES->info) return false;
    const OfficialLevel *now = RELEASES->levels, *then = record->levels;
    while (now->id && now->text == then->text && strcmp(now->id, then->id) == 0) now++, then++;
    return !now->id && !then->id;
}
