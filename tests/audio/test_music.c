/* The pieces, their seams, and changing from one to another, measured in the recorded mix. */
#include "recorder.h"

#include "base/mem.h"
#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

static const char *const PIECES[] = {"title",     "morning", "noon", "dusk",
                                     "lamplight", "night",   "dawn"};

/* In frames. After a seek SDL_mixer first plays what it had decoded, which delays the seam. */
enum {
    MOST_DECODED = 512,
    NEAR_SEAM = MOST_DECODED / 2 + 16, /* either side of the best guess */
    AROUND = MIXER_RATE / 40,          /* either side, to compare with: short of the first beat */
};

/* What is left of a sample once its two neighbours have predicted it. A click leaves much. */
static double roughness(const Stereo *frame) {
    return fabsf(frame[-1].left - 2 * frame->left + frame[1].left) +
           fabsf(frame[-1].right - 2 * frame->right + frame[1].right);
}

static int longest_silence(Excerpt excerpt) {
    int longest = 0, run = 0;
    for (int i = 0; i < excerpt.count; i++) {
        run =
            fabsf(excerpt.frames[i].left) + fabsf(excerpt.frames[i].right) < SILENCE ? run + 1 : 0;
        longest = SDL_max(longest, run);
    }
    return longest;
}

/* Pausing marks the recording: the first sound after the silence is a second before the seam. */
static long play_to_seam(Recorder *recorder) {
    double seconds = Mix_MusicDuration(NULL);
    assert_between(seconds, 60, 120);
    Mix_PauseMusic();
    long start = recorder_await_silence(recorder);
    assert_int_equal(Mix_SetMusicPosition(seconds - 1), 0);
    Mix_ResumeMusic();
    return recorder_await_sound(recorder, start) + MIXER_RATE + MOST_DECODED / 2;
}

static void check_seam(Recorder *recorder, const char *piece, long seam) {
    Excerpt excerpt = recorder_excerpt(recorder, seam - MIXER_RATE / 2, 1);
    double at_seam = 0, around = 0;
    for (int i = -AROUND; i <= AROUND; i++) {
        double *worst = abs(i) <= NEAR_SEAM ? &at_seam : &around;
        *worst = greater(*worst, roughness(&excerpt.frames[excerpt.count / 2 + i]));
    }
    int gap = longest_silence(excerpt);
    free(excerpt.frames);
    if (gap > 8) fail_msg("%s has a gap of %d frames", piece, gap);
    if (at_seam > 1.5 * around) fail_msg("%s clicks: %g against %g", piece, at_seam, around);
    /* The last notes ring on across the seam. */
    double span = (double)AROUND / MIXER_RATE;
    double before = recorder_measure(recorder, seam - AROUND, span).both;
    assert_between(recorder_measure(recorder, seam, span).both / before, 0.6, 1.6);
}

TEST(every_piece_loops_without_a_gap_or_a_click) {
    Recorder recorder = recorder_open("assets");
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        audio_music(recorder.audio, NULL);
        long start = recorder_await_silence(&recorder);
        audio_music(recorder.audio, PIECES[i]);
        Measures opening = recorder_measure(&recorder, recorder_await_sound(&recorder, start), 2);
        assert_between(opening.both, 0.03, 0.12);
        check_seam(&recorder, PIECES[i], play_to_seam(&recorder));
    }
    recorder_close(&recorder);
}

TEST(the_same_piece_plays_on_and_another_takes_over) {
    Recorder recorder = recorder_open("assets");
    audio_music(recorder.audio, "title");
    long start = recorder_await_sound(&recorder, 0);
    double title_seconds = Mix_MusicDuration(NULL);
    audio_music(recorder.audio, "title");
    Excerpt excerpt = recorder_excerpt(&recorder, start + MIXER_RATE / 10, 3);
    assert_between(longest_silence(excerpt), 0, 8);
    free(excerpt.frames);
    assert_true(Mix_GetMusicPosition(NULL) >= 3);

    audio_music(recorder.audio, "night");
    audio_music(recorder.audio, "morning"); /* within the fade: the last wish counts */
    for (int tries = 0; tries < 600; tries++) {
        double seconds = Mix_MusicDuration(NULL);
        if (seconds > 0 && seconds != title_seconds) break;
        recorder_measure(&recorder, recorder_now(&recorder), 0.1);
    }
    Mix_Music *morning = Mix_LoadMUS("assets/music/morning.ogg");
    assert_near(Mix_MusicDuration(NULL), Mix_MusicDuration(morning), 0.001);
    Mix_FreeMusic(morning);
    recorder_await_sound(&recorder, recorder_now(&recorder));

    audio_set_volumes(recorder.audio, 0, 1);
    recorder_await_silence(&recorder);
    assert_true(Mix_PlayingMusic());
    recorder_close(&recorder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_loops_without_a_gap_or_a_click),
        cmocka_unit_test(the_same_piece_plays_on_and_another_takes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
