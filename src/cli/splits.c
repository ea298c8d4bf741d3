#include "cli/course.h"
#include "store/lss.h"
#include "store/snowpack.h"

#include <stdlib.h>

static bool would_lose_an_input(const Call *call, const Pack *pack, const Store *store) {
    const char *output = call_option(call, "output");
    bool loses = false;
    for (int i = 0; i < pack->count && !loses; i++)
        loses = call_would_lose(call, output, pack->levels[i].id.path);
    for (size_t i = 0; i < store->namesakes.names.count && !loses; i++) {
        char *path = saves_path(&store->saves, store->namesakes.names.items[i]);
        loses = call_would_lose(call, output, path);
        free(path);
    }
    return loses;
}

static int export_splits(const Call *call, const Pack *pack) {
    const char *path = call_option(call, "output");
    bool all_presents = call_option(call, "presents") != NULL;
    Store store;
    store_open(&store, call->data_dir, NULL);
    Splits splits = splits_load(&store, pack, all_presents);
    Text text = {0};
    RunLog log = run_log_load(&store, pack, all_presents);
    lss_format(pack, all_presents, &splits, &log, &text);
    run_log_free(&log);
    int status = would_lose_an_input(call, pack, &store)
                     ? STATUS_WRONG_CALL
                     : cli_report_write(path, os_write_output(path, text.chars, text.length));
    if (status == STATUS_YES && splits_best(&splits) == 0)
        cli_complain("there is no finished run of %s %s yet, so %s has no split times",
                     pack->info.title, category_label(all_presents), path);
    text_free(&text);
    splits_free(&splits);
    store_close(&store);
    return status;
}

static int run(const Call *call) {
    if (call_would_replace(call, "output", ".level") ||
        call_would_replace(call, "output", ".replay") ||
        call_would_replace(call, "output", ".run") ||
        call_would_replace(call, "output", SNOWPACK_EXTENSION))
        return STATUS_WRONG_CALL;
    Pack pack;
    int status = call_open_course(call, &pack);
    if (status != STATUS_YES) return status;
    Diagnostics diagnostics = {0};
    pack_load(&pack, &diagnostics);
    status = cli_report(&diagnostics);
    if (status == STATUS_YES) status = export_splits(call, &pack);
    pack_free(&pack);
    return status;
}

const Command SPLITS_COMMAND = {
    .name = "splits",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Export the best full run for LiveSplit",
    .details = "It has game time, real time and every attempt; before any run, just the names.",
    .options = {{"output", "FILE.lss", "The file to write", 'o', true},
                {.name = "presents", .help = "Export the all presents category"},
                ALL_LEVELS_OPTION},
    .run = run,
};
