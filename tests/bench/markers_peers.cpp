#include "markers_peers.h"

#include <apriltag/apriltag.h>
#include <apriltag/apriltag_pose.h>
#include <apriltag/tag36h11.h>
#include <opencv2/aruco.hpp>
#include <opencv2/calib3d.hpp>

struct marker_peer {
    apriltag_family_t *family = nullptr;
    apriltag_detector_t *apriltag = nullptr;
    cv::Ptr<cv::aruco::Dictionary> dictionary;
    cv::Ptr<cv::aruco::DetectorParameters> parameters;
};

marker_peer *marker_peer_create(peer_kind kind) {
    auto *peer = new marker_peer;
    if (kind == PEER_ARUCO) {
        cv::setNumThreads(1);
        peer->dictionary = cv::aruco::getPredefinedDictionary(cv::aruco::DICT_4X4_50);
        peer->parameters = cv::aruco::DetectorParameters::create();
        peer->parameters->cornerRefinementMethod = cv::aruco::CORNER_REFINE_SUBPIX;
        return peer;
    }
    peer->family = tag36h11_create();
    peer->apriltag = apriltag_detector_create();
    peer->apriltag->quad_decimate = kind == PEER_APRILTAG_HALVED ? 2 : 1;
    apriltag_detector_add_family(peer->apriltag, peer->family);
    return peer;
}

void marker_peer_destroy(marker_peer *peer) {
    if (peer->apriltag) {
        apriltag_detector_destroy(peer->apriltag);
        tag36h11_destroy(peer->family);
    }
    delete peer;
}

/* Its pixel centres are at halves, its corners start at the bottom left, and its y and z are
 * reversed. */
static pf_marker from_apriltag(apriltag_detection_t *tag, const pf_lens *lens, double width_mm) {
    apriltag_detection_info_t info = {tag,
                                      width_mm,
                                      lens->focal[0],
                                      lens->focal[1],
                                      lens->center[0] + 0.5,
                                      lens->center[1] + 0.5};
    apriltag_pose_t pose;
    estimate_tag_pose(&info, &pose);
    pf_marker marker = {};
    marker.id = tag->id;
    for (int index = 0; index < 8; index++) {
        marker.corners[index] = float(tag->p[3 - index / 2][index % 2] - 0.5);
    }
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            marker.pose[4 * row + column] =
                float(pose.R->data[3 * row + column]) * (column ? -1 : 1);
        }
        marker.pose[4 * row + 3] = float(pose.t->data[row]);
    }
    free(pose.R);
    free(pose.t);
    return marker;
}

static uint32_t find_apriltags(marker_peer *peer, pf_gray picture, const pf_lens *lens,
                               double width_mm, pf_marker *markers, uint32_t capacity) {
    image_u8_t image = {int32_t(picture.width), int32_t(picture.height), int32_t(picture.stride),
                        const_cast<uint8_t *>(picture.pixels)};
    zarray_t *tags = apriltag_detector_detect(peer->apriltag, &image);
    const uint32_t count = std::min(uint32_t(zarray_size(tags)), capacity);
    for (uint32_t index = 0; index < count; index++) {
        apriltag_detection_t *tag = nullptr;
        zarray_get(tags, int(index), &tag);
        markers[index] = from_apriltag(tag, lens, width_mm);
    }
    apriltag_detections_destroy(tags);
    return count;
}

static pf_marker from_aruco(int id, const std::vector<cv::Point2f> &corners, const pf_lens *lens,
                            double width_mm) {
    const cv::Matx33d camera(lens->focal[0], 0, lens->center[0], 0, lens->focal[1], lens->center[1],
                             0, 0, 1);
    const double half = width_mm / 2;
    const std::vector<cv::Point3d> square = {
        {-half, half, 0}, {half, half, 0}, {half, -half, 0}, {-half, -half, 0}};
    cv::Vec3d turn;
    cv::Vec3d shift;
    cv::Matx33d rotation;
    cv::solvePnP(square, corners, camera, cv::noArray(), turn, shift);
    cv::Rodrigues(turn, rotation);
    pf_marker marker = {};
    marker.id = id;
    memcpy(marker.corners, corners.data(), sizeof marker.corners);
    for (int index = 0; index < 12; index++) {
        marker.pose[index] =
            float(index % 4 == 3 ? shift[index / 4] : rotation(index / 4, index % 4));
    }
    return marker;
}

uint32_t marker_peer_find(marker_peer *peer, pf_gray picture, const pf_lens *lens, double width_mm,
                          pf_marker *markers, uint32_t capacity) {
    if (peer->apriltag) {
        return find_apriltags(peer, picture, lens, width_mm, markers, capacity);
    }
    const cv::Mat image(int(picture.height), int(picture.width), CV_8UC1,
                        const_cast<uint8_t *>(picture.pixels), picture.stride);
    std::vector<std::vector<cv::Point2f>> corners;
    std::vector<int> ids;
    cv::aruco::detectMarkers(image, peer->dictionary, corners, ids, peer->parameters);
    const uint32_t count = std::min(uint32_t(ids.size()), capacity);
    for (uint32_t index = 0; index < count; index++) {
        markers[index] = from_aruco(ids[index], corners[index], lens, width_mm);
    }
    return count;
}
