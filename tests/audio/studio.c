#include "studio.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/text.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>

enum { PATIENCE_MS = 60000, PATIENCE_FRAMES = 120 * MIXER_RATE };

static const double STEP = 0.1; /* seconds of the mix that are searched at a time */

static void wait_a_little(Uint64 since) {
    if (SDL_GetTicks64() - since > PATIENCE_MS) fail_msg("the audio thread has stopped");
    SDL_Delay(1);
}

Studio studio_open(const char *assets) {
    char *program = os_executable_path();
    Studio studio = {.path = string_format("%s.raw", program)};
    free(program);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", studio.path, true);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", true);
    studio.audio = audio_open(assets);
    for (Uint64 start = SDL_GetTicks64(); audio_state(studio.audio) == AUDIO_OPENING;)
        wait_a_little(start);
    assert_int_equal(audio_state(studio.audio), AUDIO_READY);
    studio.file = fopen(studio.path, "rb");
    assert_non_null(studio.file);
    return studio;
}

void studio_close(Studio *studio) {
    audio_close(studio->audio);
    assert_int_equal(fclose(studio->file), 0);
    assert_int_equal(os_remove(studio->path), 0);
    free(studio->path);
    SDL_Quit();
}

long studio_now(Studio *studio) {
    assert_int_equal(fseek(studio->file, 0, SEEK_END), 0);
    return ftell(studio->file) / (long)sizeof(Frame);
}

Take studio_take(Studio *studio, long start, double seconds) {
    int count = (int)(seconds * MIXER_RATE);
    for (Uint64 since = SDL_GetTicks64(); studio_now(studio) < start + count;) wait_a_little(since);
    Take take = {mem_alloc((size_t)count, sizeof(Frame)), count};
    assert_int_equal(fseek(studio->file, start * (long)sizeof(Frame), SEEK_SET), 0);
    assert_int_equal(fread(take.frames, sizeof(Frame), (size_t)count, studio->file), count);
    return take;
}

static double height(Frame frame) { return greater(fabsf(frame.left), fabsf(frame.right)); }

Levels studio_measure(Studio *studio, long start, double seconds) {
    Take take = studio_take(studio, start, seconds);
    double left = 0, right = 0, change = 0, peak = 0;
    for (int i = 0; i < take.count; i++) {
        Frame frame = take.frames[i], before = take.frames[i > 0 ? i - 1 : 0];
        left += frame.left * frame.left;
        right += frame.right * frame.right;
        change += pow(frame.left - before.left, 2) + pow(frame.right - before.right, 2);
        peak = greater(peak, height(frame));
    }
    free(take.frames);
    assert_true(isfinite(left + right));
    return (Levels){.left = sqrt(left / take.count),
                    .right = sqrt(right / take.count),
                    .both = sqrt((left + right) / 2 / take.count),
                    .peak = peak,
                    .brightness = sqrt(change / (left + right)) * MIXER_RATE / (2 * acos(-1))};
}

long studio_await_silence(Studio *studio) {
    long step = (long)(STEP * MIXER_RATE), start = studio_now(studio);
    for (long at = start; at < start + PATIENCE_FRAMES; at += step)
        if (studio_measure(studio, at, STEP).peak < SILENCE) return at + step;
    fail_msg("the sound never stops");
    return 0;
}

long studio_await_sound(Studio *studio, long start) {
    for (long at = start; at < start + PATIENCE_FRAMES;) {
        Take take = studio_take(studio, at, STEP);
        int quiet = 0;
        while (quiet < take.count && height(take.frames[quiet]) < SILENCE) quiet++;
        free(take.frames);
        at += quiet;
        if (quiet < take.count) return at;
    }
    fail_msg("no sound comes");
    return 0;
}
