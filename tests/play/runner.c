/* Plays full runs with no window or clock, as told on standard input, for test_livesplit.py:
 *
 *     runner COURSE DATA-FOLDER HOST:PORT any|presents
 *
 * It answers each line with the client's status and any warning. */
#include "play/attempt.h"
#include "play/run_timer.h"

#include <stdio.h>
#include <stdlib.h>

/* Waits that long, and then holds Right to the pole. */
static void finish_level(RunTimer *timer, int ticks) {
    Attempt attempt;
    attempt_open(&attempt, timer->pack->loaded[timer->level], (SimSetup){0});
    while (!attempt_world(&attempt)->finished)
        attempt_tick(&attempt, attempt_ticks(&attempt) < ticks ? 0 : BUTTON_RIGHT);
    Replay replay = attempt_replay(&attempt);
    run_timer_end_attempt(timer, &replay, attempt_world(&attempt));
    replay_free(&replay);
    attempt_close(&attempt);
}

int main(int argc, char **argv) {
    LiveSplitAddress address;
    if (argc != 5 || !livesplit_parse_address(argv[3], &address)) return EXIT_FAILURE;
    bool all_presents = strcmp(argv[4], RUN_CATEGORIES[true]) == 0;
    Pack pack = pack_open(argv[1], "");
    Diagnostics faults = {0};
    if (!pack_load(&pack, &faults)) return EXIT_FAILURE;
    Store store;
    store_open(&store, argv[2], NULL);
    RunTimer timer;
    run_timer_open(&timer, &pack, all_presents, &store, NULL);

    LiveSplit *client = NULL;
    for (char line[64]; fgets(line, sizeof line, stdin);) {
        Span word = span_first(span_of(line), (int)strcspn(line, " \n"));
        if (span_is(word, "connect")) {
            client = livesplit_open(&address, &pack, all_presents);
            run_timer_connect(&timer, client);
        } else if (span_is(word, "start")) {
            run_timer_close(&timer);
            run_timer_open(&timer, &pack, all_presents, &store, client);
            run_timer_update(&timer, 1, 0);
        } else if (span_is(word, "rewind")) {
            run_timer_update(&timer, 1, ASSIST_REWIND);
        } else if (span_is(word, "finish")) {
            finish_level(&timer, (int)strtol(span_end(word), NULL, 10));
        }
        char *warning = livesplit_take_warning(client);
        printf("%s|%d|%s\n", livesplit_status(client), run_timer_total(&timer, timer.level),
               warning ? warning : "");
        fflush(stdout);
        free(warning);
    }
    run_timer_close(&timer);
    livesplit_close(client);
    store_close(&store);
    pack_free(&pack);
    diagnostics_free(&faults);
    return EXIT_SUCCESS;
}
