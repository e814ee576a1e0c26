#include "app/cli/LaserOption.h"

#include "app/cli/Console.h"
#include "engine/pipeline/LaserStreams.h"

namespace spatter::cli {

QCommandLineOption createLaserOption()
{
    return {"laser", Arguments::tr("Use only this laser, as numbered by the command zones."), "N"};
}

std::optional<int> parseLaser(const Arguments& arguments)
{
    if (!arguments.hasOption("laser"))
        return std::nullopt;
    const int laser = arguments.parseInteger("laser");
    runWithUsageErrors([laser] { validateRange("--laser", laser, 1, maxLaserCount); });
    return laser;
}

ClipSet applyLaserOption(const Arguments& arguments, ClipSet clipSet, const TaskContext& task)
{
    validateOverlappingClips(clipSet, task);
    if (const std::optional<int> laser = parseLaser(arguments))
        clipSet.clips = selectLaserClips(std::move(clipSet.clips), *laser, clipSet.profile, task);
    return clipSet;
}

LaserTable::LaserTable(QString header, std::optional<int> selectedLaser)
    : m_header(std::move(header)), m_selectedLaser(selectedLaser)
{
}

void LaserTable::beginFrame(int laserCount)
{
    if (m_laserCount == 0) {
        m_hasLaserColumn = laserCount > 1 && !m_selectedLaser;
        printOutput(m_header + (m_hasLaserColumn ? ",laser\n" : "\n"));
    }
    m_laserCount = std::max(m_laserCount, laserCount);
}

bool LaserTable::includesLaser(int laser) const
{
    return m_selectedLaser ? laser == *m_selectedLaser : m_hasLaserColumn || laser <= 1;
}

void LaserTable::printRow(int laser, std::string cells) const
{
    if (!includesLaser(laser))
        return;
    if (m_hasLaserColumn)
        cells += laser == noLaser ? "," : ',' + std::to_string(laser);
    cells += '\n';
    printOutput(cells);
}

void LaserTable::finishStream(const QString& path, const TaskContext& task)
{
    beginFrame(1);
    if (m_selectedLaser)
        validateLaserNumber(path, *m_selectedLaser, m_laserCount);
    else if (!m_hasLaserColumn && m_laserCount > 1)
        task.reportWarning(Arguments::tr("%1: The table has only laser 1 of %2, because the others start late in the "
                                         "video. Select each of them with --laser.")
                               .arg(path, QString::number(m_laserCount)));
}

} // namespace spatter::cli
