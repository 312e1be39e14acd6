#include "pages/book/book_contents.h"

#include "widgets/button.h"
#include "widgets/tile_grid.h"

namespace rookling {
namespace {

/// Pages that belong together share a colour.
theme::Tint tintOf(Topic topic)
{
    if (topic <= Topic::Capturing) {
        return topic <= Topic::SetUp || topic == Topic::Capturing ? theme::leafTint : theme::skyTint;
    }
    if (topic <= Topic::Draws) {
        return theme::roseTint;
    }
    if (topic <= Topic::PieceCards) {
        return topic <= Topic::EnPassant ? theme::plumTint : theme::honeyTint;
    }
    if (topic <= Topic::RemoveDefender) {
        return topic <= Topic::MatingPatterns ? theme::roseTint : theme::leafTint;
    }
    if (topic <= Topic::Sacrifice) {
        return topic <= Topic::Opposition ? theme::skyTint : theme::plumTint;
    }
    return topic <= Topic::Perpetual ? theme::mintTint : theme::honeyTint;
}

} // namespace

BookContents::BookContents(const RuleBook& book)
{
    auto* grid = new TileGrid({8, 6}, this);
    for (const Topic topic : RuleBook::topics()) {
        const Article article = book.article(topic);
        auto* tile = new Button(Button::Shape::Tile, article.picture, article.title, this);
        tile->setTint(tintOf(topic));
        connect(tile, &Button::clicked, this, [this, topic] { emit topicChosen(topic); });
        grid->addWidget(tile);
    }
}

} // namespace rookling
