/* The cells of a tile layer, from one block of data or from chunks. */
#include "parts.h"

#include <string.h>

enum { FARTHEST_CELL = 100000000 };

/* A rectangle of cells. */
struct span {
    int64_t column;
    int64_t row;
    int64_t columns;
    int64_t rows;
};

static struct span read_span(struct reader *reader, const struct element *element) {
    struct span span;
    span.column = pf_element_whole(reader, element, "x", -FARTHEST_CELL, FARTHEST_CELL);
    span.row = pf_element_whole(reader, element, "y", -FARTHEST_CELL, FARTHEST_CELL);
    span.columns = pf_element_whole(reader, element, "width", 0, LARGEST_NUMBER);
    span.rows = pf_element_whole(reader, element, "height", 0, LARGEST_NUMBER);
    return span;
}

static bool spend(struct reader *reader, int64_t count, const char *remedy) {
    reader->cell_count += (uint64_t)count;
    return reader->cell_count <= PF_MAP_MOST_CELLS ||
           pf_reader_refuse(reader, "with it the map is past the limit of %d tiles; %s",
                            PF_MAP_MOST_CELLS, remedy);
}

static uint32_t *make_cells(struct reader *reader, struct pf_map_layer *layer, struct span span) {
    uint32_t *cells = pf_reader_keep(reader, (size_t)(span.columns * span.rows), sizeof *cells);
    layer->first_column = (int32_t)span.column;
    layer->first_row = (int32_t)span.row;
    layer->columns = span.rows > 0 ? (uint32_t)span.columns : 0;
    layer->rows = span.columns > 0 ? (uint32_t)span.rows : 0;
    layer->cells = cells;
    return cells;
}

static uint32_t *read_block(struct reader *reader, const struct element *data, struct span span,
                            struct pf_map_layer *layer) {
    const int64_t count = span.columns * span.rows;
    spend(reader, count, "make it smaller, or merge layers");
    uint32_t *cells = make_cells(reader, layer, span);
    if (cells && !data && count > 0) {
        pf_reader_refuse(reader, "it has no data; " SAVE_AGAIN);
    } else if (cells && data) {
        pf_reader_decode(reader, data, data, cells, (size_t)count);
    }
    return cells;
}

/* The rectangle that holds all chunks. Chunks that overlap count against the limit in full. */
static struct span measure_chunks(struct reader *reader, const struct element *data) {
    struct pf_box box = NO_BOX;
    int64_t count = 0;
    const struct element *chunk = pf_element_child(data, "chunk");
    for (; chunk && count <= PF_MAP_MOST_CELLS; chunk = pf_element_next(chunk)) {
        const struct span span = read_span(reader, chunk);
        const struct pf_vector low = {(double)span.column, (double)span.row};
        const struct pf_vector size = {(double)span.columns, (double)span.rows};
        box = box_union(box, (struct pf_box){low, pf_add(low, size)});
        count += span.columns * span.rows;
    }
    const struct span all = {(int64_t)box.low.x, (int64_t)box.low.y,
                             (int64_t)(box.high.x - box.low.x), (int64_t)(box.high.y - box.low.y)};
    spend(reader, count > all.columns * all.rows ? count : all.columns * all.rows,
          "the gaps between chunks count too, so erase tiles that lie far off");
    return all;
}

static void read_chunk(struct reader *reader, const struct element *chunk, struct span all,
                       uint32_t *cells) {
    const struct span span = read_span(reader, chunk);
    const size_t count = (size_t)(span.columns * span.rows);
    const size_t mark = pf_reader_enter(reader, "chunk at %d,%d", (int)span.column, (int)span.row);
    uint32_t *gids = pf_reader_borrow(reader, count, sizeof *gids);
    if (gids && pf_reader_decode(reader, chunk->parent, chunk, gids, count) && count > 0) {
        uint32_t *corner = cells + (span.row - all.row) * all.columns + (span.column - all.column);
        for (int64_t row = 0; row < span.rows; row++) {
            memcpy(corner + row * all.columns, gids + row * span.columns,
                   (size_t)span.columns * sizeof *gids);
        }
    }
    pf_reader_leave(reader, mark);
}

static uint32_t *read_chunks(struct reader *reader, const struct element *data, struct span place,
                             struct pf_map_layer *layer) {
    const struct span all = measure_chunks(reader, data);
    uint32_t *cells = make_cells(reader, layer, all);
    layer->first_column += (int32_t)place.column;
    layer->first_row += (int32_t)place.row;
    const struct element *chunk = pf_element_child(data, "chunk");
    for (; cells && chunk && !reader->has_failed; chunk = pf_element_next(chunk)) {
        read_chunk(reader, chunk, all, cells);
    }
    return cells;
}

static bool resolve(struct reader *reader, const struct gids *gids,
                    const struct pf_map_layer *layer, uint32_t *cells) {
    const uint32_t count = layer->columns * layer->rows;
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t gid = cells[index];
        if (gid && !pf_reader_find_cell(reader, gids, gid, &cells[index])) {
            pf_reader_enter(reader, "column %d, row %d",
                            layer->first_column + (int32_t)(index % layer->columns),
                            layer->first_row + (int32_t)(index / layer->columns));
            return pf_reader_refuse_gid(reader, gids, gid);
        }
    }
    return true;
}

static bool is_blank(const struct element *data) {
    return !data || !data->text || data->text[strspn(data->text, " \t\r\n")] == 0;
}

bool pf_reader_cells(struct reader *reader, const struct element *element, const struct gids *gids,
                     struct pf_map_layer *layer) {
    const struct element *data = pf_element_child(element, "data");
    const struct span span = read_span(reader, element);
    const bool has_chunks = pf_element_child(data, "chunk");
    if (!has_chunks && reader->is_infinite && is_blank(data)) {
        return !reader->has_failed;
    }
    uint32_t *cells =
        has_chunks ? read_chunks(reader, data, span, layer) : read_block(reader, data, span, layer);
    return cells && !reader->has_failed && resolve(reader, gids, layer, cells);
}
