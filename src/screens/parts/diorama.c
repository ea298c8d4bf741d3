#include "screens/parts/diorama.h"

#include "base/path.h"
#include "level/read.h"
#include "play/presenter.h"
#include "ui/style.h"
#include "view/backdrop.h"

#include <stdlib.h>

enum { PAGE_TILES_WIDE = 32 };

void diorama_open(Diorama *diorama, Canvas *canvas, const char *name) {
    char *file = string_format("assets/scenes/%s.level", name);
    char *path = path_resource(file);
    Diagnostics faults = {0};
    *diorama = (Diorama){.level = level_read_file(path, &faults)};
    if (diorama->level) {
        diorama->tiles_wide = PAGE_TILES_WIDE;
        diorama->middle = diorama->level->width / 2.0;
        diorama->sim = sim_new(diorama->level);
        diorama->before = world_new();
        diorama->world = world_new();
        diorama->scene = scene_new(canvas, diorama->level);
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
static Box framing(const Diorama *diorama, const Canvas *canvas) {
    const Level *level = diorama->level;
    Vec size = canvas_size(canvas);
    double tile =
        greater(canvas_scale(canvas) * PAGE_WIDTH / diorama->tiles_wide, size.x / level->width);
    double middle = diorama->middle, half = size.x / tile / 2;
    double low = lesser((ui_point(canvas, 0, PAGE_HEIGHT).y - size.y) / tile, 0);
    return (Box){{middle - half, low}, {middle + half, low + size.y / tile}};
}

static SceneContent content_of(const Diorama *diorama, const Box *tiles) {
    return (SceneContent){
        .moment = {diorama->before, diorama->world,
                   stepper_blend(&diorama->stepper, diorama->seconds, 1)},
        .options = {.no_shake = true, .no_flashes = true, .outfit = diorama->outfit},
        .framing = tiles,
        .no_letter = diorama->no_letter,
    };
}

void diorama_animate(Diorama *diorama, const Ui *ui, Pilot pilot, double seconds) {
    diorama->outfit = presenter_outfit(ui->store.settings.worn);
    diorama->seconds += seconds;
    if (!diorama->level) return;
    while (stepper_next(&diorama->stepper, diorama->seconds, 1)) {
        world_copy(diorama->before, diorama->world);
        if (!pilot.steer) continue;
        Buttons buttons = pilot.steer(diorama->world, pilot.notes);
        scene_tick(diorama->scene, sim_tick(diorama->sim, diorama->world, buttons));
    }
    Box tiles = framing(diorama, ui->canvas);
    SceneContent content = content_of(diorama, &tiles);
    scene_advance(diorama->scene, &content, seconds);
}

void diorama_draw(const Diorama *diorama, Canvas *canvas) {
    if (!diorama->level) {
        backdrop_draw(canvas, "night", diorama->seconds);
        return;
    }
    Box tiles = framing(diorama, canvas);
    SceneContent content = content_of(diorama, &tiles);
    scene_draw(diorama->scene, &content);
}
