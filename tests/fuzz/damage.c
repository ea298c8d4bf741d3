/* Drives a fuzz target without libFuzzer, so that every compiler and the plain suite run it. */
#include "support/test.h"

#include "base/os.h"
#include "base/path.h"
#include "base/rng.h"
#include "exercise.h"

enum { ROUNDS = 200, MOST_EDITS = 3, LARGEST_SAMPLE = 1 << 16 };

static void try_damaged(const Text *sample, int edits, Rng *rng) {
    Text copy = {0};
    text_add_bytes(&copy, sample->chars, sample->length);
    for (int i = 0; i < edits; i++) {
        int last = (int)copy.length - 1, kind = rng_int(rng, 0, 7);
        int at = rng_int(rng, 0, last);
        if (kind == 0) copy.length = (size_t)at + 1;
        if (kind == 1) copy.chars[at] = (char)rng_int(rng, 1, 255);
        if (kind > 1) copy.chars[at] = sample->chars[rng_int(rng, 0, last)];
    }
    LLVMFuzzerTestOneInput((const uint8_t *)copy.chars, copy.length);
    text_free(&copy);
}

/* The target itself asserts what must hold. */
TEST(damaged_samples_are_played_or_refused) {
    Strings paths = {0};
    assert_int_equal(path_find_files("tests/fuzz/samples", "", &paths), 0);
    assert_true(paths.count > 0);
    Rng rng = {1};
    for (size_t i = 0; i < paths.count; i++) {
        Text sample = {0};
        assert_int_equal(os_read_file(paths.items[i], LARGEST_SAMPLE, &sample), 0);
        for (int round = 0; round < ROUNDS; round++)
            try_damaged(&sample, round % (MOST_EDITS + 1), &rng);
        text_free(&sample);
    }
    strings_free(&paths);
}

int main(int argc, char **argv) {
    LLVMFuzzerInitialize(&argc, &argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_samples_are_played_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
