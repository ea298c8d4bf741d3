#include "store/identity.h"

#include "base/encoding.h"
#include "level/compare.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CHANGES_IN_A_LINE = 4 };

static size_t count_changes(const Listed *listed, const Level *level) {
    Strings changes = {0};
    level_compare(listed->level, level, &changes);
    size_t count = changes.count;
    strings_free(&changes);
    return count;
}

static bool is_same(const Listed *listed, const Level *level) {
    return listed->level->hash == level->hash && count_changes(listed, level) == 0;
}

static const Listed *find_same(const Roster *roster, const Level *level) {
    for (int i = 0; i < roster->count; i++)
        if (is_same(&roster->levels[i], level)) return &roster->levels[i];
    return NULL;
}

static bool has_title(const Listed *listed, const char *folded) {
    char *own = utf8_fold(listed->level->title);
    bool same = strcmp(own, folded) == 0;
    free(own);
    return same;
}

/* A title alone is enough to be compared, so that a level which only borrows one is shown up. */
static const Listed *find_nearest(const Roster *roster, const Level *level) {
    char *title = utf8_fold(level->title);
    const Listed *nearest = NULL;
    int least = INT_MAX;
    for (const Listed *each = roster->levels; each < roster->levels + roster->count; each++) {
        if (!has_title(each, title) && !level_resembles(each->level, level)) continue;
        int distance = level_distance(each->level, level) + (int)count_changes(each, level);
        if (distance >= least) continue;
        nearest = each;
        least = distance;
    }
    free(title);
    return nearest;
}

Identity identify_level(const Roster *roster, const Level *level) {
    Identity identity = {.same = find_same(roster, level)};
    if (!identity.same) identity.modified = find_nearest(roster, level);
    if (identity.modified) level_compare(identity.modified->level, level, &identity.changes);
    return identity;
}

void identity_free(Identity *identity) { strings_free(&identity->changes); }

void identity_add_changes(const Identity *identity, Text *out) {
    const Strings *changes = &identity->changes;
    for (size_t i = 0; i < changes->count && i < CHANGES_IN_A_LINE; i++)
        text_add_format(out, "%s%s", i ? "; " : "", changes->items[i]);
    if (changes->count > CHANGES_IN_A_LINE)
        text_add_format(out, "; and %d more", (int)changes->count - CHANGES_IN_A_LINE);
}

/* The verdict comes before the title, which is anyone's text and could mimic one. */
void identity_describe(const Identity *identity, const Level *level, Text *out) {
    const Listed *listed = identity->same ? identity->same : identity->modified;
    text_add(out, identity->same ? "official level"
                  : listed       ? "modified level"
                                 : "unofficial level");
    if (listed && listed->earlier) text_add_format(out, " of %s", listed->release);
    text_add(out, ": ");
    const char *title = listed ? listed->level->title : level->title;
    text_add_visible(out, title, strlen(title));
    if (!identity->modified) return;
    text_add(out, " (");
    identity_add_changes(identity, out);
    text_add_char(out, ')');
}

/* How many of its levels the run begins with. */
static int levels_kept_to(const ListedCourse *course, const Run *run) {
    int count = 0;
    while (count < course->count && count < (int)run->stage_count &&
           is_same(course->levels[count], run->stages[count].level))
        count++;
    return count;
}

const ListedCourse *identify_course(const Roster *roster, const Run *run) {
    for (size_t i = 0; i < roster->course_count; i++) {
        const ListedCourse *course = &roster->courses[i];
        if (course->count == (int)run->stage_count && levels_kept_to(course, run) == course->count)
            return course;
    }
    return NULL;
}

void course_describe(const ListedCourse *course, Text *out) {
    text_add(out, course ? "official course" : "unofficial course");
    if (!course) return;
    if (course->levels[0]->earlier) text_add_format(out, " of %s", course->levels[0]->release);
    text_add_format(out, ": %s", course->id);
}

/* The one that the run keeps to for longest, and of those the nearest to it in length. */
static const ListedCourse *likeliest_course(const Roster *roster, const Run *run) {
    const ListedCourse *best = roster->courses;
    int most = levels_kept_to(best, run), length = (int)run->stage_count;
    for (size_t i = 1; i < roster->course_count; i++) {
        const ListedCourse *course = &roster->courses[i];
        int kept = levels_kept_to(course, run);
        bool nearer = abs(course->count - length) < abs(best->count - length);
        if (kept < most || (kept == most && !nearer)) continue;
        best = course;
        most = kept;
    }
    return best;
}

void course_explain_fault(const Roster *roster, const Run *run, Text *out) {
    const ListedCourse *course = likeliest_course(roster, run);
    int stage = levels_kept_to(course, run);
    if (stage == (int)run->stage_count) {
        text_add_format(out, "it has only %d of the course's %d levels", stage, course->count);
        return;
    }
    const Level *level = run->stages[stage].level;
    Identity identity = identify_level(roster, level);
    int earlier = 0;
    while (earlier < stage && run->stages[earlier].level->hash != level->hash) earlier++;
    text_add_format(out, "level %d, %s, ", stage + 1, level->title);
    if (identity.modified) {
        text_add(out, "is modified (");
        identity_add_changes(&identity, out);
        text_add_char(out, ')');
    } else if (!identity.same) {
        text_add(out, "is not of the course");
    } else if (earlier < stage) {
        text_add_format(out, "repeats level %d", earlier + 1);
    } else if (stage < course->count) {
        text_add_format(out, "stands in the place of %s", course->levels[stage]->level->title);
    } else {
        text_add(out, "comes after the course's last");
    }
    identity_free(&identity);
}
