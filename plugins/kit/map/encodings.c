/* From the text of a layer or chunk to its global tile ids. */
#include "parts.h"

#include <endian.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define BLANKS " \t\r\n"

/* In place of a count of bytes. */
#define DAMAGED SIZE_MAX
#define OVERLONG (SIZE_MAX - 1)

static bool refuse_short(struct reader *reader, size_t found, size_t count) {
    return pf_reader_refuse(reader, "its data is short, with %zu of %zu tiles; " SAVE_AGAIN, found,
                            count);
}

static bool refuse_overlong(struct reader *reader, const char *verb, size_t count) {
    return pf_reader_refuse(reader, "its data %s past the %zu tiles of its size; " SAVE_AGAIN, verb,
                            count);
}

static bool decode_csv(struct reader *reader, const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS)) {
        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) {
            gid = gid * 10 + (uint64_t)(*text++ - '0');
        }
        if (text == start || gid > UINT32_MAX || !strchr("," BLANKS, *text)) {
            return pf_reader_refuse(
                reader, "tile %zu of its data is \"%.*s\", which is no tile id; " SAVE_AGAIN,
                found + 1, (int)pf_min((double)strcspn(start, "," BLANKS), 20), start);
        }
        if (found == count) {
            return refuse_overlong(reader, "runs", count);
        }
        gids[found++] = (uint32_t)gid;
        text += strspn(text, BLANKS);
        text += *text == ',';
    }
    return found == count || refuse_short(reader, found, count);
}

uint8_t *pf_reader_base64(struct reader *reader, const struct element *holder, size_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *decoded = pf_reader_borrow(reader, holder->text_bytes / 4 + 1, 3);
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    *bytes = 0;
    for (size_t at = 0; decoded && at < holder->text_bytes; at++) {
        const char *digit = memchr(digits, holder->text[at], sizeof digits - 1);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (!strchr("=" BLANKS, holder->text[at])) {
            pf_reader_refuse(reader, "its data is not base64; " SAVE_AGAIN);
            return NULL;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            decoded[(*bytes)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return decoded;
}

static size_t unpack_plain(const uint8_t *packed, size_t bytes, void *out, size_t room) {
    if (bytes > room) {
        return OVERLONG;
    }
    memcpy(out, packed, bytes);
    return bytes;
}

static size_t unpack_deflate(const uint8_t *packed, size_t bytes, void *out, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)bytes, .next_out = out, .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    int status = inflate(&stream, Z_NO_FLUSH);
    uint8_t one_more = 0;
    if (status == Z_OK && stream.avail_out == 0) {
        stream.next_out = &one_more;
        stream.avail_out = 1;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    if (stream.total_out > room) {
        return OVERLONG;
    }
    return status == Z_STREAM_END ? stream.total_out : DAMAGED;
}

static size_t unpack_zstd(const uint8_t *packed, size_t bytes, void *out, size_t room) {
    const size_t result = ZSTD_decompress(out, room, packed, bytes);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return OVERLONG;
    }
    return ZSTD_isError(result) ? DAMAGED : result;
}

static const struct compression {
    const char *name;
    const char *verb; /* for data that is too long */
    size_t (*unpack)(const uint8_t *packed, size_t bytes, void *out, size_t room);
} compressions[] = {
    {"", "runs", unpack_plain},
    {"zlib", "inflates", unpack_deflate},
    {"gzip", "inflates", unpack_deflate},
    {"zstd", "inflates", unpack_zstd},
};

static bool decode_base64(struct reader *reader, const struct compression *compression,
                          const struct element *holder, uint32_t *gids, size_t count) {
    size_t packed_bytes = 0;
    const uint8_t *packed = pf_reader_base64(reader, holder, &packed_bytes);
    if (!packed) {
        return false;
    }
    const size_t bytes = compression->unpack(packed, packed_bytes, gids, count * sizeof *gids);
    if (bytes == DAMAGED) {
        return pf_reader_refuse(reader, "its %s data is cut short or damaged; " SAVE_AGAIN,
                                compression->name);
    }
    if (bytes == OVERLONG) {
        return refuse_overlong(reader, compression->verb, count);
    }
    for (size_t index = 0; index < bytes / sizeof *gids; index++) {
        gids[index] = le32toh(gids[index]);
    }
    return bytes == count * sizeof *gids || refuse_short(reader, bytes / sizeof *gids, count);
}

bool pf_reader_decode(struct reader *reader, const struct element *data,
                      const struct element *holder, uint32_t *gids, size_t count) {
    const char *encoding = pf_element_text(data, "encoding", "csv");
    if (strcmp(encoding, "csv") == 0) {
        return decode_csv(reader, holder->text ? holder->text : "", gids, count);
    }
    const bool is_base64 = strcmp(encoding, "base64") == 0;
    for (size_t index = 0; is_base64 && index < PF_COUNT(compressions); index++) {
        if (pf_element_says(data, "compression", compressions[index].name)) {
            return decode_base64(reader, &compressions[index], holder, gids, count);
        }
    }
    return pf_reader_refuse(reader,
                            "its data is in the unknown format \"%.40s\"; choose CSV, or base64 "
                            "with zlib, gzip or zstd",
                            is_base64 ? pf_element_text(data, "compression", "") : encoding);
}
