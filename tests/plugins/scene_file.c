/* Writes each scene to the file `scenes`, after its length in four bytes. It leaves assets out. */
#include <stdio.h>

#include <playfield/scene.h>

static void *create(const struct pf_host *host) {
    FILE *file = fopen("scenes", "wb");
    if (!file) {
        host->reject(host, NULL, "the file cannot be written");
    }
    return file;
}

static void destroy(void *self) {
    fclose(self);
}

static void receive(void *self, const struct pf_message *message) {
    const uint32_t bytes = (uint32_t)message->bytes;
    if (message->key == 0) {
        fwrite(&bytes, sizeof bytes, 1, self);
        fwrite(message->data, 1, bytes, self);
    }
}

static const struct pf_port inputs[] = {{.type = &pf_scene_stream, .help = "What to write."}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "scene_file",
    .version = PACKAGE_VERSION,
    .help = "Writes scenes to a file.",
    .kind = PF_OUTPUT,
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = destroy,
    .receive = receive,
};
