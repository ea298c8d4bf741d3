/* Which ticks a video shows, and when. A level may be finished before its inputs end, so this is
 * found by playing the whole recording. */
#pragma once

#include "video/video.h"

typedef struct Schedule {
    int *starts;      /* of each attempt, on the recording's clock; then the end of the last */
    int from, to;     /* within that */
    bool holds;       /* `to` is the finish, which stays in view for a while */
    int frames;       /* 0 where there is nothing to show */
    int failed_check; /* as VideoResult's */
} Schedule;

/* False if `progress` stops it. schedule_free() is due either way. */
bool schedule_make(Schedule *schedule, const Recording *recording, const VideoOptions *options,
                   VideoProgress progress);
void schedule_free(Schedule *schedule);
