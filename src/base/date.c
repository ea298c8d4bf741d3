#include "base/date.h"

#include <time.h>

static const char MIDNIGHT[] = "0000-00-00T00:00:00Z";

int64_t date_now(void) { return time(NULL); }

NumberText date_text(int64_t date) {
    NumberText text = {0};
    const struct tm *parts = gmtime(&(time_t){(time_t)date});
    if (parts) strftime(text.chars, sizeof text.chars, "%Y-%m-%dT%H:%M:%SZ", parts);
    return text;
}

/* C has no inverse of gmtime(). Years are counted from March here, so that a leap day ends one. */
static int64_t days_since_1970(int year, int month, int day) {
    enum { DAYS_TO_1970 = 719469 };
    int years = year - (month <= 2), months = (month + 9) % 12;
    return years * 365 + years / 4 - years / 100 + years / 400 + (months * 153 + 2) / 5 + day -
           DAYS_TO_1970;
}

static int digits_at(const char *text, int start, int count) {
    int number = 0;
    for (int i = start; i < start + count; i++) number = number * 10 + (text[i] - '0');
    return number;
}

bool date_parse(Span text, int64_t *date) {
    if (text.length != DATE_DAY_LENGTH && text.length != (int)sizeof MIDNIGHT - 1) return false;
    char full[sizeof MIDNIGHT];
    memcpy(full, MIDNIGHT, sizeof full);
    memcpy(full, text.start, (size_t)text.length);
    int64_t days =
        days_since_1970(digits_at(full, 0, 4), digits_at(full, 5, 2), digits_at(full, 8, 2));
    int64_t seconds = ((days * 24 + digits_at(full, 11, 2)) * 60 + digits_at(full, 14, 2)) * 60 +
                      digits_at(full, 17, 2);
    /* Whatever is no date, such as 30 February or a word, comes back as something else. */
    if (seconds < 0 || strcmp(date_text(seconds).chars, full) != 0) return false;
    *date = seconds;
    return true;
}
