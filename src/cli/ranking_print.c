#include "cli/ranking_row.h"

#include "base/date.h"
#include "base/encoding.h"
#include "cli/verdicts.h"

#include <stdlib.h>
#include <string.h>

static const char *const GROUP_NAMES[] = {"ranked", "assisted", "unofficial", "failed"};
static const char *const GROUP_HEADINGS[] = {"", "Assisted: ", "Unofficial", "Failed"};

enum { PLACE, TIME, REAL_TIME, PAUSES, DATE, PLAYER, PATH, COLUMN_COUNT };
enum { FIRST_OF_WORDS = DATE }; /* numbers stand to the right, and words to the left */

static const char *const HEADINGS[COLUMN_COUNT] = {"#",    "Time",   "Real time", "Pauses",
                                                   "Date", "Player", "File"};

/* Equal times share a place. 0 for a row that is not ranked. */
static int place_of(const Row *first, const Row *row) {
    if (row->group != GROUP_RANKED) return 0;
    while (row > first && row[-1].ticks == row->ticks) row--;
    return (int)(row - first) + 1;
}

static void print_json_row(const Row *row, int place) {
    const Board *board = &row->board;
    Text line = {0};
    text_add(&line, "{\"file\":");
    text_add_json(&line, row->path);
    text_add_format(&line, ",\"group\":\"%s\",\"place\":%s", GROUP_NAMES[row->group],
                    place ? number_text(place, 0).chars : "null");
    if (board->level) {
        verdict_add_json_text(&line, "board", board->course ? board->course->id : board->level->id);
        verdict_add_json_text(&line, "release", board->level->release);
        text_add_format(&line, ",\"rules\":%d,\"category\":\"%s\"", board->newest_rules,
                        RUN_CATEGORIES[board->all_presents]);
    } else {
        text_add(&line, ",\"board\":null,\"release\":null,\"rules\":null,\"category\":null");
    }
    text_add_format(&line, ",\"ticks\":%s", row->ticks ? number_text(row->ticks, 0).chars : "null");
    verdict_add_json_text(&line, "time", row->ticks ? ticks_text(row->ticks).chars : NULL);
    verdict_add_json_play(&line, (PlaySummary){&row->log, row->pauses, row->log.real_time});
    verdict_add_json_text(&line, "note", row->note);
    printf("%s}\n", line.chars);
    text_free(&line);
}

static void print_title(const Row *row) {
    const Board *board = &row->board;
    const Listed *first = board->level;
    Text line = {0};
    text_add(&line, GROUP_HEADINGS[row->group]);
    if (first) {
        if (board->course)
            text_add_format(&line, "Full run (%s)", board->course->id);
        else
            text_add_format(&line, "%s (%s)", first->level->title, first->id);
        if (first->earlier) text_add_format(&line, " of %s", first->release);
        text_add_format(&line, ", rules %d", board->oldest_rules);
        if (board->newest_rules != board->oldest_rules)
            text_add_format(&line, " to %d", board->newest_rules);
        text_add_format(&line, ", %s", RUN_CATEGORIES[board->all_presents]);
    }
    char *visible = string_visible(text_string(&line));
    puts(visible);
    free(visible);
    text_free(&line);
}

static void add_cell(Strings *cells, bool known, const char *text) {
    strings_push(cells, string_visible(known ? text : "-"));
}

static void add_cells(Strings *cells, const Row *row, int place) {
    const PlayLog *log = &row->log;
    NumberText day = date_text(log->date);
    day.chars[DATE_DAY_LENGTH] = '\0';
    add_cell(cells, place > 0, number_text(place, 0).chars);
    add_cell(cells, row->ticks > 0, ticks_text(row->ticks).chars);
    add_cell(cells, log->real_time > 0, real_time_text(log->real_time).chars);
    /* A file that keeps no real time has not said that it had no pauses. */
    add_cell(cells, log->real_time > 0 || row->pauses > 0, number_text(row->pauses, 0).chars);
    add_cell(cells, log->date > 0, day.chars);
    add_cell(cells, *log->player, log->player);
    add_cell(cells, true, row->path);
}

static int width_of(const char *text) { return utf8_width(text, (int)strlen(text)); }

static void print_cells(char *const *cells, const int *widths) {
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int padding = column == PATH ? 0 : widths[column] - width_of(cells[column]);
        bool right = column < FIRST_OF_WORDS;
        printf("  %*s%s%*s", right ? padding : 0, "", cells[column], right ? 0 : padding, "");
    }
    putchar('\n');
}

static void print_table(const Row *first, const Row *end) {
    Strings cells = {0};
    for (int column = 0; column < COLUMN_COUNT; column++) add_cell(&cells, true, HEADINGS[column]);
    for (const Row *row = first; row < end; row++) add_cells(&cells, row, place_of(first, row));
    int widths[COLUMN_COUNT] = {0};
    for (size_t i = 0; i < cells.count; i++) {
        int width = width_of(cells.items[i]);
        if (width > widths[i % COLUMN_COUNT]) widths[i % COLUMN_COUNT] = width;
    }
    print_title(first);
    print_cells(cells.items, widths);
    for (const Row *row = first; row < end; row++) {
        print_cells(cells.items + (row - first + 1) * COLUMN_COUNT, widths);
        if (*row->note) printf("       %s\n", row->note);
    }
    strings_free(&cells);
}

void ranking_print(Ranking *ranking, bool json) {
    ranking_sort(ranking);
    for (size_t start = 0, end = 0; start < ranking->count; start = end) {
        const Row *first = &ranking->rows[start];
        while (end < ranking->count && row_compare_tables(first, &ranking->rows[end]) == 0) end++;
        if (json) {
            for (size_t i = start; i < end; i++)
                print_json_row(&ranking->rows[i], place_of(first, &ranking->rows[i]));
        } else {
            if (start > 0) putchar('\n');
            print_table(first, ranking->rows + end);
        }
    }
}
