/* Prints the final hash of seeded random play on seeded random maps, a line for each, so that two
 * builds can be compared. The suite compares it with hashes.txt, which pins rules 1. */
#include "chaos.h"

#include "base/os.h"
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAPS = 40, TICKS = 30 * TICKS_PER_SECOND };

int main(void) {
    static Buttons buttons[TICKS];
    os_run_muted(sim_load_library);
    World *world = world_new();
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        Level *level = chaos_level(seed);
        Sim *sim = sim_new(level);
        chaos_buttons(seed, buttons, TICKS);
        sim_start(sim, world, NULL);
        for (int tick = 0; tick < TICKS; tick++) sim_tick(sim, world, buttons[tick]);
        printf("%016" PRIx64 " %016" PRIx64 "\n", level->hash, world_hash(world));
        sim_free(sim);
        level_free(level);
    }
    free(world);
    return 0;
}
