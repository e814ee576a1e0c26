#pragma once

#include "engine/core/ApplicationSetup.h"
#include "engine/core/Error.h"

#include <QTest>

#include <functional>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace spatter::test {

/// Gives this process and its children an offscreen display, and a temporary cache, data directory and settings.
void isolateEnvironment();

template <typename Application, typename Test>
int runTest(int argc, char** argv)
try {
    isolateEnvironment();
    const Application application(argc, argv);
    initializeApplication();
    Test test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}

/// Returns the path of `name` in this process's temporary directory.
[[nodiscard]] QString getTemporaryPath(const QString& name);
/// Writes `content` to the temporary file `name`, and returns its path.
QString writeTemporaryFile(const QString& name, const QByteArray& content);
[[nodiscard]] QByteArray readFileContent(const QString& path);
/// Returns the path of `name` under $SPATTERSCOPE_TEST_DATA.
[[nodiscard]] QString getExternalDataPath(const QString& name);

/// Returns the message of the Error that `function` throws, or an empty string if it throws none.
[[nodiscard]] QString captureErrorMessage(const std::function<void()>& function);

struct ProcessResult {
    int exitCode = 0;
    QString standardOutput;
    QString standardError;

    /// Returns the lines of `standardOutput`, split at commas.
    [[nodiscard]] QList<QStringList> parseCsvRows() const;
    [[nodiscard]] QJsonObject parseJson() const;
};

ProcessResult runProcess(const QString& program, const QStringList& arguments);

} // namespace spatter::test

#define SPATTER_TEST_MAIN(Class)                                                                                       \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        return spatter::test::runTest<TestApplication, Class>(argc, argv);                                             \
    }

#define SKIP_WITHOUT_EXTERNAL_DATA()                                                                                   \
    if (qEnvironmentVariableIsEmpty("SPATTERSCOPE_TEST_DATA"))                                                         \
    QSKIP("SPATTERSCOPE_TEST_DATA is not set")

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs(static_cast<double>(actual) - static_cast<double>(expected)) <= (tolerance),                     \
             qPrintable(QString("%1 is not %2").arg(static_cast<double>(actual)).arg(static_cast<double>(expected))))

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2((text).contains(part), qPrintable("\"" + (text) + "\" lacks the expected text"))
