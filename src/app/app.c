#include "app/app.h"

#include "app/screens/launch.h"
#include "base/mem.h"
#include "base/path.h"

#include <stdlib.h>

/* A stall is not made up for in animation. */
static const double LONGEST_FRAME_SPAN = 0.1;
static const double POINTER_REST_SECONDS = 2;

static void apply_settings(App *app) {
    const Settings *settings = &app->settings;
    display_apply(&app->display, settings);
    audio_set_volumes(app->audio, settings->music_volume / 100.0, settings->effects_volume / 100.0);
    app->input.pads.rumble = settings->rumble;
}

void app_settings_changed(App *app) {
    apply_settings(app);
    if (settings_save(&app->settings, &app->saved_settings, &app->saves))
        app->saved_settings = app->settings;
}

App *app_open(const AppOptions *options) {
    App *app = mem_alloc(1, sizeof *app);
    app->options = *options;
    saves_open(&app->saves, options->data_dir, &app->toasts);
    settings_load(&app->settings, &app->saves);
    app->saved_settings = app->settings;
    progress_load(&app->progress, &app->saves);
    app->input.bindings = &app->settings.bindings;

    char *assets = path_resource("assets");
    if (display_open(&app->display, &app->settings))
        app->canvas = canvas_new(app->display.renderer, assets);
    if (app->canvas) app->audio = audio_open(assets);
    free(assets);
    if (!app->canvas) {
        fprintf(stderr, "snowstack: cannot open the window: %s\n", SDL_GetError());
        app_close(app);
        return NULL;
    }
    apply_settings(app);
    return app;
}

void app_close(App *app) {
    screens_close(app);
    catalogue_free(&app->catalogue);
    progress_free(&app->progress);
    saves_close(&app->saves);
    pads_close(&app->input.pads);
    audio_close(app->audio);
    if (app->canvas) canvas_free(app->canvas);
    display_close(&app->display);
    free(app);
}

const Catalogue *app_catalogue(App *app) {
    if (app->catalogue.campaign_folder) return &app->catalogue;
    char *campaign =
        app->options.campaign ? string_copy(app->options.campaign) : path_resource("levels");
    char *user = saves_path(&app->saves, "levels");
    catalogue_load(&app->catalogue, campaign, user);
    free(campaign);
    free(user);
    return &app->catalogue;
}

static void catch_up(App *app, double time) {
    app->now = greater(app->now, time);
    screens_settle(app);
    Screen *top = screen_top(app);
    if (top && top->kind->update) top->kind->update(top, app);
    screens_settle(app);
}

static void deliver(App *app, Intention intention) {
    Screen *top = screen_top(app);
    if (!top) return;
    Action prompted = prompts_hit(&app->prompts, intention.at);
    if (intention.kind == INTENTION_CLICK && prompted != ACTION_COUNT)
        intention = (Intention){.kind = INTENTION_PRESS, .actions = 1U << prompted};

    /* A key that menus use keeps that meaning, even if it is also bound to Fullscreen. */
    bool for_menus = intention.actions >> ACTION_BINDABLE_COUNT;
    if (intention_is(&intention, ACTION_FULLSCREEN) && !top->kind->capturing &&
        (top->kind->playing || !for_menus)) {
        app->settings.fullscreen = !app->settings.fullscreen;
        app_settings_changed(app);
        return;
    }
    if (top->kind->handle) top->kind->handle(top, app, &intention);
    if (app->screens.changing) input_spend(&app->input);
    screens_settle(app);
}

static bool matters_to_screens(const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_WINDOWEVENT:
    case SDL_DROPFILE:
    case SDL_QUIT: return true;
    default: return false;
    }
}

void app_event(App *app, const SDL_Event *event, double time) {
    if (matters_to_screens(event)) catch_up(app, time);
    switch (event->type) {
    case SDL_QUIT: app->quit = true; break;
    case SDL_DROPFILE: launch_dropped_file(app, event->drop.file); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        screens_cut(app);
        canvas_reset(app->canvas);
        break;
    case SDL_MOUSEMOTION:
        app->input.mouse = display_pixel(&app->display, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        app->input.mouse = display_pixel(&app->display, event->button.x, event->button.y);
        break;
    default: break;
    }
    screens_settle(app);
    Intention intention;
    if (input_translate(&app->input, event, time, &intention)) deliver(app, intention);
}

void app_advance(App *app, double now) {
    catch_up(app, now);
    Intention intention;
    if (input_repeat(&app->input, app->now, &intention)) deliver(app, intention);
}

static void show_pointer(const App *app) {
    const Screen *top = screen_top(app);
    bool resting = app->now - app->input.mouse_time > POINTER_REST_SECONDS;
    SDL_ShowCursor(app->input.mouse_used && !(top->kind->playing && resting));
}

void app_draw(App *app) {
    if (!screen_top(app) || !display_visible(&app->display)) return;
    app->frame_span = lesser(app->now - app->frame_time, LONGEST_FRAME_SPAN);
    app->frame_time = app->now;
    canvas_begin(app->canvas);
    screens_draw(app);
    toasts_age(&app->toasts, app->frame_span);
    toasts_draw(&app->toasts, app->canvas);
    canvas_end(app->canvas);
    SDL_RenderPresent(app->display.renderer);
    show_pointer(app);
}
