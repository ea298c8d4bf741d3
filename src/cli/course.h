/* What the commands of full runs share: an optional folder, and --presents. */
#pragma once

#include "app/run/course.h"
#include "cli/command.h"

/* Loads the course that the call names, or the campaign. Returns a status, having said what is
 * wrong. */
int call_load_course(const Call *call, Course *course);
