import os
import re
import runpy
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

import cardrules
from tests.examples.running import EXAMPLES, run, started


@pytest.mark.parametrize("game", ["pokedumb", "classic", "studio", "official-1999"])
def test_a_game_is_played_to_its_end_by_number(game, tmp_path):
    typed = "1\n2\n1\n" * 1000  # one Pokedumb card, played for ever, can tie for ever
    told = run("terminal", game, "--seed=1", typed=typed, cwd=tmp_path).stdout
    winner = re.search(r"Seat (\d) wins \(", told)[1]
    assert {"0": "You win!", "1": "The bot wins."}[winner] in told
    assert not re.search(r"The bot lays (?!a card)|The bot takes a prize:", told)


def test_a_typo_asks_again_and_the_end_of_input_leaves(tmp_path):
    typos = ["chose rock", "0", "99", "²", "", "stay", "\udcff", "x" * 5000, "9" * 5000]
    typed = "\n".join([*typos, "TEAM rock rock rock paper scissors lizard spock", ""])
    told = run("terminal", "--seed=1", typed=typed, cwd=tmp_path).stdout
    assert told.count("> ") == len(typos) + 2
    assert "Did you mean 'choose'?" in told and "numbered 1 to 15" in told
    assert "A battle of 7 v 7 begins." in told and told.endswith("Goodbye.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_leaves_cleanly(tmp_path):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child inherits an ignored signal
    try:
        with started("terminal", cwd=tmp_path) as process:
            while process.stdout.read(1) not in (">", ""):
                pass
            # Python sleeps through a signal that lands between its prompt and its read, so press again.
            for _ in range(6):
                process.send_signal(signal.SIGINT)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(5)
            assert process.returncode == 0
            assert (process.stdout.read().strip(), process.stderr.read()) == ("Goodbye.", "")
    finally:
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize("name", ["pokedumb", "classic"])
def test_a_saved_game_resumes_where_it_was_left_and_saves_again(name, tmp_path):
    run("terminal", name, "--seed=2", typed="1\n" * 8 + "save\nquit\n", cwd=tmp_path)
    game, path = cardrules.ruleset(name), tmp_path / f"{name}-save.json"
    left = game.loads(path.read_text())
    told = run("terminal", "--resume", path, typed="1\nsave\nconcede\n", cwd=tmp_path).stdout
    assert told.split("\n\n", 1)[1].startswith(str(game.view(left, 0)))
    assert "The bot wins." in told
    later = game.loads(path.read_text())
    assert later != left and game.outcome(later) is None
    assert list(tmp_path.iterdir()) == [path]


def test_a_save_never_replaces_another_file(tmp_path):
    old = tmp_path / "classic-save.json"
    old.write_text("an older game")
    typed = "save\nsave no/such/folder\nsave .\nsave a\0b\nsave my game.json\ncard hitmonchan\n"
    told = run("terminal", "classic", "--seed=1", typed=typed, cwd=tmp_path).stdout
    assert (told.count("Not saved"), told.count("Saved.")) == (4, 1)
    assert old.read_text() == "an older game" and (tmp_path / "my game.json").exists()
    assert "Special Punch" in told


def test_a_write_that_fails_leaves_the_last_save_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    saves = runpy.run_path(str(EXAMPLES["terminal"]))["Saves"](path := tmp_path / "game.json")
    saves.write("", "first")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in saves.write("", "second")
    assert path.read_text() == "first" and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("content", [None, '{"ruleset": "cla', "[1]", '{"ruleset":"classic","options":{}}'])
def test_a_bad_save_is_refused_and_left_alone(content, tmp_path):
    path = tmp_path / "game.json"
    if content:
        path.write_text(content)
    assert "Cannot start" in run("terminal", "--resume", path, typed="save\n", cwd=tmp_path, status=1).stderr
    assert (path.read_text() if path.exists() else None) == content


def test_deck_files_and_house_rules_are_used_and_attacks_are_explained(tmp_path):
    (tmp_path / "mine.txt").write_text("20 Magikarp")
    (tmp_path / "bot.txt").write_text("20 Onix")
    rules = ["--option=deck_size=20", "--option=prizes=2", "--option=first_turn_attack=True"]
    files = ["--deck=mine.txt", "--bot-deck=bot.txt"]
    typed = "1\n1\ndone\n"
    told = run("terminal", "studio", "--seed=1", *rules, *files, typed=typed, cwd=tmp_path).stdout
    assert "The bot turns up" in told and "Onix" in told and "You set aside 2 prizes." in told
    assert cardrules.tcg.card("Magikarp").attacks[1].text[:30] in told


def test_undo_goes_back_past_the_bots_reply_and_a_hint_is_one_of_the_moves(tmp_path):
    (tmp_path / "wall.txt").write_text("4 Chansey\n56 Psychic Energy")
    typed = "undo\n" + "1\n" * 3 + "save before\nhint\nend\nundo\nsave after\n"
    told = run("terminal", "classic", "--seed=2", "--deck=wall.txt", typed=typed, cwd=tmp_path).stdout
    assert "no move of yours to take back" in told and "You take back your last move." in told
    assert (tmp_path / "before").read_text() == (tmp_path / "after").read_text()
    number, move = re.search(r"The bot would pick (\d+): (.*)\.", told).groups()
    assert f"{number}. {move}" in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classic", "--option=prises=3"], "Did you mean 'prizes'"),
        (["classic", "--option=name=3"], "no option 'name'"),
        (["classic", "--deck=absent.txt"], "absent.txt"),
        (["classic", "--bot-deck=short.txt"], "Seat 1: The deck has 4 cards"),
        (["pokedumb", "--deck=short.txt"], "no deck file"),
    ],
)
def test_a_bad_option_or_deck_is_explained(arguments, cause, tmp_path):
    (tmp_path / "short.txt").write_text("4 Onix")
    assert cause in run("terminal", *arguments, cwd=tmp_path, status=1).stderr


def test_a_deck_file_is_read_in_the_chosen_pool(tmp_path):
    (tmp_path / "gym.txt").write_text("4 Erika's Dratini\n56 Grass Energy")
    told = run("terminal", "classic", "--seed=1", "--pool=base-gym", "--deck=gym.txt", cwd=tmp_path).stdout
    assert "Pick Erika's Dratini" in told
