#include "lsp/rpc.h"

#include "base/mem.h"
#include "base/span.h"

#include <assert.h>
#include <stdlib.h>

enum { LINE_KEPT = 256, MEBIBYTE = 1 << 20, NO_LENGTH = -1 };

static const char LENGTH_HEADER[] = "Content-Length";

static void send_message(Rpc *rpc, cJSON *message) {
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    char *body = cJSON_PrintUnformatted(message);
    assert(body);
    fprintf(rpc->out, "%s: %lu\r\n\r\n%s", LENGTH_HEADER, (unsigned long)strlen(body), body);
    fflush(rpc->out);
    cJSON_free(body);
    cJSON_Delete(message);
}

static cJSON *response_to(const cJSON *id) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddItemToObject(message, "id", id ? cJSON_Duplicate(id, false) : cJSON_CreateNull());
    return message;
}

void rpc_reply(Rpc *rpc, const cJSON *id, cJSON *result) {
    cJSON *message = response_to(id);
    cJSON_AddItemToObject(message, "result", result ? result : cJSON_CreateNull());
    send_message(rpc, message);
}

void rpc_refuse(Rpc *rpc, const cJSON *id, RpcError code, const char *message) {
    cJSON *response = response_to(id), *error = cJSON_AddObjectToObject(response, "error");
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    send_message(rpc, response);
}

void rpc_notify(Rpc *rpc, const char *method, cJSON *params) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "method", method);
    cJSON_AddItemToObject(message, "params", params);
    send_message(rpc, message);
}

/* Of a long line, only the end is kept. False at the end of the input. */
static bool read_line(FILE *in, char kept[2 * LINE_KEPT], Span *line) {
    int length = 0, byte = 0;
    while ((byte = getc(in)) != '\n' && byte != EOF) {
        if (length == 2 * LINE_KEPT) {
            memcpy(kept, kept + LINE_KEPT, LINE_KEPT);
            length = LINE_KEPT;
        }
        if (byte != '\r') kept[length++] = (char)byte;
    }
    *line = (Span){.start = kept, .length = length};
    return byte != EOF;
}

/* A body ends in no line break, so after one whose length was wrong or was not believed, the next
 * header is at the end of a line. JSON never ends a line so. Returns at most RPC_MAX_BYTES + 1. */
static int length_in(Span line) {
    int colon = line.length - 1, name = (int)strlen(LENGTH_HEADER), length = 0;
    while (colon >= name && line.start[colon] != ':') colon--;
    if (colon < name || !span_is(span_after(span_first(line, colon), colon - name), LENGTH_HEADER))
        return NO_LENGTH;
    Span digits = span_trim(span_after(line, colon + 1));
    for (int i = 0; i < digits.length; i++) {
        if (!char_is_digit(digits.start[i])) return NO_LENGTH;
        length = length * 10 + digits.start[i] - '0';
        if (length > RPC_MAX_BYTES) length = RPC_MAX_BYTES + 1;
    }
    return digits.length > 0 ? length : NO_LENGTH;
}

static void refuse_header(Rpc *rpc, int length) {
    char *message = length == NO_LENGTH
                        ? string_format("the header gives no %s", LENGTH_HEADER)
                        : string_format("the message is larger than the limit of %d MiB",
                                        RPC_MAX_BYTES / MEBIBYTE);
    rpc_refuse(rpc, NULL, length == NO_LENGTH ? RPC_PARSE_ERROR : RPC_INVALID_REQUEST, message);
    rpc->skipping = true;
    free(message);
}

/* Reads on to a body that can be taken. Returns its length, or NO_LENGTH at the input's end. */
static int read_header(Rpc *rpc) {
    char kept[2 * LINE_KEPT];
    int length = NO_LENGTH;
    bool begun = false;
    for (Span line; read_line(rpc->in, kept, &line);) {
        if (line.length > 0) {
            if (length_in(line) != NO_LENGTH) length = length_in(line);
            begun = begun || !rpc->skipping || length != NO_LENGTH;
        } else if (length != NO_LENGTH && length <= RPC_MAX_BYTES) {
            rpc->skipping = false;
            return length;
        } else if (begun) {
            refuse_header(rpc, length);
            length = NO_LENGTH;
            begun = false;
        }
    }
    return NO_LENGTH;
}

/* cJSON would end a string there, and the rest of an author's file would go unread. */
static bool holds_nul(const char *body, size_t length) {
    for (const char *at = strchr(body, '\\'); at && at[1]; at = strchr(at + 2, '\\'))
        if (strncmp(at, "\\u0000", strlen("\\u0000")) == 0) return true;
    return strlen(body) < length;
}

static cJSON *parse(Rpc *rpc, const char *body, size_t length) {
    cJSON *message = cJSON_ParseWithOpts(body, NULL, true);
    if (!message) {
        rpc_refuse(rpc, NULL, RPC_PARSE_ERROR, "the message is not JSON");
    } else if (holds_nul(body, length)) {
        rpc_refuse(rpc, json_member(message, "id"), RPC_INVALID_REQUEST,
                   "this is not text: it holds a NUL");
        cJSON_Delete(message);
        message = NULL;
    }
    return message;
}

cJSON *rpc_receive(Rpc *rpc) {
    cJSON *message = NULL;
    while (!message && !feof(rpc->in)) {
        int announced = read_header(rpc);
        if (announced == NO_LENGTH) break;
        size_t length = (size_t)announced;
        char *body = mem_alloc(length + 1, 1);
        if (fread(body, 1, length, rpc->in) == length) message = parse(rpc, body, length);
        free(body);
    }
    return message;
}
