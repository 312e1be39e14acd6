#pragma once

#include "computer/review.h"

#include <QObject>

#include <memory>

namespace rookling {

class BackgroundJob;

struct Assessment {
    /// White's.
    Centipawns lead = 0;
    /// Missing where the game is over.
    std::optional<Hint> best = std::nullopt;
};

/// Thinks about a game and about the position on the board, off the GUI thread. Each answer is missing until it comes.
class Analyst : public QObject {
    Q_OBJECT

public:
    Analyst();
    ~Analyst() override;
    Q_DISABLE_COPY_MOVE(Analyst)

    void startReview(const Game& game);
    /// The first answer comes at once, and two deeper ones follow. Then it rests.
    void assess(const Game& line);
    /// Weighs the last move of `line`, which is a try at `moment`.
    void judge(const Game& line, const Moment& moment);
    /// Drops the assessment and the verdict, for the board has changed.
    void forgetBoard();

    const std::optional<Review>& review() const { return m_review; }
    const std::optional<Assessment>& assessment() const { return m_assessment; }
    const std::optional<Verdict>& verdict() const { return m_verdict; }

signals:
    void reviewed();
    void assessed();
    void judged();

private:
    void deepen(const Game& line, std::size_t stage);

    std::unique_ptr<BackgroundJob> m_reviewing;
    std::unique_ptr<BackgroundJob> m_assessing;
    std::unique_ptr<BackgroundJob> m_judging;
    std::optional<Review> m_review;
    std::optional<Assessment> m_assessment;
    std::optional<Verdict> m_verdict;
};

} // namespace rookling
