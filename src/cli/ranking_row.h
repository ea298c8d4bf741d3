/* One entry of a Ranking: ranking.c decides where it lands, and ranking_print.c shows it. */
#pragma once

#include "cli/ranking.h"

/* In the order in which they are printed. */
typedef enum Group { GROUP_RANKED, GROUP_ASSISTED, GROUP_UNOFFICIAL, GROUP_FAILED } Group;

/* The entries that compete with each other. All is zero in the last two groups. */
typedef struct Board {
    const Listed *level;        /* for a run, its first */
    const ListedCourse *course; /* NULL for a replay */
    bool all_presents;
    int oldest_rules, newest_rules; /* the same, unless a run's attempts differ */
} Board;

typedef struct Row {
    Group group;
    Board board;
    char *path;
    int ticks;   /* 0 for a failure */
    PlayLog log; /* with the real time of the whole, and no list of pauses */
    int pauses;
    char *note; /* why it is apart, safe to show; or "" */
} Row;

/* Below 0, 0 or above 0, as the first row's table comes before the second's, is it, or follows. */
int row_compare_tables(const Row *a, const Row *b);

/* By table, and in each by time, date and file. */
void ranking_sort(Ranking *ranking);
