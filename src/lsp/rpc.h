/* JSON-RPC as the Language Server Protocol frames it: header lines that give a Content-Length, a
 * blank line, and that many bytes of JSON. */
#pragma once

#include "base/text.h"

#include <cJSON.h>
#include <stdio.h>

/* Room for the largest level, even if each of its bytes is escaped in six. */
enum { RPC_MAX_BYTES = 32 << 20 };

typedef enum RpcError {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002,
} RpcError;

typedef struct Rpc {
    FILE *in, *out;
    bool skipping; /* the rest of a message that was refused */
} Rpc;

/* The next message, for cJSON_Delete(), or NULL at the end of the input. What is not JSON, or is
 * too large, is answered with an error and passed over. */
cJSON *rpc_receive(Rpc *rpc);

/* These free `result` and `params`. A NULL `id` or `result` is sent as null. */
void rpc_reply(Rpc *rpc, const cJSON *id, cJSON *result);
void rpc_refuse(Rpc *rpc, const cJSON *id, RpcError code, const char *message);
void rpc_notify(Rpc *rpc, const char *method, cJSON *params);

/* A member of an object. NULL where it is missing, or `object` is no object. */
static inline cJSON *json_member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

/* The same, and NULL where it is no string. */
static inline const char *json_string(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(json_member(object, name));
}

/* Adds an empty object to an array, and returns it. */
static inline cJSON *json_append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}
