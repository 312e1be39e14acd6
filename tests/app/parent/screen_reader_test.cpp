#include "app/driver.h"
#include "shell/screen_reader_watch.h"
#include "voice/narrator.h"

#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#endif

namespace rookling::test {

/// What a Linux desktop says about its screen reader. Accessibility as such is always on.
class DesktopStatus : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.a11y.Status")
    Q_PROPERTY(bool IsEnabled READ isEnabled CONSTANT)
    Q_PROPERTY(bool ScreenReaderEnabled READ readerRuns)

public:
    static bool isEnabled() { return true; }
    bool readerRuns()
    {
        emit asked();
        return m_readerRuns;
    }
    void setReaderRuns(bool runs) { m_readerRuns = runs; }

signals:
    void asked();

private:
    bool m_readerRuns = false;
};

#ifdef QT_DBUS_LIB
/// A D-Bus of the test's own.
class PrivateBus {
public:
    PrivateBus()
    {
        m_daemon.start("dbus-daemon",
                       {"--session", "--nofork", "--print-address", "--address=unix:path=" + m_folder.filePath("bus")});
        QVERIFY(m_daemon.waitForReadyRead());
        m_names << QString::fromUtf8(m_daemon.readLine()).trimmed();
    }
    ~PrivateBus()
    {
        for (const QString& name : std::as_const(m_names)) {
            QDBusConnection::disconnectFromBus(name);
        }
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(PrivateBus)

    QString address() const { return m_names.value(0); }
    QDBusConnection join(const QString& name)
    {
        m_names << name;
        return QDBusConnection::connectToBus(address(), name);
    }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
    QStringList m_names;
};

/// A program on that bus, with an answer for each method or property that it knows by name.
class BusProgram : public QDBusVirtualObject {
public:
    BusProgram(QDBusConnection connection, QVariantMap answers)
        : bus(std::move(connection)), m_answers(std::move(answers))
    {
        QVERIFY(bus.registerVirtualObject("/org/a11y", this, QDBusConnection::SubPath));
    }

    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& connection) override
    {
        const bool isProperty = call.member() == u"Get";
        const QVariant answer = m_answers.value(isProperty ? call.arguments().value(1).toString() : call.member());
        ++questions;
        return answer.isValid() &&
               connection.send(call.createReply(isProperty ? QVariant::fromValue(QDBusVariant(answer)) : answer));
    }

    QDBusConnection bus;
    std::atomic<int> questions = 0;

private:
    QVariantMap m_answers;
};
#endif

class ScreenReaderTest : public QObject {
    Q_OBJECT

    static bool goesToTheReader(Narrator& narrator)
    {
        const QSignalSpy announced(&narrator, &Narrator::announced);
        narrator.say("Check!");
        return !announced.isEmpty();
    }

private slots:
    void theNarratorFollowsTheDesktop()
    {
#ifdef QT_DBUS_LIB
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) {
            QSKIP("dbus-daemon is not installed.");
        }
        PrivateBus bus;
        DesktopStatus status;
        QSignalSpy asked(&status, &DesktopStatus::asked);
        QDBusConnection desktop = bus.join("desktop");
        QVERIFY(desktop.registerObject("/org/a11y/bus", &status, QDBusConnection::ExportAllProperties));
        QVERIFY(desktop.registerService("org.a11y.Bus"));
        const auto switchReader = [&](bool runs) {
            status.setReaderRuns(runs);
            desktop.send(
                QDBusMessage::createSignal("/org/a11y/bus", "org.freedesktop.DBus.Properties", "PropertiesChanged")
                << QString("org.a11y.Status") << QVariantMap{{
                       "ScreenReaderEnabled",
                       runs
                   }}
                << QStringList());
        };

        const Driver app;
        Narrator& narrator = app.services().narrator;
        narrator.setVoiceOn(true);
        status.setReaderRuns(true);
        ScreenReaderWatch watch(narrator, bus.address());
        QCOMPARE(asked.size(), 0);
        QTRY_VERIFY(goesToTheReader(narrator));
        switchReader(false);
        QTRY_VERIFY(!goesToTheReader(narrator));
        switchReader(true);
        QTRY_VERIFY(goesToTheReader(narrator));
        QVERIFY(desktop.unregisterService("org.a11y.Bus"));
        QTRY_VERIFY(!goesToTheReader(narrator));
        QVERIFY(desktop.registerService("org.a11y.Bus"));
        QTRY_VERIFY(goesToTheReader(narrator));
#else
        QSKIP("This system has no D-Bus.");
#endif
    }

    void anOrcaThatWasStartedByHandIsFound()
    {
#ifdef QT_DBUS_LIB
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) {
            QSKIP("dbus-daemon is not installed.");
        }
        using Listeners = QList<std::pair<QString, QString>>;
        qDBusRegisterMetaType<std::pair<QString, QString>>();
        qDBusRegisterMetaType<Listeners>();
        PrivateBus bus;
        auto orca = std::make_unique<BusProgram>(bus.join("orca"), QVariantMap{{ "Name", "orca" }});
        const BusProgram keyboard(bus.join("keyboard"), {{ "Name", "onboard" }});
        const Listeners listeners{{keyboard.bus.baseService(), "Focus::"}, { orca->bus.baseService(), "Focus::" }};
        BusProgram desktop(bus.join("desktop"), {{"IsEnabled", true},
                                                 {"ScreenReaderEnabled", false},
                                                 {"GetAddress", bus.address()},
                                                 { "GetRegisteredEvents",
                                                   QVariant::fromValue(listeners) }});
        QVERIFY(desktop.bus.registerService("org.a11y.Bus") && desktop.bus.registerService("org.a11y.atspi.Registry"));

        const Driver app;
        Narrator& narrator = app.services().narrator;
        narrator.setVoiceOn(true);
        ScreenReaderWatch watch(narrator, bus.address());
        QTRY_VERIFY(goesToTheReader(narrator));
        QTRY_COMPARE(keyboard.questions.load(), 1);

        orca.reset();
        QDBusConnection::disconnectFromBus("orca");
        QTRY_VERIFY(!goesToTheReader(narrator));

        const BusProgram later(bus.join("later"), {{ "Name", "orca" }});
        desktop.bus.send(
            QDBusMessage::createSignal("/org/a11y/atspi/registry", "org.a11y.atspi.Registry", "EventListenerRegistered")
            << later.bus.baseService() << QString("Focus::"));
        QTRY_VERIFY(goesToTheReader(narrator));
#else
        QSKIP("This system has no D-Bus.");
#endif
    }
};

ROOKLING_TEST(ScreenReaderTest)

} // namespace rookling::test

#include "screen_reader_test.moc"
