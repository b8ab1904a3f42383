# Habits for `stress` and selftest.py, of programs in Python and for Node. run.sh runs one.

habit_is_a_python_module() {
  mkdir -p src/package
  cp "$PROGRAMS/hamster.py" src/package/main.py
  echo stale > src/package/output.txt
  PYTHONPATH="$TOP/hw/src" passes "$PYTHON" -m package.main
  mkdir ../other
  cd ../other
  PYTHONPATH="$TOP/hw/src" passes "$PYTHON" -m package.main
  cd ../hw/src
  passes "$PYTHON" -m package.main
}

habit_is_a_python_script_in_another_folder() {
  cp "$PROGRAMS/hamster.py" .
  echo 'import hamster' > main.py
  mkdir ../other
  cd ../other
  passes "$PYTHON" ../hw/main.py
}

habit_asks_for_the_home_folder() {
  echo 'from pathlib import Path; (Path.home() / "hw" / "log.txt").write_text("")' |
    cat - "$PROGRAMS/hamster.py" > hamster.py
  HOME=$TOP passes "$PYTHON" hamster.py
}

habit_appends_to_a_path_and_reads_a_file_among_many() {
  mkdir -p ../data ".$TOP"
  seq -f '../data/%g.txt' 2010 | xargs touch
  echo mine > ../data/zzz.txt
  echo "open('$TOP/data/zzz.txt'); open('.' + '$TOP/new', 'w')" | cat - "$PROGRAMS/hamster.py" > hamster
  passes "$PYTHON" hamster
}

habit_has_a_virtual_environment() {
  "$PYTHON" -m venv --without-pip venv
  touch "$(echo venv/lib/*/site-packages)/installed.py"
  echo 'import installed' | cat - "$PROGRAMS/hamster.py" > hamster.py
  echo './venv/bin/python hamster.py' > run.sh
  passes ./venv/bin/python hamster.py
  passes sh run.sh
}

habit_is_itself_a_virtual_environment() {
  "$PYTHON" -m venv --without-pip .
  cp "$PROGRAMS/hamster.py" .
  passes bin/python "$TOP/hw/hamster.py"
}

habit_needs_node_modules() {
  mkdir -p node_modules/solver
  cat > node_modules/solver/index.js << 'END'
require("node:fs").writeFileSync(`${__dirname}/cache`, "");
require("node:child_process").execFileSync(process.env.MAZETRACE, ["homework"], { stdio: "inherit" });
END
  echo 'import "solver";' > main.mjs
  passes node main.mjs
}
