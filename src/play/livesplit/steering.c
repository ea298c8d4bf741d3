#include "play/livesplit/steering.h"

#include "base/os.h"
#include "base/value.h"
#include "replay/replay.h"

#include <math.h>
#include <stdlib.h>

/* The most by which LiveSplit's real time may be out, for it still to count. */
static const double LATE_SECONDS = 0.5;

static bool is_late(double moment) { return os_seconds() - moment > LATE_SECONDS; }

static bool is_over(const Course *course, const RunState *run) {
    return run->levels_done == course_count(course);
}

static void warn(Steering *steering, Manner manner, char *warning) {
    steering->manner = manner;
    free(steering->warning);
    steering->warning = warning;
}

static void fall_behind(Steering *steering) {
    warn(steering, MANNER_LATE,
         string_copy("LiveSplit missed part of this run, so its splits are skipped there"));
}

static void refuse_splits(Steering *steering, char *fault) {
    warn(steering, MANNER_WRONG_SPLITS,
         string_format("LiveSplit has other splits open, so it is not timing this run: %s", fault));
    free(fault);
}

static void send_time(Steering *steering, Link *link, int ticks, const char *then) {
    int ms = (int)ticks_to_milliseconds(ticks);
    char *lines = string_format("setgametime %d:%02d:%02d.%03d\r\n%s", ms / 3600000,
                                ms / 60000 % 60, ms / 1000 % 60, ms % 1000, then);
    link_send(link, lines);
    free(lines);
    steering->ticks = ticks;
}

/* Whether an attempt that someone else started may be reset. An earlier run of this course may, but
 * not another game's, and not one that the runner may be timing this very run with. */
static bool may_take_over(Steering *steering, Link *link, const Course *course, int index,
                          bool late) {
    char *fault = course_check_place(course, link, index);
    if (fault)
        refuse_splits(steering, fault);
    else if (late)
        warn(steering, MANNER_BY_HAND,
             string_copy("LiveSplit's timer was going already, so it is left alone for this run"));
    return !fault && !late;
}

static void begin(Steering *steering, Link *link, const Course *course, const RunState *run,
                  int index) {
    bool late = run->unheard || run->levels_done > 0 || is_late(run->started_at);
    steering->run = run->number;
    if (is_over(course, run)) {
        fall_behind(steering);
        return;
    }
    if (index != NOT_RUNNING && !steering->ours &&
        !may_take_over(steering, link, course, index, late))
        return;

    link_send(link, "reset\r\nstarttimer\r\npausegametime\r\n");
    steering->ours = true;
    steering->started_at = os_seconds();
    steering->index = 0;
    steering->awaited = 0;
    send_time(steering, link, run->ticks, "");
    link_ask_index(link);
    late = late || is_late(run->started_at);

    char *fault = course_check_all(course, link);
    if (fault) {
        link_send(link, "reset\r\n");
        steering->ours = false;
        refuse_splits(steering, fault);
    } else if (late || link->broken) {
        fall_behind(steering);
    } else {
        steering->manner = MANNER_SPLITTING;
    }
}

static void split(Steering *steering, Link *link, const RunState *run) {
    bool due = run->levels_done > steering->index;
    bool missed = run->levels_done > steering->index + 1 || (due && is_late(run->split_at));
    /* A split that arrived late would make the next segment look short. */
    if (missed || (steering->awaited > 0 && is_late(steering->awaited))) {
        fall_behind(steering);
        return;
    }
    steering->awaited = due ? run->split_at : 0;
    if (!due) return;
    send_time(steering, link, run->split_ticks, "split\r\n");
    steering->index++;
}

static void skip(Steering *steering, Link *link, const Course *course, const RunState *run) {
    int wanted = run->levels_done - is_over(course, run);
    if (wanted <= steering->index) return;
    link_repeat(link, "skipsplit\r\n", wanted - steering->index);
    steering->index = wanted;
}

static void follow(Steering *steering, Link *link, const Course *course, const RunState *run) {
    if (run->assisted &&
        (steering->manner == MANNER_SPLITTING || steering->manner == MANNER_LATE)) {
        /* The next reset, by anyone, would save the splits from before the assist. */
        link_repeat(link, "unsplit\r\n", steering->index);
        steering->index = 0;
        steering->manner = MANNER_ASSISTED;
    }
    if (steering->manner == MANNER_SPLITTING) split(steering, link, run);
    if (steering->manner == MANNER_LATE || steering->manner == MANNER_ASSISTED)
        skip(steering, link, course, run);
    if (steering->ticks != run->ticks) send_time(steering, link, run->ticks, "");
}

void steering_turn(Steering *steering, Link *link, const Course *course, const RunState *run,
                   int index) {
    if (steering->ours && index != steering->index) {
        steering->manner = MANNER_BY_HAND;
        steering->ours = index != NOT_RUNNING;
        steering->index = index;
    }
    if (steering->run != run->number)
        begin(steering, link, course, run, index);
    else if (steering->ours && index < course_count(course))
        follow(steering, link, course, run);
}

static bool real_time_agrees(const Steering *steering, Link *link) {
    char *text = link_ask(link, QUERY("getcurrentrealtime"));
    double seconds = 0;
    bool known = value_parse_clock(span_of(text), &seconds);
    free(text);
    return known && fabs(os_seconds() - steering->started_at - seconds) <= LATE_SECONDS;
}

void steering_reconnect(Steering *steering, Link *link, const Course *course, RunState *run,
                        int index) {
    /* A LiveSplit that was opened again and started by hand may be in the same split. */
    bool same_attempt = steering->ours && index != NOT_RUNNING && real_time_agrees(steering, link);
    if (link->broken) return;
    steering->ours = same_attempt;
    /* Lines may have been lost with the connection, so an assisted run is taken back again. */
    if (same_attempt && steering->manner == MANNER_ASSISTED) {
        steering->index = index;
        steering->manner = MANNER_LATE;
    } else if (same_attempt && index != steering->index && steering->manner != MANNER_BY_HAND) {
        steering->index = index;
        fall_behind(steering);
    } else if (!same_attempt && steering->run == run->number && !is_over(course, run)) {
        steering->run = 0;
        run->unheard = true;
    }
}
