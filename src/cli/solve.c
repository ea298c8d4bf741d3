/* snowstack solve: searches for routes, writes them as replays, and criticises their levels. */
#include "base/os.h"
#include "cli/solving.h"

enum {
    DEFAULT_SECONDS = 60,
    MOST_SECONDS = 7 * 24 * 60 * 60,
    MOST_THREADS = 256,
    DEFAULT_MEGABYTES = 1024,
    LEAST_MEGABYTES = 16,
    MOST_MEGABYTES = 1 << 16,
    MOST_BALLS = 1000000,
};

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
    return good;
}

static int run(const Call *call) {
    SolveOptions options;
    if (!read_options(call, &options)) return STATUS_WRONG_CALL;
    if (call_option(call, "no-tuck") && !call_option(call, "improve"))
        return call_refuse(call, "--no-tuck is for --improve");
    if (cli_is_pack(call->operands[0])) return solve_every_level(call, options);
    return solve_one_level(call, options);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "PATH",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Search for a route through a level, or each in a folder",
    .details =
        "One level needs -o. A folder or a pack gets a table, and with -o the replays that are\n"
        "not there yet.\n"
        "Finding no route does not prove that there is none. Ctrl-C keeps the best route so\n"
        "far: in the output if it finishes, and otherwise beside it as NAME.nearest.replay.\n"
        "--improve uses all of its seconds, keeps the presents, and never gives a slower route.",
    .options = {{"output", "REPLAY", "Where to write the route; for a folder, a folder", 'o',
                 false},
                {"seconds", "N", "How long to search (60)", 0, false},
                {"from", "REPLAY", "Go on from the end of these inputs", 0, false},
                {"improve", "REPLAY", "Make this finishing replay faster", 0, false},
                {"no-tuck", NULL, "With --improve, never press Tuck", 0, false},
                {"balls", "N", "Use at most this many balls", 0, false},
                {"presents", NULL, "Collect every present", 0, false},
                {"without", "MARK", "Search as if that mark were air; may be repeated", 0, false},
                {"nearest", "REPLAY", "With no route, write the one that came nearest", 0, false},
                {"threads", "N", "How many searches to run (one for each core)", 0, false},
                {"memory", "MB", "How much they may use in all (1024)", 0, false}},
    .run = run,
};
