/* A line of text is typed here, for a setting. */
#include "screens/options/page.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "ui/sheet.h"
#include "ui/style.h"
#include "ui/ui.h"

#include <assert.h>
#include <string.h>

enum { WIDTH = 560, FIELD_HEIGHT = 54, NOTE_HEIGHT = 50 };

typedef struct Typing {
    Screen screen;
    const Question *question;
    char text[SETTINGS_ADDRESS_MAX];
    const char *fault; /* of the answer that was last refused, or NULL */
} Typing;

static char *setting_of(Ui *ui, const Question *question) {
    return (char *)&ui->store.settings + question->offset;
}

static void type_in(Typing *typing, const char *typed) {
    const Question *question = typing->question;
    for (const char *end = typed + strlen(typed); typed < end;) {
        const char *start = typed;
        uint32_t code = utf8_next(&typed, end);
        size_t bytes = (size_t)(typed - start);
        bool allowed = question->ascii ? code > ' ' && code <= '~' : !unicode_is_control(code);
        if (allowed && strlen(typing->text) + bytes < question->size)
            strncat(typing->text, start, bytes);
    }
    typing->fault = NULL;
}

static void rub_out(Typing *typing) {
    char *last = typing->text + strlen(typing->text);
    while (last > typing->text && utf8_is_within_character(--last)) continue;
    *last = '\0';
}

static void save_answer(Typing *typing, Ui *ui) {
    const Question *question = typing->question;
    typing->fault = question->fault ? question->fault(typing->text) : NULL;
    audio_cue(ui->audio, typing->fault ? CUE_REFUSE : CUE_CONFIRM);
    if (typing->fault) return;
    Span answer = span_trim(span_of(typing->text));
    memset(setting_of(ui, question), 0, question->size);
    memcpy(setting_of(ui, question), answer.start, (size_t)answer.length);
    ui_settings_changed(ui);
    screen_pop(ui, TRANSITION_FADE);
}

/* Letters and the space bar work menus, but here they are only typing. */
static bool is_typing(Control control) {
    return control == SDL_SCANCODE_SPACE ||
           (control >= SDL_SCANCODE_A && control <= SDL_SCANCODE_Z);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Typing *typing = (Typing *)screen;
    if (intention->kind == INTENTION_TEXT) type_in(typing, intention->text);
    if (is_typing(intention->control)) return;
    if (intention_repeats(intention, ACTION_CLEAR)) rub_out(typing);
    if (intention_is(intention, ACTION_CONFIRM)) save_answer(typing, ui);
    if (intention_is(intention, ACTION_BACK)) {
        audio_cue(ui->audio, CUE_BACK);
        screen_pop(ui, TRANSITION_FADE);
    }
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "Save"}, {ACTION_BACK, "Cancel"}};
    const Typing *typing = (const Typing *)screen;
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas);
    Rect room = sheet_room(canvas, WIDTH, FIELD_HEIGHT + NOTE_HEIGHT);
    sheet_draw(canvas, typing->question->title, room);
    Rect field = sheet_take(canvas, &room, FIELD_HEIGHT);
    canvas_panel(canvas, field, 14 * unit, COLOUR_WHITE);

    /* The end of a long line stays in view. */
    TextStyle type = ui_type(canvas, TYPE_BODY, COLOUR_INK, ALIGN_RIGHT);
    Rect inside = rect_grow(field, -12 * unit);
    double end = inside.x + lesser(text_measure(canvas, typing->text, type).x, inside.w);
    canvas_clip(canvas, &inside);
    text_draw(canvas, typing->text, vec(end, rect_centre(field).y), type);
    canvas_clip(canvas, NULL);
    canvas_fill(canvas, (Rect){end + 2 * unit, inside.y, 2 * unit, inside.h}, COLOUR_SCARF);

    sheet_note(canvas, typing->fault ? typing->fault : typing->question->note, room);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_typing(Screen *screen, Ui *ui) {
    SDL_StopTextInput();
    screen_free(screen, ui);
}

static const ScreenKind TYPING = {.name = "typing",
                                  .see_through = true,
                                  .capturing = true,
                                  .handle = handle,
                                  .draw = draw,
                                  .close = close_typing};

Screen *typing_screen(Ui *ui, const Question *question) {
    Typing *typing = mem_alloc(1, sizeof *typing);
    typing->screen.kind = &TYPING;
    assert(question->size <= sizeof typing->text);
    typing->question = question;
    type_in(typing, setting_of(ui, question));
    SDL_StartTextInput();
    return &typing->screen;
}
