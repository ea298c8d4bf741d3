/* The story's scenes, in a campaign whose first and last levels have the real ones' names. */
#include "app/rig.h"

#include "base/os.h"
#include "screens/parts/story_script.h"
#include "screens/routes.h"
#include "store/story.h"

#include <stdlib.h>

#define FIRST "1-first-snow/1-good-morning"
#define LAST "5-aurora/8-the-north-pole"

static Rig open_story(void) {
    Rig rig = rig_open();
    folder_write(rig.campaign, FIRST ".level", "[level]\nballs = 3\n" GIFT_CORRIDOR);
    folder_write(rig.campaign, LAST ".level", "[level]\nballs = 4\n" GIFT_CORRIDOR);
    rig_restart(&rig);
    return rig;
}

static void go_to_named(Rig *rig, const char *name) {
    Pack *campaign = store_campaign(&rig->ui->store);
    go_to_pack_level(rig->ui, campaign, pack_find_name(campaign, name));
    rig_wait(rig, 0);
}

TEST(the_opening_plays_once_before_the_first_level_and_ends_by_itself) {
    Rig rig = open_story();
    rig_type(&rig, "!");
    rig_wait(&rig, 14);
    assert_string_equal(rig_screen(&rig), "story");
    rig_wait(&rig, 2);
    assert_string_equal(rig_screen(&rig), "play");
    rig_restart(&rig);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "play");
    rig_close(&rig);
}

TEST(a_scene_can_be_skipped_and_seen_again_but_not_before_its_time) {
    Rig rig = open_story();
    rig_type(&rig, "!!");
    assert_string_equal(rig_screen(&rig), "story"); /* a double press skips nothing */
    rig_wait(&rig, 1);
    rig_type(&rig, "<");
    assert_string_equal(rig_screen(&rig), "play");

    rig_restart(&rig);
    rig_type(&rig, "uu!");
    assert_string_equal(rig_screen(&rig), "story menu");
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "The Letter"));
    for (int i = 1; i < STORY_SCENE_COUNT; i++)
        assert_false(story_scene_is_open(&rig.ui->store, &STORY[i]));
    rig_close(&rig);
}

TEST(no_scene_interrupts_a_full_run) {
    Rig rig = open_story();
    go_to_run(rig.ui, rig.campaign, false, false);
    rig_key(&rig, KEY(RIGHT), true);
    for (int i = 0; i < 40; i++) {
        rig_wait(&rig, 1);
        assert_string_equal(rig_screen(&rig), "speedrun");
    }
    Pack *campaign = store_campaign(&rig.ui->store);
    const LevelId *last = &pack_level(campaign, pack_find_name(campaign, LAST))->id;
    assert_true(progress_of(&rig.ui->store.progress, last).finished);
    rig_close(&rig);
}

/* Leaves so many balls behind the igloo, and finishes. */
static void finish_leaving(Rig *rig, const char *name, int sleepers) {
    go_to_named(rig, name);
    for (int i = 0; i < sleepers; i++) {
        rig_hold(rig, KEY(LEFT), 1.5);
        rig_tap(rig, KEY(X));
    }
    rig_wait(rig, 1);
    rig_finish_level(rig);
}

TEST(the_ending_counts_the_sleepers_of_each_levels_latest_finish) {
    Rig rig = open_story();
    Store *store = &rig.ui->store;
    story_note_shown(store, "opening");
    assert_int_equal(story_count_sleepers(store), 0);
    finish_leaving(&rig, FIRST, 1);
    finish_leaving(&rig, LAST, 1);
    assert_int_equal(story_count_sleepers(store), 2);
    rig_wait(&rig, 3);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "story");
    finish_leaving(&rig, FIRST, 0);
    rig_restart(&rig);
    assert_int_equal(story_count_sleepers(&rig.ui->store), 1);
    rig_close(&rig);
}

TEST(every_scene_belongs_to_a_level_of_the_campaign_and_moves_throughout) {
    Rig rig = rig_open();
    for (const StoryScene *scene = STORY; scene < STORY + STORY_SCENE_COUNT; scene++) {
        char *path = string_format("levels/%s.level", scene->level);
        assert_int_equal(os_file_kind(path), FILE_PLAIN);
        free(path);
        go_to_story_scene(rig.ui, scene);
        rig_wait(&rig, 0);
        int seconds = 0;
        for (uint64_t last = 0; rig_titled(&rig, scene->title); seconds++) {
            assert_int_not_equal(rig_picture_hash(&rig), last);
            last = rig_picture_hash(&rig);
            rig_wait(&rig, 1);
        }
        assert_in_range(seconds, 7, 26);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_plays_once_before_the_first_level_and_ends_by_itself),
        cmocka_unit_test(a_scene_can_be_skipped_and_seen_again_but_not_before_its_time),
        cmocka_unit_test(no_scene_interrupts_a_full_run),
        cmocka_unit_test(the_ending_counts_the_sleepers_of_each_levels_latest_finish),
        cmocka_unit_test(every_scene_belongs_to_a_level_of_the_campaign_and_moves_throughout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
