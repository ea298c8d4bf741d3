#include "base/number.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LENGTH = 48, MAX_EXPONENT_DIGITS = 3, GROUP_DIGITS = 3, MAX_DECIMALS = 9 };

static size_t count_digits(const char *text) { return strspn(text, "0123456789"); }
static const char *past_sign(const char *text) { return text + (*text == '-' || *text == '+'); }

NumberStatus number_parse(const char *text, size_t length, double *value) {
    if (length == 0 || length > MAX_LENGTH) return NUMBER_INVALID;
    char copy[MAX_LENGTH + 1] = {0};
    memcpy(copy, text, length);

    const char *whole = past_sign(copy);
    size_t whole_digits = count_digits(whole);
    const char *point = whole + whole_digits;
    const char *fraction = point + (*point == '.' || *point == ',');
    size_t fraction_digits = count_digits(fraction);
    const char *rest = fraction + fraction_digits;
    if (whole_digits + fraction_digits == 0) return NUMBER_INVALID;
    if (*point == ',' && fraction_digits == GROUP_DIGITS && whole_digits > 0 &&
        whole_digits <= GROUP_DIGITS && *whole != '0')
        return NUMBER_AMBIGUOUS;

    long exponent = 0;
    if (*rest == 'e' || *rest == 'E') {
        size_t exponent_digits = count_digits(past_sign(rest + 1));
        if (exponent_digits == 0 || exponent_digits > MAX_EXPONENT_DIGITS) return NUMBER_INVALID;
        exponent = strtol(rest + 1, NULL, 10);
        rest = past_sign(rest + 1) + exponent_digits;
    }
    if (rest != copy + length) return NUMBER_INVALID;

    /* strtod() rounds correctly, and without a decimal point it has no use for the locale. */
    char pointless[2 * MAX_LENGTH];
    snprintf(pointless, sizeof pointless, "%.*s%.*se%ld", (int)(point - copy), copy,
             (int)fraction_digits, fraction, exponent - (long)fraction_digits);
    double result = strtod(pointless, NULL);
    if (!isfinite(result)) return NUMBER_INVALID;
    *value = result;
    return NUMBER_OK;
}

NumberText number_text(double value, int decimals) {
    assert(decimals >= 0 && decimals <= MAX_DECIMALS);
    double scale = 1;
    for (int i = 0; i < decimals; i++) scale *= 10;
    double scaled = round(fabs(value) * scale);

    /* Again no decimal point passes through the C library: it is put in afterwards. */
    NumberText text = {0};
    int length = snprintf(text.chars, sizeof text.chars - 1, "%s%0*.0f",
                          value < 0 && scaled > 0 ? "-" : "", decimals + 1, scaled);
    if (!isfinite(scaled) || length >= (int)sizeof text.chars - 1) return text;
    for (; decimals > 0 && text.chars[length - 1] == '0'; decimals--) text.chars[--length] = '\0';
    if (decimals > 0) {
        char *point = text.chars + length - decimals;
        memmove(point + 1, point, (size_t)decimals + 1);
        *point = '.';
    }
    return text;
}

NumberText number_time(int64_t milliseconds) {
    const char *sign = milliseconds < 0 ? "-" : "";
    uint64_t size = (uint64_t)llabs(milliseconds);
    unsigned thousandths = (unsigned)(size % 1000), seconds = (unsigned)(size / 1000 % 60);
    unsigned minutes = (unsigned)(size / 60000 % 60), hours = (unsigned)(size / 3600000);
    NumberText text;
    if (hours > 0)
        snprintf(text.chars, sizeof text.chars, "%s%u:%02u:%02u.%03u", sign, hours, minutes,
                 seconds, thousandths);
    else
        snprintf(text.chars, sizeof text.chars, "%s%u:%02u.%03u", sign, minutes, seconds,
                 thousandths);
    return text;
}

NumberText number_hex(uint64_t value) {
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%016" PRIx64, value);
    return text;
}
