#include "solve/critic.h"

#include "level/read.h"
#include "sim/thing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 6 }; /* in one remark; the rest are counted */

char *critic_place(const Level *level, Vec at) {
    int line = 0;
    int column = 0;
    level_locate(level, clamp_int(floor_int(at.x), 0, level->width - 1),
                 clamp_int(floor_int(at.y), 0, level->height - 1), &line, &column);
    return string_format("line %d, column %d", line, column);
}

PRINTF_LIKE(2, 3) static void remark(Text *remarks, const char *format, ...) {
    if (remarks->length) text_add(remarks, "; ");
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(remarks, format, arguments);
    va_end(arguments);
}

/* "plates a, b and c were never pressed", about `count` things. It frees the names. */
static void remark_on(Text *remarks, const char *noun, Strings *names, int count, bool done,
                      const char *word) {
    if (!count) return;
    bool plural_noun = noun[strlen(noun) - 1] == 's';
    remark(remarks, "%s%s ", noun, plural_noun ? "" : plural(count));
    size_t shown = names->count > MOST_NAMES ? MOST_NAMES - 1 : names->count;
    for (size_t i = 0; i < shown; i++)
        text_add_format(remarks, "%s%s",
                        i == 0                  ? ""
                        : i + 1 == names->count ? " and "
                                                : ", ",
                        names->items[i]);
    if (shown < names->count) text_add_format(remarks, " and %zu more", names->count - shown);
    text_add_format(remarks, " %s %s%s", plural_noun || count > 1 ? "were" : "was",
                    done ? "" : "never ", word);
    strings_free(names);
}

static bool are_namesakes(const Thing *a, const Thing *b) {
    return a->kind == b->kind && strcmp(a->mark, b->mark) == 0;
}

/* A thing goes by its mark, once for all that share it, and by its place too where some of those
 * are not chosen. */
static void add_name(Strings *names, const Level *level, const bool *chosen, int index) {
    const Thing *thing = &level->things[index];
    bool first = true, all = true;
    for (int i = 0; i < level->thing_count; i++) {
        if (!are_namesakes(thing, &level->things[i])) continue;
        first &= i >= index;
        all &= chosen[i];
    }
    char *place = critic_place(level, thing->from);
    if (!all)
        strings_push(names, string_format("%s (%s)", thing->mark, place));
    else if (first)
        strings_push(names, string_copy(thing->mark));
    free(place);
}

static const char *word_for(ThingKind kind, Deed deed) {
    return deed == DEED_TURNED_ON ? THING_RULES[kind]->word_for_on
                                  : THING_RULES[kind]->word_for_met;
}

/* A remark on the things of one kind that had that deed done, or else on those that did not. */
static void remark_on_kind(Text *remarks, const Level *level, const Deeds *deeds, ThingKind kind,
                           Deed deed, bool done) {
    if (!word_for(kind, deed)) return;
    bool chosen[LEVEL_MAX_THINGS] = {false};
    for (int i = 0; i < level->thing_count; i++) {
        /* That a door was never passed goes without saying, if it was never opened. */
        bool implied =
            deed == DEED_MET && word_for(kind, DEED_TURNED_ON) && !deeds->done[DEED_TURNED_ON][i];
        /* A door that plates only close is open from the start, which is nobody's doing. */
        Plates plates = level->things[i].plates;
        implied |= deed == DEED_TURNED_ON && plates.closing > 0 && plates.working == 0;
        chosen[i] = level->things[i].kind == kind && deeds->done[deed][i] == done && !implied;
    }
    Strings names = {0};
    int count = 0;
    for (int i = 0; i < level->thing_count; i++) {
        if (chosen[i]) add_name(&names, level, chosen, i);
        count += chosen[i];
    }
    remark_on(remarks, thing_kind_name(kind), &names, count, done, word_for(kind, deed));
}

static void remark_on_things(Text *remarks, const Level *level, const Deeds *deeds, Deed deed,
                             bool done) {
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        remark_on_kind(remarks, level, deeds, (ThingKind)kind, deed, done);
}

/* Every plate of a lock may have been pressed, and never all together. */
static void remark_on_locks(Text *remarks, const Level *level, const Deeds *deeds) {
    bool told[LEVEL_MAX_THINGS] = {false}; /* by circuit */
    for (const Thing *lock = level->things; lock < level->things + level->thing_count; lock++) {
        if (!lock->needs_all || !lock->plates.working || told[lock->circuit]) continue;
        told[lock->circuit] = true;
        int most = deeds->plates[lock->circuit];
        if (most > 0 && most < lock->plates.working)
            remark(remarks, "%s %s had at most %d of its %d plates down at once",
                   thing_kind_name(lock->kind), lock->mark, most, lock->plates.working);
    }
}

static void remark_on_untouched(Text *remarks, const Level *level, const RouteDeeds *route) {
    Strings names = {0};
    for (int i = 0; i < route->untouched_count; i++) {
        char *place = critic_place(level, route->untouched[i]);
        strings_push(&names, string_format("(%s)", place));
        free(place);
    }
    remark_on(remarks, "the inert ball", &names, route->untouched_count, false, "touched");
}

char *critic_of_route(const Level *level, const Replay *route) {
    RouteDeeds did = deeds_of_route(level, route);
    Text remarks = {0};
    remark_on_things(&remarks, level, &did.deeds, DEED_TURNED_ON, false);
    remark_on_things(&remarks, level, &did.deeds, DEED_MET, false);
    remark_on_untouched(&remarks, level, &did);
    if (did.went_above) {
        char *place = critic_place(level, did.above);
        remark(&remarks, "it went above the map (%s)", place);
        free(place);
    }
    if (did.balls_left > 0)
        remark(&remarks, "%d of %d balls", did.balls_used, did.balls_used + did.balls_left);
    return text_take(&remarks);
}

char *critic_of_tries(const Level *level, const Deeds *deeds) {
    Text remarks = {0};
    remark_on_things(&remarks, level, deeds, DEED_TURNED_ON, true);
    remark_on_things(&remarks, level, deeds, DEED_TURNED_ON, false);
    remark_on_locks(&remarks, level, deeds);
    /* Tries are not watched at every tick, so what was never met is not known. */
    remark_on_things(&remarks, level, deeds, DEED_MET, true);
    if (deeds->snowman > 1)
        remark(&remarks, "the tallest snowman had %d balls", deeds->snowman);
    else
        remark(&remarks, "no snowman was built");
    remark(&remarks, "the largest ball was size %d", deeds->size);
    int presents = level_count(level, THING_PRESENT);
    if (presents)
        remark(&remarks, "%d of %d present%s", deeds->presents, presents, plural(presents));
    return text_take(&remarks);
}

char *critic_of_walls(const Level *level, const Thing *walled_in) {
    char *place = critic_place(level, walled_in->from);
    char *words =
        string_format("the %s (%s) is walled in", thing_kind_name(walled_in->kind), place);
    free(place);
    return words;
}
