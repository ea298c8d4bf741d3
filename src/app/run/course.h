/* What a full run is run on: the levels of a folder and those below it, in name order, and a
 * category. Its levels are read once, so no edit can change a run that is under way. */
#pragma once

#include "base/diagnostics.h"
#include "level/level.h"

typedef struct Course {
    char *name;  /* the folder's own: "1-first-snow" */
    char *title; /* "First Snow" */
    bool all_presents;
    Strings paths;
    Level **levels;
    int count;
    uint64_t hash; /* of the levels, in order */
} Course;

/* False, with errors in `diagnostics` and nothing to free, where the folder holds no level or a
 * faulty one. */
bool course_load(Course *course, const char *folder, bool all_presents, Diagnostics *diagnostics);
void course_free(Course *course);

static inline const char *category_label(bool all_presents) {
    return all_presents ? "All presents" : "Any%";
}

static inline const char *course_category(const Course *course) {
    return category_label(course->all_presents);
}
