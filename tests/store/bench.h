/* A store and one level, for the tests of its bests. */
#pragma once

#include "replay/file.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "store/bests.h"
#include "store/fixture.h"

#include <stdlib.h>

typedef struct Bench {
    char *folder;
    Store store;
    Level *level;
    LevelId id;
} Bench;

static inline void bench_open(Bench *bench) {
    bench->folder = folder_new();
    store_start(&bench->store, bench->folder);
    bench->level = level_from(GIFT_CORRIDOR);
    bench->id = (LevelId){.path = "world/gift.level", .hash = bench->level->hash};
}

static inline void bench_close(Bench *bench) {
    level_free(bench->level);
    store_close(&bench->store);
    folder_remove(bench->folder);
}

/* As when the game is closed and opened again. */
static inline void bench_restart(Bench *bench) {
    store_close(&bench->store);
    store_start(&bench->store, bench->folder);
}

/* Hands it in, and frees it. */
static inline Bests submit(Bench *bench, Replay replay) {
    Sim *sim = sim_new(bench->level);
    Playback playback = playback_start(sim, &replay);
    playback_reach(&playback, replay_ticks(&replay));
    Bests bests = bests_submit(&bench->store, &bench->id, bench->level, &replay, playback.world);
    playback_end(&playback);
    sim_free(sim);
    replay_free(&replay);
    return bests;
}

static inline Bests idle_and_finish(Bench *bench, int idle) {
    return submit(bench, finish_after(bench->level, 0, idle));
}

static inline char *path_of(const Bench *bench, uint64_t hash, BestKind kind) {
    static const char *const KINDS[] = {"time", "presents", "balls"};
    return string_format("%s/bests/gift/%s.%s.replay", bench->folder, number_hex(hash).chars,
                         KINDS[kind]);
}

/* The best's time by playing its file alone, which must pass; 0 where there is no file. */
static inline int verified(Bench *bench, uint64_t hash, BestKind kind) {
    char *path = path_of(bench, hash, kind);
    int ticks = 0;
    if (os_file_kind(path) != FILE_MISSING) {
        Diagnostics faults = {0};
        ReplayFile file;
        assert_true(replay_read_file(path, NULL, &file, &faults));
        Verdict verdict = replay_verify(&file.replay, file.level);
        assert_true(verdict_passed(verdict));
        ticks = verdict.ticks;
        replay_file_free(&file);
        diagnostics_free(&faults);
    }
    assert_int_equal(
        bests_ticks(&bench->store, &(LevelId){.path = bench->id.path, .hash = hash}, kind), ticks);
    free(path);
    return ticks;
}

static inline int best(Bench *bench) { return verified(bench, bench->level->hash, BEST_TIME); }
