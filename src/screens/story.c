/* One scene of the story, over whatever comes next. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/rng.h"
#include "screens/parts/diorama.h"
#include "screens/parts/story_script.h"
#include "store/story.h"
#include "ui/press_guard.h"
#include "view/motion.h"
#include "view/sprite.h"

enum { TILES_WIDE = 18, STRIDES_PER_SECOND = 3 };

static const double GUARD_SECONDS = 0.4, POP_SECONDS = 0.25, PROMPT_SECONDS = 3;

typedef struct Story {
    Screen screen;
    const StoryScene *scene;
    const Shot *shot;
    Diorama diorama;
    int sleepers;
    bool chimed;
    PressGuard guard;
} Story;

static void open_shot(Story *story, const Ui *ui, const Shot *shot) {
    diorama_close(&story->diorama);
    diorama_open(&story->diorama, ui->canvas, shot->set);
    story->diorama.tiles_wide = TILES_WIDE;
    story->shot = shot;
    story->chimed = shot->chime == 0;
}

static void leave(Ui *ui) {
    input_spend(&ui->input);
    screen_pop(ui, TRANSITION_FADE);
}

static void enter(Screen *screen, Ui *ui) {
    Story *story = (Story *)screen;
    story->guard = press_guard_until(ui->now + GUARD_SECONDS);
    display_set_title(&ui->display, story->scene->title);
}

static void update(Screen *screen, Ui *ui) {
    Story *story = (Story *)screen;
    if (screen_is_covered(screen, ui)) return;
    if (story->diorama.level) audio_music(ui->audio, story->diorama.level->theme);
    if (!story->chimed && story->diorama.seconds >= story->shot->chime) {
        story->chimed = true;
        audio_cue(ui->audio, CUE_MEDAL);
    }
    if (story->diorama.seconds < story->shot->seconds) return;
    const Shot *next = story->shot + 1;
    if (next == story->scene->shots + STORY_MOST_SHOTS || !next->set) {
        leave(ui);
    } else {
        screens_wipe(ui, TRANSITION_FADE);
        open_shot(story, ui, next);
    }
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Story *story = (Story *)screen;
    if (!press_guard_lets(&story->guard, intention, ui->now)) return;
    if (intention_is(intention, ACTION_CONFIRM) || intention_is(intention, ACTION_BACK) ||
        intention_is(intention, ACTION_PAUSE) || intention->kind == INTENTION_CLICK)
        leave(ui);
}

/* A direction is pressed on two ticks of three, which gives a walking pace. */
static Buttons follow_script(const World *world, const void *notes) {
    const Shot *shot = notes;
    double now = shot->waking + (double)world->tick / TICKS_PER_SECOND;
    Buttons buttons = 0;
    for (const Press *press = shot->presses; press->end > 0; press++)
        if (now >= press->start && now < press->end) buttons |= press->buttons;
    return world->tick % 3 == 2 ? buttons & BUTTON_JUMP : buttons;
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Story *story = (Story *)screen;
    Diorama *diorama = &story->diorama;
    const Shot *shot = story->shot;
    double now = diorama->seconds + seconds;
    bool awake = now >= shot->waking;
    if (diorama->level && diorama->world->tick == 0) diorama->world->balls[0].active = awake;
    diorama->middle = mix(shot->pan_from, shot->pan_to, smooth(now / shot->seconds));
    diorama->no_letter = now >= shot->parted[0] && now < shot->parted[1];
    diorama_animate(diorama, ui, (Pilot){awake ? follow_script : NULL, shot}, seconds);
}

static void put(const Story *story, Canvas *canvas, const char *sprite, Vec at, double size,
                double opacity) {
    const Scene *scene = story->diorama.scene;
    double tile = scene_to_screen(scene, vec(1, 0)).x - scene_to_screen(scene, vec(0, 0)).x;
    SpritePose pose = sprite_anchored(canvas, sprite, scene_to_screen(scene, at),
                                      vec_scale(vec(size, fabs(size)), tile), 0);
    pose.tint = colour_fade(COLOUR_WHITE, opacity);
    if (size != 0) sprite_draw_posed(canvas, sprite, pose);
}

static void draw_prop(const Story *story, Canvas *canvas, const Prop *prop) {
    enum { POP_STEPS = 6 }; /* each size is rasterised apart */
    double now = story->diorama.seconds, age = now - prop->start;
    double gone = age / (prop->end - prop->start), size = prop->size, opacity = 1;
    if (gone < 0 || gone >= 1) return;
    Vec at = prop->to.x == 0 ? prop->from : vec_lerp(prop->from, prop->to, gone);
    at.y += 4 * gone * (1 - gone) * prop->arch;
    double bob = fabs(sin(now * STRIDES_PER_SECOND * TURN / 2));
    SpriteName sprite = sprite_name("%s", prop->sprite);
    if (prop->style == PROP_STRIDING)
        sprite = sprite_name("%s-%d", prop->sprite, 1 + (int)(2 * now * STRIDES_PER_SECOND) % 2);
    if (prop->style == PROP_STRIDING || prop->style == PROP_JOGGING) at.y += 0.07 * bob;
    if (prop->style == PROP_POPPING) {
        size *= ceil(POP_STEPS * smooth(age / POP_SECONDS)) / POP_STEPS;
        opacity = (prop->end - now) / POP_SECONDS;
    }
    put(story, canvas, sprite.chars, at, size, opacity);
}

/* They lie in a heap on the lawn, which is as wide however many they are. */
static Vec resting_place(int sleeper, double size) {
    static const double LEFT = 15.6, WIDTH = 11;
    int row = 0, across = (int)(WIDTH / size);
    for (; sleeper >= across - row && row < across - 1; row++) sleeper -= across - row;
    return vec(LEFT + (sleeper + 0.5 + row / 2.0) * size, STORY_GROUND + (0.5 + 0.87 * row) * size);
}

static void draw_sleepers(const Story *story, Canvas *canvas) {
    static const double SPREAD_SECONDS = 3, FLIGHT_SECONDS = 3.2, ROOM = 42; /* square tiles */
    const Shot *shot = story->shot;
    double size = lesser(sqrt(ROOM / (story->sleepers + 1)), 1.05);
    Rng rng = {1};
    for (int i = 0; i < story->sleepers; i++) {
        double lane = rng_real(&rng, 4.6, 8), sway = rng_real(&rng, 0, TURN);
        double gone =
            (story->diorama.seconds - shot->sleepers_start - SPREAD_SECONDS * i / story->sleepers) /
            FLIGHT_SECONDS;
        if (gone < 0) continue;
        Vec start = {34, lane}, at = vec_lerp(start, vec(6, lane + 1), gone);
        at.y += 0.6 * sin(7 * gone + sway);
        if (shot->sleepers == SLEEPERS_LANDING) {
            Vec rest = resting_place(i, size);
            at = vec(start.x + (rest.x - start.x) * sin(lesser(gone, 1) * TURN / 4),
                     at.y + (rest.y - at.y) * smooth(1.6 * gone - 0.6));
        }
        bool home = shot->sleepers == SLEEPERS_LANDING && gone >= 1;
        if (home) at.y += 0.05 * fabs(sin(6 * story->diorama.seconds + sway));
        put(story, canvas, home ? "story/sleeper-home" : "story/sleeper", at, size * 0.95, 1);
    }
}

static void draw(const Screen *screen, const Ui *ui) {
    const Story *story = (const Story *)screen;
    Canvas *canvas = ui->canvas;
    diorama_draw(&story->diorama, canvas);
    if (story->diorama.level) {
        double ground = scene_to_screen(story->diorama.scene, vec(0, STORY_GROUND - 0.15)).y;
        canvas_clip(canvas, &(Rect){0, 0, canvas_size(canvas).x, ground});
        if (story->shot->sleepers) draw_sleepers(story, canvas);
        for (const Prop *prop = story->shot->props; prop->sprite; prop++)
            draw_prop(story, canvas, prop);
        canvas_clip(canvas, NULL);
    }
    if (story->shot == story->scene->shots && story->diorama.seconds < PROMPT_SECONDS)
        prompts_draw(ui, &(Prompt){ACTION_CONFIRM, "Skip"}, 1);
}

static void close_story(Screen *screen, Ui *ui) {
    diorama_close(&((Story *)screen)->diorama);
    screen_free(screen, ui);
}

Screen *story_screen(Ui *ui, const StoryScene *scene) {
    static const ScreenKind KIND = {.name = "story",
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_story};
    Story *story = mem_alloc(1, sizeof *story);
    story->screen.kind = &KIND;
    story->scene = scene;
    if (scene->shots[0].sleepers) story->sleepers = story_count_sleepers(&ui->store);
    open_shot(story, ui, scene->shots);
    return &story->screen;
}
