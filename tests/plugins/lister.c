/* Lists made-up devices, and then misbehaves as $LISTER says: crash, hang, flood or nameless. */
#include <playfield/plugin.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void list_devices(pf_device_found *found, void *context) {
    const char *fault = getenv("LISTER");
    if (!fault) {
        return;
    }
    puts("chatter");
    fflush(stdout);
    struct pf_device device = {
        .size = sizeof device,
        .kind = "lidar",
        .name = "Hall, left ; 2",
        .option = "unit",
        .label = "Two\nlines\x1b",
        .problem = "its window is dusty; wipe it",
    };
    found(context, &device);
    /* As an older plugin's would be. */
    device.size = offsetof(struct pf_device, option);
    device.name = "bare";
    found(context, &device);
    if (strcmp(fault, "crash") == 0) {
        raise(SIGKILL);
    }
    while (strcmp(fault, "hang") == 0) {
        pause();
    }
    for (int i = 0; strcmp(fault, "flood") == 0 && i < 10000; i++) {
        found(context, &device);
    }
    if (strcmp(fault, "nameless") == 0) {
        device.name = NULL;
        found(context, &device);
    }
}

static void *create(const struct pf_host *host) {
    (void)host;
    return malloc(1);
}

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "lister",
    .version = PACKAGE_VERSION,
    .help = "Lists made-up devices.",
    .kind = PF_OUTPUT,
    .create = create,
    .destroy = free,
    .list_devices = list_devices,
};
