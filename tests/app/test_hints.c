/* Hints in words, asked for by keys. */
#include "app/rig.h"

#include "screens/routes.h"

#define MAP "[map]\n.S......G.\nXXXXXXXXXX\n"

static const char ASK[] = "<dd!", SECOND_ITEM[] = "d!", THIRD_ITEM[] = "dd!";

static Rig play(const char *level) {
    Rig rig = rig_open();
    folder_write(rig.folder, "a.replay", "level = a.level\n[inputs]\n300 R\n");
    go_to_level(rig.ui, folder_write(rig.folder, "a.level", level));
    rig_wait(&rig, 1);
    return rig;
}

TEST(the_solution_is_offered_only_after_the_last_hint) {
    Rig rig = play("hint = Look.\nhint = Think.\nhint = Hold {right}.\n" MAP);
    rig_type(&rig, ASK);
    assert_true(rig_titled(&rig, "Hint 1 of 3"));
    rig_type(&rig, THIRD_ITEM); /* there is none, so this is the first again */
    assert_string_equal(rig_screen(&rig), "play");

    rig_type(&rig, ASK);
    rig_type(&rig, SECOND_ITEM);
    rig_type(&rig, "<");
    rig_type(&rig, ASK);
    assert_true(rig_titled(&rig, "Hint 2 of 3"));
    rig_type(&rig, SECOND_ITEM);
    assert_true(rig_titled(&rig, "Hint 3 of 3"));
    rig_type(&rig, THIRD_ITEM);
    assert_string_equal(rig_screen(&rig), "watch");
    rig_close(&rig);
}

TEST(a_save_may_take_the_hints_away_beneath_a_menu) {
    Rig rig = play("hint = Look.\n" MAP);
    rig_type(&rig, ASK);
    folder_write(rig.folder, "a.level", MAP);
    rig_wait(&rig, 1);
    assert_string_equal(rig_screen(&rig), "hints");

    folder_write(rig.folder, "a.level", "hint = Look again.\n" MAP);
    rig_wait(&rig, 1);
    rig_type(&rig, "<<");
    folder_write(rig.folder, "a.level", MAP);
    rig_wait(&rig, 1);
    rig_type(&rig, THIRD_ITEM);
    assert_string_equal(rig_screen(&rig), "play");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solution_is_offered_only_after_the_last_hint),
        cmocka_unit_test(a_save_may_take_the_hints_away_beneath_a_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
