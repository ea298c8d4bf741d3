#include "campaign/report.h"

#include "base/os.h"
#include "base/path.h"
#include "campaign/audit.h"
#include "campaign/sloppy.h"
#include "solve/solve.h"

#include <stdlib.h>

static const size_t SOLVER_MEMORY = (size_t)1 << 30;

typedef struct Totals {
    int sound, several_balls, hops_through, steady, solved, shortcuts;
    int busy_ticks;
} Totals;

static double seconds_in(int ticks) { return (double)ticks / TICKS_PER_SECOND; }

/* Prints a column with the solver's time, and its CPU time, or a dash. */
static bool print_solving(const Level *level, ReportOptions options, int ball_limit) {
    SolveOptions solving = {.ball_limit = ball_limit,
                            .threads = options.threads,
                            .seconds = options.seconds,
                            .memory = SOLVER_MEMORY};
    double started = os_seconds();
    double cpu_started = os_cpu_seconds();
    Solution solution = solve_level(level, &solving);
    if (solution.status.found)
        printf(" %5.1f (%5.1f)", os_seconds() - started, os_cpu_seconds() - cpu_started);
    else
        printf(" %5s (%5.1f)", "none", os_cpu_seconds() - cpu_started);
    replay_free(&solution.route);
    return solution.status.found;
}

static void print_row(const Audit *audit, ReportOptions options, Totals *totals) {
    const Level *level = audit->level;
    int balls = audit->verdict.balls_used;
    printf(" %-10s %-10s %4s", proof_name(audit->route), proof_name(audit->present),
           audit->hops_through ? "YES" : "no");
    if (audit->route == PROOF_GOOD) {
        printf(" %5.1f %5.1f %5.1f%c %5d %5d %5.0f%%", seconds_in(audit->verdict.ticks),
               seconds_in(audit->idle_ticks), seconds_in(level->par_ticks),
               level->par_ticks < audit->verdict.ticks ? '!' : ' ', balls, audit->lines,
               100 * audit->sloppy_share);
        totals->several_balls += balls > 1;
        totals->steady += audit->sloppy_share >= 0.5;
        totals->busy_ticks += audit->verdict.ticks - audit->idle_ticks;
    } else {
        printf("%38s", "");
    }
    totals->sound += !audit->warnings && audit->route == PROOF_GOOD && audit->present == PROOF_GOOD;
    totals->hops_through += audit->hops_through;
    fflush(stdout);
    if (options.solve) totals->solved += print_solving(level, options, 0);
    if (options.fewer && audit->route == PROOF_GOOD && balls > 1)
        totals->shortcuts += print_solving(level, options, balls - 1);
}

static void print_totals(Totals totals, size_t count, ReportOptions options) {
    printf("\nOf %zu level%s:\n", count, plural((long long)count));
    printf("%4d with no warning and both replays in order\n", totals.sound);
    printf("%4d whose replay uses more than one ball\n", totals.several_balls);
    printf("%4d finished by holding Right and hopping\n", totals.hops_through);
    printf("%4d whose replay survives half of %d sloppy tries\n", totals.steady, SLOPPY_TRIES);
    if (options.solve) printf("%4d solved from nothing in %g s\n", totals.solved, options.seconds);
    if (options.fewer) printf("%4d solved with a ball fewer\n", totals.shortcuts);
    printf("The replays add up to %s without idling.\n", ticks_text(totals.busy_ticks).chars);
}

bool report_levels(const Strings *paths, ReportOptions options) {
    printf("%-28s %-10s %-10s %4s %5s %5s %5s  %5s %5s %6s%s%s\n", "level", "replay", "present",
           "hops", "time", "idle", "par", "balls", "lines", "sloppy",
           options.solve ? "   solve (CPU)" : "", options.fewer ? "   fewer (CPU)" : "");
    Totals totals = {0};
    for (size_t i = 0; i < paths->count; i++) {
        Diagnostics diagnostics = {0};
        Audit audit = audit_level(paths->items[i], SLOPPY_TRIES, &diagnostics);
        diagnostics_print(&diagnostics, stderr);
        diagnostics_free(&diagnostics);
        char *name = path_stem(paths->items[i]);
        printf("%-28s", name);
        free(name);
        if (audit.level) {
            print_row(&audit, options, &totals);
            level_free(audit.level);
        }
        printf("%s\n", audit.level ? "" : " cannot be read");
        fflush(stdout);
    }
    print_totals(totals, paths->count, options);
    return (size_t)totals.sound == paths->count;
}
