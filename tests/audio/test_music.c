/* The pieces, their seams, and changing from one to another, measured in the recorded mix. */
#include "studio.h"

#include "base/mem.h"
#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

static const char *const PIECES[] = {"title", "morning", "noon", "dusk", "lamplight", "night"};

/* In frames. After a seek SDL_mixer first plays what it had decoded, which delays the seam. */
enum {
    MOST_DECODED = 512,
    NEAR_SEAM = MOST_DECODED / 2 + 16, /* either side of the best guess */
    AROUND = MIXER_RATE / 40,          /* either side, to compare with: short of the first beat */
};

/* What is left of a sample once its two neighbours have predicted it. A click leaves much. */
static double roughness(const Frame *frame) {
    return fabsf(frame[-1].left - 2 * frame->left + frame[1].left) +
           fabsf(frame[-1].right - 2 * frame->right + frame[1].right);
}

static int longest_silence(Take take) {
    int longest = 0, run = 0;
    for (int i = 0; i < take.count; i++) {
        run = fabsf(take.frames[i].left) + fabsf(take.frames[i].right) < SILENCE ? run + 1 : 0;
        longest = SDL_max(longest, run);
    }
    return longest;
}

/* Pausing marks the recording: the first sound after the silence is a second before the seam. */
static long play_to_seam(Studio *studio) {
    double seconds = Mix_MusicDuration(NULL);
    assert_between(seconds, 60, 120);
    Mix_PauseMusic();
    long start = studio_await_silence(studio);
    assert_int_equal(Mix_SetMusicPosition(seconds - 1), 0);
    Mix_ResumeMusic();
    return studio_await_sound(studio, start) + MIXER_RATE + MOST_DECODED / 2;
}

static void check_seam(Studio *studio, const char *piece, long seam) {
    Take take = studio_take(studio, seam - MIXER_RATE / 2, 1);
    double at_seam = 0, around = 0;
    for (int i = -AROUND; i <= AROUND; i++) {
        double *worst = abs(i) <= NEAR_SEAM ? &at_seam : &around;
        *worst = greater(*worst, roughness(&take.frames[take.count / 2 + i]));
    }
    int gap = longest_silence(take);
    free(take.frames);
    if (gap > 8) fail_msg("%s has a gap of %d frames", piece, gap);
    if (at_seam > 1.5 * around) fail_msg("%s clicks: %g against %g", piece, at_seam, around);
    /* The last notes ring on across the seam. */
    double span = (double)AROUND / MIXER_RATE;
    double before = studio_measure(studio, seam - AROUND, span).both;
    assert_between(studio_measure(studio, seam, span).both / before, 0.6, 1.6);
}

TEST(every_piece_loops_without_a_gap_or_a_click) {
    Studio studio = studio_open("assets");
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        audio_music(studio.audio, NULL);
        long start = studio_await_silence(&studio);
        audio_music(studio.audio, PIECES[i]);
        Levels opening = studio_measure(&studio, studio_await_sound(&studio, start), 2);
        assert_between(opening.both, 0.03, 0.12);
        check_seam(&studio, PIECES[i], play_to_seam(&studio));
    }
    studio_close(&studio);
}

TEST(the_same_piece_plays_on_and_another_takes_over) {
    Studio studio = studio_open("assets");
    audio_music(studio.audio, "title");
    long start = studio_await_sound(&studio, 0);
    double title_seconds = Mix_MusicDuration(NULL);
    audio_music(studio.audio, "title");
    Take take = studio_take(&studio, start + MIXER_RATE / 10, 3);
    assert_between(longest_silence(take), 0, 8);
    free(take.frames);
    assert_true(Mix_GetMusicPosition(NULL) >= 3);

    audio_music(studio.audio, "night");
    audio_music(studio.audio, "morning"); /* within the fade: the last wish counts */
    for (int tries = 0; tries < 600; tries++) {
        double seconds = Mix_MusicDuration(NULL);
        if (seconds > 0 && seconds != title_seconds) break;
        studio_measure(&studio, studio_now(&studio), 0.1);
    }
    Mix_Music *morning = Mix_LoadMUS("assets/music/morning.ogg");
    assert_near(Mix_MusicDuration(NULL), Mix_MusicDuration(morning), 0.001);
    Mix_FreeMusic(morning);
    studio_await_sound(&studio, studio_now(&studio));

    audio_set_volumes(studio.audio, 0, 1);
    studio_await_silence(&studio);
    assert_true(Mix_PlayingMusic());
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_loops_without_a_gap_or_a_click),
        cmocka_unit_test(the_same_piece_plays_on_and_another_takes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
