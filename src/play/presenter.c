#include "play/presenter.h"

typedef struct Rumble {
    double strength, seconds;
} Rumble;

static const Rumble RUMBLES[EVENT_KIND_COUNT] = {
    [EVENT_GROW] = {0.35, 0.08},  [EVENT_OVERGROW] = {0.6, 0.2}, [EVENT_FREEZE] = {0.25, 0.06},
    [EVENT_BURST] = {0.9, 0.25},  [EVENT_PIN] = {0.6, 0.12},     [EVENT_MELT] = {0.4, 0.15},
    [EVENT_SPLASH] = {0.3, 0.15}, [EVENT_SHATTER] = {0.7, 0.2},  [EVENT_FLATTEN] = {0.7, 0.12},
    [EVENT_PRESENT] = {0.3, 0.1}, [EVENT_FINISH] = {0.6, 0.35},  [EVENT_BOWL] = {0.55, 0.09},
    [EVENT_SMASH] = {0.85, 0.22}, [EVENT_THROW] = {0.5, 0.1},
};

/* A landing is felt by its momentum, from a size 1 ball's long fall to a size 4 ball's jump. */
static const double GENTLE_LANDING = 20, HARDEST_LANDING = 80, LANDING_SECONDS = 0.08;

Presenter presenter_open(const Ui *ui, const Level *level) {
    return (Presenter){.level = level, .scene = scene_new(ui->canvas, level)};
}

void presenter_close(Presenter *presenter) { scene_free(presenter->scene); }

void presenter_events(Presenter *presenter, Ui *ui, const Events *events) {
    scene_tick(presenter->scene, events);
    audio_events(ui->audio, events, presenter->listener);
}

void presenter_rumble(Ui *ui, const Events *events) {
    Rumble strongest = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        Rumble rumble = RUMBLES[event->kind];
        double momentum = event->strength * event->size;
        if (event->kind == EVENT_LAND && momentum > GENTLE_LANDING)
            rumble = (Rumble){lesser(momentum / HARDEST_LANDING, 1), LANDING_SECONDS};
        if (rumble.strength > strongest.strength) strongest = rumble;
    }
    if (strongest.strength > 0) pads_rumble(&ui->input.pads, strongest.strength, strongest.seconds);
}

void presenter_sound(const Presenter *presenter, Ui *ui, const World *world, double pace) {
    audio_music(ui->audio, presenter->level->theme);
    if (pace < 0) audio_rewind(ui->audio, -pace);
    if (pace > 0) audio_world(ui->audio, world, presenter->level, presenter->listener);
}

/* The player's names for the buttons that signs speak of. */
typedef struct Labeller {
    const Input *input;
    ControlName last;
} Labeller;

static const char *binding_name(void *context, const char *name) {
    Labeller *labeller = context;
    Action action = action_from_name(span_of(name));
    if (action == ACTION_COUNT) return NULL;
    labeller->last = input_label(labeller->input, action);
    return labeller->last.text;
}

Outfit presenter_outfit(const int worn[SLOT_COUNT]) {
    const Garment *hat = &GARMENTS[SLOT_HAT][worn[SLOT_HAT]];
    const Garment *scarf = &GARMENTS[SLOT_SCARF][worn[SLOT_SCARF]];
    Outfit outfit = {.hat = worn[SLOT_HAT] ? hat->word : NULL};
    if (worn[SLOT_SCARF]) {
        outfit.wool = rgb(scarf->wool);
        outfit.stripes = rgb(scarf->stripes);
    }
    return outfit;
}

SceneOptions presenter_options(const Settings *settings) {
    return (SceneOptions){.no_shake = !settings->shake,
                          .no_flashes = !settings->flashes,
                          .high_contrast = settings->high_contrast,
                          .outfit = presenter_outfit(settings->worn)};
}

/* Adds what the player's settings and devices have to say. */
static SceneContent complete(const Presenter *presenter, const Ui *ui, SceneContent content,
                             Labeller *labeller) {
    *labeller = (Labeller){.input = &ui->input};
    content.options = presenter_options(&ui->store.settings);
    content.look = screen_top(ui)->kind->playing && input_held(&ui->input, ACTION_LOOK);
    content.overlay = presenter->overlay;
    content.stage = presenter->stage.w > 0 ? &presenter->stage : NULL;
    content.has_mouse = ui->input.mouse_time > 0;
    content.mouse = ui->input.mouse;
    content.binding_name = binding_name;
    content.binding_context = labeller;
    return content;
}

void presenter_animate(Presenter *presenter, const Ui *ui, SceneContent content, double seconds) {
    Labeller labeller;
    content = complete(presenter, ui, content, &labeller);
    scene_advance(presenter->scene, &content, seconds);
    presenter->listener = scene_to_world(presenter->scene, vec_scale(canvas_size(ui->canvas), 0.5));
    presenter->age += seconds;
}

void presenter_draw(const Presenter *presenter, const Ui *ui, SceneContent content) {
    Labeller labeller;
    content = complete(presenter, ui, content, &labeller);
    scene_draw(presenter->scene, &content);
}

char *presenter_speech(const Ui *ui, const char *text) {
    return speech_of(text, binding_name, &(Labeller){.input = &ui->input});
}
