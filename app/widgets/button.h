#pragma once

#include "widgets/art.h"
#include "widgets/pressable.h"
#include "widgets/theme.h"

namespace rookling {

/// A picture and a short word, never smaller than a child's finger. The word is also its accessible name.
class Button : public Pressable {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Tool,  ///< A small picture above the word.
        Pill,  ///< The picture, if any, beside the word.
        Round, ///< The picture alone.
        Tile,  ///< A picture as large as there is room for, above the word and its caption.
    };

    Button(Shape shape, art::Picture picture, const QString& word, QWidget* parent = nullptr);
    /// `picture` is a name for art::draw(), or empty for none.
    Button(Shape shape, const QString& picture, const QString& word, QWidget* parent = nullptr);

    /// A new button of that shape, whose press runs `action`: a function, or a member of `receiver`.
    template <typename Receiver, typename Action>
    static Button* make(Shape shape, const QString& picture, const QString& word, const Receiver* receiver,
                        Action action)
    {
        auto* button = new Button(shape, picture, word);
        connect(button, &Button::clicked, receiver, std::move(action));
        return button;
    }
    template <typename Receiver, typename Action>
    static Button* pill(const QString& picture, const QString& word, const Receiver* receiver, Action action)
    {
        return make(Shape::Pill, picture, word, receiver, std::move(action));
    }

    /// Lets a press tick it, and says whether it is ticked now.
    void makeCheckable(bool checked);
    void setShape(Shape shape);
    void setPicture(art::Picture picture);
    void setWord(const QString& word);
    /// A sentence under a tile's word.
    void setCaption(const QString& caption);
    /// How many lines are kept for it. Without this, the narrower the tile the more.
    void setCaptionLines(int lines) { m_captionLines = lines; }
    void setTint(const theme::Tint& tint);
    /// A small picture or a count in the upper corner.
    void setCornerPicture(const QString& name);
    void setCornerCount(std::optional<int> count);
    /// The size that a tile asks for.
    void setTileEms(QSizeF ems);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal cornerRadius() const;
    void paintPill(QPainter& painter, QRectF inside) const;
    void paintStacked(QPainter& painter, QRectF inside) const;
    void paintCorner(QPainter& painter) const;

    Shape m_shape;
    art::Picture m_picture;
    QString m_word;
    QString m_caption;
    std::optional<int> m_captionLines;
    theme::Tint m_tint = theme::plainTint;
    QString m_cornerPicture;
    std::optional<int> m_cornerCount;
    QSizeF m_tileEms{6, 6};
};

} // namespace rookling
