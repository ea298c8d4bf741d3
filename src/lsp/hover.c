/* What is under the cursor: its meaning, and where it is defined. */
#include "lsp/answers.h"
#include "lsp/describe.h"

static void describe_phrase(const Phrase *phrase, const Outline *outline, Text *out) {
    Words words;
    phrase_words(phrase, &words);
    const Word *word = phrase->role == ROLE_VALUE ? &phrase->key : words_find(&words, phrase->text);
    const OutlineMark *mark = phrase_mark(phrase, outline);
    if (mark)
        describe_mark(mark, out);
    else if (word)
        describe_word(word, out);
    if (mark && phrase->role == ROLE_CELL)
        text_add_format(out, "\n\nx %d, y %d", phrase->x, phrase->y);
}

cJSON *answer_hover(const Question *question) {
    Text text = {0};
    if (question->phrase.text.length > 0)
        describe_phrase(&question->phrase, question->outline, &text);
    if (text.length == 0) return NULL;
    cJSON *hover = cJSON_CreateObject(), *contents = cJSON_AddObjectToObject(hover, "contents");
    cJSON_AddStringToObject(contents, "kind", "plaintext");
    cJSON_AddStringToObject(contents, "value", text.chars);
    cJSON_AddItemToObject(hover, "range", buffer_range(question->buffer, question->phrase.text));
    text_free(&text);
    return hover;
}

cJSON *answer_definition(const Question *question) {
    const OutlineMark *mark = phrase_mark(&question->phrase, question->outline);
    if (!mark || !mark->entry.line) return NULL;
    cJSON *location = cJSON_CreateObject();
    cJSON_AddStringToObject(location, "uri", question->buffer->uri);
    cJSON_AddItemToObject(location, "range", buffer_range(question->buffer, mark->entry));
    return location;
}
