"""Runs your program, unchanged, on a hundred @PUZZLE@ maps.

    python3 selftest.py python3 yours.py
    python3 selftest.py ./yours

Then drop selftest.txt on mazetrace's page. Your program runs in a scratch copy of this folder. Only
large files and large folders are links, so what it writes into those is real.

doors:    it reads the number of rows and then the rows, and prints one number.
treasure: it reads the name of the map's file, and writes output.txt or prints its lines.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

PUZZLE = "@PUZZLE@"
SECONDS = 5
MOST_BYTES = 64 << 20
MOST_LINES = 5000
MOST_KEPT = 256 << 10
LARGEST_COPY = 256 << 10
LARGEST_FOLDER = 100
VISIT = re.compile(r"visit\W*\d+\W+\d+", re.IGNORECASE)


def main(command):
    if not command:
        sys.exit(__doc__)
    passed = 0
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch, "work")
        command = mirrored(command, work)
        with open("selftest.txt", "w", encoding="utf-8", buffering=1) as report:
            report.write(f"mazetrace self-test report 1\npuzzle {PUZZLE}\n")
            for number, (rows, right) in enumerate(MAPS, 1):
                report.write("\nmap\n" + "".join(f'"{row}"\n' for row in rows))
                ending, said = run(command, work, rows)
                report.write("".join(section(*each) for each in said.items()) + ending + "\n")
                passed += ending == "finished" and is_right(said.get("output", said["printed"]), right)
                if ending in ("hung", "flooded"):
                    print(f"Your program {ending} on map {number}, so the test stops there.")
                    break
            report.write("\ndone\n")
    print(f"{passed} of {number} maps passed.")
    if passed < number:
        print("To see why, drop selftest.txt on mazetrace's page, or run: mazetrace check selftest.txt")
    return int(passed < number)


def mirrored(command, work):
    """Fills the scratch folder, and gives the command as it has to be there."""
    home = Path.cwd().resolve()
    # On its own, a program's name means the one in PATH.
    is_path = [os.path.exists(word) and (at > 0 or os.path.dirname(word)) for at, word in enumerate(command)]
    paths = {word: Path(os.path.abspath(word)) for word, holds in zip(command, is_path) if holds}
    named = {path for path in paths.values() if home in path.parents and path.is_file()}
    # A virtual environment's Python finds its packages only where it lies.
    named -= {path for path in named if path.is_symlink()}
    mirror(home, work, named)
    twins = {word: work / path.relative_to(home) if path in named else path for word, path in paths.items()}
    twins = {word: work if path == home else twins[word] for word, path in paths.items()}
    command = [str(twins[word]) if holds else word for word, holds in zip(command, is_path)]
    if not shutil.which(command[0]):
        sys.exit(f"There is no program {command[0]} to run. Try: python3 selftest.py python3 yours.py")
    return command


def mirror(folder, copy, named):
    """Copies small and named files, and links to the rest."""
    copy.mkdir()
    for path in folder.iterdir():
        try:
            if path.name in ("output.txt", "map.txt", "selftest.txt") or path == copy.parent:
                continue
            is_small = path.is_dir() and not path.is_symlink() and not list(islice(path.rglob("*"), LARGEST_FOLDER, LARGEST_FOLDER + 1))
            if is_small or any(path in each.parents for each in named):
                mirror(path, copy / path.name, named)
            elif path.is_file() and (path in named or path.stat().st_size <= LARGEST_COPY):
                shutil.copy(path, copy)
            else:
                (copy / path.name).symlink_to(path)
        except OSError:
            pass  # If the program needs that file, it will say so.


def run(command, work, rows):
    """How the program ends on one map, and what it says."""
    files = {"printed": work.parent / "out", "errors": work.parent / "err", "output": work / "output.txt"}
    given, text = work.parent / "in", "".join(row + "\n" for row in rows)
    if files["output"].is_file():
        files["output"].unlink()
    if PUZZLE == "doors":
        del files["output"]
        given.write_text(f"{len(rows)}\n{text}")
    else:
        (work / "map.txt").write_text(text)
        given.write_text("map.txt\n")
    with given.open() as stdin, files["printed"].open("w") as out, files["errors"].open("w") as err:
        child = subprocess.Popen(command, cwd=work, stdin=stdin, stdout=out, stderr=err, start_new_session=True)
        try:
            ending = ending_of(child, files.values())
        finally:
            stop(child)
    return ending, {word: path.read_text("utf-8-sig", "replace") for word, path in files.items() if path.is_file()}


def ending_of(child, files):
    deadline = time.monotonic() + SECONDS
    while child.poll() is None:
        if any(path.is_file() and path.stat().st_size > MOST_BYTES for path in files):
            return "flooded"
        if time.monotonic() > deadline:
            return "hung"
        time.sleep(0.002)
    return "crashed" if child.returncode else "finished"


def stop(child):
    try:
        os.killpg(child.pid, signal.SIGKILL)
    except (AttributeError, OSError):  # Windows has no groups, and elsewhere none may be left.
        child.kill()
    child.wait()


def section(word, text):
    lines = text.rstrip().splitlines()
    if not lines and word != "output":
        return ""
    kept = text[:MOST_KEPT].rstrip().splitlines()[:MOST_LINES]
    is_cut = kept != lines
    # An error's message comes last.
    kept += [line[:1000] for line in lines[len(kept) :][-20:] if word == "errors" and not VISIT.search(line)]
    return f"{word}\n" + "".join(f"> {line}\n" for line in kept) + ("cut\n" if is_cut else "")


def is_right(answer, right):
    lines = [line.rstrip() for line in answer.splitlines() if not VISIT.search(line)]
    answer = "\n".join(lines).strip("\n")
    if PUZZLE == "doors":
        words = [word for word in re.split(r"[\s:=()]", answer) if re.search(r"\d", word)]
        return [re.sub(r"\.0*$", "", word) for word in words] == right
    return answer.split("\n") == right


# Each map's lines, and those of its right answer.
MAPS = [
@MAPS@
]

if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. selftest.txt has the maps so far.")
