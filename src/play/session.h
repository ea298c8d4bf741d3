/* The player at one level: a transport, with what belongs to playing rather than watching. That is
 * the settings' assists, the ghost, the HUD, last.replay and the bests. The play screen and a full
 * run are both built round one. Its level must outlive it. */
#pragma once

#include "play/last_replay.h"
#include "play/lineup.h"
#include "play/transport.h"
#include "store/bests.h"

typedef struct Session {
    const Level *level;
    LevelId id;
    Transport transport;
    double slow_motion; /* a tool's share of the settings' speed */

    /* The owner sets the first two. */
    bool restarts_are_final; /* Rewind does not undo one */
    bool explains_rewind;    /* the player's first ever is held up by a warning */
    int warned_tick;         /* where that warning stopped this attempt, or 0 */

    Lineup lineup;
    const Rivals *rivals; /* may be NULL */
    int stage;            /* in a full run, or NO_STAGE */
    int ticks_before;     /* in a full run, of the attempts before this one; for the owner to set */
    Milestones milestones;
    int noted_ticks;       /* the attempt's tick as last seen, to notice a leap forwards */
    bool milestones_stale; /* the attempt has leapt, and they have yet to be found again */
    bool has_finished;
    int ghost_setting; /* as last seen, to notice a change in the options */

    LastReplay *last;
    bool saved; /* last.replay holds the attempt as it stands */
} Session;

/* `path` is the level's file, or NULL. `last` must outlive the session. The ghost is the one that
 * the settings ask for. */
void session_open(Session *session, Ui *ui, const Level *level, const char *path, LastReplay *last);
void session_close(Session *session, Ui *ui);

/* Ends the attempt, and waits at tick 0 of a new version of the level. A practice start, the tools'
 * settings and the choice of ghosts all stay. */
void session_change_level(Session *session, Ui *ui, const Level *level);

/* Lets the player race these, which must outlive the session. `stage` is as in rival_showing(). */
void session_invite(Session *session, const Rivals *rivals, int stage);

/* False where the level has no such ghosts, and then the settings' own is raced. */
bool session_race(Session *session, Ui *ui, Field field);

/* Reads the ghost's file again, as it may have changed. */
void session_refresh_ghost(Session *session, Ui *ui);

static inline const Attempt *session_attempt(const Session *session) {
    return &session->transport.attempt;
}
static inline const World *session_world(const Session *session) {
    return transport_world(&session->transport);
}
static inline int session_ticks(const Session *session) {
    return transport_tick(&session->transport);
}
static inline SimSetup session_setup(const Session *session) {
    return session_attempt(session)->history.setup;
}

/* For a screen's enter(): takes up any change in the options. */
void session_follow_settings(Session *session, Ui *ui);

/* Runs the ticks that are due, unless a menu covers the level. */
void session_update(Session *session, Ui *ui, bool covered);

/* Acts on Rewind, Take back and the ghost's key, and returns whether it was one of those. */
bool session_handle(Session *session, Ui *ui, const Intention *intention);

/* Ends the attempt, and waits at tick 0 of one with that setup and the settings' assists. */
void session_restart(Session *session, Ui *ui, SimSetup setup);

/* Ends the attempt, plays those inputs fast, and hands over. They must last until then. */
void session_replay(Session *session, Ui *ui, const Replay *replay);

/* Goes to the end of a replay's inputs, and waits there for a button. */
void session_load(Session *session, const Replay *replay, unsigned assist);

/* One tick forwards or back, and the clock stops there. */
void session_step(Session *session, Ui *ui, bool forwards);

/* Enters the finished attempt in the level's bests and the player's progress. */
Bests session_submit(Session *session, Ui *ui);

/* As race_gaps(). */
int session_gaps(const Session *session, Gap gaps[RACE_MAX]);

void session_animate(Session *session, const Ui *ui, double seconds);

/* Draws the level; and then the HUD, with `time` on its clock or NULL for none. */
void session_draw(const Session *session, const Ui *ui);
void session_draw_hud(const Session *session, const Ui *ui, const char *time, bool assisted);
