#include "ui/ui.h"

#include "base/mem.h"
#include "base/path.h"

#include <errno.h>
#include <stdlib.h>

static const char MAPPINGS_NAME[] = "gamecontrollerdb.txt";

static void apply_settings(Ui *ui) {
    const Settings *settings = &ui->store.settings;
    display_apply(&ui->display, settings);
    audio_set_volumes(ui->audio, settings->music_volume / 100.0, settings->effects_volume / 100.0);
    input_bind(&ui->input, &settings->bindings);
    ui->input.pads.rumble = settings->rumble;
}

void ui_settings_changed(Ui *ui) {
    apply_settings(ui);
    store_save_settings(&ui->store);
}

void ui_follow_window(Ui *ui) {
    if (display_observe(&ui->display, &ui->store.settings)) store_save_settings(&ui->store);
}

void ui_add_pad(Ui *ui, int device_index) {
    /* Read for each pad, so that a new line needs no restart. */
    char *path = saves_path(&ui->store.saves, MAPPINGS_NAME);
    int error = path ? pads_read_mappings(path) : 0;
    free(path);
    if (error && error != ENOENT)
        toast_warning(&ui->toasts, "Could not read %s: %s.", MAPPINGS_NAME, os_error_text(error));

    const char *unknown = pads_unknown_name(device_index);
    if (unknown)
        toast_warning(&ui->toasts,
                      "The buttons of '%s' are not known. Add a line for it to %s in the data "
                      "folder, and plug it in again.",
                      unknown, MAPPINGS_NAME);
    else
        pads_add(&ui->input.pads, device_index);
}

static void warn_of_missing_files(Ui *ui, const char *assets) {
    const char *font = canvas_missing_font(ui->canvas);
    /* Windows lets a program be started from inside a zip, and then unpacks nothing else. */
    if (os_file_kind(assets) != FILE_FOLDER)
        toast_warning(&ui->toasts, "The game's own files are missing. Unpack the whole download.");
    else if (font)
        toast_warning(&ui->toasts, "Cannot open %s, so some letters may not show.", font);
}

bool ui_open(Ui *ui, const UiOptions *options) {
    *ui = (Ui){.options = *options, .prompts = mem_alloc(1, sizeof *ui->prompts)};
    ui->host = options->host ? *options->host : (Host){.desktop = true};
    store_open(&ui->store, options->data_dir, options->campaign);
    store_load(&ui->store, control_exists);

    char *assets = path_resource("assets");
    if (display_open(&ui->display, &ui->store.settings)) {
        ui->canvas = canvas_new(ui->display.renderer, assets);
        ui->audio = audio_open(assets);
        apply_settings(ui);
        warn_of_missing_files(ui, assets);
    }
    free(assets);
    return ui->canvas != NULL;
}

void ui_close(Ui *ui) {
    store_close(&ui->store);
    pads_close(&ui->input.pads);
    audio_close(ui->audio);
    if (ui->canvas) canvas_free(ui->canvas);
    display_close(&ui->display);
    free(ui->prompts);
}
