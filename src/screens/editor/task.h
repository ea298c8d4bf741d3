/* A function that runs on a thread of its own, while frames go on. Start from (Task){0}. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct Task {
    SDL_Thread *thread; /* NULL while there is none */
    SDL_atomic_t done;
    void (*run)(void *data);
    void *data;
} Task;

/* False where there are no threads, as in a browser. The task must not be moved. */
bool task_start(Task *task, void (*run)(void *data), void *data);

/* Whether it has just ended. With `wait`, whether there was one. */
bool task_ended(Task *task, bool wait);
