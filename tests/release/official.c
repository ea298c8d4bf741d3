/* A level that has been released stays official for ever, whatever becomes of the campaign. */
#include "support/test.h"

#include "base/mem.h"
#include "base/os.h"
#include "store/identity.h"

#include <stdlib.h>

/* Add a row when a version is released, with the course that `verify` prints for a run of all of
 * its campaign. Never change one. */
static const struct {
    const char *release;
    uint64_t course;
} RELEASED[] = {{"1.0", 0xdb6dc9c7d38f8108}, {"2.0", 0xf77151a05eeaeaf5}};

static Pack load(const char *folder, bool road) {
    Pack pack = pack_open(folder, "");
    if (road) pack_keep_road(&pack);
    Diagnostics faults = {0};
    pack_load(&pack, &faults);
    diagnostics_print(&faults, stderr);
    assert_int_equal(faults.errors, 0);
    diagnostics_free(&faults);
    return pack;
}

static void assert_road_is_official(const Roster *roster, const char *folder) {
    Pack pack = load(folder, true);
    Run run = {0};
    for (int i = 0; i < pack.count; i++) run_add_stage(&run, pack.loaded[i]);
    assert_non_null(identify_course(roster, &run));
    run_free(&run);
    pack_free(&pack);
}

/* Returns its course. */
static uint64_t assert_official(const Roster *roster, const char *folder) {
    assert_road_is_official(roster, folder);
    Pack pack = load(folder, false);
    Run run = {0};
    for (int i = 0; i < pack.count; i++) {
        Identity identity = identify_level(roster, pack.loaded[i]);
        assert_non_null(identity.same);
        run_add_stage(&run, pack.loaded[i]);
    }
    assert_non_null(identify_course(roster, &run));
    uint64_t course = run_course_hash(&run);
    run_free(&run);
    pack_free(&pack);
    return course;
}

TEST(every_released_campaign_is_official_as_it_was_released) {
    Roster roster = roster_official();
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        char *folder = string_format("assets/released/%s", RELEASED[i].release);
        assert_int_equal(assert_official(&roster, folder), RELEASED[i].course);
        free(folder);
    }
    roster_free(&roster);
}

TEST(the_campaign_is_official_and_on_record_before_its_version_is_released) {
    Roster roster = roster_official();
    uint64_t course = assert_official(&roster, "levels");
    const char *release = roster.levels[0].release;
    char *folder = string_format("assets/released/%s", release);
    bool released = strcmp(RELEASED[COUNT_OF(RELEASED) - 1].release, release) == 0;
    if (!released &&
        (os_file_kind(folder) != FILE_FOLDER || assert_official(&roster, folder) != course))
        fail_msg("%s must hold the campaign's levels and pack.txt: see docs/moderating.md", folder);
    free(folder);
    roster_free(&roster);
}

TEST(a_version_with_files_of_its_own_in_the_tests_counts_as_released) {
    Strings names = {0};
    assert_int_equal(os_list_folder("tests/release", &names), 0);
    int versions = 0;
    for (size_t i = 0; i < names.count; i++) versions += char_is_digit(names.items[i][0]);
    assert_int_equal(versions, COUNT_OF(RELEASED));
    strings_free(&names);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_campaign_is_official_as_it_was_released),
        cmocka_unit_test(the_campaign_is_official_and_on_record_before_its_version_is_released),
        cmocka_unit_test(a_version_with_files_of_its_own_in_the_tests_counts_as_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
