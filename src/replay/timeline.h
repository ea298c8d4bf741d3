/* The history of one attempt, which live play, rewind, save states and seeking all walk. It keeps
 * every input, and a snapshot of the world every so many ticks; any other tick is simulated from
 * the snapshot before it. Snapshots are thinned to stay within a budget of memory.
 *
 * It stands at one tick, from 0 to its length, and holds the world of that tick. A save state is
 * timeline_replay(), and timeline_load() returns to it. The Sim must outlive it. */
#pragma once

#include "replay/replay.h"

typedef struct Timeline Timeline;

/* At tick 0, with no inputs. `setup` may be NULL. */
Timeline *timeline_new(Sim *sim, const SimSetup *setup);
void timeline_free(Timeline *timeline);

/* The same pointer for as long as the timeline lasts. */
const World *timeline_world(const Timeline *timeline);
int timeline_tick(const Timeline *timeline);
int timeline_length(const Timeline *timeline);

/* All that it has recorded, until it next changes. */
const Replay *timeline_inputs(const Timeline *timeline);

/* Drops whatever lies ahead, and plays one tick. Once the level is finished, or after
 * REPLAY_MAX_TICKS, it records nothing and gives no events. Events last until the Sim's next use.
 */
const Events *timeline_record(Timeline *timeline, Buttons buttons);

/* Plays the next tick of those inputs: from the history where that has it, so the two must agree.
 */
const Events *timeline_play(Timeline *timeline, const Replay *inputs);

/* Plays the next tick that is already recorded. At the end it gives no events. */
const Events *timeline_step(Timeline *timeline);

/* Goes to any tick, or to the nearer end. What lies ahead is kept. */
void timeline_seek(Timeline *timeline, int tick);

/* Drops whatever lies ahead. */
void timeline_truncate(Timeline *timeline);

/* Takes a replay's setup and inputs for its own, and goes to their end or the finish. Only what
 * differs from the present history is simulated. The replay's checks and assists are not read. */
void timeline_load(Timeline *timeline, const Replay *replay);

/* The attempt up to the present tick, with a check every second and at the end, for the caller to
 * mark with assists and to replay_free(). */
Replay timeline_replay(const Timeline *timeline);

/* The memory that it holds. */
size_t timeline_bytes(const Timeline *timeline);
