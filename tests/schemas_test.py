#!/usr/bin/python3
"""Holds the program's JSON Schemas against real files and against its readers.

It names Debian's Python, which has the validator even where another comes first on the PATH.

Usage: schemas_test.py PROGRAM
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parent.parent
FILES = {
    "content": ["assets/*.json", "assets/examples/*.json"],
    "tuning": ["assets/examples/*.json", "tests/fuzz/seeds/tuning/*.json"],
    "scenario": ["assets/matches/*.json", "tests/scenarios/*/*.json"],
    "lesson": ["assets/lessons/*.json", "tests/io/kept_training/lesson.json"],
    "drill": ["assets/drills/*.json", "tests/io/kept_training/drill.json"],
    "study": ["tests/studies/version_1.json"],
    "settings": ["tests/fuzz/seeds/settings/*.json"],
}
EXERCISE = {"title": "T", "instruction": "Go"}
SMALLEST = {
    "tuning": {},
    "content": {"format": "plusone-content"},
    "scenario": {"format": "plusone-scenario"},
    "lesson": {"format": "plusone-lesson", **EXERCISE},
    "drill": {
        "format": "plusone-drill",
        "lives": 1,
        "medals": {"bronze": 1, "silver": 2, "gold": 3},
        **EXERCISE,
    },
    "study": {"attempts": 5, "conditions": {"a": {}, "b": {"n_plus_one.start": 0.5}}},
    "settings": {"format": "plusone-settings"},
}
# What an object needs before its reader comes to its other keys.
NEEDED = {
    "steps": {"press": "attack"},
    "adventure": {"route": "meadow_path"},
    "questions": {"ask": "Well?"},
    "goal": {"feat": "combo"},
}
GOOD = [
    ("tuning", {"weapons.sword": {"hit2.stun": None}, "weapons": {"bow.hit1": {"reach": 3}}}),
    ("tuning", {"windows.n_plus_one": {"start": 0.5, "grace": 0.2}}),
    ("tuning", {"weapons.dagger.windows.n_plus_two.first": 0.4, "units.hero.skills": ["smash"]}),
    ("content", {"weapons.whip": {"like": "sword", "dice": "2d6-1"}, "units.hero.weapon": "whip"}),
    ("scenario", {"tuning": {"format": "plusone-content", "weapons.whip.stun": 1}}),
    ("settings", {"audio_lag_ms": None, "keys": {"attack": "F", "heal": []}}),
]
BAD = [
    ("tuning", {"n_plus_one": {"strat": 0.5}}),
    ("tuning", {"n_plus_one.start": 1.5}),
    ("tuning", {"weapons.dager.stun": 1}),
    ("tuning", {"weapons": {"dager": {"stun": 1}}}),
    ("tuning", {"weapons.sword.hit9.stun": 1}),
    ("tuning", {"weapons.sword.windows.n_plus_two.start": 0.5}),
    ("tuning", {"windows.n_plus_one.anchor": "fall"}),
    ("content", {"weapons": {"whip": {"stunn": 1}}}),
    ("content", {"weapons.whip.hits": 2.5}),
    ("content", {"weapons.whip.dice": "lots"}),
    ("content", {"weapons.whip.ranged": 3}),
    ("content", {"skills.slam.shape": "square"}),
    ("content", {"skills.slam.caught_by": ["hevy"]}),
    ("scenario", {"enemies": [{"unti": "dummy"}]}),
    ("scenario", {"steps": [{"at": 1}]}),
    ("scenario", {"tuning": {"critical.chanse": 0}}),
    ("scenario", {"expect": {"hits": [{"damge": 1}]}}),
    ("lesson", {"goal": {"feat": "fly"}}),
    ("lesson", {"tries": 3}),
    ("drill", {"medals": {"gold": 3}}),
    ("study", {"conditions": {"a": {}}}),
    ("study", {"task": {"playr": {}}}),
    ("settings", {"keys": {"attack": "Nope"}}),
]


def read_json(path):
    """Without the comments and trailing commas that Plusone allows."""
    text = path.read_text(encoding="utf-8-sig")
    for extra in (r"//[^\n]*|/\*.*?\*/|#[^\n]*", r",(?=\s*[}\]])"):
        text = re.sub(rf'("(?:\\.|[^"\\])*")|{extra}', lambda m: m[1] or "", text, flags=re.S)
    return json.loads(text)


def beyond_ranges(schema, start):
    """Yields (value, range) for each bounded number in `schema`, which gets one too many."""
    if "maximum" in schema:
        yield schema["maximum"] + 1, (schema["minimum"], schema["maximum"])
    if "items" in schema:
        for value, bounds in beyond_ranges(schema["items"], start):
            yield [value] * max(schema.get("minItems", 1), 1), bounds
    for key, inner in schema.get("properties", {}).items():
        if key != "version":
            for value, bounds in beyond_ranges(inner, start.get(key, NEEDED.get(key, {}))):
                yield {**start, key: value}, bounds


class Schemas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.plusone("content", "schemas", "--out", ".").check_returncode()
        cls.schemas = {kind: read_json(cls.folder / f"{kind}.schema.json") for kind in FILES}

    @classmethod
    def plusone(cls, *words):
        return subprocess.run(
            [PROGRAM, *words], cwd=cls.folder, capture_output=True, text=True, check=False
        )

    def faults(self, schema, document):
        return [f"{e.json_path}: {e.message[:200]}" for e in Draft7Validator(schema).iter_errors(document)]

    def reader_says(self, documents):
        """The line that `plusone check` prints for each."""
        names = [f"case{index}.json" for index in range(len(documents))]
        for name, document in zip(names, documents):
            (self.folder / name).write_text(json.dumps(document))
        done = self.plusone("check", *names)
        lines = (done.stdout + done.stderr).splitlines()
        return [next(line for line in lines if f"{name}:" in line) for name in names]

    def test_each_is_a_schema(self):
        self.assertEqual(len(list(self.folder.glob("*.schema.json"))), len(FILES))
        for kind, schema in self.schemas.items():
            # The kinds share their definitions.
            repeated = {} if kind in ("tuning", "settings") else {"definitions": {}}
            Draft7Validator.check_schema({**schema, **repeated})

    def test_every_shipped_file_passes(self):
        for kind, patterns in FILES.items():
            for pattern in patterns:
                paths = list(ROOT.glob(pattern))
                self.assertTrue(paths, pattern)
                for path in paths:
                    with self.subTest(path=path):
                        self.assertEqual(self.faults(self.schemas[kind], read_json(path)), [])

    def test_both_accept_good_files_that_name_their_schema(self):
        cases = GOOD + [(kind, {}) for kind in SMALLEST]
        documents = [{"$schema": "x.json", **SMALLEST[kind], **more} for kind, more in cases]
        for (kind, _), document, line in zip(cases, documents, self.reader_says(documents)):
            with self.subTest(document=document):
                self.assertEqual(self.faults(self.schemas[kind], document), [])
                self.assertIn(": ok, ", line)

    def test_both_refuse_misspelt_keys_and_bad_values(self):
        documents = [{**SMALLEST[kind], **more} for kind, more in BAD]
        for (kind, _), document, line in zip(BAD, documents, self.reader_says(documents)):
            with self.subTest(document=document):
                self.assertNotEqual(self.faults(self.schemas[kind], document), [])
                self.assertNotIn(": ok, ", line)

    def test_every_range_is_the_readers_own(self):
        for kind in ("scenario", "lesson", "drill", "study", "settings"):
            cases = list(beyond_ranges(self.schemas[kind], SMALLEST[kind]))
            self.assertGreater(len(cases), 5)
            # A study does not read its task's length.
            cases = [case for case in cases if "seconds" not in case[0].get("task", {})]
            for document, _ in cases:
                if "fights" in document:
                    del document["attempts"]
                    document["task"] = {}
            lines = self.reader_says([document for document, _ in cases])
            for (document, (low, high)), line in zip(cases, lines):
                with self.subTest(document=document):
                    self.assertIn(f"must be from {low} to {high}", line)

    def test_an_export_passes_the_schema_that_it_names(self):
        example = ROOT / "assets/examples/parry.json"
        self.plusone("content", "export", "--json", "out/all.json", "--tuning", example).check_returncode()
        values = read_json(self.folder / "out/all.json")
        self.assertEqual(values["windows"]["parry"]["anchor"], "incoming")
        self.assertEqual(self.faults(read_json(self.folder / "out" / values["$schema"]), values), [])


if __name__ == "__main__":
    PROGRAM = Path(sys.argv.pop(1)).resolve()
    unittest.main()
