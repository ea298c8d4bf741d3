/* What a frame asks of OpenGL at 1280 x 720, counted as it reaches Mesa, over the replays that are
 * given as arguments. A level's first frame, which uploads all that is in view, stands apart. */
#include "../view/monitor.h"
#include "gl_probe.h"

#include "base/os.h"

#include <stdlib.h>
#include <string.h>

static const double MB_PER_PIXEL = 4e-6;

static GlCounts count_frame(const Showing *showing) {
    gl_counts = (GlCounts){0};
    showing_step(showing);
    SDL_RenderPresent(showing->monitor->renderer);
    return gl_counts;
}

static void measure(const char *path) {
    Monitor monitor = monitor_open("opengl", 1280, 720);
    Showing showing = showing_open(&monitor, path);
    GlCounts first = count_frame(&showing), all = {0}, most = {0};
    for (int frame = 1; frame < showing.frames; frame++) {
        GlCounts one = count_frame(&showing);
        all = (GlCounts){all.draws + one.draws, all.uploads + one.uploads,
                         all.uploaded_pixels + one.uploaded_pixels};
        most = (GlCounts){SDL_max(most.draws, one.draws), SDL_max(most.uploads, one.uploads),
                          SDL_max(most.uploaded_pixels, one.uploaded_pixels)};
    }
    double frames = showing.frames - 1;
    printf("%-40s %6.0f %5ld %8.1f %5ld %8.2f %5.1f %8.1f\n", strrchr(path, '/') + 1,
           (double)all.draws / frames, most.draws, (double)all.uploads / frames, most.uploads,
           (double)all.uploaded_pixels * MB_PER_PIXEL / frames,
           (double)most.uploaded_pixels * MB_PER_PIXEL,
           (double)first.uploaded_pixels * MB_PER_PIXEL);
    showing_close(&showing);
    monitor_close(&monitor);
}

int main(int argc, char **argv) {
    SDL_setenv("SDL_VIDEO_EGL_DRIVER", GL_PROBE, true);
    os_run_muted(sim_load_library);
    printf("%-40s %12s %14s %14s %8s\n", "a frame: mean and most", "draw calls", "uploads",
           "MB uploaded", "first MB");
    for (int i = 1; i < argc; i++) measure(argv[i]);
    return EXIT_SUCCESS;
}
