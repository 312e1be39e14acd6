#include "pages/learn/lesson_context.h"

#include "pages/services.h"

#include <QHash>

namespace rookling {

const Settings& LessonContext::settings() const
{
    return services.family.settings();
}

const Player& LessonContext::player() const
{
    return services.family.activePlayer();
}

QStringList LessonContext::exerciseIds() const
{
    return chapter.exerciseIds(settings().switches);
}

std::optional<Topic> LessonContext::topic() const
{
    using enum Topic;
    static const QHash<QString, std::optional<Topic>> topics{{"set-up", SetUp},
                                                             {"squares", SetUp},
                                                             {"pawn", Pawn},
                                                             {"knight", Knight},
                                                             {"bishop", Bishop},
                                                             {"rook", Rook},
                                                             {"queen", Queen},
                                                             {"king", King},
                                                             {"capturing", Capturing},
                                                             {"check", Check},
                                                             {"checkmate", Checkmate},
                                                             {"stalemate", Stalemate},
                                                             {"draws", Draws},
                                                             {"castling", Castling},
                                                             {"promotion", Promotion},
                                                             {"en-passant", EnPassant},
                                                             {"standard-chess", StandardChess}};
    return topics.value(chapter.topic);
}

bool LessonContext::readsAloud() const
{
    return !settings().muted;
}

} // namespace rookling
