#include "cli/solving.h"

#include "base/os.h"
#include "solve/critic.h"

#include <errno.h>
#include <stdlib.h>

enum { LOG_SECONDS = 5 }; /* between progress lines where they cannot overwrite each other */

typedef struct Progress {
    const Level *level;
    bool terminal;
    double started, next_line;
    int width; /* of the line that is on the terminal */
} Progress;

static bool show_progress(const SolveStatus *status, void *context) {
    Progress *progress = context;
    double seconds = os_seconds() - progress->started;
    if (status->states && (progress->terminal || seconds >= progress->next_line)) {
        char *place = critic_place(progress->level, status->nearest);
        char *line = status->found ? string_format("%d s: found a route; tidying it", (int)seconds)
                                   : string_format("%d s: %lld states, as far as %s", (int)seconds,
                                                   (long long)status->states, place);
        if (progress->terminal)
            progress->width = fprintf(stderr, "\r%-*s", progress->width, line) - 1;
        else
            fprintf(stderr, "%s\n", line);
        progress->next_line = seconds + LOG_SECONDS;
        free(line);
        free(place);
    }
    return !os_interrupted();
}

Solution solving_search(const Level *level, SolveOptions options, double *seconds) {
    Progress progress = {level, os_is_terminal(stderr), os_seconds(), LOG_SECONDS, 0};
    options.report = show_progress;
    options.context = &progress;
    os_catch_interrupt();
    Solution solution = solve_level(level, &options);
    if (progress.width) fprintf(stderr, "\r%*s\r", progress.width, "");
    *seconds = os_seconds() - progress.started;
    return solution;
}

int solving_write(const char *path, const Replay *route, const Level *level, const char *level_path,
                  const char *comment) {
    if (level_path) return cli_report_write(path, replay_write_linked(path, route, level_path));
    Text text = {0};
    if (comment) text_add_format(&text, "; %s\n", comment);
    replay_format(route, level, NULL, &text);
    int error =
        text.length > REPLAY_MAX_BYTES ? EFBIG : os_write_output(path, text.chars, text.length);
    text_free(&text);
    return cli_report_write(path, error);
}
