#include "base/mount.h"
#include "cli/ghosts.h"
#include "cli/window.h"

/* A .snowpack is installed. A folder is played where it lies, as its author may be at work on it.
 */
static int play_pack(const Call *call, const char *path) {
    if (call_option(call, "ghost"))
        return call_refuse(
            call, "--ghost needs a level, and '%s' is a pack; 'speedrun' races through one", path);
    Strings levels = {0};
    int status = call_find_files(call, (const char *[]){".level", NULL}, &levels);
    App *app = levels.count > 0 ? window_open(call, &status) : NULL;
    strings_free(&levels);
    if (!app) return status;
    (mount_covers(path) ? go_to_file : go_to_pack)(&app->ui, path);
    window_run(app);
    return STATUS_YES;
}

static int run(const Call *call) {
    const char *path = call->operands[0];
    if (cli_is_pack(path)) return play_pack(call, path);
    Rivals rivals = {0};
    PlayOptions options = {.path = path, .rivals = &rivals, .workshop = true};
    Diagnostics diagnostics = {0};
    Level *level = cli_read_level(options.path, &diagnostics);
    int status = cli_report(&diagnostics);
    if (status == STATUS_YES) status = call_read_ghosts(call, &rivals);

    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app) {
        go_play(&app->ui, level, options);
        window_run(app);
    } else {
        level_free(level);
    }
    rivals_free(&rivals);
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "LEVEL|PACK",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Play a level, which reloads when its file is saved, or a pack",
    .details = "F1 shows the overlay, F2 plays the previous attempt's inputs again, and a click\n"
               "starts a practice attempt from that spot.\n"
               "A pack is a folder or a .snowpack, and opens as a map. A .snowpack is installed.",
    .options = {GHOST_OPTION, LIVESPLIT_OPTION},
    .run = run,
};
