/* The child is this same program, which then repeats its words and its input. */
#include "base/child.h"

#include "base/mem.h"
#include "base/os.h"
#include "support/test.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MUCH = 3 << 20 }; /* bytes: more than a pipe holds */

static int be_the_child(const Strings *words) {
    if (strcmp(words->items[1], "fail") == 0) {
        for (int i = 0; i < MUCH / 32; i++) fputs("it went wrong. ", stderr);
        return EXIT_FAILURE;
    }
    Text input = {0};
    os_read_standard_input(SIZE_MAX, &input);
    for (size_t i = 1; i < words->count; i++) printf("<%s>", words->items[i]);
    printf("%zu", input.length);
    text_free(&input);
    return EXIT_SUCCESS;
}

/* The first word is left for this to fill. */
static Child *start_self(const char **words) {
    char *self = os_executable_path();
    words[0] = self;
    Child *child = NULL;
    assert_int_equal(child_start(words, &child), 0);
    free(self);
    return child;
}

TEST(words_and_input_arrive_just_as_they_are) {
    Child *child =
        start_self((const char *[]){NULL, "", "two words", "\"quoted\"", "C:\\ends in\\", "\\\\\"",
                                    "a\\\\b", "é ☃", "%PATH% $HOME & 'x'", NULL});
    char *input = mem_alloc(MUCH, 1);
    memset(input, '\n', MUCH);
    assert_true(child_write(child, input, MUCH));
    free(input);
    Text output = {0}, errors = {0};
    assert_true(child_finish(child, &output, &errors));
    assert_string_equal(output.chars,
                        "<><two words><\"quoted\"><C:\\ends in\\><\\\\\"><a\\\\b><é ☃>"
                        "<%PATH% $HOME & 'x'>3145728");
    assert_int_equal(errors.length, 0);
    text_free(&output);
}

TEST(a_child_that_only_complains_holds_nobody_up) {
    Child *child = start_self((const char *[]){NULL, "fail", NULL});
    char *input = mem_alloc(MUCH, 1);
    assert_false(child_write(child, input, MUCH));
    free(input);
    Text output = {0}, errors = {0};
    assert_false(child_finish(child, &output, &errors));
    assert_memory_equal(errors.chars, "it went wrong.", strlen("it went wrong."));
    text_free(&errors);
}

TEST(a_missing_program_is_told_apart) {
    Child *child = NULL;
    assert_int_equal(child_start((const char *[]){"snowstack-no-such-program", NULL}, &child),
                     ENOENT);
    assert_null(child);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        os_open_streams();
        Strings words = os_arguments(argc, argv);
        int status = be_the_child(&words);
        strings_free(&words);
        return status;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_and_input_arrive_just_as_they_are),
        cmocka_unit_test(a_child_that_only_complains_holds_nobody_up),
        cmocka_unit_test(a_missing_program_is_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
