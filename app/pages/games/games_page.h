#pragma once

#include "pages/games/saved_games_model.h"
#include "pages/page.h"

namespace rookling {

class Button;
class Card;
class CardList;
class Label;

/// Every saved game as a card, and what can be done with them.
class GamesPage : public Page {
    Q_OBJECT

public:
    GamesPage(Services& services, const to::MyGames& games);

    const GameFilter& filter() const { return m_model->filter(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addTools(QBoxLayout* column);
    void addEmptyNote(QBoxLayout* column);
    void addUndoBar(QBoxLayout* column);
    void addShortcuts();
    void showChoices(int row);
    void goOnWith(const GameRecord& record);
    void showOwn();
    void choosePlayer();
    void filterByPlayer(const QString& playerId, const QString& name);
    void remove(const GameRecord& record);
    void bringBack();
    void refresh();

    SavedGamesModel* m_model;
    CardList* m_list;
    Button* m_home = nullptr;
    QBoxLayout* m_top = nullptr;
    Button* m_player = nullptr;
    Button* m_everyone = nullptr;
    Button* m_favourites = nullptr;
    Button* m_exportAll = nullptr;
    QWidget* m_empty = nullptr;
    Label* m_emptyWords = nullptr;
    Card* m_undoBar = nullptr;
};

} // namespace rookling
