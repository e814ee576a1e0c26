#include "engine/journal/BuildDatabase.h"
#include "engine/mqtt/MqttMessageQueue.h"
#include "tests/support/MonitorProcess.h"
#include "tests/support/MqttBroker.h"
#include "tests/support/SlowBuild.h"

#include <QDirIterator>
#include <QScopeGuard>

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

using namespace spatter;
using namespace spatter::test;

namespace {

using Event = LogEntry::Event;

/// Returns a TCP socket on which `operation`, which is bind or connect, has been called with the loopback `port`.
int openLoopbackSocket(int port, int (*operation)(int, const sockaddr*, socklen_t))
{
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (operation(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw Error(qt_error_string());
    return descriptor;
}

/// Forwards one TCP connection at a time, and can end it for the client alone, as a network failure does.
class TcpRelay {
public:
    explicit TcpRelay(int serverPort) : m_serverPort(serverPort)
    {
        listen(m_listener, 1);
        m_thread = std::jthread([this](const std::stop_token& stop) { serveConnections(stop); });
    }

    [[nodiscard]] int getPort() const { return m_port; }
    void disconnectClient() { m_isDisconnectRequested = true; }

private:
    void serveConnections(const std::stop_token& stop)
    {
        std::vector<int> descriptors{m_listener};
        while (!stop.stop_requested()) {
            if (pollfd listener{m_listener, POLLIN}; poll(&listener, 1, 10) <= 0)
                continue;
            const int client = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC);
            descriptors.push_back(openLoopbackSocket(m_serverPort, ::connect));
            for (bool isOpen = true; isOpen && !stop.stop_requested() && !m_isDisconnectRequested.exchange(false);)
                isOpen = forwardBytes(client, descriptors.back()) && forwardBytes(descriptors.back(), client);
            close(client);
        }
        std::ranges::for_each(descriptors, close);
    }

    /// Returns false once `source` is closed.
    static bool forwardBytes(int source, int destination)
    {
        if (pollfd input{source, POLLIN}; poll(&input, 1, 2) <= 0)
            return true;
        std::array<char, 4096> buffer{};
        const ssize_t byteCount = read(source, buffer.data(), buffer.size());
        return byteCount > 0 && send(destination, buffer.data(), byteCount, MSG_NOSIGNAL) == byteCount;
    }

    int m_serverPort;
    int m_port = findFreePort();
    int m_listener = openLoopbackSocket(m_port, bind);
    std::atomic<bool> m_isDisconnectRequested = false;
    std::jthread m_thread;
};

/// Returns the cause, or else the state, of each `state` message that `subscriber` has received.
QStringList getStates(const ChildProcess& subscriber)
{
    QStringList states;
    for (const QJsonObject& line : subscriber.parseJsonLines())
        if (line["topic"].toString().endsWith("/state"))
            states << line["cause"].toString(line["state"].toString());
    return states;
}

double readCpuTimeS(const ChildProcess& process)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process.getProcessId(), &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw Error("The process has ended: " + process.getStandardError());
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

class MqttTest : public QObject {
    Q_OBJECT

    QString m_highEnergyVideo = writeLongSlowBuild("hot", {150});

private slots:
    void init() { setPlaybackSpeed(4); }

    void publishesLastWillAndResumesAfterKill()
    {
        const MqttBroker broker;
        const std::unique_ptr<ChildProcess> subscriber = broker.subscribe();
        const QString directory = getTemporaryPath("killed");
        const QStringList command{"monitor",        "play:" + writeLongSlowBuild("day", {70}),
                                  "--learn-layers", "8",
                                  "--sensitivity",  "7",
                                  "--build",        directory,
                                  "--mqtt",         "mqtt://127.0.0.1:" + broker.getPort(),
                                  "--machine",      "hall 2/#+"};
        ChildProcess firstMonitor(getCliPath(), command);
        QVERIFY(waitForJsonValue(*subscriber, "state", "ok"));
        QVERIFY(waitForJsonValue(*subscriber, "topic", "spatterscope/hall%202%2F%23%2B/heartbeat"));
        VERIFY_CONTAINS(runCli(command).standardError, "Another Spatterscope process is monitoring");
        QVERIFY(waitUntil([&] { return BuildDatabase(directory).readHistory().getLatestReference() != nullptr; }));
        QCOMPARE(firstMonitor.waitForExit(SIGKILL), -1);
        QVERIFY(waitForJsonValue(*subscriber, "cause", "stopped"));
        const BuildHistory historyAfterKill = BuildDatabase(directory).readHistory();
        QVERIFY(!historyAfterKill.hasStopped());

        ChildProcess secondMonitor(getCliPath(), command);
        QVERIFY(waitForJsonValue(secondMonitor, "state", "ok"));
        QCOMPARE(secondMonitor.waitForExit(SIGTERM), 0);
        QVERIFY(!secondMonitor.getStandardOutput().contains("learning"));
        const BuildHistory historyAfterResume = BuildDatabase(directory).readHistory();
        QVERIFY(historyAfterResume.hasStopped());
        QVERIFY(std::ranges::find(historyAfterResume.log, Event::Resumed, &LogEntry::event)->unmonitoredS >= 1);
        QCOMPARE(historyAfterResume.timelineSamples.at(historyAfterKill.timelineSamples.size() + 1).isRecorded, 0);
        QVERIFY(historyAfterResume.exposures.back().layer >= historyAfterKill.exposures.back().layer);
        QVERIFY(QFile::exists(directory + "/report.html"));
    }

    void queuesAlarmWhileBrokerIsOffline()
    {
        setPlaybackSpeed(1); // The broker must stop before the alarm.
        MqttBroker broker;
        const std::unique_ptr<ChildProcess> subscriber = broker.subscribe();
        ChildProcess monitor(getCliPath(),
                             {"monitor", "play:" + m_highEnergyVideo, "--reference", getSlowReferencePath(), "--mqtt",
                              "mqtt://127.0.0.1:" + broker.getPort(), "--machine", "m"});
        QVERIFY(waitForJsonValue(*subscriber, "event", "started"));
        broker.stop();
        QVERIFY(waitForJsonValue(monitor, "state", "alarm"));
        QVERIFY(!subscriber->getStandardOutput().contains("m/alarm"));
        broker.start();
        QVERIFY(waitForJsonValue(*subscriber, "event", "alarm"));
        QVERIFY(waitForJsonValue(*subscriber, "topic", "spatterscope/m/layer"));
        QVERIFY(waitForJsonValue(*subscriber, "event", "broker_fault") &&
                waitForMessage(monitor, "MQTT publishing works again"));
        QCOMPARE(monitor.waitForExit(SIGTERM), 0);
        QVERIFY(waitForJsonValue(*subscriber, "event", "stopped"));
    }

    void restoresAlarmStateAfterStaleLastWill()
    {
        const MqttBroker broker;
        const std::unique_ptr<ChildProcess> subscriber = broker.subscribe();
        TcpRelay relay(broker.getPort().toInt());
        const ChildProcess monitor(getCliPath(),
                                   {"monitor", "play:" + m_highEnergyVideo, "--reference", getSlowReferencePath(),
                                    "--machine", "m", "--mqtt", QString("mqtt://127.0.0.1:%1").arg(relay.getPort())});
        const auto waitForAlarmAfterWills = [&](qsizetype willCount) {
            return waitUntil([&] {
                const QStringList states = getStates(*subscriber);
                return states.count("stopped") == willCount && states.endsWith("alarm");
            });
        };
        QVERIFY(waitForAlarmAfterWills(0));
        relay.disconnectClient();
        QVERIFY(waitForAlarmAfterWills(1));
        QCOMPARE(broker.getLog().count("already connected"), 1);

        // A second monitor with the same machine name neither takes over the connection nor determines the final state.
        ChildProcess otherMonitor(getCliPath(), {"monitor", createOfflineCameraAddress(), "--machine", "m", "--mqtt",
                                                 "mqtt://127.0.0.1:" + broker.getPort()});
        QVERIFY(waitForJsonValue(*subscriber, "cause", "no_pictures"));
        QCOMPARE(otherMonitor.waitForExit(SIGKILL), -1);
        QVERIFY(waitForAlarmAfterWills(2));
        QCOMPARE(broker.getLog().count("already connected"), 1);
    }

    void reportsRejectedLoginImmediatelyWithoutPassword()
    {
        const MqttBroker broker("allow_anonymous false");
        const QString directory = getTemporaryPath("refused");
        qputenv("SPATTERSCOPE_MQTT_PASSWORD", "hunter2");
        ChildProcess monitor(getCliPath(), {"monitor", createOfflineCameraAddress(), "--build", directory, "--mqtt",
                                            "mqtt://127.0.0.1:" + broker.getPort(), "--mqtt-user", "plant"});
        QVERIFY(waitForMessage(monitor, "not authorised"));
        QCOMPARE(monitor.waitForExit(SIGTERM), 0);
        QCOMPARE(std::ranges::count(BuildDatabase(directory).readHistory().log, Event::BrokerFault, &LogEntry::event),
                 1);
        const QString report = readFileContent(directory + "/report.html");
        VERIFY_CONTAINS(report, "refused the login");
        QVERIFY(!(report + monitor.getStandardError() + readFileContent(directory + "/build.sqlite").replace('\0', ' '))
                     .contains("hunter2"));
    }

    void rejectsPasswordInAddressWithoutPrintingIt()
    {
        const QString password = QString::number(findFreePort()); // which a URL parser may take for the port
        for (const char* address : {"mqtt://plant:%1@127.0.0.1:%1", "mqtt://localhost:%1#x@127.0.0.1",
                                    "mqtt://127.0.0.1:%1?password=%1", "mqt://plant:%1@127.0.0.1:%1"}) {
            const ProcessResult result =
                runCli({"monitor", m_highEnergyVideo, "--mqtt", QString(address).arg(password)});
            QCOMPARE(result.exitCode, 2);
            QVERIFY2(!result.standardError.contains(password), qPrintable(result.standardError));
        }
    }

    void waitsForTlsBrokerWithoutBusyLoop_data()
    {
        QTest::addColumn<bool>("isListening");
        QTest::newRow("connection refused") << false;
        QTest::newRow("no handshake") << true;
    }

    void waitsForTlsBrokerWithoutBusyLoop()
    {
        QFETCH(bool, isListening);
        const int port = findFreePort();
        const int server = openLoopbackSocket(port, bind);
        const auto closeServer = qScopeGuard([server] { close(server); });
        if (isListening)
            listen(server, 1);
        const ChildProcess monitor(getCliPath(), {"monitor", createOfflineCameraAddress(), "--mqtt",
                                                  QString("mqtts://127.0.0.1:%1").arg(port)});
        QVERIFY(waitForJsonValue(monitor, "cause", "no_pictures"));
        // Reconnection is attempted every second, and loading the system certificates takes about 0.1 s of CPU time.
        double minCpuTimeS = 1;
        for (int interval = 0; interval < 4; ++interval) {
            const double startS = readCpuTimeS(monitor);
            QTest::qSleep(150);
            minCpuTimeS = std::min(minCpuTimeS, readCpuTimeS(monitor) - startS);
        }
        QCOMPARE_LT(minCpuTimeS, 0.01);
        QVERIFY(isListening || waitForMessage(monitor, "MQTT broker failed: Connection refused"));
    }

    void boundsMessageQueueAndRetainsAlarms()
    {
        MqttMessageQueue queue;
        queue.enqueueMessage({"alarm", "1", MqttMessage::QueuePolicy::HighPriority});
        for (int layer = 0; layer < 3000; ++layer) {
            queue.enqueueMessage({"layer", QByteArray::number(layer)});
            queue.enqueueMessage({"state", QByteArray::number(layer), MqttMessage::QueuePolicy::LatestOnly});
        }
        QCOMPARE(queue.size(), MqttMessageQueue::capacity + 1);
        QCOMPARE(queue.getDiscardedCount(), 1001);
        for (const char* payload : {"2999", "1", "1001"})
            QCOMPARE(queue.dequeueMessage()->payload, payload);
    }

    void verifiesTlsAndLoginWithoutStoringPasswords()
    {
        const QString key = getTemporaryPath("key.pem");
        const QString certificate = getTemporaryPath("certificate.pem");
        QCOMPARE(runProcess(
                     "openssl",
                     QString("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -addext "
                             "subjectAltName=IP:127.0.0.1 -keyout %1 -out %2")
                         .arg(key, certificate)
                         .split(' '))
                     .exitCode,
                 0);
        QCOMPARE(runProcess("mosquitto_passwd", {"-c", "-b", getTemporaryPath("logins"), "plant", "hunter2"}).exitCode,
                 0);
        const MqttBroker broker(
            QString("certfile %1\nkeyfile %2\npassword_file %3").arg(certificate, key, getTemporaryPath("logins")));
        const std::unique_ptr<ChildProcess> subscriber =
            broker.subscribe({"--cafile", certificate, "-u", "plant", "-P", "hunter2"});
        const QStringList loginArguments{"--mqtt", "mqtts://127.0.0.1:" + broker.getPort(), "--mqtt-user", "plant"};
        const QStringList shortRunArguments = QStringList{"monitor", writeSlowBuild("brief", {70})} + loginArguments;
        qputenv("SPATTERSCOPE_MQTT_PASSWORD", "wrong");
        VERIFY_CONTAINS(runCli(shortRunArguments + QStringList{"--mqtt-ca", certificate}).standardError,
                        "not authorised");
        qputenv("SPATTERSCOPE_MQTT_PASSWORD", "hunter2");
        const QString untrustedError = runCli(shortRunArguments).standardError;
        VERIFY_CONTAINS(untrustedError, "not delivered to the MQTT broker");
        VERIFY_CONTAINS(untrustedError, "certificate verify failed");
        QVERIFY(subscriber->parseJsonLines().isEmpty());

        const QString directory = getTemporaryPath("secret");
        ChildProcess monitor(getCliPath(),
                             QStringList{"monitor", QString("rtsp://me:hunter2@127.0.0.1:%1/cam").arg(findFreePort()),
                                         "--build", directory, "--mqtt-ca", certificate} +
                                 loginArguments);
        QVERIFY(waitForJsonValue(*subscriber, "event", "cannot_tell"));
        QCOMPARE(monitor.waitForExit(SIGINT), 0);
        VERIFY_CONTAINS(monitor.getStandardError(), "/cam: Connection refused");
        QByteArray allOutput =
            (monitor.getStandardOutput() + monitor.getStandardError() + subscriber->getStandardOutput()).toUtf8();
        for (QDirIterator files(directory, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            allOutput += readFileContent(files.next());
        QVERIFY(allOutput.contains("Build report") && !allOutput.contains("hunter2"));
    }
};

} // namespace

SPATTER_TEST_MAIN(MqttTest)
#include "MqttTest.moc"
