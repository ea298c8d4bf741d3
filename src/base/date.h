/* Dates, as seconds since the start of 1970 and as text. All are in UTC. */
#pragma once

#include "base/number.h"
#include "base/span.h"

int64_t date_now(void);

/* "2026-12-26T09:08:17Z", as in RFC 3339. The first DATE_DAY_LENGTH characters are the day. */
NumberText date_text(int64_t date);
enum { DATE_DAY_LENGTH = 10 };

/* Reads that form, or the day alone. */
bool date_parse(Span text, int64_t *date);
