/* What a roster makes of a level or a run. Results point into the roster. */
#pragma once

#include "replay/run.h"
#include "store/roster.h"

/* At most one of the first two is set. */
typedef struct Identity {
    const Listed *same;
    const Listed *modified; /* the one that it seems to have been made from */
    Strings changes;        /* from that one, as level_compare() gives them */
} Identity;

Identity identify_level(const Roster *roster, const Level *level);
void identity_free(Identity *identity);

/* One line, safe to show: "official level: Heave Ho", "modified level: Heave Ho (map: ...)" or
 * "unofficial level: Cave". */
void identity_describe(const Identity *identity, const Level *level, Text *out);

/* The first few changes, on one line. */
void identity_add_changes(const Identity *identity, Text *out);

/* The course whose levels the run has, all of them and in order; or NULL. */
const ListedCourse *identify_course(const Roster *roster, const Run *run);

/* "official course: campaign", or for NULL "unofficial course". */
void course_describe(const ListedCourse *course, Text *out);

/* For a run that has no course, adds its first fault: "level 3, Heave Ho, repeats level 2". */
void course_explain_fault(const Roster *roster, const Run *run, Text *out);
