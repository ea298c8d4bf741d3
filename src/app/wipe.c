#include "app/wipe.h"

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

bool wipe_draw(Wipe *wipe, Canvas *canvas, double seconds) {
    wipe->age += lesser(seconds, LONGEST_STEP);
    bool fading = wipe->transition == TRANSITION_FADE;
    double done = wipe->age / (fading ? FADE_SECONDS : DRIFT_SECONDS);
    if (done >= 1) return false;
    if (fading || done < 0.5) still_draw(canvas, wipe->still, fading ? 1 - done : 1);
    if (!fading) transition_draw(canvas, 2 * done);
    return true;
}
