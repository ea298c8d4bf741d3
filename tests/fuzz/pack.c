/* Any bytes as a .snowpack. */
#include "exercise.h"

#include "store/pack_build.h"
#include "store/snowpack.h"

#include <assert.h>

static const char PATH[] = "fuzz.snowpack";

/* Said afresh, so that a slip in pack_names.c cannot hide itself. */
static void assert_stays_within(const char *name) {
    assert(*name && *name != '/' && *name != '.');
    assert(!strstr(name, "/.") && !strstr(name, "//") && !strpbrk(name, "\\:\n"));
}

static void assert_written_back(const Bundle *bundle) {
    Text text = {0};
    snowpack_format(bundle, &text);
    Diagnostics diagnostics = {0};
    Bundle copy;
    bool read = snowpack_read(document_parse(PATH, text.chars, text.length, &diagnostics), &copy);
    assert(read && copy.count == bundle->count);
    for (size_t i = 0; i < copy.count; i++) {
        assert(strcmp(copy.files[i].name, bundle->files[i].name) == 0);
        assert(strcmp(copy.files[i].text, bundle->files[i].text) == 0);
    }
    bundle_free(&copy);
    diagnostics_free(&diagnostics);
    text_free(&text);
}

/* As installing and the map do. */
static void read_as_folder(Bundle *bundle) {
    mount_add(PATH, bundle);
    Pack pack = pack_open(PATH, "");
    Diagnostics diagnostics = {0};
    Bundle gathered;
    exercise_messages(&diagnostics, pack_gather(&pack, &gathered, &diagnostics));
    exercise_messages(&diagnostics, pack_load(&pack, &diagnostics));
    bundle_free(&gathered);
    pack_free(&pack);
    mount_remove(PATH);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Bundle bundle;
    bool read = snowpack_read(document_parse(PATH, bytes, size, &diagnostics), &bundle);
    exercise_messages(&diagnostics, read);
    if (!read) return 0;
    for (size_t i = 0; i < bundle.count; i++) assert_stays_within(bundle.files[i].name);
    assert_written_back(&bundle);
    read_as_folder(&bundle);
    return 0;
}
