#pragma once

#include <QString>

#include <vector>

namespace spatter::test {

// Simulated high-speed video at a tenth of its frame rate, which a live test can process in real time even under a
// sanitizer. Each layer has 1 s of lasing and a laser-off gap of 0.34 s.

QString writeSlowBuild(const QString& name, const std::vector<double>& layerEnergies);
/// Writes `firstEnergies`, then `repeatedEnergies` for longer than any test waits. Unlike a loop, it repeats no frame.
QString writeLongSlowBuild(const QString& name, const std::vector<double>& repeatedEnergies,
                           std::vector<double> firstEnergies = {});
/// Returns the path of a reference file that is trained on 28 such layers at 70 J/mm³. With fewer, the detection
/// limit exceeds 30% at the default sensitivity.
[[nodiscard]] QString getSlowReferencePath();
/// Sets the multiple of real time at which this process and its later children play recordings.
void setPlaybackSpeed(int speed);

} // namespace spatter::test
