#include "cli/solving.h"

#include "base/os.h"
#include "solve/critic.h"

#include <errno.h>
#include <stdlib.h>

enum { LOG_SECONDS = 5 }; /* between progress lines where they cannot overwrite each other */

StatusLine status_line_start(void) {
    os_catch_interrupt();
    return (StatusLine){os_is_terminal(stderr), os_seconds(), LOG_SECONDS, 0};
}

double status_line_seconds(const StatusLine *line) { return os_seconds() - line->started; }

void status_line_show(StatusLine *line, const char *format, ...) {
    double seconds = status_line_seconds(line);
    if (!line->terminal && seconds < line->next_line) return;
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    if (line->terminal)
        line->width = fprintf(stderr, "\r%-*s", line->width, text.chars) - 1;
    else
        fprintf(stderr, "%s\n", text.chars);
    line->next_line = seconds + LOG_SECONDS;
    text_free(&text);
}

double status_line_end(const StatusLine *line) {
    if (line->width) fprintf(stderr, "\r%*s\r", line->width, "");
    return status_line_seconds(line);
}

typedef struct Watch {
    const Level *level;
    StatusLine line;
} Watch;

static bool show_search(const SolveStatus *status, void *context) {
    Watch *watch = context;
    int seconds = (int)status_line_seconds(&watch->line);
    if (status->states && status->found) {
        status_line_show(&watch->line, "%d s: found a route; tidying it", seconds);
    } else if (status->states) {
        char *place = critic_place(watch->level, status->nearest);
        status_line_show(&watch->line, "%d s: %lld states, as far as %s", seconds,
                         (long long)status->states, place);
        free(place);
    }
    return !os_interrupted();
}

Solution solving_search(const Level *level, SolveOptions options, double *seconds) {
    Watch watch = {level, status_line_start()};
    options.report = show_search;
    options.context = &watch;
    Solution solution = solve_level(level, &options);
    *seconds = status_line_end(&watch.line);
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
