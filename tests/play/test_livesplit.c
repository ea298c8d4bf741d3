/* The client against a server that each test opens for itself, on a free port of the loopback. */
#include "play/livesplit.h"

#include "support/test.h"

#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

#define START "reset\r\nstarttimer\r\npausegametime\r\n"

typedef struct Server {
    int socket;
    LiveSplitAddress address;
} Server;

/* It holds its port, but refuses connections until it is first asked to accept one. */
static Server server_open(void) {
    Server server = {socket(AF_INET, SOCK_STREAM, 0), {"127.0.0.1", 0}};
    struct sockaddr_in at = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof at;
    assert_int_equal(bind(server.socket, (struct sockaddr *)&at, size), 0);
    assert_int_equal(getsockname(server.socket, (struct sockaddr *)&at, &size), 0);
    server.address.port = ntohs(at.sin_port);
    return server;
}

static void wait_to_read(int socket) {
    assert_int_equal(poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, PATIENCE_MS), 1);
}

static int server_accept(const Server *server) {
    assert_int_equal(listen(server->socket, 1), 0);
    wait_to_read(server->socket);
    return accept(server->socket, NULL, NULL);
}

static void expect(int connection, const char *lines) {
    char heard[256] = "";
    for (size_t length = 0; length < strlen(lines); length++) {
        wait_to_read(connection);
        if (read(connection, &heard[length], 1) != 1) break;
    }
    assert_string_equal(heard, lines);
}

TEST(addresses_are_host_and_port) {
    LiveSplitAddress address;
    assert_true(livesplit_parse_address("localhost:123", &address));
    assert_string_equal(address.host, "localhost");
    assert_int_equal(address.port, 123);
    assert_true(livesplit_parse_address("localhost", &address));
    assert_int_equal(address.port, LIVESPLIT_DEFAULT_PORT);
    const char *wrong[] = {"", ":1", "a:", "a:0", "a:65536", "a:1x", "a:-1", "a:1:2", NULL};
    for (const char **text = wrong; *text; text++)
        assert_false(livesplit_parse_address(*text, &address));
}

TEST(a_run_is_told_in_livesplits_words) {
    Server server = server_open();
    LiveSplit *client = livesplit_open(&server.address);
    int connection = server_accept(&server);
    livesplit_start(client);
    expect(connection, START);
    livesplit_set_time(client, 1489);
    expect(connection, "setgametime 0:00:12.408\r\n");
    livesplit_split(client, 120 * 3723 + 60, true);
    livesplit_close(client);
    expect(connection, "setgametime 1:02:03.500\r\nsplit\r\n");
    close(connection);
    close(server.socket);
}

TEST(a_server_that_comes_late_or_comes_back_hears_the_whole_run) {
    static const char SO_FAR[] = START "setgametime 0:00:01.000\r\nsplit\r\n"
                                       "setgametime 0:00:01.500\r\n";
    Server server = server_open();
    LiveSplit *client = livesplit_open(&server.address);
    livesplit_start(client);
    livesplit_split(client, 120, false);
    livesplit_set_time(client, 180);
    assert_false(livesplit_connected(client));
    for (int visit = 0; visit < 2; visit++) {
        int connection = server_accept(&server);
        expect(connection, SO_FAR);
        assert_true(livesplit_connected(client));
        close(connection);
    }
    livesplit_close(client);
    close(server.socket);
}

TEST(a_finished_run_is_not_told_twice) {
    Server server = server_open();
    LiveSplit *client = livesplit_open(&server.address);
    livesplit_start(client);
    livesplit_split(client, 120, true);
    int connection = server_accept(&server);
    expect(connection, START "setgametime 0:00:01.000\r\nsplit\r\n");
    close(connection);

    connection = server_accept(&server);
    livesplit_close(client);
    char byte;
    wait_to_read(connection);
    assert_int_equal(read(connection, &byte, 1), 0);
    close(connection);
    close(server.socket);
}

/* Far more than the system's buffers hold, so any call that waited for the server would hang. */
TEST(a_server_that_stops_reading_holds_up_neither_the_game_nor_its_exit) {
    enum { SPLITS = 1000000 };
    Server server = server_open();
    LiveSplit *client = livesplit_open(&server.address);
    int connection = server_accept(&server);
    livesplit_start(client);
    for (uint32_t tick = 1; tick <= SPLITS; tick++) livesplit_split(client, tick, false);
    wait_to_read(connection);
    livesplit_set_time(client, SPLITS + 1);
    livesplit_close(client);

    int waiting = 0;
    assert_int_equal(ioctl(connection, FIONREAD, &waiting), 0);
    assert_in_range(waiting, 1, SPLITS * strlen("split\r\n"));
    close(connection);
    close(server.socket);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_host_and_port),
        cmocka_unit_test(a_run_is_told_in_livesplits_words),
        cmocka_unit_test(a_server_that_comes_late_or_comes_back_hears_the_whole_run),
        cmocka_unit_test(a_finished_run_is_not_told_twice),
        cmocka_unit_test(a_server_that_stops_reading_holds_up_neither_the_game_nor_its_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
