#include "play/logging.h"

#include "base/date.h"

static void log_until(PlayLog *log, const Ui *ui, double moment) {
    if (log->real_time == 0) {
        log->date = date_now();
        log->began_at = moment - 1.0 / TICKS_PER_SECOND;
        snprintf(log->version, sizeof log->version, "%s", SNOWSTACK_VERSION);
    }
    log->real_time = greater(log->real_time, moment - log->began_at);
    /* Each time, as the name can be set from the pause menu. */
    memcpy(log->player, ui->store.settings.player_name, sizeof log->player);
}

void logging_tick(Attempt *attempt, const Ui *ui, double moment) {
    log_until(&attempt->history.log, ui, moment);
}

void logging_pause(Attempt *attempt, Ui *ui, double seconds) {
    PlayLog *log = &attempt->history.log;
    log_until(log, ui, ui->now);
    play_log_truncate(log, attempt_ticks(attempt)); /* in case of a seek back */
    play_log_pause(log, attempt_ticks(attempt), greater(seconds, 0));
    if (attempt_assists(attempt) & ASSIST_PAUSE_STEPPING || !play_log_is_stepped(log)) return;
    attempt_mark(attempt, ASSIST_PAUSE_STEPPING);
    toast_warning(&ui->toasts, "%d pauses in %d seconds of play: this attempt is now assisted",
                  STEPPING_PAUSES, STEPPING_TICKS / TICKS_PER_SECOND);
}
