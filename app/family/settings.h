#pragma once

#include "rules/rule_set.h"
#include "rules/square.h"

#include <QStringList>

namespace rookling {

class JsonFields;

/// One player's head start and time, as formats 1 and 2 stored them. Nothing changes them now, and they are the first
/// proposal for each new pair.
struct Handicap {
    /// The pieces that the player begins without, named from White's side.
    SquareSet headStart;
    /// 0 for no clock.
    int minutes = 0;
    int incrementSeconds = 0;

    void describe(JsonFields& fields);
    friend bool operator==(const Handicap&, const Handicap&) = default;
};

/// Playing between two computers.
struct LinkSettings {
    static constexpr qsizetype mostHosts = 4;

    bool allowed = false;
    bool phrases = true;
    /// Whether computers beyond the networks that this one is attached to are answered.
    bool otherNetworks = false;
    /// The addresses that were joined, the latest first.
    QStringList lastHosts;

    friend bool operator==(const LinkSettings&, const LinkSettings&) = default;
};

enum class Seating : std::uint8_t { SideBySide, TurnBoard, FaceToFace };

/// What holds for the whole family.
struct Settings {
    static constexpr int gateDigits = 4;
    static constexpr int mostWrongCodes = 3;

    /// What a player has until her own file says otherwise. In format 1 these held for everyone.
    QStringList defaultHiddenTiles;
    Switches defaultSwitches;

    /// Whether the times in each Handicap were in use.
    bool clocks = false;
    /// Both are for two people who play each other again and again.
    bool tally = true;
    bool headStartOffers = true;
    Seating seating = Seating::SideBySide;
    Handicap friendsHandicap;
    LinkSettings link;
    /// Four digits that open the grown-ups' gate, or empty if it asks for numbers written as words.
    QString gateCode;
    /// In a row, up to the number at which the gate slows down.
    int wrongCodes = 0;

    /// A language's code, or empty for the system's language.
    QString language;
    bool coordinates = true;
    bool motion = true;
    bool largerText = false;
    bool fullScreen = false;
    bool muted = false;
    int volume = 70;
    /// The coach's voice: one of Speaker::voices(), or empty for the best.
    QString voice;
    /// From -5 to 5.
    int voiceSpeed = 0;

    /// Whether the coach speaks even though the system says that a screen reader runs.
    bool speaksAnyway = false;

    /// The paths of the sync programs' copies that a grown-up has been told of.
    QStringList copiesTold;
    QString activePlayer;
    QString currentGame;
    /// QWidget::saveGeometry() in Base64.
    QString windowGeometry;

    void describe(JsonFields& fields);
    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace rookling
