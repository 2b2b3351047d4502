#include <playfield/kit/games.h>

#include <stdio.h>
#include <string.h>

const struct pf_control *pf_control_of(const struct pf_host *host) {
    const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
    if (!control || !PF_HAS(control, struct pf_control, rest) || !control->rest) {
        pf_reject(host, NULL, "this runtime cannot switch games; install a newer Playfield");
        return NULL;
    }
    return control;
}

bool pf_option_game(const struct pf_host *host, const char *option, uint32_t index,
                    char name[PF_NAME_BYTES]) {
    const struct pf_control *control = pf_control_of(host);
    const struct pf_value *value = host->option(host, option, index);
    const char *text = value ? value->text : "";
    snprintf(name, PF_NAME_BYTES, "%s", text);
    /* The runtime has sections' names in lower case. */
    for (char *letter = name; *letter; letter++) {
        if (*letter >= 'A' && *letter <= 'Z') {
            *letter = (char)(*letter - 'A' + 'a');
        }
    }
    if (!control) {
        return false;
    }
    if (strlen(text) >= PF_NAME_BYTES || !control->has_game(host, name)) {
        pf_reject(host, option,
                  "the profile has no game called '%s'; give the name in a game's [section], with "
                  "commas between several",
                  name);
        return false;
    }
    return true;
}
