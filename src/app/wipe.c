#include "app/wipe.h"

#include "base/mem.h"
#include "view/transition.h"

#include <stdlib.h>

static const double FADE_SECONDS = 0.18, DRIFT_SECONDS = 0.5;

/* The first frame of a new screen is slow, and must not use up the transition. */
static const double LONGEST_STEP = 0.04;

struct Wipe {
    SDL_Renderer *renderer;
    SDL_Texture *still;
    Transition transition;
    double age;
};

static SDL_Texture *take_still(SDL_Renderer *renderer) {
    int width = 0, height = 0, pitch = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Texture *still = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, width, height);
    if (!still) return NULL;
    void *pixels = NULL;
    if (SDL_LockTexture(still, NULL, &pixels, &pitch) == 0) {
        int error = SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, pitch);
        SDL_UnlockTexture(still);
        if (!error) return still;
    }
    SDL_DestroyTexture(still);
    return NULL;
}

Wipe *wipe_new(SDL_Renderer *renderer, Transition transition) {
    SDL_Texture *still = take_still(renderer);
    if (!still) return NULL;
    if (transition == TRANSITION_FADE) SDL_SetTextureBlendMode(still, SDL_BLENDMODE_BLEND);
    Wipe *wipe = mem_alloc(1, sizeof *wipe);
    *wipe = (Wipe){.renderer = renderer, .still = still, .transition = transition};
    return wipe;
}

void wipe_free(Wipe *wipe) {
    if (wipe) SDL_DestroyTexture(wipe->still);
    free(wipe);
}

bool wipe_draw(Wipe *wipe, Canvas *canvas, double seconds) {
    wipe->age += lesser(seconds, LONGEST_STEP);
    bool fading = wipe->transition == TRANSITION_FADE;
    double done = wipe->age / (fading ? FADE_SECONDS : DRIFT_SECONDS);
    if (done >= 1) return false;
    if (fading) SDL_SetTextureAlphaMod(wipe->still, (Uint8)((1 - done) * SDL_ALPHA_OPAQUE));
    if (fading || done < 0.5) SDL_RenderCopy(wipe->renderer, wipe->still, NULL, NULL);
    if (!fading) transition_draw(canvas, 2 * done);
    return true;
}
