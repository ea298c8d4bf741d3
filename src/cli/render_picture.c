#include "cli/render.h"

#include "base/path.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "view/hud.h"
#include "view/offscreen.h"
#include "view/route.h"

#include <stdlib.h>

enum {
    NO_TICK = -1,
    VIEW_WIDTH = 1280,
    MAP_WIDTH = 2560, /* a whole level is fitted to this, within the scales below */
    MAP_HEIGHT = 1440,
    LARGEST_SCALE = 48,
    SMALLEST_SCALE = 16,
    ENCORE_TICKS = TICKS_PER_SECOND / 3,
    LEAD_IN_TICKS = 3 * TICKS_PER_SECOND, /* in which the camera and the effects settle */
};

typedef struct Job {
    const Level *level;
    const Replay *replay;
    int tick;
    SceneContent content;
} Job;

static void size_map(Rendering *size, const Level *level) {
    /* Two rows of sky, for whatever stands on the top one. */
    int columns = level->width, rows = level->height + 2;
    int scale =
        clamp_int(SDL_min(MAP_WIDTH / columns, MAP_HEIGHT / rows), SMALLEST_SCALE, LARGEST_SCALE);
    if (size->width || size->height) scale = RENDER_LARGEST_SIDE;
    scale = SDL_min(scale, (size->width ? size->width : RENDER_LARGEST_SIDE) / columns);
    scale = SDL_min(scale, (size->height ? size->height : RENDER_LARGEST_SIDE / 2) / rows);
    scale = SDL_max(scale / 2 * 2, 2);
    size->width = SDL_max(size->width, columns * scale);
    size->height = SDL_max(size->height, rows * scale);
}

static void draw_scene(const Job *job, Scene *scene) {
    SceneContent content = job->content;
    content.whole = job->tick == NO_TICK;
    content.unhurried = true;
    scene_advance(scene, &content, 0);
    scene_draw(scene, &content);
}

static void draw_map(const Job *job, Canvas *canvas, Scene *scene, Playback *playback) {
    draw_scene(job, scene);
    if (replay_ticks(job->replay) == 0) return;
    Route route = {0};
    route_extend(&route, canvas, scene, playback->world);
    while (!playback_is_over(playback)) {
        playback_step(playback);
        route_extend(&route, canvas, scene, playback->world);
    }
    route_finish(&route, canvas, scene);
}

/* The tick that was asked for, or that of an earlier finish. */
static int last_tick(const Job *job, Sim *sim) {
    Playback ahead = playback_start(sim, job->replay);
    playback_reach(&ahead, job->tick);
    int tick = playback_tick(&ahead);
    playback_end(&ahead);
    return tick;
}

static void draw_view(const Job *job, Canvas *canvas, Scene *scene, Playback *playback) {
    const World *world = playback->world;
    int last = last_tick(job, playback->sim);
    SceneContent lead_in = {.moment = job->content.moment, .options = job->content.options};
    playback_reach(playback, last - LEAD_IN_TICKS);
    while (playback_tick(playback) < last) {
        scene_advance(scene, &lead_in, 1.0 / TICKS_PER_SECOND);
        scene_tick(scene, playback_step(playback));
    }
    /* The world stands still after the finish, but its confetti flies on. */
    for (int tick = last; tick < SDL_min(job->tick, last + ENCORE_TICKS); tick++)
        scene_advance(scene, &lead_in, 1.0 / TICKS_PER_SECOND);
    draw_scene(job, scene);
    NumberText time = ticks_text(world->tick);
    hud_draw(canvas,
             &(Hud){job->level, world, time.chars, .assisted = replay_assists(job->replay) != 0,
                    .high_contrast = job->content.options.high_contrast});
}

static int render(Job *job, Rendering rendering) {
    if (job->tick == NO_TICK)
        size_map(&rendering, job->level);
    else
        rendering_size_view(&rendering, VIEW_WIDTH);
    Offscreen offscreen;
    char *assets = path_resource("assets");
    offscreen_open(&offscreen, rendering.width, rendering.height, assets);
    free(assets);
    Sim *sim = sim_new(job->level);
    Playback playback = playback_start(sim, job->replay);
    job->content.moment = (Moment){playback.world, playback.world, 1};
    Scene *scene = scene_new(offscreen.canvas, job->level);
    (job->tick == NO_TICK ? draw_map : draw_view)(job, offscreen.canvas, scene, &playback);

    int status = cli_report_write(rendering.output, offscreen_save(&offscreen, rendering.output));
    scene_free(scene);
    playback_end(&playback);
    sim_free(sim);
    offscreen_close(&offscreen);
    return status;
}

/* A level is read as a replay with no inputs. */
static bool read_input(const char *path, ReplayFile *file, Diagnostics *diagnostics) {
    if (path_has_extension(path, ".replay")) return cli_read_replay(path, file, diagnostics);
    *file = (ReplayFile){.level = cli_read_level(path, diagnostics)};
    return file->level != NULL;
}

int render_picture(const Call *call, Rendering rendering) {
    Job job = {.tick = NO_TICK,
               .content = {.overlay = rendering.overlay, .options = rendering.scene}};
    if (!call_int(call, "tick", 0, REPLAY_MAX_TICKS, &job.tick)) return STATUS_WRONG_CALL;
    const char *input = rendering.input, *output = rendering.output;
    Diagnostics diagnostics = {0};
    ReplayFile file;
    bool readable = read_input(input, &file, &diagnostics);
    int status = cli_report(&diagnostics);
    if (!readable) return status;
    job.level = file.level;
    job.replay = &file.replay;
    bool refused =
        call_would_lose(call, output, input) || call_would_lose(call, output, file.level_path);
    status = refused ? STATUS_WRONG_CALL : render(&job, rendering);
    replay_file_free(&file);
    return status;
}
