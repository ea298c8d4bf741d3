/* Links, pipes, permissions and processes, as POSIX has them. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/scratch.h"

#include "base/document.h"
#include "base/os.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(an_endless_device_is_read_only_to_the_limit) {
    Text text = {0};
    assert_int_equal(os_read_file("/dev/zero", 4, &text), EFBIG);
}

TEST(writing_follows_a_link_and_keeps_permissions) {
    assert_int_equal(put("target", "old"), 0);
    assert_int_equal(chmod("target", 0600) | symlink("target", "link"), 0);
    assert_int_equal(put("link", "new"), 0);
    assert_holds("target", "new");
    struct stat status;
    assert_int_equal(stat("target", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

TEST(a_link_that_leads_nowhere_is_never_replaced) {
    assert_int_equal(os_make_folders("links"), 0);
    assert_int_equal(symlink("second", "links/first") | symlink("../made", "links/second"), 0);
    assert_int_equal(put("links/first", "new"), 0);
    assert_holds("made", "new");
    assert_int_equal(symlink("absent/file", "lost") | symlink("circle", "circle"), 0);
    assert_int_equal(put("lost", "new"), ENOENT);
    assert_int_equal(put("circle", "new"), ELOOP);
    assert_true(is_link("links/first") && is_link("links/second"));
    assert_true(is_link("lost") && is_link("circle"));
}

TEST(an_open_stream_is_written_where_it_stands) {
    assert_int_equal(put("log", "old "), 0);
    int log = open("log", O_WRONLY | O_APPEND);
    char *name = string_format("/dev/fd/%d", log);
    assert_int_equal(symlink(name, "to-log"), 0);
    assert_int_equal(put(name, "one "), 0);
    assert_int_equal(put("to-log", "two"), 0);
    assert_holds("log", "old one two");
    close(log);
    free(name);
}

TEST(a_pipe_among_the_games_files_is_never_waited_for) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(os_read_file("pipe", 100, &text), ESPIPE);
    assert_int_equal(put("pipe", "new"), ESPIPE);
    assert_int_equal(os_file_kind("pipe"), FILE_SPECIAL);
    assert_null(document_open("pipe", 100, &diagnostics));
    assert_true(diagnostics.unreadable && strstr(diagnostics.items->message, "a pipe"));
    diagnostics_free(&diagnostics);
}

TEST(new_folders_are_private_and_old_ones_stay_as_they_are) {
    struct stat home, local;
    mode_t mask = umask(0);
    assert_int_equal(mkdir("home", 0755), 0);
    assert_int_equal(os_make_folders("home/.local/share"), 0);
    umask(mask);
    assert_int_equal(stat("home", &home) | stat("home/.local", &local), 0);
    assert_int_equal(home.st_mode & 0777, 0755);
    assert_int_equal(local.st_mode & 0777, 0700);
}

TEST(the_stamp_notices_a_rename_with_the_same_size_and_time) {
    const struct timespec times[] = {{1000, 0}, {1000, 0}};
    assert_int_equal(os_file_stamp("edited"), 0);
    assert_int_equal(put("edited", "one") | put("swap", "two"), 0);
    assert_int_equal(
        utimensat(AT_FDCWD, "edited", times, 0) | utimensat(AT_FDCWD, "swap", times, 0), 0);
    uint64_t before = os_file_stamp("edited");
    assert_int_equal(os_file_stamp("edited"), before);
    assert_int_equal(os_rename("swap", "edited"), 0);
    assert_int_not_equal(os_file_stamp("edited"), before);
}

static bool add_to_count(void) {
    FileLock lock;
    Text count = {0};
    if (os_lock("lock", &lock) || os_read_file("count", 100, &count)) return false;
    text_add_char(&count, 'x');
    bool written = put("count", count.chars) == 0;
    text_free(&count);
    os_unlock(lock);
    return written;
}

TEST(a_lock_keeps_two_processes_from_losing_an_update) {
    assert_int_equal(put("count", ""), 0);
    pid_t child = fork();
    bool good = true;
    for (int i = 0; i < 10; i++) good = good && add_to_count();
    if (child == 0) _exit(!good);
    int status = 1;
    waitpid(child, &status, 0);
    assert_true(good && status == 0);
    assert_holds("count", "xxxxxxxxxxxxxxxxxxxx");
}

TEST(the_data_folder_follows_the_environment) {
    setenv("HOME", "/home/שלג", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_owned(os_data_folder(), "/data/snowstack");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_owned(os_data_folder(), "/home/שלג/.local/share/snowstack");
    unsetenv("HOME");
    assert_null(os_data_folder());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endless_device_is_read_only_to_the_limit),
        cmocka_unit_test(writing_follows_a_link_and_keeps_permissions),
        cmocka_unit_test(a_link_that_leads_nowhere_is_never_replaced),
        cmocka_unit_test(an_open_stream_is_written_where_it_stands),
        cmocka_unit_test(a_pipe_among_the_games_files_is_never_waited_for),
        cmocka_unit_test(new_folders_are_private_and_old_ones_stay_as_they_are),
        cmocka_unit_test(the_stamp_notices_a_rename_with_the_same_size_and_time),
        cmocka_unit_test(a_lock_keeps_two_processes_from_losing_an_update),
        cmocka_unit_test(the_data_folder_follows_the_environment),
    };
    return cmocka_run_group_tests(tests, enter_scratch, remove_scratch);
}
