#pragma once

#include "coach/castle_figures.h"

#include <QMap>
#include <QWidget>

class QAbstractButton;

namespace rookling {

class Card;
class Character;
class Label;

/// The castle with all that is in it. A thing is moved by dragging, or by the arrow keys. The view tells where she has
/// put it, and keeps nothing.
class CastleView : public QWidget {
    Q_OBJECT

public:
    explicit CastleView(bool motion);

    /// It takes the place of one with the same id.
    Character* add(const CastleFigure& figure);
    void remove(const QString& id);
    QList<CastleFigure> figures() const { return m_figures.values(); }
    /// Lets a drag that begins on `button` carry the thing `id`, which need not be in the castle yet.
    void letCarry(QAbstractButton* button, const QString& id);

signals:
    void poked(const rookling::CastleFigure& figure);
    void placed(const QString& id, QPoint middle);
    /// It was let go under the castle.
    void carriedOut(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect stage() const;
    Character* find(const QString& id) const;
    void place(Character* character);
    void showWords(const Character& speaker, const QString& words);
    /// Keeps the thing inside the castle, and returns where its middle now is.
    QPoint moveTo(const QString& id, QPointF middle);
    bool followMouse(QAbstractButton* button, const QString& id, const QMouseEvent& event);

    bool m_motion;
    Card* m_bubble;
    Label* m_words;
    art::LargePicture m_backdrop;
    QMap<Character*, CastleFigure> m_figures;
    QPointF m_pressedAt;
    bool m_isCarrying = false;
};

} // namespace rookling
