/* The tables of `verify --rank`. Start from (Ranking){.roster = ...}, which must outlive it. */
#pragma once

#include "cli/submission.h"

typedef struct Ranking {
    const Roster *roster; /* the levels that count */
    struct Row *rows;
    size_t count, capacity;
} Ranking;

/* Keeps copies of what it needs. */
void ranking_add(Ranking *ranking, const Submission *submission);

/* For a file that could not be played at all. */
void ranking_add_unread(Ranking *ranking, const char *path);

/* As tables, or as a line of JSON for each row. */
void ranking_print(Ranking *ranking, bool json);
void ranking_free(Ranking *ranking);
