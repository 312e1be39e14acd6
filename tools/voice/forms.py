"""Which texts are spoken, and what can stand for their placeholders."""

import itertools
import re
from collections.abc import Iterable, Iterator

from texts import Language, Text, activities

# Printouts, the command line and pages for grown-ups. The coach is silent there.
SILENT_CONTEXTS = set("""
    AccessibleSquare AlbumPrintout AnswerSheet ApplicationMenu BackupSection BinSection Certificate ChildSection
    CommandLine Desktop DiagramView FileDialogs GamesReport GateSection GateSheet GrownUpsPage HelpCards HelpSheet
    HomeworkSection LanguageSection LessonsReport LetterSheet LimitsSection LinkConsent LinkSection
    NamedMoves NetworkHelp NoticeBar PenFriendSheet PrintSection PrintSheet ProgressSection PuzzleMakerPage
    PuzzleTableSheet ReadMessages RulePrintouts ScoreSheet ScreenSection TallySection WeekSection Worksheet""".split())
SPOKEN_ALL_THE_SAME = {
    Text("ScreenSection", "Hello! I am the little rook. Let's play chess."),
    Text("HelpSheet", "Please fetch a grown-up."),
    Text("HelpSheet", "Help for %1"),
    Text("LinkConsent", "Please fetch a grown-up."),
    Text("NetworkHelp", "Help for grown-ups"),
}

# The first row whose context and pattern fit a text tells what stands for its %1, %2 and so on, or for its %n.
# "parts" records only the words between the placeholders, and the app puts recorded names and numbers between them.
# "nothing" is for a text that is only shown, or that holds somebody's own words, which the system's voice reads.
FORMS = [
    ("Activities", "letter", "letter"),
    ("Activities", "row", "row"),
    ("Activities|MistakeRemarks", "square", "square"),
    ("AdviceRemarks|StudyRemarks", "Look here|Good move|is ahead", "anyone"),
    ("StudyRemarks", "best move", "anyone parts"),
    ("DraftSheets|SetupRemarks|EditorPage", "side|Team|King|starts", "side"),
    ("TermsPanel", "ready to play", "game"),
    ("EndingRemarks|Coach|OpponentsPage|PlayOrWatchPage", "Meet|play %1|game with|with %1", "friend"),
    ("EndingRemarks", "Good try|Good game|Thanks", "person"),
    ("EndingRemarks|Names", "", "anyone"),
    ("EveningRemarks", "^%n (token|card)", "few"),
    ("EveningRemarks", "^%n minute", "minutes"),
    ("EveningRemarks", "second", "clock seconds"),
    ("EveningRemarks", "may turn|holds", "anyone few"),
    ("EveningRemarks", "has turned", "anyone anyone"),
    ("EveningRemarks|OfferRemarks|GameCard", "fewer pieces|even\\?|asking|play on|won$", "anyone"),
    ("GameCard|StudyCoach", " and ", "parts"),
    ("PlayRemarks", "castles", "castled"),
    ("PlayRemarks", "Moved", "parts"),
    ("PlayRemarks|QuestRemarks|RuleBook|ReasonWords|Coach", "%n", "count"),
    ("RestPage", "sticker", "count"),
    ("PostRemarks", "fetch|waiting|has moved|turn with|Send to|Waiting", "person"),
    ("QuestRemarks|PlayPage|PlayerCard", "(for|card,|turn,) %1[!.]$|playing", "anyone"),
    ("ReasonWords", "After that move.*%2", "yours yours"),
    ("ReasonWords", "After that move|saves|brings|frees|move guards|to a square|room", "yours"),
    ("ReasonWords", "%2", "theirs theirs"),
    ("ReasonWords", "", "theirs"),
    ("SpokenText", "", "piece square"),
    ("StickerRemarks", "You have", "parts"),
    ("CelebrationPage", "first win", "game parts"),
    ("HomePage|RestPage", "“", "stop"),
    ("HomePage", "Your game", "anyone"),
    ("RestPage", "%n", "many"),
    ("TermsPanel|PlayMenus", "begins|draw", "anyone"),
    ("BrokenGameSheet|ChooserPage|FileOpener", "move %1|%L1$|%L1\\.$|text: %1", "parts"),
    ("PostRemarks|BrokenGameSheet|ChooserPage|FileOpener|HomeworkChapter|HomeworkSheets|GameCard|PrintButtons|"
     "LetterBox|InvitePage|Sharing",
     "^(?!Puzzle %|%1 would|Picture code|%1 invites you to a game by post$)", "nothing"),
    ("Basket|CastleButton|PlayerCard|TalePage", "", "nothing"),
    (".*", ": %|%L|^Move %|next stop|^%1, (%2|empty)", "parts"),
    (".*", "^[^%]*%1[^%]*$", "person"),
]

PLACEHOLDER = re.compile(r"%L?\d|%n")
# A kind of file, or how a date is written.
FORMAT = re.compile(r"\*\.|MMM")
PIECES = ["pawn", "knight", "bishop", "rook", "queen", "king"]
SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]
HIGHEST_NUMBER = 400


def numbers(values: Iterable[int]) -> list[str]:
    return [str(value) for value in values]


def stop_titles() -> Iterator[str]:
    """As in engine/content/journey.cpp: its own, or its first chapter's, or its last game's."""
    chapters = {each["id"]: each["title"] for name in ("puzzles", "lessons") for each in activities(name)["chapters"]}
    games = {each["id"]: each["name"] for each in activities("games")}
    for stop in (stop for land in activities("journey")["lands"] for stop in land["stops"]):
        titles = [chapters[step[key]] for step in stop["steps"] for key in ("lesson", "puzzles") if key in step]
        titles += [games[step["game"]] for step in reversed(stop["steps"]) if "game" in step]
        yield stop.get("title") or titles[0]


def fillings(language: Language) -> dict[str, list[str]]:
    def words(context: str, english: Iterable[str]) -> list[str]:
        return [language.translated(context, each) for each in english]

    pictures = "Fox Owl Cat Bear Rabbit Frog Panda Lion Penguin Elephant Dog Mouse".split()
    people = words("Names", [*pictures, "Team Honey", "Team Plum"])
    friends = words("Activities", (each["name"] for each in activities("friends")["friends"]))
    minutes = [1, 2, 3, 5, 10, 15]
    return {
        "person": people,
        "friend": friends,
        "anyone": people + friends,
        "side": words("Names", ["Honey", "Plum", "White", "Black"]),
        "piece": words("SpokenText", PIECES),
        "theirs": words("ReasonWords", (f"the {piece}" for piece in PIECES)),
        "yours": words("ReasonWords", (f"your {piece}" for piece in PIECES)),
        "game": words("Activities", (each["name"] for each in activities("games"))),
        "stop": words("Activities", stop_titles()),
        "square": SQUARES,
        "castled": ["c1", "g1", "c8", "g8"],
        "letter": list("abcdefgh"),
        "row": numbers(range(1, 9)),
        "few": numbers(range(1, 6)),
        "count": numbers(range(1, 17)),
        "many": numbers(range(1, 41)),
        "minutes": numbers(minutes),
        "seconds": ["10"],
        "clock": [language.translated("EveningRemarks", "%n minute(s)", n).replace("%n", str(n)) for n in minutes],
    }


def kinds_of(text: Text) -> list[str]:
    for contexts, pattern, kinds in FORMS:
        if re.fullmatch(contexts, text.context) and re.search(pattern, text.english):
            return kinds.split()
    raise ValueError(f"No row of FORMS in tools/voice/forms.py fits “{text.english}” in {text.context}.")


def forms_of(text: Text, language: Language, filling: dict[str, list[str]]) -> Iterator[str]:
    holders = sorted({found[0] for found in PLACEHOLDER.finditer(text.english)})
    kinds = kinds_of(text) if holders else []
    if kinds == ["nothing"] or FORMAT.search(text.english):
        return
    whole = [kind for kind in kinds if kind != "parts"]
    # A name that is left to the parts ends its sentence, so it is the first.
    holders = holders[::-1] if "%2, %1" in text.english else holders
    for values in itertools.product(*(filling[kind] for kind in whole)):
        given = dict(zip(holders, values))
        words = language.translated(*text, int(given.get("%n", 1)))
        words = PLACEHOLDER.sub(lambda found: given.get(found[0], found[0]), words)
        if "parts" in kinds:
            yield from (part.strip(" ,.!") for part in PLACEHOLDER.split(words))
        else:
            yield words


def spoken_texts(language: Language) -> Iterator[tuple[Text, str]]:
    """Every form of every text that the coach can say."""
    filling = fillings(language)
    for text in language.texts():
        if text.context not in SILENT_CONTEXTS or text in SPOKEN_ALL_THE_SAME:
            yield from ((text, form) for form in forms_of(text, language, filling))
    yield from ((Text("", part), part) for part in SQUARES + numbers(range(HIGHEST_NUMBER + 1)))
