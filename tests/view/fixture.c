#include "fixture.h"

#include "base/os.h"
#include "base/text.h"
#include "level/read.h"
#include "view/canvas_parts.h"

#include <stdlib.h>
#include <string.h>

enum { YARD_WIDTH = 16, YARD_HEIGHT = 8, YARD_SCALE = 40, FIRST_COLUMN = 5 };

Fixture fixture_open(const char *text, int width, int height) {
    os_run_muted(sim_load_library);
    Diagnostics diagnostics = {0};
    Fixture fixture = {.offscreen = pixels_open(width, height), .world = world_new()};
    fixture.level = text ? level_read_string("test", text, &diagnostics)
                         : level_read_file("tests/view/everything.level", &diagnostics);
    if (!fixture.level) diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    assert_non_null(fixture.level);
    fixture.sim = sim_new(fixture.level);
    sim_start(fixture.sim, fixture.world, NULL);
    fixture.scene = scene_new(fixture.offscreen.canvas, fixture.level);
    fixture.content.moment = (Moment){fixture.world, fixture.world, 1};
    return fixture;
}

void fixture_close(Fixture *fixture) {
    scene_free(fixture->scene);
    sim_free(fixture->sim);
    free(fixture->world);
    level_free(fixture->level);
    offscreen_close(&fixture->offscreen);
}

Fixture fixture_yard(const char *rows, const char *sections) {
    char map[YARD_HEIGHT][YARD_WIDTH + 1];
    for (int row = 0; row < YARD_HEIGHT; row++) {
        memset(map[row], row == YARD_HEIGHT - 1 ? 'X' : '.', YARD_WIDTH);
        map[row][YARD_WIDTH] = '\n';
    }
    int row = YARD_HEIGHT - 2, column = FIRST_COLUMN;
    map[row][1] = 'S';
    map[row][YARD_WIDTH - 2] = 'G';
    for (const char *mark = rows; *mark; mark++) row -= *mark == '\n';
    for (const char *mark = rows; *mark; mark++) {
        if (*mark != '\n') map[row][column] = *mark;
        row += *mark == '\n';
        column = *mark == '\n' ? FIRST_COLUMN : column + 1;
    }
    char *text = string_format("[map]\n%.*s%s", (int)sizeof map, (const char *)map, sections);
    Fixture fixture = fixture_open(text, YARD_WIDTH * YARD_SCALE, YARD_HEIGHT * YARD_SCALE);
    free(text);
    fixture.content.framing = &YARD;
    fixture.content.options.high_contrast = true;
    fixture_draw(&fixture);
    return fixture;
}

void fixture_play(Fixture *fixture, Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; tick++) sim_tick(fixture->sim, fixture->world, buttons);
}

void fixture_draw(Fixture *fixture) {
    pixels_clear(&fixture->offscreen);
    scene_advance(fixture->scene, &fixture->content, 0);
    scene_draw(fixture->scene, &fixture->content);
}

void fixture_draw_settled(Fixture *fixture) {
    scene_snap(fixture->scene);
    fixture_draw(fixture);
}

Colour fixture_colour(const Fixture *fixture, double x, double y) {
    return pixel_at(&fixture->offscreen, scene_to_screen(fixture->scene, vec(x, y)));
}

static Box between(Vec a, Vec b) { return box_union(box_around(a, 0), box_around(b, 0)); }

static Patch in_tiles(const Fixture *fixture, Patch patch) {
    patch.box = between(scene_to_world(fixture->scene, patch.box.low),
                        scene_to_world(fixture->scene, patch.box.high));
    return patch;
}

Patch fixture_redraw(Fixture *fixture) {
    uint32_t *before = pixels_copy(&fixture->offscreen);
    fixture_draw(fixture);
    Patch changes = pixels_changes(&fixture->offscreen, before);
    free(before);
    return in_tiles(fixture, changes);
}

Patch fixture_difference(const Fixture *fixture, const Fixture *other) {
    return in_tiles(fixture, pixels_changes(&fixture->offscreen, other->offscreen.pixels));
}

Patch fixture_sprite(Fixture *fixture, const char *name) {
    uint32_t *with = pixels_copy(&fixture->offscreen);
    Canvas *canvas = fixture->offscreen.canvas;
    Hidden hidden = pixels_hide_sprite(canvas, name);
    scene_draw(fixture->scene, &fixture->content);
    Patch patch = pixels_changes(&fixture->offscreen, with);
    pixels_restore_sprite(canvas, hidden);
    memcpy(fixture->offscreen.pixels, with,
           (size_t)canvas->width * (size_t)canvas->height * sizeof *with);
    free(with);
    return in_tiles(fixture, patch);
}

Patch fixture_find(const Fixture *fixture, Colour colour, Box area) {
    Box pixels = between(scene_to_screen(fixture->scene, area.low),
                         scene_to_screen(fixture->scene, area.high));
    return in_tiles(fixture, pixels_find(&fixture->offscreen, colour, pixels));
}
