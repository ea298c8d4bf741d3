#include "screens/screens.h"

#include "base/mem.h"
#include "screens/parts/diorama.h"
#include "screens/parts/story_script.h"
#include "store/library.h"
#include "ui/menu.h"
#include "ui/style.h"
#include "view/sprite.h"

enum {
    ITEM_PLAY,
    ITEM_MAP,
    ITEM_SPEEDRUN,
    ITEM_USER,
    ITEM_OPTIONS,
    ITEM_CREDITS,
    ITEM_QUIT,
    ITEM_OPEN,
    ITEM_STORY
};

enum { MENU_LEFT = 96, MENU_TOP = 262, MENU_WIDTH = 270, MENU_MARGIN = 16 };

typedef struct Title {
    Screen screen;
    Diorama diorama;
    Menu menu;
    Pack *last; /* the pack that was played last, which the first item continues */
} Title;

/* The snowman strolls from one spot to the next, and hops at each. */
static Buttons stroll(const World *world, const void *notes) {
    (void)notes;
    static const double SPOTS[] = {23.5, 17.5, 23.5, 30};
    static const double NEAR_ENOUGH = 0.5;
    enum { LEG = 5 * TICKS_PER_SECOND, HOP_START = LEG - 150, HOP_END = HOP_START + 14 };
    int moment = (int)(world->tick % LEG);
    if (world->ball_count == 0) return 0;
    if (moment >= HOP_START) return moment < HOP_END ? BUTTON_JUMP : 0;
    double way = SPOTS[world->tick / LEG % COUNT_OF(SPOTS)] - world->balls[0].body.position.x;
    /* Pressing on every other tick gives a walking pace. */
    if (fabs(way) < NEAR_ENOUGH || moment % 2) return 0;
    return way > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}

static bool has_story(Store *store) {
    for (int i = 0; i < STORY_SCENE_COUNT; i++)
        if (story_scene_is_open(store, &STORY[i])) return true;
    return false;
}

static void enter(Screen *screen, Ui *ui) {
    Title *title = (Title *)screen;
    Menu *menu = &title->menu;
    title->last = library_last_pack(&ui->store);
    bool away = title->last != store_campaign(&ui->store);
    display_set_title(&ui->display, NULL);
    audio_music(ui->audio, "title");
    menu_clear(menu);
    menu_add(menu, ITEM_PLAY, away || ui->store.progress.current ? "Continue" : "Play");
    menu_add(menu, ITEM_MAP, away ? "Campaign" : "Map");
    menu_add(menu, ITEM_SPEEDRUN, "Speedrun");
    menu_add(menu, ITEM_USER, "Your levels");
    if (!ui->host.desktop) menu_add(menu, ITEM_OPEN, "Open a file");
    menu_add(menu, ITEM_OPTIONS, "Options");
    menu_add(menu, ITEM_CREDITS, "Credits");
    if (has_story(&ui->store)) menu_add(menu, ITEM_STORY, "Story");
    if (ui->host.desktop) menu_add(menu, ITEM_QUIT, "Quit");
}

/* The map goes under the level either way, for that is where leaving a level leads. */
static void open_pack(Ui *ui, Pack *pack, bool play) {
    if (pack->count == 0) {
        toast_warning(&ui->toasts, "There are no levels in %s.", pack->folder);
        return;
    }
    go_to_map(ui, pack);
    if (play) go_to_pack_level(ui, pack, library_next_level(&ui->store, pack));
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Title *title = (Title *)screen;
    Menu *menu = &title->menu;
    bool pad_start = intention->kind == INTENTION_PRESS &&
                     intention->control == CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_START);
    switch (pad_start ? ITEM_PLAY : menu_handle(menu, ui, intention)) {
    case ITEM_PLAY: open_pack(ui, title->last, true); break;
    case ITEM_MAP: open_pack(ui, store_campaign(&ui->store), false); break;
    case ITEM_SPEEDRUN: go_to_speedrun_menu(ui, NULL); break;
    case ITEM_USER: go_to_user_levels(ui); break;
    case ITEM_OPEN: ui->host.choose_files(false); break;
    case ITEM_OPTIONS: go_to_options(ui); break;
    case ITEM_CREDITS: go_to_credits(ui); break;
    case ITEM_STORY: go_to_story_menu(ui); break;
    case ITEM_QUIT: ui->quit = true; break;
    case MENU_BACK: menu->selected = ui->host.desktop ? menu->count - 1 : 0; break;
    default: break;
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Title *title = (Title *)screen;
    diorama_animate(&title->diorama, ui, (Pilot){.steer = stroll}, seconds);
    Rect area =
        ui_rect(ui->canvas, MENU_LEFT, MENU_TOP, MENU_WIDTH, title->menu.count * MENU_ROW_HEIGHT);
    menu_place(&title->menu, ui->canvas, area, seconds);
}

/* A tag beside Continue says what it continues. */
static void draw_last_pack(const Title *title, Canvas *canvas, Rect panel) {
    enum { GAP = 10, PADDING = 18, HEIGHT = 38, WIDEST = 420 };
    double unit = canvas_scale(canvas), y = title->menu.area.y + MENU_ROW_HEIGHT / 2.0 * unit;
    TextStyle type = ui_type(canvas, TYPE_SMALL + 2, COLOUR_GOLD, ALIGN_LEFT);
    type.limit = WIDEST * unit;
    double width = text_measure(canvas, title->last->info.title, type).x + 2 * PADDING * unit;
    Rect tag = {panel.x + panel.w + GAP * unit, y - HEIGHT / 2.0 * unit, width, HEIGHT * unit};
    canvas_panel(canvas, tag, tag.h / 2, colour_fade(COLOUR_INK, 0.9));
    text_draw(canvas, title->last->info.title, vec(tag.x + PADDING * unit, y), type);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Choose"}};
    const Title *title = (const Title *)screen;
    Canvas *canvas = ui->canvas;
    diorama_draw(&title->diorama, canvas);
    if (screen_is_covered(screen, ui)) return;

    sprite_draw(canvas, "ui/logo", ui_rect(canvas, 62, 6, 736, 207), COLOUR_WHITE);

    Rect panel = rect_grow(title->menu.area, MENU_MARGIN * canvas_scale(canvas));
    panel.y -= MENU_MARGIN * canvas_scale(canvas);
    panel.h += MENU_MARGIN * canvas_scale(canvas);
    ui_panel(canvas, panel);
    menu_draw(&title->menu, canvas);
    if (title->last != &ui->store.campaign) draw_last_pack(title, canvas, panel);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_title(Screen *screen, Ui *ui) {
    diorama_close(&((Title *)screen)->diorama);
    screen_free(screen, ui);
}

static const ScreenKind TITLE = {.name = "title",
                                 .enter = enter,
                                 .handle = handle,
                                 .animate = animate,
                                 .draw = draw,
                                 .close = close_title};

Screen *title_screen(Ui *ui) {
    Title *title = mem_alloc(1, sizeof *title);
    title->screen.kind = &TITLE;
    title->last = &ui->store.campaign;
    diorama_open(&title->diorama, ui->canvas, "title");
    return &title->screen;
}
