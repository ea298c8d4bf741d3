/* The scenes of the story, to be seen again. */
#include "screens/screens.h"

#include "base/mem.h"
#include "screens/parts/story_script.h"
#include "ui/menu.h"
#include "ui/sheet.h"

enum { WIDTH = 520 };

typedef struct StoryMenu {
    Screen screen;
    Menu menu;
} StoryMenu;

static void enter(Screen *screen, Ui *ui) {
    Menu *menu = &((StoryMenu *)screen)->menu;
    display_set_title(&ui->display, "Story");
    audio_music(ui->audio, "title");
    menu_clear(menu);
    for (int i = 0; i < STORY_SCENE_COUNT; i++) {
        bool open = story_scene_is_open(&ui->store, &STORY[i]);
        menu_add(menu, i, open ? STORY[i].title : "Not yet")->disabled = !open;
    }
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    int chosen = menu_handle(&((StoryMenu *)screen)->menu, ui, intention);
    if (chosen == MENU_BACK) screen_pop(ui, TRANSITION_FADE);
    if (chosen >= 0) go_to_story_scene(ui, &STORY[chosen]);
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    sheet_place_menu(&((StoryMenu *)screen)->menu, ui->canvas,
                     (SheetMenu){WIDTH, STORY_SCENE_COUNT, 0}, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Watch"}, {ACTION_BACK, "Back"}};
    sheet_draw_menu(&((const StoryMenu *)screen)->menu, ui->canvas, "Story", 0);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

Screen *story_menu_screen(void) {
    static const ScreenKind KIND = {.name = "story menu",
                                    .see_through = true,
                                    .enter = enter,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = screen_free};
    StoryMenu *menu = mem_alloc(1, sizeof *menu);
    menu->screen.kind = &KIND;
    return &menu->screen;
}
