/* What the server does with a buffer, a file each. Each returns the protocol's JSON. */
#pragma once

#include "lsp/buffer.h"

/* messages.c: reads a new buffer. Playing the replays beside a level is too slow for each key. */
cJSON *messages_find(Buffer *buffer, bool play_replays);
