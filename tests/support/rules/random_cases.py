"""Seeded cases for the referee that go looking for rare events, with the oracle's results."""

from functools import cache
from random import Random

from ..oracle import fusegrain, shapes, squares

KEYS = ["left", "right"] * 4 + ["soft", "turn", "back"] * 3 + ["drop"] * 2
# Gaps between keys: most are on, or next to, a time at which something falls due.
GAPS = [0, 0, 0, 1, 1, 7, 34, 35, 40, 44, 45, 46, 119, 120, 149, 150, 151, 160, 195, 200, 280]
GAPS += [299, 300, 420, 449, 450, 499, 500, 900]

_HANDLES = [(shape, cell) for shape in shapes.SHAPES for cell in shape]


def rubble(random, width, height, letters):
    """Rows with holes in them, and now and then an empty one."""
    rows = []
    for _ in range(random.randint(0, height)):
        density = random.choice([0, 0.4, 0.7, 0.9])
        rows.append(
            "".join(
                random.choice(letters) if random.random() < density else "." for _ in range(width)
            )
        )
    return rows


def fusegrain_placements(seed):
    random = Random(seed)
    well = rubble(random, 6, 11, random.choice(["123", "123", "12"]))
    oracle = fusegrain.Fusegrain(well, ["11"] * 41)
    moves, results = [], []
    for _ in range(40):
        cells = oracle.cells(random.randrange(4), random.randrange(6), random.randrange(12))
        if oracle.over or not oracle.fits(cells):
            continue
        oracle.piece, oracle.pair, score = None, random.choices("123", k=2), oracle.score
        moves.append([[*at, int(tile)] for at, tile in zip(cells, oracle.pair, strict=True)])
        oracle.lock(cells)
        while not (oracle.piece or oracle.over):
            oracle.resume()
        results.append({"points": oracle.score - score, "passes": oracle.passes})
    expect = {
        "moves": results,
        "score": oracle.score,
        "best_chain": max((len(result["passes"]) for result in results), default=0),
        "over": oracle.over,
        "well": oracle.picture(),
    }
    return {"game": "fusegrain", "well": well, "moves": moves, "expect": expect}


@cache
def squares_placements(seed):
    """The case, and the oracle after its last move."""
    random = Random(seed)
    well = rubble(random, 10, random.choice([0, 0, 0, 6]), "#")
    oracle = squares.Squares(well, "I")
    moves, results = [], []
    for step in range(random.randint(3, 16)):
        plan = _build_square if step < 2 else random.choice([_build_square, _fill_row, _fill_row])
        for cells in plan(random, oracle):
            if not oracle.over and oracle.fits(cells):
                moves.append([*map(list, cells)])
                results.append(oracle.place(cells))
    expect = {
        "moves": results,
        "score": oracle.score,
        "rows": oracle.rows,
        "pending": oracle.pending(),
        "over": oracle.over,
        "well": oracle.picture(),
    }
    return {"game": "squares", "well": well, "moves": moves, "expect": expect}, oracle


def _build_square(random, oracle):
    """Pieces that fill what is free of some area, often one that holds a square already."""
    for _ in range(30):
        size = random.choice([4, 4, 6, 8])
        x = random.choice([0, 2, 10 - size, random.randint(0, 10 - size)])
        y = random.choice([0, 2, 4, random.randint(0, 20 - size)])
        free = {(x + a, y + b) for a in range(size) for b in range(size)} - oracle.well.keys()
        order = random.sample(list(shapes.SHAPES), len(shapes.SHAPES))
        if free and _regions_hold_whole_pieces(free):
            pieces = _tile(free, order, budget=[300])
            if pieces:
                return random.sample(pieces, len(pieces))
    return []


def _regions_hold_whole_pieces(free):
    left = set(free)
    while left:
        region = [left.pop()]
        for x, y in region:
            beside = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= beside
            region += beside
        if len(region) % 4:
            return False
    return True


def _tile(free, order, budget):
    if not free:
        return []
    first = min(free)
    for shape in order:
        piece = shapes.shifted(shape, *first)
        if budget[0] and free.issuperset(piece):
            budget[0] -= 1
            rest = _tile(free.difference(piece), order, budget)
            if rest is not None:
                return [piece, *rest]
    return None


def _fill_row(random, oracle):
    """Pieces that complete a row. Half the time the last is roofed over, to be stuck."""
    y = random.choice([y for _, y in oracle.well] or [0])
    taken, pieces = set(), []

    def cover(x, y):
        if (x, y) in taken or not oracle.fits([(x, y)]):
            return
        for shape, (a, b) in random.sample(_HANDLES, len(_HANDLES)):
            cells = shapes.shifted(shape, x - a, y - b)
            if taken.isdisjoint(cells) and oracle.fits(cells):
                taken.update(cells)
                pieces.append(cells)
                return

    for x in range(10):
        cover(x, y)
    random.shuffle(pieces)
    if pieces and random.random() < 0.5:
        last = pieces.pop()
        for a, b in last[:2]:
            cover(a, b + 1)
            cover(a, b - 1)
        pieces.append(last)
    return pieces


@cache
def timed(game, seed):
    """Keys mashed over a messy well, watched on and just before every key."""
    random = Random(seed)
    if game == "fusegrain":
        well = rubble(random, 6, 12, "123")
        queue = ["".join(random.choices("123", k=2)) for _ in range(200)]
        start = {"pairs": random.choice([0, 11, 23, 35, 47, 59, 200])}
        oracle = fusegrain.Fusegrain(well, queue, **start)
        names = KEYS
    else:
        well = random.choice([rubble(random, 10, 19, "#"), ["###....###"] * 8, ["####..####"] * 14])
        queue = random.choices("IJLOSTZ" + random.choice(["", "IIIOOO"]), k=200)
        start = {"rows": random.choice([9, 99, 189, random.randrange(250)])}
        oracle = squares.Squares(well, queue, **start)
        names = [*KEYS, "hold"]

    keys, at, seen = [], [], []
    now = 0
    for _ in range(150):
        gap = random.choice(GAPS)
        for left in range(gap, 0, -1):
            if left in (gap, 1):
                at.append(now)
                seen.append(oracle.seen())
            oracle.tick()
            now += 1
        luck = random.random()
        if luck < 0.002:
            events = ["+bank"]
        elif luck < (0.4 if oracle.paused else 0.02):
            events = ["+pause", "-pause"]
        else:
            name = random.choice(names)
            events = random.choice([["+" + name], ["-" + name], ["-" + name, "+" + name]])
        for event in events:
            keys.append([now, event])
            (oracle.press if event[0] == "+" else oracle.release)(event[1:])
        if oracle.over:
            break
    at.append(now)
    seen.append(oracle.seen())
    case = {"game": game, "well": well, "queue": queue, **start, "keys": keys, "at": at}
    return case | {"expect": {"at": seen}}
