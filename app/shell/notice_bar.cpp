#include "shell/notice_bar.h"

#include "coach/names.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace rookling {

NoticeBar::NoticeBar(const DataFolder& folder, Family& family, Narrator& narrator)
    : m_folder(folder), m_family(family), m_label(new Label), m_ok(new Button(Button::Shape::Pill, "icons/yes", {})),
      m_narrator(narrator)
{
    setTint(theme::roseTint);
    connect(m_ok, &Button::clicked, this, &NoticeBar::clearNotices);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 8, 12, 10);
    row->addWidget(new PictureView(art::named("icons/warning"), 2));
    row->addWidget(m_label, 1);
    row->addWidget(m_ok);
    hide();

    // Notices are worded when they arise, since the language may have changed by then.
    connect(&folder, &DataFolder::savingFailed, this, [this, &folder] {
        m_cannotSave =
            tr("Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.")
                .arg(QDir::toNativeSeparators(folder.path()));
        addNotice(m_cannotSave);
    });
    connect(&folder, &DataFolder::savingResumed, this, [this] { removeNotice(m_cannotSave); });
    // Later, since the players may not have been read yet.
    connect(&folder, &DataFolder::fileSetAside, this, &NoticeBar::reportLoss, Qt::QueuedConnection);
    connect(&folder, &DataFolder::copiesFound, this, &NoticeBar::reportCopies, Qt::QueuedConnection);
    connect(&folder, &DataFolder::fileRecovered, this, &NoticeBar::reportRecovery, Qt::QueuedConnection);
    connect(&family, &Family::loaded, this, &NoticeBar::reportLostPlayers);
    connect(&folder, &DataFolder::newerFileFound, this, [this](const QString& path) {
        reportFile(
            path, QT_TR_NOOP("The file %1 comes from a newer Rookling. It is left untouched until you update."),
            QT_TR_NOOP("Some files in %1 come from a newer Rookling. They are left untouched until you update."));
    });
    connect(&folder, &DataFolder::fileUnreadable, this, [this](const QString& path) {
        reportFile(path, QT_TR_NOOP("The file %1 cannot be read just now. It is left untouched."),
                   QT_TR_NOOP("Some files in %1 cannot be read just now. They are left untouched."));
    });
    connect(&folder, &DataFolder::restored, this, &NoticeBar::clearNotices);
}

/// At every start, since a child may have pressed the notice away.
void NoticeBar::reportLostPlayers()
{
    for (const Player& player : m_family.players()) {
        if (player.wasLost) {
            addNotice(
                tr("The file of %1 was damaged or missing, and there was no good copy. This player's time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.")
                    .arg(Names::of(player).name));
        }
    }
}

void NoticeBar::reportRecovery(const QString& path)
{
    if (const Player* player = m_family.findPlayer(QFileInfo(path).completeBaseName())) {
        addNotice(tr("A file of %1 was damaged or missing, so its last good copy has been put back.")
                      .arg(Names::of(*player).name));
    } else {
        addNotice(tr("The file %1 was damaged or missing, so its last good copy has been put back.")
                      .arg(QDir::toNativeSeparators(path)));
    }
}

/// A player's own file may also be missing, and has a report of its own.
void NoticeBar::reportLoss(const QString& path)
{
    const QString kind = path.section(u'/', 0, 0);
    if (path == settingsFileName) {
        addNotice(tr(
            "The file of settings was damaged, and there was no good copy. The gate's code, the language, screen and sound are lost. Please set them again under Grown-ups."));
    } else if (const Player* player = m_family.findPlayer(QFileInfo(path).completeBaseName());
               kind == u"progress" && player) {
        addNotice(
            tr("The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.")
                .arg(Names::of(*player).name));
    } else if (kind == u"games") {
        reportFile(path, QT_TR_NOOP("A saved game is lost. Its file was damaged, and has been set aside: %1"),
                   QT_TR_NOOP("Some saved games are lost. Their files were damaged, and have been set aside in %1."));
    } else if (kind == u"homework") {
        reportFile(
            path, QT_TR_NOOP("A set of homework is lost. Its file was damaged, and has been set aside: %1"),
            QT_TR_NOOP("Some sets of homework are lost. Their files were damaged, and have been set aside in %1."));
    } else if (kind == u"bin") {
        reportFile(
            path, QT_TR_NOOP("Something in the bin is lost. Its file was damaged, and has been set aside: %1"),
            QT_TR_NOOP("Some things in the bin are lost. Their files were damaged, and have been set aside in %1."));
    }
}

void NoticeBar::reportCopies(const QStringList& paths)
{
    const QStringList told = m_family.settings().copiesTold;
    const QSet<QString> known(told.begin(), told.end());
    if (const auto first = std::ranges::find_if(paths, [&known](const QString& path) { return !known.contains(path); });
        first != paths.end()) {
        addNotice(
            tr("Another program has made copies of Rookling's files in %1, such as %2. Rookling leaves them alone, and does not use them.")
                .arg(QDir::toNativeSeparators(m_folder.path()), QDir::toNativeSeparators(*first)));
        m_family.changeSettings([&paths](Settings& settings) { settings.copiesTold = paths; });
    }
}

/// However many files have one trouble, they get two notices at most, the second in place of the first.
void NoticeBar::reportFile(const QString& path, const char* aboutOne, const char* aboutMany)
{
    if (!m_firstReports.contains(aboutOne)) {
        m_firstReports[aboutOne] = tr(aboutOne).arg(QDir::toNativeSeparators(path));
        addNotice(m_firstReports[aboutOne]);
    } else if (const QString first = std::exchange(m_firstReports[aboutOne], {}); !first.isEmpty()) {
        removeNotice(first);
        addNotice(tr(aboutMany).arg(QDir::toNativeSeparators(m_folder.path())));
    }
}

void NoticeBar::addNotice(const QString& sentences, const QObject* subject)
{
    if (sentences.isEmpty()) {
        return;
    }
    if (subject != nullptr) {
        if (subject != m_subject) {
            dropSubject(m_subject);
            m_subject = subject;
            connect(subject, &QObject::destroyed, this, &NoticeBar::dropSubject, Qt::UniqueConnection);
        }
        m_aboutSubject << sentences;
    }
    if (!m_notices.contains(sentences)) {
        m_notices << sentences;
        showNotices();
        m_narrator.announce(sentences);
    }
}

void NoticeBar::dropSubject(const QObject* subject)
{
    if (subject == m_subject) {
        m_subject = nullptr;
        for (const QString& sentences : std::exchange(m_aboutSubject, {})) {
            removeNotice(sentences);
        }
    }
}

void NoticeBar::removeNotice(const QString& sentences)
{
    m_notices.removeAll(sentences);
    showNotices();
}

void NoticeBar::clearNotices()
{
    m_notices.clear();
    showNotices();
}

void NoticeBar::showNotices()
{
    constexpr qsizetype mostShown = 3;
    m_ok->setWord(tr("OK"));
    m_label->setText(m_notices.last(std::min(m_notices.size(), mostShown)).join(u'\n'));
    setVisible(!m_notices.isEmpty());
}

} // namespace rookling
