/* Beaten bests, and the log of a pack's runs, on real files. */
#include "store/bench.h"

#include "base/path.h"
#include "store/run_log.h"
#include "store/splits.h"

enum { CHRISTMAS = 1798156800, DAY = 24 * 60 * 60 };

static void finish_on(Bench *bench, int idle, int64_t date) {
    Replay replay = finish_after(bench->level, 0, idle);
    replay.log.date = date;
    submit(bench, replay);
}

/* That those are the dates, oldest first, and that each file plays in the time listed for it. */
static void assert_history(Bench *bench, const int64_t *dates, size_t count) {
    Records records = bests_history(&bench->store, &bench->id, BEST_TIME);
    assert_int_equal(records.count, count);
    for (size_t i = 0; i < count; i++) {
        Record record = records.items[i];
        assert_int_equal(record.date, dates[i]);
        assert_int_equal(record.standing, i == count - 1);
        assert_true(i == 0 || record.ticks < records.items[i - 1].ticks);
        Diagnostics faults = {0};
        Document *document = saves_read(&bench->store.saves, record.name, &faults);
        ReplayFile file = {0};
        assert_true(document && replay_read_document(document, NULL, &file));
        assert_int_equal(replay_verify(&file.replay, file.level).ticks, record.ticks);
        replay_file_free(&file);
        document_free(document);
        diagnostics_free(&faults);
    }
    records_free(&records);
}

TEST(each_beaten_best_is_kept_with_its_date_and_follows_a_renamed_level) {
    Bench bench;
    bench_open(&bench);
    assert_history(&bench, NULL, 0);
    finish_on(&bench, 90, 0);
    finish_on(&bench, 80, 0);
    finish_on(&bench, 70, CHRISTMAS);
    finish_on(&bench, 75, CHRISTMAS + 1);
    bench.id.path = "elsewhere/re.named.level";
    finish_on(&bench, 60, CHRISTMAS + DAY);
    finish_on(&bench, 50, CHRISTMAS + DAY);
    bench_restart(&bench);
    assert_history(&bench, (int64_t[]){0, 0, CHRISTMAS, CHRISTMAS + DAY, CHRISTMAS + DAY}, 5);
    bench_close(&bench);
}

TEST(a_full_disk_loses_none_of_them) {
    static const int64_t DATES[] = {CHRISTMAS, CHRISTMAS + 1, CHRISTMAS + 2};
    Bench bench;
    bench_open(&bench);
    finish_on(&bench, 90, DATES[0]);
    disk_set_full(true);
    finish_on(&bench, 80, DATES[1]);
    finish_on(&bench, 70, DATES[2]);
    disk_set_full(false);
    assert_history(&bench, DATES, 3);
    assert_true(saves_retry(&bench.store.saves));
    bench_restart(&bench);
    assert_history(&bench, DATES, 3);
    bench_close(&bench);
}

TEST(fewer_balls_come_later_though_they_are_slower) {
    Bench bench;
    bench_open(&bench);
    submit(&bench, finish_after(bench.level, BUTTON_FREEZE, 100));
    idle_and_finish(&bench, 600);
    Records records = bests_history(&bench.store, &bench.id, BEST_BALLS);
    assert_int_equal(records.count, 2);
    assert_true(records.items[0].balls == 2 && records.items[1].balls == 1);
    assert_true(records.items[1].standing && records.items[1].ticks > records.items[0].ticks);
    records_free(&records);
    bench_close(&bench);
}

TEST(other_files_on_the_shelf_are_passed_over) {
    static const char *const ENDS[] = {"",
                                       ".replay",
                                       ".0t.replay",
                                       ".9t.run",
                                       ".9t.soon.replay",
                                       ".9t (copy).replay",
                                       ".99999999999999999999t.replay"};
    Bench bench;
    bench_open(&bench);
    finish_on(&bench, 0, 0);
    for (size_t i = 0; i < sizeof ENDS / sizeof *ENDS; i++) {
        char *name = string_format("history/a/%s.time%s", number_hex(bench.id.hash).chars, ENDS[i]);
        folder_write(bench.folder, name, "");
        free(name);
    }
    assert_history(&bench, (int64_t[]){0}, 1);
    bench_close(&bench);
}

/* A copy of the data folder that 1.0 left, whose two levels are a course. */
static Pack open_old_folder(Bench *bench) {
    static const char OLD[] = "tests/release/1.0/data";
    static const char *const KINDS[] = {".level", ".replay", ".run", ".splits"};
    bench_open(bench);
    Strings files = {0};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
        path_find_files(OLD, KINDS[i], &files);
    for (size_t i = 0; i < files.count; i++) {
        Text text = {0};
        assert_int_equal(os_read_file(files.items[i], REPLAY_MAX_BYTES, &text), 0);
        folder_write(bench->folder, files.items[i] + sizeof OLD, text.chars);
        text_free(&text);
    }
    strings_free(&files);
    Pack pack = pack_open(folder_path(bench->folder, "levels"), "");
    Diagnostics faults = {0};
    assert_true(splits_load_course(&pack, &faults));
    diagnostics_free(&faults);
    return pack;
}

/* A jump on the way is faster than 1.0's player was. Each level takes three seconds of real time.
 */
static Run jumping_run(const Pack *pack, int levels) {
    Run run = {.unfinished = levels < pack->count};
    for (int i = 0; i < levels; i++) {
        Replay replay = {.log = {.date = CHRISTMAS, .real_time = 3, .began_at = 3 * i}};
        replay_append(&replay, BUTTON_RIGHT, 20);
        replay_append(&replay, BUTTON_RIGHT | BUTTON_JUMP, 30);
        replay_append(&replay, BUTTON_RIGHT, 600);
        replay_renew_checks(&replay, pack->loaded[i]);
        run_add_stage(&run, pack->loaded[i]);
        run_add_attempt(&run, &replay);
        replay_free(&replay);
    }
    return run;
}

/* That the oldest of so many is from 1.0, with that time. Frees them. */
static void assert_old_best(Records records, size_t count, int ticks) {
    assert_int_equal(records.count, count);
    assert_int_equal(records.items[0].ticks, ticks);
    assert_int_equal(records.items[0].date, 0);
    assert_true(records.items[count - 1].standing);
    records_free(&records);
}

TEST(a_folder_from_1_0_keeps_its_bests_golds_and_attempts_past_a_new_best) {
    enum { HILL = 187, POND = 231 };
    Bench bench;
    Pack pack = open_old_folder(&bench);
    Store *store = &bench.store;
    Level *own = bench.level;
    bench.level = pack.loaded[0];
    bench.id = pack.levels[0].id;
    assert_old_best(bests_history(store, &bench.id, BEST_TIME), 1, HILL);
    assert_old_best(splits_history(store, &pack, false), 1, HILL + POND);

    Run run = jumping_run(&pack, 2);
    int hill = splits_stage_ticks(&run.stages[0]);
    assert_true(submit(&bench, replay_copy(run.stages[0].attempts)).beaten[BEST_TIME]);
    assert_true(splits_save_run(store, &pack, &run));
    splits_save_segments(store, &pack, false, 1, &hill, 1);
    bench_restart(&bench);

    assert_old_best(bests_history(store, &bench.id, BEST_TIME), 2, HILL);
    assert_old_best(bests_history(store, &bench.id, BEST_BALLS), 2, HILL);
    assert_old_best(bests_history(store, &pack.levels[1].id, BEST_TIME), 1, POND);
    assert_old_best(splits_history(store, &pack, false), 2, HILL + POND);
    Splits splits = splits_load(store, &pack, false);
    assert_int_equal(splits.attempts, 2);
    assert_int_equal(splits.levels[0].gold, hill);
    assert_near(splits.levels[1].best_seconds, 6, 0.001);
    splits_free(&splits);
    run_free(&run);
    pack_free(&pack);
    bench.level = own;
    bench_close(&bench);
}

TEST(the_log_of_runs_survives_a_damaged_line_a_full_disk_and_a_new_name) {
    Bench bench;
    Pack pack = open_old_folder(&bench);
    char *name = splits_file_name(&pack, false, "attempts");
    folder_write(bench.folder, name,
                 "[attempts]\nrun = 2026-01-01 9.5  100 1.5\nrun = 2026-01-02 9.5  100\n");
    Run whole = jumping_run(&pack, 2), half = jumping_run(&pack, 1);
    run_log_add(&bench.store, &pack, &whole, 2);
    assert_true(reported(&bench.store, REPORT_SET_ASIDE, name));
    free(pack.name);
    pack.name = string_copy("renamed");
    half.stages[0].attempts[0].log.date += DAY;
    disk_set_full(true);
    run_log_add(&bench.store, &pack, &half, 0);
    disk_set_full(false);
    assert_true(saves_retry(&bench.store.saves));
    bench_restart(&bench);

    RunLog log = run_log_load(&bench.store, &pack, false);
    assert_int_equal(log.count, 3);
    assert_true(log.runs[0].count == 1 && log.runs[1].count == 2 && log.runs[2].count == 0);
    assert_int_equal(log.runs[1].date, CHRISTMAS);
    assert_int_equal(log.runs[1].totals[0].ticks, splits_stage_ticks(&whole.stages[0]));
    assert_near(log.runs[1].totals[1].seconds, 6, 0.001);
    run_log_free(&log);
    run_free(&half);
    run_free(&whole);
    free(name);
    pack_free(&pack);
    bench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_beaten_best_is_kept_with_its_date_and_follows_a_renamed_level),
        cmocka_unit_test(a_full_disk_loses_none_of_them),
        cmocka_unit_test(fewer_balls_come_later_though_they_are_slower),
        cmocka_unit_test(other_files_on_the_shelf_are_passed_over),
        cmocka_unit_test(a_folder_from_1_0_keeps_its_bests_golds_and_attempts_past_a_new_best),
        cmocka_unit_test(the_log_of_runs_survives_a_damaged_line_a_full_disk_and_a_new_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
