#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/os_system.h"
#include "base/path.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

const char SYSTEM_NULL_DEVICE[] = "/dev/null";
const int SYSTEM_NO_WAITING = O_NONBLOCK;
const int SYSTEM_HANG_UP = SIGHUP;

int system_open_file(const char *path, int flags) { return open(path, flags | O_CLOEXEC, 0666); }
int system_get_status(const char *path, Status *status) { return stat(path, status); }
int system_make_folder(const char *path) { return mkdir(path, S_IRWXU); }
int system_flush_to_disk(int file) { return fsync(file); }
void system_keep_permissions(const char *path, const Status *old) {
    chmod(path, old->st_mode & 0777);
}

/* Makes a rename outlast a power cut. Not every file system can, so a failure is no error. */
void system_flush_folder_of(const char *path) {
    char *name = path_folder(path);
    int folder = system_open_file(name, O_RDONLY);
    free(name);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

/* The inode tells of a save by renaming, even where the editor keeps the old time. */
void system_hash_change_times(Hash *hash, const char *path, const Status *status) {
    (void)path;
    hash_int(hash, (int64_t)status->st_ino);
    hash_int(hash, status->st_ctim.tv_sec);
    hash_int(hash, status->st_ctim.tv_nsec);
}

int system_read_folder(const char *path, Strings *names) {
    DIR *folder = opendir(path);
    if (!folder) return errno;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.') strings_push(names, string_copy(entry->d_name));
    closedir(folder);
    return 0;
}

char *system_read_link(const char *path) {
    char target[LONGEST_PATH] = {0};
    return readlink(path, target, sizeof target - 1) > 0 ? path_beside(path, target) : NULL;
}

int system_named_descriptor(const char *path) {
    char *folder = path_folder(path), *end = NULL;
    long number = strtol(path_name(path), &end, 10);
    bool named = end != path_name(path) && !*end && number >= 0 && number <= INT_MAX &&
                 path_same_file(folder, "/dev/fd");
    free(folder);
    int flags = named ? fcntl((int)number, F_GETFL) : -1;
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY ? (int)number : -1;
}

bool os_file_id(const char *path, FileId *id) {
    Status status;
    if (stat(path, &status) != 0) return false;
    *id = (FileId){(uint64_t)status.st_dev, status.st_ino};
    return true;
}

bool os_is_link(const char *path) {
    Status status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_is_separator(char byte) { return byte == '/'; }
bool os_is_absolute(const char *path) { return *path == '/'; }
char *os_real_path(const char *path) { return realpath(path, NULL); }
char *os_executable_path(void) { return os_real_path("/proc/self/exe"); }
bool os_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

char *os_data_folder(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && os_is_absolute(data)) return path_join(data, "snowstack");
    return home && *home ? path_join(home, ".local/share/snowstack") : NULL;
}

char *os_home_folder(void) {
    const char *home = getenv("HOME");
    return home && *home ? string_copy(home) : NULL;
}

char *os_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return string_copy(folder && *folder ? folder : "/tmp");
}

void os_open_streams(void) {}
void os_close_streams(bool failed) { (void)failed; }

void system_add_arguments(Strings *arguments, int argc, char **argv) {
    for (int i = 0; i < argc; i++) strings_push(arguments, string_copy(argv[i]));
}

bool os_may_have_gpu(void) {
#ifdef __linux__
    /* The open drivers, Nvidia's own, and Windows' as its Linux subsystem offers it. */
    return !access("/dev/dri", F_OK) || !access("/dev/nvidiactl", F_OK) ||
           !access("/dev/dxg", F_OK);
#else
    return true;
#endif
}

int os_cpu_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

static double read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double os_seconds(void) { return read_clock(CLOCK_MONOTONIC); }
double os_cpu_seconds(void) { return read_clock(CLOCK_PROCESS_CPUTIME_ID); }
