#include "recorder.h"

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

AudioState await_opening(Audio *audio) {
    for (Uint64 start = SDL_GetTicks64(); audio_state(audio) == AUDIO_OPENING;)
        wait_a_little(start);
    return audio_state(audio);
}

void use_disk_driver(const char *path) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", true);
}

static Recorder prepare(void) {
    char *program = os_executable_path();
    Recorder recorder = {.path = string_format("%s.raw", program)};
    free(program);
    use_disk_driver(recorder.path);
    return recorder;
}

static Recorder listen_to(Recorder recorder, Audio *audio) {
    recorder.audio = audio;
    assert_int_equal(await_opening(audio), AUDIO_READY);
    recorder.file = fopen(recorder.path, "rb");
    assert_non_null(recorder.file);
    return recorder;
}

Recorder recorder_open(const char *assets) {
    Recorder recorder = prepare();
    return listen_to(recorder, audio_open(assets));
}

Recorder recorder_plug_in(Audio *audio) {
    Recorder recorder = prepare();
    audio_reopen(audio);
    return listen_to(recorder, audio);
}

void recorder_close(Recorder *recorder) {
    audio_close(recorder->audio);
    assert_int_equal(fclose(recorder->file), 0);
    assert_int_equal(os_remove(recorder->path), 0);
    free(recorder->path);
    SDL_Quit();
}

long recorder_now(Recorder *recorder) {
    assert_int_equal(fseek(recorder->file, 0, SEEK_END), 0);
    return ftell(recorder->file) / (long)sizeof(Stereo);
}

Excerpt recorder_excerpt(Recorder *recorder, long start, double seconds) {
    int count = (int)(seconds * MIXER_RATE);
    for (Uint64 since = SDL_GetTicks64(); recorder_now(recorder) < start + count;)
        wait_a_little(since);
    Excerpt excerpt = {mem_alloc((size_t)count, sizeof(Stereo)), count};
    assert_int_equal(fseek(recorder->file, start * (long)sizeof(Stereo), SEEK_SET), 0);
    assert_int_equal(fread(excerpt.frames, sizeof(Stereo), (size_t)count, recorder->file), count);
    return excerpt;
}

static double height(Stereo frame) { return greater(fabsf(frame.left), fabsf(frame.right)); }

Measures recorder_measure(Recorder *recorder, long start, double seconds) {
    Excerpt excerpt = recorder_excerpt(recorder, start, seconds);
    double left = 0, right = 0, change = 0, peak = 0;
    for (int i = 0; i < excerpt.count; i++) {
        Stereo frame = excerpt.frames[i], before = excerpt.frames[i > 0 ? i - 1 : 0];
        left += frame.left * frame.left;
        right += frame.right * frame.right;
        change += pow(frame.left - before.left, 2) + pow(frame.right - before.right, 2);
        peak = greater(peak, height(frame));
    }
    free(excerpt.frames);
    assert_true(isfinite(left + right));
    return (Measures){.left = sqrt(left / excerpt.count),
                      .right = sqrt(right / excerpt.count),
                      .both = sqrt((left + right) / 2 / excerpt.count),
                      .peak = peak,
                      .brightness = sqrt(change / (left + right)) * MIXER_RATE / (2 * acos(-1))};
}

long recorder_await_silence(Recorder *recorder) {
    long step = (long)(STEP * MIXER_RATE), start = recorder_now(recorder);
    for (long at = start; at < start + PATIENCE_FRAMES; at += step)
        if (recorder_measure(recorder, at, STEP).peak < SILENCE) return at + step;
    fail_msg("the sound never stops");
    return 0;
}

long recorder_await_sound(Recorder *recorder, long start) {
    for (long at = start; at < start + PATIENCE_FRAMES;) {
        Excerpt excerpt = recorder_excerpt(recorder, at, STEP);
        int quiet = 0;
        while (quiet < excerpt.count && height(excerpt.frames[quiet]) < SILENCE) quiet++;
        free(excerpt.frames);
        at += quiet;
        if (quiet < excerpt.count) return at;
    }
    fail_msg("no sound comes");
    return 0;
}
