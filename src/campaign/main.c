/* campaign: measures levels against what the campaign asks of them, and steadies their replays. */
#include "base/os.h"
#include "base/path.h"
#include "campaign/report.h"
#include "campaign/sloppy.h"
#include "campaign/steady.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_NO = 1, EXIT_WRONG_CALL = 2, STEADY_WORK = 5000000 };

static const char USAGE[] =
    "Usage: campaign [--solve] [--fewer] [--seconds N] [--threads N] LEVEL-OR-FOLDER...\n"
    "       campaign steady [--effort N] [--seed N] REPLAY...\n"
    "\n"
    "The first prints a table of the levels and the replays beside them.\n"
    "  --solve      time the solver from nothing\n"
    "  --fewer      ask the solver for a route with one ball fewer than the replay's\n"
    "  --seconds N  for each search (60)\n"
    "  --threads N  for each search (one for each core)\n"
    "The second rewrites finishing replays so that they survive sloppy hands.\n"
    "  --effort N   work N times as long as usual\n"
    "  --seed N     try other changes\n";

typedef struct Arguments {
    ReportOptions report;
    double effort;
    uint64_t seed;
} Arguments;

static bool parse_options(int argc, char **argv, Arguments *arguments) {
    static const struct option OPTIONS[] = {{"solve", no_argument, NULL, 's'},
                                            {"fewer", no_argument, NULL, 'f'},
                                            {"seconds", required_argument, NULL, 'n'},
                                            {"threads", required_argument, NULL, 't'},
                                            {"effort", required_argument, NULL, 'e'},
                                            {"seed", required_argument, NULL, 'r'},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        double number = 1;
        if (optarg && number_parse(optarg, strlen(optarg), &number) != NUMBER_OK) return false;
        if (number <= 0 || number > 1e6) return false;
        switch (option) {
        case 's': arguments->report.solve = true; break;
        case 'f': arguments->report.fewer = true; break;
        case 'n': arguments->report.seconds = number; break;
        case 't': arguments->report.threads = (int)number; break;
        case 'e': arguments->effort = number; break;
        case 'r': arguments->seed = (uint64_t)number; break;
        default: return false;
        }
    }
    return optind < argc;
}

static double print_route(const char *label, const Replay *route, const Level *level, Goal goal) {
    double share = sloppy_share(level, route, goal, SLOPPY_TRIES);
    printf("  %-7s %s, %zu lines, %.0f%% of sloppy tries finish\n", label,
           ticks_text(replay_ticks(route)).chars, route->hold_count, 100 * share);
    return share;
}

static bool steady_and_write(const char *path, ReplayFile *file, Arguments arguments) {
    Replay *route = &file->replay;
    Verdict verdict = replay_verify(route, file->level);
    if (!verdict.finished) {
        fprintf(stderr, "%s: error: it does not finish the level\n", path);
        return false;
    }
    Goal goal = {verdict.balls_used, verdict.presents};
    replay_truncate(route, verdict.ticks);
    printf("%s\n", path);
    double before = print_route("before:", route, file->level, goal);
    Replay steadied = replay_copy(route);
    steady_route(&steadied, file->level, goal, (int64_t)(STEADY_WORK * arguments.effort),
                 arguments.seed + verdict.hash);
    double after = print_route("after:", &steadied, file->level, goal);
    if (after >= lesser(before, STEADY_ENOUGH))
        route = &steadied;
    else
        printf("  That is no better, so the inputs stay as they were.\n");

    replay_renew_checks(route, file->level);
    int error = file->level_path ? replay_write_linked(path, route, file->level_path)
                                 : replay_write_file(path, route, file->level);
    if (error) fprintf(stderr, "%s: error: %s\n", path, strerror(error));
    replay_free(&steadied);
    return !error;
}

static int run_steady(char **paths, int count, Arguments arguments) {
    int status = EXIT_SUCCESS;
    for (int i = 0; i < count; i++) {
        Diagnostics diagnostics = {0};
        ReplayFile file = {0};
        if (!replay_read_file(paths[i], NULL, &file, &diagnostics) ||
            !steady_and_write(paths[i], &file, arguments))
            status = EXIT_NO;
        diagnostics_print(&diagnostics, stderr);
        diagnostics_free(&diagnostics);
        replay_file_free(&file);
    }
    return status;
}

static int run_report(char **paths, int count, ReportOptions options) {
    Strings levels = {0};
    for (int i = 0; i < count; i++) {
        if (os_file_kind(paths[i]) != FILE_FOLDER || path_find_files(paths[i], ".level", &levels))
            strings_push(&levels, string_copy(paths[i]));
    }
    bool sound = report_levels(&levels, options);
    strings_free(&levels);
    return sound ? EXIT_SUCCESS : EXIT_NO;
}

int main(int argc, char **argv) {
    Arguments arguments = {.report = {.seconds = 60, .threads = os_cpu_count()}, .effort = 1};
    if (!parse_options(argc, argv, &arguments) ||
        (strcmp(argv[optind], "steady") == 0 && optind + 1 == argc)) {
        fputs(USAGE, stderr);
        return EXIT_WRONG_CALL;
    }
    os_run_muted(sim_load_library);
    if (strcmp(argv[optind], "steady") == 0)
        return run_steady(argv + optind + 1, argc - optind - 1, arguments);
    return run_report(argv + optind, argc - optind, arguments.report);
}
