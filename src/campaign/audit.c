#include "campaign/audit.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"
#include "campaign/sloppy.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/playback.h"

#include <stdlib.h>

enum {
    HOPPING_TICKS = 45 * TICKS_PER_SECOND,
    SHORTEST_IDLE = 6,
    STALL_TICKS = 10,
};

static const double STILL_SPEED = 0.1;

/* Ticks with Jump held, and then let go. */
typedef struct Rhythm {
    int held, released;
    bool when_blocked; /* it hops only once the ball has stopped */
} Rhythm;

static const Rhythm RHYTHMS[] = {{0, 1, false},   {8, 8, false},    {20, 20, false},
                                 {44, 4, false},  {44, 46, false},  {60, 10, false},
                                 {30, 80, false}, {50, 110, false}, {50, 2, true}};

const char *proof_name(Proof proof) {
    static const char *const NAMES[] = {"missing",    "faulty",     "diverges",
                                        "unfinished", "no present", "ok"};
    return NAMES[proof];
}

static bool all_still(const World *world) {
    for (int i = 0; i < world->ball_count; i++)
        if (vec_length(world->balls[i].body.velocity) > STILL_SPEED) return false;
    return newest_active(world) != NULL;
}

static bool hops_through(Sim *sim, World *world, Rhythm rhythm) {
    sim_start(sim, world, NULL);
    for (int tick = 0, beat = 0, stalled = 0; tick < HOPPING_TICKS; tick++) {
        stalled = all_still(world) ? stalled + 1 : 0;
        bool waiting = rhythm.when_blocked && beat == 0 && stalled < STALL_TICKS;
        sim_tick(sim, world, BUTTON_RIGHT | (!waiting && beat < rhythm.held ? BUTTON_JUMP : 0));
        if (!waiting) beat = (beat + 1) % (rhythm.held + rhythm.released);
        if (world->finished || world->out_of_balls) break;
    }
    return world->finished;
}

/* The inputs without `count` ticks, from tick `from` on. */
static Replay without_ticks(const Replay *replay, int from, int count) {
    Replay shorter = {.setup = replay->setup};
    for (int tick = 0; tick < replay_ticks(replay); tick++)
        if (tick < from || tick >= from + count)
            replay_append(&shorter, replay_buttons(replay, tick), 1);
    return shorter;
}

/* For how many ticks from there every ball stays still. `trial` is scratch space. */
static int still_ticks(const Playback *from, Playback *trial) {
    world_copy(trial->world, from->world);
    while (!playback_is_over(trial) && all_still(trial->world)) playback_step(trial);
    return playback_tick(trial) - playback_tick(from);
}

/* Cuts that many ticks from the route where `from` has got to, if it finishes without them. */
static bool try_cut(Replay *route, const Playback *from, Playback *trial, int ticks) {
    Replay shorter = without_ticks(route, playback_tick(from), ticks);
    trial->replay = &shorter;
    world_copy(trial->world, from->world);
    playback_reach(trial, replay_ticks(&shorter));
    trial->replay = route;
    bool finishes = trial->world->finished;
    replay_free(finishes ? route : &shorter);
    if (finishes) *route = shorter;
    return finishes;
}

/* Plays the route, skipping as much of each still stretch as it can do without. */
static int count_idle_ticks(Sim *sim, const Replay *replay) {
    Replay route = replay_copy(replay);
    Playback playback = playback_start(sim, &route), trial = playback_start(sim, &route);
    while (!playback_is_over(&playback)) {
        int still = still_ticks(&playback, &trial), cut = still - 1;
        while (cut >= SHORTEST_IDLE && !try_cut(&route, &playback, &trial, cut)) cut /= 2;
        if (cut < SHORTEST_IDLE) playback_reach(&playback, playback_tick(&playback) + still + 1);
    }
    int idle = replay_ticks(replay) - replay_ticks(&route);
    playback_end(&playback);
    playback_end(&trial);
    replay_free(&route);
    return idle;
}

static Proof judge(Verdict verdict, bool needs_presents) {
    if (verdict.diverged) return PROOF_DIVERGES;
    if (!verdict.finished) return PROOF_UNFINISHED;
    return needs_presents && !(verdict.all_presents && verdict.presents > 0) ? PROOF_NO_PRESENT
                                                                             : PROOF_GOOD;
}

/* Fills in `file`, for the caller to free, and `verdict`, as far as it gets. */
static Proof prove(const Level *level, const char *path, bool needs_presents, ReplayFile *file,
                   Verdict *verdict, Diagnostics *diagnostics) {
    if (os_file_kind(path) == FILE_MISSING) return PROOF_MISSING;
    if (!replay_read_file(path, NULL, file, diagnostics)) return PROOF_FAULTY;
    const SimSetup *setup = &file->replay.setup;
    if (file->level->hash != level->hash || setup->practice || setup->unlimited_balls)
        return PROOF_FAULTY;
    *verdict = replay_verify(&file->replay, level);
    return judge(*verdict, needs_presents);
}

static Proof prove_present(const Level *level, const char *level_path, Diagnostics *diagnostics) {
    char *path = path_with_extension(level_path, ".present.replay");
    ReplayFile file = {0};
    Verdict verdict = {0};
    Proof proof = prove(level, path, true, &file, &verdict, diagnostics);
    replay_file_free(&file);
    free(path);
    return proof;
}

Audit audit_level(const char *path, int sloppy_tries, Diagnostics *diagnostics) {
    int warnings_before = diagnostics->warnings;
    Audit audit = {.level = level_read_file(path, diagnostics)};
    audit.warnings = diagnostics->warnings - warnings_before;
    if (!audit.level) return audit;
    audit.present = prove_present(audit.level, path, diagnostics);

    Sim *sim = sim_new(audit.level);
    World *world = world_new();
    for (int i = 0; i < COUNT_OF(RHYTHMS) && !audit.hops_through; i++)
        audit.hops_through = hops_through(sim, world, RHYTHMS[i]);

    char *route_path = path_with_extension(path, ".replay");
    ReplayFile file = {0};
    audit.route = prove(audit.level, route_path, false, &file, &audit.verdict, diagnostics);
    if (audit.route == PROOF_GOOD) {
        replay_truncate(&file.replay, audit.verdict.ticks);
        audit.lines = (int)file.replay.hold_count;
        audit.idle_ticks = count_idle_ticks(sim, &file.replay);
        if (sloppy_tries)
            audit.sloppy_share = sloppy_share(audit.level, &file.replay, (Goal){0}, sloppy_tries);
    }
    replay_file_free(&file);
    free(route_path);
    free(world);
    sim_free(sim);
    return audit;
}
