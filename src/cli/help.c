#include "cli/help.h"

#include "sim/sim.h"

#include <stdlib.h>

enum { OPTION_WIDTH = 24, COMMAND_WIDTH = 24 };

static void print_option(const CommandOption *option) {
    Text call = {0};
    if (option->letter) text_add_format(&call, "-%c, ", option->letter);
    text_add_format(&call, "--%s %s", option->name, option->value ? option->value : "");
    printf("  %-*s %s\n", OPTION_WIDTH, text_string(&call), option->help);
    text_free(&call);
}

static void print_options(const Command *command) {
    static const CommandOption SHARED[] = {
        {.name = "data-dir", .value = "DIR", .help = "Keep saves and settings in this folder"},
        {.name = "help", .letter = 'h', .help = "Show this help"},
        {.name = "version", .help = "Show the version"},
        {0}};
    puts("\nOptions:");
    for (int i = 0; i < COMMAND_MAX_OPTIONS && command->options[i].name; i++)
        print_option(&command->options[i]);
    for (const CommandOption *option = SHARED; option->name; option++) print_option(option);
}

/* "solve LEVEL -o REPLAY" */
static char *synopsis(const Command *command) {
    Text text = {0};
    text_add(&text, *command->name ? command->name : "(none)");
    if (command->operands && *command->operands) text_add_format(&text, " %s", command->operands);
    for (const CommandOption *option = command->options;
         option < command->options + COMMAND_MAX_OPTIONS; option++) {
        if (option->required && option->letter)
            text_add_format(&text, " -%c %s", option->letter, option->value);
        else if (option->required)
            text_add_format(&text, " --%s %s", option->name, option->value);
    }
    return text_take(&text);
}

static void print_overview(const Command *nameless) {
    puts("Usage: snowstack [COMMAND] [OPTION...]\n\n"
         "Roll, grow and stack snowballs on the way to the North Pole.\n\nCommands:");
    for (const Command *const *command = COMMANDS; *command; command++) {
        char *call = synopsis(*command);
        printf("  %-*s %s\n", COMMAND_WIDTH, call, (*command)->summary);
        free(call);
    }
    print_options(nameless);
    puts("\nOptions follow the command; 'snowstack COMMAND --help' lists them.\n"
         "Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be opened.");
}

void help_print(const Command *command) {
    if (!*command->name) {
        print_overview(command);
        return;
    }
    char *call = synopsis(command);
    printf("Usage: snowstack %s [OPTION...]\n\n%s.\n", call, command->summary);
    free(call);
    if (command->details) printf("%s\n", command->details);
    print_options(command);
}

void help_print_version(void) {
    printf("snowstack %s (rules %d)\n", SNOWSTACK_VERSION, NEWEST_RULES);
    puts(sim_physics_is_reference()
             ? "Physics: matches the reference scene"
             : "Physics: this build of Chipmunk computes differently from the reference, so "
               "replays made elsewhere may diverge");
}
