#include "coach/activity_pictures.h"
#include "content/text.h"
#include "content/variants.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rookling {

namespace {

/// Up to two of a side's pieces, the strongest first. Its king is shown only if it has nothing else.
QStringList armyPictures(const Position& position, Color color)
{
    QStringList names;
    for (const PieceType type :
         {PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight, PieceType::Pawn}) {
        names += QStringList(position.pieces(color, type).size(), art::pieceName({color, type}));
    }
    return names.isEmpty() ? QStringList{art::pieceName({color, PieceType::King}, PieceStyle::Characters, true)}
                           : names.mid(0, 2);
}

} // namespace

art::Picture pictureOfGame(const Variant& variant)
{
    using enum PieceType;
    const auto white = [](PieceType type) { return art::pieceName({Color::White, type}); };
    const auto black = [](PieceType type) {
        return art::pieceName({Color::Black, type}, PieceStyle::Characters, true);
    };
    if (toQString(variant.id) == captureTheKingId) {
        return art::scene(2.2, {{"art/star", {-0.98, -0.22}, 0.2},
                                {white(Rook), {-0.42, 0.02}, 0.96},
                                {black(King), {0.42, 0}},
                                {"art/star", {1.0, 0.2}, 0.16}});
    }
    if (toQString(variant.id) == standardChessId) {
        return art::scene(2.2, {{white(Queen), {-0.76, 0.09}, 0.8},
                                {white(King), {-0.16, 0}},
                                {black(Pawn), {0.3, 0.21}, 0.56},
                                {black(Queen), {0.72, 0.09}, 0.8}});
    }
    if (variant.rules.questSeed) {
        return art::scene(1.5, {{"art/quest-card", {-0.28, 0}}, {"art/crown", {0.42, 0.1}, 0.62}});
    }
    QList<art::Figure> figures;
    for (const Color color : allColors) {
        const QStringList names = armyPictures(variant.start, color);
        const qreal side = color == Color::White ? -1 : 1;
        if (names.size() > 1) {
            figures << art::Figure{names[1], {side * 0.56, -0.12}, 0.66};
        }
        figures << art::Figure{names[0], {side * (names.size() > 1 ? 0.29 : 0.38), 0.08}, 0.84};
    }
    return art::scene(1.55, figures);
}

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
    default: break;
    }
    return art::scene(1.1, {{"art/coach-worried", {-0.1, 0}}, {"art/star-empty", {0.35, 0.28}, 0.42}});
}

art::Picture writtenPicture(const QString& move)
{
    return [move](QPainter& painter, const QRectF& bounds) {
        const qreal height = std::min({bounds.height() - 4, bounds.width() / 2, 120.0});
        QRectF slip(0, 0, std::min(bounds.width() - 4, 2.4 * height), height);
        slip.moveCenter(bounds.center());
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::plum, 2));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(slip, height / 8, height / 8);
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(std::max(1, static_cast<int>(height / 2)));
        // The marks keep "e4+" in its order among right-to-left words.
        text::draw(painter, slip.adjusted(2, 0, -2, 0), u'\u202A' + move + u'\u202C', font, Qt::AlignCenter);
        painter.restore();
    };
}

art::Picture starsPicture(int earned)
{
    const auto star = [earned](int number) { return QString(earned >= number ? "art/star" : "art/star-empty"); };
    return art::scene(2.7, {{star(1), {-0.92, 0.09}, 0.82}, {star(2), {0, 0}}, {star(3), {0.92, 0.09}, 0.82}});
}

} // namespace rookling
