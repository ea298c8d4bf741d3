/* Preloaded into any SDL2 game by side_by_side.py. It times the game's frames from outside, so that
 * two games are measured by one clock, writes a line of JSON to $PROBE_OUT, and ends the game. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { MAX_FRAMES = 1 << 18 };

/* A preloaded function has nowhere else to keep anything. */
static double gaps[MAX_FRAMES];
static int frames;
static double first_frame, previous, window_start, window_cpu;

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    if (!value) _exit(EXIT_FAILURE);
    return value;
}

/* Whole milliseconds, which read the same whatever locale the game has set. */
static double setting_seconds(const char *name) {
    return (double)strtoll(setting(name), NULL, 10) * 1e-3;
}

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void report(double now) {
    double cpu = seconds(CLOCK_PROCESS_CPUTIME_ID) - window_cpu;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    qsort(gaps, (size_t)frames, sizeof gaps[0], ascending);
    FILE *out = fopen(setting("PROBE_OUT"), "w");
    if (!out) _exit(EXIT_FAILURE);
    fprintf(out,
            "{\"first_frame_ms\":%.0fe-3,\"fps\":%.0fe-3,\"cpu_ms_per_frame\":%.0fe-3,"
            "\"frame_p99_ms\":%.0fe-3,\"peak_rss_mb\":%lde-3}\n",
            (first_frame - setting_seconds("PROBE_START_MS")) * 1e6,
            frames * 1e3 / (now - window_start), cpu * 1e6 / frames, gaps[frames * 99 / 100] * 1e6,
            usage.ru_maxrss * 1000 / 1024);
    _exit(fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void frame_shown(void) {
    double now = seconds(CLOCK_MONOTONIC);
    if (first_frame == 0) first_frame = now;
    if (now - first_frame < setting_seconds("PROBE_WARM_UP_MS")) return;
    if (window_start == 0) {
        window_start = now;
        window_cpu = seconds(CLOCK_PROCESS_CPUTIME_ID);
    } else {
        gaps[frames++] = now - previous;
        if (now - window_start >= setting_seconds("PROBE_MEASURE_MS") || frames == MAX_FRAMES)
            report(now);
    }
    previous = now;
}

void SDL_RenderPresent(void *renderer) {
    ((void (*)(void *))dlsym(RTLD_NEXT, "SDL_RenderPresent"))(renderer);
    frame_shown();
}
