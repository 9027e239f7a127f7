import json
from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from pocketwell.referee import MAX_BYTES
from pocketwell.referee.cases import MAX_MS

from support.command import pocketwell
from support.rules.cases import judge

FLAT = [[0, 0], [1, 0], [2, 0], [3, 0]]
PAIRS = {"game": "fusegrain", "well": ["111..."], "moves": [[[3, 0, 1], [4, 0, 2]]]}
PIECES = {
    "game": "squares",
    "well": ["....######"],
    "moves": [[[x, y] for x, _ in FLAT] for y in (0, 0, 1, 2, 3)],
}
TIMED_PAIRS = {
    "game": "fusegrain",
    "well": ["11...."],
    "pairs": 12,
    "queue": ["11", "23"],
    "keys": [[5, "+drop"], [6, "-drop"]],
    "at": [5, 285 + 780],
}
TIMED_PIECES = {
    "game": "squares",
    "rows": 10,
    "queue": ["T", "O"],
    "keys": [[0, "+left"], [150, "-left"], [900, "+hold"]],
    "at": [850, 900],
}
CASES = [PAIRS, PIECES, TIMED_PAIRS, TIMED_PIECES]
TEXT = "".join(json.dumps(case) + "\n" for case in CASES)


def referee(data, path="-"):
    return pocketwell("referee", path, stdin=data)


def refusal(result):
    assert (result.exit_code, result.stdout) == (1, "")
    assert len(result.stderr.splitlines()) == 1 and len(result.stderr) < 400
    return result.stderr


def seen(piece, score=0, over=False):
    return {"piece": piece, "score": score, "over": over}


def test_each_case_gives_one_line():
    plain = {"points": 0, "rows": 0, "spin": False, "square": None}
    square = {"size": 4, "x": 0, "y": 0, "mix": "I4", "value": 2500}
    assert [json.loads(line) for line in referee(TEXT).stdout.splitlines()] == [
        {
            "moves": [{"points": 40, "passes": [4]}],
            "score": 40,
            "best_chain": 1,
            "over": False,
            "well": ["....2."],
        },
        {
            "moves": [plain | {"points": 100, "rows": 1}, *[plain] * 3, plain | {"square": square}],
            "score": 100,
            "rows": 1,
            "pending": 2500,
            "over": False,
            "well": ["gggg......"] * 4,
        },
        {"at": [seen(None, 40), seen([[2, 10], [3, 10]], 40)]},
        {
            "at": [
                seen([[2, 19], [3, 19], [3, 20], [4, 19]]),
                seen([[4, 20], [4, 21], [5, 20], [5, 21]]),
            ]
        },
    ]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\n\n \t\n  ").strip(),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace('"', ' " '),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}"),
        TEXT.replace("{", '{"name": "x", "Expect": {"over": TRUE}, '),
    ],
    ids=["BOM", "UTF-16", "CRLF", "blank", "upper", "lower", "spaces", "no-break", "ignored keys"],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert referee(data).stdout == referee(TEXT).stdout != ""


def test_times_are_answered_in_the_order_asked():
    first, second = judge(TIMED_PIECES)["at"]
    assert judge(TIMED_PIECES | {"at": [900, 850, 900]}) == {"at": [second, first, second]}


def test_the_queue_need_not_cover_a_piece_that_never_enters():
    assert judge(TIMED_PAIRS | {"queue": ["11"], "at": [284]}) == {"at": [seen(None, 40)]}
    tower = ["..1...", "..2..."] * 5 + ["..1..."]
    case = TIMED_PAIRS | {"well": tower, "queue": ["23"], "at": [MAX_MS]}
    assert judge(case) == {"at": [seen(None, over=True)]}


def test_a_filled_entrance_ends_timed_play_at_once_and_placements_only_after_a_move():
    well = {"well": ["..1..."] + ["......"] * 11}
    assert judge(TIMED_PAIRS | well | {"at": [0]}) == {"at": [seen(None, over=True)]}
    assert judge(PAIRS | well)["well"] == ["..112."]


def test_a_piece_far_above_the_well_ends_the_game():
    result = judge({"game": "squares", "moves": [[[x, 1_000_000] for x, _ in FLAT]]})
    assert (result["over"], result["well"]) == (True, [])


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("{", "not JSON"),
        ('{"game": "squares", "moves": []} {}', "not JSON"),
        ("[1]", "a case must be a JSON object"),
        ("[" * 200_000, "nested too deeply"),
        ('{"at": ' + "9" * 5000 + "}", "too many digits"),
        ('{"game": "squares", " GAME": "squares"}', '"game" is given twice'),
        ({"moves": []}, '"game" is missing'),
        (PAIRS | {"game": "chess"}, 'not "chess"'),
        (PAIRS | {"wel": []}, '"wel" does not belong'),
        (PAIRS | {"at": []}, '"at" does not belong'),
        (TIMED_PAIRS | {"rows": 0}, '"rows" does not belong'),
        ({"game": "squares"}, '"queue" is missing'),
        ({"game": "squares", "queue": []}, '"at" is missing'),
        (PAIRS | {"well": "111..."}, '"well" must be a list'),
        (PAIRS | {"well": ["......"] * 13}, "the limit is 12"),
        (PAIRS | {"well": ["......", "11..."]}, 'row 2 of "well" must be 6 characters'),
        (PAIRS | {"well": ["1.4..1"]}, 'row 1 of "well"'),
        (PAIRS | {"well": [111111]}, 'row 1 of "well"'),
        (PIECES | {"well": ["IIII......"]}, 'out of ".#"'),
        (PAIRS | {"moves": None}, "must be a list, not null"),
        (PAIRS | {"moves": [[[0, 1, 1]]]}, "move 1 must be a list of two"),
        (PAIRS | {"moves": [[[0, 1], [1, 1]]]}, "[x, y, family]"),
        (PAIRS | {"moves": [[[0, 1, 1], [1, 1, 0]]]}, "a family in move 1"),
        (PAIRS | {"moves": [[[0, 1, True], [1, 1, 1]]]}, "not true"),
        (PAIRS | {"moves": [[[0.0, 1, 1], [1, 1, 1]]]}, "not 0.0"),
        (PAIRS | {"moves": [[[5, 1, 1], [6, 1, 1]]]}, "from 0 to 5, not 6"),
        (PAIRS | {"moves": [[[0, 11, 1], [0, 12, 1]]]}, "from 0 to 11, not 12"),
        (PAIRS | {"moves": [[[0, 1, 1], [1, 2, 1]]]}, "no legal shape"),
        (PAIRS | {"moves": [[[3, 0, 1], [2, 0, 1]]]}, "filled cell [2, 0]"),
        (PIECES | {"moves": [[[x, -1] for x, _ in FLAT]]}, "not -1"),
        (PIECES | {"moves": [[[0, 0], [0, 0], [1, 0], [2, 0]]]}, "no legal shape"),
        (PIECES | {"moves": [[[9, 1], [0, 2], [1, 2], [2, 2]]]}, "no legal shape"),
        (PIECES | {"moves": [FLAT] * 3}, "move 3 is onto the filled cell [0, 0]"),
        (PIECES | {"moves": [[[x, 20] for x, _ in FLAT], FLAT]}, "move 2 comes after the game"),
        (TIMED_PAIRS | {"queue": [12]}, 'entry 1 of "queue"'),
        (TIMED_PIECES | {"queue": ["T", "IJ"]}, 'entry 2 of "queue"'),
        (TIMED_PIECES | {"queue": []}, "piece 1 enters by 850 ms"),
        (TIMED_PIECES | {"queue": ["T"]}, "piece 2 enters by 900 ms"),
        (TIMED_PAIRS | {"queue": ["11"], "at": [285]}, "piece 2 enters by 285 ms"),
        (TIMED_PAIRS | {"at": [MAX_MS]}, '"queue" runs out'),
        (TIMED_PAIRS | {"pairs": -1}, '"pairs" must be a whole number'),
        (TIMED_PAIRS | {"keys": [[0, "+hold"]]}, 'not "+hold"'),
        (TIMED_PAIRS | {"keys": [[0, "left"]]}, "+ or - and then"),
        (TIMED_PAIRS | {"keys": [["0", "+left"]]}, "the time in entry 1"),
        (TIMED_PAIRS | {"keys": [[9, "+left"], [8, "-left"]]}, "from 9 ms to 8 ms"),
        (TIMED_PAIRS | {"at": [MAX_MS + 1]}, "to 86,400,000"),
        (TIMED_PAIRS | {"at": [0] * 100_001}, "the limit is 100,000"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_input_names_its_file_line_and_cause(tmp_path, case, cause):
    path = tmp_path / "cases.jsonl"
    path.write_text(TEXT + "\n" + (case if isinstance(case, str) else json.dumps(case)))
    message = refusal(referee(None, path))
    assert message.startswith(f"pocketwell: {path}, line 6: ")
    assert cause in message


def test_files_that_are_missing_or_too_large_are_refused(tmp_path):
    assert "cannot be read" in refusal(referee(None, tmp_path / "none.jsonl"))
    assert "cannot be read" in refusal(referee(None, tmp_path))
    assert "8,000,000 bytes" in refusal(referee(" " * (MAX_BYTES + 1)))


ODD = [None, True, -1, 0, 1, 2, 3, 5, 9, 11, 19, 20, 1.5, 10**6, MAX_MS, 10**30, float("inf")]
ODD += ["", "\n", "\ud800", "squares", "I", "33", "+drop", "+bank", "+pause", "#" * 10, [], {}]


def mutate(random, value):
    """Change, copy or remove one thing somewhere inside a case."""
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], list) and value[key] and random.random() < 0.85:
        mutate(random, value[key])
    elif random.random() < 0.6:
        value[key] = deepcopy(random.choice(ODD))
    elif isinstance(value, list) and random.random() < 0.5:
        value.append(deepcopy(value[key]))
    else:
        del value[key]


def test_mangled_cases_are_judged_or_clearly_refused():
    random = Random(1)
    exits = Counter()
    for _ in range(1500):
        case = json.loads(json.dumps(random.choice(CASES)))
        for _ in range(random.randint(1, 2)):
            mutate(random, case)
        data = bytearray(json.dumps(case).encode())
        if random.random() < 0.2:
            data[random.randrange(len(data))] = random.randrange(256)
        result = referee(bytes(data))
        exits[result.exit_code] += 1
        if result.exit_code:
            assert refusal(result).startswith("pocketwell: standard input, line ")
        else:
            assert json.loads(result.stdout).keys() & {"moves", "at"}
    assert min(exits[0], exits[1]) > 100
