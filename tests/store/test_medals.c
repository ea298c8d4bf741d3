/* The medals of a level, with an author's replay beside its file. */
#include "store/bench.h"

#include "store/medals.h"

static void write_author(Bench *bench, Replay replay) {
    bench->id.path = (char *)folder_write(bench->folder, "gift.level", GIFT_CORRIDOR);
    char *path = level_id_author_replay(&bench->id);
    assert_int_equal(replay_write_linked(path, &replay, bench->id.path), 0);
    free(path);
    replay_free(&replay);
}

static int author_time(const Bench *bench) {
    return medals_of(&bench->id, bench->level).ticks[MEDAL_AUTHOR];
}

TEST(gold_is_at_par) {
    Medals medals = medals_listed(&(LevelId){0}, 1200);
    assert_int_equal(medal_for(medals, 1200), MEDAL_GOLD);
    assert_int_equal(medal_for(medals, 1201), MEDAL_SILVER);
    assert_int_equal(medal_for(medals, 1801), MEDAL_BRONZE);
    assert_int_equal(medal_for(medals, 3001), MEDAL_NONE);
    assert_int_equal(medal_for(medals, 0), MEDAL_NONE);
    assert_int_equal(medal_after(medals, MEDAL_SILVER), MEDAL_GOLD);
    assert_int_equal(medal_after(medals, MEDAL_GOLD), MEDAL_NONE);
    assert_int_equal(medal_for(medals_listed(&(LevelId){0}, 0), 1), MEDAL_NONE);
}

TEST(the_author_s_time_is_a_medal_above_gold) {
    Bench bench;
    bench_open(&bench);
    Replay replay = finish_after(bench.level, 0, 0);
    int ticks = replay_ticks(&replay);
    replay.assists = ASSIST_SOLVER;
    write_author(&bench, replay);
    assert_int_equal(author_time(&bench), ticks);

    Medals medals = medals_listed(&bench.id, 2 * ticks);
    assert_int_equal(medal_for(medals, ticks), MEDAL_AUTHOR);
    assert_int_equal(medal_for(medals, ticks + 1), MEDAL_GOLD);
    assert_int_equal(medal_after(medals, MEDAL_GOLD), MEDAL_AUTHOR);
    assert_int_equal(medal_for(medals_listed(&bench.id, ticks - 1), ticks), MEDAL_SILVER);
    assert_int_equal(medal_after(medals_listed(&bench.id, 0), MEDAL_NONE), MEDAL_AUTHOR);
    bench_close(&bench);
}

TEST(only_a_true_finish_sets_it) {
    Bench bench;
    bench_open(&bench);
    Replay idling = finish_after(bench.level, 0, 0);
    Replay cut = replay_copy(&idling), unlimited = replay_copy(&idling);
    int ticks = replay_ticks(&idling);
    replay_append(&idling, 0, 100);
    write_author(&bench, idling);
    assert_int_equal(author_time(&bench), ticks);

    replay_truncate(&cut, ticks - 1);
    write_author(&bench, cut);
    assert_int_equal(author_time(&bench), 0);

    unlimited.setup.unlimited_balls = true;
    write_author(&bench, unlimited);
    assert_int_equal(author_time(&bench), 0);
    bench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gold_is_at_par),
        cmocka_unit_test(the_author_s_time_is_a_medal_above_gold),
        cmocka_unit_test(only_a_true_finish_sets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
