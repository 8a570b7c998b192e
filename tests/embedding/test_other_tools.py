"""What we assume of other projects, tried on the real thing: `nox -s others`."""

import io
import json
import subprocess
from pathlib import Path

import pytest

import shithead as sh
from shithead import codec, svg
from tests.helpers import DATA

pytestmark = pytest.mark.others


@pytest.mark.parametrize(
    "picture", [svg.cards("7H X1"), svg.table(sh.view_for(sh.deal(3), 0))], ids=["cards", "table"]
)
def test_cairosvg_draws_the_picture(picture):
    import cairosvg
    from PIL import Image

    image = Image.open(io.BytesIO(cairosvg.svg2png(picture.encode()))).convert("RGBA")
    colours = {colour: count for count, colour in image.getcolors(2**20)}
    assert colours[0xFF, 0xFE, 0xFA, 0xFF] > 1000  # the cards' faces
    assert colours.get((0, 0, 0, 0), 0) < image.width * image.height / 4


def test_ajv_compiles_the_schema_in_strict_mode_and_agrees_with_the_codec():
    stored = [path for path in (DATA / "format-1").glob("*.json") if "replay" not in path.name]
    good = [json.loads(path.read_bytes()) for path in stored] + [{"decks": 2.0}]
    bad = [{"decks": 2.5}, {"type": "call", "way": "up"}, {"format": 1}]
    request = json.dumps({"schema": codec.schema(), "documents": good + bad})
    command = ["node", Path(__file__).with_name("check_with_ajv.cjs")]
    verdicts = json.loads(subprocess.check_output(command, input=request, text=True))
    assert verdicts == [True] * len(good) + [False] * len(bad)
