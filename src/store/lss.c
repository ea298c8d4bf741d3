#include "store/lss.h"

#include <stdlib.h>
#include <string.h>

char *lss_name(const char *title) {
    char *visible = string_visible(title);
    Text name = {0};
    for (const char *at = visible; *at; at++) {
        if (strncmp(at, "\xef\xbf\xbe", 3) == 0 || strncmp(at, "\xef\xbf\xbf", 3) == 0)
            at += 2; /* U+FFFE and U+FFFF */
        else
            text_add_char(&name, *at);
    }
    free(visible);
    return text_take(&name);
}

/* A title is text whatever it holds. */
static void add_escaped(Text *out, const char *title) {
    char *name = lss_name(title);
    for (const char *at = name; *at; at++) {
        if (*at == '&')
            text_add(out, "&amp;");
        else if (*at == '<')
            text_add(out, "&lt;");
        else if (*at == '>')
            text_add(out, "&gt;");
        else
            text_add_char(out, *at);
    }
    free(name);
}

static void add_game_time(Text *out, int64_t ms) {
    if (ms == 0) return;
    text_add_format(out, "<GameTime>%02d:%02d:%02d.%03d0000</GameTime>", (int)(ms / 3600000),
                    (int)(ms / 60000 % 60), (int)(ms / 1000 % 60), (int)(ms % 1000));
}

static void add_segment(Text *out, const char *title, Split split) {
    text_add(out, "    <Segment>\n      <Name>");
    add_escaped(out, title);
    text_add(out, "</Name>\n      <Icon />\n      <SplitTimes>\n"
                  "        <SplitTime name=\"Personal Best\">");
    add_game_time(out, ticks_to_milliseconds(split.best));
    text_add(out, "</SplitTime>\n      </SplitTimes>\n      <BestSegmentTime>");
    add_game_time(out, ticks_to_milliseconds(split.gold));
    text_add(out, "</BestSegmentTime>\n      <SegmentHistory />\n    </Segment>\n");
}

void lss_format(const Pack *pack, bool all_presents, const Splits *splits, Text *out) {
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Run version=\"1.7.0\">\n"
                  "  <GameIcon />\n  <GameName>Snowstack</GameName>\n  <CategoryName>");
    add_escaped(out, pack->info.title);
    text_add_format(out,
                    " %s</CategoryName>\n  <Offset>00:00:00</Offset>\n"
                    "  <AttemptCount>%d</AttemptCount>\n  <AttemptHistory />\n  <Segments>\n",
                    category_label(all_presents), splits->attempts);
    for (int i = 0; i < pack->count; i++)
        add_segment(out, pack->levels[i].title, splits->levels[i]);
    text_add(out, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
}
