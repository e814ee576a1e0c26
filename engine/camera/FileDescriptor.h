#pragma once

#include <QtGlobal>

#include <unistd.h>

namespace spatter {

/// Owns a POSIX file descriptor. A negative value is the result of a failed call.
class FileDescriptor {
public:
    explicit FileDescriptor(int value) : m_value(value) {}
    ~FileDescriptor()
    {
        if (isOpen())
            ::close(m_value);
    }
    Q_DISABLE_COPY_MOVE(FileDescriptor)

    [[nodiscard]] int get() const { return m_value; }
    [[nodiscard]] bool isOpen() const { return m_value >= 0; }

private:
    int m_value;
};

} // namespace spatter
