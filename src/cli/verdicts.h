/* How `verify` puts its results: a line for people, or one of JSON. */
#pragma once

#include "cli/submission.h"

void verdict_print(const Submission *submission, bool json);

/* Adds "assisted (rewind, solver)". */
void verdict_add_assists(Text *out, unsigned assists);

/* Adds `,"KEY":VALUE`, where NULL or "" is null. */
void verdict_add_json_text(Text *out, const char *key, const char *text);
/* Adds the fields of who played, when and how. */
void verdict_add_json_play(Text *out, PlaySummary play);
