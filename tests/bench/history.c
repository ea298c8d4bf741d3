/* What an hour of history with 20 moving balls costs: its memory, and a seek in CPU time. */
#include "base/os.h"
#include "base/rng.h"
#include "level/read.h"
#include "replay/timeline.h"

#include <assert.h>

enum { BALLS = 20, HOUR = 60 * 60 * TICKS_PER_SECOND, SEEKS = 1000, LONGEST_HOLD = 60 };

static const double MOST_MEGABYTES = 64, MOST_MILLISECONDS = 16;

/* A closed room, with the pole out of reach. */
static const char ROOM[] = "[map]\n"
                           "G\n"
                           "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
                           "..........b.b.b.b.b.b.b.b.b.b.b.b.b.b.b.b.b.b.b.b...........\n"
                           "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
                           "[legend]\nb = ball active\n";

/* Returns the most memory that the history ever held. */
static size_t play_an_hour(Timeline *timeline, Rng *rng) {
    size_t most = 0;
    while (timeline_tick(timeline) < HOUR) {
        /* To and fro, with Down held so that no ball climbs another and stops it. */
        int hold = rng_int(rng, 1, LONGEST_HOLD);
        for (int tick = 0; tick < 2 * hold; tick++) {
            timeline_record(timeline, BUTTON_DOWN | (tick < hold ? BUTTON_LEFT : BUTTON_RIGHT));
            if (timeline_bytes(timeline) > most) most = timeline_bytes(timeline);
        }
    }
    const World *world = timeline_world(timeline);
    assert(world->ball_count == BALLS);
    for (int i = 0; i < BALLS; i++) assert(world->balls[i].active);
    return most;
}

int main(void) {
    os_run_muted(sim_load_library);
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("history", ROOM, &diagnostics);
    assert(level);
    Sim *sim = sim_new(level);
    Timeline *timeline = timeline_new(sim, NULL);
    Rng rng = {1};
    double megabytes = (double)play_an_hour(timeline, &rng) / 1e6;

    double slowest = 0, total = 0;
    for (int i = 0; i < SEEKS; i++) {
        double start = os_cpu_seconds();
        timeline_seek(timeline, rng_int(&rng, 0, HOUR));
        double milliseconds = (os_cpu_seconds() - start) * 1e3;
        slowest = greater(slowest, milliseconds);
        total += milliseconds;
    }
    printf("An hour of history with %d balls\n", BALLS);
    printf("  memory at its peak      %6.1f MB  (at most %.0f)\n", megabytes, MOST_MEGABYTES);
    printf("  slowest of %d seeks   %6.2f ms  (at most %.0f; mean %.2f)\n", SEEKS, slowest,
           MOST_MILLISECONDS, total / SEEKS);

    timeline_free(timeline);
    sim_free(sim);
    level_free(level);
    diagnostics_free(&diagnostics);
    return megabytes > MOST_MEGABYTES || slowest > MOST_MILLISECONDS;
}
