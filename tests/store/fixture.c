#include "store/fixture.h"

#include "replay/verify.h"

#include <string.h>

static bool all_but_one(Device device, ControlName name) {
    (void)device;
    return strcmp(name.text, "no-such-key") != 0;
}

void store_start(Store *store, const char *folder) {
    store_open(store, folder, NULL);
    store_load(store, all_but_one);
}

bool reported(Store *store, ReportKind kind, const char *name) {
    bool found = false;
    for (Report report; saves_next_report(&store->saves, &report); report_free(&report))
        found = found || (report.kind == kind && strstr(report.name, name));
    return found;
}

Replay finish_after(const Level *level, Buttons buttons, int ticks) {
    Replay replay = {0};
    replay_append(&replay, buttons, ticks);
    replay_append(&replay, BUTTON_RIGHT, 10 * TICKS_PER_SECOND);
    replay_renew_checks(&replay, level);
    return replay;
}
