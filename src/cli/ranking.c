#include "cli/ranking_row.h"

#include "base/mem.h"
#include "base/path.h"
#include "cli/verdicts.h"

#include <stdlib.h>

static void add_row(Ranking *ranking, Row row, const char *path, const char *note) {
    row.path = string_copy(path);
    row.note = string_visible(note);
    ranking->rows = mem_reserve(ranking->rows, &ranking->capacity, ranking->count + 1, sizeof row);
    ranking->rows[ranking->count++] = row;
}

void ranking_add_unread(Ranking *ranking, const char *path) {
    add_row(ranking, (Row){.group = GROUP_FAILED}, path, "cannot be read");
}

/* These two give a board with no level, and the reason, for what does not count. */
static Board board_of_replay(const Roster *roster, const Result *result, Text *why) {
    Identity identity = identify_level(roster, result->level);
    Board board = {0};
    if (identity.same)
        board = (Board){.level = identity.same,
                        .oldest_rules = result->verdict.rules,
                        .newest_rules = result->verdict.rules};
    else
        identity_describe(&identity, result->level, why);
    identity_free(&identity);
    return board;
}

static Board board_of_run(const Roster *roster, const Run *run, Text *why) {
    const ListedCourse *course = identify_course(roster, run);
    if (!course) {
        course_explain_fault(roster, run, why);
        return (Board){0};
    }
    Board board = {course->levels[0], course, run->all_presents, NEWEST_RULES, 1};
    for (const RunStage *stage = run->stages; stage < run->stages + run->stage_count; stage++) {
        for (size_t i = 0; i < stage->attempt_count; i++) {
            int rules = stage->attempts[i].setup.rules;
            if (rules < board.oldest_rules) board.oldest_rules = rules;
            if (rules > board.newest_rules) board.newest_rules = rules;
        }
    }
    return board;
}

static void place(const Ranking *ranking, const Submission *submission, Row *row, Text *note) {
    const Result *total = &submission->total;
    if (!verdict_passed(total->verdict)) {
        row->group = GROUP_FAILED;
        if (total->verdict.diverged)
            text_add_format(note, "diverges at tick %d", total->verdict.failed.tick);
        else
            text_add(note, "not finished");
        return;
    }
    row->ticks = total->verdict.ticks;
    row->board = submission->run ? board_of_run(ranking->roster, submission->run, note)
                                 : board_of_replay(ranking->roster, total, note);
    row->group = !row->board.level ? GROUP_UNOFFICIAL
                 : total->assists  ? GROUP_ASSISTED
                                   : GROUP_RANKED;
    if (!total->assists) return;
    if (note->length) text_add(note, "; ");
    verdict_add_assists(note, total->assists);
}

void ranking_add(Ranking *ranking, const Submission *submission) {
    const Result *total = &submission->total;
    Row row = {.log = *total->play.first, .pauses = total->play.pauses};
    row.log.real_time = total->play.real_time;
    row.log.pauses = NULL;
    row.log.pause_count = row.log.pause_capacity = 0;
    Text note = {0};
    place(ranking, submission, &row, &note);
    add_row(ranking, row, submission->path, text_string(&note));

    /* A replay names no category, so it enters each that it meets, as the game's own bests do. */
    bool has_presents = total->verdict.all_presents && total->verdict.presents > 0;
    if (row.group == GROUP_RANKED && !submission->run && has_presents) {
        row.board.all_presents = true;
        add_row(ranking, row, submission->path, "");
    }
    text_free(&note);
}

static int order(int64_t a, int64_t b) { return (a > b) - (a < b); }

int row_compare_tables(const Row *a, const Row *b) {
    if (a->group != b->group || !a->board.level) return order(a->group, b->group);
    const Board *x = &a->board, *y = &b->board;
    const int orders[] = {
        order(!x->course, !y->course),
        x->course && y->course ? order(x->course - y->course, 0) : order(x->level - y->level, 0),
        order(y->newest_rules, x->newest_rules),
        order(y->oldest_rules, x->oldest_rules),
        order(x->all_presents, y->all_presents),
    };
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i]) return orders[i];
    return 0;
}

static int64_t date_or_last(const Row *row) { return row->log.date ? row->log.date : INT64_MAX; }

static int compare_rows(const void *first, const void *second) {
    const Row *a = first, *b = second;
    int result = row_compare_tables(a, b);
    if (!result && a->board.level) result = order(a->ticks, b->ticks);
    if (!result && a->board.level) result = order(date_or_last(a), date_or_last(b));
    return result ? result : path_compare(a->path, b->path);
}

void ranking_sort(Ranking *ranking) {
    if (ranking->count) qsort(ranking->rows, ranking->count, sizeof(Row), compare_rows);
}

void ranking_free(Ranking *ranking) {
    for (size_t i = 0; i < ranking->count; i++) {
        free(ranking->rows[i].path);
        free(ranking->rows[i].note);
    }
    free(ranking->rows);
}
