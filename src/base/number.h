/* Numbers and times to and from text, the same in every locale. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum NumberStatus {
    NUMBER_OK,
    NUMBER_INVALID,
    NUMBER_AMBIGUOUS, /* "1,000" is a thousand to some, and one to others */
} NumberStatus;

/* Reads all of "-2", "9.5", "9,5" or "1e3". The result is always finite. */
NumberStatus number_parse(const char *text, size_t length, double *value);

/* Returned by value, so that it can be used in place: printf("%s", number_text(x, 3).chars). */
typedef struct NumberText {
    char chars[40];
} NumberText;

/* With at most `decimals` (0 to 9) places, and no zeros at the end: "9.5", "3". */
NumberText number_text(double value, int decimals);

/* "0:12.408", and from an hour on "1:02:03.456". A negative time starts with '-'. */
NumberText number_time(int64_t milliseconds);

/* Sixteen hexadecimal digits. */
NumberText number_hex(uint64_t value);
