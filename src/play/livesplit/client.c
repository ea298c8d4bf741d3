#include "play/livesplit.h"

#include "base/mem.h"
#include "base/os.h"
#include "play/livesplit/steering.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum {
    RETRY_MS = 500,   /* between tries to connect */
    TURN_MS = 30,     /* between updates of a running clock */
    FAREWELL_MS = 50, /* the most that closing waits */
};

static const char WAITING[] = "waiting";
static const char *const MANNER_WORDS[] = {
    [MANNER_SPLITTING] = "connected",
    [MANNER_LATE] = "late, so skipping",
    [MANNER_ASSISTED] = "assisted, so skipping",
    [MANNER_BY_HAND] = "worked by hand",
    [MANNER_WRONG_SPLITS] = "other splits are open",
};

struct LiveSplit {
    LiveSplitAddress address;
    Course course;
    SDL_atomic_t owners; /* the game and the thread: the last to leave frees the client */
    SDL_sem *wake, *done;
    SDL_mutex *lock; /* guards all below, and is never held across a call to the network */
    RunState run;
    const char *status;
    char *warning;
    bool closing;
};

bool livesplit_parse_address(const char *text, LiveSplitAddress *address) {
    const char *colon = strchr(text, ':');
    size_t length = colon ? (size_t)(colon - text) : strlen(text);
    if (length == 0 || length >= sizeof address->host) return false;
    long port = LIVESPLIT_DEFAULT_PORT;
    if (colon) {
        if (colon[1 + strspn(colon + 1, "0123456789")] != '\0') return false;
        port = strtol(colon + 1, NULL, 10);
        if (port < 1 || port > UINT16_MAX) return false;
    }
    *address = (LiveSplitAddress){.port = (uint16_t)port};
    memcpy(address->host, text, length);
    return true;
}

static void release(LiveSplit *client) {
    if (!SDL_AtomicDecRef(&client->owners)) return;
    SDL_DestroySemaphore(client->wake);
    SDL_DestroySemaphore(client->done);
    SDL_DestroyMutex(client->lock);
    course_free(&client->course);
    free(client->warning);
    free(client);
}

/* Returns whether the game still wants a connection. */
static bool look_at_game(LiveSplit *client, RunState *run) {
    SDL_LockMutex(client->lock);
    *run = client->run;
    bool wanted = !client->closing;
    SDL_UnlockMutex(client->lock);
    return wanted;
}

static void tell_game(LiveSplit *client, Steering *steering) {
    SDL_LockMutex(client->lock);
    bool current = steering->run == client->run.number;
    client->status = MANNER_WORDS[current ? steering->manner : MANNER_SPLITTING];
    if (steering->warning) {
        free(client->warning);
        client->warning = steering->warning;
        steering->warning = NULL;
    }
    SDL_UnlockMutex(client->lock);
}

/* Every turn asks first where the timer is, which also shows that the last one's lines arrived. */
static void serve(LiveSplit *client, Link *link, Steering *steering) {
    for (bool wanted = true, first = true; wanted; first = false) {
        int index = link_ask_index(link);
        RunState run;
        wanted = look_at_game(client, &run);
        if (first) steering_reconnect(steering, link, &client->course, &run, index);
        if (link->broken) return;
        steering_turn(steering, link, &client->course, &run, index);
        if (link->broken) return;
        tell_game(client, steering);
        if (wanted) SDL_SemWaitTimeout(client->wake, TURN_MS);
    }
}

/* Returns whether the game still wants a connection. */
static bool note_absence(LiveSplit *client) {
    SDL_LockMutex(client->lock);
    client->status = WAITING;
    client->run.unheard = true;
    bool wanted = !client->closing;
    SDL_UnlockMutex(client->lock);
    return wanted;
}

static int client_thread(void *data) {
    LiveSplit *client = data;
    Steering steering = {0};
    for (RunState run; look_at_game(client, &run);) {
        Link link = link_open(&client->address);
        serve(client, &link, &steering);
        link_close(&link);
        if (note_absence(client)) SDL_SemWaitTimeout(client->wake, RETRY_MS);
    }
    free(steering.warning);
    SDL_SemPost(client->done);
    release(client);
    return 0;
}

LiveSplit *livesplit_open(const LiveSplitAddress *address, const Pack *pack, bool all_presents) {
    /* Never undone: a thread that is stuck in the network may outlive its client. */
    if (SDLNet_Init() != 0) return NULL;
    LiveSplit *client = mem_alloc(1, sizeof *client);
    client->address = *address;
    client->course = course_of(pack, all_presents);
    client->status = WAITING;
    client->lock = SDL_CreateMutex();
    client->wake = SDL_CreateSemaphore(0);
    client->done = SDL_CreateSemaphore(0);
    SDL_AtomicSet(&client->owners, 2);
    SDL_Thread *thread = client->lock && client->wake && client->done
                             ? SDL_CreateThread(client_thread, "livesplit", client)
                             : NULL;
    if (!thread) {
        SDL_AtomicSet(&client->owners, 1);
        release(client);
        return NULL;
    }
    SDL_DetachThread(thread);
    return client;
}

void livesplit_close(LiveSplit *client) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    client->closing = true;
    SDL_UnlockMutex(client->lock);
    SDL_SemPost(client->wake);
    SDL_SemWaitTimeout(client->done, FAREWELL_MS);
    release(client);
}

const char *livesplit_status(LiveSplit *client) {
    if (!client) return WAITING;
    SDL_LockMutex(client->lock);
    const char *status = client->status;
    SDL_UnlockMutex(client->lock);
    return status;
}

char *livesplit_take_warning(LiveSplit *client) {
    if (!client) return NULL;
    SDL_LockMutex(client->lock);
    char *warning = client->warning;
    client->warning = NULL;
    SDL_UnlockMutex(client->lock);
    return warning;
}

static void begin_run(LiveSplit *client, RunState run) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    run.number = client->run.number + 1;
    client->run = run;
    SDL_UnlockMutex(client->lock);
    SDL_SemPost(client->wake);
}

void livesplit_start(LiveSplit *client) {
    begin_run(client, (RunState){.started_at = os_seconds()});
}

void livesplit_join(LiveSplit *client, int levels_done) {
    begin_run(client, (RunState){.unheard = true, .levels_done = levels_done});
}

void livesplit_set_time(LiveSplit *client, int ticks, bool assisted) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    client->run.ticks = ticks;
    client->run.assisted = assisted;
    SDL_UnlockMutex(client->lock);
}

void livesplit_split(LiveSplit *client, int ticks) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    client->run.levels_done++;
    client->run.ticks = client->run.split_ticks = ticks;
    client->run.split_at = os_seconds();
    SDL_UnlockMutex(client->lock);
    SDL_SemPost(client->wake);
}
