#pragma once

#include "coach/friend_talk.h"
#include "coach/names.h"
#include "family/look.h"
#include "rules/quest_state.h"
#include "table/evening_pictures.h"
#include "widgets/pressable.h"

#include <chrono>
#include <optional>
#include <vector>

namespace rookling {

/// One side of the game: who plays it, whether it is their turn, what they have captured, and their clock.
/// It can be pressed while seats may still change.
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

        bool hasLowerRow() const { return quest || !holding.items.isEmpty(); }
        void showHolding(const GameRecord& record, int ply);
    };

    /// A slim card suits a page that shows neither captured pieces nor a clock.
    enum class Height : std::uint8_t { Full, Slim };

    explicit PlayerCard(QWidget* parent, Height height = Height::Full) : Pressable(parent), m_height(height) {}

    const Contents& contents() const { return m_contents; }
    void setContents(Contents contents);
    const Reaction& reaction() const { return m_reaction; }
    /// The words take the place of the captured pieces.
    void setReaction(const Reaction& reaction);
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
    QString statusWords() const;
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
    bool m_roomForButton = false;
};

} // namespace rookling
