/* The markers to print, and where each goes. Lengths are in millimetres, and y runs down. */
#ifndef MARKER_TOOL_SHEET_H
#define MARKER_TOOL_SHEET_H

#include "request.h"
#include "sensors/markers/pattern_file.h"

struct print {
    uint32_t id;
    struct pattern pattern; /* with no levels for a family's marker */
    struct pf_phrase label; /* what the tracker calls it */
    struct pf_phrase caption;
    double width_mm;
    double angle; /* clockwise, in radians */
    struct pf_vector center;
    uint32_t page;
};

struct sheet {
    const struct request *request;
    struct print *prints; /* by page */
    uint32_t count;
    bool is_rigid; /* a flat board: its markers keep their places */
    char board_name[MARKER_NAME_BYTES];

    struct pf_vector page_mm;
    uint32_t page_count;
    bool is_bare;             /* with no words, lines or ruler */
    struct pf_vector card_mm; /* unless it is rigid: a marker, the white round it, its caption */
};

static const struct {
    double margin_mm;  /* that many printers cannot reach */
    double footer_mm;  /* with the margin */
    double title_mm;   /* without it */
    double caption_mm; /* of a card's height */
    double quiet;      /* the white round a marker, as a share of its width */
} page_rules = {.margin_mm = 5, .footer_mm = 14, .title_mm = 14, .caption_mm = 10, .quiet = 0.125};

/* Reads what the request names. False after complaining. Either way, end with sheet_finish. */
bool sheet_gather(struct sheet *sheet, const struct request *request);
void sheet_finish(struct sheet *sheet);

/* False after complaining that it does not fit. */
bool sheet_lay_out(struct sheet *sheet);

#endif
