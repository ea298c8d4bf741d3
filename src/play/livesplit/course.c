#include "play/livesplit/course.h"

#include "store/lss.h"

#include <stdlib.h>
#include <string.h>

Course course_of(const Pack *pack, bool all_presents) {
    Course course = {.all_presents = all_presents};
    for (int i = 0; i < pack->count; i++)
        strings_push(&course.names, lss_name(pack->levels[i].title));
    return course;
}

void course_free(Course *course) { strings_free(&course->names); }

/* In lower case, with one space before, between and after them. */
static char *words_of(const char *name) {
    Text words = {0};
    text_add_char(&words, ' ');
    for (const char *at = name;; at++) {
        if (char_is_letter(*at) || char_is_digit(*at) || (unsigned char)*at > '\x7f')
            text_add_char(&words, char_fold(*at));
        else if (words.chars[words.length - 1] != ' ')
            text_add_char(&words, ' ');
        if (*at == '\0') return text_take(&words);
    }
}

/* Runners add to names: "-Good Morning" is a subsplit, and "1-1 good morning" is numbered. */
static bool mentions(const char *name, const char *wanted) {
    char *all = words_of(name), *part = words_of(wanted);
    bool found = strstr(all, part) != NULL;
    free(all);
    free(part);
    return found;
}

static char *check_name(const Course *course, int level, const char *name) {
    if (level >= course_count(course))
        return string_format("it has more splits than the %d here", course_count(course));
    if (mentions(name, course->names.items[level])) return NULL;
    return string_format("split %d is \"%.*s\", not \"%.*s\"", level + 1, SPAN_ARGS(span_of(name)),
                         SPAN_ARGS(span_of(course->names.items[level])));
}

/* The two categories have the same splits. Only newer servers know the query. */
static char *check_category(const Course *course, Link *link) {
    char *name = link_ask(link, QUERY("getcategoryname"));
    const char *ours = category_label(course->all_presents);
    const char *other = category_label(!course->all_presents);
    bool wrong = mentions(name, other) && !mentions(name, ours);
    free(name);
    return wrong ? string_format("they are for %s, not %s", other, ours) : NULL;
}

char *course_check_place(const Course *course, Link *link, int index) {
    /* A timer that has ended is in no split. */
    char *name =
        link_ask(link, index > 0 ? QUERY("getprevioussplitname") : QUERY("getcurrentsplitname"));
    char *fault = link->broken ? NULL : check_name(course, index > 0 ? index - 1 : 0, name);
    free(name);
    return fault;
}

char *course_check_all(const Course *course, Link *link) {
    /* One step more than there are levels, as a skip in the last split does nothing. All is sent
     * before any answer is awaited, so the timer is put back even if the game ends meanwhile. */
    int count = course_count(course);
    link_repeat(link, QUERY("getcurrentsplitname") "skipsplit\r\n", count + 1);
    link_repeat(link, "unsplit\r\n", count + 1);
    char *fault = NULL;
    for (int level = 0; level <= count; level++) {
        Answer answer = link_answer(link);
        bool open = !fault && !link->broken;
        if (open && answer.index == level)
            fault = check_name(course, level, answer.text);
        else if (open && level < count)
            fault = string_format("it has %d split%s, not %d", level, plural(level), count);
        free(answer.text);
    }
    return fault ? fault : check_category(course, link);
}
