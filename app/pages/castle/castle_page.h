#pragma once

#include "pages/page.h"

namespace rookling {

class CastleView;
struct CastleFigure;
struct Sticker;

/// A player's own place. Those whom she has met live there, and she puts up her stickers from a tray, which also has a
/// shadow for each that is still to be earned.
class CastlePage : public Page {
    Q_OBJECT

public:
    CastlePage(Services& services, QString playerId);

    QStringList listeners() const override { return {m_playerId}; }
    void resume(ActivityEnd end) override;

private:
    const Player& resident() const;
    void addTray(QBoxLayout* column);
    void addParcel();
    void openParcel();
    void showPresent(const CastleFigure& present);
    void turnTo(qsizetype index);
    void answerPoke(const CastleFigure& figure);
    void answerTap(const Sticker& sticker);
    void put(const QString& id, QPoint place);
    void suggestStep();
    void offerPrinting();

    QString m_playerId;
    CastleView* m_view;
    QBoxLayout* m_tray;
    /// Those that wait to be put up, the newest first; then those that are up; then those still to be earned.
    QList<const Sticker*> m_stickers;
    qsizetype m_page = 0;
    QWidget* m_home = nullptr;
    QPointer<QWidget> m_parcel;
    QPoint m_parcelPlace;
};

} // namespace rookling
