/* One level, live: the player's buttons become ticks, with Rewind, Restart, the ghost, the HUD and
 * last.replay. The play screen and a full run are both built round one. Its level and path must
 * outlive it, and it must not be moved. */
#pragma once

#include "app/play/attempt.h"
#include "app/play/last_replay.h"
#include "app/play/race.h"
#include "app/play/records.h"
#include "app/play/rewinder.h"
#include "app/play/show.h"

typedef enum Clock {
    CLOCK_WAITING, /* for a button: at tick 0, and wherever the player is put down */
    CLOCK_RUNNING,
    CLOCK_REWINDING,
    CLOCK_STOPPED, /* by the owner, or by the finish */
} Clock;

typedef struct Session {
    const Level *level;
    const char *path; /* may be NULL */
    Attempt attempt;
    Show show;
    Race race;
    int ghost_setting; /* as last seen, to notice a change in the options */
    LastReplay *last;

    Clock clock;
    Stepper stepper;
    double speed;  /* of a tool, on top of the settings' */
    bool stepping; /* ticks come only from session_tick() */
    Rewinder rewinder;
    bool may_undo_restart; /* in this press of Rewind */
    bool restarts_are_final;
    bool saved; /* last.replay holds the attempt as it stands */
    double age; /* seconds on screen, for the title */
} Session;

/* `last` must outlive it too. The ghost is the one that the settings ask for. */
void session_open(Session *session, App *app, const Level *level, const char *path,
                  LastReplay *last);
void session_close(Session *session, App *app);

/* Ends the attempt, and waits at tick 0 of a new version of the level. A practice start, the tools'
 * settings and a ghost from a file all stay. */
void session_change_level(Session *session, App *app, const Level *level);

/* Reads the best or the hint again, as either may have changed. */
void session_refresh_ghost(Session *session, App *app);

static inline const World *session_world(const Session *session) {
    return attempt_world(&session->attempt);
}

/* For a screen's enter(): time has passed that is not to be played. */
void session_resume(Session *session, App *app);

/* Runs the ticks that are due, as far as the finish. */
void session_update(Session *session, App *app);

void session_tick(Session *session, App *app, Buttons buttons);

/* Acts on Rewind and on the ghost's key, and returns whether the intention was either. */
bool session_handle(Session *session, App *app, const Intention *intention);

/* Ends the attempt, and waits at tick 0 of one with that setup and the settings' assists. */
void session_restart(Session *session, App *app, SimSetup setup);

/* Goes to the end of a replay's inputs, and waits there for a button. */
void session_load(Session *session, const Replay *replay, unsigned assist);

void session_rewind(Session *session, int ticks);

/* Enters the finished attempt in the level's records and the player's progress. */
Records session_submit(Session *session, App *app);

/* Draws the level; and then the HUD, with `time` on its clock or NULL for none. */
void session_draw(Session *session, App *app);
void session_draw_hud(Session *session, App *app, const char *time, bool assisted);
