/* The course of a conversation with an editor: the buffers that it has open, and which function
 * answers each method. */
#include "lsp/server.h"

#include "base/mem.h"
#include "lsp/answers.h"

#include <stdlib.h>

typedef enum Phase { PHASE_NEW, PHASE_SERVING, PHASE_SHUT_DOWN } Phase;

typedef struct Server {
    Rpc rpc;
    const char *version;
    Phase phase;
    Buffer **buffers;
    size_t buffer_count, buffer_capacity;
} Server;

/* A change of 1 is the whole text each time, so one lost message cannot put the two out of step. */
static const char CAPABILITIES[] =
    "{\"positionEncoding\": \"utf-16\","
    " \"textDocumentSync\": {\"openClose\": true, \"change\": 1, \"save\": true},"
    " \"completionProvider\": {\"triggerCharacters\": [\"[\", \"=\", \"{\"]},"
    " \"hoverProvider\": true, \"definitionProvider\": true, \"codeActionProvider\": true,"
    " \"semanticTokensProvider\": {\"full\": true}}";

static const char *uri_in(const cJSON *params) {
    return json_string(json_member(params, "textDocument"), "uri");
}

/* NULL where the editor has not opened it. */
static Buffer **find_buffer(const Server *server, const char *uri) {
    for (size_t i = 0; i < server->buffer_count; i++)
        if (strcmp(server->buffers[i]->uri, uri) == 0) return &server->buffers[i];
    return NULL;
}

static void publish(Server *server, const cJSON *params, cJSON *diagnostics) {
    const cJSON *version = json_member(json_member(params, "textDocument"), "version");
    cJSON *news = cJSON_CreateObject();
    cJSON_AddStringToObject(news, "uri", uri_in(params));
    if (cJSON_IsNumber(version)) cJSON_AddNumberToObject(news, "version", version->valueint);
    cJSON_AddItemToObject(news, "diagnostics", diagnostics);
    rpc_notify(&server->rpc, "textDocument/publishDiagnostics", news);
}

static bool take_text(Server *server, const cJSON *params, const char *text, bool play_replays) {
    if (!text) return false;
    Buffer *buffer = buffer_new(uri_in(params), text), **old = find_buffer(server, buffer->uri);
    if (old) {
        buffer_free(*old);
        *old = buffer;
    } else {
        server->buffers = mem_reserve(server->buffers, &server->buffer_capacity,
                                      server->buffer_count + 1, sizeof(Buffer *));
        server->buffers[server->buffer_count++] = buffer;
    }
    publish(server, params, messages_find(buffer, play_replays));
    return true;
}

static bool did_open(Server *server, const cJSON *params) {
    const char *text = json_string(json_member(params, "textDocument"), "text");
    return take_text(server, params, text, true);
}

static bool did_change(Server *server, const cJSON *params) {
    const cJSON *changes = json_member(params, "contentChanges");
    const cJSON *last = cJSON_GetArrayItem(changes, cJSON_GetArraySize(changes) - 1);
    if (cJSON_IsObject(json_member(last, "range"))) return false;
    return take_text(server, params, json_string(last, "text"), false);
}

static bool did_save(Server *server, const cJSON *params) {
    Buffer **buffer = find_buffer(server, uri_in(params));
    return !buffer || take_text(server, params, text_string(&(*buffer)->text), true);
}

static bool did_close(Server *server, const cJSON *params) {
    Buffer **buffer = find_buffer(server, uri_in(params));
    if (buffer) {
        buffer_free(*buffer);
        *buffer = server->buffers[--server->buffer_count];
        publish(server, params, cJSON_CreateArray());
    }
    return true;
}

typedef struct Notification {
    const char *method;
    bool (*take)(Server *server, const cJSON *params); /* false for faulty params */
} Notification;

static const Notification NOTIFICATIONS[] = {
    {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change},
    {"textDocument/didSave", did_save},
    {"textDocument/didClose", did_close},
};

/* A notification cannot be answered, so its fault is shown to the user. Type 1 is an error. */
static void show_fault(Server *server, const char *method) {
    char *message = string_format("snowstack: %s must give a URI and the whole text", method);
    cJSON *params = cJSON_Parse("{\"type\": 1}");
    cJSON_AddStringToObject(params, "message", message);
    rpc_notify(&server->rpc, "window/showMessage", params);
    free(message);
}

static void take_notification(Server *server, const char *method, const cJSON *params) {
    if (server->phase != PHASE_SERVING) return;
    for (int i = 0; i < COUNT_OF(NOTIFICATIONS); i++)
        if (strcmp(method, NOTIFICATIONS[i].method) == 0 &&
            !(uri_in(params) && NOTIFICATIONS[i].take(server, params)))
            show_fault(server, method);
}

static cJSON *introduce(const Server *server) {
    cJSON *result = cJSON_CreateObject(), *capabilities = cJSON_Parse(CAPABILITIES);
    cJSON_AddItemToObject(result, "capabilities", capabilities);
    cJSON_AddItemToObject(json_member(capabilities, "semanticTokensProvider"), "legend",
                          colours_legend());
    cJSON *info = cJSON_AddObjectToObject(result, "serverInfo");
    cJSON_AddStringToObject(info, "name", "snowstack");
    cJSON_AddStringToObject(info, "version", server->version);
    return result;
}

typedef enum Scope { AT_POSITION, AT_RANGE, OF_WHOLE_TEXT } Scope;

typedef struct Request {
    const char *method;
    Scope scope;
    cJSON *(*answer)(const Question *question);
} Request;

static const Request REQUESTS[] = {
    {"textDocument/completion", AT_POSITION, answer_completion},
    {"textDocument/hover", AT_POSITION, answer_hover},
    {"textDocument/definition", AT_POSITION, answer_definition},
    {"textDocument/codeAction", AT_RANGE, answer_actions},
    {"textDocument/semanticTokens/full", OF_WHOLE_TEXT, answer_colours},
};

static bool find_position(Scope scope, const cJSON *params, Position *position) {
    if (scope == AT_RANGE)
        return position_read(json_member(json_member(params, "range"), "start"), position);
    return scope == OF_WHOLE_TEXT || position_read(json_member(params, "position"), position);
}

static cJSON *ask(const Request *request, Buffer *buffer, Position position, const cJSON *params) {
    const Outline *outline = buffer->document ? buffer_outline(buffer) : NULL;
    if (!outline) return NULL;
    Span at = buffer_span_at(buffer, position);
    return request->answer(
        &(Question){buffer, outline, at, phrase_at(buffer->document, outline, at), params});
}

static void answer_question(Server *server, const cJSON *id, const char *method,
                            const cJSON *params) {
    const Request *request = REQUESTS, *end = REQUESTS + COUNT_OF(REQUESTS);
    while (request < end && strcmp(request->method, method) != 0) request++;
    Buffer **buffer = uri_in(params) ? find_buffer(server, uri_in(params)) : NULL;
    Position position = {0};
    if (request == end)
        rpc_refuse(&server->rpc, id, RPC_METHOD_NOT_FOUND, "there is no such method");
    else if (!buffer)
        rpc_refuse(&server->rpc, id, RPC_INVALID_PARAMS, "it names no document that is open");
    else if (!find_position(request->scope, params, &position))
        rpc_refuse(&server->rpc, id, RPC_INVALID_PARAMS, "it gives no line and character from 0");
    else
        rpc_reply(&server->rpc, id, ask(request, *buffer, position, params));
}

static void answer_request(Server *server, const cJSON *id, const char *method,
                           const cJSON *params) {
    Rpc *rpc = &server->rpc;
    bool initialize = strcmp(method, "initialize") == 0;
    if (server->phase == PHASE_NEW && initialize) {
        server->phase = PHASE_SERVING;
        rpc_reply(rpc, id, introduce(server));
    } else if (server->phase == PHASE_NEW) {
        rpc_refuse(rpc, id, RPC_NOT_INITIALIZED, "'initialize' comes first");
    } else if (server->phase == PHASE_SHUT_DOWN) {
        rpc_refuse(rpc, id, RPC_INVALID_REQUEST, "only 'exit' may follow 'shutdown'");
    } else if (initialize) {
        rpc_refuse(rpc, id, RPC_INVALID_REQUEST, "'initialize' comes only once");
    } else if (strcmp(method, "shutdown") == 0) {
        server->phase = PHASE_SHUT_DOWN;
        rpc_reply(rpc, id, NULL);
    } else {
        answer_question(server, id, method, params);
    }
}

/* False for "exit". */
static bool take_message(Server *server, const cJSON *message) {
    const cJSON *id = json_member(message, "id"), *params = json_member(message, "params");
    const char *method = json_string(message, "method");
    bool sound_id = cJSON_IsNumber(id) || cJSON_IsString(id);
    if (!method || (id && !sound_id))
        rpc_refuse(&server->rpc, sound_id ? id : NULL, RPC_INVALID_REQUEST,
                   "a message is an object with a method, and any id is a number or a string");
    else if (id)
        answer_request(server, id, method, params);
    else if (strcmp(method, "exit") == 0)
        return false;
    else
        take_notification(server, method, params);
    return true;
}

bool lsp_serve(FILE *in, FILE *out, const char *version) {
    Server server = {.rpc = {.in = in, .out = out}, .version = version};
    for (bool going = true; going;) {
        cJSON *message = rpc_receive(&server.rpc);
        going = message && take_message(&server, message);
        cJSON_Delete(message);
    }
    for (size_t i = 0; i < server.buffer_count; i++) buffer_free(server.buffers[i]);
    free(server.buffers);
    return server.phase == PHASE_SHUT_DOWN;
}
