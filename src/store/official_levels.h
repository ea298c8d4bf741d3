/* The campaign of this release and of each before it. official_levels.cmake builds them into the
 * program, so that no edit to an installed file can make a level official. Private to this module.
 * Each list ends in a row that is all zero. */
#pragma once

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
