#include "campaign/steady.h"

#include "base/mem.h"
#include "campaign/crowd.h"
#include "solve/polish.h"

#include <stdlib.h>

enum {
    GOOD_CROWD = 36, /* finishers in a fresh crowd that are enough */
    SCOUTS = 4,      /* lost tries that play a change before the rest do */
    PATIENCE = 400,  /* changes in a row that fail before a fresh crowd is called */
};

/* In ticks. */
enum {
    LOOK_PAST = 90, /* how long after its trouble a try must be on course to count as saved */
    LINE_COST = 12,
    FINISHER_WORTH = 150,              /* the time that one more finisher may cost */
    SURE_PRESS = 2 * SLOPPY_TICKS + 2, /* no error can swallow it */
};

/* In ticks. A try that is lost counts for the share of the route that it lasts. */
static double merit(const Crowd *crowd) {
    double tries = 0;
    for (const Try *try = crowd->tries; try < crowd->tries + CROWD_SIZE; try++)
        tries += try->finished ? 2 : lesser(1, (double)try->ended / crowd->track.count);
    return tries * FINISHER_WORTH - crowd->track.count - LINE_COST * crowd->script.count;
}

static bool adopt_if_better(Crowd *crowd, Change change) {
    double before = merit(crowd);
    if (!crowd_play_clean(crowd, change, NO_HORIZON)) return false;
    crowd_adopt(crowd, change);
    if (merit(crowd) > before) return true;
    change.until = NO_HORIZON;
    crowd_play_clean(crowd, change, NO_HORIZON);
    crowd_adopt(crowd, change);
    return false;
}

/* The draft's tick for one of the script's that comes after the change. */
static int draft_horizon(const Crowd *crowd, int horizon) {
    if (horizon >= crowd->track.count) return NO_HORIZON;
    return horizon + script_length(&crowd->draft) - crowd->track.count;
}

/* 1, 0 or -1: what the draft does for a try's being on course at a tick of the script. */
static int gain_by(Crowd *crowd, int index, Change change, int horizon) {
    const Try *try = &crowd->tries[index];
    bool was =
        try->finished || (horizon < crowd->track.count && try->ended - STRAY_LIMIT > horizon);
    return crowd_play_sloppy(crowd, index, change, draft_horizon(crowd, horizon)) - was;
}

/* Whether the draft saves more than it loses of the tries that are given up near `trouble`. */
static bool draft_helps(Crowd *crowd, Change change, int trouble, int first) {
    int horizon = clamp_int(trouble + LOOK_PAST, change.until + LOOK_PAST, NO_HORIZON);
    if (!crowd_play_clean(crowd, change, draft_horizon(crowd, horizon))) return false;
    bool played[CROWD_SIZE] = {false};
    int gain = 0;
    int scouts = 0;
    for (int n = 0; n < CROWD_SIZE && scouts < SCOUTS; n++) {
        int i = (first + n) % CROWD_SIZE;
        if (crowd->tries[i].finished || abs(crowd->tries[i].ended - trouble) > LOOK_PAST) continue;
        gain += gain_by(crowd, i, change, horizon);
        played[i] = true;
        scouts++;
    }
    int wanted = scouts > 2 ? 2 : 1;
    for (int n = 0; n < CROWD_SIZE && gain >= (n ? 0 : wanted); n++) {
        int i = (first + n) % CROWD_SIZE;
        if (!played[i]) gain += gain_by(crowd, i, change, horizon);
    }
    return gain >= wanted;
}

static int random_amount(Rng *rng) {
    int amount = rng_int(rng, 1, rng_int(rng, 0, 2) ? 8 : 32);
    return rng_int(rng, 0, 1) ? amount : -amount;
}

/* Moves ticks from one line to another. */
static void transfer(Line *from, Line *to, int ticks) {
    ticks = clamp_int(ticks, -to->ticks, from->ticks);
    from->ticks -= ticks;
    to->ticks += ticks;
}

static void join(Line *line, Line *neighbour) {
    if (may_join(line->buttons, neighbour->buttons, line->ticks))
        transfer(line, neighbour, line->ticks);
}

static void mutate(Script *script, int index, Rng *rng) {
    static const Buttons WAYS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    Line *line = &script->lines[index];
    Line *before = index > 0 ? line - 1 : line;
    Line *after = index + 1 < script->count ? line + 1 : line;
    int amount = random_amount(rng);
    /* A new line keeps Tuck held where it was: a moment without would cost all of the speed. */
    Buttons tuck = line->buttons & before->buttons & BUTTON_TUCK;
    switch (rng_int(rng, 0, 11)) {
    case 0:
    case 1:
    case 2: transfer(line, after, amount); break;
    case 3:
    case 4: line->ticks += amount; break;
    case 5: line->ticks += rng_int(rng, SURE_PRESS, 48); break;
    case 6:
    case 7: transfer(before, after, amount); break;
    case 8: script_insert(script, index, tuck, rng_int(rng, SURE_PRESS, 48)); break;
    case 9:
        line->buttons &= (Buttons) ~(BUTTON_LEFT | BUTTON_RIGHT);
        line->buttons |= WAYS[rng_int(rng, 0, COUNT_OF(WAYS) - 1)];
        break;
    case 10: { /* a nudge, or a push against a wall, which puts every try in the same place */
        int ticks = rng_int(rng, SLOPPY_TICKS, 30);
        script_insert(script, index, tuck | WAYS[rng_int(rng, 1, 2)], ticks);
        break;
    }
    default: join(line, rng_int(rng, 0, 1) ? before : after); break;
    }
}

static int line_at(const Script *script, int tick) {
    Hands hands = hands_new(script, 0);
    hands_buttons(&hands, tick);
    return hands.line;
}

/* A line that may be to blame for the try's loss: one before it strayed, or before the ball that
 * it needed was left in place. */
static int suspect_line(const Crowd *crowd, const Try *lost, Rng *rng) {
    int tick = rng_int(rng, 0, 1) ? lost->last_close + SURE_PRESS : lost->ended - STRAY_LIMIT;
    const TrackPoint *points = crowd->track.points;
    tick = clamp_int(tick, 0, crowd->track.count - 1);
    while (rng_one_in(rng, 4) && points[tick].ball != points[0].ball)
        for (int ball = points[tick].ball;
             tick > 0 && (!points[tick].ball || points[tick].ball == ball);)
            tick--;
    return line_at(&crowd->script, tick) - rng_int(rng, 0, rng_int(rng, 0, 3) ? 3 : 10);
}

static bool mend_trouble(Crowd *crowd, int lost, Rng *rng) {
    script_copy(&crowd->draft, &crowd->script);
    int index = suspect_line(crowd, &crowd->tries[lost], rng);
    do {
        mutate(&crowd->draft, clamp_int(index, 0, crowd->draft.count - 1), rng);
        script_tidy(&crowd->draft);
        index += rng_int(rng, -1, 2);
    } while (crowd->draft.count && rng_one_in(rng, 3));

    Change change;
    if (!crowd_find_change(crowd, &change)) return false;
    if (rng_int(rng, 0, 1)) crowd_retime(crowd, change);
    return crowd_find_change(crowd, &change) &&
           draft_helps(crowd, change, crowd->tries[lost].ended, lost) &&
           adopt_if_better(crowd, change);
}

static void climb(Crowd *crowd, Rng *rng, int64_t work_limit) {
    for (int failures = 0; failures < PATIENCE && crowd->pilot.work < work_limit;) {
        if (crowd_finishers(crowd) >= CROWD_SIZE - 1) return;
        int index = rng_int(rng, 0, CROWD_SIZE - 1);
        if (crowd->tries[index].finished) continue;
        failures = mend_trouble(crowd, index, rng) ? 0 : failures + 1;
    }
}

static bool adopt_if_harmless(Crowd *crowd) {
    Change change;
    if (!crowd_find_change(crowd, &change)) return false;
    int horizon = change.until + 3 * LOOK_PAST;
    if (!crowd_play_clean(crowd, change, NO_HORIZON)) return false;
    int saved = crowd->track.count - crowd->draft_track.count +
                LINE_COST * (crowd->script.count - crowd->draft.count);
    if (saved <= 0) return false;
    for (int i = 0, gain = 0; i < CROWD_SIZE; i++) {
        gain += gain_by(crowd, i, change, horizon);
        if (gain < 0) return false;
    }
    return adopt_if_better(crowd, change);
}

/* Tries to do without the line, and then to shorten it if the ball is still by its end. */
static bool simplify_line(Crowd *crowd, int index) {
    enum { DELETE, JOIN_BACK, JOIN_ON, HALVE, TRIM };
    int end = script_start(&crowd->script, index + 1);
    bool idles = vec_length(crowd->track.points[end - 1].velocity) < 1 &&
                 crowd->script.lines[index].ticks > 2 * SURE_PRESS;
    for (int way = DELETE; way <= (idles ? TRIM : JOIN_ON); way++) {
        script_copy(&crowd->draft, &crowd->script);
        Line *line = &crowd->draft.lines[index];
        if (way == DELETE) line->ticks = 0;
        if (way == JOIN_BACK && index > 0) join(line, line - 1);
        if (way == JOIN_ON && index + 1 < crowd->draft.count) join(line, line + 1);
        if (way >= HALVE) line->ticks -= line->ticks / (way == HALVE ? 2 : 4);
        if (adopt_if_harmless(crowd)) return true;
    }
    return false;
}

static void simplify(Crowd *crowd, int64_t work_limit) {
    for (int i = 0; i < crowd->script.count && crowd->pilot.work < work_limit;)
        if (!simplify_line(crowd, i)) i++;
}

/* Freeze acts on the press, so holding it longer costs nothing and keeps it from being lost. */
static void lengthen_freezes(Crowd *crowd) {
    for (int i = 0; i + 1 < crowd->script.count; i++) {
        script_copy(&crowd->draft, &crowd->script);
        Line *line = &crowd->draft.lines[i];
        if (!(line->buttons & BUTTON_FREEZE) || line->ticks >= SURE_PRESS) continue;
        transfer(line + 1, line, SURE_PRESS - line->ticks);
        Change change;
        if (crowd_find_change(crowd, &change) && crowd_play_clean(crowd, change, NO_HORIZON))
            crowd_adopt(crowd, change);
    }
}

void steady_route(Replay *route, const Level *level, Goal goal, int64_t work, uint64_t seed) {
    Crowd *crowd = crowd_new(level, route, goal);
    Rng rng = {seed};
    crowd_renew(crowd, &rng);
    lengthen_freezes(crowd);
    int64_t climbing = work * 4 / 5;
    while (crowd_finishers(crowd) < GOOD_CROWD && crowd->pilot.work < climbing) {
        climb(crowd, &rng, climbing);
        crowd_renew(crowd, &rng);
    }
    simplify(crowd, crowd->pilot.work + work / 5);

    replay_truncate(route, 0);
    route->check_count = 0;
    for (int i = 0; i < crowd->script.count; i++)
        replay_append(route, crowd->script.lines[i].buttons, crowd->script.lines[i].ticks);
    crowd_free(crowd);
}
