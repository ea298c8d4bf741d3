/* Whether the splits that are open in LiveSplit are those of the course being run. A check returns
 * NULL where they are or the link breaks, and otherwise what differs, for the caller to free(). */
#pragma once

#include "play/livesplit/link.h"

typedef struct Course {
    Strings names; /* of its levels, as the exported splits have them */
    bool all_presents;
} Course;

Course course_of(const Pack *pack, bool all_presents);
void course_free(Course *course);
static inline int course_count(const Course *course) { return (int)course->names.count; }

/* Of a timer that is under way at that index, or has ended. It only asks. */
char *course_check_place(const Course *course, Link *link, int index);

/* Of a timer that has just been started. The server names only the split that it is in, so this
 * skips to the last and steps back again, which leaves no trace in the timer. */
char *course_check_all(const Course *course, Link *link);
