/* A client of LiveSplit's server. The game only says what the run looks like now; a thread of the
 * client's own brings the server up to date. So no call here waits for the network, and nothing
 * piles up behind a slow server. What is sent, and why, is in livesplit/steering.h. */
#pragma once

#include "store/pack.h"

enum { LIVESPLIT_HOST_MAX = 256, LIVESPLIT_DEFAULT_PORT = 16834 };

typedef struct LiveSplitAddress {
    char host[LIVESPLIT_HOST_MAX];
    uint16_t port;
} LiveSplitAddress;

typedef struct LiveSplit LiveSplit;

/* Reads "HOST:PORT", or "HOST" for the usual port. */
bool livesplit_parse_address(const char *text, LiveSplitAddress *address);

/* For runs of that pack, whose levels have been read; it need not outlive the call. NULL where the
 * system has no sockets or threads to give; SDL_GetError() says why. Every function below accepts
 * NULL and does nothing. */
LiveSplit *livesplit_open(const LiveSplitAddress *address, const Pack *pack, bool all_presents);

/* Gives the last lines a moment to leave, but never waits for a server that is stuck. */
void livesplit_close(LiveSplit *client);

/* A word or two: "waiting", "connected", or why this run's splits are not sent. */
const char *livesplit_status(LiveSplit *client);

/* What the player should be told, once, for the caller to free(); otherwise NULL. */
char *livesplit_take_warning(LiveSplit *client);

/* A run starts at this moment; or it started earlier, and has that many levels behind it. */
void livesplit_start(LiveSplit *client);
void livesplit_join(LiveSplit *client, int levels_done);

/* Times are the run's total so far, in ticks. */
void livesplit_set_time(LiveSplit *client, int ticks, bool assisted);
void livesplit_split(LiveSplit *client, int ticks);
