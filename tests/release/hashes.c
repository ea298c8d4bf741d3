/* Prints final hashes, a line each, so that builds can be compared: of seeded random play on seeded
 * random maps, and then of every replay in the folders given. With --machines first, the maps
 * include those of rules 2. */
#include "support/chaos.h"

#include "base/os.h"
#include "base/path.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAPS = 40, MACHINE_MAPS = 16, TICKS = 30 * TICKS_PER_SECOND };

static void print_random_play(uint64_t seed, int rules) {
    static Buttons buttons[TICKS];
    Level *level = rules == 1 ? chaos_level(seed) : chaos_machine_level(seed);
    Sim *sim = sim_new(level);
    World *world = world_new();
    (rules == 1 ? chaos_buttons : chaos_tuck_buttons)(seed, buttons, TICKS);
    sim_start(sim, world, &(SimSetup){.rules = rules});
    for (int tick = 0; tick < TICKS; tick++) sim_tick(sim, world, buttons[tick]);
    printf("%016" PRIx64 " %016" PRIx64 " %s %" PRIu64 "\n", level->hash, world_hash(world),
           rules == 1 ? "seed" : "machines", seed);
    free(world);
    sim_free(sim);
    level_free(level);
}

static bool print_replay(const char *path) {
    ReplayFile file;
    Diagnostics diagnostics = {0};
    bool read = replay_read_file(path, NULL, &file, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!read) return false;
    Verdict verdict = replay_verify(&file.replay, file.level);
    printf("%016" PRIx64 " %016" PRIx64 " %s\n", file.level->hash, verdict.hash, path);
    replay_file_free(&file);
    return true;
}

int main(int argc, char **argv) {
    os_run_muted(sim_load_library);
    for (uint64_t seed = 0; seed < MAPS; seed++) print_random_play(seed, 1);
    bool machines = argc > 1 && strcmp(argv[1], "--machines") == 0;
    for (uint64_t seed = 0; machines && seed < MACHINE_MAPS; seed++) print_random_play(seed, 2);
    bool good = true;
    Strings paths = {0};
    for (int i = 1 + machines; i < argc; i++)
        good &= path_find_files(argv[i], ".replay", &paths) == 0;
    for (size_t i = 0; i < paths.count; i++) good &= print_replay(paths.items[i]);
    strings_free(&paths);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
