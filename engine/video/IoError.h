#pragma once

#include "engine/video/BinaryFileReader.h"

#include <algorithm>
#include <array>
#include <cerrno>

namespace spatter {

/// Throws if `errorCode`, the errno after a library has failed to read, indicates a failed drive or connection. The
/// libraries report such a failure like damaged data, which would be cached as a missing frame.
inline void throwIfIoError(int errorCode)
{
    if (std::ranges::contains(std::array{EIO, ESTALE, ENOTCONN, ETIMEDOUT, EHOSTDOWN}, errorCode))
        throw Error(formatReadError(qt_error_string(errorCode)));
}

} // namespace spatter
