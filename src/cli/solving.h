/* What the parts of `snowstack solve` share. solve.c reads the call and chooses the part. */
#pragma once

#include "cli/command.h"
#include "solve/solve.h"

/* The parts. Each returns the exit status. */
int solve_one_level(const Call *call, SolveOptions options);
int solve_every_level(const Call *call, SolveOptions options);

/* As solve_level(), until Ctrl-C at the latest, with its progress on standard error. */
Solution solving_search(const Level *level, SolveOptions options, double *seconds);

/* Writes a route that names its level's file, or with a NULL `level_path` carries the level, under
 * a comment that may be NULL. Returns the exit status, having said what is wrong. */
int solving_write(const char *path, const Replay *route, const Level *level, const char *level_path,
                  const char *comment);
