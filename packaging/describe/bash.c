/* Completion for bash. It needs no other package. */
#include <stdio.h>

#include "describe.h"

/* Bash splits --flag=value into three words. */
static const char opening[] =
    "# Completion for wend(1), made from the command's own tables.\n"
    "_wend() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} flags= first= later= value= at offer\n"
    "    local -A values=()\n";

static const char closing[] =
    "    esac\n"
    "    offer=$first\n"
    "    for ((at = 2; at < COMP_CWORD; at++)); do\n"
    "        if [[ ${COMP_WORDS[at]} == -- ]]; then\n"
    "            offer=/file flags=\n"
    "            break\n"
    "        elif [[ ${COMP_WORDS[at]} == --* && ${values[${COMP_WORDS[at]}]} ]]; then\n"
    "            value=${values[${COMP_WORDS[at]}]}\n"
    "        elif [[ ${COMP_WORDS[at]} == = ]]; then\n"
    "            value=${value:-/nothing}\n"
    "        elif [[ $value ]]; then\n"
    "            value=\n"
    "        elif [[ ${COMP_WORDS[at]} != --* ]]; then\n"
    "            offer=$later\n"
    "        fi\n"
    "    done\n"
    "    [[ $word == = ]] && word=\n"
    "    [[ $word == -* ]] && offer=$flags\n"
    "    ((COMP_CWORD == 1)) && offer=\"$commands --help --version\"\n"
    "    COMPREPLY=()\n"
    "    case ${value:-$offer} in\n"
    "    /file) compopt -o default ;;\n"
    "    /folder) compopt -o dirnames ;;\n"
    "    /nothing) ;;\n"
    "    *) mapfile -t COMPREPLY < <(compgen -W \"${value:-$offer}\" -- \"$word\") ;;\n"
    "    esac\n"
    "}\n"
    "complete -F _wend wend\n";

static void print_case(const command *chosen) {
    static const char *const actions[] = {"/nothing", "", "/file",
                                          "/folder"}; /* by kind of offer */
    offer first = offer_for_first_operand(chosen);
    printf("    %s)\n        flags='--help", chosen->name);
    FOR_EACH_FLAG (one, chosen) printf(" --%s", one->name);
    printf("'\n        first='%s%s' later=%s\n", actions[first.kind], first.words,
           takes_more_files(chosen) ? "/file" : "/nothing");
    FOR_EACH_FLAG (one, chosen) {
        if (!one->value) continue;
        offer value = offer_for_flag(one);
        printf("        values[--%s]='%s%s'\n", one->name, actions[value.kind], value.words);
    }
    printf("        ;;\n");
}

void print_bash(void) {
    printf("%s    local commands='%s'\n    case ${COMP_WORDS[1]} in\n", opening,
           offer_commands().words);
    for (const command *const *each = commands; *each; each++) print_case(*each);
    printf("%s", closing);
}
