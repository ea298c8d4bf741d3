/* What the game does with a full disk, a sudden end, a hasty thumb and very large inputs. */
#include "app/rig.h"

#include "base/mem.h"
#include "base/path.h"
#include "replay/run.h"
#include "store/bests.h"

#include <stdlib.h>
#include <string.h>

static int best_of_first_level(Rig *rig) {
    Store *store = &rig->ui->store;
    return bests_ticks(store, &pack_level(store_campaign(store), 0)->id, BEST_TIME);
}

TEST(a_best_on_a_full_disk_is_saved_once_there_is_room) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    disk_set_full(true);
    rig_finish_level(&rig);
    disk_set_full(false);
    assert_true(toasts_say(&rig.ui->toasts, "Could not save"));
    int best = best_of_first_level(&rig);
    assert_true(best > 0);
    rig_wait(&rig, 6);
    assert_int_equal(rig.ui->store.saves.unsaved_count, 0);
    rig_restart(&rig);
    assert_int_equal(best_of_first_level(&rig), best);
    rig_close(&rig);
}

/* A file lies where the folder of bests should be, so that only those cannot be saved. */
static Rig rig_with_an_unsaved_best(void) {
    Rig rig = rig_open();
    SDL_setenv("HOME", folder_path(rig.folder, "home"), 1);
    folder_write(rig.data, "bests", "in the way");
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    return rig;
}

static void assert_rescued_to(const Rig *rig, const char *place) {
    Strings found = {0};
    path_find_files(folder_path(rig->folder, place), ".replay", &found);
    assert_int_equal(found.count, 2);
    assert_non_null(strstr(found.items[1], "snowstack-unsaved/bests/1-one/"));
    strings_free(&found);
}

TEST(closing_the_window_offers_to_save_elsewhere) {
    Rig rig = rig_with_an_unsaved_best();
    rig_window_event(&rig, SDL_WINDOWEVENT_CLOSE);
    rig_send(&rig, (SDL_Event){.type = SDL_QUIT});
    assert_false(app_is_over(rig.app));
    rig_wait(&rig, 0.1);
    assert_string_equal(rig_screen(&rig), "unsaved");
    rig_type(&rig, "d!");
    assert_rescued_to(&rig, "home");
    rig_type(&rig, "!");
    assert_true(app_is_over(rig.app));
    rig_close(&rig);
}

TEST(the_pause_menu_offers_it_too_and_a_dropped_folder_takes_the_files) {
    Rig rig = rig_with_an_unsaved_best();
    rig_tap(&rig, KEY(R));
    rig_type(&rig, "<uuu!");
    assert_string_equal(rig_screen(&rig), "unsaved");
    folder_write(rig.folder, "stick/readme", "");
    rig_drop(&rig, folder_path(rig.folder, "stick"));
    assert_rescued_to(&rig, "stick");
    rig_close(&rig);
}

TEST(a_signal_asks_nothing_and_leaves_unsaved_files_in_the_temporary_folder) {
    Rig rig = rig_with_an_unsaved_best();
    rig_send(&rig, (SDL_Event){.type = SDL_QUIT});
    assert_true(app_is_over(rig.app));
    char *usual = os_temporary_folder();
    SDL_setenv("TMPDIR", folder_path(rig.folder, "temporary"), 1);
    rig_restart(&rig);
    SDL_setenv("TMPDIR", usual, 1);
    free(usual);
    assert_rescued_to(&rig, "temporary");
    rig_close(&rig);
}

TEST(a_run_that_is_cut_short_is_written_as_unfinished) {
    Rig rig = rig_open();
    rig_type(&rig, "dd!!");
    rig_key(&rig, KEY(RIGHT), true);
    while (!rig_titled(&rig, "Two")) rig_wait(&rig, 0.1);
    rig_wait(&rig, 0.3);
    rig_restart(&rig);

    Run run;
    Diagnostics faults = {0};
    assert_true(run_read_file(folder_path(rig.data, "unfinished.run"), &run, &faults));
    assert_true(run.unfinished);
    assert_int_equal(run.stage_count, 2);
    assert_true(run_verify_stage(&run, 0).passed);
    assert_between(run_verify_stage(&run, 1).ticks, 0.25 * TICKS_PER_SECOND,
                   0.45 * TICKS_PER_SECOND);
    assert_int_equal(os_file_kind(folder_path(rig.data, "last.run")), FILE_MISSING);
    run_free(&run);
    rig_close(&rig);
}

/* Hops from the moment that the title bar says `finished` for two seconds, and then after a rest.
 */
static void hop_past_the_finish(Rig *rig, const char *finished) {
    rig_key(rig, KEY(RIGHT), true);
    while (!rig_titled(rig, finished)) rig_wait(rig, 0.05);
    for (int hop = 0; hop < 8; hop++) {
        rig_tap(rig, KEY(SPACE));
        rig_wait(rig, 0.25);
        assert_true(rig_titled(rig, finished));
    }
    rig_key(rig, KEY(RIGHT), false);
    rig_wait(rig, 0.5);
    rig_tap(rig, KEY(SPACE));
    assert_false(rig_titled(rig, finished));
}

TEST(hopping_at_the_pole_skips_neither_the_results_nor_a_run_s_summary) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    hop_past_the_finish(&rig, "Finished: One");
    rig_restart(&rig);
    rig_type(&rig, "dd!dd!");
    hop_past_the_finish(&rig, "Run finished");
    rig_close(&rig);
}

TEST(menus_read_only_the_levels_that_they_show) {
    Rig rig = rig_open();
    char *levels = path_join(rig.data, "levels");
    folder_fill(levels, 2000);
    free(levels);
    rig_type(&rig, "!<uuu!<ddd!");
    assert_string_equal(rig_screen(&rig), "user levels");
    rig_wait(&rig, 0.1);
    const Pack *own = store_own_levels(&rig.ui->store);
    assert_non_null(own->levels[29].title);
    assert_null(own->levels[30].title);

    rig_type(&rig, "<u!uu!");
    assert_true(toasts_say(&rig.ui->toasts, "more than 1000 levels"));
    assert_string_equal(rig_screen(&rig), "speedrun menu");
    rig_close(&rig);
}

static AudioState settled_audio(const Rig *rig) {
    while (audio_state(rig->ui->audio) == AUDIO_OPENING) SDL_Delay(1);
    return audio_state(rig->ui->audio);
}

TEST(sound_is_opened_again_when_a_device_goes_or_comes) {
    Rig rig = rig_open();
    char *assets = path_resource("assets");
    for (int added = 0; added <= 1; added++) {
        audio_close(rig.ui->audio);
        /* This driver's device is a file, which cannot be opened until its folder is there. */
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", folder_path(rig.folder, added ? "b/out" : "a/out"), 1);
        rig.ui->audio = audio_open(assets);
        assert_int_equal(settled_audio(&rig), AUDIO_NO_DEVICE);
        assert_int_equal(os_make_folders(folder_path(rig.folder, added ? "b" : "a")), 0);
        rig_send(&rig, (SDL_Event){.type = added ? SDL_AUDIODEVICEADDED : SDL_AUDIODEVICEREMOVED});
        assert_int_equal(settled_audio(&rig), AUDIO_READY);
    }
    free(assets);
    rig_close(&rig);
}

TEST(drawing_changes_nothing) {
    static const char *const ROUTES[] = {"", "d!r", "dd!d", "dddd!d", "!", "!<d", "dd!!"};
    for (int i = 0; i < COUNT_OF(ROUTES); i++) {
        uint64_t pictures[2];
        for (int draws = 0; draws < 2; draws++) {
            Rig rig = rig_open();
            rig_type(&rig, ROUTES[i]);
            rig_key(&rig, KEY(RIGHT), true);
            for (int frame = 0; frame < 25; frame++) {
                app_advance(rig.app, rig.time += 0.09);
                if (draws && frame % 4 == 0) app_draw(rig.app);
            }
            app_draw(rig.app);
            pictures[draws] = rig_picture_hash(&rig);
            rig_close(&rig);
        }
        assert_int_equal(pictures[0], pictures[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_best_on_a_full_disk_is_saved_once_there_is_room),
        cmocka_unit_test(closing_the_window_offers_to_save_elsewhere),
        cmocka_unit_test(the_pause_menu_offers_it_too_and_a_dropped_folder_takes_the_files),
        cmocka_unit_test(a_signal_asks_nothing_and_leaves_unsaved_files_in_the_temporary_folder),
        cmocka_unit_test(a_run_that_is_cut_short_is_written_as_unfinished),
        cmocka_unit_test(hopping_at_the_pole_skips_neither_the_results_nor_a_run_s_summary),
        cmocka_unit_test(menus_read_only_the_levels_that_they_show),
        cmocka_unit_test(sound_is_opened_again_when_a_device_goes_or_comes),
        cmocka_unit_test(drawing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
