/* snowstack solve LEVEL: one search, its replay, and what it shows of the level. */
#include "base/os.h"
#include "base/path.h"
#include "cli/solving.h"
#include "level/read.h"
#include "replay/verify.h"
#include "solve/critic.h"
#include "store/snowpack.h"

#include <stdlib.h>
#include <string.h>

typedef struct Job {
    const Call *call;
    Level *level;
    Text without; /* "without 'a' and 'b'" where the level has been changed so; otherwise empty */
    bool improves;
    ReplayFile opening; /* or the route to improve */
    /* The opening's path, where writing a route over that file would lose something; or NULL. */
    const char *precious_opening;
} Job;

static bool would_lose_input(const Job *job, const char *output) {
    return call_would_lose(job->call, output, job->call->operands[0]) ||
           call_would_lose(job->call, output, job->precious_opening);
}

/* A route through a changed level must not pass for one through the file. */
static int write_route(const Job *job, const char *path, const Replay *route) {
    if (!job->without.length)
        return solving_write(path, route, job->level, job->call->operands[0], NULL);
    char *name = string_visible(path_name(job->call->operands[0]));
    char *comment = string_format("The level below is %s %s.", name, job->without.chars);
    int status = solving_write(path, route, job->level, NULL, comment);
    free(comment);
    free(name);
    return status;
}

/* Scripts read the first line, so all that is added goes on later ones. */
static int report_route(const Job *job, const Replay *route, double seconds) {
    const char *path = call_option(job->call, "output");
    if (path && write_route(job, path, route) != STATUS_YES) return STATUS_WRONG_CALL;
    Verdict verdict = replay_verify(route, job->level);
    char *name = string_visible(path ? path : job->call->operands[0]);
    printf("%s: finishes in %s with %d ball%s and %d present%s; %zu input line%s, found in %s s\n",
           name, ticks_text(verdict.ticks).chars, verdict.balls_used, plural(verdict.balls_used),
           verdict.presents, plural(verdict.presents), route->hold_count,
           plural((long long)route->hold_count), number_text(seconds, 1).chars);
    if (job->without.length)
        printf("That is the level %s%s.\n", job->without.chars,
               path ? ", which the replay carries" : "");
    if (job->improves) solving_print_gain(job->level, &job->opening.replay, route);
    char *remarks = critic_of_route(job->level, route);
    if (*remarks) printf("On this route: %s.\n", remarks);
    free(remarks);
    free(name);
    return STATUS_YES;
}

/* The route that came nearest never takes the output's place, which may hold a good replay. */
static int keep_nearest(const Job *job, const Replay *route) {
    const char *asked = call_option(job->call, "nearest");
    const char *output = call_option(job->call, "output");
    if (!asked && !(output && os_interrupted())) return STATUS_NO;
    char *path = asked ? string_copy(asked) : path_with_extension(output, ".nearest.replay");
    int status = would_lose_input(job, path) ? STATUS_WRONG_CALL : write_route(job, path, route);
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
    if (solution->walled_in) {
        char *reason = critic_of_walls(level, solution->walled_in);
        printf("Found no route: %s.\n", reason);
        free(reason);
        return keep_nearest(job, &solution->route);
    }
    char *place = critic_place(level, status->nearest);
    printf("Found no route in %s s, among %lld state%s; there may still be one.\n",
           number_text(seconds, 1).chars, (long long)status->states, plural(status->states));
    printf("A ball got as far as %s", place);
    if (call_option(call, "presents"))
        printf(", with %d of %d presents", status->presents, level_count(level, THING_PRESENT));
    if (level->snowman > 1) printf("; the pole asks for a snowman of %d", level->snowman);
    printf(".\n");
    int result = keep_nearest(job, &solution->route);
    char *remarks = critic_of_tries(level, &solution->deeds);
    printf("In one try or another: %s.\n", remarks);
    free(remarks);
    free(place);
    return result;
}

static int search(const Job *job, SolveOptions options) {
    double seconds = 0;
    Solution solution = solving_search(job->level, options, &seconds);
    int status = solution.status.found ? report_route(job, &solution.route, seconds)
                                       : report_failure(job, &solution, seconds);
    if (!solution.status.found && job->without.length)
        printf("That is the level %s.\n", job->without.chars);
    replay_free(&solution.route);
    return status;
}

static int improve(const Job *job, SolveOptions options) {
    Replay faster;
    double seconds = 0;
    if (!solving_improve(job->call, job->level, &job->opening.replay, options, &faster, &seconds))
        return STATUS_NO;
    int status = report_route(job, &faster, seconds);
    replay_free(&faster);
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
    return !fault && !call_would_replace(call, option, ".level") &&
           !call_would_replace(call, option, SNOWPACK_EXTENSION);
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

/* An improved route has other inputs, and those that a person played cannot be made again. */
static bool is_played_by_hand(const Job *job) {
    return job->improves && !(job->opening.replay.assists & ASSIST_SOLVER);
}

static void read_opening(Job *job, const char *path, Diagnostics *diagnostics) {
    Document *document = document_open_input(path, REPLAY_MAX_BYTES, diagnostics);
    if (document && replay_read_document(document, job->level, &job->opening) &&
        (job->without.length || is_played_by_hand(job) ||
         holds_more_than_inputs(document, job->level)))
        job->precious_opening = path;
    document_free(document);
}

static bool given_earlier(const Strings *values, size_t index) {
    for (size_t i = 0; i < index; i++)
        if (strcmp(values->items[i], values->items[index]) == 0) return true;
    return false;
}

/* Makes air of each mark that --without names. Returns false, having said why, where it cannot. */
static bool remove_marks(Job *job) {
    const Strings *marks = call_values(job->call, "without");
    for (size_t i = 0; i < marks->count; i++) {
        if (given_earlier(marks, i)) continue;
        Diagnostics faults = {0};
        Level *changed = level_without(job->level, marks->items[i], &faults);
        for (size_t k = 0; k < faults.count; k++)
            cli_complain("%s: %s", job->call->operands[0], faults.items[k].message);
        diagnostics_free(&faults);
        if (!changed) return false;
        level_free(job->level);
        job->level = changed;
        text_add_format(&job->without, "%s '%s'", i ? " and" : "without", marks->items[i]);
    }
    return true;
}

int solve_one_level(const Call *call, SolveOptions options) {
    bool improves = call_option(call, "improve") != NULL;
    if (!call_option(call, "output")) return call_refuse(call, "solve needs -o REPLAY");
    if (improves && (call_option(call, "from") || call_option(call, "nearest")))
        return call_refuse(call,
                           "--improve starts from a whole route, so takes no --from or --nearest");
    if (!check_output(call, "output") || !check_output(call, "nearest")) return STATUS_WRONG_CALL;
    Diagnostics diagnostics = {0};
    Job job = {call, .level = cli_read_level(call->operands[0], &diagnostics),
               .improves = improves};
    const char *from = call_option(call, improves ? "improve" : "from");
    bool ready = job.level && remove_marks(&job);
    if (ready && from) {
        read_opening(&job, from, &diagnostics);
        options.opening = &job.opening.replay;
    }
    int status = cli_report(&diagnostics);
    if ((job.level && !ready) || would_lose_input(&job, call_option(call, "output")) ||
        would_lose_input(&job, call_option(call, "nearest")))
        status = STATUS_WRONG_CALL;
    if (job.level && status == STATUS_YES)
        status = improves ? improve(&job, options) : search(&job, options);
    replay_file_free(&job.opening);
    text_free(&job.without);
    level_free(job.level);
    return status;
}
