/* Themes, and what holds for a scene as a whole. */
#include "fixture.h"
#include "maps.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/rng.h"
#include "view/canvas_parts.h"
#include "view/hud.h"
#include "view/route.h"
#include "view/theme.h"

#include <stdlib.h>

TEST(the_themes_have_no_faults) {
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        char *path = string_format("assets/themes/%s.theme", THEMES[i]);
        Diagnostics diagnostics = {0};
        Theme theme = {0};
        assert_true(theme_read(path, &theme, &diagnostics));
        const Land *land = &theme.land;
        const Scenery *lists[] = {&land->tall,  &land->low,    &land->bare,   &land->indoor,
                                  &land->hung,  &land->works,  &land->buried, &land->rim,
                                  &land->birds, &land->runners};
        for (int list = 0; list < COUNT_OF(lists); list++) {
            for (int name = 0; name < lists[list]->count; name++) {
                char *sprite = string_format("assets/sprites/%s.svg", lists[list]->names[name]);
                assert_int_equal(os_file_kind(sprite), FILE_PLAIN);
                free(sprite);
            }
        }
        diagnostics_free(&diagnostics);
        free(path);
    }
}

TEST(each_fault_of_a_theme_is_reported) {
    Diagnostics diagnostics = {0};
    Theme theme = {0};
    assert_false(theme_read("tests/view/faulty.theme", &theme, &diagnostics));
    assert_int_equal(diagnostics.errors, 6);
    assert_int_equal(colour_pack(theme.sky.low), 0x80102030);
    diagnostics_free(&diagnostics);
}

TEST(a_frame_covers_a_canvas_of_any_shape) {
    static const int SIZES[][2] = {{640, 360}, {513, 383}, {900, 200}, {200, 700}, {3, 2}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Fixture fixture = fixture_open(NULL, SIZES[i][0], SIZES[i][1]);
        fixture_draw(&fixture);
        uint32_t *over_black = pixels_copy(&fixture.offscreen);
        canvas_fill(fixture.offscreen.canvas, (Rect){0, 0, SIZES[i][0], SIZES[i][1]}, COLOUR_WHITE);
        scene_draw(fixture.scene, &fixture.content);
        assert_int_equal(pixels_changes(&fixture.offscreen, over_black).count, 0);
        free(over_black);
        fixture_close(&fixture);
    }
}

TEST(a_bubble_floats_above_a_snowman) {
    Fixture fixture = fixture_open(
        "[map]\n.........\n.........\n..a......\n..2......\n.........\n..3h....G\nXXXXXXXXX\n"
        "[legend]\na = ball active\nh = sign text=\"I\"",
        1280, 720);
    fixture_play(&fixture, 0, 120);
    fixture_draw(&fixture);
    double head = 0;
    for (int i = 0; i < fixture.world->ball_count; i++)
        head = greater(head, fixture.world->balls[i].body.position.y +
                                 fixture.world->balls[i].body.radius);
    assert_true(head > 4.5);
    /* The first paper above the sign's post is the tip of the bubble. */
    double tip = 3;
    while (tip < 9 && colour_distance(fixture_colour(&fixture, 3.5, tip), rgb(0xfffaf0)) > 0)
        tip += 0.05;
    assert_true(tip > head && tip < head + 2.5);
    fixture_close(&fixture);
}

TEST(shake_and_flashes_can_be_turned_off) {
    Fixture fixture = fixture_open("theme = night\n[map]\nS........G\nXXXXXXXXXX", 640, 360);
    fixture_draw(&fixture);
    Vec steady = scene_to_screen(fixture.scene, vec(0, 0));
    Events *events = mem_alloc(1, sizeof *events);
    events->list[events->count++] = (Event){EVENT_BURST, {5, 3}, .size = 2, .thing = NO_THING};
    scene_tick(fixture.scene, events);
    double shaken[2] = {0};
    for (int frame = 0; frame < 8; frame++) {
        fixture.content.options.no_shake = frame % 2;
        scene_advance(fixture.scene, &fixture.content, 0.005);
        shaken[frame % 2] += vec_distance(scene_to_screen(fixture.scene, vec(0, 0)), steady);
    }
    assert_true(shaken[0] > 2 && shaken[1] == 0);
    fixture_draw(&fixture);
    fixture.content.options.no_flashes = true;
    assert_true(fixture_redraw(&fixture).count > 1000);
    free(events);
    fixture_close(&fixture);
}

TEST(random_play_is_drawn_without_touching_the_world) {
    Fixture fixture = fixture_open(NULL, 480, 270);
    Rng rng = {3};
    Buttons buttons = 0;
    for (int frame = 0; frame < 600; frame++) {
        if (frame % 40 == 0) {
            sim_start(fixture.sim, fixture.world, &(SimSetup){0, true, true, 3 + frame / 12, 9});
            if (frame % 80 == 0) scene_snap(fixture.scene);
            fixture.content.look = frame % 200 == 120;
            fixture.content.rewinding = frame % 200 == 160;
            fixture.content.overlay = frame % 200 == 80;
        }
        if (frame % 5 == 0) buttons = (Buttons)rng_int(&rng, 0, BUTTON_FREEZE + 1);
        for (int tick = 0; tick < 6; tick++)
            scene_tick(fixture.scene, sim_tick(fixture.sim, fixture.world, buttons));
        uint64_t hash = world_hash(fixture.world);
        scene_advance(fixture.scene, &fixture.content, 0.05);
        fixture_draw(&fixture);
        hud_draw(fixture.offscreen.canvas,
                 &(Hud){fixture.level, fixture.world, "0:01.000",
                        &(Gap){.place = "Door", .ticks = frame - 300}, 1, true, false});
        assert_int_equal(world_hash(fixture.world), hash);
    }
    for (const Svg *sprite = fixture.offscreen.canvas->sprites; sprite; sprite = sprite->next)
        assert_non_null(sprite->text);
    fixture_close(&fixture);
}

TEST(drawing_changes_nothing) {
    enum { FRAMES = 150 };
    Fixture drawn = fixture_open(NULL, 480, 270), unseen = fixture_open(NULL, 480, 270);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < 2; i++) {
            Fixture *fixture = i == 0 ? &drawn : &unseen;
            fixture->content.look = frame / 20 == 2;
            fixture->content.rewinding = frame / 20 == 4;
            fixture->content.overlay = frame / 20 >= 5;
            Buttons buttons = frame % 30 < 12 ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT;
            for (int tick = 0; tick < 2; tick++)
                scene_tick(fixture->scene, sim_tick(fixture->sim, fixture->world, buttons));
            scene_advance(fixture->scene, &fixture->content, 1.0 / 60);
        }
        scene_draw(drawn.scene, &drawn.content);
        uint32_t *first = pixels_copy(&drawn.offscreen);
        scene_draw(drawn.scene, &drawn.content);
        assert_absent(pixels_changes(&drawn.offscreen, first));
        free(first);
    }
    scene_draw(unseen.scene, &unseen.content);
    assert_absent(fixture_difference(&drawn, &unseen));
    fixture_close(&drawn);
    fixture_close(&unseen);
}

TEST(a_rewind_frosts_the_edges_under_a_badge) {
    Fixture yard = fixture_yard("", "");
    assert_absent(fixture_sprite(&yard, "rewind"));
    Colour corner = fixture_colour(&yard, 0.1, 7.9), middle = fixture_colour(&yard, 8, 5);
    yard.content.rewinding = yard.content.options.no_flashes = true;
    scene_advance(yard.scene, &yard.content, 0.2);
    fixture_draw(&yard);
    assert_centred(fixture_sprite(&yard, "rewind"), 8, 7.5);
    assert_true(fixture_colour(&yard, 0.1, 7.9).b > corner.b + 60);
    assert_in_range(colour_distance(fixture_colour(&yard, 8, 5), middle), 0, 15);
    fixture_close(&yard);
}

TEST(a_route_follows_its_ball_over_the_whole_level) {
    Fixture yard = fixture_yard("", "");
    yard.content.framing = NULL;
    yard.content.whole = true;
    fixture_draw(&yard);
    Route route = {0};
    for (int tick = 0; tick < 100; tick++) {
        route_extend(&route, yard.offscreen.canvas, yard.scene, yard.world);
        fixture_play(&yard, BUTTON_RIGHT, 1);
    }
    route_finish(&route, yard.offscreen.canvas, yard.scene);
    assert_spans(fixture_find(&yard, rgb(0xffd23f), MIDDLE_OF_YARD), 3.5, 1.2,
                 yard.world->balls[0].body.position.x + 0.2, 1.6);
    fixture_close(&yard);
}

TEST(a_route_shows_a_frozen_ball_where_it_ends_up) {
    Fixture yard = fixture_yard("", "");
    yard.content.framing = NULL;
    yard.content.whole = true;
    fixture_draw(&yard);
    Route route = {0};
    double froze_at = 0;
    for (int tick = 0; tick < 160; tick++) {
        route_extend(&route, yard.offscreen.canvas, yard.scene, yard.world);
        if (tick == 60) froze_at = yard.world->balls[0].body.position.x;
        fixture_play(&yard, tick < 60 ? BUTTON_RIGHT : tick == 60 ? BUTTON_FREEZE : 0, 1);
    }
    route_finish(&route, yard.offscreen.canvas, yard.scene);
    double ended_at = yard.world->balls[0].body.position.x;
    assert_true(ended_at > froze_at + 0.7);
    assert_between(fixture_find(&yard, rgb(0xffd23f), MIDDLE_OF_YARD).box.high.x, ended_at + 0.2,
                   ended_at + 0.5);
    fixture_close(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_themes_have_no_faults),
        cmocka_unit_test(each_fault_of_a_theme_is_reported),
        cmocka_unit_test(a_frame_covers_a_canvas_of_any_shape),
        cmocka_unit_test(a_bubble_floats_above_a_snowman),
        cmocka_unit_test(shake_and_flashes_can_be_turned_off),
        cmocka_unit_test(random_play_is_drawn_without_touching_the_world),
        cmocka_unit_test(drawing_changes_nothing),
        cmocka_unit_test(a_rewind_frosts_the_edges_under_a_badge),
        cmocka_unit_test(a_route_follows_its_ball_over_the_whole_level),
        cmocka_unit_test(a_route_shows_a_frozen_ball_where_it_ends_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
