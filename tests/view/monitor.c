#include "monitor.h"

#include "view/hud.h"

#include <stdlib.h>

static const double FRAME_SECONDS = (double)TICKS_PER_FRAME / TICKS_PER_SECOND;
enum { CHEERING_FRAMES = 150 };
static const double STAGE_SHARE = 0.62; /* of the width, beside the results */

Monitor monitor_open(const char *driver, int width, int height) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    SDL_setenv("SDL_RENDER_DRIVER", driver, true);
    SDL_setenv("SDL_RENDER_BATCHING", "1", true);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    Monitor monitor = {0};
    SDL_RendererInfo info;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0)
        monitor.window = SDL_CreateWindow("", 0, 0, width, height, 0);
    if (monitor.window) monitor.renderer = SDL_CreateRenderer(monitor.window, -1, 0);
    if (!monitor.renderer || SDL_GetRendererInfo(monitor.renderer, &info) != 0 ||
        SDL_strcmp(info.name, driver) != 0) {
        fprintf(stderr, "cannot open the renderer '%s': %s\n", driver, SDL_GetError());
        exit(EXIT_FAILURE);
    }
    monitor.canvas = canvas_new(monitor.renderer, "assets");
    return monitor;
}

void monitor_close(Monitor *monitor) {
    canvas_free(monitor->canvas);
    SDL_DestroyRenderer(monitor->renderer);
    SDL_DestroyWindow(monitor->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void monitor_draw(const Monitor *monitor, Scene *scene, const Level *level,
                  const SceneContent *content) {
    canvas_begin(monitor->canvas);
    scene_advance(scene, content, FRAME_SECONDS);
    scene_draw(scene, content);
    hud_draw(monitor->canvas, &(Hud){level, content->moment.after, .time = "0:12.408"});
    canvas_end(monitor->canvas);
    SDL_RenderFlush(monitor->renderer);
}

Showing showing_open(const Monitor *monitor, const char *replay_path) {
    Vec size = canvas_size(monitor->canvas);
    Showing showing = {monitor, .world = world_new(),
                       .stage = {0, 0, STAGE_SHARE * size.x, size.y}};
    Diagnostics diagnostics = {0};
    if (!replay_read_file(replay_path, NULL, &showing.file, &diagnostics)) {
        diagnostics_print(&diagnostics, stderr);
        exit(EXIT_FAILURE);
    }
    diagnostics_free(&diagnostics);
    showing.sim = sim_new(showing.file.level);
    showing.scene = scene_new(monitor->canvas, showing.file.level);
    showing.frames = replay_ticks(&showing.file.replay) / TICKS_PER_FRAME + CHEERING_FRAMES;
    sim_start(showing.sim, showing.world, &showing.file.replay.setup);
    return showing;
}

void showing_close(Showing *showing) {
    scene_free(showing->scene);
    sim_free(showing->sim);
    free(showing->world);
    replay_file_free(&showing->file);
}

static SceneContent play_frame(const Showing *showing) {
    World *world = showing->world;
    for (int tick = 0; tick < TICKS_PER_FRAME && !world->finished; tick++) {
        Buttons buttons = replay_buttons(&showing->file.replay, (int)world->tick);
        scene_tick(showing->scene, sim_tick(showing->sim, world, buttons));
    }
    return (SceneContent){.moment = {world, world, 1}, .stage = &showing->stage};
}

void showing_step(const Showing *showing) {
    SceneContent content = play_frame(showing);
    monitor_draw(showing->monitor, showing->scene, showing->file.level, &content);
}

void showing_skip(const Showing *showing) {
    SceneContent content = play_frame(showing);
    content.unhurried = true;
    scene_advance(showing->scene, &content, FRAME_SECONDS);
}
