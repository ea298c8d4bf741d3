/* Apart from the mends, play without Tuck is the same under rules 1 and 2, at every tick. */
#include "base/mem.h"
#include "base/path.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "support/test.h"

#include <string.h>

typedef struct Mended {
    const char *replay, *mend;
} Mended;

static const char LIFT_JUMP[] = "a jump keeps a lift's speed";
static const char RAFT_JUMP[] = "a jump keeps a raft's speed";
static const char ICE_SLIDE[] = "a ball that is let go slides down ice";

static const Mended MENDED[] = {
    {"examples/lift.replay", LIFT_JUMP},
    {"1-curling.present.replay", ICE_SLIDE},
    {"4-leave-some-for-me.present.replay", RAFT_JUMP},
    {"6-tugboat.present.replay", RAFT_JUMP},
    {"6-tugboat.replay", RAFT_JUMP},
    {"8-the-towpath.present.replay", RAFT_JUMP},
    {"8-the-towpath.replay", RAFT_JUMP},
    {"2-goods-lift.present.replay", LIFT_JUMP},
    {"2-goods-lift.replay", LIFT_JUMP},
    {"8-last-one-out.present.replay", LIFT_JUMP},
};

static const char *mend_met_by(const char *path) {
    for (int i = 0; i < COUNT_OF(MENDED); i++)
        if (strstr(path, MENDED[i].replay)) return MENDED[i].mend;
    return NULL;
}

/* The first tick at which the two worlds differ, or -1. */
static int parting_tick(const ReplayFile *file) {
    Sim *sim = sim_new(file->level);
    Replay first = file->replay, second = file->replay;
    first.setup.rules = 1;
    second.setup.rules = 2;
    Playback old = playback_start(sim, &first), new = playback_start(sim, &second);
    while (world_hash(old.world) == world_hash(new.world) && !playback_is_over(&old)) {
        playback_step(&old);
        playback_step(&new);
    }
    int tick = world_hash(old.world) == world_hash(new.world) ? -1 : playback_tick(&old);
    playback_end(&old);
    playback_end(&new);
    sim_free(sim);
    return tick;
}

static bool suits_both_rules(const ReplayFile *file) {
    for (size_t i = 0; i < file->replay.hold_count; i++)
        if (file->replay.holds[i].buttons & BUTTON_TUCK) return false;
    return file->level->oldest_rules == 1;
}

TEST(a_released_replay_plays_the_same_under_both_rules_unless_it_meets_a_mend) {
    Strings paths = {0};
    path_find_files("tests/release/replays-1.0", ".replay", &paths);
    path_find_files("docs", ".replay", &paths);
    int same = 0, surprises = 0;
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i], *mend = mend_met_by(path);
        ReplayFile file;
        Diagnostics diagnostics = {0};
        assert_true(replay_read_file(path, NULL, &file, &diagnostics));
        if (suits_both_rules(&file)) {
            int tick = parting_tick(&file);
            if (tick >= 0 && !mend) print_error("%s differs from tick %d\n", path, tick);
            if (tick < 0 && mend) print_error("%s no longer meets this: %s\n", path, mend);
            same += tick < 0;
            surprises += (tick < 0) != (mend == NULL);
        }
        replay_file_free(&file);
        diagnostics_free(&diagnostics);
    }
    strings_free(&paths);
    assert_int_equal(surprises, 0);
    assert_true(same > COUNT_OF(MENDED));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_replay_plays_the_same_under_both_rules_unless_it_meets_a_mend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
