/* The tools of practice and of level making, over a Session: save states, slow motion, stepping,
 * a start from any cell, playing the previous attempt again, and the inspector. All but that mark
 * the attempt as assisted. What it keeps is inputs, so it outlives a reload of the level. Start
 * from (Practice){0}. */
#pragma once

#include "play/session.h"

enum { PRACTICE_SLOTS = 5 };

typedef struct Practice {
    Replay slots[PRACTICE_SLOTS];
    int slot;
    Replay previous; /* the attempt that ended last */
    bool inspecting; /* the panel of numbers is up */
} Practice;

void practice_free(Practice *practice);

/* Call before an attempt is ended, to keep it as the previous one. */
void practice_keep(Practice *practice, const Session *session);

/* Returns whether the intention was a tool's. A step may finish the level. */
bool practice_handle(Practice *practice, Session *session, Ui *ui, const Intention *intention);

/* A start from that cell, or the nearest above it with room. Where there is none, it is no
 * practice. */
SimSetup practice_setup_at(Sim *sim, int x, int y);

/* Starts an attempt in that way from the cell at a pixel. */
void practice_start_at(Practice *practice, Session *session, Ui *ui, Vec pixel);

void practice_draw_inspector(const Practice *practice, const Session *session, const Ui *ui);

/* Says which tool is at work. False where none is. `offer_save` is for a take-over. */
bool practice_draw(const Session *session, const Ui *ui, bool offer_save);
