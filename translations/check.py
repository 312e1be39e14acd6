#!/usr/bin/env python3
"""Fails if a language lacks a text of the template, has left one unfinished, or has lost a placeholder."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

Key = tuple[str, str, str]

# Qt's plural forms for each language, in order: True for one that stands for a single number, and so may spell it out.
PLURAL_FORMS = {
    "ar": [True, True, True, False, False, False],
    "de": [True, False],
    "en": [True, False],
    "es": [True, False],
    "fr": [True, False],
    "ja": [False],
    "pt_BR": [True, False],
    "ru": [False, False, False],
    "zh_CN": [False],
}


def messages_in(path: Path) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(path).findall("context")
        for message in context.findall("message")
    }


def placeholders(text: str) -> set[str]:
    """File patterns count too: a dialog shows no files without them."""
    return set(re.findall(r"%L?[\dn]|\*\.\w+", text))


def faults_of(source: str, message: ElementTree.Element | None, single_numbers: list[bool]) -> Iterator[str]:
    translation = None if message is None else message.find("translation")
    if translation is None or translation.get("type"):
        yield "is missing" if translation is None else "is unfinished"
        return
    forms = translation.findall("numerusform") or [translation]
    optional = single_numbers if "%n" in source and single_numbers else [False] * len(forms)
    if len(forms) != len(optional):
        yield f"needs {len(optional)} plural forms"
    for form, may_spell_out in zip(forms, optional):
        differences = (placeholders(form.text or "") ^ placeholders(source)) - ({"%n"} if may_spell_out else set())
        if not (form.text or "").strip():
            yield "is empty"
        elif differences:
            yield f"has lost or gained {', '.join(sorted(differences))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path, help="what lupdate finds in the source today")
    options = parser.parse_args()

    wanted = messages_in(options.template)
    paths = sorted(Path(__file__).parent.glob("rookling_*.ts"))
    faults = []
    for path in paths:
        language = path.stem.removeprefix("rookling_")
        found = messages_in(path)
        for key in wanted:
            context, source, _ = key
            if language != "en" or "%n" in source:
                faults += [f'{path.name}, {context}: "{source}" {fault}'
                           for fault in faults_of(source, found.get(key), PLURAL_FORMS.get(language, []))]
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(wanted)} texts are complete in {len(paths)} languages.")


if __name__ == "__main__":
    main()
