/* Growth, by the distance that a ball itself rolls on snow. */
#include "sim/ball.h"

static double snow_gathered(const Sim *sim, const Ball *ball, const BallNotes *notes) {
    if (!ball->body.ground.solid || ball->body.ground.surface != SURFACE_SNOW) return 0;
    if (notes->landed) return sim->tuning->landing_distance;
    return notes->before.body.ground.solid ? vec_length(notes->step) : 0;
}

static void grow(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    double needed = tuning_size(sim->tuning, ball->size)->growth_distance;
    ball->progress =
        lesser(1, ball->progress + snow_gathered(sim, ball, &sim->notes[index]) / needed);
    if (ball->progress < 1) return;

    if (ball->size < SIZE_COUNT) {
        if (ball_resize(sim, index, ball->size + 1)) emit_ball(sim, EVENT_GROW, ball, 0);
        return;
    }
    ball->overgrown = true;
    ball->progress = 0;
    emit_ball(sim, EVENT_OVERGROW, ball, 0);
    ball_make_inert(sim, ball);
}

void growth_apply(Sim *sim) {
    for (int i = 0; i < sim->world->ball_count; i++) {
        const Ball *ball = &sim->world->balls[i];
        if (sim->notes[i].awake && !ball->gone && !ball_immovable(ball)) grow(sim, i);
    }
}
