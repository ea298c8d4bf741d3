/* Bests that have been beaten. Each is its own file still, so it plays and verifies like any other:
 * when bests/LEVEL/HASH.time.replay is replaced, it is first copied to
 *
 *     history/LEVEL/HASH.time.1489t.2026-12-24T18-30-00Z.replay
 *
 * and likewise a run. The name holds its ticks, its balls ("2b") where those count, and its date
 * where it has one, so that hundreds are listed without reading any. As with bests, the folder is
 * only for people: see namesakes.h. */
#pragma once

#include "store/saves.h"

/* A best of now or of the past. */
typedef struct Record {
    char *name; /* of its file in the user's folder */
    int ticks;
    int balls;     /* 0 in a category that does not count them */
    int64_t date;  /* 0 where it has none, as from 1.0 */
    bool standing; /* it is the best now */
} Record;

/* Start from (Records){0}. */
typedef struct Records {
    Record *items;
    size_t count, capacity;
} Records;

/* Copies the file of `beaten` into the history, and then is as saves_write() to that file. A record
 * with no ticks stands for a first best, which has nothing to copy. */
bool history_replace(Saves *saves, Record beaten, const char *text);

/* Takes a copy of the name. */
void records_add(Records *records, Record record);
void records_free(Records *records);

/* Given the records of all the files that have the name of `best`, marks the one that stands, adds
 * those that were kept, and puts them in order, oldest first. */
void history_complete(const Saves *saves, const char *best, Records *records);
