#include "screens/parts/arrivals.h"

#include "base/path.h"
#include "level/read.h"
#include "store/imports.h"
#include "store/install.h"
#include "store/pack_build.h"
#include "ui/reports.h"

char *arrivals_keep_level(Ui *ui, const char *path) {
    Diagnostics ignored = {0};
    Level *level = level_read_quietly(path, &ignored);
    char *copy = NULL;
    int error = level ? imports_keep(&ui->store.saves, path, &copy) : 0;
    if (error)
        toast_warning(&ui->toasts, "Could not keep %s among your levels: %s.", path_name(path),
                      reports_why(ui, error));
    else if (copy)
        toast(&ui->toasts, "Kept among your levels as %s", path_name(copy));
    store_list_own_levels(&ui->store);
    level_free(level);
    diagnostics_free(&ignored);
    return copy ? copy : string_copy(path);
}

static void tell(Ui *ui, const char *title, Installation done) {
    if (done.kind == INSTALL_NEW) toast(&ui->toasts, "Installed among Your levels");
    if (done.kind == INSTALL_UPDATE) toast(&ui->toasts, "Updated %s. Your progress stays", title);
    if (done.set_aside)
        toast_warning(&ui->toasts, "You had changed %d of its files: see *.yours in %s",
                      done.set_aside, done.folder);
}

char *arrivals_install(Ui *ui, const char *path) {
    Pack pack = pack_open(path, "");
    Diagnostics faults = {0};
    Bundle bundle;
    Installation done = {0};
    if (pack_gather(&pack, &bundle, &faults)) {
        int error = pack_install(&ui->store.saves, &bundle, &done);
        if (error)
            toast_warning(&ui->toasts, "Could not install %s: %s.", pack.info.title,
                          reports_why(ui, error));
        else
            tell(ui, pack.info.title, done);
    } else {
        const Diagnostic *error = diagnostics_first_error(&faults);
        if (!error) error = faults.items; /* warnings have filled the list */
        toast_warning(&ui->toasts, "Could not install %s. %s: %s.", pack.info.title,
                      path_name(error->path), error->message);
    }
    diagnostics_print(&faults, stderr);
    diagnostics_free(&faults);
    bundle_free(&bundle);
    pack_free(&pack);
    if (!done.folder) return string_copy(path);
    mount_remove(path);
    return done.folder;
}
