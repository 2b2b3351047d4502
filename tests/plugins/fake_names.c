/*
 * For LD_PRELOAD: a name service that asks no server. `hangs.test` never gets an answer. Any other
 * name is unknown until the working directory has a file of that name, and is then this computer.
 */
#include <dlfcn.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

typedef int resolver(const char *, const char *, const struct addrinfo *, struct addrinfo **);

/* The C library's own names for the parameters are reserved ones. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int getaddrinfo(const char *name, const char *service,
                                                       const struct addrinfo *hints,
                                                       struct addrinfo **found) {
    void *symbol = dlsym(RTLD_NEXT, "getaddrinfo");
    resolver *real = NULL;
    memcpy(&real, &symbol, sizeof real);
    if (hints && hints->ai_flags & AI_NUMERICHOST) {
        return real(name, service, hints, found);
    }
    while (strcmp(name, "hangs.test") == 0) {
        pause();
    }
    return access(name, F_OK) == 0 ? real("127.0.0.1", service, hints, found) : EAI_NONAME;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
