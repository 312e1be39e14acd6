#pragma once

#include "widgets/button.h"
#include "widgets/screen.h"

#include <QPointer>

class QBoxLayout;
class QGridLayout;

namespace rookling {

class Card;
class Label;

/// A question on a card over the whole window, in place of a dialog. It runs no event loop of its own, and deletes
/// itself when it is dismissed: by its cross, by Escape, or by a press beside the card.
class Sheet : public Screen {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    /// `owner` is any widget in the window.
    Sheet(QWidget* owner, const QString& title);

    void setTitle(const QString& title);
    Label* addText(const QString& words);
    void addWidget(QWidget* widget);
    /// Tiles added after this fill rows of `columns`.
    void startGrid(int columns, QSizeF tileEms = {6.5, 6});
    /// A tile that does what its clicked() signal is connected to, and leaves the sheet open.
    Button* addTile(art::Picture picture, const QString& word);
    Button* addTile(const QString& picture, const QString& word) { return addTile(art::named(picture), word); }
    /// A tile that dismisses the sheet and then runs `action`, if there is one.
    Button* addChoice(art::Picture picture, const QString& word, const Action& action = {});
    Button* addChoice(const QString& picture, const QString& word, const Action& action = {});
    /// The same in green, for the choice that is suggested.
    Button* addGreenChoice(const QString& picture, const QString& word, const Action& action = {});
    /// The same as a pill across the sheet.
    Button* addPill(const QString& picture, const QString& word, const Action& action = {});
    Button* addGreenPill(const QString& picture, const QString& word, const Action& action = {});

    /// Shows the sheet. The focus and the hand go to `first`, or else to the first tile. Unless it has been given an
    /// introduction, its title, its texts and its choices are read out.
    void open(QWidget* first = nullptr);
    void dismiss();
    /// For when the page that the sheets speak for goes away.
    static void dismissAll(const QWidget* window);

signals:
    void dismissed();

protected:
    QWidget* closeButton() const { return m_cross; }
    /// Takes away the cross, and makes Escape and a press beside the card do nothing.
    void insistOnAnswer();
    /// For a grid whose order is the same in every language.
    void fillGridFromTheLeft();

    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Button* dismissing(Button* button, const Action& action);
    void placeCard();

    Card* m_card;
    Label* m_title;
    Button* m_cross;
    QBoxLayout* m_column;
    QGridLayout* m_grid = nullptr;
    int m_gridColumns = 1;
    QSizeF m_tileEms;
    QList<Button*> m_tiles;
    QList<Label*> m_texts;
    QList<QPointer<QWidget>> m_covered;
    QPointer<QWidget> m_earlierFocus;
};

} // namespace rookling
