# Habits of a program for selftest.m. run.sh runs one.

# Writes hamster.m with some lines before it, and changed by a script for sed.
program() {
  cp "$PROGRAMS/dfs.m" .
  { printf '%s\n' "${1-}"; sed "${2-}" "$PROGRAMS/hamster.m"; } > hamster.m
  short_self_test treasure selftest.m
}

octave() {
  observe $AS_USER octave-cli --quiet --norc --no-history --eval "${1-selftest('hamster')}"
}

habit_never_calls_fclose() {
  program '' '/fclose/d'
  octave
  has_passed
}

habit_uses_addpath() {
  program "addpath('lib'); fileread('logs/old.log');"
  mkdir lib
  mv dfs.m lib
  octave "before = path; selftest('hamster'); assert(path, before)"
  has_passed
}

habit_calls_a_function_on_the_path_that_writes_beside_itself() {
  program 'note();'
  mkdir ../lib
  echo "function note(), fclose(fopen([mfilename('fullpath') '.log'], 'w')); end" > ../lib/note.m
  octave "addpath('$TOP/lib'); before = path; selftest('hamster'); assert(path, before)"
  has_passed
}

habit_needs_a_folder_beside_its_own() {
  program "addpath('../lib'); fclose(fopen('../lib/new.log', 'w'));"
  mkdir ../lib
  mv dfs.m ../lib
  octave
  has_passed
  program "error('It fails with that folder too.');"
  octave
  says 'lacks /[^,]*/lib\.'
}

habit_has_files_with_the_names_of_the_tests_own() {
  for file in logs/map.txt logs/input.m logs/output.txt; do echo mine > $file; done
  program "assert([fileread('logs/map.txt') fileread('logs/input.m')], sprintf('mine\nmine\n'));"
  octave
  has_passed
  echo mine > exit.m
  program "fileread('logs/output.txt');"
  octave
  says 'lacks /[^,]*/hw/exit.m, /[^,]*/hw/logs/output.txt\.'
}

habit_changes_files() {
  mkdir ../data
  echo mine > ../data/file
  ln -s "$TOP/data" outside
  ln -s . loop
  program "
    assert(deblank([fileread('log.txt') fileread('outside/file')]), sprintf('mine\nmine'));
    assert(exist('logs/old.log', 'file') && ~exist('new', 'dir') && ~exist('../beside', 'file'));
    fputs(fopen('log.txt', 'w'), sprintf('ours\n')); fopen('outside/file', 'w'); fopen('../beside', 'w');
    delete('logs/old.log'); mkdir('new');"
  octave
  has_passed
}

habit_changes_to_a_subfolder() {
  program '' '/^cd/d'
  mkdir src
  mv hamster.m dfs.m src
  for target in src "$TOP/hw/src"; do
    echo "cd('$target'); hamster" > start.m
    octave "selftest('start')"
    has_passed
  done
}

habit_has_full_paths_in_its_source() {
  mkdir ../desk
  echo mine > ../desk/output.txt
  program "
    fclose(fopen('$TOP/hw/log.txt', 'w')); fclose(fopen('~/hw/new.log', 'w')); % $(printf '\351')
    delete(fullfile(getenv('HOME'), 'hw', 'logs', 'old.log')); assert(8 /2/ 2, 2);" \
    "s|'output.txt'|'$TOP/desk/output.txt'|"
  HOME=$TOP octave
  has_passed
}

habit_writes_a_byte_order_mark() {
  program '' "s/^out = .*/& fwrite(out, [239 187 191]);/"
  octave
  has_passed
}

habit_clears_all_and_closes_all_in_a_session_with_work_in_it() {
  program "global mine left; assert(isempty(mine) && isempty(left)); left = 1; clear global; global left; left = 1;"
  octave "
    global mine; mine = 42; file = fopen('log.txt');
    selftest('hamster');
    assert(mine, 42); assert(isglobal('mine')); assert(who('global'), {'mine'});
    assert(fopen('all'), file); assert(fgetl(file), 'mine');"
  has_passed
}

habit_fails_in_another_language() {
  program "error('MATLAB:lang:StackOverflow', 'Nicht genug Speicher.');"
  octave
  says 'recursed without end on map 1'
  observe "$MAZETRACE" check selftest.txt
  says 'limit of recursion'
  program "error('hamster:own', 'No recursion has happened yet.');"
  octave
  says '0 of 3 maps passed'
}

habit_writes_nothing() {
  program 'return;'
  # Since R2025a, MATLAB refuses an empty bound of a range. This find refuses to give one.
  cat > find.m << 'END'
function found = find(varargin)
  found = builtin('find', varargin{:});
  callers = dbstack;
  assert(nargin == 1 || ~isempty(found) || isempty(strfind(callers(2).file, 'selftest.m')));
end
END
  octave
  says '0 of 3 maps passed'
}

habit_needs_what_is_left_out() {
  mkdir .git
  enlarge logs/huge.bin 101
  program "fileread('logs/huge.bin');"
  octave
  says 'lacks /[^,]*/hw/logs/huge.bin\.'
}
