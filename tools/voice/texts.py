"""The app's texts and activities in one language."""

import gettext
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]


class Text(NamedTuple):
    context: str
    english: str


def activities(name: str) -> Any:
    return json.loads((ROOT / "resources/activities" / f"{name}.json").read_text(encoding="utf-8"))


def messages(path: Path) -> Iterator[tuple[Text, list[str]]]:
    """Each text with its translation, or with its plural forms."""
    for context in ElementTree.parse(path).iter("context"):
        name = context.findtext("name", "").removeprefix("rookling::")
        for message in context.iter("message"):
            forms = message.findall("translation/numerusform") or message.findall("translation")
            yield Text(name, message.findtext("source", "")), [form.text or "" for form in forms]


class Language:
    def __init__(self, code: str) -> None:
        self.folder = ROOT / "resources/voice" / code
        self.settings = json.loads((Path(__file__).parent / f"{code}.json").read_text(encoding="utf-8"))
        self._plural: Callable[[int], int] = vars(gettext)["c2py"](self.settings["plural"])
        # The English file holds only the plurals. Any other lists every text.
        self._forms = {text: [text.english] for text, _ in messages(ROOT / "translations/rookling_de.ts")}
        self._forms.update(messages(ROOT / f"translations/rookling_{code}.ts"))

    def texts(self) -> list[Text]:
        return list(self._forms)

    def translated(self, context: str, english: str, count: int = 1) -> str:
        forms = self._forms[Text(context, english)]
        return forms[min(self._plural(count), len(forms) - 1)]
