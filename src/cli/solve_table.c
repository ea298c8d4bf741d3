/* snowstack solve DIR: a search and a row for each level, and the replays that are missing. */
#include "base/encoding.h"
#include "base/os.h"
#include "base/path.h"
#include "cli/solving.h"
#include "replay/verify.h"
#include "solve/critic.h"

#include <stdlib.h>
#include <string.h>

typedef struct Survey {
    const Call *call;
    SolveOptions options;
    int name_width;
    int tried, solved, written, kept;
} Survey;

static int string_width(const char *string) { return utf8_width(string, (int)strlen(string)); }

/* Its path within the folder. */
static const char *name_within(const Survey *survey, const char *path) {
    const char *name = path + strlen(survey->call->operands[0]);
    while (os_is_separator(*name)) name++;
    return name;
}

static void print_row(const Survey *survey, const char *name, const char *result, const char *time,
                      const char *balls, const char *seconds, const char *remarks) {
    char *shown = string_visible(name);
    printf("%s%*s  %-8s %9s %5s %7s%s%s\n", shown, survey->name_width - string_width(shown), "",
           result, time, balls, seconds, *remarks ? "  " : "", remarks);
    fflush(stdout);
    free(shown);
}

/* Writes the route to the level's own place under the output, unless a file is there. */
static int save_route(Survey *survey, const char *path, const Level *level, const Replay *route) {
    const char *output = call_option(survey->call, "output");
    if (!output) return STATUS_YES;
    char *twin = path_join(output, name_within(survey, path));
    char *target =
        path_with_extension(twin, survey->options.presents ? ".present.replay" : ".replay");
    char *folder = path_folder(target);
    int status = STATUS_YES;
    if (os_file_kind(target) != FILE_MISSING) {
        survey->kept++;
    } else {
        const char *link = os_file_kind(path) == FILE_PLAIN ? path : NULL;
        status = cli_report_write(folder, os_make_folders(folder));
        if (status == STATUS_YES) status = solving_write(target, route, level, link, NULL);
        survey->written += status == STATUS_YES;
    }
    free(folder);
    free(target);
    free(twin);
    return status;
}

static char *remarks_on_failure(const Level *level, const Solution *solution) {
    if (!solution->status.states) return string_copy("more balls start than are allowed, or none");
    if (solution->walled_in) return critic_of_walls(level, solution->walled_in);
    char *place = critic_place(level, solution->status.nearest);
    char *tries = critic_of_tries(level, &solution->deeds);
    char *remarks = string_format("as far as %s; %s", place, tries);
    free(tries);
    free(place);
    return remarks;
}

static int search(Survey *survey, const char *path, const Level *level) {
    const char *name = name_within(survey, path);
    double seconds = 0;
    Solution solution = solving_search(level, survey->options, &seconds);
    char *took = string_format("%.1f", seconds);
    int status = STATUS_NO;
    char *remarks = NULL;
    if (solution.status.found) {
        Verdict verdict = replay_verify(&solution.route, level);
        remarks = critic_of_route(level, &solution.route);
        print_row(survey, name, "solved", ticks_text(verdict.ticks).chars,
                  number_text(verdict.balls_used, 0).chars, took, remarks);
        status = save_route(survey, path, level, &solution.route);
        survey->solved++;
    } else {
        remarks = remarks_on_failure(level, &solution);
        print_row(survey, name, os_interrupted() ? "stopped" : "unsolved", "-", "-", took, remarks);
    }
    free(took);
    free(remarks);
    replay_free(&solution.route);
    return status;
}

static int try_level(Survey *survey, const char *path) {
    Diagnostics diagnostics = {0};
    Level *level = cli_read_level(path, &diagnostics);
    int status = cli_report(&diagnostics);
    if (level)
        status = search(survey, path, level);
    else
        print_row(survey, name_within(survey, path), "faulty", "-", "-", "-", "");
    level_free(level);
    survey->tried++;
    return status;
}

static bool check_call(const Call *call) {
    static const char *const FOR_ONE_LEVEL[] = {"from", "improve", "nearest", "without", NULL};
    for (const char *const *option = FOR_ONE_LEVEL; *option; option++) {
        if (!call_option(call, *option)) continue;
        call_refuse(call, "--%s is for one level, and '%s' holds several", *option,
                    call->operands[0]);
        return false;
    }
    const char *output = call_option(call, "output");
    if (!output || os_file_kind(output) == FILE_FOLDER) return true;
    if (*output && os_file_kind(output) == FILE_MISSING && !path_has_extension(output, ".replay"))
        return true;
    call_refuse(call, "-o must name a folder for the replays of '%s', and '%s' is not one",
                call->operands[0], output);
    return false;
}

static void print_totals(const Survey *survey, size_t count) {
    printf("\nSolved %d of %zu level%s", survey->solved, count, plural((long long)count));
    if ((size_t)survey->tried < count) printf("; stopped after %d", survey->tried);
    if (call_option(survey->call, "output"))
        printf("; wrote %d replay%s", survey->written, plural(survey->written));
    if (survey->kept) printf(", and kept the %d already there", survey->kept);
    printf(".\n");
}

int solve_every_level(const Call *call, SolveOptions options) {
    if (!check_call(call)) return STATUS_WRONG_CALL;
    Strings paths = {0};
    int status = call_find_files(call, (const char *[]){".level", NULL}, &paths);
    Survey survey = {call, options, .name_width = string_width("level")};
    for (size_t i = 0; i < paths.count; i++) {
        char *shown = string_visible(name_within(&survey, paths.items[i]));
        if (string_width(shown) > survey.name_width) survey.name_width = string_width(shown);
        free(shown);
    }
    if (paths.count) print_row(&survey, "level", "result", "time", "balls", "seconds", "remarks");
    for (size_t i = 0; i < paths.count; i++)
        status =
            status_worse(status, os_interrupted() ? STATUS_NO : try_level(&survey, paths.items[i]));
    if (paths.count) print_totals(&survey, paths.count);
    strings_free(&paths);
    return status;
}
