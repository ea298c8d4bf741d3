/* Folders of levels, and who a level is. */
#include "store/fixture.h"

#include "store/splits.h"

#include <stdlib.h>
#include <string.h>

static int count_read(const Pack *pack) {
    int count = 0;
    for (int i = 0; i < pack->count; i++) count += pack->levels[i].title != NULL;
    return count;
}

TEST(a_pack_has_a_world_for_each_folder_in_name_order) {
    char *folder = folder_new();
    folder_write(folder, "10-far-north/a.level", "not a level");
    folder_write(folder, "2-low-hills/2-b.level", CORRIDOR);
    folder_write(folder, "2-low-hills/1-a.level",
                 "[level]\ntitle = First\npar = 2\n" GIFT_CORRIDOR);
    Pack pack = pack_open(folder, "user/");
    assert_int_equal(pack.world_count, 2);
    assert_string_equal(pack.worlds[0].title, "Low Hills");
    assert_int_equal(pack.worlds[1].first, 2);
    assert_int_equal(pack_find_name(&pack, "user/2-low-hills/2-b"), 1);
    assert_int_equal(pack_find_file(&pack, folder_path(folder, "./10-far-north/a.level")), 2);
    assert_string_equal(pack_level(&pack, 0)->title, "First");
    assert_int_equal(pack_level(&pack, 0)->presents, 1);
    assert_true(pack_level(&pack, 2)->broken);
    pack_free(&pack);
    folder_remove(folder);
}

TEST(two_thousand_levels_are_read_a_few_at_a_time_and_are_too_many_to_run) {
    enum { LEVELS = 2000 };
    char *folder = folder_new();
    folder_fill(folder, LEVELS);
    Pack pack = pack_open(folder, "");
    assert_int_equal(pack.count, LEVELS);

    Diagnostics faults = {0};
    assert_false(splits_load_course(&pack, &faults));
    assert_non_null(strstr(faults.items[0].message, "more than 1000 levels"));
    assert_int_equal(count_read(&pack), 0);

    for (int before = 0; !pack_read_some(&pack, 0, LEVELS); before = count_read(&pack))
        assert_in_range(count_read(&pack) - before, 1, 50);
    assert_int_equal(count_read(&pack), LEVELS);
    diagnostics_free(&faults);
    pack_free(&pack);
    folder_remove(folder);
}

static void assert_named(Store *store, const char *path, const Level *level, const char *name) {
    LevelId id = store_identify(store, path, level);
    assert_string_equal(id.name ? id.name : "nobody", name);
    assert_int_equal(id.hash, level->hash);
    level_id_free(&id);
}

TEST(a_level_is_known_by_its_file_or_else_by_its_map) {
    char *folder = folder_new();
    folder_write(folder, "campaign/1-w/a.level", CORRIDOR);
    folder_write(folder, "levels/mine.level", GIFT_CORRIDOR);
    char *campaign = string_copy(folder_path(folder, "campaign"));
    Store store;
    store_open(&store, folder, campaign);
    Level *plain = level_from(CORRIDOR), *gift = level_from(GIFT_CORRIDOR);
    assert_named(&store, folder_path(folder, "campaign/1-w/a.level"), plain, "1-w/a");
    assert_named(&store, folder_path(folder, "levels/mine.level"), gift, "user/mine");
    assert_named(&store, folder_write(folder, "loose.level", CORRIDOR), plain, "nobody");
    assert_named(&store, NULL, plain, "1-w/a");
    assert_named(&store, NULL, gift, "nobody");
    level_free(plain);
    level_free(gift);
    store_close(&store);
    free(campaign);
    folder_remove(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_has_a_world_for_each_folder_in_name_order),
        cmocka_unit_test(two_thousand_levels_are_read_a_few_at_a_time_and_are_too_many_to_run),
        cmocka_unit_test(a_level_is_known_by_its_file_or_else_by_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
