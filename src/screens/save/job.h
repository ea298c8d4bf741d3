/* Saves a replay or a run, or a video of it, on another thread. It shares nothing with the game but
 * what it is given here. */
#pragma once

#include "video/video.h"

typedef struct SaveOrder {
    const char *folder;           /* it is made if need be */
    const char *title;            /* for the file's name: see store/exports.h */
    const char *extension, *text; /* of a replay or a run that carries its levels */
    const VideoOptions *video;    /* NULL to save that text itself */
} SaveOrder;

/* Both are for free(), and are NULL where it was cancelled. */
typedef struct SaveResult {
    char *path;    /* of the new file */
    char *problem; /* or why there is none */
} SaveResult;

typedef struct SaveJob SaveJob;

SaveJob *save_job_start(SaveOrder order);

/* These never wait. */
double save_job_progress(SaveJob *job); /* from 0 to 1 */
bool save_job_is_over(SaveJob *job);
void save_job_cancel(SaveJob *job);

/* Waits until it is over, and frees it. */
SaveResult save_job_finish(SaveJob *job);
