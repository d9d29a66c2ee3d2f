#include "workbench/camera/image.hpp"

#include <malloc.h>

namespace ludolog::camera {

void prepare_for_frames() {
    // At this size of frame, OpenCV's pool of threads costs more than it saves.
    cv::setNumThreads(0);
    // Or each frame's buffers would be given back to the system, and a third of the time go on fetching them
    // again.
    constexpr int kept_bytes = 32 << 20;
    ::mallopt(M_MMAP_THRESHOLD, kept_bytes);
    ::mallopt(M_TRIM_THRESHOLD, kept_bytes);
}

}  // namespace ludolog::camera
