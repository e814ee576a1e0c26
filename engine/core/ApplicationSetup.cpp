#include "engine/core/ApplicationSetup.h"

#include <QCoreApplication>

#include <opencv2/core/utility.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace spatter {

void initializeApplication()
{
    QCoreApplication::setOrganizationName("spatterscope");
    QCoreApplication::setApplicationName("spatterscope");
    QCoreApplication::setApplicationVersion(SPATTERSCOPE_VERSION);
    cv::setNumThreads(0); // Tasks create their own threads.
#ifdef __GLIBC__
    // By default, each frame buffer is returned to the system, so the next one causes a page fault for every page.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_ARENA_MAX, 2); // Each arena retains its own freed frame buffers.
#endif
}

} // namespace spatter
