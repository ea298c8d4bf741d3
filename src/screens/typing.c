/* A line of text is typed here, in answer to a Question. */
#include "screens/screens.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "ui/sheet.h"
#include "ui/style.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, FIELD_HEIGHT = 54, NOTE_HEIGHT = 64 };

typedef struct Typing {
    Screen screen;
    Question question;
    char *text;
    size_t caret; /* in bytes */
    char *fault;  /* of the answer that was last refused, or NULL */
} Typing;

static void cut(Typing *typing, size_t from, size_t to) {
    if (typing->question.selected) from = 0, to = strlen(typing->text);
    memmove(typing->text + from, typing->text + to, strlen(typing->text + to) + 1);
    typing->caret = from;
    typing->question.selected = false;
    free(typing->fault);
    typing->fault = NULL;
}

static void type_in(Typing *typing, const char *typed) {
    const Question *question = &typing->question;
    cut(typing, typing->caret, typing->caret);
    size_t length = strlen(typing->text);
    for (const char *end = typed + strlen(typed); typed < end;) {
        const char *start = typed;
        uint32_t code = utf8_next(&typed, end);
        size_t bytes = (size_t)(typed - start);
        bool allowed = question->ascii ? code > ' ' && code <= '~'
                                       : !unicode_is_control(code) && code != REPLACEMENT_CHARACTER;
        if (!allowed || length + bytes >= question->size) continue;
        char *place = typing->text + typing->caret;
        memmove(place + bytes, place, length - typing->caret + 1);
        memcpy(place, start, bytes);
        typing->caret += bytes;
        length += bytes;
    }
}

/* The place of the caret after one step that way. */
static size_t beside(const Typing *typing, int step) {
    const char *at = typing->text + typing->caret;
    if (step < 0 ? at == typing->text : !*at) return typing->caret;
    do at += step;
    while (*at && utf8_is_within_character(at));
    return (size_t)(at - typing->text);
}

static void move_caret(Typing *typing, size_t place) {
    typing->caret = place;
    typing->question.selected = false;
}

static void paste(Typing *typing) {
    char *text = SDL_GetClipboardText();
    type_in(typing, text);
    SDL_free(text);
}

static void edit(Typing *typing, const Intention *intention) {
    bool ctrl = intention->modifiers == WITH_CTRL;
    if (ctrl && intention->key == 'v') paste(typing);
    if (ctrl && intention->key == 'a') typing->question.selected = true;
    switch (intention->control) {
    case SDL_SCANCODE_LEFT: move_caret(typing, beside(typing, -1)); break;
    case SDL_SCANCODE_RIGHT: move_caret(typing, beside(typing, 1)); break;
    case SDL_SCANCODE_HOME: move_caret(typing, 0); break;
    case SDL_SCANCODE_END: move_caret(typing, strlen(typing->text)); break;
    case SDL_SCANCODE_DELETE: cut(typing, typing->caret, beside(typing, 1)); break;
    default:
        if (intention_repeats(intention, ACTION_CLEAR))
            cut(typing, beside(typing, -1), typing->caret);
    }
}

static void give_answer(Typing *typing, Ui *ui) {
    Span trimmed = span_trim(span_of(typing->text));
    char *answer = string_format("%.*s", trimmed.length, trimmed.start);
    free(typing->fault);
    typing->fault = typing->question.take(typing->question.context, ui, answer);
    audio_cue(ui->audio, typing->fault ? CUE_REFUSE : CUE_CONFIRM);
    if (!typing->fault) screen_pop(ui, TRANSITION_FADE);
    free(answer);
}

/* Letters and the space bar work menus, but here they are only typing. */
static bool is_typing(Control control) {
    return control == SDL_SCANCODE_SPACE ||
           (control >= SDL_SCANCODE_A && control <= SDL_SCANCODE_Z);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Typing *typing = (Typing *)screen;
    if (intention->kind == INTENTION_TEXT) type_in(typing, intention->text);
    if (intention->kind == INTENTION_PRESS || intention->kind == INTENTION_REPEAT)
        edit(typing, intention);
    if (is_typing(intention->control)) return;
    if (intention_is(intention, ACTION_CONFIRM)) give_answer(typing, ui);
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
    sheet_draw(canvas, typing->question.title, room);
    Rect field = sheet_take(canvas, &room, FIELD_HEIGHT);
    canvas_panel(canvas, field, 14 * unit, COLOUR_WHITE);

    /* Only what is near the caret of a long line is laid out, and the caret stays in view. */
    enum { NEAR = 160 };
    const char *caret = typing->text + typing->caret, *start = caret, *end = caret;
    while (start > typing->text && (caret - start < NEAR || utf8_is_within_character(start)))
        start--;
    while (*end && (end - caret < NEAR || utf8_is_within_character(end))) end++;
    char *before = string_format("%.*s", (int)(caret - start), start);
    char *shown = string_format("%.*s", (int)(end - start), start);
    TextStyle type = ui_type(canvas, TYPE_BODY, COLOUR_INK, ALIGN_LEFT);
    Rect inside = rect_grow(field, -12 * unit);
    double width = text_measure(canvas, before, type).x,
           left = inside.x - greater(width - inside.w, 0);
    canvas_clip(canvas, &inside);
    if (typing->question.selected)
        canvas_fill(canvas, (Rect){left, inside.y, text_measure(canvas, shown, type).x, inside.h},
                    COLOUR_GOLD);
    text_draw(canvas, shown, vec(left, rect_centre(field).y), type);
    canvas_clip(canvas, NULL);
    canvas_fill(canvas, (Rect){left + width, inside.y, 2 * unit, inside.h}, COLOUR_SCARF);
    free(before);
    free(shown);

    sheet_note(canvas, typing->fault ? typing->fault : typing->question.note, room);
    prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}

static void close_typing(Screen *screen, Ui *ui) {
    SDL_StopTextInput();
    free(((Typing *)screen)->text);
    free(((Typing *)screen)->fault);
    screen_free(screen, ui);
}

static const ScreenKind TYPING = {.name = "typing",
                                  .see_through = true,
                                  .capturing = true,
                                  .handle = handle,
                                  .draw = draw,
                                  .close = close_typing};

Screen *typing_screen(Question question) {
    Typing *typing = mem_alloc(1, sizeof *typing);
    question.size = SDL_max(question.size, strlen(question.text) + 1);
    *typing = (Typing){{&TYPING}, question, .text = mem_alloc(question.size, 1)};
    type_in(typing, question.text);
    typing->question.selected = question.selected;
    SDL_StartTextInput();
    return &typing->screen;
}
