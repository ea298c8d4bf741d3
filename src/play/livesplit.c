#include "play/livesplit.h"

#include "base/mem.h"
#include "replay/replay.h"

#include <SDL.h>
#include <SDL_net.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    RETRY_MS = 500,   /* between tries to connect */
    CLOCK_MS = 30,    /* between updates of a running clock */
    FAREWELL_MS = 50, /* the most that closing waits */
    MESSAGE_MAX = 96,
};

/* How much of a run has happened, or has been told to the server. */
typedef struct Position {
    unsigned run; /* counts from 1; 0 before the first */
    size_t splits;
    uint32_t ticks;
} Position;

struct LiveSplit {
    LiveSplitAddress address;
    SDL_atomic_t owners; /* the game and the thread: the last to leave frees the client */
    SDL_sem *wake, *done;
    SDL_mutex *lock; /* guards all below, and is never held across a call to the network */
    Position now;
    uint32_t *split_ticks;
    size_t split_capacity;
    bool ended, connected, closing;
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
    free(client->split_ticks);
    free(client);
}

static void write_time(char *message, uint32_t ticks, const char *then) {
    unsigned ms = (unsigned)ticks_to_milliseconds(ticks);
    snprintf(message, MESSAGE_MAX, "setgametime %u:%02u:%02u.%03u\r\n%s", ms / 3600000,
             ms / 60000 % 60, ms / 1000 % 60, ms % 1000, then);
}

/* The next lines that bring `told` nearer to the run as it is; false when there are none. */
static bool next_message(LiveSplit *client, Position *told, char *message) {
    bool any = true;
    SDL_LockMutex(client->lock);
    if (told->run != client->now.run) {
        *told = (Position){.run = client->now.run};
        snprintf(message, MESSAGE_MAX, "reset\r\nstarttimer\r\npausegametime\r\n");
    } else if (told->splits < client->now.splits) {
        told->ticks = client->split_ticks[told->splits++];
        write_time(message, told->ticks, "split\r\n");
    } else if (told->ticks != client->now.ticks) {
        told->ticks = client->now.ticks;
        write_time(message, told->ticks, "");
    } else {
        any = false;
    }
    SDL_UnlockMutex(client->lock);
    return any;
}

/* The server answers none of our lines, so all that reading can tell is whether it has gone. */
static bool hung_up(TCPsocket socket, SDLNet_SocketSet set) {
    char ignored[256];
    return SDLNet_CheckSockets(set, 0) > 0 && SDLNet_TCP_Recv(socket, ignored, sizeof ignored) <= 0;
}

/* Says whether there is a connection, and returns whether the game still wants one. */
static bool report(LiveSplit *client, bool connected) {
    SDL_LockMutex(client->lock);
    client->connected = connected;
    bool wanted = !client->closing;
    SDL_UnlockMutex(client->lock);
    return wanted;
}

static bool catch_up(LiveSplit *client, TCPsocket socket, Position *told) {
    char message[MESSAGE_MAX];
    for (Position next = *told; next_message(client, &next, message); *told = next) {
        int length = (int)strlen(message);
        if (SDLNet_TCP_Send(socket, message, length) < length) return false;
    }
    return true;
}

static void serve(LiveSplit *client, TCPsocket socket, Position *told) {
    SDLNet_SocketSet set = SDLNet_AllocSocketSet(1);
    if (!set) return;
    SDLNet_TCP_AddSocket(set, socket);

    /* What a new server knows is unknown, so it hears the run from its start. A finished run that
     * was told in full is not told again: LiveSplit would record it twice. */
    SDL_LockMutex(client->lock);
    if (!client->ended || told->splits != client->now.splits) *told = (Position){0};
    SDL_UnlockMutex(client->lock);

    for (bool wanted = true; wanted;) {
        wanted = report(client, true);
        if (hung_up(socket, set) || !catch_up(client, socket, told)) break;
        if (wanted) SDL_SemWaitTimeout(client->wake, CLOCK_MS);
    }
    SDLNet_FreeSocketSet(set);
}

static int client_thread(void *data) {
    LiveSplit *client = data;
    Position told = {0};
    while (report(client, false)) {
        IPaddress ip;
        bool known = SDLNet_ResolveHost(&ip, client->address.host, client->address.port) == 0;
        /* Given "any address", SDL_net would listen instead of connecting. */
        TCPsocket socket =
            known && ip.host != INADDR_ANY && ip.host != INADDR_NONE ? SDLNet_TCP_Open(&ip) : NULL;
        if (socket) {
            serve(client, socket, &told);
            SDLNet_TCP_Close(socket);
        }
        if (report(client, false)) SDL_SemWaitTimeout(client->wake, RETRY_MS);
    }
    SDL_SemPost(client->done);
    release(client);
    return 0;
}

LiveSplit *livesplit_open(const LiveSplitAddress *address) {
    /* Never undone: a thread that is stuck in the network may outlive its client. */
    if (SDLNet_Init() != 0) return NULL;
    LiveSplit *client = mem_alloc(1, sizeof *client);
    client->address = *address;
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

bool livesplit_connected(LiveSplit *client) {
    if (!client) return false;
    SDL_LockMutex(client->lock);
    bool connected = client->connected;
    SDL_UnlockMutex(client->lock);
    return connected;
}

void livesplit_start(LiveSplit *client) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    client->now = (Position){.run = client->now.run + 1};
    client->ended = false;
    SDL_UnlockMutex(client->lock);
    SDL_SemPost(client->wake);
}

void livesplit_set_time(LiveSplit *client, uint32_t ticks) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    client->now.ticks = ticks;
    SDL_UnlockMutex(client->lock);
}

void livesplit_split(LiveSplit *client, uint32_t ticks, bool last) {
    if (!client) return;
    SDL_LockMutex(client->lock);
    client->split_ticks = mem_reserve(client->split_ticks, &client->split_capacity,
                                      client->now.splits + 1, sizeof *client->split_ticks);
    client->split_ticks[client->now.splits++] = ticks;
    client->now.ticks = ticks;
    client->ended = last;
    SDL_UnlockMutex(client->lock);
    SDL_SemPost(client->wake);
}
