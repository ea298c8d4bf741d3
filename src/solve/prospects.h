/* Which jumps are worth trying at once. Jumps are most of a search's work, and most end where
 * a ball has been already. So one is put off where nothing new is in its reach, or where it has
 * come to nothing before. Start from (Prospects){0}; release with prospects_free(). */
#pragma once

#include "solve/move.h"
#include "solve/situation.h"
#include "solve/table.h"

typedef struct Prospects {
    Table stood;   /* by cell, size and state of things: the fewest balls used to get there */
    Table records; /* by place and jump: how often it was tried, and how often that was of use */
} Prospects;

typedef struct Prospect {
    uint64_t place; /* a key for as much of the state as bears on a jump that way */
    int patience;   /* how many times one may come to nothing there before it is put off */
} Prospect;

/* What there is to jump for from one state, to the left, straight up and to the right. */
typedef struct Outlook {
    Prospect ways[3];
} Outlook;

void prospects_note_visit(Prospects *prospects, const Situation *situation);

Outlook prospects_outlook(const Prospects *prospects, const Pilot *pilot, const Guide *guide,
                          const Situation *situation);
bool prospects_favour(const Prospects *prospects, const Outlook *outlook, Move jump);
void prospects_note_jump(Prospects *prospects, const Outlook *outlook, Move jump, bool useful);

size_t prospects_bytes(const Prospects *prospects);
void prospects_free(Prospects *prospects);
