#pragma once

#include "coach/friend_talk.h"
#include "coach/names.h"
#include "family/look.h"
#include "rules/quest_state.h"
#include "table/evening_pictures.h"
#include "widgets/pressable.h"

#include <QVariantAnimation>

#include <chrono>
#include <optional>
#include <vector>

namespace rookling {

/// One side of the game: who plays it, whether it is their turn, what they have captured, and their clock.
class PlayerCard : public Pressable {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Waiting, ToMove, Thinking, Won };

    struct Contents {
        Persona persona;
        Color color = Color::White;
        Status status = Status::Waiting;
        std::vector<PieceType> captured;
        PieceStyle pieces = PieceStyle::Characters;
        bool isNear = true;
        bool upsideDown = false;
        /// Only in Quest Cards, where crowns take the place of captured pieces.
        std::optional<Quest> quest;
        /// Her tokens or piece cards, and the words for them.
        PictureRow holding = {};
        QString holdingWords = {};

        /// Whether it is a seat at the picture table, and not a card.
        bool isPictured = false;
        bool isFriend = false;
        /// Whether pressing it offers other seats.
        bool changesSeats = false;
        void showHolding(const GameRecord& record, int ply);
    };

    /// A slim card suits a page that shows neither captured pieces nor a clock.
    enum class Height : std::uint8_t { Full, Slim };

    /// New stickers, which take the place of tokens or cards.
    struct Stickers {
        QList<art::Picture> pictures;
        QString words;
    };

    explicit PlayerCard(QWidget* parent, Height height = Height::Full);

    const Contents& contents() const { return m_contents; }
    void setContents(Contents contents);
    const Reaction& reaction() const { return m_reaction; }
    /// The words take the place of the captured pieces.
    void setReaction(const Reaction& reaction);
    const Stickers& stickers() const { return m_stickers; }
    void setStickers(const Stickers& stickers);
    /// The log leaves a place free until `walker` is gone.
    void awaitOnLog(QObject* walker);
    /// The middle of the log, in the page.
    QPointF logPlace() const;
    /// The middle of the face, in the page.
    QPointF facePlace() const;
    void hop() { m_hop.start(); }
    void setTime(std::optional<std::chrono::milliseconds> time);
    /// Keeps the end of the card free for a button that lies on it.
    void setRoomForButton(bool room);
    /// Where that button goes, in the page.
    QRect buttonPlace() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The parts of a seat at the picture table. The shelf has words, cards, tokens or stickers.
    struct Places {
        QRectF face;
        QRectF log;
        QRectF shelf;
    };

    // player_seat.cpp
    Places seatPlaces() const;
    QPointF inPage(const QRectF& part) const;
    void paintSeat(QPainter& painter) const;
    void paintFace(QPainter& painter, const QRectF& area) const;
    void paintLog(QPainter& painter, const QRectF& area) const;
    void paintShelf(QPainter& painter, const QRectF& area) const;

    bool hasLowerRow() const
    {
        return m_contents.quest || !m_contents.holding.items.isEmpty() || !m_stickers.pictures.isEmpty();
    }
    /// The friend's own, if he shows one.
    QString faceOverlay() const;
    void paintStickers(QPainter& painter, const QRectF& area) const;
    QString statusWords() const;
    void paintTime(QPainter& painter, QRectF& row) const;
    int points() const;
    void describe();
    QRectF mirrored(const QRectF& area) const;
    void paintPicture(QPainter& painter, const QRectF& area) const;
    /// Paints a pill at the end of `row`, and shortens the row by it.
    void paintPill(QPainter& painter, QRectF& row, const QString& words, qreal scale, const QColor& fill) const;
    void paintWords(QPainter& painter, const QRectF& row) const;
    void paintHolding(QPainter& painter, const QRectF& row) const;
    void paintQuest(QPainter& painter, const QRectF& row) const;
    void paintCaptured(QPainter& painter, QRectF row) const;

    Height m_height;
    Contents m_contents;
    Reaction m_reaction;
    QString m_time;
    bool m_isShortOfTime = false;
    Stickers m_stickers;
    int m_walking = 0;
    QVariantAnimation m_hop{this};
    bool m_roomForButton = false;
};

} // namespace rookling
