#include "pages/notice_bar.h"

#include "storage/data_folder.h"
#include "style/announcer.h"
#include "style/button.h"
#include "style/label.h"

#include <QBoxLayout>

namespace rookling {

NoticeBar::NoticeBar(const DataFolder& folder) : m_label(new Label), m_announcer(new Announcer(this))
{
    setTint(theme::roseTint);
    auto* ok = new Button(Button::Shape::Pill, "icons/yes", tr("OK"));
    connect(ok, &Button::clicked, this, [this] {
        m_notices.clear();
        showNotices();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 8, 12, 10);
    row->addWidget(new PictureView(art::named("icons/warning"), 2));
    row->addWidget(m_label, 1);
    row->addWidget(ok);
    hide();

    const QString cannotSave =
        tr("Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.")
            .arg(QDir::toNativeSeparators(folder.directory().path()));
    connect(&folder, &DataFolder::savingFailed, this, [this, cannotSave] { addNotice(cannotSave); });
    connect(&folder, &DataFolder::savingResumed, this, [this, cannotSave] { removeNotice(cannotSave); });
    connect(&folder, &DataFolder::fileSetAside, this, [this](const QString& path) {
        addNotice(tr("A saved file was damaged, so it has been set aside: %1. Everything else is safe.")
                      .arg(QDir::toNativeSeparators(path)));
    });
    connect(&folder, &DataFolder::newerFileFound, this, [this](const QString& path) {
        addNotice(tr("The file %1 comes from a newer Rookling. It is left untouched until you update.")
                      .arg(QDir::toNativeSeparators(path)));
    });
}

void NoticeBar::addNotice(const QString& sentences)
{
    if (!m_notices.contains(sentences)) {
        m_notices << sentences;
        showNotices();
        m_announcer->announce(sentences);
    }
}

void NoticeBar::removeNotice(const QString& sentences)
{
    m_notices.removeAll(sentences);
    showNotices();
}

void NoticeBar::showNotices()
{
    constexpr qsizetype mostShown = 3;
    m_label->setText(m_notices.last(std::min(m_notices.size(), mostShown)).join(u'\n'));
    setVisible(!m_notices.isEmpty());
}

} // namespace rookling
