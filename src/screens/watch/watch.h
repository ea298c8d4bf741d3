/* What the files of the watch screen share. */
#pragma once

#include "play/survey.h"
#include "screens/watch/caption.h"
#include "screens/watch/company.h"
#include "screens/watch/script.h"
#include "store/file_watch.h"

typedef struct Watch {
    Screen screen;
    Recording *recording;
    bool gave_recording; /* to the screen that takes this one's place */
    int part;            /* which of its attempts is showing */
    Transport transport;
    Survey survey;
    Caption caption;
    int destination; /* of a seek that waits for the survey to get there, or NOWHERE */
    bool failure_told;
    Company company;
    Script script;

    FileWatch replay_file, level_file;
    Diagnostics faults; /* of the last save */
    bool scrubbing;     /* the last click was on the timeline */
} Watch;

static inline const RecordedAttempt *watch_shown(const Watch *watch) {
    return &watch->recording->attempts[watch->part];
}

void watch_take_over(Watch *watch, Ui *ui);
void watch_open_menu(const Watch *watch, Ui *ui);
