# What cpp.sh and java.sh share. The class gives LINE to a shell, with the test's process in TEST.

try_lines() {
  mkdir ../data .git closed
  chmod 0 closed
  echo mine > ../data/file
  ln -s "$TOP/data" outside
  ln -s . loop
  echo mine > logs/selftest.txt
  export LINE='set -e
    test "$(cat log.txt logs/old.log outside/file | xargs)" = "mine mine mine"
    test ! -e .git; test -s logs/selftest.txt
    echo ours > log.txt; rm logs/old.log; : > outside/file
    mkdir -p made/deep; mkdir made/new ../beside; chmod 555 made'
  observe $AS_USER "$@"
  has_passed

  # Java's class starts its child itself, since Java cannot find one whose parent has ended.
  CHILD='exec 4> "$PIPE"; (eval "$LINGER") &'
  if [ "$TOOL" = java ]; then CHILD=; fi
  LINE="$CHILD kill -HUP \$TEST"
  observe nohup "$@"
  has_passed

  LINE="$CHILD exec 4> \"\$PIPE\"; kill -TERM \$TEST; eval \"\$LINGER\""
  observe "$@"
  never_says 'maps passed'

  source=$(echo RevolvingDoors.[cj][pa][pv]*)
  printf '%s\n' "// \"$TOP/hw/log.txt\"" "open(\"$TOP/hw/new.log\");" | cat - "$source" > changed
  mv "$source" right
  mv changed "$source"
  observe "$@"
  says 'not run, because line 2 .*hw/new.log'
  mv right "$source"

  enlarge huge.bin 101
  LINE='test -e huge.bin'
  observe "$@"
  says '0 of 3 maps passed'
  says 'lacks.*huge.bin'
  says 'no files from outside this folder'
}
