#include "base/path.h"
#include "cli/command.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "view/hud.h"
#include "view/offscreen.h"
#include "view/route.h"

#include <stdlib.h>

enum {
    NO_TICK = -1,
    SMALLEST_SIDE = 64,
    LARGEST_SIDE = 8192,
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
    int width, height; /* 0 where they are not given */
    SceneContent content;
} Job;

static void choose_size(Job *job) {
    if (job->tick != NO_TICK) {
        job->width = job->width ? job->width : job->height ? job->height * 16 / 9 : 1280;
        job->height = job->height ? job->height : job->width * 9 / 16;
        return;
    }
    /* Two rows of sky, for whatever stands on the top one. */
    int columns = job->level->width, rows = job->level->height + 2;
    int scale =
        clamp_int(SDL_min(MAP_WIDTH / columns, MAP_HEIGHT / rows), SMALLEST_SCALE, LARGEST_SCALE);
    if (job->width || job->height) scale = LARGEST_SIDE;
    scale = SDL_min(scale, (job->width ? job->width : LARGEST_SIDE) / columns);
    scale = SDL_min(scale, (job->height ? job->height : LARGEST_SIDE / 2) / rows);
    scale = SDL_max(scale / 2 * 2, 2);
    job->width = SDL_max(job->width, columns * scale);
    job->height = SDL_max(job->height, rows * scale);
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

static int render(Job *job, const char *output) {
    choose_size(job);
    Offscreen offscreen;
    char *assets = path_resource("assets");
    offscreen_open(&offscreen, job->width, job->height, assets);
    free(assets);
    Sim *sim = sim_new(job->level);
    Playback playback = playback_start(sim, job->replay);
    job->content.moment = (Moment){playback.world, playback.world, 1};
    Scene *scene = scene_new(offscreen.canvas, job->level);
    (job->tick == NO_TICK ? draw_map : draw_view)(job, offscreen.canvas, scene, &playback);

    int status = cli_report_write(output, offscreen_save(&offscreen, output));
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

static int run(const Call *call) {
    Job job = {.tick = NO_TICK,
               .content = {.overlay = call_option(call, "overlay") != NULL,
                           .options.high_contrast = call_option(call, "high-contrast") != NULL}};
    if (!call_int(call, "tick", 0, REPLAY_MAX_TICKS, &job.tick) ||
        !call_int(call, "width", SMALLEST_SIDE, LARGEST_SIDE, &job.width) ||
        !call_int(call, "height", SMALLEST_SIDE, LARGEST_SIDE / 2, &job.height))
        return STATUS_WRONG_CALL;
    const char *input = call->operands[0], *output = call_option(call, "output");
    if (call_would_replace(call, "output", ".level") ||
        call_would_replace(call, "output", ".replay") || call_would_replace(call, "output", ".run"))
        return STATUS_WRONG_CALL;

    Diagnostics diagnostics = {0};
    ReplayFile file;
    bool readable = read_input(input, &file, &diagnostics);
    int status = cli_report(&diagnostics);
    if (!readable) return status;
    job.level = file.level;
    job.replay = &file.replay;
    bool refused =
        call_would_lose(call, output, input) || call_would_lose(call, output, file.level_path);
    status = refused ? STATUS_WRONG_CALL : render(&job, output);
    replay_file_free(&file);
    return status;
}

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Draw a level, or a replay's route, as a PNG picture",
    .details = "With --tick it draws the game's view at that tick, or at the finish if that comes\n"
               "first. No button is held once the inputs have ended. It needs no display.",
    .options = {{"output", "PNG", "The picture to write", 'o', true},
                {.name = "tick", .value = "N", .help = "Draw the game's view at this tick"},
                {.name = "width", .value = "N", .help = "The picture's width in pixels"},
                {.name = "height", .value = "N", .help = "The picture's height in pixels"},
                {.name = "overlay", .help = "Add the grid, shapes, detectors and jump arcs"},
                {.name = "high-contrast", .help = "Draw as that comfort setting does"}},
    .run = run,
};
