/* The editor's file, while a text editor changes it, the disk fills up and the program dies. */
#include "support/files.h"

#include "base/path.h"
#include "edit/backup.h"
#include "edit/lines.h"
#include "edit/preview.h"
#include "edit/proof.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>

#define HEAD "; Mine\r\n[level]\r\ntitle = A\r\n[map]\r\n"
#define LEVEL HEAD "S....G\r\nXXXXXX\r\n"

typedef struct Desk {
    char *folder, *path;
    Saves saves;
    Work work;
    double now;
} Desk;

static void open_work(Desk *desk) {
    Diagnostics faults = {0};
    assert_true(work_open(&desk->work, &desk->saves, desk->path, &faults));
}

/* With NULL, the file does not exist. */
static void desk_open(Desk *desk, const char *text) {
    *desk = (Desk){.folder = folder_new(), .now = 1};
    desk->path = path_join(desk->folder, "a.level");
    if (text) folder_write(desk->folder, "a.level", text);
    saves_open(&desk->saves, folder_path(desk->folder, "data"));
    open_work(desk);
}

static void desk_close(Desk *desk) {
    work_close(&desk->work);
    saves_close(&desk->saves);
    free(desk->path);
    folder_remove(desk->folder);
}

static News wait_a_while(Desk *desk) {
    for (int i = 0; i < 4; i++) work_update(&desk->work, desk->now += 1);
    News news = desk->work.news;
    desk->work.news = NEWS_NONE;
    return news;
}

static News save_elsewhere(Desk *desk, const char *text) {
    folder_write(desk->folder, "a.level", text);
    return wait_a_while(desk);
}

/* The program ends with no chance to tidy up. */
static void crash(Desk *desk) {
    desk->work.backed_up = desk->work.version;
    work_close(&desk->work);
}

static void change(Desk *desk, Blueprint changed) {
    assert_true(work_change(&desk->work, &changed));
    blueprint_free(&changed);
}

static void put(Desk *desk, int x, int y, uint32_t mark, const char *meaning) {
    Blueprint changed = blueprint_copy(&desk->work.text->blueprint);
    blueprint_put(&changed, (Spot){x, y}, mark);
    if (meaning) blueprint_define(&changed, mark, meaning);
    change(desk, changed);
}

static void widen(Desk *desk) {
    Blueprint changed = blueprint_copy(&desk->work.text->blueprint);
    lines_insert(&changed, AXIS_COLUMNS, 1, 1);
    change(desk, changed);
}

#define assert_shows(desk, expected) assert_string_equal((desk).work.text->bytes.chars, expected)

TEST(a_new_file_starts_as_the_starter_and_is_made_by_saving) {
    Desk desk;
    desk_open(&desk, NULL);
    assert_int_equal(wait_a_while(&desk), NEWS_NONE);
    assert_int_equal(os_file_kind(desk.path), FILE_MISSING);
    assert_int_equal(work_save(&desk.work), 0);
    assert_file_holds(desk.folder, "a.level", LEVEL_STARTER);
    desk_close(&desk);
}

TEST(a_save_from_a_text_editor_appears_and_can_be_undone) {
    Desk desk;
    desk_open(&desk, LEVEL);
    assert_int_equal(save_elsewhere(&desk, "S.G\nXXX\n"), NEWS_RELOADED);
    assert_shows(desk, "S.G\nXXX\n");
    assert_false(work_is_unsaved(&desk.work));
    assert_true(work_undo(&desk.work, false));
    assert_shows(desk, LEVEL);
    assert_true(work_is_unsaved(&desk.work));
    desk_close(&desk);
}

TEST(changes_on_both_sides_are_joined_even_within_a_row) {
    Desk desk;
    desk_open(&desk, LEVEL);
    put(&desk, 1, 1, 'e', "crawler");
    assert_int_equal(save_elsewhere(&desk,
                                    "; Ours\n[level]\ntitle = B\n[map]\nS..k.G ; here\nXXXXXX\n"
                                    "[legend]\nk = crate\n"),
                     NEWS_MERGED);
    assert_shows(desk, "; Ours\n[level]\ntitle = B\n[map]\nSe.k.G ; here\nXXXXXX\n[legend]\nk = "
                       "crate\ne = crawler\n");
    desk_close(&desk);
}

TEST(a_save_takes_in_a_change_that_it_has_not_yet_noticed) {
    Desk desk;
    desk_open(&desk, LEVEL);
    widen(&desk);
    folder_write(desk.folder, "a.level", "; New\r\n" LEVEL);
    assert_int_equal(work_save(&desk.work), 0);
    assert_file_holds(desk.folder, "a.level", "; New\r\n" HEAD "S.....G\r\nXXXXXXX\r\n");
    desk_close(&desk);
}

TEST(where_both_have_changed_one_thing_the_other_version_is_kept_beside_it) {
    Desk desk;
    desk_open(&desk, LEVEL);
    put(&desk, 1, 1, '$', NULL);
    assert_int_equal(save_elsewhere(&desk, HEAD "S^.*.G\r\nXXXXXX\r\n"), NEWS_CLASHED);
    assert_shows(desk, HEAD "S$.*.G\r\nXXXXXX\r\n");
    assert_file_holds(desk.folder, "a.level.other", HEAD "S^.*.G\r\nXXXXXX\r\n");
    widen(&desk);
    assert_int_equal(save_elsewhere(&desk, HEAD "S^.*.G\r\nXX##XX\r\n"), NEWS_CLASHED);
    assert_file_holds(desk.folder, "a.level.other-2", HEAD "S^.*.G\r\nXX##XX\r\n");
    desk_close(&desk);
}

TEST(undoing_what_a_text_editor_saved_does_not_lose_it) {
    Desk desk;
    desk_open(&desk, LEVEL);
    save_elsewhere(&desk, "; Typed\r\n" LEVEL);
    assert_true(work_undo(&desk.work, false));
    put(&desk, 1, 1, '$', NULL);
    assert_int_equal(work_save(&desk.work), 0);
    assert_file_holds(desk.folder, "a.level.other", "; Typed\r\n" LEVEL);
    put(&desk, 2, 1, '$', NULL);
    assert_int_equal(work_save(&desk.work), 0);
    assert_int_equal(os_file_kind(folder_path(desk.folder, "a.level.other-2")), FILE_MISSING);
    desk_close(&desk);
}

TEST(rows_keep_their_comments_when_a_new_one_is_merged_in) {
    Desk desk;
    desk_open(&desk, "[map]\n.$. ; prize\nS.G\nXXX ; floor\n");
    Blueprint taller = blueprint_copy(&desk.work.text->blueprint);
    lines_insert(&taller, AXIS_ROWS, 3, 1);
    change(&desk, taller);
    save_elsewhere(&desk, "par = 2\n[map]\n.$. ; prize\nS.G\nXXX ; floor\n");
    assert_shows(desk, "par = 2\n[map]\n...\n.$. ; prize\nS.G\nXXX ; floor\n");
    desk_close(&desk);
}

TEST(a_file_that_cannot_be_shown_is_not_lost_to_a_save) {
    Desk desk;
    desk_open(&desk, LEVEL);
    assert_int_equal(save_elsewhere(&desk, "[level]\nformat = 9\n[map]\nSG\n"), NEWS_UNUSABLE);
    assert_shows(desk, LEVEL);
    assert_int_equal(work_save(&desk.work), 0);
    assert_file_holds(desk.folder, "a.level.other", "[level]\nformat = 9\n[map]\nSG\n");
    desk_close(&desk);
}

TEST(a_file_that_is_deleted_leaves_the_work_unsaved_and_backed_up) {
    Desk desk;
    desk_open(&desk, LEVEL);
    os_remove(desk.path);
    wait_a_while(&desk);
    assert_true(work_is_unsaved(&desk.work));
    crash(&desk);
    open_work(&desk);
    assert_shows(desk, "; Mine\n[level]\ntitle = A\n[map]\nS....G\nXXXXXX\n");
    desk_close(&desk);
}

TEST(unsaved_work_outlasts_a_crash_until_it_is_saved_or_discarded) {
    Desk desk;
    desk_open(&desk, LEVEL);
    put(&desk, 1, 1, '$', NULL);
    wait_a_while(&desk);
    crash(&desk);
    open_work(&desk);
    assert_int_equal(desk.work.news, NEWS_RESTORED);
    assert_shows(desk, HEAD "S$...G\r\nXXXXXX\r\n");
    assert_file_holds(desk.folder, "a.level", LEVEL);
    crash(&desk);
    folder_write(desk.folder, "a.level", HEAD "S....G\r\n##XXXX\r\n");
    open_work(&desk);
    assert_shows(desk, HEAD "S$...G\r\n##XXXX\r\n");
    work_revert(&desk.work);
    assert_false(backup_exists(&desk.saves, desk.path));
    assert_true(work_undo(&desk.work, false));
    wait_a_while(&desk);
    assert_true(backup_exists(&desk.saves, desk.path));
    assert_int_equal(work_save(&desk.work), 0);
    assert_false(backup_exists(&desk.saves, desk.path));
    desk_close(&desk);
}

TEST(a_full_disk_spoils_neither_the_file_nor_the_work) {
    Desk desk;
    desk_open(&desk, LEVEL);
    put(&desk, 1, 1, '$', NULL);
    disk_set_full(true);
    int error = work_save(&desk.work);
    disk_set_full(false);
    assert_int_not_equal(error, 0);
    assert_file_holds(desk.folder, "a.level", LEVEL);
    assert_true(work_is_unsaved(&desk.work));
    assert_int_equal(work_save(&desk.work), 0);
    assert_int_equal(desk.saves.unsaved_count, 0);
    desk_close(&desk);
}

TEST(a_kept_run_verifies_and_sets_par_and_the_replay_before_it_stays) {
    Desk desk;
    desk_open(&desk, LEVEL);
    folder_write(desk.folder, "a.replay", "; typed with care\n");
    Replay run = {0};
    replay_append(&run, BUTTON_RIGHT, 2);
    assert_false(proof_keep(&desk.work, &run, true).finishes);
    replay_append(&run, BUTTON_RIGHT, 1000);
    assert_int_equal(proof_keep(&desk.work, &run, true).error, 0);
    assert_file_holds(desk.folder, "a.level",
                      "; Mine\r\n[level]\r\ntitle = A\r\npar = 1\r\n[map]\r\nS....G\r\nXXXXXX\r\n");
    assert_file_holds(desk.folder, "a.replay.old", "; typed with care\n");
    Diagnostics faults = {0};
    ReplayFile file;
    assert_true(replay_read_file(folder_path(desk.folder, "a.replay"), NULL, &file, &faults));
    assert_true(file.replay.check_count > 0 &&
                verdict_passed(replay_verify(&file.replay, file.level)));
    replay_file_free(&file);
    replay_free(&run);
    desk_close(&desk);
}

TEST(messages_are_on_their_cells_and_all_but_the_faulty_things_are_shown) {
    static const char FAULTY[] =
        "[map]\nS…?.ss.sss.r\nXXXXXXXXXXXX\n[legend]\ns = seesaw\nr = beam\n";
    Preview *preview = preview_new(level_text_new("a.level", FAULTY, strlen(FAULTY)));
    assert_int_equal(preview->messages.errors, 4);
    assert_false(preview->notes[0].placed); /* it has no pole */
    for (int i = 1; i < 4; i++) {
        Spot cell = {(int[]){4, 6, 13}[i - 1], 1};
        assert_true(preview->notes[i].placed && spot_equal(preview->notes[i].cell, cell));
        assert_true(preview_lacks(preview, cell));
    }
    assert_false(preview_lacks(preview, (Spot){9, 1}));
    assert_int_equal(level_count(preview->level, THING_SEESAW), 1);
    preview_free(preview);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_file_starts_as_the_starter_and_is_made_by_saving),
        cmocka_unit_test(a_save_from_a_text_editor_appears_and_can_be_undone),
        cmocka_unit_test(changes_on_both_sides_are_joined_even_within_a_row),
        cmocka_unit_test(a_save_takes_in_a_change_that_it_has_not_yet_noticed),
        cmocka_unit_test(where_both_have_changed_one_thing_the_other_version_is_kept_beside_it),
        cmocka_unit_test(undoing_what_a_text_editor_saved_does_not_lose_it),
        cmocka_unit_test(rows_keep_their_comments_when_a_new_one_is_merged_in),
        cmocka_unit_test(a_file_that_cannot_be_shown_is_not_lost_to_a_save),
        cmocka_unit_test(a_file_that_is_deleted_leaves_the_work_unsaved_and_backed_up),
        cmocka_unit_test(unsaved_work_outlasts_a_crash_until_it_is_saved_or_discarded),
        cmocka_unit_test(a_full_disk_spoils_neither_the_file_nor_the_work),
        cmocka_unit_test(a_kept_run_verifies_and_sets_par_and_the_replay_before_it_stays),
        cmocka_unit_test(messages_are_on_their_cells_and_all_but_the_faulty_things_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
