#include "screens/editor/task.h"

static int run_task(void *data) {
    Task *task = data;
    task->run(task->data);
    SDL_AtomicSet(&task->done, 1);
    return 0;
}

bool task_start(Task *task, void (*run)(void *data), void *data) {
    *task = (Task){.run = run, .data = data};
    task->thread = SDL_CreateThread(run_task, "editor", task);
    return task->thread;
}

bool task_ended(Task *task, bool wait) {
    if (!task->thread || (!wait && !SDL_AtomicGet(&task->done))) return false;
    SDL_WaitThread(task->thread, NULL);
    task->thread = NULL;
    return true;
}
