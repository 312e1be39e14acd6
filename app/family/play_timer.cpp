#include "family/play_timer.h"

#include "family/family.h"

namespace rookling {

PlayTimer::PlayTimer(Family& family, TimeSource clock)
    : m_family(family), m_clock(std::move(clock)), m_counted(m_clock()), m_lastInput(m_counted.steady)
{
}

void PlayTimer::setPlayers(const QStringList& ids)
{
    noteInput();
    m_players = ids;
    if (ids.isEmpty()) {
        save();
    }
}

void PlayTimer::noteInput()
{
    count();
    m_lastInput = m_counted.steady;
}

void PlayTimer::count()
{
    const ClockReading now = m_clock();
    if (now.day != m_counted.day) {
        save();
    }
    const Duration passed = now.steady - std::exchange(m_counted, now).steady;
    if (now.steady - m_lastInput > longestPause) {
        return;
    }
    for (const QString& id : std::as_const(m_players)) {
        m_unsaved[id] += passed;
    }
    if (std::ranges::any_of(m_players, [this](const QString& id) { return isWorthSaving(id); })) {
        save();
    }
}

/// A crash gives a child with a limit less than a minute, and nothing once her time is up.
bool PlayTimer::isWorthSaving(const QString& id) const
{
    const std::optional<std::chrono::seconds> left = savedTime(id).left();
    const Duration unsaved = m_unsaved.value(id);
    return unsaved >= std::chrono::minutes(left ? 1 : 5) || (left && left->count() > 0 && unsaved >= *left);
}

void PlayTimer::save()
{
    for (auto each = m_unsaved.begin(); each != m_unsaved.end(); ++each) {
        if (const auto whole = std::chrono::floor<std::chrono::seconds>(*each); whole.count() > 0) {
            *each -= whole;
            m_family.changePlayer(each.key(), [&](Player& player) {
                player.playTime.turnTo(m_counted.day);
                player.playTime.add(whole);
                player.recentDays.add({.date = m_counted.day, .seconds = static_cast<int>(whole.count())});
            });
        }
    }
}

PlayTime PlayTimer::savedTime(const QString& id) const
{
    const Player* player = m_family.findPlayer(id);
    PlayTime time = player ? player->playTime : PlayTime();
    time.turnTo(m_counted.day);
    return time;
}

PlayTime PlayTimer::playTime(const QString& id)
{
    count();
    PlayTime time = savedTime(id);
    time.add(std::chrono::floor<std::chrono::seconds>(m_unsaved.value(id)));
    return time;
}

RecentDays::Day PlayTimer::weekOf(const Player& player)
{
    count();
    RecentDays::Day week = player.recentDays.weekUpTo(m_counted.day);
    week.seconds += static_cast<int>(std::chrono::floor<std::chrono::seconds>(m_unsaved.value(player.id)).count());
    return week;
}

std::optional<PlayTimer::Duration> PlayTimer::timeLeft(const QString& id)
{
    count();
    const std::optional<std::chrono::seconds> left = savedTime(id).left();
    return left ? std::optional(*left - m_unsaved.value(id)) : std::nullopt;
}

QStringList PlayTimer::outOfTime(QStringList ids)
{
    ids.removeIf([this](const QString& id) { return timeLeft(id).value_or(Duration::max()).count() > 0; });
    return ids;
}

void PlayTimer::giveMore(const QString& id, std::chrono::minutes more)
{
    const Duration overdue = -std::min(timeLeft(id).value_or(Duration()), Duration());
    m_family.changePlayer(id, [&](Player& player) {
        player.playTime.turnTo(m_counted.day);
        // A grown-up is here, so the date is believed even if it has gone back.
        player.playTime.day = m_counted.day;
        player.playTime.extraMinutes +=
            static_cast<int>((std::chrono::round<std::chrono::minutes>(overdue) + more).count());
    });
}

} // namespace rookling
