/* Real levels, played by the real simulation and drawn in memory. */
#include "studio.h"
#include "support/test.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/rng.h"
#include "level/read.h"
#include "sim/sim.h"
#include "view/canvas_parts.h"
#include "view/hud.h"
#include "view/scene.h"
#include "view/theme.h"

#include <stdlib.h>

static const char *const THEMES[] = {"morning", "noon", "dusk", "lamplight", "night"};
static const char EVERYTHING[] = "tests/view/everything.level";

typedef struct Set {
    Offscreen offscreen;
    Level *level;
    Sim *sim;
    World *world;
    Scene *scene;
    SceneContent content;
} Set;

/* `text` is a level, or NULL for the one with every thing. */
static Set set_open(const char *text, int width, int height) {
    Diagnostics diagnostics = {0};
    Set set = {.offscreen = studio_open(width, height), .world = world_new()};
    set.level = text ? level_read_string("test", text, &diagnostics)
                     : level_read_file(EVERYTHING, &diagnostics);
    if (!set.level) diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    assert_non_null(set.level);
    set.sim = sim_new(set.level);
    sim_start(set.sim, set.world, NULL);
    set.scene = scene_new(set.offscreen.canvas, set.level);
    set.content.moment = (Moment){set.world, set.world, 1};
    return set;
}

static void set_close(Set *set) {
    scene_free(set->scene);
    sim_free(set->sim);
    free(set->world);
    level_free(set->level);
    offscreen_close(&set->offscreen);
}

static void draw(Set *set) {
    studio_clear(&set->offscreen);
    scene_advance(set->scene, &set->content, 0);
    scene_draw(set->scene, &set->content);
}

/* Draws, and counts the pixels that differ from the frame before. */
static int redraw(Set *set) {
    uint32_t *before = studio_copy(&set->offscreen);
    draw(set);
    int changes = studio_changes(&set->offscreen, before);
    free(before);
    return changes;
}

static Colour colour_at(const Set *set, double x, double y) {
    return studio_pixel(&set->offscreen, scene_to_screen(set->scene, vec(x, y)));
}

TEST(the_themes_have_no_faults) {
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        char *path = string_format("assets/themes/%s.theme", THEMES[i]);
        Diagnostics diagnostics = {0};
        Theme theme = {0};
        assert_true(theme_read(path, &theme, &diagnostics));
        const Scenery *lists[] = {&theme.land.tall, &theme.land.low};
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

TEST(floors_are_told_apart_in_every_theme) {
    for (int i = 0; i < 2 * COUNT_OF(THEMES); i++) {
        char *text = string_format("theme = %s\n[map]\nS..........G\nX#####XX==--\nXXXXXXXXXX..",
                                   THEMES[i / 2]);
        Set set = set_open(text, 640, 360);
        set.content.options.high_contrast = i % 2;
        draw(&set);
        Colour floors[] = {colour_at(&set, 4, 1.9), colour_at(&set, 7, 1.9),
                           colour_at(&set, 9.1, 1.55), colour_at(&set, 10.5, 1.85)};
        assert_in_range(colour_distance(floors[0], COLOUR_WHITE), 0, 20);
        for (int other = 1; other < COUNT_OF(floors); other++)
            assert_in_range(colour_distance(floors[0], floors[other]), 70, 255);
        assert_in_range(colour_distance(floors[1], floors[2]), 50, 255);
        set_close(&set);
        free(text);
    }
}

TEST(a_frame_covers_a_canvas_of_any_shape) {
    static const int SIZES[][2] = {{640, 360}, {513, 383}, {900, 200}, {200, 700}, {3, 2}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Set set = set_open(NULL, SIZES[i][0], SIZES[i][1]);
        draw(&set);
        uint32_t *over_black = studio_copy(&set.offscreen);
        canvas_fill(set.offscreen.canvas, (Rect){0, 0, SIZES[i][0], SIZES[i][1]}, COLOUR_WHITE);
        scene_draw(set.scene, &set.content);
        assert_int_equal(studio_changes(&set.offscreen, over_black), 0);
        free(over_black);
        set_close(&set);
    }
}

TEST(a_ball_is_drawn_between_its_two_ticks) {
    Set set = set_open("S........G\nXXXXXXXXXX", 640, 360);
    World *before = world_new();
    set.world->balls[0].body.position = vec(4, 4);
    world_copy(before, set.world);
    set.world->balls[0].body.position = vec(6.5, 4);
    set.content = (SceneContent){.moment = {before, set.world, 0.5}, .options.high_contrast = true};
    draw(&set);
    assert_true(colour_at(&set, 5.05, 4.2).r > 200);
    assert_true(colour_at(&set, 6.3, 4.2).r < 100);
    Vec back = scene_to_world(set.scene, scene_to_screen(set.scene, vec(5, 4)));
    assert_near(vec_distance(back, vec(5, 4)), 0, 1e-9);
    free(before);
    set_close(&set);
}

static const char *long_name(void *context, const char *action) {
    (void)action;
    return context;
}

TEST(signs_ghosts_and_the_overlay_show) {
    Set set = set_open(
        "[map]\nSh.......G\nXXXXXXXXXX\n[legend]\nh = sign text=\"Try {jump} or {nothing}\"", 640,
        360);
    draw(&set);
    assert_int_equal(redraw(&set), 0);
    set.content.binding_name = long_name;
    set.content.binding_context = "Right trigger";
    assert_true(redraw(&set) > 500);

    World *other = world_new();
    world_copy(other, set.world);
    other->balls[0].body.position.x += 5;
    set.content.ghosts = &(Ghost){{other, other, 1}, "Best"};
    set.content.ghost_count = 1;
    assert_true(redraw(&set) > 200);

    set.content.overlay = true;
    assert_true(redraw(&set) > 2000);
    set.content.has_mouse = true;
    set.content.mouse = scene_to_screen(set.scene, vec(7.5, 1.5));
    assert_true(redraw(&set) > 500);
    free(other);
    set_close(&set);
}

TEST(a_bubble_floats_above_a_snowman) {
    Set set = set_open(
        "[map]\n.........\n.........\n..a......\n..2......\n.........\n..3h....G\nXXXXXXXXX\n"
        "[legend]\na = ball active\nh = sign text=\"I\"",
        1280, 720);
    for (int tick = 0; tick < 120; tick++) sim_tick(set.sim, set.world, 0);
    draw(&set);
    double head = 0;
    for (int i = 0; i < set.world->ball_count; i++)
        head = greater(head, set.world->balls[i].body.position.y + set.world->balls[i].body.radius);
    assert_true(head > 4.5);
    /* The first paper above the sign's post is the tip of the bubble. */
    double tip = 3;
    while (tip < 9 && colour_distance(colour_at(&set, 3.5, tip), rgb(0xfffaf0)) > 0) tip += 0.05;
    assert_true(tip > head && tip < head + 2.5);
    set_close(&set);
}

TEST(shake_and_flashes_can_be_turned_off) {
    Set set = set_open("theme = night\n[map]\nS........G\nXXXXXXXXXX", 640, 360);
    draw(&set);
    Vec steady = scene_to_screen(set.scene, vec(0, 0));
    Events *events = mem_alloc(1, sizeof *events);
    events->list[events->count++] = (Event){EVENT_BURST, {5, 3}, .size = 2, .thing = NO_THING};
    scene_tick(set.scene, events);
    double shaken[2] = {0};
    for (int frame = 0; frame < 8; frame++) {
        set.content.options.no_shake = frame % 2;
        scene_advance(set.scene, &set.content, 0.005);
        shaken[frame % 2] += vec_distance(scene_to_screen(set.scene, vec(0, 0)), steady);
    }
    assert_true(shaken[0] > 2 && shaken[1] == 0);
    draw(&set);
    set.content.options.no_flashes = true;
    assert_true(redraw(&set) > 1000);
    free(events);
    set_close(&set);
}

TEST(the_size_of_a_map_costs_nothing) {
    size_t cached[2];
    for (int large = 0; large < 2; large++) {
        Text map = {0};
        int width = large ? LEVEL_MAX_WIDTH : 60, height = large ? LEVEL_MAX_HEIGHT : 30;
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++)
                text_add_char(&map, y == 3 && x == 2   ? 'S'
                                    : y == 3 && x == 5 ? 'G'
                                    : y % 14 < 3       ? '#'
                                                       : '.');
            text_add_char(&map, '\n');
        }
        Set set = set_open(map.chars, 640, 360);
        draw(&set);
        cached[large] = set.offscreen.canvas->cache.bytes;
        set_close(&set);
        text_free(&map);
    }
    assert_int_equal(cached[0], cached[1]);
}

TEST(random_play_is_drawn_without_touching_the_world) {
    Set set = set_open(NULL, 480, 270);
    Rng rng = {3};
    Buttons buttons = 0;
    for (int frame = 0; frame < 600; frame++) {
        if (frame % 40 == 0) {
            sim_start(set.sim, set.world, &(SimSetup){true, true, 3 + frame / 12, 9});
            if (frame % 80 == 0) scene_snap(set.scene);
            set.content.look = frame % 200 == 120;
            set.content.rewinding = frame % 200 == 160;
            set.content.overlay = frame % 200 == 80;
        }
        if (frame % 5 == 0) buttons = (Buttons)rng_int(&rng, 0, BUTTON_FREEZE + 1);
        for (int tick = 0; tick < 6; tick++)
            scene_tick(set.scene, sim_tick(set.sim, set.world, buttons));
        uint64_t hash = world_hash(set.world);
        scene_advance(set.scene, &set.content, 0.05);
        draw(&set);
        hud_draw(set.offscreen.canvas,
                 &(Hud){set.level, set.world, "0:01.000", true, frame - 300, true, false});
        assert_int_equal(world_hash(set.world), hash);
    }
    for (const Svg *sprite = set.offscreen.canvas->sprites; sprite; sprite = sprite->next)
        assert_non_null(sprite->text);
    set_close(&set);
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_themes_have_no_faults),
        cmocka_unit_test(each_fault_of_a_theme_is_reported),
        cmocka_unit_test(floors_are_told_apart_in_every_theme),
        cmocka_unit_test(a_frame_covers_a_canvas_of_any_shape),
        cmocka_unit_test(a_ball_is_drawn_between_its_two_ticks),
        cmocka_unit_test(signs_ghosts_and_the_overlay_show),
        cmocka_unit_test(a_bubble_floats_above_a_snowman),
        cmocka_unit_test(shake_and_flashes_can_be_turned_off),
        cmocka_unit_test(the_size_of_a_map_costs_nothing),
        cmocka_unit_test(random_play_is_drawn_without_touching_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
