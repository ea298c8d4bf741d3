#include "screens/parts/tally.h"

#include "base/mem.h"
#include "ui/style.h"
#include "view/sprite.h"

enum { CELL_WIDTH = 124, HEIGHT = 44, ICON = 28 };

void tally_draw(Canvas *canvas, Tally tally, Vec centre) {
    const struct {
        const char *sprite;
        int count, most;
    } cells[] = {{"ui/flag", tally.finished, tally.levels},
                 {"ui/gift", tally.presents, tally.presents_possible},
                 {"ui/medal-gold", tally.golds, tally.levels},
                 {"ui/medal-author", tally.authors, tally.levels}};
    int shown = COUNT_OF(cells) - (tally.authors == 0);
    double unit = canvas_scale(canvas);
    Rect bar = rect_around(centre, shown * CELL_WIDTH * unit, HEIGHT * unit);
    canvas_panel(canvas, bar, bar.h / 2, colour_fade(COLOUR_INK, 0.8));
    for (int i = 0; i < shown; i++) {
        char count[32];
        snprintf(count, sizeof count, "%d / %d", cells[i].count, cells[i].most);
        TextStyle type = ui_type(canvas, TYPE_SMALL, COLOUR_WHITE, ALIGN_LEFT);
        double icon = ICON * unit, width = icon * 1.25 + text_measure(canvas, count, type).x;
        double left = bar.x + (i + 0.5) * CELL_WIDTH * unit - width / 2;
        sprite_draw(canvas, cells[i].sprite, (Rect){left, centre.y - icon / 2, icon, icon},
                    COLOUR_WHITE);
        text_draw(canvas, count, vec(left + icon * 1.25, centre.y), type);
    }
}

const char *medal_sprite(Medal medal) {
    static const char *const SPRITES[] = {"ui/medal-missing", "ui/medal-bronze", "ui/medal-silver",
                                          "ui/medal-gold", "ui/medal-author"};
    return SPRITES[medal];
}

const char *standing_sprite(Standing standing) {
    return standing.finished && !standing.medal ? "ui/rosette" : medal_sprite(standing.medal);
}
