#include "replay/verify.h"

#include "replay/playback.h"

Verdict replay_verify(const Replay *replay, const Level *level) {
    Playback playback = playback_start(replay, level);
    Verdict verdict = {0};
    for (size_t i = 0; i < replay->check_count && !verdict.diverged; i++) {
        Check check = replay->checks[i];
        uint64_t found = playback_reach(&playback, check.tick);
        if (found == check.hash) {
            verdict.last_agreed = check.tick;
        } else {
            verdict.diverged = true;
            verdict.failed = check;
            verdict.found = found;
        }
    }
    verdict.hash = playback_reach(&playback, replay_ticks(replay));
    verdict.finished = playback.world->finished;
    verdict.ticks = (int)playback.world->tick;
    verdict.balls_used = playback.world->balls_used;
    verdict.presents = playback.world->presents;
    playback_end(&playback);
    return verdict;
}

void replay_renew_checks(Replay *replay, const Level *level) {
    Playback playback = playback_start(replay, level);
    int tick = 0, last = replay_ticks(replay);
    replay->check_count = 0;
    do {
        uint64_t hash = playback_reach(&playback, clamp_int(tick + TICKS_PER_SECOND, 0, last));
        tick = (int)playback.world->tick;
        replay_add_check(replay, (Check){.hash = hash, .tick = tick});
    } while (tick < last && !playback.world->finished);
    replay_truncate(replay, tick);
    playback_end(&playback);
}
