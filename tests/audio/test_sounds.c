/* Events, cues and the sounds that last, measured in the recorded mix. */
#include "recorder.h"

#include "audio/tones.h"
#include "base/mem.h"
#include "base/os.h"
#include "level/read.h"
#include "sim/sim.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>

static const Vec HERE = {0, 0};
static const double AUDIBLE = 0.02; /* a peak */

static Event plain(EventKind kind) { return (Event){.kind = kind, .size = 1, .strength = 25}; }

static Measures hear_next(Recorder *recorder, long start) {
    return recorder_measure(recorder, recorder_await_sound(recorder, start), 0.25);
}

static Measures hear_event(Recorder *recorder, Event event) {
    long start = recorder_await_silence(recorder);
    audio_events(recorder->audio, &(Events){1, {event}}, HERE);
    return hear_next(recorder, start);
}

TEST(every_event_and_cue_has_a_sound) {
    Recorder recorder = recorder_open("assets");
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        double peak = hear_event(&recorder, plain((EventKind)kind)).peak;
        if (peak < AUDIBLE) fail_msg("%s peaks at %g", event_name((EventKind)kind), peak);
    }
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        long start = recorder_await_silence(&recorder);
        audio_cue(recorder.audio, (Cue)cue);
        assert_between(hear_next(&recorder, start).peak, AUDIBLE, 0.7);
    }
    recorder_close(&recorder);
}

TEST(events_follow_place_size_strength_and_volume) {
    Recorder recorder = recorder_open("assets");
    Event land = plain(EVENT_LAND), aside = land, big = land, gentle = land;
    aside.at.x = -9;
    big.size = 4;
    gentle.strength = 5;
    Measures usual = hear_event(&recorder, land), left = hear_event(&recorder, aside);
    assert_near(usual.left / usual.right, 1, 0.01);
    assert_between(left.left / left.right, 1.5, 3);
    assert_between(hear_event(&recorder, big).brightness / usual.brightness, 0.5, 0.8);
    assert_between(hear_event(&recorder, gentle).both / usual.both, 0.15, 0.35);
    audio_set_volumes(recorder.audio, 1, 0.5);
    assert_between(hear_event(&recorder, land).both / usual.both, 0.2, 0.3);
    recorder_close(&recorder);
}

TEST(only_news_carries_from_far_away) {
    Events events = {2, {plain(EVENT_JUMP), plain(EVENT_DOOR_OPEN)}};
    Tone tones[EVENT_KIND_COUNT];
    tones_of_events(tones, &events, vec(100, 0), &(Rng){1});
    assert_true(tones[EVENT_JUMP].gain == 0);
    assert_between(tones[EVENT_DOOR_OPEN].gain, 0.1, 0.6);
}

TEST(everything_at_once_does_not_clip) {
    Recorder recorder = recorder_open("assets");
    audio_music(recorder.audio, "morning");
    long start = recorder_await_sound(&recorder, 0);
    Events events = {.count = EVENTS_MAX};
    for (int i = 0; i < EVENTS_MAX; i++) events.list[i] = plain((EventKind)(i % EVENT_KIND_COUNT));
    for (int round = 0; round < 200; round++) {
        audio_events(recorder.audio, &events, vec(round % 2 ? 9 : 0, 0));
        for (int cue = 0; cue < CUE_COUNT; cue++) audio_cue(recorder.audio, (Cue)cue);
        audio_rewind(recorder.audio, 8);
        SDL_Delay(1);
    }
    double seconds = (double)(recorder_now(&recorder) - start) / MIXER_RATE + 1;
    /* The lower bound shows that the limiter was put to work. */
    assert_between(recorder_measure(&recorder, start, seconds).peak, 0.85, 0.92);
    recorder_close(&recorder);
}

static Level *level_of(const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("test", text, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(level);
    return level;
}

static const char BARE[] = "S..G\nXXXX\n";
static const char FIRE[] = "S.*G\nXXXX\n";
static const char WIND[] = "[map]\nS.wG\nXXXX\n[legend]\nw = wind dir=up force=60\n";
static const char LIFT[] =
    "[map]\nS.m.....nG\nXXXXXXXXXX\n[legend]\nm = lift to=n speed=2\nn = point\n";

static World *world_of(Ball ball) {
    World *world = world_new();
    world->ball_count = 1;
    world->balls[0] = ball;
    world->tick = TICKS_PER_SECOND; /* a lift is under way */
    return world;
}

static Measures hear_world(Recorder *recorder, const Level *level, Ball ball, Vec listener) {
    World *world = world_of(ball);
    long start = recorder_await_silence(recorder);
    audio_world(recorder->audio, world, level, listener);
    free(world);
    return hear_next(recorder, start);
}

static Ball rolling(Surface surface, int size, double speed) {
    Ground ground = {.normal = {0, 1}, .surface = (uint8_t)surface, .solid = true};
    return (Ball){.size = (uint8_t)size, .body = {.velocity = {speed, 0}, .ground = ground}};
}

TEST(rolling_follows_surface_speed_and_size) {
    Recorder recorder = recorder_open("assets");
    Level *level = level_of(BARE);
    Measures snow = hear_world(&recorder, level, rolling(SURFACE_SNOW, 1, 8), HERE);
    Measures rock = hear_world(&recorder, level, rolling(SURFACE_ROCK, 1, 8), HERE);
    Measures ice = hear_world(&recorder, level, rolling(SURFACE_ICE, 1, 8), HERE);
    Measures slow = hear_world(&recorder, level, rolling(SURFACE_SNOW, 1, 2), HERE);
    Measures big = hear_world(&recorder, level, rolling(SURFACE_SNOW, 4, 8), HERE);
    assert_between(snow.peak, AUDIBLE, 0.5);
    assert_between(rock.brightness / snow.brightness, 0.1, 0.8);
    assert_between(ice.brightness / snow.brightness, 1.2, 4);
    assert_between(slow.both / snow.both, 0.1, 0.5);
    assert_between(big.brightness / snow.brightness, 0.4, 0.8);
    level_free(level);
    recorder_close(&recorder);
}

static Ball tucked(Ball ball, bool flying) {
    ball.tucked = ball.active = true;
    ball.body.ground.solid = !flying;
    return ball;
}

TEST(the_rush_of_a_tucked_ball_rises_in_pitch_and_loudness) {
    Recorder recorder = recorder_open("assets");
    Level *level = level_of(BARE);
    Measures last = {0};
    for (int speed = 12; speed <= 45; speed += 11) {
        Measures now =
            hear_world(&recorder, level, tucked(rolling(SURFACE_ROCK, 1, speed), true), vec(11, 0));
        print_message("%d tiles/s: %.1f dB, %.0f Hz\n", speed, 20 * log10(now.both),
                      now.brightness);
        assert_true(now.both > 1.15 * last.both && now.brightness > 1.1 * last.brightness);
        assert_near(now.left / now.right, 1, 0.01);
        last = now;
    }
    assert_between(last.peak, 0.15, 0.6);
    level_free(level);
    recorder_close(&recorder);
}

TEST(rolling_is_not_shrill_or_loud_at_great_speed) {
    Recorder recorder = recorder_open("assets");
    Level *level = level_of(BARE);
    for (Surface surface = SURFACE_ROCK; surface <= SURFACE_ICE; surface++) {
        Measures usual = hear_world(&recorder, level, rolling(surface, 1, 8), HERE);
        Measures fast = hear_world(&recorder, level, rolling(surface, 1, 40), HERE);
        assert_between(fast.brightness / usual.brightness, 1.1, 1.8);
        assert_between(fast.both / usual.both, 0.6, 1.6);
        Measures all = hear_world(&recorder, level, tucked(rolling(surface, 4, 45), false), HERE);
        assert_between(all.peak, 0.15, 0.8); /* short of the limiter */
    }
    level_free(level);
    recorder_close(&recorder);
}

static double loop_gain(const Level *level, Ball ball, Vec listener, Loop loop) {
    World *world = world_of(ball);
    Tone tones[LOOP_COUNT] = {0};
    tones_of_world(tones, world, level, listener);
    free(world);
    return tones[loop].gain;
}

TEST(a_ball_that_flies_or_rides_does_not_crunch) {
    Level *level = level_of(BARE);
    Ball ball = rolling(SURFACE_SNOW, 1, 8), flying = ball, riding = ball;
    flying.body.ground.solid = false;
    riding.body.ground.velocity = ball.body.velocity;
    assert_true(loop_gain(level, ball, HERE, LOOP_SNOW) > 0);
    assert_true(loop_gain(level, flying, HERE, LOOP_SNOW) == 0);
    assert_true(loop_gain(level, riding, HERE, LOOP_SNOW) == 0);
    level_free(level);
}

TEST(only_a_tucked_ball_rushes_and_a_sleeping_one_less) {
    Level *level = level_of(BARE);
    Ball plain_ball = rolling(SURFACE_ROCK, 1, 25), awake = tucked(plain_ball, true),
         asleep = awake;
    asleep.active = false;
    assert_true(loop_gain(level, plain_ball, HERE, LOOP_RUSH) == 0);
    assert_true(loop_gain(level, tucked(rolling(SURFACE_ROCK, 1, 6), false), HERE, LOOP_RUSH) == 0);
    assert_between(loop_gain(level, asleep, HERE, LOOP_RUSH) /
                       loop_gain(level, awake, HERE, LOOP_RUSH),
                   0.1, 0.5);
    level_free(level);
}

TEST(fire_wind_and_lifts_sound_when_near) {
    static const struct {
        const char *text;
        Loop loop;
    } SCENES[] = {{FIRE, LOOP_FIRE}, {WIND, LOOP_WIND}, {LIFT, LOOP_LIFT}};
    Recorder recorder = recorder_open("assets");
    Ball resting = rolling(SURFACE_ROCK, 1, 0);
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        Level *level = level_of(SCENES[i].text);
        Measures near = hear_world(&recorder, level, resting, vec(0, 1));
        assert_between(near.peak, AUDIBLE / 2, 0.5);
        assert_true(near.right > near.left);
        assert_true(loop_gain(level, resting, vec(0, 1), SCENES[i].loop) > 0.5);
        assert_true(loop_gain(level, resting, vec(40, 1), SCENES[i].loop) == 0);
        level_free(level);
    }
    recorder_close(&recorder);
}

TEST(a_crate_scrapes_while_it_is_pushed) {
    os_run_muted(sim_load_library);
    Level *level = level_of("[map]\nS.c........G\nXXXXXXXXXXXX\n[legend]\nc = crate weight=1\n");
    Sim *sim = sim_new(level);
    World *world = world_new();
    sim_start(sim, world, NULL);
    for (int pushed = 1; pushed >= 0; pushed--) {
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            sim_tick(sim, world, pushed ? BUTTON_RIGHT : 0);
        Tone tones[LOOP_COUNT] = {0};
        tones_of_world(tones, world, level, HERE);
        assert_between(tones[LOOP_SLIDE].gain, 0.3 * pushed, pushed);
    }
    free(world);
    sim_free(sim);
    level_free(level);
}

TEST(rewind_rises_with_speed_and_stops_by_itself) {
    Recorder recorder = recorder_open("assets");
    audio_rewind(recorder.audio, 1);
    Measures slow = hear_next(&recorder, 0);
    long start = recorder_await_silence(&recorder);
    audio_rewind(recorder.audio, 16);
    assert_between(hear_next(&recorder, start).brightness / slow.brightness, 1.5, 5);
    recorder_close(&recorder);
}

TEST(a_hush_cuts_a_loop_short) {
    Recorder recorder = recorder_open("assets");
    audio_rewind(recorder.audio, 1);
    audio_hush(recorder.audio);
    long soon = recorder_now(&recorder) + MIXER_RATE / 6;
    assert_between(recorder_measure(&recorder, soon, 0.1).peak, 0, AUDIBLE / 10);
    recorder_close(&recorder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_and_cue_has_a_sound),
        cmocka_unit_test(events_follow_place_size_strength_and_volume),
        cmocka_unit_test(only_news_carries_from_far_away),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(rolling_follows_surface_speed_and_size),
        cmocka_unit_test(a_ball_that_flies_or_rides_does_not_crunch),
        cmocka_unit_test(the_rush_of_a_tucked_ball_rises_in_pitch_and_loudness),
        cmocka_unit_test(rolling_is_not_shrill_or_loud_at_great_speed),
        cmocka_unit_test(only_a_tucked_ball_rushes_and_a_sleeping_one_less),
        cmocka_unit_test(fire_wind_and_lifts_sound_when_near),
        cmocka_unit_test(a_crate_scrapes_while_it_is_pushed),
        cmocka_unit_test(rewind_rises_with_speed_and_stops_by_itself),
        cmocka_unit_test(a_hush_cuts_a_loop_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
