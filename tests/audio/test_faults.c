/* No device, a device that goes away, and no files: one warning each, and the game goes on. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for dup() */

#include "recorder.h"

#include "support/test.h"

#include <SDL.h>
#include <string.h>
#include <unistd.h>

typedef struct Capture {
    FILE *file;
    int real_stderr;
} Capture;

static Capture capture_stderr(void) {
    Capture capture = {tmpfile(), dup(STDERR_FILENO)};
    assert_non_null(capture.file);
    assert_int_equal(dup2(fileno(capture.file), STDERR_FILENO), STDERR_FILENO);
    return capture;
}

/* Ends the capture, and counts its lines that hold `words`. */
static int lines_with(Capture capture, const char *words) {
    assert_int_equal(dup2(capture.real_stderr, STDERR_FILENO), STDERR_FILENO);
    close(capture.real_stderr);
    rewind(capture.file);
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, capture.file);) count += !!strstr(line, words);
    assert_int_equal(fclose(capture.file), 0);
    return count;
}

static void make_noise(Audio *audio) {
    audio_set_volumes(audio, 1, 1);
    audio_cue(audio, CUE_CONFIRM);
    audio_events(audio, &(Events){1, {{.kind = EVENT_FINISH}}}, vec(0, 0));
    audio_rewind(audio, 2);
}

/* Returns the number of lines on standard error that hold `words`. */
static int play_without_device(const char *driver, const char *words) {
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    SDL_setenv("SDL_DISKAUDIOFILE", "tests/audio/no-such-folder/mix.raw", true);
    Capture capture = capture_stderr();
    Audio *audio = audio_open("assets");
    audio_music(audio, "title");
    await_opening(audio);
    audio_reopen(audio);
    AudioState state = await_opening(audio);
    make_noise(audio);
    audio_music(audio, "night");
    audio_close(audio);
    SDL_Quit();
    int lines = lines_with(capture, words);
    assert_int_equal(state, AUDIO_NO_DEVICE);
    return lines;
}

TEST(no_driver_gives_one_warning) {
    assert_int_equal(play_without_device("no-such-driver", "warning: playing without sound"), 1);
}

TEST(a_device_that_will_not_open_gives_one_warning) {
    assert_int_equal(play_without_device("disk", "warning: playing without sound"), 1);
}

TEST(no_sound_card_gives_one_line_in_all) {
    SDL_setenv("ALSA_CONFIG_PATH", "tests/audio/no-such-file", true);
    assert_int_equal(play_without_device("alsa", ""), 1);
}

TEST(missing_sounds_give_one_warning_and_silence) {
    Capture capture = capture_stderr();
    Recorder recorder = recorder_open("tests/audio/no-such-folder");
    assert_int_equal(lines_with(capture, "snowstack: warning: cannot play"), 1);
    make_noise(recorder.audio);
    assert_true(recorder_measure(&recorder, recorder_now(&recorder), 0.5).peak == 0);
    recorder_close(&recorder);
}

TEST(music_goes_on_after_a_missing_piece) {
    Recorder recorder = recorder_open("assets");
    Capture capture = capture_stderr();
    audio_music(recorder.audio, "no-such-piece");
    while (lseek(STDERR_FILENO, 0, SEEK_CUR) == 0) SDL_Delay(1);
    audio_music(recorder.audio, "no-such-piece");
    audio_music(recorder.audio, "dusk");
    recorder_await_sound(&recorder, 0);
    assert_int_equal(lines_with(capture, "no-such-piece.ogg"), 1);
    recorder_close(&recorder);
}

static double opening_of_music(Recorder *recorder) {
    return recorder_measure(recorder, recorder_await_sound(recorder, 0), 2).both;
}

TEST(music_and_volumes_come_back_after_the_device_has_gone) {
    Recorder recorder = recorder_open("assets");
    audio_music(recorder.audio, "dusk");
    double full = opening_of_music(&recorder);
    recorder_close(&recorder);

    /* SDL takes a failed write for a device that has been unplugged. */
    use_disk_driver("/dev/full");
    Audio *audio = audio_open("assets");
    audio_set_volumes(audio, 0.5, 1);
    audio_music(audio, "dusk");
    assert_int_equal(await_opening(audio), AUDIO_READY);
    for (SDL_Event event = {0}; event.type != SDL_AUDIODEVICEREMOVED;)
        assert_true(SDL_WaitEventTimeout(&event, 60000));

    recorder = recorder_plug_in(audio);
    assert_near(opening_of_music(&recorder) / full, 0.25, 0.03);
    recorder_close(&recorder);
}

TEST(a_device_that_comes_late_is_used) {
    use_disk_driver("tests/audio/no-such-folder/mix.raw");
    Audio *audio = audio_open("assets");
    assert_int_equal(await_opening(audio), AUDIO_NO_DEVICE);
    Recorder recorder = recorder_plug_in(audio);
    audio_cue(audio, CUE_CONFIRM);
    recorder_await_sound(&recorder, 0);
    recorder_close(&recorder);
}

TEST(it_can_be_reopened_and_closed_at_any_moment) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    Audio *audio = audio_open("assets");
    audio_music(audio, "title");
    for (Uint32 pause = 0; pause < 12; pause++) {
        audio_reopen(audio);
        make_noise(audio);
        SDL_Delay(pause);
    }
    assert_int_equal(await_opening(audio), AUDIO_READY);
    audio_reopen(audio);
    audio_close(audio);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_driver_gives_one_warning),
        cmocka_unit_test(a_device_that_will_not_open_gives_one_warning),
        cmocka_unit_test(no_sound_card_gives_one_line_in_all),
        cmocka_unit_test(missing_sounds_give_one_warning_and_silence),
        cmocka_unit_test(music_goes_on_after_a_missing_piece),
        cmocka_unit_test(music_and_volumes_come_back_after_the_device_has_gone),
        cmocka_unit_test(a_device_that_comes_late_is_used),
        cmocka_unit_test(it_can_be_reopened_and_closed_at_any_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
