/* For tests that work in a scratch folder, with small files. */
#pragma once

#include "base/os.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static inline int enter_scratch(void **folder) {
    *folder = folder_new();
    return chdir(*folder);
}

static inline int remove_scratch(void **folder) {
    int failed = chdir("..");
    folder_remove(*folder);
    return failed;
}

static inline int put(const char *path, const char *text) {
    return os_write_file(path, text, strlen(text));
}

static inline void assert_owned(char *string, const char *expected) {
    assert_string_equal(string, expected);
    free(string);
}

static inline void assert_holds(const char *path, const char *expected) {
    Text text = {0};
    assert_int_equal(os_read_file(path, 100, &text), 0);
    assert_owned(text_take(&text), expected);
}
