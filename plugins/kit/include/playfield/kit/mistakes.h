/* What is wrong with a file that an option names, collected so that it can be listed at once. */
#ifndef PLAYFIELD_KIT_MISTAKES_H
#define PLAYFIELD_KIT_MISTAKES_H

#include <playfield/kit/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PF_MOST_MISTAKES 20

struct pf_mistake {
    uint32_t line; /* 0 for the file as a whole */
    char text[512];
};

/* All zero is an empty list. */
struct pf_mistakes {
    uint32_t count;
    bool has_more; /* than were kept, so a reader may as well stop */
    struct pf_mistake kept[PF_MOST_MISTAKES];
};

/* The cause, then the remedy. It may quote the file: what cannot be printed is replaced. */
PF_PRINTF(3, 4)
void pf_mistakes_add(struct pf_mistakes *mistakes, uint32_t line, const char *format, ...);

/* In create: rejects each as FILE:LINE, where FILE is the value of `option`. */
void pf_mistakes_reject(const struct pf_mistakes *mistakes, const struct pf_host *host,
                        const char *option);

/* The same for another file: one of a list, or one that the option's file names. */
void pf_mistakes_reject_file(const struct pf_mistakes *mistakes, const struct pf_host *host,
                             const char *option, const char *path);

#ifdef __cplusplus
}
#endif

#endif
