#include "pages/learn/lesson_pictures.h"

namespace rookling {

QString activityPicture(const QString& name, PieceStyle style)
{
    const QString setFolder = art::pieceName({}, style).section(u'/', 0, -2);
    return name.startsWith("pieces/") ? setFolder + u'/' + name.section(u'/', -1) : name;
}

art::Picture answerPicture(Answer answer, Color child, PieceStyle style)
{
    using enum Answer;
    const Piece king{child, PieceType::King};
    switch (answer) {
    case Yes: return art::named("icons/yes");
    case No: return art::named("icons/no");
    case Checkmate:
        return art::scene(1.1, {{art::pieceName(king, style, true), {-0.14, 0}}, {"art/crown", {0.32, -0.26}, 0.46}});
    case Stalemate:
        return art::scene(1.1, {{art::pieceName(king, style), {0, -0.08}, 0.84},
                                {"art/wall", {-0.36, 0.3}, 0.4},
                                {"art/wall", {0, 0.3}, 0.4},
                                {"art/wall", {0.36, 0.3}, 0.4}});
    case Neither:
        return art::scene(1.1, {{art::pieceName(king, style), {-0.18, 0}}, {"icons/next", {0.34, 0.05}, 0.44}});
    case GoodTrade: return art::scene(1.1, {{"art/coach-cheering", {-0.1, 0}}, {"art/star", {0.35, 0.28}, 0.42}});
    case FairTrade: return art::named("art/scales");
    case BadTrade: break;
    }
    return art::scene(1.1, {{"art/coach-worried", {-0.1, 0}}, {"art/star-empty", {0.35, 0.28}, 0.42}});
}

art::Picture starsPicture(int earned)
{
    const auto star = [earned](int number) { return QString(earned >= number ? "art/star" : "art/star-empty"); };
    return art::scene(2.7, {{star(1), {-0.92, 0.09}, 0.82}, {star(2), {0, 0}}, {star(3), {0.92, 0.09}, 0.82}});
}

} // namespace rookling
