/* What the server makes of a buffer, a file each. Each returns the protocol's JSON. */
#pragma once

#include "level/phrase.h"
#include "lsp/buffer.h"

/* messages.c: reads a new buffer. Playing the replays beside a level is too slow for each key. */
cJSON *messages_find(Buffer *buffer, bool play_replays);

/* A request about a level. An answer of NULL is "nothing". */
typedef struct Question {
    Buffer *buffer;
    const Outline *outline;
    Span at;       /* the cursor, or the start of a range; empty */
    Phrase phrase; /* what is there */
    const cJSON *params;
} Question;

/* completion.c */
cJSON *answer_completion(const Question *question);

/* hover.c */
cJSON *answer_hover(const Question *question);
cJSON *answer_definition(const Question *question);

/* colours.c. The legend names the token types that the answer counts by. */
cJSON *answer_colours(const Question *question);
cJSON *colours_legend(void);

/* actions.c */
cJSON *answer_actions(const Question *question);
