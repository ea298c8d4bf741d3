#include "app/screens/diorama.h"

#include "app/app.h"
#include "app/ui/style.h"
#include "base/path.h"
#include "level/read.h"
#include "view/backdrop.h"

#include <stdlib.h>

enum { PAGE_TILES_WIDE = 32 };

void diorama_open(Diorama *diorama, App *app, const char *name) {
    char *file = string_format("assets/scenes/%s.level", name);
    char *path = path_resource(file);
    Diagnostics faults = {0};
    *diorama = (Diorama){.level = level_read_file(path, &faults)};
    if (diorama->level) {
        diorama->sim = sim_new(diorama->level);
        diorama->before = world_new();
        diorama->world = world_new();
        diorama->scene = scene_new(app->canvas, diorama->level);
        sim_start(diorama->sim, diorama->world, NULL);
        world_copy(diorama->before, diorama->world);
    } else {
        diagnostics_print(&faults, stderr);
    }
    diagnostics_free(&faults);
    free(path);
    free(file);
}

void diorama_close(Diorama *diorama) {
    if (diorama->level) {
        scene_free(diorama->scene);
        free(diorama->world);
        free(diorama->before);
        sim_free(diorama->sim);
        level_free(diorama->level);
    }
    *diorama = (Diorama){0};
}

/* The part of the level that the window shows: the page's tiles, and what lies round them. */
static Box framing(const Level *level, const Canvas *canvas) {
    Vec size = canvas_size(canvas);
    double tile =
        greater(canvas_scale(canvas) * PAGE_WIDTH / PAGE_TILES_WIDE, size.x / level->width);
    double middle = level->width / 2.0, half = size.x / tile / 2;
    double low = lesser((ui_point(canvas, 0, PAGE_HEIGHT).y - size.y) / tile, 0);
    return (Box){{middle - half, low}, {middle + half, low + size.y / tile}};
}

void diorama_draw(Diorama *diorama, App *app, Pilot *pilot) {
    diorama->seconds += app->frame_span;
    if (!diorama->level) {
        backdrop_draw(app->canvas, "night", diorama->seconds);
        return;
    }
    while (pilot && stepper_next(&diorama->stepper, diorama->seconds, 1)) {
        world_copy(diorama->before, diorama->world);
        scene_tick(diorama->scene, sim_tick(diorama->sim, diorama->world, pilot(diorama->world)));
    }
    Box frame = framing(diorama->level, app->canvas);
    SceneContent content = {
        .moment = {pilot ? diorama->before : diorama->world, diorama->world,
                   stepper_blend(&diorama->stepper, diorama->seconds, 1)},
        .options = {.no_shake = true, .no_flashes = true},
        .framing = &frame,
    };
    scene_advance(diorama->scene, &content, app->frame_span);
    scene_draw(diorama->scene, &content);
}
