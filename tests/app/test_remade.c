/* What was won on 1.0's campaign, in one whose maps have all been remade. */
#include "app/rig.h"

#include "replay/file.h"
#include "screens/routes.h"
#include "store/standing.h"

#include <stdlib.h>

#define LEVEL "1-first-snow/3-a-leg-up"

/* With no progress.txt, so that all must come from the bests. */
static Rig open_with_old_bests(void) {
    Rig rig = rig_open();
    folder_write(rig.campaign, LEVEL ".level", "[level]\npar = 1\n" GIFT_CORRIDOR);
    static const char *const KINDS[][2] = {{"replay", "time"}, {"present.replay", "presents"}};
    for (int i = 0; i < 2; i++) {
        char *path = string_format("tests/release/replays-1.0/1-3-a-leg-up.%s", KINDS[i][0]);
        Diagnostics faults = {0};
        ReplayFile file;
        assert_true(replay_read_file(path, NULL, &file, &faults));
        file.replay.assists = 0;
        Text text = {0};
        replay_format(&file.replay, file.level, NULL, &text);
        char *name = string_format("bests/3-a-leg-up/%s.%s.replay",
                                   number_hex(file.level->hash).chars, KINDS[i][1]);
        folder_write(rig.data, name, text.chars);
        free(name);
        text_free(&text);
        replay_file_free(&file);
        diagnostics_free(&faults);
        free(path);
    }
    rig_restart(&rig);
    return rig;
}

TEST(its_finish_present_and_medal_still_show_and_its_best_still_plays) {
    Rig rig = open_with_old_bests();
    Pack *campaign = store_campaign(&rig.ui->store);
    const PackLevel *level = pack_level(campaign, pack_find_name(campaign, LEVEL));
    Standing standing = standing_of(&rig.ui->store, level);
    assert_true(standing.finished && standing.present);
    assert_int_equal(standing.medal, MEDAL_GOLD);
    assert_int_equal(standing.best_ticks, 0);

    go_to_level_history(rig.ui, &level->id, level->title, standing.medals);
    rig_type(&rig, "r!");
    assert_string_equal(rig_screen(&rig), "watch");
    assert_true(rig_titled(&rig, "A Leg Up"));
    rig_close(&rig);
}

/* Of the speedrun menu's last course, which is above its first row. */
static bool last_course_is_old(Rig *rig) {
    rig_restart(rig);
    go_to_speedrun_menu(rig->ui, NULL);
    for (int i = 0; i < 40; i++) rig_wait(rig, 0.02);
    rig_type(rig, "uu!");
    assert_string_equal(rig_screen(rig), "speedrun");
    return rig_titled(rig, "Good Morning");
}

TEST(an_old_course_is_offered_to_one_who_has_run_it) {
    Rig rig = rig_open();
    assert_false(last_course_is_old(&rig));
    folder_write(rig.data, "runs/campaign/db6dc9c7d38f8108.any.splits",
                 "[splits]\nformat = 1\nattempts = 3\n");
    assert_true(last_course_is_old(&rig));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_finish_present_and_medal_still_show_and_its_best_still_plays),
        cmocka_unit_test(an_old_course_is_offered_to_one_who_has_run_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
