/* The levels and courses that count: the official ones of every release, or a pack's. A level is
 * one of them by all that affects play, and never by its title or its file's name. */
#pragma once

#include "store/pack.h"

typedef struct Listed {
    char *id;            /* "1-first-snow/3-a-leg-up" */
    const char *release; /* "1.0"; NULL in a pack */
    bool earlier;        /* of a release on record, and not of the campaign as it is now */
    Level *level;
} Listed;

/* What a full run may be of: a campaign, one of its worlds, or a pack. Where that has more than its
 * main road, it is two courses. */
typedef struct ListedCourse {
    char *id; /* "campaign", "1-first-snow" or "pack"; with ":all" for more than the main road */
    const Listed **levels;
    int count;
} ListedCourse;

typedef struct Roster {
    Listed *levels; /* release by release from the newest, each in its own order */
    int count;
    ListedCourse *courses; /* likewise */
    size_t course_count, course_capacity;
} Roster;

Roster roster_official(void);

/* Of a pack that is loaded, and need not outlive it. */
Roster roster_of_pack(const Pack *pack);
void roster_free(Roster *roster);
