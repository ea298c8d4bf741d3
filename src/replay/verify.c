#include "replay/verify.h"

#include "replay/playback.h"

Verdict replay_verify_on(const Replay *replay, Sim *sim) {
    Playback playback = playback_start(sim, replay);
    Verdict verdict = {.rules = playback.world->rules};
    for (size_t i = 0; i < replay->check_count && !verdict.diverged; i++) {
        Check check = replay->checks[i];
        playback_reach(&playback, check.tick);
        uint64_t found = world_hash(playback.world);
        if (found == check.hash) {
            verdict.last_agreed = check.tick;
        } else {
            verdict.diverged = true;
            verdict.failed = check;
            verdict.found = found;
        }
    }
    playback_reach(&playback, replay_ticks(replay));
    verdict.hash = world_hash(playback.world);
    verdict.finished = playback.world->finished;
    verdict.ticks = playback_tick(&playback);
    verdict.balls_used = playback.world->balls_used;
    verdict.presents = playback.world->presents;
    verdict.all_presents = world_has_all_presents(playback.world, sim_level(sim));
    playback_end(&playback);
    return verdict;
}

Verdict replay_verify(const Replay *replay, const Level *level) {
    Sim *sim = sim_new(level);
    Verdict verdict = replay_verify_on(replay, sim);
    sim_free(sim);
    return verdict;
}

void replay_renew_checks(Replay *replay, const Level *level) {
    Sim *sim = sim_new(level);
    Playback playback = playback_start(sim, replay);
    int tick = 0;
    replay->setup.rules = playback.world->rules;
    replay->check_count = 0;
    do {
        playback_reach(&playback, clamp_int(tick + TICKS_PER_SECOND, 0, replay_ticks(replay)));
        tick = playback_tick(&playback);
        replay_add_check(replay, (Check){.hash = world_hash(playback.world), .tick = tick});
    } while (!playback_is_over(&playback));
    replay_truncate(replay, tick);
    playback_end(&playback);
    sim_free(sim);
}
