/* snowstack solve: searches for a route through a level, and writes it as a replay. */
#include "solve/solve.h"

#include "base/os.h"
#include "base/path.h"
#include "cli/command.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SECONDS = 60,
    MOST_SECONDS = 7 * 24 * 60 * 60,
    MOST_THREADS = 256,
    DEFAULT_MEGABYTES = 1024,
    LEAST_MEGABYTES = 16,
    MOST_MEGABYTES = 1 << 16,
    MOST_BALLS = 1000000,
    LOG_SECONDS = 5, /* between progress lines where they cannot overwrite each other */
};

typedef struct Job {
    const Call *call;
    Level *level;
    ReplayFile opening;
    const char *precious_opening; /* its path, if it holds what a route in its place would lack */
} Job;

typedef struct Progress {
    const Level *level;
    bool terminal;
    double started, next_line;
    int width; /* of the line that is on the terminal */
} Progress;

/* "line 12, column 30" */
static char *place_in_file(const Level *level, Vec at) {
    int line = 0;
    int column = 0;
    level_locate(level, clamp_int(floor_int(at.x), 0, level->width - 1),
                 clamp_int(floor_int(at.y), 0, level->height - 1), &line, &column);
    return string_format("line %d, column %d", line, column);
}

static bool show_progress(const SolveStatus *status, void *context) {
    Progress *progress = context;
    double seconds = os_seconds() - progress->started;
    if (status->states && (progress->terminal || seconds >= progress->next_line)) {
        char *place = place_in_file(progress->level, status->nearest);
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

static bool would_lose_input(const Job *job, const char *output) {
    return call_would_lose(job->call, output, job->call->operands[0]) ||
           call_would_lose(job->call, output, job->precious_opening);
}

static int write_route(const char *path, const Replay *route, const char *level_path) {
    return cli_report_write(path, replay_write_linked(path, route, level_path));
}

static int report_route(const Call *call, const Level *level, const Replay *route, double seconds) {
    const char *path = call_option(call, "output");
    if (write_route(path, route, call->operands[0]) != STATUS_YES) return STATUS_WRONG_CALL;
    Verdict verdict = replay_verify(route, level);
    char *name = string_visible(path);
    printf("%s: finishes in %s with %d ball%s and %d present%s; %zu input line%s, found in %s s\n",
           name, ticks_text(verdict.ticks).chars, verdict.balls_used, plural(verdict.balls_used),
           verdict.presents, plural(verdict.presents), route->hold_count,
           plural((long long)route->hold_count), number_text(seconds, 1).chars);
    free(name);
    return STATUS_YES;
}

/* The route that came nearest never takes the output's place, which may hold a good replay. */
static int keep_nearest(const Job *job, const Replay *route) {
    const Call *call = job->call;
    const char *asked = call_option(call, "nearest");
    if (!asked && !os_interrupted()) return STATUS_NO;
    char *path = asked ? string_copy(asked)
                       : path_with_extension(call_option(call, "output"), ".nearest.replay");
    int status = would_lose_input(job, path) ? STATUS_WRONG_CALL
                                             : write_route(path, route, call->operands[0]);
    char *name = string_visible(path);
    if (status == STATUS_YES)
        printf("The way there is in %s, to watch or to use with --from.\n", name);
    free(name);
    free(path);
    return status_worse(status, STATUS_NO);
}

static int report_failure(const Job *job, const Solution *solution, double seconds) {
    const Call *call = job->call;
    const Level *level = job->level;
    const SolveStatus *status = &solution->status;
    if (!status->states) {
        printf("Found no route: the search could not start, as %s.\n",
               call_option(call, "from")
                   ? "the opening leaves no ball that may go on"
                   : "the level starts with more balls than allowed, or none");
        return STATUS_NO;
    }
    char *place = place_in_file(level, status->nearest);
    printf("Found no route in %s s, among %lld state%s; there may still be one.\n",
           number_text(seconds, 1).chars, (long long)status->states, plural(status->states));
    printf("A ball got as far as %s", place);
    if (call_option(call, "presents"))
        printf(", with %d of %d presents", status->presents, level_count(level, THING_PRESENT));
    if (level->snowman > 1) printf("; the pole asks for a snowman of %d", level->snowman);
    printf(".\n");
    free(place);
    return keep_nearest(job, &solution->route);
}

static int search(const Job *job, SolveOptions options) {
    const Level *level = job->level;
    Progress progress = {level, os_is_terminal(stderr), os_seconds(), LOG_SECONDS, 0};
    options.report = show_progress;
    options.context = &progress;
    os_catch_interrupt();
    Solution solution = solve_level(level, &options);
    if (progress.width) fprintf(stderr, "\r%*s\r", progress.width, "");
    double seconds = os_seconds() - progress.started;
    int status = solution.status.found ? report_route(job->call, level, &solution.route, seconds)
                                       : report_failure(job, &solution, seconds);
    replay_free(&solution.route);
    return status;
}

/* Says so before the search, and not after it, where a replay has no place to go. */
static bool check_output(const Call *call, const char *option) {
    const char *path = call_option(call, option);
    if (!path) return true;
    char *folder = path_folder(path);
    const char *fault = NULL;
    if (os_file_kind(folder) != FILE_FOLDER) fault = "its folder does not exist";
    if (!*path || os_file_kind(path) == FILE_FOLDER) fault = "it is not a file's name";
    if (fault) cli_complain("cannot write %s: %s", path, fault);
    free(folder);
    return !fault && !call_would_replace(call, option, ".level");
}

static bool read_options(const Call *call, SolveOptions *options) {
    int megabytes = DEFAULT_MEGABYTES;
    *options = (SolveOptions){.presents = call_option(call, "presents") != NULL,
                              .threads = clamp_int(os_cpu_count(), 1, MOST_THREADS),
                              .seconds = DEFAULT_SECONDS};
    bool good = call_real(call, "seconds", 0.01, MOST_SECONDS, &options->seconds) &&
                call_int(call, "balls", 1, MOST_BALLS, &options->ball_limit) &&
                call_int(call, "threads", 1, MOST_THREADS, &options->threads) &&
                call_int(call, "memory", LEAST_MEGABYTES, MOST_MEGABYTES, &megabytes);
    options->memory = (size_t)megabytes << 20;
    return good && check_output(call, "output") && check_output(call, "nearest");
}

/* A route starts with its opening's inputs, so it may take the opening's file, unless that has
 * comments or carries a level other than the game's own copy of this one. */
static bool holds_more_than_inputs(const Document *opening, const Level *level) {
    const char *copy = strstr(opening->text, level->source);
    const char *comment = strpbrk(opening->text, ";#");
    if (copy) return (comment && comment < copy) || strpbrk(copy + strlen(level->source), ";#");
    for (int i = 0; i < LEVEL_SECTION_COUNT; i++)
        if (document_section(opening, LEVEL_SECTIONS[i])) return true;
    return comment;
}

static void read_opening(Job *job, const char *path, Diagnostics *diagnostics) {
    Document *document = document_open_input(path, REPLAY_MAX_BYTES, diagnostics);
    if (document && replay_read_document(document, job->level, &job->opening) &&
        holds_more_than_inputs(document, job->level))
        job->precious_opening = path;
    document_free(document);
}

static int run(const Call *call) {
    SolveOptions options;
    if (!read_options(call, &options)) return STATUS_WRONG_CALL;
    Diagnostics diagnostics = {0};
    Job job = {call, .level = cli_read_level(call->operands[0], &diagnostics)};
    const char *from = call_option(call, "from");
    if (job.level && from) {
        read_opening(&job, from, &diagnostics);
        options.opening = &job.opening.replay;
    }
    int status = cli_report(&diagnostics);
    if (would_lose_input(&job, call_option(call, "output")) ||
        would_lose_input(&job, call_option(call, "nearest")))
        status = STATUS_WRONG_CALL;
    if (job.level && status == STATUS_YES) status = search(&job, options);
    replay_file_free(&job.opening);
    level_free(job.level);
    return status;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Search for a route through a level",
    .details =
        "Finding no route does not prove that there is none. Ctrl-C keeps the best route so\n"
        "far: in the output if it finishes, and otherwise beside it as NAME.nearest.replay.",
    .options = {{"output", "REPLAY", "Where to write the route", 'o', true},
                {"seconds", "N", "How long to search (60)", 0, false},
                {"from", "REPLAY", "Go on from the end of these inputs", 0, false},
                {"balls", "N", "Use at most this many balls", 0, false},
                {"presents", NULL, "Collect every present", 0, false},
                {"nearest", "REPLAY", "With no route, write the one that came nearest", 0, false},
                {"threads", "N", "How many searches to run (one for each core)", 0, false},
                {"memory", "MB", "How much they may use in all (1024)", 0, false}},
    .run = run,
};
