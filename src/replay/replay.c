#include "replay/replay.h"

#include "base/mem.h"

#include <assert.h>
#include <stdlib.h>

const char *const ASSIST_NAMES[ASSIST_COUNT] = {"rewind",   "save-state",    "slow-speed",
                                                "playback", "solver",        "unlimited-balls",
                                                "practice", "pause-stepping"};

int replay_ticks(const Replay *replay) {
    return replay->hold_count ? replay->holds[replay->hold_count - 1].end : 0;
}

/* The hold that has that tick's input, or hold_count. */
static size_t find_hold(const Replay *replay, int tick) {
    size_t low = 0, high = replay->hold_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (replay->holds[middle].end <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Buttons replay_buttons(const Replay *replay, int tick) {
    size_t hold = find_hold(replay, tick);
    return hold < replay->hold_count ? replay->holds[hold].buttons : 0;
}

int replay_hold_end(const Replay *replay, int tick) {
    size_t hold = find_hold(replay, tick);
    assert(hold < replay->hold_count);
    return replay->holds[hold].end;
}

int replay_shared_ticks(const Replay *a, const Replay *b) {
    int ticks = 0;
    for (size_t i = 0; i < a->hold_count && i < b->hold_count; i++) {
        if (a->holds[i].buttons != b->holds[i].buttons) break;
        ticks = a->holds[i].end < b->holds[i].end ? a->holds[i].end : b->holds[i].end;
        if (a->holds[i].end != b->holds[i].end) break;
    }
    return ticks;
}

bool replay_same_play(const Replay *a, const Replay *b) {
    return sim_setup_equal(a->setup, b->setup) && replay_ticks(a) == replay_ticks(b) &&
           replay_shared_ticks(a, b) == replay_ticks(a);
}

void replay_append(Replay *replay, Buttons buttons, int ticks) {
    int start = replay_ticks(replay);
    assert(ticks >= 0 && ticks <= REPLAY_MAX_TICKS - start);
    if (ticks == 0) return;
    if (start == 0 || replay->holds[replay->hold_count - 1].buttons != buttons)
        replay->holds =
            mem_reserve(replay->holds, &replay->hold_capacity, ++replay->hold_count, sizeof(Hold));
    replay->holds[replay->hold_count - 1] = (Hold){start + ticks, buttons};
}

void replay_add_check(Replay *replay, Check check) {
    assert(replay->check_count == 0 || replay->checks[replay->check_count - 1].tick <= check.tick);
    replay->checks =
        mem_reserve(replay->checks, &replay->check_capacity, replay->check_count + 1, sizeof check);
    replay->checks[replay->check_count++] = check;
}

void replay_append_check(Replay *replay, uint64_t hash, int line) {
    replay_add_check(replay, (Check){hash, replay_ticks(replay), line});
}

void replay_truncate(Replay *replay, int ticks) {
    while (replay->check_count > 0 && replay->checks[replay->check_count - 1].tick > ticks)
        replay->check_count--;
    play_log_truncate(&replay->log, ticks);
    if (ticks >= replay_ticks(replay)) return;
    replay->hold_count = ticks > 0 ? find_hold(replay, ticks - 1) + 1 : 0;
    if (ticks > 0) replay->holds[replay->hold_count - 1].end = ticks;
}

unsigned replay_assists(const Replay *replay) {
    return replay->assists | (replay->setup.unlimited_balls ? ASSIST_UNLIMITED_BALLS : 0U) |
           (replay->setup.practice ? ASSIST_PRACTICE : 0U) |
           (play_log_is_stepped(&replay->log) ? ASSIST_PAUSE_STEPPING : 0U);
}

Replay replay_copy(const Replay *replay) {
    Replay copy = *replay;
    copy.holds = mem_copy(replay->holds, replay->hold_count, sizeof(Hold));
    copy.checks = mem_copy(replay->checks, replay->check_count, sizeof(Check));
    copy.hold_capacity = copy.hold_count;
    copy.check_capacity = copy.check_count;
    copy.log = play_log_copy(&replay->log);
    return copy;
}

void replay_free(Replay *replay) {
    free(replay->holds);
    free(replay->checks);
    play_log_free(&replay->log);
    *replay = (Replay){0};
}
