/* What the parts of `snowstack solve` share. solve.c reads the call and chooses the part. */
#pragma once

#include "cli/command.h"
#include "solve/solve.h"

/* The parts. Each returns the exit status. */
int solve_one_level(const Call *call, SolveOptions options);
int solve_every_level(const Call *call, SolveOptions options);

/* A line on standard error that a terminal shows in place, and a log gets now and then. */
typedef struct StatusLine {
    bool terminal;
    double started, next_line;
    int width; /* of the line that is on the terminal */
} StatusLine;

/* From now on, Ctrl-C only sets os_interrupted(). */
StatusLine status_line_start(void);
double status_line_seconds(const StatusLine *line);
void status_line_show(StatusLine *line, const char *format, ...) PRINTF_LIKE(2, 3);

/* Clears the line, and returns the seconds since the start. */
double status_line_end(const StatusLine *line);

/* As solve_level(), until Ctrl-C at the latest, with its progress on standard error. */
Solution solving_search(const Level *level, SolveOptions options, double *seconds);

/* As improve_route(), likewise. Returns false, having said why, for a replay that will not do. */
bool solving_improve(const Call *call, const Level *level, const Replay *replay,
                     SolveOptions options, Replay *faster, double *seconds);

/* Prints how much was gained, and under which rules. */
void solving_print_gain(const Level *level, const Replay *replay, const Replay *faster);

/* Writes a route that names its level's file, or with a NULL `level_path` carries the level, under
 * a comment that may be NULL. Returns the exit status, having said what is wrong. */
int solving_write(const char *path, const Replay *route, const Level *level, const char *level_path,
                  const char *comment);
