/* One connection to LiveSplit's server, which takes a command a line and answers a query with a
 * line. These calls wait, so they are for the client's thread alone. After any failure the link is
 * `broken`: sending does nothing, and every answer is empty. */
#pragma once

#include "play/livesplit.h"

#include <SDL_net.h>

enum { NOT_RUNNING = -1 }; /* the split index of a timer that has not been started */

typedef struct Link {
    TCPsocket socket;
    SDLNet_SocketSet set;
    bool broken;
    char received[1024];
    int next, end; /* of what is yet to be read there */
} Link;

/* Close it even where it is broken from the start. */
Link link_open(const LiveSplitAddress *address);
void link_close(Link *link);

/* Sends that many times over. Each line ends in "\r\n". */
void link_repeat(Link *link, const char *lines, int times);
static inline void link_send(Link *link, const char *lines) { link_repeat(link, lines, 1); }

/* Which split the timer is in: from 0, up to their count once it has ended. */
int link_ask_index(Link *link);

/* The server says nothing where its answer would be empty, or where it is too old to know the
 * query. So such a query is followed by two that always have an answer. */
#define QUERY(name) name "\r\ngetsplitindex\r\ngetcurrenttimerphase\r\n"

typedef struct Answer {
    char *text; /* for the caller to free(); "" for none */
    int index;
} Answer;

/* To the oldest QUERY() that has been sent and not answered. */
Answer link_answer(Link *link);

/* Sends a QUERY(), and returns the text of its answer. */
char *link_ask(Link *link, const char *query);
