#include "base/path.h"
#include "cli/window.h"
#include "edit/work.h"

#include <errno.h>
#include <stdlib.h>

/* Returns a status. A level with errors can be edited, so long as it has a map. */
static int check_file(const Call *call, const char *path) {
    FileKind kind = os_file_kind(path);
    if (kind == FILE_FOLDER || cli_is_pack(path))
        return call_refuse(call, "'%s' is a pack or a folder; name one level", path);
    if (path_has_extension(path, ".replay") || path_has_extension(path, ".run"))
        return call_refuse(call, "'%s' is a replay or a run, and no level", path);
    char *folder = path_folder(path);
    bool nowhere = kind == FILE_MISSING && os_file_kind(folder) != FILE_FOLDER;
    free(folder);
    if (nowhere) return cli_report_write(path, ENOENT);
    Diagnostics faults = {0};
    level_text_free(work_read_file(path, &faults));
    return cli_report(&faults);
}

static int run(const Call *call) {
    int status = check_file(call, call->operands[0]);
    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (!app) return status;
    go_to_editor(&app->ui, call->operands[0]);
    window_run(app);
    return STATUS_YES;
}

const Command EDIT_COMMAND = {
    .name = "edit",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Open a level in the editor",
    .details = "A file that does not exist yet starts from the starter level. F1 lists the keys.\n"
               "One of the game's own levels opens as a copy, among Your levels.",
    .options = {LIVESPLIT_OPTION},
    .run = run,
};
