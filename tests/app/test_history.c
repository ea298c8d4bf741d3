/* The history screen, by keys and mouse. */
#include "app/rig.h"

#include "screens/history/history.h"

#include <stdlib.h>

static const HistoryScreen *history(Rig *rig) {
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "history");
    return (const HistoryScreen *)screen_top(rig->ui);
}

/* Starts the clock, and idles. */
static void dawdle(Rig *rig, double seconds) {
    rig_tap(rig, KEY(DOWN));
    rig_wait(rig, seconds);
}

static void leave_replay(Rig *rig) {
    assert_string_equal(rig_screen(rig), "watch");
    screen_pop(rig->ui, TRANSITION_CUT);
    screens_settle(rig->ui);
}

TEST(the_results_lead_to_it_and_a_beaten_best_is_watched) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    dawdle(&rig, 1);
    rig_finish_level(&rig);
    rig_tap(&rig, KEY(R));
    rig_finish_level(&rig);
    rig_tap(&rig, KEY(TAB));
    const Records *records = history_records(history(&rig));
    assert_true(rig_titled(&rig, "History: One"));
    assert_int_equal(records->count, 2);
    assert_true(records->items[0].date > 0 && records->items[0].ticks > records->items[1].ticks);

    /* The replay is the beaten one's own file, so without that there is nothing to watch. */
    rig_type(&rig, "d!");
    leave_replay(&rig);
    assert_int_equal(history(&rig)->chosen, 0);
    assert_int_equal(os_remove(folder_path(rig.data, records->items[0].name)), 0);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "faults");
    rig_type(&rig, "<");
    assert_int_equal(history_records(history(&rig))->count, 1);
    rig_type(&rig, "<");
    assert_true(rig_titled(&rig, "Finished: One"));
    rig_close(&rig);
}

TEST(the_map_keeps_its_place_and_a_level_with_no_times_has_nothing_to_watch) {
    Rig rig = rig_open();
    rig_type(&rig, "d!r");
    rig_tap(&rig, KEY(TAB));
    rig_type(&rig, "udlr!");
    assert_int_equal(history_records(history(&rig))->count, 0);
    rig_type(&rig, "<!");
    assert_true(rig_titled(&rig, "Two"));
    rig_close(&rig);
}

TEST(hundreds_are_paged_wrapped_and_pointed_at) {
    enum { KEPT = 300 };
    Rig rig = rig_open();
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    uint64_t hash = store_campaign(&rig.ui->store)->levels[0].id.hash;
    for (int i = 1; i <= KEPT; i++) {
        char *name =
            string_format("history/old/%s.time.%dt.replay", number_hex(hash).chars, 1000 + 50 * i);
        folder_write(rig.data, name, "");
        free(name);
    }
    rig_tap(&rig, KEY(TAB));
    assert_int_equal(history(&rig)->chosen, KEPT);
    uint64_t picture = rig_picture_hash(&rig);
    rig_tap(&rig, KEY(COMMA));
    assert_int_equal(history(&rig)->chosen, KEPT - HISTORY_ROWS);
    assert_int_not_equal(rig_picture_hash(&rig), picture);
    rig_tap(&rig, KEY(PERIOD));
    rig_type(&rig, "u");
    assert_int_equal(history(&rig)->chosen, 0);
    assert_int_equal(history(&rig)->top, HISTORY_ROWS - 1);

    rig_click(&rig, 800, 400, SDL_BUTTON_LEFT); /* the foot of the hill */
    leave_replay(&rig);
    assert_int_equal(history(&rig)->chosen, KEPT);
    rig_click(&rig, 1100, 128, SDL_BUTTON_LEFT);
    assert_string_equal(history(&rig)->tabs[history(&rig)->tab].label, "Fewest balls");
    rig_close(&rig);
}

static void finish_run(Rig *rig) {
    rig_key(rig, KEY(RIGHT), true);
    for (int i = 0; i < 20 && !rig_titled(rig, "Run finished"); i++) rig_wait(rig, 1);
    rig_key(rig, KEY(RIGHT), false);
    rig_wait(rig, 2);
}

TEST(the_speedrun_menu_leads_to_a_courses_runs_in_both_categories) {
    Rig rig = rig_open();
    rig_type(&rig, "dd!!");
    dawdle(&rig, 1);
    finish_run(&rig);
    rig_tap(&rig, KEY(R));
    finish_run(&rig);
    rig_type(&rig, "<");
    rig_wait(&rig, 1);
    rig_tap(&rig, KEY(TAB));
    assert_int_equal(history_records(history(&rig))->count, 2);
    rig_type(&rig, "r");
    assert_int_equal(history_records(history(&rig))->count, 0);
    rig_type(&rig, "ld!");
    assert_string_equal(rig_screen(&rig), "watch");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_results_lead_to_it_and_a_beaten_best_is_watched),
        cmocka_unit_test(the_map_keeps_its_place_and_a_level_with_no_times_has_nothing_to_watch),
        cmocka_unit_test(hundreds_are_paged_wrapped_and_pointed_at),
        cmocka_unit_test(the_speedrun_menu_leads_to_a_courses_runs_in_both_categories),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
