/* A pack as one text file, and the names that it may hold. */
#include "store/fixture.h"

#include "base/mem.h"
#include "level/read.h"
#include "store/pack_names.h"
#include "store/snowpack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "[snowpack]\nformat = 1\n"
#define LEVEL(name) "=== file " name " ===\n" CORRIDOR
#define END "=== end ===\n"

static bool read_text(const char *text, Bundle *bundle, Diagnostics *faults) {
    return snowpack_read(document_parse("a.snowpack", text, strlen(text), faults), bundle);
}

static void assert_refused(const char *text, int line, const char *words) {
    Diagnostics faults = {0};
    Bundle bundle;
    assert_false(read_text(text, &bundle, &faults));
    if (!strstr(faults.items[0].message, words)) fail_msg("%s", faults.items[0].message);
    assert_int_equal(faults.items[0].line, line);
    diagnostics_free(&faults);
}

static void assert_holds_only(const char *text, const char *name, const char *contents) {
    Diagnostics faults = {0};
    Bundle bundle;
    assert_true(read_text(text, &bundle, &faults));
    assert_int_equal(faults.count, 0);
    assert_int_equal(bundle.count, 1);
    assert_string_equal(bundle.files[0].name, name);
    assert_string_equal(bundle.files[0].text, contents);
    bundle_free(&bundle);
}

TEST(no_line_of_a_file_is_taken_for_the_pack_s_own) {
    const char *tricky = "[snowpack]\nformat = 9\n" END "  === file b.level ===\n\\" END "\\\\" END
                         "\\###/\n=======\n```\n\n";
    Bundle bundle = {0};
    bundle_add(&bundle, string_copy("a [=].level"), string_format("%s" CORRIDOR, tricky));
    Text text = {0};
    snowpack_format(&bundle, &text);
    assert_holds_only(text.chars, bundle.files[0].name, bundle.files[0].text);
    text_free(&text);
    bundle_free(&bundle);
}

TEST(a_pack_comes_whole_through_an_editor_or_a_chat) {
    static const char *const VERSIONS[] = {
        "\ufeff[snowpack]\r\n=== file a.level ===\r\n[map]\r\nSG\r\n=== end ===",
        "Try this!\n```ini\n" HEAD "=== file a.level ===\n[map]\nSG\n\n\n" END "```\nHave fun\n",
        "    [Snowpack] \n    === file a.level ===\n    [map]\n    SG\n\n    === end ===\n",
        HEAD "; mine\n=====\u00a0FILE  a.level =====  \n[map]\nSG\n=== End\n",
    };
    for (int i = 0; i < COUNT_OF(VERSIONS); i++)
        assert_holds_only(VERSIONS[i], "a.level", "[map]\nSG\n");
}

TEST(a_damaged_pack_is_refused_at_the_line) {
    assert_refused(CORRIDOR, 0, "[snowpack] is missing");
    assert_refused(HEAD LEVEL("a.level"), 7, "cut short");
    assert_refused(HEAD "title = Hills\n" LEVEL("a.level") END, 3, "in no file");
    assert_refused(HEAD LEVEL("a.level") END LEVEL("b.level"), 9, "after the pack's end");
    assert_refused(HEAD END, 0, "no level");
    assert_refused("[snowpack]\nformat = 2\nwho knows what\n", 2, "newer");
}

TEST(too_many_files_are_refused) {
    Text text = {0};
    text_add(&text, HEAD);
    for (int i = 0; i <= SNOWPACK_MAX_FILES; i++)
        text_add_format(&text, "=== file %d.level ===\n", i);
    assert_refused(text.chars, SNOWPACK_MAX_FILES + 3, "limit of 4000");
    text_free(&text);
}

TEST(no_name_leads_out_of_the_pack_on_any_system) {
    static const char *const NAMES[] = {"../a.level",
                                        "w/../../a.level",
                                        "/tmp/a.level",
                                        "..\\a.level",
                                        "w\\a.level",
                                        "C:/a.level",
                                        "c:a.level",
                                        "a.level:s.level",
                                        "//host/a.level",
                                        "w//a.level",
                                        "./a.level",
                                        ".a.level",
                                        "CON.level",
                                        "w/nul.x.level",
                                        "aux /a.level",
                                        "Com1.level",
                                        "lpt²/a.level",
                                        "w./a.level",
                                        ".. /a.level",
                                        "a\033.level",
                                        "a\u2028.level",
                                        "a.level/b.level",
                                        "installed.txt/a.level",
                                        "installed.txt",
                                        "a.sh",
                                        "w/pack.txt",
                                        "1/2/3/4/5/a.level",
                                        ""};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char *text = string_format(HEAD LEVEL("%s") END, NAMES[i]);
        assert_refused(text, 3, "the name");
        free(text);
    }
    assert_null(pack_name_fault("v1.2/Été à 雪, console & co.present.replay"));
}

TEST(names_that_one_system_takes_for_the_same_are_refused) {
    assert_refused(HEAD LEVEL("a.level") LEVEL("a.level") END, 8, "clashes");
    assert_refused(HEAD LEVEL("Été.level") LEVEL("z.level") LEVEL("e\u0301tÉ.level") END, 13,
                   "clashes");
    assert_refused(HEAD LEVEL("Hills/a.level") LEVEL("hills/b.level") END, 8, "clashes");
}

TEST(any_title_gives_a_harmless_folder) {
    static const char *const CASES[][2] = {{"../../The Hills!", "the-hills"},
                                           {"..", "pack"},
                                           {"NUL", "nul-pack"},
                                           {"C:\\Été 雪", "c-été-雪"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *name = pack_folder_name(CASES[i][0]);
        assert_string_equal(name, CASES[i][1]);
        free(name);
    }
}

TEST(a_mounted_pack_reads_as_a_folder_and_messages_point_into_it) {
    char *folder = folder_new();
    char *path = string_copy(folder_write(
        folder, "low-hills.snowpack",
        HEAD LEVEL("w/10.level") "  === file 1.level ===\n  [map]\n  SqG\n" LEVEL("w/9.level")
            END));
    Diagnostics faults = {0};
    assert_true(snowpack_mount(path, &faults));
    Pack pack = pack_open(path, "");
    assert_string_equal(pack.info.title, "Low Hills");
    assert_int_equal(pack.count, 3);
    assert_int_equal(pack_find_name(&pack, "w/10"), 2);
    assert_false(pack_load(&pack, &faults));
    assert_string_equal(faults.items[0].path, path);
    assert_int_equal(faults.items[0].line, 10);
    assert_int_equal(faults.items[0].column, 4);
    assert_non_null(pack.loaded[1]);
    assert_int_equal(os_write_file(pack.levels[1].id.path, "", 0), EROFS);

    mount_remove(path);
    assert_int_equal(os_file_kind(path), FILE_PLAIN);
    diagnostics_free(&faults);
    pack_free(&pack);
    free(path);
    folder_remove(folder);
}

TEST(pack_txt_is_read_as_people_type_it) {
    Diagnostics faults = {0};
    PackInfo info = pack_info_parse(
        "pack.txt", "[pack]\nTitle: \"Hills\"\nauther = Me\ndescription = One,\n  two: three\n",
        &faults);
    assert_string_equal(info.title, "Hills");
    assert_string_equal(info.author, "");
    assert_string_equal(info.description, "One, two: three");
    assert_int_equal(faults.errors, 0);
    assert_int_equal(faults.warnings, 1);
    assert_string_equal(faults.items[0].help, "did you mean 'author'?");
    pack_info_free(&info);
    diagnostics_free(&faults);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_line_of_a_file_is_taken_for_the_pack_s_own),
        cmocka_unit_test(a_pack_comes_whole_through_an_editor_or_a_chat),
        cmocka_unit_test(a_damaged_pack_is_refused_at_the_line),
        cmocka_unit_test(too_many_files_are_refused),
        cmocka_unit_test(no_name_leads_out_of_the_pack_on_any_system),
        cmocka_unit_test(names_that_one_system_takes_for_the_same_are_refused),
        cmocka_unit_test(any_title_gives_a_harmless_folder),
        cmocka_unit_test(a_mounted_pack_reads_as_a_folder_and_messages_point_into_it),
        cmocka_unit_test(pack_txt_is_read_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
