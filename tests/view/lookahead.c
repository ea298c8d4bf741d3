/* The camera keeps half a second of a tucked ball's way in view, and moves gently to do so. */
#include "fixture.h"
#include "maps.h"

#include "base/mem.h"
#include "base/os.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "view/camera.h"
#include "view/raster/pen.h"

#include <stdlib.h>

enum { FRAME_TICKS = 2, AHEAD_FRAMES = 30, MOST_FRAMES = 600 };

static const Vec SCREEN = {1280, 720};
static const double FRAME = 1.0 / 60, USUAL_SCALE = 48;

/* A ride, frame by frame. */
typedef struct Film {
    Camera camera;
    int count;
    Viewport views[MOST_FRAMES];
    Vec balls[MOST_FRAMES];
} Film;

static Viewport aim(Camera *camera, const Level *level, const World *world, Vec screen) {
    camera_move(camera, level, &(SceneContent){.moment = {world, world, 1}}, screen, FRAME);
    return camera_viewport(camera, level, vec(0, 0));
}

static void shoot(Film *film, const Level *level, const World *world) {
    assert_true(film->count < MOST_FRAMES);
    film->views[film->count] = aim(&film->camera, level, world, SCREEN);
    film->balls[film->count++] = world->balls[0].body.position;
}

static void ride(Film *film, Fixture *fixture, Buttons buttons, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        fixture_play(fixture, buttons, FRAME_TICKS);
        shoot(film, fixture->level, fixture->world);
    }
}

static Fixture ski_jump(char surface) {
    char *text = map_of_a_ski_jump(surface);
    Fixture fixture = fixture_open(text, 64, 64);
    free(text);
    return fixture;
}

/* A jump that has yet to be pressed may rise out of the map, where there is no ground to see. */
static void assert_sees_ahead(const Film *film, const Level *level) {
    for (int frame = 0; frame < film->count; frame++)
        for (int later = frame; later <= frame + AHEAD_FRAMES && later < film->count; later++)
            if ((later == frame || film->balls[later].y < level->height - 1) &&
                !shows(film->views[frame], film->balls[later]))
                fail_msg("frame %d does not show where the ball is in frame %d", frame, later);
}

TEST(half_a_second_is_in_view_at_any_speed_in_any_direction_in_any_window) {
    static const Vec SCREENS[] = {{1280, 720}, {1024, 768}, {2560, 1080}, {600, 1000}};
    Level level = {.width = 512, .height = 512, .tuning.dive_speed = 45};
    level.cells = mem_alloc((size_t)level.width * (size_t)level.height, sizeof(Cell));
    World *world = world_new();
    world->ball_count = 1;
    for (int i = 0; i < 16 * COUNT_OF(SCREENS); i++) {
        for (int speed = 5; speed <= 45; speed += 8) {
            Ball *ball = world->balls;
            *ball = (Ball){.id = 1, .active = true, .tucked = true, .touch = {TOUCH_NOTHING}};
            ball->body = (Body){.position = {256, 256}, vec_scale(heading(i * TURN / 16), speed)};
            Camera camera = {0};
            for (int frame = 0; frame < 120; frame++) {
                world->tick += FRAME_TICKS;
                Vec at = vec_step(ball->body.position, ball->body.velocity, FRAME);
                ball->body.position = at;
                Viewport view = aim(&camera, &level, world, SCREENS[i / 16]);
                assert_true(shows(view, at));
                /* It starts from a standstill, as after a seek. */
                if (frame >= AHEAD_FRAMES && !shows(view, vec_step(at, ball->body.velocity, 0.5)))
                    fail_msg("case %d at %d tiles/s, in frame %d", i, speed, frame);
            }
        }
    }
    free(world);
    free(level.cells);
}

TEST(it_sees_ahead_down_a_hill_and_off_a_ramp) {
    for (const char *surface = "=X"; *surface; surface++) {
        Fixture fixture = ski_jump(*surface);
        Film *film = mem_alloc(1, sizeof *film);
        ride(film, &fixture, BUTTON_RIGHT | BUTTON_TUCK, 300);
        assert_true(film->balls[film->count - 1].x > 75);
        assert_sees_ahead(film, fixture.level);
        free(film);
        fixture_close(&fixture);
    }
}

TEST(it_sees_ahead_over_rolling_hills_without_pumping) {
    ReplayFile file;
    Diagnostics diagnostics = {0};
    assert_true(replay_read_file("tests/sim/hills.replay", NULL, &file, &diagnostics));
    Sim *sim = sim_new(file.level);
    Playback playback = playback_start(sim, &file.replay);
    Film *film = mem_alloc(1, sizeof *film);
    while (!playback_is_over(&playback)) {
        playback_reach(&playback, playback_tick(&playback) + FRAME_TICKS);
        shoot(film, file.level, playback.world);
    }
    assert_sees_ahead(film, file.level);
    int repaints = 0;
    for (int i = 1; i < film->count; i++)
        repaints += film->views[i].detail != film->views[i - 1].detail;
    assert_in_range(repaints, 1, 3);
    free(film);
    playback_end(&playback);
    sim_free(sim);
    replay_file_free(&file);
    diagnostics_free(&diagnostics);
}

TEST(letting_go_does_not_make_it_lurch_and_it_comes_close_again) {
    Fixture fixture = ski_jump('X');
    Film *film = mem_alloc(1, sizeof *film);
    while (fixture.world->balls[0].body.position.x < 28)
        ride(film, &fixture, BUTTON_RIGHT | BUTTON_TUCK, 1);
    int release = film->count;
    assert_true(film->views[release - 1].scale < 0.8 * USUAL_SCALE);
    ride(film, &fixture, 0, 300);
    for (int i = release; i < film->count; i++) {
        Vec now = box_centre(film->views[i].visible), last = box_centre(film->views[i - 1].visible);
        Vec steady = vec_lerp(box_centre(film->views[i - 2].visible), last, 2);
        assert_between((now.x - last.x) / FRAME, -9, 45); /* back no faster than a ball rolls */
        assert_between(vec_distance(now, steady), 0, 0.15);
        assert_near(film->views[i].scale / film->views[i - 1].scale, 1, 0.02);
    }
    assert_near(film->views[film->count - 1].scale, USUAL_SCALE, 0);
    assert_false(camera_drawn_back(&film->camera, fixture.level));
    free(film);
    fixture_close(&fixture);
}

TEST(a_seek_or_a_pause_shows_what_play_did) {
    Fixture fixture = ski_jump('=');
    Film *film = mem_alloc(1, sizeof *film);
    while (fixture.world->balls[0].body.position.x < 36)
        ride(film, &fixture, BUTTON_RIGHT | BUTTON_TUCK, 1);
    Viewport played = film->views[film->count - 1];
    Viewport sought = aim(&(Camera){0}, fixture.level, fixture.world, SCREEN);
    for (int frame = 0; frame < 45; frame++) shoot(film, fixture.level, fixture.world);
    Viewport paused = film->views[film->count - 1];
    assert_near(sought.scale, played.scale, 1);
    assert_near(vec_distance(box_centre(sought.visible), box_centre(played.visible)), 0, 3);
    assert_near(vec_distance(box_centre(sought.visible), box_centre(paused.visible)), 0, 0.5);
    free(film);
    fixture_close(&fixture);
}

TEST(it_never_draws_back_for_a_ball_that_has_not_tucked) {
    Fixture fixture = ski_jump('=');
    Film *film = mem_alloc(1, sizeof *film);
    for (int hop = 0; hop < 10; hop++)
        ride(film, &fixture, hop % 2 ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT, 50);
    for (int i = 0; i < film->count; i++) assert_near(film->views[i].scale, USUAL_SCALE, 0);
    free(film);
    fixture_close(&fixture);
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_a_second_is_in_view_at_any_speed_in_any_direction_in_any_window),
        cmocka_unit_test(it_sees_ahead_down_a_hill_and_off_a_ramp),
        cmocka_unit_test(it_sees_ahead_over_rolling_hills_without_pumping),
        cmocka_unit_test(letting_go_does_not_make_it_lurch_and_it_comes_close_again),
        cmocka_unit_test(a_seek_or_a_pause_shows_what_play_did),
        cmocka_unit_test(it_never_draws_back_for_a_ball_that_has_not_tucked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
