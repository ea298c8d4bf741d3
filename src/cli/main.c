/* Finds the command, parses its options and runs it. */
#include "base/os.h"
#include "base/path.h"
#include "base/span.h"
#include "cli/help.h"
#include "sim/sim.h"
#include "store/snowpack.h"

#include <assert.h>
#include <getopt.h>
#include <string.h>

/* What getopt_long() returns: an operand, a shared option, or CODE_OWN plus an option's index. */
enum { CODE_OPERAND = 1, CODE_HELP = 'h', CODE_VERSION = 256, CODE_DATA_DIR, CODE_OWN };
enum { SHARED_OPTIONS = 3, MAX_COMMANDS = 32, KEEP_GOING = -1 };

typedef struct Grammar {
    struct option longs[SHARED_OPTIONS + COMMAND_MAX_OPTIONS + 1];
    const char *names[SHARED_OPTIONS + COMMAND_MAX_OPTIONS];
    int count;
    char letters[4 + 2 * COMMAND_MAX_OPTIONS];
} Grammar;

static void add_option(Grammar *grammar, const char *name, bool has_value, int code) {
    grammar->names[grammar->count] = name;
    grammar->longs[grammar->count++] =
        (struct option){name, has_value ? required_argument : no_argument, NULL, code};
}

static Grammar grammar_of(const Command *command) {
    /* '-' hands over operands in order, even under POSIXLY_CORRECT; ':' keeps getopt quiet. */
    Grammar grammar = {.letters = "-:h"};
    add_option(&grammar, "help", false, CODE_HELP);
    add_option(&grammar, "version", false, CODE_VERSION);
    add_option(&grammar, "data-dir", true, CODE_DATA_DIR);
    for (int i = 0; i < COMMAND_MAX_OPTIONS && command->options[i].name; i++) {
        const CommandOption *option = &command->options[i];
        add_option(&grammar, option->name, option->value, CODE_OWN + i);
        if (!option->letter) continue;
        char *end = grammar.letters + strlen(grammar.letters);
        end[0] = option->letter;
        end[1] = option->value ? ':' : '\0';
    }
    return grammar;
}

static int refuse_option(const Call *call, const Grammar *grammar, const char *word) {
    if (optopt > 0 && optopt < CODE_VERSION && optopt != CODE_HELP)
        return call_refuse(call, "unknown option '-%c'", optopt);
    int length = (int)strcspn(word, "=");
    if (optopt) return call_refuse(call, "%.*s takes no value", length, word);
    Span name = span_after(span_first(span_of(word), length), 2);
    const char *nearest = span_nearest(name, grammar->names, grammar->count);
    if (nearest)
        return call_refuse(call, "unknown option '%s'; did you mean '--%s'?", word, nearest);
    return call_refuse(call, "unknown option '%s'", word);
}

static void take_own_option(Call *call, int code) {
    for (int i = 0; i < COMMAND_MAX_OPTIONS; i++)
        if (code == CODE_OWN + i || code == call->command->options[i].letter)
            strings_push(&call->values[i],
                         string_copy(call->command->options[i].value ? optarg : ""));
}

/* Returns an exit status, or KEEP_GOING. */
static int parse(Call *call, int argc, char **argv, Strings *operands) {
    Grammar grammar = grammar_of(call->command);
    for (;;) {
        int code = getopt_long(argc, argv, grammar.letters, grammar.longs, NULL);
        switch (code) {
        case -1:
            while (optind < argc) strings_push(operands, string_copy(argv[optind++]));
            return KEEP_GOING;
        case CODE_OPERAND: strings_push(operands, string_copy(optarg)); break;
        case CODE_HELP: help_print(call->command); return STATUS_YES;
        case CODE_VERSION: help_print_version(); return STATUS_YES;
        case CODE_DATA_DIR: call->data_dir = optarg; break;
        case ':':
            /* BSD's getopt, which is MinGW's, says the same of a value that is not wanted. */
            if (strchr(argv[optind - 1], '='))
                return refuse_option(call, &grammar, argv[optind - 1]);
            return call_refuse(call, "%s needs a value", argv[optind - 1]);
        case '?': return refuse_option(call, &grammar, argv[optind - 1]);
        default: take_own_option(call, code);
        }
    }
}

static int check_and_run(const Call *call) {
    const Command *command = call->command;
    if (!*command->name && call->operand_count > 0)
        return call_refuse(call, "the command comes first, and options follow it");
    if (call->operand_count < command->fewest_operands)
        return call_refuse(call, "%s needs %s", command->name, command->operands);
    if (command->most_operands >= 0 && call->operand_count > command->most_operands)
        return call_refuse(call, "unexpected '%s'", call->operands[command->most_operands]);
    if (call->data_dir && !*call->data_dir) return call_refuse(call, "--data-dir needs a value");
    for (int i = 0; i < COMMAND_MAX_OPTIONS; i++) {
        const CommandOption *option = &command->options[i];
        if (!option->required || call->values[i].count) continue;
        if (option->letter)
            return call_refuse(call, "%s needs -%c %s", command->name, option->letter,
                               option->value);
        return call_refuse(call, "%s needs --%s %s", command->name, option->name, option->value);
    }
    return command->run(call);
}

static const Command *find_command(const char *name) {
    const Command *const *command = COMMANDS;
    while (*command && strcmp((*command)->name, name) != 0) command++;
    return *command;
}

static int refuse_command(const char *word) {
    const Call call = {.command = find_command("")};
    bool playable =
        path_has_extension(word, ".level") || path_has_extension(word, SNOWPACK_EXTENSION);
    if (playable || path_has_extension(word, ".replay"))
        return call_refuse(&call, "unknown command; did you mean 'snowstack %s %s'?",
                           playable ? "play" : "watch", word);
    const char *names[MAX_COMMANDS];
    int count = 0;
    for (; count < MAX_COMMANDS && COMMANDS[count]; count++) names[count] = COMMANDS[count]->name;
    const char *nearest = span_nearest(span_of(word), names, count);
    if (nearest)
        return call_refuse(&call, "unknown command '%s'; did you mean '%s'?", word, nearest);
    return call_refuse(&call, "unknown command '%s'", word);
}

static int dispatch(int argc, char **argv) {
    bool named = argc > 1 && argv[1][0] != '-';
    Call call = {.command = find_command(named ? argv[1] : "")};
    if (named && strcmp(argv[1], "help") == 0) {
        const Command *topic = find_command(argc > 2 ? argv[2] : "");
        if (!topic) return refuse_command(argv[2]);
        help_print(topic);
        return STATUS_YES;
    }
    if (!call.command) return refuse_command(argv[1]);

    Strings operands = {0};
    int status = parse(&call, argc - named, argv + named, &operands);
    call.operand_count = (int)operands.count;
    strings_push(&operands, NULL);
    call.operands = operands.items;
    assert(call.operands);
    if (status == KEEP_GOING) status = check_and_run(&call);
    for (int i = 0; i < COMMAND_MAX_OPTIONS; i++) strings_free(&call.values[i]);
    strings_free(&operands);
    return status;
}

int main(int argc, char **argv) {
    os_open_streams();
    os_run_muted(sim_load_library);
    Strings arguments = os_arguments(argc, argv);
    int status = dispatch((int)arguments.count, arguments.items);
    strings_free(&arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        /* The write may have failed long ago, so errno no longer says why. */
        cli_complain("cannot write the result to standard output");
        status = STATUS_WRONG_CALL;
    }
    os_close_streams(status != STATUS_YES);
    return status;
}
