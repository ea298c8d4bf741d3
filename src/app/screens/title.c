#include "app/screens/screens.h"

#include "app/app.h"
#include "app/screens/diorama.h"
#include "app/screens/launch.h"
#include "app/ui/menu.h"
#include "app/ui/style.h"
#include "base/mem.h"
#include "view/sprite.h"

enum { ITEM_PLAY, ITEM_MAP, ITEM_SPEEDRUN, ITEM_USER, ITEM_OPTIONS, ITEM_CREDITS, ITEM_QUIT };

enum { MENU_LEFT = 96, MENU_TOP = 272, MENU_WIDTH = 270, MENU_MARGIN = 16 };

typedef struct Title {
    Screen screen;
    Diorama diorama;
    Menu menu;
} Title;

/* The snowman strolls from one spot to the next, and hops at each. */
static Buttons stroll(const World *world) {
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

static void enter(Screen *screen, App *app) {
    Menu *menu = &((Title *)screen)->menu;
    display_set_title(&app->display, NULL);
    audio_music(app->audio, "title");
    menu_clear(menu);
    menu_add(menu, ITEM_PLAY, app->progress.current ? "Continue" : "Play");
    menu_add(menu, ITEM_MAP, "Map");
    menu_add(menu, ITEM_SPEEDRUN, "Speedrun");
    menu_add(menu, ITEM_USER, "Your levels");
    menu_add(menu, ITEM_OPTIONS, "Options");
    menu_add(menu, ITEM_CREDITS, "Credits");
    menu_add(menu, ITEM_QUIT, "Quit");
}

/* The map goes under the level either way, for that is where leaving a level leads. */
static void open_campaign(App *app, bool play) {
    const CatalogueLevel *level = launch_next_level(app);
    if (!level) {
        toast_warning(&app->toasts, "There are no levels in %s.", app->catalogue.campaign_folder);
        return;
    }
    screen_push(app, map_screen(), TRANSITION_DRIFT);
    if (play) launch_level(app, level);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    Menu *menu = &((Title *)screen)->menu;
    bool pad_start = intention->kind == INTENTION_PRESS &&
                     intention->control == CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_START);
    switch (pad_start ? ITEM_PLAY : menu_handle(menu, app, intention)) {
    case ITEM_PLAY: open_campaign(app, true); break;
    case ITEM_MAP: open_campaign(app, false); break;
    case ITEM_SPEEDRUN: screen_push(app, speedrun_menu_screen(), TRANSITION_FADE); break;
    case ITEM_USER: screen_push(app, user_levels_screen(), TRANSITION_FADE); break;
    case ITEM_OPTIONS: screen_push(app, options_screen(), TRANSITION_FADE); break;
    case ITEM_CREDITS: screen_push(app, credits_screen(), TRANSITION_FADE); break;
    case ITEM_QUIT: app->quit = true; break;
    case MENU_BACK: menu->selected = ITEM_QUIT; break;
    default: break;
    }
}

static void draw(Screen *screen, App *app) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Choose"}};
    Title *title = (Title *)screen;
    Canvas *canvas = app->canvas;
    diorama_draw(&title->diorama, app, stroll);
    if (screen_top(app) != screen) return;

    sprite_draw(canvas, "ui/logo", ui_rect(canvas, 62, 6, 736, 207), COLOUR_WHITE);
    Rect area =
        ui_rect(canvas, MENU_LEFT, MENU_TOP, MENU_WIDTH, title->menu.count * MENU_ROW_HEIGHT);
    Rect panel = rect_grow(area, MENU_MARGIN * canvas_scale(canvas));
    panel.y -= MENU_MARGIN * canvas_scale(canvas);
    panel.h += MENU_MARGIN * canvas_scale(canvas);
    ui_panel(canvas, panel);
    menu_draw(&title->menu, app, area);
    prompts_draw(app, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_title(Screen *screen, App *app) {
    diorama_close(&((Title *)screen)->diorama);
    screen_free(screen, app);
}

static const ScreenKind TITLE = {
    .name = "title", .enter = enter, .handle = handle, .draw = draw, .close = close_title};

Screen *title_screen(App *app) {
    Title *title = mem_alloc(1, sizeof *title);
    title->screen.kind = &TITLE;
    diorama_open(&title->diorama, app, "title");
    return &title->screen;
}
