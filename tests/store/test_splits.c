/* The best run of a pack, its golds and its count of attempts. */
#include "store/fixture.h"

#include "store/splits.h"

#include <stdlib.h>

typedef struct Track {
    char *folder;
    Store store;
    Pack pack;
} Track;

static void load(Track *track, const char *name) {
    track->pack = pack_open(folder_path(track->folder, name), "");
    Diagnostics faults = {0};
    assert_true(splits_load_course(&track->pack, &faults));
}

static void track_open(Track *track) {
    track->folder = folder_new();
    folder_write(track->folder, "course/1.level", CORRIDOR);
    folder_write(track->folder, "course/2.level", GIFT_CORRIDOR);
    store_start(&track->store, folder_path(track->folder, "data"));
    load(track, "course");
}

static void restart_game(Track *track) {
    store_close(&track->store);
    store_start(&track->store, folder_path(track->folder, "data"));
}

static void track_close(Track *track) {
    pack_free(&track->pack);
    store_close(&track->store);
    folder_remove(track->folder);
}

/* Idles so long in each level. Returns whether that was a new best. */
static bool run_idling(Track *track, int idle) {
    Run run = {0};
    int segments[2];
    for (int i = 0; i < 2; i++) {
        Replay replay = finish_after(track->pack.loaded[i], 0, idle);
        run_add_stage(&run, track->pack.loaded[i]);
        run_add_attempt(&run, &replay);
        segments[i] = replay_ticks(&replay);
        replay_free(&replay);
    }
    bool best = splits_save_run(&track->store, &track->pack, &run);
    splits_save_segments(&track->store, &track->pack, false, 1, segments, 2);
    run_free(&run);
    return best;
}

/* That the best run and the first gold are those of run_idling(), after so many attempts. */
static void assert_splits(Track *track, int idle, int attempts) {
    Replay first = finish_after(track->pack.loaded[0], 0, idle);
    Splits splits = splits_load(&track->store, &track->pack, false);
    assert_int_equal(splits.levels[0].best, replay_ticks(&first));
    assert_int_equal(splits.levels[0].gold, replay_ticks(&first));
    assert_int_equal(splits.attempts, attempts);
    splits_free(&splits);
    replay_free(&first);
}

TEST(a_run_on_a_full_disk_is_not_lost_to_a_slower_one) {
    Track track;
    track_open(&track);
    run_idling(&track, 90);
    disk_set_full(true);
    bool best = run_idling(&track, 20);
    disk_set_full(false);
    assert_true(best);
    assert_false(run_idling(&track, 50));
    assert_true(saves_retry(&track.store.saves));
    restart_game(&track);
    assert_splits(&track, 20, 3);
    track_close(&track);
}

TEST(runs_follow_a_folder_that_is_renamed) {
    Track track;
    track_open(&track);
    run_idling(&track, 20);
    char *old = string_copy(track.pack.folder);
    assert_int_equal(os_rename(old, folder_path(track.folder, "renamed")), 0);
    free(old);
    pack_free(&track.pack);
    load(&track, "renamed");
    assert_splits(&track, 20, 1);
    assert_false(run_idling(&track, 50));
    restart_game(&track);
    assert_splits(&track, 20, 2);
    assert_true(run_idling(&track, 10));
    assert_splits(&track, 10, 3);
    track_close(&track);
}

TEST(a_comment_among_the_golds_stays) {
    Track track;
    track_open(&track);
    char *name =
        string_format("data/runs/course/%s.any.splits", number_hex(pack_hash(&track.pack)).chars);
    folder_write(track.folder, name, "[splits]\nattempts = 7 ; so far\n; lucky\ngold = 5 ; mine\n");
    splits_save_segments(&track.store, &track.pack, false, 1, (int[]){9, 9}, 2);
    assert_file_holds(track.folder, name,
                      "[splits]\nattempts = 8 ; so far\n; lucky\ngold = 5 ; mine\ngold = 9\n");
    free(name);
    track_close(&track);
}

TEST(a_line_above_the_header_costs_no_gold) {
    Track track;
    track_open(&track);
    char *name =
        string_format("data/runs/course/%s.any.splits", number_hex(pack_hash(&track.pack)).chars);
    folder_write(track.folder, name, "My golds\n[splits]\nattempts = 3\ngold = 50\n");
    Splits splits = splits_load(&track.store, &track.pack, false);
    assert_true(splits.attempts == 3 && splits.levels[0].gold == 50);
    splits_free(&splits);
    free(name);
    track_close(&track);
}

TEST(a_run_that_could_not_be_read_again_is_not_written) {
    Track track;
    track_open(&track);
    Run run = {0};
    Replay day = {.setup.rules = 1};
    replay_append(&day, 0, REPLAY_MAX_TICKS);
    for (int i = 0; i < 2; i++) {
        run_add_stage(&run, track.pack.loaded[i]);
        run_add_attempt(&run, &day);
    }
    assert_false(splits_save_run(&track.store, &track.pack, &run));
    assert_true(reported(&track.store, REPORT_TOO_LARGE, LAST_RUN_NAME));
    assert_false(saves_has(&track.store.saves, LAST_RUN_NAME));
    replay_free(&day);
    run_free(&run);
    track_close(&track);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_on_a_full_disk_is_not_lost_to_a_slower_one),
        cmocka_unit_test(runs_follow_a_folder_that_is_renamed),
        cmocka_unit_test(a_comment_among_the_golds_stays),
        cmocka_unit_test(a_line_above_the_header_costs_no_gold),
        cmocka_unit_test(a_run_that_could_not_be_read_again_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
