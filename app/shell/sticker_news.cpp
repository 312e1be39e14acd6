#include "shell/sticker_news.h"

#include "album/album_keeper.h"
#include "board/board_view.h"
#include "coach/sticker_pictures.h"
#include "coach/words/sticker_remarks.h"
#include "content/stickers.h"
#include "family/family.h"
#include "pages/celebration/celebration_page.h"
#include "pages/goodbye/goodbye_page.h"
#include "pages/learn/rest_page.h"
#include "pages/play/play_page.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "pages/tale/tale_page.h"
#include "shell/navigator.h"
#include "voice/narrator.h"
#include "widgets/confetti.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStyle>

namespace rookling {
namespace {

constexpr std::chrono::milliseconds timeBetweenLooks{900};
constexpr std::chrono::seconds timeOnScreen{6};
constexpr qsizetype mostStickersShown = 3;
constexpr qreal stickerEms = 8;
constexpr qreal newsWordsEms = 15;

} // namespace

StickerNews::StickerNews(Services& services, Navigator& navigator, QWidget* window)
    : Pressable(window), m_services(services), m_navigator(navigator)
{
    hide();
    m_watching.setInterval(timeBetweenLooks);
    m_watching.callOnTimeout(this, &StickerNews::tellWhenQuiet);
    m_showing.setSingleShot(true);
    m_showing.callOnTimeout(this, [this] {
        hide();
        watch(); // The other player may have one too.
    });
    connect(&navigator, &Navigator::pageShown, this, [this] {
        m_showing.stop();
        hide();
        watch();
    });
    connect(&services.albums, &AlbumKeeper::stickersEarned, this, &StickerNews::watch);
    connect(&services.session, &GameSession::gameEnded, this, &StickerNews::watch);
    connect(this, &Pressable::clicked, this, [this] { m_navigator.visit(to::MyCastle{m_playerId}); });
    window->installEventFilter(this);
}

void StickerNews::watch()
{
    m_watching.start();
}

bool StickerNews::isAPause() const
{
    const Page* page = m_navigator.page();
    if (const auto* play = qobject_cast<const PlayPage*>(page)) {
        return play->session().game().isOver() && !play->session().isLookingBack();
    }
    return page != nullptr && m_services.limits.isAnyoneHere() && !page->isForGrownUps() &&
           page->findChild<BoardView*>() == nullptr && qobject_cast<const TalePage*>(page) == nullptr &&
           qobject_cast<const GoodbyePage*>(page) == nullptr && qobject_cast<const CelebrationPage*>(page) == nullptr &&
           qobject_cast<const RestPage*>(page) == nullptr;
}

QStringList StickerNews::listeners() const
{
    const QStringList ids = m_navigator.page()->listeners();
    return ids.isEmpty() ? QStringList{m_services.family.activePlayer().id} : ids;
}

void StickerNews::tellWhenQuiet()
{
    if (!isAPause() || isVisible()) {
        m_watching.stop();
        return;
    }
    // Collecting reads the lessons, so it comes here and not while a page is being built.
    for (const QString& id : listeners()) {
        m_services.albums.collect(id);
    }
    // A sheet disables the page under it.
    const auto* play = qobject_cast<const PlayPage*>(m_navigator.page());
    if (!m_navigator.isEnabled() || (play != nullptr && play->isAboutToCelebrate()) || !m_services.narrator.isQuiet() ||
        m_services.albums.isSearching()) {
        return;
    }
    for (const QString& id : listeners()) {
        if (const Player* player = m_services.family.findPlayer(id); player && !player->album.untold.isEmpty()) {
            tell(*player);
            break;
        }
    }
    m_watching.stop();
}

void StickerNews::tell(const Player& player)
{
    m_playerId = player.id;
    m_stickers.clear();
    for (const QString& id : player.album.untold) {
        if (const Sticker* sticker = findSticker(id)) {
            m_stickers << sticker;
        }
    }
    m_stickers = m_stickers.last(std::min(m_stickers.size(), mostStickersShown));
    setAccessibleName(StickerRemarks::news(player));
    setAccessibleDescription(StickerRemarks::newsInDetail(player));
    m_services.family.changePlayer(m_playerId, [](Player& changed) { changed.album.untold.clear(); });

    m_services.narrator.say(accessibleName() + u'\n' + accessibleDescription());
    m_showing.start(timeOnScreen);
    if (auto* play = qobject_cast<PlayPage*>(m_navigator.page())) {
        QList<art::Picture> pictures;
        for (const Sticker* sticker : std::as_const(m_stickers)) {
            pictures << stickerPicture(*sticker);
        }
        play->showStickers(m_playerId, pictures, accessibleName() + u'\n' + accessibleDescription());
        return;
    }
    place();
    show();
    raise();
    if (m_services.family.settings().motion) {
        new Confetti(this);
    }
}

/// In the middle of the lower edge, or else in the first place that leaves the hand's next step in view.
void StickerNews::place()
{
    const QWidget* window = parentWidget();
    const int margin = theme::em(window, 0.6);
    const QRect room = window->rect().adjusted(margin, margin, -margin, -margin);
    const QSize wanted(theme::em(window, stickerEms * static_cast<qreal>(m_stickers.size()) + newsWordsEms + 2),
                       theme::em(window, stickerEms + 1.2));
    const Page* page = m_navigator.page();
    const QWidget* step = page->nextStep().widget;
    const QRect inView = step != nullptr ? QRect(step->mapTo(window, QPoint()), step->size()) : QRect();
    for (const Qt::Alignment edge : {Qt::AlignBottom | Qt::AlignHCenter, Qt::AlignBottom | Qt::AlignLeft,
                                     Qt::AlignTop | Qt::AlignLeft, Qt::AlignTop | Qt::AlignHCenter}) {
        setGeometry(QStyle::alignedRect(layoutDirection(), edge, wanted.boundedTo(room.size()), room));
        if (!inView.intersects(geometry())) {
            break;
        }
    }
}

bool StickerNews::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        hide();
    }
    return Pressable::eventFilter(watched, event);
}

void StickerNews::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int em = theme::em(this);
    theme::paintCard(painter, rect(), {theme::litTint.fill, theme::ink}, 1.5 * em, 3);
    const auto placed = [this](const QRect& part) { return QStyle::visualRect(layoutDirection(), rect(), part); };
    QRect rest = rect().adjusted(em * 2 / 3, em / 2, -em, -em * 2 / 3);
    const int side = std::min(rest.height(), rest.width() / static_cast<int>(m_stickers.size() + 1));
    for (const Sticker* sticker : std::as_const(m_stickers)) {
        const art::Picture picture = stickerPicture(*sticker);
        picture(painter, placed({rest.topLeft(), QSize(side, rest.height())}));
        rest.setLeft(rest.left() + side);
    }
    rest.setLeft(rest.left() + em / 2);
    const int half = rest.height() / 2;
    painter.setPen(theme::ink);
    painter.setLayoutDirection(layoutDirection());
    text::draw(painter, placed(rest.adjusted(0, 0, 0, -half)), accessibleName(),
               theme::scaled(font(), 1.3, QFont::Bold), Qt::AlignCenter);
    text::draw(painter, placed(rest.adjusted(0, half + em / 4, 0, 0)), accessibleDescription(), font(),
               Qt::AlignHCenter | Qt::AlignTop);
    theme::paintFocusRing(painter, this, 1.5 * em);
}

} // namespace rookling
