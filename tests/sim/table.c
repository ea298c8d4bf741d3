/* A row of the table of things must have the hooks that its other members lead callers to use. */
#include "sim/thing.h"
#include "support/test.h"

TEST(every_kind_has_a_row_with_the_hooks_that_it_promises) {
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingRules *rules = THING_RULES[kind];
        assert_non_null(rules);
        if (rules->form == FORM_CELLS || rules->change != CHANGE_NONE) assert_true(rules->is_on);
        if (rules->form == FORM_CAPSULE) assert_true(rules->capsule);
        assert_int_equal(rules->form == FORM_PARTS, rules->machine && rules->sweep);
        if (rules->offset) assert_int_equal(rules->form, FORM_CAPSULE);
        if (rules->place) assert_true(rules->is_changing);
        if (rules->is_on || rules->is_changing) assert_true(rules->hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_a_row_with_the_hooks_that_it_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
