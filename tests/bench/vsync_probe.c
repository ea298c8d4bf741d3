/* Preloaded by responsiveness.py, to stand in for a 60 Hz display with vsync: the renderer passes
 * for a GPU's, and showing a frame blocks until the next refresh. The number of each refresh that
 * gets a frame is written to $PROBE_OUT. */
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const long long NANOSECONDS = 1000000000, REFRESH = 16666667;

/* A preloaded function has nowhere else to keep anything. */
static FILE *out;

int SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    int (*real)(SDL_Renderer *, SDL_RendererInfo *) = dlsym(RTLD_NEXT, "SDL_GetRendererInfo");
    int result = real(renderer, info);
    info->flags |= SDL_RENDERER_ACCELERATED;
    return result;
}

int SDL_RenderSetVSync(SDL_Renderer *renderer, int vsync) {
    (void)renderer;
    (void)vsync;
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    ((void (*)(SDL_Renderer *))dlsym(RTLD_NEXT, "SDL_RenderPresent"))(renderer);
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    long long refresh = (time.tv_sec * NANOSECONDS + time.tv_nsec) / REFRESH + 1;
    time = (struct timespec){refresh * REFRESH / NANOSECONDS, refresh * REFRESH % NANOSECONDS};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);

    const char *path = getenv("PROBE_OUT");
    if (!out && path) out = fopen(path, "w");
    if (out) fprintf(out, "%lld\n", refresh);
}
