#include "play/livesplit/link.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_MS = 5000, /* after which a silent server counts as gone */
    LINE_MAX_BYTES = 1 << 16,
    INDEX_MAX = 1000000,
};

Link link_open(const LiveSplitAddress *address) {
    IPaddress ip;
    /* Given "any address", SDL_net would listen instead of connecting. */
    bool known = SDLNet_ResolveHost(&ip, address->host, address->port) == 0 &&
                 ip.host != INADDR_ANY && ip.host != INADDR_NONE;
    Link link = {.socket = known ? SDLNet_TCP_Open(&ip) : NULL, .set = SDLNet_AllocSocketSet(1)};
    link.broken = !link.socket || !link.set;
    if (!link.broken) SDLNet_TCP_AddSocket(link.set, link.socket);
    return link;
}

void link_close(Link *link) {
    SDLNet_FreeSocketSet(link->set);
    SDLNet_TCP_Close(link->socket);
}

void link_repeat(Link *link, const char *lines, int times) {
    Text all = {0};
    for (int i = 0; i < times; i++) text_add(&all, lines);
    int length = (int)all.length;
    if (!link->broken && length > 0)
        link->broken = SDLNet_TCP_Send(link->socket, all.chars, length) < length;
    text_free(&all);
}

static bool receive(Link *link) {
    link->next = 0;
    link->end = SDLNet_CheckSockets(link->set, PATIENCE_MS) > 0
                    ? SDLNet_TCP_Recv(link->socket, link->received, sizeof link->received)
                    : 0;
    return link->end > 0;
}

/* Without its end, which is "\n" or "\r\n" by the server's version. */
static char *read_line(Link *link) {
    Text line = {0};
    for (int count = 0; !link->broken; count++) {
        link->broken = count == LINE_MAX_BYTES || (link->next == link->end && !receive(link));
        if (link->broken) break;
        char byte = link->received[link->next++];
        if (byte == '\n') return text_take(&line);
        if (byte != '\r') text_add_char(&line, byte);
    }
    text_free(&line);
    return string_copy("");
}

static bool parse_index(const char *line, int *index) {
    double number = 0;
    bool good = number_parse(line, strlen(line), &number) == NUMBER_OK && number >= NOT_RUNNING &&
                number <= INDEX_MAX;
    *index = good ? (int)number : NOT_RUNNING;
    return good;
}

int link_ask_index(Link *link) {
    link_send(link, "getsplitindex\r\n");
    char *line = read_line(link);
    int index = NOT_RUNNING;
    if (!parse_index(line, &index)) link->broken = true;
    free(line);
    return index;
}

/* The second line tells which came: text, index and phase, or only index and phase. */
Answer link_answer(Link *link) {
    Answer answer = {.text = read_line(link)};
    char *second = read_line(link);
    if (parse_index(second, &answer.index)) {
        free(read_line(link));
    } else {
        if (!parse_index(answer.text, &answer.index)) link->broken = true;
        answer.text[0] = '\0';
    }
    free(second);
    return answer;
}

char *link_ask(Link *link, const char *query) {
    link_send(link, query);
    return link_answer(link).text;
}
