#include "store/roster.h"

#include "base/mem.h"
#include "level/read.h"
#include "store/official_levels.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void add_course(Roster *roster, ListedCourse course) {
    roster->courses = mem_reserve(roster->courses, &roster->course_capacity,
                                  roster->course_count + 1, sizeof course);
    roster->courses[roster->course_count++] = course;
}

/* Of the levels from `first` up to `end`: the main road, as pack_keep_road() cuts it, and all of
 * them. `ending` may be NULL. */
static void add_courses(Roster *roster, Span name, const Listed *first, const Listed *end,
                        const Listed *ending) {
    size_t count = (size_t)(end - first);
    ListedCourse road = {.levels = mem_alloc(count, sizeof(Listed *))};
    ListedCourse all = {.levels = mem_alloc(count, sizeof(Listed *))};
    for (const Listed *each = first; each < end; each++) {
        all.levels[all.count++] = each;
        if (!each->level->unlock && (!ending || each <= ending)) road.levels[road.count++] = each;
    }
    bool two = road.count > 0 && road.count < all.count;
    if (two) {
        road.id = span_string(name);
        add_course(roster, road);
    } else {
        free(road.levels);
    }
    all.id = string_format("%.*s%s", name.length, name.start, two ? ":all" : "");
    add_course(roster, all);
}

static void add_worlds(Roster *roster, const Listed *first, const Listed *end) {
    for (const Listed *next = first; first < end; first = next) {
        Span world = span_first(span_of(first->id), (int)strcspn(first->id, "/"));
        while (next < end && strncmp(next->id, first->id, (size_t)world.length + 1) == 0) next++;
        add_courses(roster, world, first, next, NULL);
    }
}

static Level *read_official(const OfficialLevel *row) {
    Diagnostics ignored = {0};
    Document *document = document_parse(row->id, row->text, strlen(row->text), &ignored);
    if (document) document->quiet = true;
    Level *level = document ? level_read_document(document) : NULL;
    document_free(document);
    diagnostics_free(&ignored);
    return level;
}

static void add_release(Roster *roster, const Release *release) {
    Diagnostics ignored = {0};
    PackInfo info = pack_info_parse(release->name, release->info, &ignored);
    Listed *first = roster->levels + roster->count, *end = first, *ending = NULL;
    bool earlier = release != RELEASES;
    for (const OfficialLevel *row = release->levels; row->id; row++) {
        /* The game may have been built while a level of the campaign was being worked on. */
        Level *level = read_official(row);
        assert(level || !earlier);
        if (!level) continue;
        if (strcmp(row->id, info.ending) == 0) ending = end;
        *end++ = (Listed){string_copy(row->id), release->name, earlier, level};
    }
    roster->count += (int)(end - first);
    if (end > first) add_courses(roster, span_of("campaign"), first, end, ending);
    add_worlds(roster, first, end);
    pack_info_free(&info);
    diagnostics_free(&ignored);
}

Roster roster_official(void) {
    size_t count = 0;
    for (const Release *release = RELEASES; release->name; release++)
        for (const OfficialLevel *row = release->levels; row->id; row++) count++;
    Roster roster = {.levels = mem_alloc(count, sizeof(Listed))};
    for (const Release *release = RELEASES; release->name; release++)
        if (release == RELEASES || !release_repeats_campaign(release->name))
            add_release(&roster, release);
    return roster;
}

Roster roster_of_pack(const Pack *pack) {
    Listed *levels = mem_alloc((size_t)pack->count, sizeof(Listed));
    for (int i = 0; i < pack->count; i++)
        levels[i] = (Listed){.id = string_copy(pack->levels[i].id.name),
                             .level = level_copy(pack->loaded[i])};
    Roster roster = {.levels = levels, .count = pack->count};
    add_courses(&roster, span_of("pack"), levels, levels + pack->count,
                pack->ending == NOT_IN_PACK ? NULL : levels + pack->ending);
    return roster;
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        free(roster->levels[i].id);
        level_free(roster->levels[i].level);
    }
    for (size_t i = 0; i < roster->course_count; i++) {
        free(roster->courses[i].id);
        free(roster->courses[i].levels);
    }
    free(roster->levels);
    free(roster->courses);
    *roster = (Roster){0};
}
