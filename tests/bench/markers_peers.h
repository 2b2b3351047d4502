/* Debian's AprilTag and OpenCV's ArUco, on one thread: detection and pose. */
#ifndef BENCH_MARKERS_PEERS_H
#define BENCH_MARKERS_PEERS_H

#include <playfield/kit/gray.h>
#include <playfield/streams.h>

#ifdef __cplusplus
extern "C" {
#endif

enum peer_kind { PEER_APRILTAG, PEER_APRILTAG_HALVED, PEER_ARUCO };

struct marker_peer;

/* AprilTag reads 36h11, and ArUco 4x4_50. */
struct marker_peer *marker_peer_create(enum peer_kind kind);
void marker_peer_destroy(struct marker_peer *peer);

/* In the conventions of the stream `markers`. Returns how many, up to `capacity`. */
uint32_t marker_peer_find(struct marker_peer *peer, struct pf_gray picture,
                          const struct pf_lens *lens, double width_mm, struct pf_marker *markers,
                          uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
