#include "engine/core/MonitorState.h"

#include <QCoreApplication>

#include <array>

namespace spatter {
namespace {

struct StateText {
    Q_DECLARE_TR_FUNCTIONS(MonitorState)
};

} // namespace

QString formatStateTitle(MonitorState state)
{
    const std::array titles{StateText::tr("Laser off"), StateText::tr("OK"), StateText::tr("Warning"),
                            StateText::tr("Not monitored"), StateText::tr("Alarm")};
    return titles.at(static_cast<std::size_t>(state));
}

} // namespace spatter
