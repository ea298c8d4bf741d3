#include "play/run_timer.h"

#include "base/mem.h"
#include "store/run_log.h"

#include <assert.h>
#include <stdlib.h>

void run_timer_open(RunTimer *timer, const Pack *pack, bool all_presents, Store *store,
                    LiveSplit *livesplit) {
    *timer = (RunTimer){
        .pack = pack,
        .store = store,
        .livesplit = livesplit,
        .earlier = splits_load(store, pack, all_presents),
        .run = {.title = string_copy(pack->info.title), .all_presents = all_presents},
        .segments = mem_alloc((size_t)pack->count, sizeof(int)),
    };
}

static void save_segments(RunTimer *timer) {
    splits_save_segments(timer->store, timer->pack, timer->run.all_presents, !timer->counted,
                         timer->segments, timer->clean_levels);
    timer->counted = true;
}

static void save_run(RunTimer *timer) {
    timer->new_best = splits_save_run(timer->store, timer->pack, &timer->run);
    run_log_add(timer->store, timer->pack, &timer->run, timer->clean_levels);
}

void run_timer_close(RunTimer *timer) {
    if (timer->started && !timer->counted) save_segments(timer);
    timer->run.unfinished = !run_timer_over(timer);
    if (timer->run.unfinished && timer->run.stage_count > 0) save_run(timer);
    splits_free(&timer->earlier);
    run_free(&timer->run);
    free(timer->segments);
}

int run_timer_total(const RunTimer *timer, int level) {
    int total = level >= timer->level ? timer->live_ticks : 0;
    for (int i = 0; i <= level && i < timer->pack->count; i++) total += timer->segments[i];
    return total;
}

void run_timer_connect(RunTimer *timer, LiveSplit *livesplit) {
    timer->livesplit = livesplit;
    if (timer->started) livesplit_join(livesplit, timer->level);
}

void run_timer_update(RunTimer *timer, int attempt_ticks, unsigned assists) {
    if (run_timer_over(timer) || (!timer->started && attempt_ticks == 0)) return;
    if (!timer->started) livesplit_start(timer->livesplit);
    timer->started = true;
    timer->live_ticks = attempt_ticks;
    timer->assists |= assists;
    livesplit_set_time(timer->livesplit, run_timer_total(timer, timer->level), timer->assists != 0);
}

RunStep run_timer_end_attempt(RunTimer *timer, const Replay *attempt, const World *end) {
    assert(!run_timer_over(timer));
    run_timer_update(timer, replay_ticks(attempt), replay_assists(attempt));
    timer->segments[timer->level] += timer->live_ticks;
    timer->live_ticks = 0;

    /* An attempt that was rewound to its very start leaves no trace, so those after it bear its
     * mark. The marks of a setup need no carrying: they stay in the attempt that had it. */
    Replay marked = *attempt;
    marked.assists |= timer->assists & ~(unsigned)ASSISTS_OF_SETUP;
    const Pack *pack = timer->pack;
    if ((int)timer->run.stage_count == timer->level)
        run_add_stage(&timer->run, pack->loaded[timer->level]);
    run_add_attempt(&timer->run, &marked);

    bool lacking =
        timer->run.all_presents && !world_has_all_presents(end, pack->loaded[timer->level]);
    if (!end->finished || lacking) return RUN_SAME_LEVEL;

    int done = timer->level++;
    if (!timer->assists) timer->clean_levels = timer->level;
    livesplit_split(timer->livesplit, run_timer_total(timer, done));
    if (run_timer_over(timer)) save_run(timer);
    if (!timer->counted || run_timer_gold(timer, done)) save_segments(timer);
    return run_timer_over(timer) ? RUN_OVER : RUN_NEXT_LEVEL;
}

bool run_timer_gold(const RunTimer *timer, int level) {
    int gold = timer->earlier.levels[level].gold;
    return level < timer->clean_levels && (gold == 0 || timer->segments[level] < gold);
}

int run_timer_sum_of_bests(const RunTimer *timer) {
    int sum = 0;
    for (int i = 0; i < timer->pack->count; i++) {
        int gold = run_timer_gold(timer, i) ? timer->segments[i] : timer->earlier.levels[i].gold;
        if (gold == 0) return 0;
        sum += gold;
    }
    return sum;
}
