/* Ghosts with no window: where they are, what they are called, and the time between them. */
#include "play/attempts.h"

#include "play/race.h"

#include <string.h>

#define FLAT                                                                                       \
    "[level]\ntitle = Flat\nballs = 9\n[map]\n"                                                    \
    "..........................................\n"                                                 \
    "..........................................\n"                                                 \
    "....S...................................G.\n"                                                 \
    ".XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"

/* A plate to either side of the igloo, each with a door that is out of the way. */
#define TWO_DOORS                                                                                  \
    "[level]\ntitle = Doors\n[legend]\na = plate opens=A latch\nb = plate opens=B latch\n"         \
    "A = door\nB = door\n[map]\n"                                                                  \
    "A.B............G\n"                                                                           \
    "XXXXXXXXXXXXXXXX\n"                                                                           \
    "...a...S...b....\n"                                                                           \
    "XXXXXXXXXXXXXXXX\n"

enum { NO_GAP = 1 << 30 };

/* A recorded player against one ghost. */
typedef struct Match {
    Recording *player;
    Milestones own;
    Rivals rivals;
    Race race;
} Match;

static Match match_open(const char *player, const char *ghost, int stage) {
    Match match = {.player = recording_of(player)};
    const RecordedAttempt *recorded = &match.player->attempts[0];
    Sim *sim = sim_new(recorded->level);
    Playback playback = playback_start(sim, recorded->replay);
    while (!playback_is_over(&playback))
        milestones_note(&match.own, playback_step(&playback), playback.world);
    playback_end(&playback);
    sim_free(sim);
    rivals_add(&match.rivals, recording_of(ghost), "ghost.replay");
    race_enter_rivals(&match.race, &match.rivals, recorded->level, stage);
    return match;
}

static void match_close(Match *match) {
    race_close(&match->race);
    rivals_free(&match->rivals);
    milestones_free(&match->own);
    recording_free(match->player);
}

static int gap_after(Match *match, int tick, int ticks_before) {
    while (!race_follow(&match->race, tick)) continue;
    Gap gaps[RACE_MAX];
    assert_int_equal(race_gaps(&match->race, &match->own, ticks_before, gaps), 1);
    return gaps[0].place ? gaps[0].ticks : NO_GAP;
}

/* At the player's milestone of that index. */
static int gap_at(Match *match, size_t index) {
    assert_true(index < match->own.count);
    return gap_after(match, match->own.list[index].tick, 0);
}

TEST(each_new_ball_has_a_difference_and_going_back_brings_the_last_one_back) {
    Match match = match_open(FLAT "[inputs]\n30\n60 R\n1 F\n150\n40 R\n1 F\n150\n",
                             FLAT "[inputs]\n60 R\n1 F\n200\n40 R\n1 F\n150\n", NO_STAGE);
    assert_int_equal(gap_at(&match, 0), 30);
    assert_int_equal(gap_at(&match, 1), -20);
    assert_int_equal(gap_after(&match, match.own.list[1].tick - 1, 0), 30);
    assert_int_equal(gap_after(&match, match.own.list[0].tick - 1, 0), NO_GAP);
    match_close(&match);
}

TEST(a_ball_that_is_lost_brings_nobody_further) {
    static const char CLEAN[] = FLAT "[inputs]\n60 R\n1 F\n150\n40 R\n1 F\n150\n";
    static const char CLUMSY[] = FLAT "[inputs]\n60 R\n1 F\n150\n90 L\n210\n40 R\n1 F\n150\n";
    Match match = match_open(CLUMSY, CLEAN, NO_STAGE);
    const Milestone *balls = match.own.list;
    assert_int_equal(gap_at(&match, 0), 0);
    assert_int_equal(gap_at(&match, 1), balls[1].tick - balls[0].tick);
    assert_int_equal(gap_at(&match, 2), 300);
    match_close(&match);

    match = match_open(CLEAN, CLUMSY, NO_STAGE);
    assert_int_equal(gap_at(&match, 1), -300);
    match_close(&match);
}

TEST(doors_in_another_order_are_compared_once_both_have_opened_the_same) {
    static const char LEFT_FIRST[] = TWO_DOORS "[inputs]\n80 L\n300 R\n";
    Match match = match_open(TWO_DOORS "[inputs]\n25\n80 R\n300 L\n", LEFT_FIRST, NO_STAGE);
    assert_int_equal(gap_at(&match, 0), NO_GAP);
    assert_int_equal(gap_at(&match, 1), 25);
    match_close(&match);

    match = match_open(TWO_DOORS "[inputs]\n25\n80 L\n300 R\n", LEFT_FIRST, NO_STAGE);
    assert_int_equal(gap_at(&match, 0), 25);
    match_close(&match);
}

TEST(a_door_that_the_ghost_leaves_shut_does_not_spoil_the_next) {
    Match match =
        match_open(TWO_DOORS "[inputs]\n80 L\n300 R\n", TWO_DOORS "[inputs]\n300 R\n", NO_STAGE);
    assert_int_equal(gap_at(&match, 0), NO_GAP);
    assert_in_range(gap_at(&match, 1), 100, 250);
    match_close(&match);
}

#define RUN                                                                                        \
    "[run]\nlevels = 2\n[replay]\n" CORRIDOR "[inputs]\n900 R\n"                                   \
    "[replay]\n" FLAT "[inputs]\n50 L\n[replay]\n[inputs]\n10\n900 R\n"

TEST(a_run_is_raced_by_its_last_attempt_at_the_level_and_in_a_run_by_its_total) {
    Match match = match_open(FLAT "[inputs]\n900 R\n", RUN, NO_STAGE);
    assert_int_equal(gap_after(&match, 1, 0), NO_GAP);
    assert_int_equal(gap_at(&match, 0), -10);
    match_close(&match);

    match = match_open(FLAT "[inputs]\n900 R\n", RUN, 1);
    assert_int_equal(gap_after(&match, 0, 907), 7);
    assert_int_equal(gap_after(&match, match.own.list[0].tick, 907), 7 - 50 - 10);
    match_close(&match);
}

TEST(a_ghost_is_at_the_tick_that_is_followed_however_that_moves) {
    Match match = match_open(FLAT "[inputs]\n1\n", FLAT "[inputs]\n9000\n100 R\n", NO_STAGE);
    const RecordedAttempt *recorded = &match.rivals.list[0].recording->attempts[0];
    Sim *sim = sim_new(recorded->level);
    assert_false(race_follow(&match.race, 9050));
    Ghost ghosts[RACE_MAX];
    assert_int_equal(race_ghosts(&match.race, 1, ghosts), 0);

    static const int TICKS[] = {9050, 9051, 9020, 9100, 20000, 9100, 1};
    for (size_t i = 0; i < sizeof TICKS / sizeof *TICKS; i++) {
        while (!race_follow(&match.race, TICKS[i])) continue;
        assert_int_equal(race_ghosts(&match.race, 1, ghosts), 1);
        Playback playback = playback_start(sim, recorded->replay);
        playback_reach(&playback, clamp_int(TICKS[i] - 1, 0, 9100));
        assert_int_equal(world_hash(ghosts[0].moment.before), world_hash(playback.world));
        playback_reach(&playback, clamp_int(TICKS[i], 0, 9100));
        assert_int_equal(world_hash(ghosts[0].moment.after), world_hash(playback.world));
        playback_end(&playback);
    }
    sim_free(sim);
    match_close(&match);
}

TEST(a_guide_has_its_whole_way_marked_before_the_clock_starts) {
    Match match =
        match_open(FLAT "[inputs]\n1\n", FLAT "[inputs]\n120 R\n240\n1 F\n60\n90 R T\n", NO_STAGE);
    match.race.runners[0].guides = true;
    while (!race_follow(&match.race, 0)) continue;
    Ghost ghosts[RACE_MAX];
    assert_int_equal(race_ghosts(&match.race, 1, ghosts), 1);
    int dots[3] = {0}, stays = 0;
    for (const Waymark *mark = ghosts[0].way; mark < ghosts[0].way + ghosts[0].way_count; mark++) {
        assert_int_equal(mark->tucked, mark->balls_used == 2);
        if (mark->stays) assert_between(mark->at.x, 12, 13);
        stays += mark->stays;
        dots[mark->balls_used] += !mark->stays;
    }
    assert_int_equal(stays, 1);
    assert_in_range(dots[1], 12, 15); /* and none for the wait */
    assert_in_range(dots[2], 5, 10);
    match_close(&match);
}

static void assert_misfit(const Match *match, const char *words) {
    Strings misfits = rivals_misfits(&match->rivals, &match->player->attempts[0].level, 1);
    assert_int_equal(misfits.count, 1);
    assert_non_null(strstr(misfits.items[0], words));
    strings_free(&misfits);
}

TEST(another_level_has_no_ghost_and_another_version_no_difference) {
    Match match = match_open(FLAT "[inputs]\n900 R\n", CORRIDOR "[inputs]\n900 R\n", NO_STAGE);
    assert_int_equal(match.race.count, 0);
    assert_misfit(&match, "ghost.replay is of another level");
    match_close(&match);

    match = match_open(FLAT "[inputs]\n900 R\n",
                       "[level]\ntitle = Flat\n[map]\nS..G\nXXXX\n[inputs]\n900 R\n", NO_STAGE);
    assert_int_equal(gap_at(&match, 0), NO_GAP);
    assert_misfit(&match, "another version of Flat");
    match_close(&match);
}

TEST(no_two_rivals_share_a_name_or_a_colour) {
    Rivals rivals = {0};
    for (int i = 0; i < RIVALS_MAX; i++) {
        rivals_add(&rivals, recording_of(FLAT "[inputs]\n1\n"), "somewhere/last.replay");
        for (int k = 0; k < i; k++) {
            assert_string_not_equal(rivals.list[i].name, rivals.list[k].name);
            assert_int_not_equal(colour_pack(rivals.list[i].colour),
                                 colour_pack(rivals.list[k].colour));
        }
    }
    assert_string_equal(rivals.list[0].name, "last");
    assert_string_equal(rivals.list[2].name, "last 3");
    rivals_free(&rivals);
}

TEST(a_rival_bears_the_name_of_its_player) {
    static const char ANNS[] = "[replay]\nplayer = Ann\n" FLAT "[inputs]\n1\n";
    Rivals rivals = {0};
    rivals_add(&rivals, recording_of(ANNS), "new.replay");
    rivals_add(&rivals, recording_of(ANNS), "old.replay");
    assert_string_equal(rivals.list[0].name, "Ann");
    assert_string_equal(rivals.list[1].name, "Ann (old)");
    rivals_free(&rivals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_new_ball_has_a_difference_and_going_back_brings_the_last_one_back),
        cmocka_unit_test(a_ball_that_is_lost_brings_nobody_further),
        cmocka_unit_test(doors_in_another_order_are_compared_once_both_have_opened_the_same),
        cmocka_unit_test(a_door_that_the_ghost_leaves_shut_does_not_spoil_the_next),
        cmocka_unit_test(a_run_is_raced_by_its_last_attempt_at_the_level_and_in_a_run_by_its_total),
        cmocka_unit_test(a_guide_has_its_whole_way_marked_before_the_clock_starts),
        cmocka_unit_test(a_ghost_is_at_the_tick_that_is_followed_however_that_moves),
        cmocka_unit_test(another_level_has_no_ghost_and_another_version_no_difference),
        cmocka_unit_test(no_two_rivals_share_a_name_or_a_colour),
        cmocka_unit_test(a_rival_bears_the_name_of_its_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
