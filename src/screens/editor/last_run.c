#include "screens/editor/last_run.h"

#include "replay/playback.h"

#include <stdlib.h>

void last_run_take(LastRun *run, const Level *level, Replay replay) {
    last_run_free(run);
    run->replay = replay;
    Sim *sim = sim_new(level);
    Playback playback = playback_start(sim, &run->replay);
    const World *world = playback.world;
    while (!playback_is_over(&playback)) {
        way_note(&run->way, playback_step(&playback), world);
        for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
            if (ball->active) run->end = ball->body.position;
    }
    run->finished = world->finished;
    run->keepable = run->finished && !replay.setup.practice;
    playback_end(&playback);
    sim_free(sim);
}

void last_run_free(LastRun *run) {
    replay_free(&run->replay);
    way_free(&run->way);
    free(run->caption);
    *run = (LastRun){0};
}
