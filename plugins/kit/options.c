#include <playfield/kit/host.h>

#include <errno.h>
#include <string.h>

const char *pf_option_text(const struct pf_host *host, const char *name) {
    const struct pf_value *value = host->option(host, name, 0);
    return value ? value->text : NULL;
}

bool pf_option_bool(const struct pf_host *host, const char *name) {
    return pf_option_int(host, name) != 0;
}

int64_t pf_option_int(const struct pf_host *host, const char *name) {
    const struct pf_value *value = host->option(host, name, 0);
    return value ? value->integer : 0;
}

double pf_option_number(const struct pf_host *host, const char *name) {
    const struct pf_value *value = host->option(host, name, 0);
    return value ? value->number : 0;
}

uint32_t pf_option_count(const struct pf_host *host, const char *name) {
    uint32_t count = 0;
    while (host->option(host, name, count)) {
        count++;
    }
    return count;
}

bool pf_option_shown_text(const struct pf_host *host, const char *name, size_t most_bytes,
                          const char **text) {
    const char *value = pf_option_text(host, name);
    *text = value ? value : "";
    if (strlen(*text) > most_bytes) {
        pf_reject(host, name, "%s has %zu bytes, and is too long to show; shorten it to %zu", name,
                  strlen(*text), most_bytes);
        return false;
    }
    return true;
}

bool pf_option_shown_texts(const struct pf_host *host, const struct pf_option *options,
                           size_t count, size_t most_bytes, const char **texts) {
    bool valid = true;
    for (size_t index = 0; index < count; index++) {
        valid &= pf_option_shown_text(host, options[index].name, most_bytes, &texts[index]);
    }
    return valid;
}

const struct pf_blob *pf_option_file(const struct pf_host *host, const char *name) {
    return pf_option_file_at(host, name, pf_option_text(host, name));
}

const struct pf_blob *pf_option_file_at(const struct pf_host *host, const char *name,
                                        const char *path) {
    const struct pf_blob *blob = host->read_file(host, path);
    if (!blob) {
        pf_reject(host, name, "cannot read %s: %s", path,
                  errno == EFBIG ? "the limit is 256 MiB" : strerror(errno));
    }
    return blob;
}
