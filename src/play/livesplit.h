/* A client of LiveSplit's server. The game only says what the run looks like now; a thread of the
 * client's own brings the server up to date whenever it can. So no call here waits for the network,
 * nothing piles up behind a slow server, and one that comes back is told the whole run again. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LIVESPLIT_HOST_MAX = 256, LIVESPLIT_DEFAULT_PORT = 16834 };

typedef struct LiveSplitAddress {
    char host[LIVESPLIT_HOST_MAX];
    uint16_t port;
} LiveSplitAddress;

typedef struct LiveSplit LiveSplit;

/* Reads "HOST:PORT", or "HOST" for the usual port. */
bool livesplit_parse_address(const char *text, LiveSplitAddress *address);

/* NULL where the system has no sockets or threads to give; SDL_GetError() says why. Every other
 * function accepts NULL and does nothing. */
LiveSplit *livesplit_open(const LiveSplitAddress *address);

/* Gives the last lines a moment to leave, but never waits for a server that is stuck. */
void livesplit_close(LiveSplit *client);

bool livesplit_connected(LiveSplit *client);

/* Times are the run's total so far, in ticks. */
void livesplit_start(LiveSplit *client);
void livesplit_set_time(LiveSplit *client, uint32_t ticks);
void livesplit_split(LiveSplit *client, uint32_t ticks, bool last);
