#include "app/app.h"

#include "base/mem.h"
#include "screens/routes.h"
#include "ui/reports.h"

#include <stdlib.h>

/* A stall is not made up for in animation. */
static const double LONGEST_FRAME_SPAN = 0.1;
static const double POINTER_REST_SECONDS = 2;

static const double SAVE_RETRY_SECONDS = 5;

/* A drag, or a change to fullscreen, is over once the window has been still for this long. */
static const double WINDOW_REST_SECONDS = 0.5;

App *app_open(const UiOptions *options) {
    App *app = mem_alloc(1, sizeof *app);
    if (ui_open(&app->ui, options)) return app;
    fprintf(stderr, "snowstack: cannot open the window: %s\n", SDL_GetError());
    ui_close(&app->ui);
    free(app);
    return NULL;
}

static void follow_window(App *app) {
    if (app->window_time > 0) ui_follow_window(&app->ui);
    app->window_time = 0;
}

/* Returns whether all is saved. */
static bool close_screens(App *app) {
    Ui *ui = &app->ui;
    follow_window(app);
    screens_close(ui);
    bool saved = saves_retry(&ui->store.saves);
    reports_tell(ui);
    return saved;
}

bool app_is_over(App *app) {
    Ui *ui = &app->ui;
    if (!ui->quit || app->leaving) return ui->quit;
    app->leaving = true;
    if (close_screens(app)) return true;
    ui->quit = false;
    go_to_unsaved(ui);
    return false;
}

void app_close(App *app) {
    if (!close_screens(app)) {
        /* Nobody is there to ask where. */
        char *place = os_temporary_folder();
        reports_rescue(&app->ui, place);
        free(place);
    }
    ui_close(&app->ui);
    free(app);
}

static void catch_up(Ui *ui, double time) {
    ui->now = greater(ui->now, time);
    ui->in_play = false;
    screens_update(ui);
}

static void deliver(Ui *ui, Intention intention) {
    Screen *top = screen_top(ui);
    if (!top) return;
    Action prompted = prompts_hit(ui->prompts, intention.at);
    if (intention.kind == INTENTION_CLICK && prompted != ACTION_COUNT)
        intention = (Intention){.kind = INTENTION_PRESS, .actions = action_bit(prompted)};

    /* A key that menus use keeps that meaning, even if it is also bound to Fullscreen. */
    bool for_menus = intention.actions >> ACTION_BINDABLE_COUNT;
    if (intention_is(&intention, ACTION_FULLSCREEN) && !top->kind->capturing &&
        (top->kind->playing || !for_menus)) {
        ui_follow_window(ui);
        ui->store.settings.fullscreen = !ui->store.settings.fullscreen;
        ui_settings_changed(ui);
        return;
    }
    if (top->kind->handle) top->kind->handle(top, ui, &intention);
    if (ui->screens.changing) input_spend(&ui->input);
    screens_settle(ui);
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

static bool reshapes_window(const SDL_WindowEvent *event) {
    return event->event == SDL_WINDOWEVENT_SIZE_CHANGED || event->event == SDL_WINDOWEVENT_MOVED ||
           event->event == SDL_WINDOWEVENT_RESTORED;
}

/* What an event means to the game as a whole, whichever screen is up. */
static void take_note(App *app, const SDL_Event *event) {
    Ui *ui = &app->ui;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        app->closed_by_player |= event->window.event == SDL_WINDOWEVENT_CLOSE;
        if (reshapes_window(&event->window)) app->window_time = ui->now + WINDOW_REST_SECONDS;
        break;
    case SDL_JOYDEVICEADDED: ui_add_pad(ui, event->jdevice.which); break;
    case SDL_QUIT:
        ui->quit = true;
        app->leaving |= !app->closed_by_player; /* a signal, which waits for no answer */
        break;
    case SDL_DROPFILE:
        go_to_file(ui, event->drop.file);
        SDL_RaiseWindow(ui->display.window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        screens_cut(ui);
        canvas_reset(ui->canvas);
        break;
    case SDL_AUDIODEVICEREMOVED:
        if (!event->adevice.iscapture) audio_reopen(ui->audio);
        break;
    case SDL_AUDIODEVICEADDED:
        if (!event->adevice.iscapture && audio_state(ui->audio) == AUDIO_NO_DEVICE)
            audio_reopen(ui->audio);
        break;
    case SDL_MOUSEMOTION:
        ui->input.mouse = display_pixel(&ui->display, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        ui->input.mouse = display_pixel(&ui->display, event->button.x, event->button.y);
        break;
    default: break;
    }
}

void app_event(App *app, const SDL_Event *event, double time) {
    Ui *ui = &app->ui;
    if (matters_to_screens(event)) catch_up(ui, time);
    take_note(app, event);
    screens_settle(ui);
    Intention intention;
    if (input_translate(&ui->input, event, time, &intention)) deliver(ui, intention);
}

static void tend_saves(App *app) {
    Ui *ui = &app->ui;
    if (ui->now >= app->retry_time) {
        app->retry_time = ui->now + SAVE_RETRY_SECONDS;
        saves_retry(&ui->store.saves);
    }
    reports_tell(ui);
}

static void show_pointer(const Ui *ui) {
    const Screen *top = screen_top(ui);
    bool resting = ui->now - ui->input.mouse_time > POINTER_REST_SECONDS;
    SDL_ShowCursor(ui->input.mouse_used && !(top && top->kind->playing && resting));
}

void app_advance(App *app, double now) {
    Ui *ui = &app->ui;
    catch_up(ui, now);
    Intention intention;
    if (input_repeat(&ui->input, ui->now, &intention)) deliver(ui, intention);
    if (ui->now >= app->window_time) follow_window(app);
    tend_saves(app);
    show_pointer(ui);
    display_keep_awake(&ui->display, ui->in_play);

    double seconds = lesser(ui->now - app->frame_time, LONGEST_FRAME_SPAN);
    app->frame_time = ui->now;
    screens_animate(ui, seconds);
    if (display_visible(&ui->display)) toasts_age(&ui->toasts, seconds);
}

static bool has_picture(const Ui *ui) { return screen_top(ui) && display_visible(&ui->display); }

void app_draw(const App *app) {
    const Ui *ui = &app->ui;
    if (!has_picture(ui)) return;
    canvas_begin(ui->canvas);
    screens_draw(ui);
    toasts_draw(&ui->toasts, ui->canvas, screens_show_editor(ui));
    canvas_end(ui->canvas);
}

void app_show(const App *app) {
    if (has_picture(&app->ui)) SDL_RenderPresent(app->ui.display.renderer);
}
