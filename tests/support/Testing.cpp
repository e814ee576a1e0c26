#include "tests/support/Testing.h"

#include "engine/core/FileIo.h"
#include "tests/support/ChildProcess.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTemporaryDir>

namespace spatter::test {

void isolateEnvironment()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qputenv("SPATTERSCOPE_CACHE", getTemporaryPath("cache").toUtf8());
    qputenv("XDG_DATA_HOME", getTemporaryPath("data").toUtf8());
    qputenv("ALSA_CONFIG_PATH", writeTemporaryFile("alsa.conf", "pcm.default { type null }").toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, getTemporaryPath("settings"));
    QLocale::setDefault(QLocale::c());
}

QString getTemporaryPath(const QString& name)
{
    static const QTemporaryDir directory;
    return directory.filePath(name);
}

QString writeTemporaryFile(const QString& name, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(getTemporaryPath(name)).path());
    writeFile(getTemporaryPath(name), content);
    return getTemporaryPath(name);
}

QByteArray readFileContent(const QString& path)
{
    return readFile(path, 1 << 30);
}

QString getExternalDataPath(const QString& name)
{
    return qEnvironmentVariable("SPATTERSCOPE_TEST_DATA") + '/' + name;
}

QString captureErrorMessage(const std::function<void()>& function)
{
    try {
        function();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QList<QStringList> ProcessResult::parseCsvRows() const
{
    QList<QStringList> rows;
    for (const QString& line : standardOutput.split('\n', Qt::SkipEmptyParts))
        rows << line.split(',');
    return rows;
}

QJsonObject ProcessResult::parseJson() const
{
    return QJsonDocument::fromJson(standardOutput.toUtf8()).object();
}

ProcessResult runProcess(const QString& program, const QStringList& arguments)
{
    ChildProcess process(program, arguments);
    const int exitCode = process.waitForExit();
    return {exitCode, process.getStandardOutput(), process.getStandardError()};
}

} // namespace spatter::test
