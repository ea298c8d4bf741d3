#include "ui/reports.h"

#include "base/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *reports_why(const Ui *ui, int error) {
    if (!ui->host.desktop && error == ENOSPC) return "the browser's storage is full";
    if (!ui->host.desktop && error == EACCES) return "the browser allows this page no storage";
    return strerror(error);
}

static void tell(Ui *ui, const Report *report) {
    Toasts *toasts = &ui->toasts;
    const char *name = report->name, *why = reports_why(ui, report->error);
    diagnostics_print(&report->faults, stderr);
    switch (report->kind) {
    case REPORT_UNSAVED:
        if (ui->store.saves.folder)
            toast_warning(toasts,
                          "Could not save: %s. The game will keep trying, and the pause menu can "
                          "save elsewhere.",
                          why);
        else
            toast_warning(toasts, "There is no folder to save in. Name one with --data-dir.");
        break;
    case REPORT_SAVED_LATE:
        if (ui->store.saves.unsaved_count == 0) toast(toasts, "Everything is saved now");
        break;
    case REPORT_SAVED_BESIDE:
        toast_warning(toasts, "%s changed while it could not be saved, so this game's is now %s.",
                      name, path_name(report->other));
        break;
    case REPORT_TOO_LARGE:
        toast_warning(toasts, "%s would be too long to read again, and is not saved.", name);
        break;
    case REPORT_SET_ASIDE:
        toast_warning(toasts, "%s was damaged, and has been set aside as %s.", name,
                      path_name(report->other));
        break;
    case REPORT_IN_THE_WAY:
        toast_warning(toasts, "%s is damaged, and could not be set aside: %s.", name, why);
        break;
    case REPORT_NEWER:
    case REPORT_UNREADABLE:
        toast_warning(toasts, "%s %s. It is left as it is, and changes are not saved.", name,
                      report->kind == REPORT_NEWER ? "is from a newer Snowstack"
                                                   : "cannot be read");
        break;
    }
}

void reports_tell(Ui *ui) {
    for (Report report; saves_next_report(&ui->store.saves, &report); report_free(&report))
        tell(ui, &report);
}

void reports_rescue(Ui *ui, const char *place) {
    char *folder = NULL;
    int error = saves_rescue(&ui->store.saves, place, &folder);
    if (error)
        toast_warning(&ui->toasts, "Could not save in %s: %s.", place, strerror(error));
    else
        toast_warning(&ui->toasts,
                      "What could not be saved is now in %s. Copy it into the data folder when "
                      "that has room.",
                      folder);
    free(folder);
}
