/*
 * From XML to elements. libxml2 gets no handler that could load a DTD or look up an entity, and
 * the first entity that a file declares ends it.
 */
#include "element.h"

#include <string.h>

#include <libxml/parser.h>
#include <libxml/parserInternals.h>

/* What libxml2 gives for each attribute. */
enum { NAME_AT = 0, VALUE_AT = 3, VALUE_END_AT = 4, FIELD_COUNT = 5 };

enum { MOST_ATTRIBUTES = 256 };

struct parsing {
    struct reader *reader;
    xmlParserCtxt *parser;
    struct element *open;
    bool is_in_cell;
};

static bool holds_cells(const struct element *element) {
    return pf_element_is(element, "data") || pf_element_is(element, "chunk");
}

/* An element for each of millions of cells would take too much memory, so they become CSV. */
static void write_cell(struct parsing *parsing, int count, const xmlChar **fields) {
    const char *gid = "0";
    size_t bytes = 1;
    for (int index = 0; index < count; index++, fields += FIELD_COUNT) {
        if (strcmp((const char *)fields[NAME_AT], "gid") == 0) {
            gid = (const char *)fields[VALUE_AT];
            bytes = (size_t)(fields[VALUE_END_AT] - fields[VALUE_AT]);
        }
    }
    pf_element_write(parsing->reader, parsing->open, gid, bytes);
    pf_element_write(parsing->reader, parsing->open, ",", 1);
}

static void open_element(struct parsing *parsing, const char *name, int count,
                         const xmlChar **fields) {
    parsing->open = pf_element_add(parsing->reader, parsing->open, name);
    for (int index = 0; index < count; index++, fields += FIELD_COUNT) {
        pf_element_set(parsing->reader, parsing->open, (const char *)fields[NAME_AT],
                       (const char *)fields[VALUE_AT],
                       (size_t)(fields[VALUE_END_AT] - fields[VALUE_AT]));
    }
}

static void on_start(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int default_count,
                     const xmlChar **fields) {
    (void)prefix;
    (void)uri;
    (void)namespace_count;
    (void)namespaces;
    (void)default_count;
    struct parsing *parsing = user;
    if (parsing->is_in_cell) {
        pf_reader_refuse(parsing->reader, "a <tile> of a layer holds another tag; " SAVE_AGAIN);
    } else if (holds_cells(parsing->open) && strcmp((const char *)name, "tile") == 0) {
        parsing->is_in_cell = true;
        write_cell(parsing, count, fields);
    } else {
        open_element(parsing, (const char *)name, count, fields);
    }
    if (parsing->reader->has_failed) {
        xmlStopParser(parsing->parser);
    }
}

static void on_end(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name;
    (void)prefix;
    (void)uri;
    struct parsing *parsing = user;
    if (!parsing->is_in_cell && parsing->open) {
        parsing->open = parsing->open->parent;
    }
    parsing->is_in_cell = false;
}

static void on_text(void *user, const xmlChar *text, int bytes) {
    struct parsing *parsing = user;
    if (holds_cells(parsing->open) || pf_element_is(parsing->open, "property") ||
        pf_element_is(parsing->open, "item")) {
        pf_element_write(parsing->reader, parsing->open, (const char *)text, (size_t)bytes);
    }
}

static void on_entity(void *user, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id,
                      xmlChar *content) { /* NOLINT(readability-non-const-parameter): libxml2's */
    (void)type;
    (void)public_id;
    (void)system_id;
    (void)content;
    struct parsing *parsing = user;
    pf_reader_refuse(parsing->reader,
                     "it declares the XML entity \"%.60s\", and entities are never read; write "
                     "the text in its place",
                     (const char *)name);
    xmlStopParser(parsing->parser);
}

/* Their defaults would be added to every tag, at the cost that has_crowded_tag guards against. */
static void on_attribute_list(void *user, const xmlChar *tag, const xmlChar *name, int type,
                              int need, const xmlChar *fallback, xmlEnumeration *choices) {
    (void)tag;
    (void)name;
    (void)type;
    (void)need;
    (void)fallback;
    struct parsing *parsing = user;
    xmlFreeEnumeration(choices);
    pf_reader_refuse(parsing->reader, "its DOCTYPE declares attributes; take the DOCTYPE out");
    xmlStopParser(parsing->parser);
}

/* The error is const only from libxml2 2.12 on. */
#if LIBXML_VERSION >= 21200
static void on_error(void *user, const xmlError *error) {
#else
static void on_error(void *user, xmlError *error) {
#endif
    struct parsing *parsing = user;
    const char *message = error->message ? error->message : "";
    if (error->level >= XML_ERR_ERROR) {
        pf_reader_refuse(parsing->reader, "its XML is damaged (line %d: %.*s); " SAVE_AGAIN,
                         error->line, (int)pf_min((double)strcspn(message, "\n"), 200), message);
    }
}

/* libxml2 compares each attribute of a tag with every other before any handler is called. */
static bool has_crowded_tag(const char *text, size_t bytes) {
    bool is_in_tag = false;
    char quote = 0;
    size_t values = 0;
    for (size_t at = 0; at + 1 < bytes && values <= MOST_ATTRIBUTES; at++) {
        if (text[at] == '<') {
            is_in_tag = text[at + 1] != '!';
            quote = 0;
            values = 0;
        } else if (quote) {
            quote = (char)(text[at] == quote ? 0 : quote);
        } else if (is_in_tag && (text[at] == '"' || text[at] == '\'')) {
            quote = text[at];
            values++;
        } else if (text[at] == '>') {
            is_in_tag = false;
        }
    }
    return values > MOST_ATTRIBUTES;
}

void pf_element_parse_xml(struct reader *reader, struct element *file, const char *text,
                          size_t bytes) {
    if (has_crowded_tag(text, bytes)) {
        pf_reader_refuse(reader, "one of its tags has over %d attributes; " SAVE_AGAIN,
                         MOST_ATTRIBUTES);
        return;
    }
    xmlInitParser();
    struct parsing parsing = {reader, xmlCreateMemoryParserCtxt(text, (int)bytes), file};
    if (!parsing.parser) {
        pf_reader_refuse(reader, OUT_OF_MEMORY);
        return;
    }
    /* NOENT is for &amp; and its like. HUGE is for large layers. The text is UTF-8 by now. */
    xmlCtxtUseOptions(parsing.parser,
                      XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC);
    *parsing.parser->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .entityDecl = on_entity,
        .attributeDecl = on_attribute_list,
        .serror = on_error,
    };
    parsing.parser->userData = &parsing;
    if (xmlParseDocument(parsing.parser) != 0) {
        pf_reader_refuse(reader, "its XML is damaged; " SAVE_AGAIN);
    }
    xmlFreeDoc(parsing.parser->myDoc);
    xmlFreeParserCtxt(parsing.parser);
}
