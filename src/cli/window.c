#include "cli/window.h"

#include "app/loop.h"
#include "play/livesplit.h"

App *window_open(const Call *call, int *status) {
    UiOptions options = {.data_dir = call->data_dir, .livesplit = call_option(call, "livesplit")};
    LiveSplitAddress address;
    if (options.livesplit && !livesplit_parse_address(options.livesplit, &address)) {
        *status = call_refuse(call, "--livesplit takes HOST:PORT, such as localhost:%d, not '%s'",
                              LIVESPLIT_DEFAULT_PORT, options.livesplit);
        return NULL;
    }
    App *app = app_open(&options);
    if (!app) *status = STATUS_WRONG_CALL;
    return app;
}

void window_run(App *app) {
    loop_run(app);
    app_close(app);
}
