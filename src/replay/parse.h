/* The [replay] and [inputs] sections, which a replay and each attempt of a run have in common.
 * Private to this module. */
#pragma once

#include "base/document.h"
#include "replay/replay.h"

/* The letter of the button (1 << i) is at i. */
extern const char BUTTON_LETTERS[BUTTON_COUNT + 1];

typedef struct Parsed {
    Replay replay;
    Entry level, start, rules; /* those keys; line 0 where they are not given */
    Span first_tuck;           /* its input line, or line 0 */
    bool has_inputs;           /* the section, even if it is empty */
} Parsed;

/* False for a file from a newer version, of which nothing is read. After other errors it goes on,
 * and the replay is still to be freed. */
bool parse_replay(Document *document, Parsed *parsed);

/* Whether the document carries a level of its own. */
bool parse_has_level(const Document *document);

/* Settles the replay's rules, and reports those or a practice start that do not fit the level. That
 * takes a Sim, which is made in `*sim` if there is none, for the caller to use again and to free.
 */
void parse_fit_level(Document *document, Parsed *parsed, const Level *level, Sim **sim);

/* Reports each section that no reader has claimed. */
void parse_reject_unclaimed(Document *document);

/* Whether what stands above the first header is the replay's. */
bool parse_owns_top(const Document *document);

/* Walks the section that holds the inputs. In a file with no headers, settings share it. */
Cursor parse_inputs_cursor(Document *document);

typedef enum LineKind { LINE_INPUT, LINE_CHECK, LINE_OTHER } LineKind;

/* `line` is trimmed. */
LineKind parse_line_kind(Span line);

/* The number that opens an input line, at most REPLAY_MAX_TICKS + 1. `line` moves past it. */
int parse_ticks(Span *line);

/* The comment that a trimmed line of the inputs is or ends in; empty where it has none. */
Span parse_comment(Span line);

/* The word that stands for the hash in a `check` line. */
Span parse_check_hash(Span line);
