import pytest
from pocketwell.content.puzzles import files
from pocketwell.models.controls import Controls

from console.core.theme import ACCENT
from console.games.fusegrain.layout import LAYOUT, WELL
from console.games.fusegrain.puzzles.file import PATH, SET_SIZE
from console.games.fusegrain.puzzles.puzzle import actions_for
from console.registry import SAVED_PUZZLES
from engine.setup import picture
from support.handheld import Handheld
from support.menus import choose, start
from support.pictures.pixels import dots, figure, large, side
from support.pictures.reading import read_text
from support.staging import skip

FILE = files.read()
KEYS = ("left", "right", "down", "up", "back")  # By the number of their action.
SET_NAMES = [FILE.name(index) for index in range(FILE.sets)]


def in_puzzle(number, **options):
    h = Handheld(**options)
    choose(h, "Fusegrain", "Puzzles", SET_NAMES[number // SET_SIZE])
    h.tap(*["right"] * (number % SET_SIZE), "drop")
    assert h.screen == "puzzle"
    return h


def game(h):
    return h.console.screen.seats[0].game


def drop(h):
    h.tap("drop")
    h.wait_until(lambda: not game(h).wait, step_ms=100)
    h.wait(100)


def play(h, moves):
    for move in moves:
        h.tap(*[KEYS[action] for action in actions_for(move)])
        drop(h)


def solved(h):
    marks = h.console.saves.marks(SAVED_PUZZLES)
    return [number for number in range(8 * len(marks)) if marks[number // 8] >> number % 8 & 1]


def shows(h, number, moves=b""):
    return picture(game(h)) == picture(FILE.puzzle(number).game_after(moves))


def first_with(test):
    return next(n for n in range(FILE.sets * SET_SIZE) if test(FILE.puzzle(n)))


def wrong_move(puzzle, moves=b""):
    hopeful = {way[len(moves)] for way in puzzle.ways if way.startswith(moves)}
    return next(bytes([move]) for move in range(5) if move not in hopeful)


def test_a_whole_set_is_played_with_one_press_between_puzzles():
    h = in_puzzle(0)
    for number in range(SET_SIZE):
        assert shows(h, number)
        play(h, FILE.puzzle(number).ways[0])
        assert solved(h) == list(range(number + 1))
        h.tap("drop")
    assert h.screen == "puzzle-picker"
    h.tap("drop")
    assert shows(h, SET_SIZE)


def test_the_last_puzzle_leads_to_the_sets_and_back_leaves():
    h = in_puzzle(159)
    play(h, FILE.puzzle(159).ways[0])
    h.tap("drop")
    assert (h.screen, solved(h)) == ("puzzle-sets", [159])
    h.tap("back")
    choose(h, "Puzzles")
    assert h.screen == "puzzle-sets"


def test_progress_survives_a_power_cut_and_the_first_unsolved_puzzle_is_offered():
    h = in_puzzle(0)
    play(h, FILE.puzzle(0).ways[0])
    h.close()
    h = Handheld(nvm=h.nvm)
    choose(h, "Fusegrain", "Puzzles")
    assert h.console.screen.items[0].value == "1/10"
    h.tap("drop", "drop")
    assert shows(h, 1)


def test_nothing_falls_or_locks_by_itself():
    h = in_puzzle(0)
    before = h.image()
    h.wait(2500)
    assert h.image() == before
    h.press("down")
    h.wait(1500)
    assert game(h).y == game(h).landing and game(h).pieces == 0


def test_a_puzzle_stays_lit_for_five_minutes():
    h = in_puzzle(0)
    bright = h.panel.contrast
    skip(h, 299_000, frame_ms=1000)
    assert h.panel.contrast == bright
    skip(h, 2000, frame_ms=1000)
    assert h.panel.contrast < bright


def test_enter_goes_on_from_a_solved_puzzle():
    h = in_puzzle(0)
    play(h, FILE.puzzle(0).ways[0])
    Controls(h).key_down("enter", "return")
    assert shows(h, 1)


def test_the_key_cap_for_undo_follows_a_remap():
    h = Handheld()
    choose(h, "Settings", "Controls", "Buttons", "Hold")
    h.wait(500)
    h.tap("drop")
    h = in_puzzle(0, nvm=bytes(h.nvm.data))
    h.wait(100)
    assert "drop UNDO" in side(h)
    h.tap("hold")
    assert game(h).pieces == 1


def test_a_failure_is_not_saved_and_drop_starts_over():
    h = in_puzzle(0)
    h.wait(100)
    before = h.image()
    play(h, wrong_move(FILE.puzzle(0)))
    assert game(h).over and solved(h) == []
    h.tap("drop")
    h.wait(100)
    assert h.image() == before


def test_the_panel_says_the_goal_and_how_the_puzzle_ended():
    number = first_with(lambda puzzle: puzzle.goal == 2)
    h = in_puzzle(number)
    assert figure(h, "PUZZLE") == number + 1 and "GOAL CHAIN" in side(h) and large(h) == [2]
    play(h, wrong_move(FILE.puzzle(number)))
    assert "Not yet" in " ".join(read_text(h.image())) and "RETRY" in side(h)
    h.tap("hold")
    play(h, FILE.puzzle(number).ways[0])
    assert "Solved!" in " ".join(read_text(h.image())) and "NEXT" in side(h)


def test_undo_brings_back_each_picture_even_in_the_middle_of_a_chain():
    number = first_with(lambda puzzle: len(puzzle.pairs) == 4 and puzzle.goal)
    answer = FILE.puzzle(number).ways[0]
    h = in_puzzle(number)
    pictures = []
    for move in answer[:-1]:
        h.wait(100)
        pictures.append(h.image())
        play(h, [move])
    h.tap(*[KEYS[action] for action in actions_for(answer[-1])], "drop")
    assert game(h).wait
    h.tap("hold")
    assert shows(h, number, answer[:-1])
    for before in reversed(pictures):
        h.tap("hold")
        h.wait(100)
        assert h.image() == before
    h.tap("hold")
    assert shows(h, number) and solved(h) == [number]  # The last lock earned it.


def test_hints_alone_solve_a_puzzle_after_wrong_moves():
    number = first_with(lambda puzzle: len(puzzle.pairs) == 3)
    puzzle = FILE.puzzle(number)
    good = puzzle.ways[0][:1]
    h = in_puzzle(number)
    play(h, good + wrong_move(puzzle, good) + bytes([0]))
    for played in (1, 2):
        h.tap("pause")
        choose(h, "Hint")
        assert shows(h, number, puzzle.ways[0][:played])
        drop(h)
    assert solved(h) == [number]


def test_a_hint_follows_the_way_that_the_player_has_begun():
    number = first_with(lambda puzzle: puzzle.ways[0][:-1] != puzzle.ways[-1][:-1])
    begun = FILE.puzzle(number).ways[-1][:-1]
    h = in_puzzle(number)
    play(h, begun)
    h.tap("pause")
    choose(h, "Hint")
    assert shows(h, number, begun)
    drop(h)
    assert solved(h) == [number]


def test_a_pair_of_one_family_counts_the_same_either_way_up():
    def starts_with_upright_double(puzzle):
        pair = puzzle.pairs[0]
        return len(puzzle.pairs) == 2 and pair & 3 == pair >> 2 and puzzle.ways[0][0] >= 8

    number = first_with(starts_with_upright_double)
    move = FILE.puzzle(number).ways[0][0]
    h = in_puzzle(number)
    play(h, [move + 16])
    h.tap("pause")
    choose(h, "Hint")
    assert shows(h, number, bytes([move]))


def test_the_menu_starts_over_skips_and_chooses():
    number = first_with(lambda puzzle: len(puzzle.pairs) == 2)
    h = in_puzzle(number)
    play(h, FILE.puzzle(number).ways[0][:1])
    for line, shown in (("Start over", number), ("Next puzzle", number + 1)):
        h.tap("pause")
        choose(h, line)
        assert shows(h, shown)
    h.tap("pause")
    choose(h, "Choose a puzzle")
    h.tap("left", "drop")
    assert shows(h, number) and solved(h) == []


def test_a_suspended_run_is_left_as_it_was():
    h = Handheld()
    start(h, "Fusegrain", "Start")
    h.tap("left", "drop")
    before = h.state()
    h.tap("pause")
    choose(h, "Suspend", "Fusegrain", "Puzzles")
    stored = bytes(h.nvm.data)
    h.tap("drop", "drop")
    play(h, FILE.puzzle(0).ways[0])
    h.close()
    assert solved(h) == [0]
    assert sum(old != new for old, new in zip(stored, h.nvm.data, strict=True)) < 12
    h = Handheld(nvm=h.nvm)
    h.tap("drop")
    assert h.state() | {"screen": "play"} == before


def test_saves_that_fill_up_are_compacted_between_two_puzzles():
    h = in_puzzle(0)
    play(h, FILE.puzzle(0).ways[0])
    saves = h.console.saves
    while not saves.needs_compaction():
        saves.put(200, b"a" if saves.get(200) != b"a" else b"b")
    h.tap("drop")
    h.wait_until("puzzle")
    assert shows(h, 1) and not saves.needs_compaction()
    play(h, FILE.puzzle(1).ways[0])
    h.tap("pause")
    choose(h, "Leave", "Puzzles")
    assert (h.screen, solved(h)) == ("puzzle-sets", [0, 1])


def test_a_damaged_file_gives_a_notice_and_the_console_goes_on():
    h = Handheld(files={PATH: files.PATH.read_bytes()[:-1]})
    choose(h, "Fusegrain", "Puzzles")
    assert h.screen == "notice"
    h.tap("drop")
    choose(h, "Start")
    assert h.screen == "play"


@pytest.mark.parametrize("line", ["Next puzzle", "Start over", "Leave"])
def test_a_solution_counts_when_the_menu_is_opened_during_its_chain(line):
    number = first_with(lambda puzzle: puzzle.goal >= 3 and len(puzzle.pairs) == 1)
    h = in_puzzle(number)
    h.tap("pause")
    choose(h, "Hint")
    h.tap("drop")
    assert game(h).wait
    h.tap("pause")
    choose(h, line)
    assert solved(h) == [number]


def test_a_long_key_cap_keeps_its_edge_and_has_the_shorter_word():
    h = in_puzzle(0)
    h.console.buttons.labels = (*"<>^v", "Space", "Z", "C", "P")
    play(h, wrong_move(FILE.puzzle(0)))
    assert side(h).endswith("space REDO")


def test_the_first_goal_has_one_name_in_play_and_on_the_menu():
    h = in_puzzle(0)
    assert "GOAL CLEAR FOUR" in side(h)
    h.tap("pause")
    assert read_text(h.image())[1] == "Clear four alike"


@pytest.mark.parametrize("device", ["thumby-color", "pico-lcd-1.3"])
def test_the_banner_lies_in_the_middle_of_the_well(device):
    h = in_puzzle(0, device=device)
    play(h, FILE.puzzle(0).ways[0])
    left, _, cell, _ = LAYOUT[len(dots(h))][WELL]
    (banner,) = (dots(h)[17 * len(dots(h)) // 128, left : left + 6 * cell] == ACCENT).nonzero()
    assert abs(banner[0] - (6 * cell - 1 - banner[-1])) <= 3
