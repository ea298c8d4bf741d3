/* A command of the program. Each is a file that defines a Command, and a row in commands.c. Its
 * options and operands are parsed, counted and explained in --help from that one description. */
#pragma once

#include "play/recording.h"
#include "replay/file.h"

enum {
    STATUS_YES = 0,
    STATUS_NO = 1,         /* a faulty file, a replay that fails, no route found */
    STATUS_WRONG_CALL = 2, /* or a file that cannot be opened */
};

enum { COMMAND_MAX_OPTIONS = 12, ANY_NUMBER = -1 };

typedef struct CommandOption {
    const char *name;  /* "seconds" for --seconds */
    const char *value; /* "N", or NULL where it takes none */
    const char *help;
    char letter; /* 'o' for -o, or 0 */
    bool required;
} CommandOption;

typedef struct Call Call;

typedef struct Command {
    const char *name;     /* "" for the one that runs when none is named */
    const char *operands; /* for --help: "PATH..." */
    int fewest_operands, most_operands;
    const char *summary;                        /* one line */
    const char *details;                        /* for its own --help; may be NULL */
    CommandOption options[COMMAND_MAX_OPTIONS]; /* besides --data-dir, --help and --version */
    int (*run)(const Call *call);               /* returns the exit status */
} Command;

/* A command line that has the operands and the options that its command requires. */
struct Call {
    const Command *command;
    char **operands; /* a NULL follows the last */
    int operand_count;
    Strings values[COMMAND_MAX_OPTIONS]; /* see call_values() */
    const char *data_dir;                /* NULL where it is not given */
};

/* Ends in NULL. */
extern const Command *const COMMANDS[];

/* A value for each time that the option is given. */
const Strings *call_values(const Call *call, const char *name);

/* Its last value, "" for a flag, or NULL where it is not given. */
const char *call_option(const Call *call, const char *name);

/* These leave the result alone where the option is not given. For a faulty value they say so and
 * return false, and the command returns STATUS_WRONG_CALL. */
bool call_int(const Call *call, const char *name, int low, int high, int *result);
bool call_real(const Call *call, const char *name, double low, double high, double *result);

/* Whether the option names a file of this kind, such as ".level", which writing the command's
 * result there would destroy. If so, it refuses the call. */
bool call_would_replace(const Call *call, const char *name, const char *extension);

/* Whether writing to `output` would destroy that input of the command, by whatever names the two
 * are reached. If so, it refuses the call. Either may be NULL. Ask for each file that is read. */
bool call_would_lose(const Call *call, const char *output, const char *input);

/* Prints what is wrong with the call and where to find help. Returns STATUS_WRONG_CALL. */
int call_refuse(const Call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether it names a folder or a .snowpack, and so not one level. */
bool cli_is_pack(const char *path);
/* Where the path is a .snowpack, it reads as a folder from now on. Any other is left as it is.
 * Returns a status, having said what is wrong. */
int cli_open_pack(const char *path);

/* Adds the operands, with each folder or .snowpack replaced by the files in and below it that have
 * one of the extensions, which end in NULL. Returns a status, having said what is wrong. */
int call_find_files(const Call *call, const char *const *extensions, Strings *paths);

/* The same, but what is wrong in a .snowpack or a pack.txt is left to the caller to report. */
int call_gather_files(const Call *call, const char *const *extensions, Strings *paths,
                      Diagnostics *of_packs);

/* As level_read_file() and replay_read_file(), for a path from the command line, which may be a
 * pipe. */
Level *cli_read_level(const char *path, Diagnostics *diagnostics);
bool cli_read_replay(const char *path, ReplayFile *file, Diagnostics *diagnostics);
/* Likewise a replay or a full run. NULL where it is faulty. */
Recording *cli_read_recording(const char *path, Diagnostics *diagnostics);

/* Prints "snowstack: MESSAGE" to standard error, with control characters spelled out. */
void cli_complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Says why a file was not written, unless the errno value is 0. Returns the exit status. */
int cli_report_write(const char *path, int error);

/* The exit status that the list stands for. */
int cli_status(const Diagnostics *diagnostics);

/* Prints and empties the list, and returns that status. */
int cli_report(Diagnostics *diagnostics);

static inline int status_worse(int a, int b) { return a > b ? a : b; }
