#include "pages/grownups/print_section.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/catalogue.h"
#include "learning/playground_keeper.h"
#include "print/paper_choice.h"
#include "print/print_buttons.h"
#include "print/rule_printouts.h"
#include "print/score_sheet.h"
#include "print/worksheet.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

namespace rookling {

template <typename Value> void PrintSection::addChoice(QBoxLayout* row, Button* button, Value& value, Value option)
{
    const Binding<Value> binding{[&value] { return value; },
                                 [this, &value](Value chosen) {
                                     value = std::move(chosen);
                                     emit choiceChanged();
                                 }};
    connect(this, &PrintSection::choiceChanged, button, [button, &value, option] {
        const QSignalBlocker onlyShowing(button);
        button->setChecked(value == option);
    });
    addOption(row, button, binding, option);
}

PrintSection::PrintSection(Family& family, QString playerId, std::uint64_t seed)
    : Section(family), m_playerId(std::move(playerId)), m_paper(usualPaper(QLocale::system())),
      m_puzzleSet(puzzleSets().front().id), m_seed(seed)
{
    QBoxLayout* players = addRowBetweenCards();
    for (const Player& each : family.players()) {
        const Persona persona = Names::of(each);
        addChoice(players, new Button(Button::Shape::Pill, persona.picture, persona.name), m_playerId, each.id);
    }
    players->addStretch(1);

    addCard(tr("Paper"), tr("Everything here is made to be read in black and white."));
    QBoxLayout* papers = addRow();
    for (const QPageSize::PageSizeId paper : offeredPapers) {
        addChoice(papers, new Button(Button::Shape::Pill, QString(), paperName(paper)), m_paper, paper);
    }
    addCard(tr("One-page crib"));
    addPrintout(tr("One-page crib"), tr("The moves and this player's rules, to keep beside a wooden board."),
                [this] { return RulePrintouts::crib(RuleBook(player().switches)); });
    addCard(RuleBook::title());
    addPrintout(RuleBook::title(), tr("Every rule with its diagrams, two topics to a page."),
                [this] { return RulePrintouts::wholeBook(RuleBook(player().switches)); });
    addCard(ScoreSheet::title());
    addPrintout(ScoreSheet::title(), tr("A blank page on which to write down a game at a wooden board."),
                &ScoreSheet::printout);
    addWorksheet();
    addCertificate();
}

void PrintSection::addWorksheet()
{
    addCard(tr("Puzzle worksheet"));
    QBoxLayout* row = addRow();
    addChoice(row, new Button(Button::Shape::Tool, "tale/kite", tr("Playground")), m_puzzleSet, QString());
    for (const Chapter& set : puzzleSets()) {
        if (Worksheet::suits(set)) {
            const QString picture = activityPicture(set.picture, PieceStyle::Characters);
            addChoice(row, new Button(Button::Shape::Tool, picture, translated(set.title)), m_puzzleSet, set.id);
        }
    }
    const PrintButtons* buttons =
        addPrintout(tr("Puzzle worksheet"), tr("Six puzzles, different each time, with the answers on a second page."),
                    [this] { return worksheet(); });
    connect(buttons, &PrintButtons::delivered, this, [this] {
        ++m_worksheetsMade;
        emit choiceChanged();
    });
}

void PrintSection::addCertificate()
{
    addCard(tr("Certificate"));
    QBoxLayout* feats = addRow();
    const auto addFeat = [&](const QString& word, Certificate::Feat feat) {
        addChoice(feats, new Button(Button::Shape::Pill, QString(), word), m_feat, feat);
    };
    addFeat(tr("Knows the moves"), Certificate::Feat::Moves);
    addFeat(tr("First whole game"), Certificate::Feat::WholeGame);
    addFeat(tr("First checkmate"), Certificate::Feat::Checkmate);
    addPrintout(
        tr("Certificate"), tr("It shows the name given under Children, or else a line to write one on."), [this] {
            return Certificate{player().name, Names::of(player()).picture, m_feat, QDate::currentDate()}.printout();
        });
}

PrintButtons* PrintSection::addPrintout(const QString& subject, const QString& sentence,
                                        const std::function<Printout()>& make)
{
    auto* preview = new PictureView(previewOf(make), 8);
    preview->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &PrintSection::choiceChanged, preview, qOverload<>(&QWidget::update));
    auto* buttons = new PrintButtons(subject, [this, make] { return PrintButtons::Job{make(), m_paper}; });

    QBoxLayout* row = addRow();
    row->addWidget(preview);
    QBoxLayout* beside = layouts::addColumn(row, 1);
    beside->addStretch();
    beside->addWidget(new Label(sentence));
    beside->addWidget(buttons);
    beside->addStretch();
    return buttons;
}

Printout PrintSection::worksheet() const
{
    if (m_puzzleSet.isEmpty()) {
        const Chapter page = Worksheet::playgroundPage(player().playground.level(), m_seed + m_worksheetsMade,
                                                       taughtTo(family(), player()));
        return Worksheet::printout(translated(page.title), page.exercises, player().switches);
    }
    const Chapter& set = *findChapter(m_puzzleSet);

    const std::vector<Exercise> puzzles = Worksheet::deal(set.exercises, m_seed, m_worksheetsMade);
    return Worksheet::printout(translated(set.title), puzzles, player().switches);
}

} // namespace rookling
