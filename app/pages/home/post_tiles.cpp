#include "pages/home/post_tiles.h"

#include "coach/words/post_remarks.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/saved_games.h"
#include "pages/page.h"
#include "pages/services.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/layouts.h"

#include <algorithm>

namespace rookling {

PostTiles::PostTiles(Page* page, Services& services)
    : QWidget(page), m_page(page), m_services(services), m_search(services.folder.diskThread())
{
    hide();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_search.start([games = services.games](const StopFlag&) { return games.loadThoseByPost(); },
                   [this](const std::vector<GameRecord>& games) { showGames(games); });
}

void PostTiles::showGames(std::vector<GameRecord> games)
{
    constexpr std::size_t mostTiles = 3; // My games has the rest.
    const Player& player = m_services.family.activePlayer();
    std::erase_if(games, [&player](const GameRecord& each) {
        return each.seats[opposite(penFriendIn(each))].playerId != player.id ||
               postStageOf(each) == PostStage::Finished;
    });
    if (games.empty()) {
        return;
    }
    std::ranges::stable_sort(games, {}, postStageOf);
    games.resize(std::min(games.size(), mostTiles));
    QBoxLayout* column = layouts::fillWithColumn(this);
    QString news;
    for (const GameRecord& record : games) {
        const PostStage stage = postStageOf(record);
        const Persona other = Names::of(record.seats[penFriendIn(record)], penFriendIn(record), {});
        m_services.narrator.learn(Names::spoken(record.seats[penFriendIn(record)], penFriendIn(record)));
        const QString face = stage == PostStage::OwnTurn ? Names::of(player).picture : other.picture;
        const QString sign =
            EnumArray<PostStage, const char*, 4>{{"icons/play", "icons/letter-out", "icons/clock", ""}}[stage];
        auto* tile = new Button(Button::Shape::Tile,
                                art::scene(1, {{face, {0, -0.16}, 0.68}, {"art/envelope", {0, 0.26}, 0.66}}),
                                PostRemarks::turn(stage, other));
        tile->setCornerPicture(sign);
        tile->setTint(stage == PostStage::Waiting ? theme::plainTint : theme::honeyTint);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(tile, &Button::clicked, this, [this, record] { emit m_page->visit(to::Board{record}); });
        column->addWidget(tile, 1);
        if (stage == PostStage::OwnTurn && news.isEmpty()) {
            news = tr("It is your turn in the game with %1. Tap the envelope.").arg(other.name);
        }
    }
    show();
    emit appeared(news);
}

} // namespace rookling
