#pragma once

#include "pages/page.h"

namespace rookling {

class Button;
struct Services;

/// The first screen: one big picture for each thing to do.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Services& services);

signals:
    void tileChosen(const QString& id);
    void resumeRequested();
    void grownUpsRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addTiles(QBoxLayout* column);
    void showPlayer();
    void choosePlayer();

    Services& m_services;
    Button* m_player;
    Button* m_resume = nullptr;
    QBoxLayout* m_header;
    QBoxLayout* m_bigTiles = nullptr;
};

} // namespace rookling
