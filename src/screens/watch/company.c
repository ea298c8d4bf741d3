#include "screens/watch/company.h"

#include "play/lineup.h"

#include <stdlib.h>

void company_open(Company *company, Ui *ui, Rivals *rivals, const Recording *recording) {
    *company = (Company){.rivals = rivals_take(rivals)};
    int count = 0;
    const Level **levels = recording_levels(recording, &count);
    lineup_warn_of_misfits(ui, &company->rivals, levels, count);
    free(levels);
    company_join(company, &recording->attempts[0]);
}

void company_close(Company *company) {
    race_close(&company->race);
    rivals_free(&company->rivals);
    recording_free(company->earlier);
}

void company_join(Company *company, const RecordedAttempt *shown) {
    race_close(&company->race);
    if (company->hidden) return;
    race_enter_rivals(&company->race, &company->rivals, shown->level, shown->stage);
    const RecordedAttempt *earlier = company->earlier ? company->earlier->attempts : NULL;
    if (earlier && earlier->level->hash == shown->level->hash)
        race_enter(&company->race, (Showing){.recorded = earlier}, "Before", COLOUR_GHOST);
}

void company_keep_earlier(Company *company, Recording *earlier, const Recording *now) {
    if (!earlier->file.level || !now->file.level ||
        replay_same_play(&earlier->file.replay, &now->file.replay)) {
        recording_free(earlier);
        return;
    }
    race_close(&company->race);
    recording_free(company->earlier);
    company->earlier = earlier;
    company_join(company, now->attempts);
}

void company_toggle(Company *company, Ui *ui, const RecordedAttempt *shown) {
    if (company->rivals.count == 0 && !company->earlier) return;
    company->hidden = !company->hidden;
    company_join(company, shown);
    toast(&ui->toasts, company->hidden ? "Ghosts hidden" : "Ghosts shown");
}
