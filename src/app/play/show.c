#include "app/play/show.h"

typedef struct Rumble {
    double strength, seconds;
} Rumble;

static const Rumble RUMBLES[EVENT_KIND_COUNT] = {
    [EVENT_GROW] = {0.35, 0.08},  [EVENT_OVERGROW] = {0.6, 0.2}, [EVENT_FREEZE] = {0.25, 0.06},
    [EVENT_BURST] = {0.9, 0.25},  [EVENT_PIN] = {0.6, 0.12},     [EVENT_MELT] = {0.4, 0.15},
    [EVENT_SPLASH] = {0.3, 0.15}, [EVENT_SHATTER] = {0.7, 0.2},  [EVENT_FLATTEN] = {0.7, 0.12},
    [EVENT_PRESENT] = {0.3, 0.1}, [EVENT_FINISH] = {0.6, 0.35},
};

/* A landing is felt by its momentum, from a size 1 ball's long fall to a size 4 ball's jump. */
static const double GENTLE_LANDING = 20, HARDEST_LANDING = 80, LANDING_SECONDS = 0.08;

Show show_open(App *app, const Level *level) {
    return (Show){.level = level, .scene = scene_new(app->canvas, level), .input = &app->input};
}

void show_close(Show *show) { scene_free(show->scene); }

void show_events(Show *show, App *app, const Events *events) {
    scene_tick(show->scene, events);
    audio_events(app->audio, events, show->listener);
}

void show_rumble(App *app, const Events *events) {
    Rumble strongest = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        Rumble rumble = RUMBLES[event->kind];
        double momentum = event->strength * event->size;
        if (event->kind == EVENT_LAND && momentum > GENTLE_LANDING)
            rumble = (Rumble){lesser(momentum / HARDEST_LANDING, 1), LANDING_SECONDS};
        if (rumble.strength > strongest.strength) strongest = rumble;
    }
    if (strongest.strength > 0)
        pads_rumble(&app->input.pads, strongest.strength, strongest.seconds);
}

static const char *binding_name(void *context, const char *name) {
    Show *show = context;
    Action action = action_from_name(span_of(name));
    if (action == ACTION_COUNT) return NULL;
    show->label = input_label(show->input, action);
    return show->label.text;
}

void show_draw(Show *show, App *app, ShowFrame frame) {
    const Settings *settings = &app->settings;
    SceneContent content = {
        .moment = frame.moment,
        .ghosts = frame.ghost,
        .ghost_count = frame.ghost != NULL,
        .options = {!settings->shake, !settings->flashes, settings->high_contrast},
        .look = screen_top(app)->kind->playing && input_held(&app->input, ACTION_LOOK),
        .rewinding = (frame.speed < 0),
        .overlay = show->overlay,
        .has_mouse = (app->input.mouse_time > 0),
        .mouse = app->input.mouse,
        .binding_name = binding_name,
        .binding_context = show,
    };
    scene_advance(show->scene, &content, app->frame_span);
    scene_draw(show->scene, &content);

    show->listener = scene_to_world(show->scene, vec_scale(canvas_size(app->canvas), 0.5));
    audio_music(app->audio, show->level->theme);
    if (frame.speed < 0) audio_rewind(app->audio, -frame.speed);
    if (frame.speed > 0) audio_world(app->audio, frame.moment.after, show->level, show->listener);
}
