/* The game `calibrate`: it guides an installer through a sensor's calibration, on the table. */
#include "painter.h"

#include <playfield/kit/host.h>
#include <playfield/kit/state.h>

#include <stdlib.h>

enum {
    INPUT_PADS,
    INPUT_KEYS,
    INPUT_POINTER,
    INPUT_EVENTS,
    INPUT_OUTLINES,
    INPUT_CAMERA_OUTLINES,
    INPUT_PROGRESS,
    INPUT_HANDS
};
enum { OUTPUT_SCENE, OUTPUT_COMMANDS, OUTPUT_EVENTS, OUTPUT_MARKS };

/* Until the sensor says what it is. */
static const double USUAL_ASPECT = 16.0 / 9;

/* The texts come first, in the order of enum text. */
static const struct pf_option options[] = {
    ALL_TEXTS(TEXT_OPTION){
        .name = "tolerance-mm",
        .type = PF_OPTION_NUMBER,
        .fallback = "3",
        .minimum = 0.01,
        .maximum = 1000,
        .help =
            "A check that is off by more than this saves nothing, unless the installer insists."},
};

struct calibrate {
    const struct pf_host *host;
    struct guide guide;
    const char *texts[TEXT_COUNT];
    struct painter painter;
    struct line logged_note;   /* while it stays on the page */
    bool has_logged_procedure; /* that the guide does not know */
};

static bool read_texts(const struct pf_host *host, const char **texts) {
    texts[TEXT_NONE] = "";
    return pf_option_shown_texts(host, options, TEXT_COUNT - 1, MOST_TEXT_BYTES,
                                 &texts[TEXT_NONE + 1]);
}

static void destroy(void *instance) {
    struct calibrate *self = instance;
    pf_canvas_destroy(self->painter.canvas);
    free(self);
}

static void *create(const struct pf_host *host) {
    struct calibrate *self = calloc(1, sizeof *self);
    struct pf_canvas *canvas = pf_canvas_create(host, OUTPUT_SCENE);
    if (!self || !canvas) {
        pf_reject_memory(host);
        pf_canvas_destroy(canvas);
        free(self);
        return NULL;
    }
    const struct pf_vector table_mm = {host->table_width_mm, host->table_height_mm};
    self->host = host;
    self->painter =
        (struct painter){canvas, self->texts, sheet_table(table_mm), sheet_unit_mm(table_mm)};
    self->guide.table_mm = table_mm;
    self->guide.tick_rate = host->tick_rate;
    self->guide.tolerance_mm = pf_option_number(host, "tolerance-mm");
    self->guide.state.aspect = USUAL_ASPECT;
    if (!read_texts(host, self->texts)) {
        destroy(self);
        return NULL;
    }
    return self;
}

static void hear(struct calibrate *self, const struct pf_event *answer) {
    static const char offer[] = "procedure-";
    guide_hear(&self->guide, answer);
    if (!guide_procedure(&self->guide) && !self->has_logged_procedure &&
        strncmp(answer->kind, offer, strlen(offer)) == 0) {
        self->has_logged_procedure = true;
        pf_log(self->host, PF_LOG_WARNING,
               "the sensor asks for %s, which this guide does not know. Install a newer Playfield",
               answer->kind);
    }
}

static void receive_hands(struct guide_state *state, const struct pf_message *message) {
    memset(state->hands, 0, sizeof state->hands);
    for (uint32_t i = 0; i < message->count; i++) {
        const struct pf_hand *hand = pf_record(message, i);
        if (hand->hand < GLOVE_COUNT && hand->seen) {
            state->hands[hand->hand] = (struct pf_hand){
                hand->hand, 1, (float)pf_clamp(hand->x, 0, 1), (float)pf_clamp(hand->y, 0, 1)};
        }
    }
}

static void receive(void *instance, const struct pf_message *message) {
    struct guide *guide = &((struct calibrate *)instance)->guide;
    struct guide_state *state = &guide->state;
    switch (message->port) {
    case INPUT_PADS:
        pf_pads_receive(&state->controls.pads, message);
        break;
    case INPUT_KEYS:
        controls_receive_keys(&state->controls, message);
        break;
    case INPUT_POINTER:
        controls_receive_pointer(&state->controls, message);
        break;
    case INPUT_OUTLINES:
        figures_receive(&state->table_outlines, message);
        break;
    case INPUT_CAMERA_OUTLINES:
        figures_receive(&state->camera_outlines, message);
        break;
    case INPUT_PROGRESS:
        if (message->count > 0) {
            memcpy(&state->progress, pf_record(message, 0), sizeof state->progress);
        }
        break;
    case INPUT_HANDS:
        receive_hands(state, message);
        break;
    default:
        for (uint32_t i = 0; i < message->count; i++) {
            hear(instance, pf_record(message, i));
        }
    }
}

/* Whoever asks for help has the log, and not the table, to show. */
static void log_news(struct calibrate *self) {
    const struct page page = guide_page(&self->guide);
    const struct line title = painter_phrase(&self->painter, page.title);
    const struct line note = painter_phrase(&self->painter, page.note);
    if (page.mood != MOOD_PLAIN) {
        pf_log(self->host, page.mood == MOOD_BAD ? PF_LOG_WARNING : PF_LOG_INFO, "%s. %s %s",
               title.text, self->texts[page.body], note.text);
    } else if (page.note_mood == MOOD_BAD && strcmp(note.text, self->logged_note.text) != 0) {
        pf_log(self->host, PF_LOG_WARNING, "%s", note.text);
    }
    self->logged_note = note;
}

static void publish_mark(const struct calibrate *self) {
    const struct procedure *procedure = guide_procedure(&self->guide);
    struct pf_actor mark = {.kind = "mark"};
    const bool is_lit = procedure && procedure->mark(&self->guide, &mark);
    PF_PUBLISH(self->host, OUTPUT_MARKS, &mark, is_lit ? 1 : 0);
}

static void tick(void *instance) {
    struct calibrate *self = instance;
    const struct pf_host *host = self->host;
    struct guide *guide = &self->guide;
    guide_tick(guide);
    if (guide->command_count > 0) {
        PF_PUBLISH(host, OUTPUT_COMMANDS, guide->commands, guide->command_count);
    }
    if (guide->events.count > 0) {
        pf_events_publish(&guide->events, host, OUTPUT_EVENTS);
        log_news(self);
    }
    if (host->listening(host, OUTPUT_MARKS)) {
        publish_mark(self);
    }
    if (guide->quits) {
        pf_quit(host);
    }
    guide->command_count = 0;
    guide->events.count = 0;
    guide->quits = false;
}

static void draw(void *instance, float blend) {
    (void)blend;
    const struct calibrate *self = instance;
    paint_guide(&self->painter, &self->guide);
    pf_canvas_send(self->painter.canvas);
}

static uint64_t save(const void *instance, void *data, uint64_t capacity) {
    const struct guide_state *state = &((const struct calibrate *)instance)->guide.state;
    return pf_state_write("", state, sizeof *state, data, capacity);
}

static bool restore(void *instance, const void *data, uint64_t bytes) {
    struct guide_state state;
    if (!pf_state_read("", &state, sizeof state, data, bytes) || !guide_state_valid(&state)) {
        return false;
    }
    ((struct calibrate *)instance)->guide.state = state;
    return true;
}

#define INPUT(port_name, stream, what)                                                             \
    { .name = (port_name), .type = &(stream), .flags = PF_PORT_OPTIONAL, .help = (what) }

static const struct pf_port inputs[] = {
    [INPUT_PADS] = INPUT(NULL, pf_pads_stream, "The stick chooses, A presses and B goes back."),
    [INPUT_KEYS] = INPUT(
        NULL, pf_keys_stream,
        "Arrows and Tab choose, Enter and Space press, Backspace goes back and Escape quits."),
    [INPUT_POINTER] = INPUT(NULL, pf_pointer_stream, "Clicks the buttons."),
    [INPUT_EVENTS] = INPUT(NULL, pf_events_stream, "The sensor's answers."),
    [INPUT_OUTLINES] = INPUT(NULL, pf_outlines_stream, "The sensor's results, shown at the end."),
    [INPUT_CAMERA_OUTLINES] = INPUT("camera-outlines", pf_outlines_stream,
                                    "The same in 0..1 of its frame, shown over its video."),
    [INPUT_PROGRESS] =
        INPUT("progress", pf_board_progress_stream, "How far a lens's views have come."),
    [INPUT_HANDS] = INPUT(NULL, pf_hands_stream, "The gloves, shown as crosshairs."),
};

static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_COMMANDS] = {.type = &pf_commands_stream, .help = "For the sensor."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help =
                           "Each screen as it comes, and each reason why a coin does not count."},
    [OUTPUT_MARKS] = {.name = "marks",
                      .type = &pf_actors_stream,
                      .help =
                          "The mark that is lit, in 0..1 of the table; or empty, while the "
                          "table must be; or board, while one is held up; or glove, at the box."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "calibrate",
    .version = PACKAGE_VERSION,
    .help = "Guides an installer through a sensor's calibration; playfield calibrate wires it.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .receive = receive,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
