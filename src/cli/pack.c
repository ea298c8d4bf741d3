#include "base/path.h"
#include "cli/course.h"
#include "store/pack_build.h"
#include "store/snowpack.h"

#include <errno.h>

static void print_summary(const Pack *pack, const char *path) {
    int parless = 0;
    for (int i = 0; i < pack->count; i++) parless += pack->levels[i].par_ticks == 0;
    Text line = {0};
    text_add_visible(&line, path, strlen(path));
    text_add_format(&line, ": %s%s%s, %d level%s", pack->info.title,
                    *pack->info.author ? " by " : "", pack->info.author, pack->count,
                    plural(pack->count));
    if (parless) text_add_format(&line, " (%d with no par, and so no medals)", parless);
    puts(line.chars);
    text_free(&line);
}

static int write_pack(const Bundle *bundle, const char *path) {
    Text text = {0};
    snowpack_format(bundle, &text);
    int error =
        text.length > SNOWPACK_MAX_BYTES ? EFBIG : os_write_output(path, text.chars, text.length);
    text_free(&text);
    return cli_report_write(path, error);
}

static int run(const Call *call) {
    const char *path = call_option(call, "output");
    if (!path_has_extension(path, SNOWPACK_EXTENSION))
        return call_refuse(call, "a pack's name ends in " SNOWPACK_EXTENSION ", and '%s' does not",
                           path);
    if (call_would_replace(call, "output", ".level") ||
        call_would_replace(call, "output", ".replay") ||
        call_would_lose(call, path, call->operands[0]))
        return STATUS_WRONG_CALL;
    Pack pack;
    int status = call_open_pack(call, &pack);
    if (status != STATUS_YES) return status;
    Diagnostics diagnostics = {0};
    Bundle bundle;
    pack_gather_proven(&pack, &bundle, &diagnostics);
    status = cli_report(&diagnostics);
    if (status == STATUS_YES) status = write_pack(&bundle, path);
    if (status == STATUS_YES) print_summary(&pack, path);
    bundle_free(&bundle);
    pack_free(&pack);
    return status;
}

const Command PACK_COMMAND = {
    .name = "pack",
    .operands = "DIR",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Put a folder's levels and replays in one text file, to share",
    .details = "Each level needs a replay that finishes it. A pack.txt in the folder may give a\n"
               "title, an author and a description.",
    .options = {{"output", "NAME.snowpack", "The file to write", 'o', true}},
    .run = run,
};
