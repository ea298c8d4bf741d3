/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Opens a test. No test here uses cmocka's state argument. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double value_ = (value);                                                                   \
        if (!(value_ >= (low) && value_ <= (high)))                                                \
            fail_msg("%s is %g, not in %g to %g", #value, value_, (double)(low), (double)(high));  \
    } while (0)

#define assert_near(value, expected, margin)                                                       \
    assert_between(value, (expected) - (margin), (expected) + (margin))
