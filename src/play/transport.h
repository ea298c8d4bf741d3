/* One level in motion. Playing, watching, practice and full runs are all this: an attempt, a mode
 * that says how its clock goes, and a source of buttons. The level must outlive it.
 *
 *     update:   while ((events = transport_next(transport, ui))) ...;
 *               or, while covered, transport_hold()
 *     animate:  transport_animate()
 *     draw:     transport_draw()
 */
#pragma once

#include "play/attempt.h"
#include "play/presenter.h"
#include "play/race.h"
#include "play/rewinder.h"

typedef enum Mode {
    MODE_WAITING, /* for the player's first button: at tick 0, and wherever they are put down */
    MODE_RUNNING,
    MODE_REWINDING, /* for as long as Rewind is held */
    MODE_STEPPING,  /* ticks come only from transport_step() */
    MODE_STOPPED,   /* at the finish, or at the end of the recording */
} Mode;

typedef struct Transport {
    Attempt attempt;
    Presenter presenter;
    const Replay *recording; /* the source of buttons; NULL for the player */
    Mode mode;
    double speed; /* in times real time, for the owner to set */
    double pace;  /* what the clock is doing: 0 while it stands still, negative in a rewind */

    Stepper stepper;
    bool clock_set; /* false after loading, whose time is not to be played */

    Rewinder rewinder;
    Mode rewound_from;
    bool may_undo_restart; /* in this press of Rewind */
} Transport;

/* `recording` may be NULL. Otherwise it must last for as long as it is the source. */
void transport_open(Transport *transport, const Ui *ui, const Level *level, SimSetup setup,
                    const Replay *recording);
void transport_close(Transport *transport);

static inline const World *transport_world(const Transport *transport) {
    return attempt_world(&transport->attempt);
}
static inline int transport_tick(const Transport *transport) {
    return attempt_ticks(&transport->attempt);
}

/* Catches up with Ui.now by one tick, and returns its events; NULL once no more are due. */
const Events *transport_next(Transport *transport, Ui *ui);

/* In place of that, while a menu covers the level: time passes, and the world stands still. */
void transport_hold(Transport *transport, Ui *ui);

/* These all leave a transport that was stepping at that. Otherwise a recording plays on, and the
 * player's world waits for a button. */
void transport_wait(Transport *transport);
void transport_restart(Transport *transport, SimSetup setup, const Replay *recording);
void transport_change_level(Transport *transport, const Ui *ui, const Level *level, SimSetup setup,
                            const Replay *recording);
void transport_load(Transport *transport, const Replay *replay, unsigned assist);
void transport_seek(Transport *transport, int tick); /* within the history of a recording */
void transport_take_back(Transport *transport);      /* the player's last ball */
void transport_hand_over(Transport *transport);      /* to the player */

/* Starts a rewind. A player's takes the ticks back for good, and from tick 0 may go on into the
 * attempt that was restarted; a recording's only goes back. */
void transport_rewind(Transport *transport, Ui *ui, bool may_undo_restart);

/* Stops the clock, or lets it go again. */
void transport_set_stepping(Transport *transport, bool stepping);

/* Both stop the clock. The first gives NULL where there is no next tick. */
const Events *transport_step(Transport *transport, Ui *ui);
void transport_step_back(Transport *transport, int ticks);

/* How far to draw from the tick before last to the last, from 0 to 1. */
double transport_blend(const Transport *transport, const Ui *ui);

/* `race` may be NULL. Drawing covers the canvas. */
void transport_animate(Transport *transport, const Ui *ui, const Race *race, double seconds);
void transport_draw(const Transport *transport, const Ui *ui, const Race *race);
