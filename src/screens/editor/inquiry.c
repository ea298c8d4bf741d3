#include "screens/editor/inquiry.h"

#include "base/mem.h"
#include "base/os.h"
#include "screens/editor/task.h"
#include "solve/critic.h"

#include <stdlib.h>

enum { MOST_SECONDS = 60, THREADS_MEMORY = 1 << 30, STEPWISE_MEMORY = 256 << 20 };

static const double FRAME_SHARE = 0.006; /* seconds */

struct Inquiry {
    Level *level;
    SolveOptions options;
    double started;
    SDL_atomic_t stopping;
    SolveStatus status; /* as of the last update */

    Stepwise *stepwise; /* or else: */
    Task task;
    Solution solution;
    SDL_SpinLock lock;
    SolveStatus reported; /* under that lock */
};

static bool report(const SolveStatus *status, void *context) {
    Inquiry *inquiry = context;
    SDL_AtomicLock(&inquiry->lock);
    inquiry->reported = *status;
    SDL_AtomicUnlock(&inquiry->lock);
    return !SDL_AtomicGet(&inquiry->stopping);
}

static void solve(void *context) {
    Inquiry *inquiry = context;
    inquiry->solution = solve_level(inquiry->level, &inquiry->options);
}

Inquiry *inquiry_start(Level *level, bool threads) {
    Inquiry *inquiry = mem_alloc(1, sizeof *inquiry);
    inquiry->level = level;
    inquiry->started = os_seconds();
    inquiry->options = (SolveOptions){.threads = os_cpu_count() - 1, /* one is the window's */
                                      .seconds = MOST_SECONDS,
                                      .memory = THREADS_MEMORY,
                                      .report = report,
                                      .context = inquiry};
    if (threads && task_start(&inquiry->task, solve, inquiry)) return inquiry;
    inquiry->options = (SolveOptions){.memory = STEPWISE_MEMORY};
    inquiry->stepwise = stepwise_start(level, &inquiry->options);
    return inquiry;
}

void inquiry_stop(Inquiry *inquiry) { SDL_AtomicSet(&inquiry->stopping, 1); }

bool inquiry_update(Inquiry *inquiry) {
    if (inquiry->stepwise)
        return !stepwise_continue(inquiry->stepwise, FRAME_SHARE, &inquiry->status) ||
               SDL_AtomicGet(&inquiry->stopping) || inquiry_seconds(inquiry) > MOST_SECONDS;
    SDL_AtomicLock(&inquiry->lock);
    inquiry->status = inquiry->reported;
    SDL_AtomicUnlock(&inquiry->lock);
    return task_ended(&inquiry->task, false);
}

SolveStatus inquiry_status(const Inquiry *inquiry) { return inquiry->status; }

double inquiry_seconds(const Inquiry *inquiry) { return os_seconds() - inquiry->started; }

static char *answer(const Inquiry *inquiry) {
    const Solution *solution = &inquiry->solution;
    const Level *level = inquiry->level;
    char *remark = solution->status.found ? critic_of_route(level, &solution->route)
                   : solution->walled_in  ? critic_of_walls(level, solution->walled_in)
                                          : critic_of_tries(level, &solution->deeds);
    Text text = {0};
    if (solution->status.found)
        text_add_format(&text, "Yes. The solver finished it in %s",
                        ticks_text(replay_ticks(&solution->route)).chars);
    else if (solution->walled_in)
        text_add(&text, "No");
    else
        text_add_format(&text, "No route was found in %d s, which is no proof. This came nearest",
                        (int)inquiry_seconds(inquiry));
    text_add_format(&text, "%s%s.", *remark ? ":\n" : "", remark);
    free(remark);
    return text_take(&text);
}

void inquiry_finish(Inquiry *inquiry, LastRun *run) {
    inquiry_stop(inquiry);
    task_ended(&inquiry->task, true);
    if (inquiry->stepwise) inquiry->solution = stepwise_finish(inquiry->stepwise);
    if (run) {
        last_run_take(run, inquiry->level, replay_copy(&inquiry->solution.route));
        run->caption = answer(inquiry);
    }
    replay_free(&inquiry->solution.route);
    level_free(inquiry->level);
    free(inquiry);
}
