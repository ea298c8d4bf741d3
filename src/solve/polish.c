#include "solve/polish.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

/* In ticks. */
enum {
    STRAY_LIMIT = 45,    /* for which a changed route may be off the old track */
    OVERTIME = 30,       /* for which its last buttons stay held */
    BRIDGE_LIMIT = 240,  /* the longest shortcut */
    REJOIN_RANGE = 1200, /* how far ahead a shortcut may join the track */
    BRIDGE_JUMP = 44,
    BRIDGE_STALL = 12, /* at a standstill, after which a shortcut is given up */
};

enum { BRIDGE_TRIES = 3 };

static const double STRAY_DISTANCE = 2.0;
static const double REJOIN_DISTANCE = 0.12;
static const double REJOIN_SPEED = 3.0;
/* In ticks: what it may cost to rejoin the track a tile off, and a tile a second off. */
static const double OFF_PLACE_COST = 50, OFF_SPEED_COST = 3;
static const double STALL_SPEED = 0.01;

/* At the cursor: play `head` and then `tail`, and go on with the old route from tick `resume`. */
typedef struct Edit {
    Buttons head, tail;
    int head_ticks, tail_ticks;
    int resume;
    int untucked_until; /* the tick of the old route up to which Tuck is left out */
} Edit;

typedef struct Polisher {
    PolishOptions options;
    Pilot pilot;
    Track route;
    Track trial; /* of an edit, from the cursor on */
    int *lines;  /* for each tick of the route: how many lines have started by then */
    int cursor;
    World *at_cursor;
} Polisher;

static bool out_of_time(const Polisher *polisher) {
    return polisher->pilot.work >= polisher->options.work ||
           (polisher->options.stop && atomic_load(polisher->options.stop));
}

static Buttons buttons_at(const Polisher *polisher, int tick) {
    return polisher->route.points[clamp_int(tick, 0, polisher->route.count - 1)].buttons;
}

static void count_lines(Polisher *polisher) {
    free(polisher->lines);
    polisher->lines = mem_alloc((size_t)polisher->route.count + 1, sizeof(int));
    for (int tick = 1; tick <= polisher->route.count; tick++)
        polisher->lines[tick] = polisher->lines[tick - 1] +
                                (buttons_at(polisher, tick) != buttons_at(polisher, tick - 1));
}

/* What the edit would save if the rest of the route played as before. */
static int gain(const Polisher *polisher, Edit edit) {
    /* Doing without Tuck saves no time, but is worth a slightly slower route. */
    if (edit.untucked_until) return OVERTIME;
    int before = polisher->cursor > 0 ? polisher->cursor - 1 : 0;
    int lines = polisher->lines[edit.resume] - polisher->lines[before];
    Buttons held = buttons_at(polisher, before);
    if (edit.head_ticks) {
        lines -= edit.head != held && polisher->cursor > 0;
        held = edit.head;
    }
    if (edit.tail_ticks) {
        lines -= edit.tail != held;
        held = edit.tail;
    }
    lines -= edit.resume < polisher->route.count && buttons_at(polisher, edit.resume) != held;
    return edit.resume - polisher->cursor - edit.head_ticks - edit.tail_ticks +
           lines * polisher->options.line_cost;
}

static bool play_trial(Polisher *polisher, Edit edit, int overtime) {
    const Track *route = &polisher->route;
    const World *world = polisher->pilot.world;
    world_copy(polisher->pilot.world, polisher->at_cursor);
    polisher->trial.count = 0;
    for (int i = 0; i < edit.head_ticks + edit.tail_ticks && !world->finished; i++)
        track_play(&polisher->trial, &polisher->pilot, i < edit.head_ticks ? edit.head : edit.tail);
    int strayed = 0;
    for (int tick = edit.resume; tick < route->count + overtime && !world->finished; tick++) {
        Buttons buttons = buttons_at(polisher, tick);
        if (clamp_int(tick, 0, route->count - 1) < edit.untucked_until)
            buttons &= (Buttons)~BUTTON_TUCK;
        track_play(&polisher->trial, &polisher->pilot, buttons);
        if (tick >= route->count) continue;
        const TrackPoint *point = &polisher->trial.points[polisher->trial.count - 1];
        strayed =
            track_point_distance(point, &route->points[tick]) > STRAY_DISTANCE ? strayed + 1 : 0;
        if (strayed > STRAY_LIMIT) return false;
    }
    return goal_met(polisher->options.goal, world);
}

/* Makes the edit if it gains something and the route still meets its goal. */
static bool attempt(Polisher *polisher, Edit edit) {
    int saved = gain(polisher, edit);
    if (saved <= 0 || out_of_time(polisher)) return false;
    if (!play_trial(polisher, edit, clamp_int(saved - 1, 0, OVERTIME))) return false;
    Track *route = &polisher->route;
    route->count = polisher->cursor + polisher->trial.count;
    route->points =
        mem_reserve(route->points, &route->capacity, (size_t)route->count, sizeof(TrackPoint));
    memcpy(route->points + polisher->cursor, polisher->trial.points,
           (size_t)polisher->trial.count * sizeof(TrackPoint));
    count_lines(polisher);
    return true;
}

static bool rejoins(const TrackPoint *point, const TrackPoint *other) {
    return fabs(point->position.x - other->position.x) < REJOIN_DISTANCE &&
           track_point_distance(point, other) < REJOIN_DISTANCE && point->size == other->size &&
           vec_distance(point->velocity, other->velocity) < REJOIN_SPEED;
}

/* A bridge is a shortcut: it holds a direction, perhaps with a jump, and looks for where that meets
 * the track again. */
static bool try_bridge(Polisher *polisher, Buttons way, int jump_ticks) {
    const Track *route = &polisher->route;
    int last = clamp_int(polisher->cursor + REJOIN_RANGE, 0, route->count - 1);
    /* The best for each line that it could join, so that the tries differ from one another. */
    int first_line = polisher->lines[polisher->cursor];
    int line_count = polisher->lines[last] - first_line + 1;
    Edit *edits = mem_alloc((size_t)line_count, sizeof(Edit));
    double *merits = mem_alloc((size_t)line_count, sizeof(double));

    world_copy(polisher->pilot.world, polisher->at_cursor);
    for (int ticks = 0, still = 0; ticks <= BRIDGE_LIMIT && still < BRIDGE_STALL; ticks++) {
        TrackPoint point = track_point_of(polisher->pilot.world, 0);
        if (!point.ball || polisher->pilot.world->finished) break;
        int head_ticks = clamp_int(ticks, 0, jump_ticks);
        for (int tick = polisher->cursor + 1; tick <= last; tick++) {
            if (!rejoins(&point, &route->points[tick])) continue;
            Edit edit = {way | BUTTON_JUMP, way, head_ticks, ticks - head_ticks, tick, 0};
            int saved = gain(polisher, edit);
            double merit =
                saved - OFF_PLACE_COST * track_point_distance(&point, &route->points[tick]) -
                OFF_SPEED_COST * vec_distance(point.velocity, route->points[tick].velocity);
            int line = polisher->lines[tick] - first_line;
            if (merit <= merits[line]) continue;
            merits[line] = merit;
            edits[line] = edit;
        }
        still = vec_length(point.velocity) < STALL_SPEED ? still + 1 : 0;
        pilot_tick(&polisher->pilot, ticks < jump_ticks ? way | BUTTON_JUMP : way);
    }

    bool done = false;
    for (int i = 0; i < BRIDGE_TRIES && !done; i++) {
        int best = 0;
        for (int line = 1; line < line_count; line++)
            if (merits[line] > merits[best]) best = line;
        if (merits[best] <= 0) break;
        merits[best] = 0;
        done = attempt(polisher, edits[best]);
    }
    free(edits);
    free(merits);
    return done;
}

/* Tries to be rid of the line at the cursor, or of some of its length. */
static bool try_trims(Polisher *polisher) {
    int end = track_next_change(&polisher->route, polisher->cursor);
    int length = end - polisher->cursor;
    Buttons own = buttons_at(polisher, polisher->cursor);
    Buttons previous = buttons_at(polisher, polisher->cursor - 1);
    Buttons next = buttons_at(polisher, end);
    if (attempt(polisher, (Edit){.resume = end})) return true;
    Buttons neighbours[] = {previous, next};
    for (int i = 0; i < (next == previous ? 1 : 2); i++) {
        Edit join = {.tail = neighbours[i], .tail_ticks = length, .resume = end};
        if (may_join(own, neighbours[i], length) && attempt(polisher, join)) return true;
    }
    /* Shortening a line in which the ball travels would only move all that follows. */
    bool idles = vec_length(polisher->route.points[end - 1].velocity) < 1;
    for (int cut = length / 2; idles && cut >= 3; cut /= 2)
        if (attempt(polisher, (Edit){.tail = own, .tail_ticks = length - cut, .resume = end}))
            return true;
    return false;
}

/* Tries the lines from the cursor on that hold Tuck without it: all of them, and then the first. */
static bool try_without_tuck(Polisher *polisher) {
    int end = polisher->cursor;
    while (end < polisher->route.count && buttons_at(polisher, end) & BUTTON_TUCK) end++;
    if (end == polisher->cursor) return false;
    int line_end = track_next_change(&polisher->route, polisher->cursor);
    return attempt(polisher, (Edit){.resume = polisher->cursor, .untucked_until = end}) ||
           (line_end < end &&
            attempt(polisher, (Edit){.resume = polisher->cursor, .untucked_until = line_end}));
}

static bool improve_at_cursor(Polisher *polisher, bool jumps) {
    if (try_without_tuck(polisher)) return true;
    if (try_bridge(polisher, BUTTON_RIGHT, 0) || try_bridge(polisher, BUTTON_LEFT, 0)) return true;
    if (try_trims(polisher)) return true;
    if (!jumps || buttons_at(polisher, polisher->cursor - 1) & BUTTON_JUMP) return false;
    return try_bridge(polisher, BUTTON_RIGHT, BRIDGE_JUMP) ||
           try_bridge(polisher, BUTTON_LEFT, BRIDGE_JUMP);
}

static void move_cursor(Polisher *polisher, int tick) {
    for (; polisher->cursor < tick; polisher->cursor++, polisher->pilot.work++)
        sim_tick(polisher->pilot.sim, polisher->at_cursor, buttons_at(polisher, polisher->cursor));
}

/* Goes through the route line by line, and tells whether anything changed. */
static bool sweep(Polisher *polisher, const SimSetup *setup, bool jumps) {
    bool changed = false;
    sim_start(polisher->pilot.sim, polisher->at_cursor, setup);
    polisher->cursor = 0;
    move_cursor(polisher, clamp_int(polisher->options.keep_ticks, 0, polisher->route.count));
    while (polisher->cursor < polisher->route.count && !out_of_time(polisher)) {
        if (improve_at_cursor(polisher, jumps))
            changed = true;
        else
            move_cursor(polisher, track_next_change(&polisher->route, polisher->cursor));
    }
    return changed;
}

void polish_route(Replay *route, const Level *level, PolishOptions options) {
    Polisher polisher = {.options = options, .pilot = pilot_new(level), .at_cursor = world_new()};
    polisher.route = track_of_replay(polisher.pilot.sim, route);
    count_lines(&polisher);

    sweep(&polisher, &route->setup, false);
    while (sweep(&polisher, &route->setup, true)) continue;

    replay_truncate(route, 0);
    route->check_count = 0;
    for (int tick = 0; tick < polisher.route.count; tick++)
        replay_append(route, polisher.route.points[tick].buttons, 1);
    track_free(&polisher.route);
    track_free(&polisher.trial);
    pilot_free(&polisher.pilot);
    free(polisher.at_cursor);
    free(polisher.lines);
}
