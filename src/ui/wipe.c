#include "ui/wipe.h"

#include "base/mem.h"
#include "view/still.h"
#include "view/transition.h"

#include <stdlib.h>

static const double FADE_SECONDS = 0.18, DRIFT_SECONDS = 0.5;

/* The first frame of a new screen is slow, and must not use up the transition. */
static const double LONGEST_STEP = 0.04;

struct Wipe {
    Still *still;
    Transition transition;
    double age;
};

Wipe *wipe_new(Canvas *canvas, Transition transition) {
    Still *still = still_take(canvas);
    if (!still) return NULL;
    Wipe *wipe = mem_alloc(1, sizeof *wipe);
    *wipe = (Wipe){.still = still, .transition = transition};
    return wipe;
}

void wipe_free(Wipe *wipe) {
    if (wipe) still_free(wipe->still);
    free(wipe);
}

/* From 0 to 1. */
static double progress_of(const Wipe *wipe) {
    return wipe->age / (wipe->transition == TRANSITION_FADE ? FADE_SECONDS : DRIFT_SECONDS);
}

bool wipe_advance(Wipe *wipe, double seconds) {
    wipe->age += lesser(seconds, LONGEST_STEP);
    return progress_of(wipe) < 1;
}

void wipe_draw(const Wipe *wipe, Canvas *canvas) {
    bool fading = wipe->transition == TRANSITION_FADE;
    double done = progress_of(wipe);
    if (fading || done < 0.5) still_draw(canvas, wipe->still, fading ? 1 - done : 1);
    if (!fading) transition_draw(canvas, 2 * done);
}
