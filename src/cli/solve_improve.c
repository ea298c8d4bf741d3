/* snowstack solve LEVEL --improve REPLAY: a finishing replay, made faster. */
#include "base/os.h"
#include "cli/solving.h"
#include "replay/verify.h"
#include "solve/improve/improve.h"

#include <stdlib.h>

typedef struct Watch {
    StatusLine line;
    double seconds; /* in all */
    int first_ticks;
} Watch;

static bool show_progress(int ticks, void *context) {
    Watch *watch = context;
    status_line_show(&watch->line, "%d of %s s: %s, from %s",
                     (int)status_line_seconds(&watch->line), number_text(watch->seconds, 2).chars,
                     ticks_text(ticks).chars, ticks_text(watch->first_ticks).chars);
    return !os_interrupted();
}

static bool holds_tuck(const Replay *replay, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        if (replay_buttons(replay, tick) & BUTTON_TUCK) return true;
    return false;
}

/* Why the replay is no route to start from, for the caller to free(); or NULL. */
static char *find_fault(const Call *call, const Level *level, const Replay *replay,
                        SolveOptions options) {
    Verdict verdict = replay_verify(replay, level);
    if (!verdict.finished)
        return string_format("it does not finish %s%s; 'solve --from' goes on from where it stops",
                             call->operands[0],
                             verdict.diverged ? ", and its checks are of some other play" : "");
    if (verdict.ticks > IMPROVE_MAX_TICKS)
        return string_format("it takes %s, and the limit is %s", ticks_text(verdict.ticks).chars,
                             ticks_text(IMPROVE_MAX_TICKS).chars);
    if (options.ball_limit && verdict.balls_used > options.ball_limit)
        return string_format("it uses %d balls, and --balls allows %d", verdict.balls_used,
                             options.ball_limit);
    if (options.presents && !verdict.all_presents)
        return string_format("it takes %d of %d presents, and --presents asks for all",
                             verdict.presents, level_count(level, THING_PRESENT));
    if (call_option(call, "no-tuck") && holds_tuck(replay, verdict.ticks))
        return string_copy("it holds Tuck, which --no-tuck forbids");
    return NULL;
}

bool solving_improve(const Call *call, const Level *level, const Replay *replay,
                     SolveOptions options, Replay *faster, double *seconds) {
    char *fault = find_fault(call, level, replay, options);
    if (fault) {
        cli_complain("cannot improve %s: %s", call_option(call, "improve"), fault);
        free(fault);
        return false;
    }
    Watch watch = {status_line_start(), options.seconds, replay_verify(replay, level).ticks};
    *faster = improve_route(level, replay,
                            &(ImproveOptions){.ball_limit = options.ball_limit,
                                              .no_tuck = call_option(call, "no-tuck") != NULL,
                                              .threads = options.threads,
                                              .seconds = options.seconds,
                                              .memory = options.memory,
                                              .report = show_progress,
                                              .context = &watch});
    *seconds = status_line_end(&watch.line);
    return true;
}

void solving_print_gain(const Level *level, const Replay *replay, const Replay *faster) {
    Verdict before = replay_verify(replay, level);
    int gain = before.ticks - replay_ticks(faster), rules = faster->setup.rules;
    if (gain)
        printf("That is %s s faster than %s", number_text((double)gain / TICKS_PER_SECOND, 3).chars,
               ticks_text(before.ticks).chars);
    else
        printf("Found nothing faster");
    printf(", under rules %d", rules);
    if (rules != before.rules) printf(" in place of %d", before.rules);
    if (holds_tuck(faster, replay_ticks(faster))) printf(", with Tuck");
    printf(".\n");
    if (rules != level->rules)
        printf("The level is played under rules %d, but no route as fast was found under those.\n",
               level->rules);
}
