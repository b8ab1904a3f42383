function selftest(name)
% SELFTEST  Runs your treasure program, unchanged, on a hundred maps. For MATLAB and Octave.
%
%   Put this file beside your program. If that is hamster.m, type
%
%       selftest('hamster')
%
%   and then drop selftest.txt on mazetrace's page. Your program runs in a copy of its folder,
%   which is made clean again for each map, and it begins with no global variables. Your session
%   keeps its own variables and open files. If it hangs, press Ctrl-C: the report then ends at
%   that map. If it fails, the report holds its source, so that the page can show you the line.

  if nargin < 1
    error('Give the name of your program, as in selftest(''hamster'').');
  end
  [folder, name] = fileparts(name);
  folder = absolute(folder);
  if ~is_file(fullfile(folder, [name '.m']))
    error('There is no %s.', fullfile(folder, [name '.m']));
  end
  if is_octave()
    max_recursion_depth(400, 'local');
    confirm_recursive_rmdir(false, 'local');
  end
  report = fullfile(pwd, 'selftest.txt');
  copy = with_folders(no_files(), own_folders(folder, pwd));
  on_path = own_folders_on_the_path();
  copy = with_folders(copy, on_path);
  copy = with_named_folders(copy);
  session = session_now();
  scratch = make_scratch_folder();
  leaving = onCleanup(@() leave(session, scratch));
  callers_globals = evalin('caller', 'whos');
  callers_globals = {callers_globals([callers_globals.global]).name};

  warning('off', 'MATLAB:dispatcher:nameConflict');
  warning('off', 'Octave:shadowed-function');
  % The program's `close all` sees no hidden figure.
  set(session.figures, 'HandleVisibility', 'off');
  copy = placed(copy, fullfile(scratch, 'copy'));
  write_stand_ins(fullfile(scratch, 'stand-ins'), copy.root, session.files);
  % A function on your path is called in the copy too, since it may write beside itself.
  copy = restored(copy);
  for each = fliplr(on_path)
    addpath(twin(copy.root, each{1}));
  end
  addpath(fullfile(scratch, 'stand-ins'));
  try_all_maps(name, twin(copy.root, folder), copy, session.files, report);

  clear('leaving');
  for k = 1:numel(callers_globals)
    evalin('caller', ['global ' callers_globals{k}]);
  end
end

function try_all_maps(name, folder, copy, kept_files, report)
  write(report, 'w', sprintf('@HEADING@language matlab\n'));
  maps = suite();
  passed = 0;
  has_crashed = false;
  fails_at_once = false;
  % The steps on these maps show which arguments hold the square.
  probes = [21 36 51];
  for k = 1:size(maps, 1)
    write(report, 'a', sprintf('\nmap\n%s', sprintf('"%s"\n', maps{k, 1}{:})));
    [result, copy] = try_in_clean_copy(name, folder, maps{k, 1}, copy, kept_files);
    if result.has_crashed && ~has_crashed
      has_crashed = true;
      [result, copy] = try_with_surroundings(result, name, folder, maps{k, 1}, copy, kept_files);
    end
    is_right = isequal(result.answer, maps{k, 2});
    is_first_failure = ~is_right && passed == k - 1;
    if is_first_failure
      write(report, 'a', sources_of(name, copy));
    end
    if is_first_failure || (passed < k - 1 && any(k == probes))
      [steps, copy] = watch(name, folder, maps{k, 1}, copy, kept_files);
      write(report, 'a', steps);
    end
    write(report, 'a', result.entry);
    passed = passed + is_right;
    fails_at_once = fails_at_once || passed == 0;
    if result.is_endless
      fprintf('Your program recursed without end on map %d, so the test stops there.\n', k);
      break;
    end
  end
  write(report, 'a', sprintf('\ndone\n'));
  fprintf('%d of %d maps passed.\n', passed, k);
  if passed < k
    name_what_is_left_out(copy, fails_at_once);
    fprintf('selftest.txt holds the source of your program.\n');
    fprintf('To see why, drop selftest.txt on mazetrace''s page, or run: mazetrace check selftest.txt\n');
  end
end

function [result, copy] = try_in_clean_copy(name, folder, rows, copy, kept_files)
  copy = restored(copy);
  result = try_in_copy(name, folder, rows, copy, kept_files);
end

function result = try_in_copy(name, folder, rows, copy, kept_files)
  for each = copy.map_folders
    write([each{1} filesep 'map.txt'], 'w', sprintf('%s\n', rows{:}));
  end
  go_to(folder);
  search_path = path;
  result = try_map(name, copy, kept_files);
  go_to(folder);
  shorten_path_to(search_path);
end

% Runs the program again with the folders around its own, since it may need one such as ../lib.
% They slow each run down, so they stay only if they make a difference.
function [result, copy] = try_with_surroundings(crash, name, folder, rows, copy, kept_files)
  result = crash;
  wide = with_folders(copy, parents_of(copy.roots));
  if numel(wide.files) > numel(copy.files)
    [result, wide] = try_in_clean_copy(name, folder, rows, placed(wide, copy.root), kept_files);
    if strcmp(result.errors, crash.errors)
      copy = placed(copy, copy.root);
    else
      copy = wide;
    end
  end
end

% Changing the folder or the path is slow, so these two do it only if they have to.
function go_to(folder)
  if ~strcmp(pwd, folder)
    builtin('cd', folder);
  end
end

function shorten_path_to(search_path)
  if strcmp(path, search_path)
    return;
  end
  added = setdiff(regexp(path, pathsep, 'split'), regexp(search_path, pathsep, 'split'));
  if ~isempty(added)
    rmpath(added{:});
  end
end

%% One run

% Gives the report's lines for the run, the lines of the answer, and whether it recursed endlessly.
function result = try_map(name, copy, kept_files)
  clear('global');
  forget(copy.functions{:});
  folder = pwd;
  problem = [];
  printed = evalc('problem = selftest_run(name);');
  % Closing a file writes what the program has left in its buffer.
  close_all_but(kept_files);

  result.has_crashed = ~isempty(problem);
  result.errors = described(problem);
  result.entry = [section('printed', printed) section('errors', result.errors) place_of(problem, copy)];
  answer = printed;
  output = find_output(folder, copy.root);
  if ~isempty(output)
    answer = text_of(output);
    result.entry = [result.entry section('output', [answer ' '])];
  end
  result.is_endless = ~isempty(problem) && is_recursion(problem);
  if isempty(problem)
    result.entry = [result.entry sprintf('finished\n')];
    result.answer = answer_in(answer);
  else
    result.entry = [result.entry sprintf('crashed\n')];
    result.answer = {};
  end
end

% Clears the persistent variables of these functions.
function forget(varargin)
  clear(varargin{:});
end

% MATLAB translates an error's message, but not its identifier.
function text = described(problem)
  text = '';
  if ~isempty(problem)
    text = ['error: ' problem.message];
  end
  if ~isempty(problem) && ~isempty(problem.identifier)
    text = sprintf('identifier: %s\n%s', problem.identifier, text);
  end
end

% Octave 7 has no identifier for this error, and never translates its message.
function answer = is_recursion(problem)
  identifiers = {'MATLAB:recursionLimit', 'MATLAB:lang:StackOverflow', 'Octave:recursion-depth'};
  answer = any(strcmp(problem.identifier, identifiers)) || strcmp(problem.message, 'max_recursion_depth exceeded');
end

% Gives the output.txt in the program's folder, or else the nearest one in any other, or ''.
function output = find_output(folder, root)
  folders = {folder, root};
  while ~isempty(folders)
    output = [folders{1} filesep 'output.txt'];
    if is_file(output)
      return;
    end
    held = listing(folders{1});
    folders = [folders(2:end), held.paths(held.is_folder & ~held.is_link)];
  end
  output = '';
end

function text = text_of(file)
  bytes = bytes_of(file);
  if strncmp(char(bytes), char([239 187 191]), 3)
    bytes = bytes(4:end);
  end
  if strncmp(char(bytes), char([255 254]), 2)
    text = native2unicode(bytes(3:end), 'UTF-16LE');
  elseif strncmp(char(bytes), char([254 255]), 2)
    text = native2unicode(bytes(3:end), 'UTF-16BE');
  else
    % The answer is ASCII, and Octave's regexp fails on a byte that is not UTF-8.
    bytes(bytes > 127) = '?';
    text = char(bytes);
  end
end

% Gives the lines without the visits, and without the blank lines before them.
function lines = answer_in(text)
  lines = lines_of(text);
  lines = lines(cellfun('isempty', regexpi(lines, 'visit\W*\d+\W+\d+', 'once')));
  lines = lines(cumsum(~cellfun('isempty', lines)) > 0);
end

function lines = lines_of(text)
  lines = deblank(regexp(deblank(text), '\r\n|\r|\n', 'split'));
end

function text = section(word, said)
  most = 5000;
  text = '';
  if ~isempty(said)
    lines = strcat({'> '}, lines_of(said));
    text = sprintf('%s\n', word, lines{1:min(end, most)});
    if numel(lines) > most
      text = [text sprintf('cut\n')];
    end
  end
end

%% The program's own lines

% Gives the indices of the program's files: its main one, and each that those name in turn.
function own = own_files(name, copy)
  code = find(is_text_of_code(copy.files));
  [~, names] = cellfun(@fileparts, copy.files(code), 'UniformOutput', false);
  is_own = strcmp(names, name);
  count = 0;
  while sum(is_own) > count
    count = sum(is_own);
    texts = cellfun(@text_of, copy.files(code(is_own)), 'UniformOutput', false);
    is_own = is_own | ismember(names, regexp(sprintf('%s\n', texts{:}), '\w+', 'match'));
  end
  % A file that replaces a built-in function is called by this test too, which must not count as a step.
  own = code(is_own & ~cellfun(@(each) exist(each, 'builtin'), names));
end

function text = sources_of(name, copy)
  text = '';
  for k = own_files(name, copy)
    text = [text section(['source ' file_name(copy.files{k})], text_of(copy.files{k}))];
  end
end

% Gives the report's line for the place of an error: the innermost call in one of your files.
function text = place_of(problem, copy)
  text = '';
  if isempty(problem)
    return;
  end
  for call = reshape(problem.stack, 1, [])
    if strncmp(call.file, copy.root, numel(copy.root)) && call.line > 0
      text = sprintf('at %s:%d\n', file_name(call.file), call.line);
      return;
    end
  end
end

% Runs a map once more, in a copy whose lines write down each step. The verdict is not of this run.
function [steps, copy] = watch(name, folder, rows, copy, kept_files)
  copy = restored(copy);
  for k = own_files(name, copy)
    write(copy.file_twins{k}, 'w', with_steps(text_of(copy.file_twins{k})));
  end
  setappdata(0, 'selftest_steps', {});
  try_in_copy(name, folder, rows, copy, kept_files);
  lines = getappdata(0, 'selftest_steps');
  rmappdata(0, 'selftest_steps');
  steps = section('steps', sprintf('%s\n', lines{:}));
  if numel(lines) == most_steps()
    steps = [steps sprintf('more-steps\n')];
  end
  copy = restored(copy);
  forget(copy.functions{:});
end

function count = most_steps()
  count = 1500;
end

% Puts a call before each line that surely begins a statement, so that no line changes its number.
function text = with_steps(text)
  lines = regexp(text, '\r\n|\r|\n', 'split');
  parameters = '';
  depth = 0;
  goes_on = false;
  for k = 1:numel(lines)
    code = regexprep(lines{k}, '"[^"]*"|(?<![\w)\]}.''])''[^'']*''|[%#].*', '');
    head = regexp(code, '^\s*function\s[^(]*\(([^)]*)', 'tokens', 'once');
    if ~isempty(head)
      parameters = regexprep(head{1}, '\s', '');
    end
    begins = '^\s*((if|for|while|return|continue|break|fprintf)\>|[\w\[][^=]*=[^=]|\w+\()';
    is_a_word = ~isempty(regexp(code, '^\s*(function|else|case|until)', 'once'));
    if depth == 0 && ~goes_on && ~is_a_word && ~isempty(regexp(code, begins, 'once'))
      lines{k} = sprintf('selftest_step(''%s''); %s', parameters, lines{k});
    end
    depth = depth + sum(ismember(code, '([{')) - sum(ismember(code, ')]}'));
    goes_on = ~isempty(strfind(code, '...'));
  end
  text = sprintf('%s\n', lines{:});
end

% The body of selftest_step, which notes the caller's line and its whole numbers.
function body = step_taker(root)
  body = {
    % What it calls may be a function of yours, which takes steps itself.
    'persistent is_busy;'
    'if isequal(is_busy, true), return; end'
    'lines = getappdata(0, ''selftest_steps'');'
    sprintf('if numel(lines) == %d, return; end', most_steps())
    'is_busy = true;'
    ['root = ''' strrep(root, '''', '''''') ''';']
    'calls = dbstack(''-completenames'');'
    'calls = calls(strncmp({calls.file}, root, numel(root)));'
    '[~, file] = fileparts(calls(1).file);'
    'line = sprintf(''%d %s(%s) %s.m:%d'', numel(calls), regexprep(calls(1).name, ''.*[>/]'', ''''), parameters, file, calls(1).line);'
    'source = regexp(fileread(calls(1).file), ''[A-Za-z]\w*'', ''match'');'
    'names = [regexp(parameters, ''\w+'', ''match''), source];'
    'for name = unique(names(ismember(names, evalin(''caller'', ''who''))), ''stable'')'
    '  value = evalin(''caller'', name{1});'
    '  if isnumeric(value) && isscalar(value) && isreal(value) && value == fix(value) && abs(value) < 1e9'
    '    line = sprintf(''%s %s=%d'', line, name{1}, value);'
    '  end'
    'end'
    'setappdata(0, ''selftest_steps'', [lines, {line}]);'
    'is_busy = false;'};
end

function name = file_name(place)
  name = regexprep(place, '.*[/\\]', '');
end

%% What the program calls in place of some built-in functions

function names = stand_in_names()
  names = {'input', 'exit', 'quit', 'clc', 'fclose', 'cd', 'chdir'};
end

% input gives the map's name, exit ends only the run, fclose spares your session's files, and cd
% stays in the copy: a full path leads to that folder's twin if there is code in it, or else nowhere.
function write_stand_ins(folder, root, kept_files)
  mkdir(folder);
  ends = {'error(''selftest:exit'', ''exit'');'};
  closes = {
    ['kept = [' sprintf('%d ', kept_files) '];']
    'ids = varargin{1};'
    'if ~isnumeric(ids) && strcmp(ids, ''all'')'
    ['  ids = ' open_files_call() ';']
    'end'
    'status = 0;'
    'for id = reshape(ids, 1, [])'
    '  if ~any(id == kept), status = min(status, builtin(''fclose'', id)); end'
    'end'
    'if nargout > 0, result = status; end'};
  moves = {
    ['root = ''' strrep(root, '''', '''''') ''';']
    'before = pwd;'
    'if nargout > 0, result = before; end'
    'if nargin == 0, return; end'
    'target = char(varargin{1});'
    'if ~strncmp(target, root, numel(root)) && ~isempty(regexp(target, ''^([/\\]|\w:)'', ''once''))'
    '  target = fullfile(root, strrep(target, '':'', ''''));'
    '  if ~exist(fullfile(target, ''map.txt''), ''file''), return; end'
    'end'
    'if strcmp(target, before), return; end'
    'try, builtin(''cd'', target); catch, end'
    'if ~strncmp(pwd, root, numel(root)), builtin(''cd'', before); end'};
  bodies = {{'result = ''map.txt'';'}, ends, ends, {''}, closes, moves, moves};
  names = stand_in_names();
  for k = 1:numel(names)
    write_function(folder, names{k}, 'varargin', bodies{k});
  end
  write_function(folder, 'selftest_step', 'parameters', step_taker(root));
  % A script may clear every variable, so it gets a function to itself. In files of their own,
  % these two cannot mistake a function of this file for the program.
  write_function(folder, 'selftest_script', 'selftest_name', {'eval([selftest_name '';'']);'});
  write_function(folder, 'selftest_run', 'name', {
    'result = [];'
    'try, takes_a_name = nargin(name) == 1; catch, takes_a_name = false; end'
    'try'
    '  if takes_a_name, feval(name, ''map.txt''); else, selftest_script(name); end'
    'catch problem'
    '  if ~strcmp(problem.identifier, ''selftest:exit''), result = problem; end'
    'end'});
end

function write_function(folder, name, argument, body)
  text = sprintf('function result = %s(%s)\n%send\n', name, argument, sprintf('%s\n', body{:}));
  write(fullfile(folder, [name '.m']), 'w', text);
end

%% Your session

function session = session_now()
  session.folder = pwd;
  session.path = path;
  session.warnings = warning;
  session.files = eval(open_files_call());
  session.figures = get(0, 'Children');
  session.globals = who('global');
  session.values = cellfun(@global_value, session.globals, 'UniformOutput', false);
  variables = evalin('base', 'whos');
  session.base_globals = {variables([variables.global]).name};
end

% Puts the session back as it was. This also runs after an error or Ctrl-C.
function leave(session, scratch)
  close_all_but(session.files);
  builtin('cd', session.folder);
  path(session.path);
  clear('global');
  for k = 1:numel(session.globals)
    set_global(session.globals{k}, session.values{k});
  end
  for k = 1:numel(session.base_globals)
    evalin('base', ['global ' session.base_globals{k}]);
  end
  set(session.figures(ishghandle(session.figures)), 'HandleVisibility', 'on');
  warning(session.warnings);
  remove(scratch);
end

function selftest_value = global_value(selftest_name)
  eval(['global ' selftest_name]);
  selftest_value = eval(selftest_name);
end

function set_global(selftest_name, selftest_value)
  eval(['global ' selftest_name]);
  eval([selftest_name ' = selftest_value;']);
end

% MATLAB has had openedFiles since R2024a, and has refused fopen('all') since R2025a.
function code = open_files_call()
  code = 'fopen(''all'')';
  if exist('openedFiles', 'builtin') || exist('openedFiles', 'file')
    code = 'openedFiles()';
  end
end

function close_all_but(kept_files)
  for id = reshape(eval(open_files_call()), 1, [])
    if ~any(id == kept_files)
      builtin('fclose', id);
    end
  end
end

%% The copy of your files

function budget = copy_budget()
  budget = struct('entries', 2000, 'megabytes', 100);
end

function copy = no_files()
  copy = struct('roots', {{}}, 'folders', {{}}, 'files', {{}}, 'left_out', {{}});
end

% Gives the program's folder, the current one, and the project around a folder such as src.
function folders = own_folders(folder, home)
  [project, part] = fileparts(folder);
  folders = {folder, home};
  if any(strcmpi(part, {'bin', 'build', 'src'}))
    folders = [folders, {project}];
  end
end

% Gives the folders on the search path, apart from those of installed toolboxes and packages.
function folders = own_folders_on_the_path()
  folders = regexp(path, pathsep, 'split');
  installed = ['^' regexptranslate('escape', [matlabroot filesep]) '|Add-Ons|SupportPackages'];
  if is_octave()
    % Octave's own root may be all of /usr. A package's folder has its version in its name.
    installed = '[/\\](lib[^/\\]*|share)[/\\]([^/\\]+[/\\])?octave[/\\]|[/\\]octave[/\\].*-\d+\.\d';
  end
  is_absolute = ~cellfun('isempty', regexp(folders, '^([/\\]|\w:)', 'once'));
  folders = folders(is_absolute & cellfun('isempty', regexp(folders, installed, 'once')));
end

% Gives the folders just above these. The top of a disk is not yours, nor is /home.
function parents = parents_of(folders)
  parents = {};
  for each = folders
    parent = fileparts(each{1});
    is_home = any(strcmp(each{1}, {getenv('HOME'), getenv('USERPROFILE')}));
    if ~is_home && ~strcmp(parent, fileparts(parent))
      parents = [parents, {parent}];
    end
  end
end

% Chooses among the files of some more folders, which share a budget. It goes to the nearest
% entries, and among those to the smallest files.
function copy = with_folders(copy, roots)
  budget = copy_budget();
  queue = reshape(setdiff(roots, copy.folders, 'stable'), 1, []);
  earlier_folders = numel(copy.folders);
  copy.roots = [copy.roots, queue];
  copy.folders = [copy.folders, queue];
  files = {};
  sizes = [];
  while ~isempty(queue)
    held = listing(queue{1});
    [is_replaced, is_expected] = replaced_in(held, ismember(queue{1}, copy.roots));
    copy.left_out = [copy.left_out, held.paths(is_replaced & ~is_expected)];
    wanted = find(~is_replaced & ~is_foreign(held) & ~ismember(held.paths, copy.folders));
    % Code comes first, since one folder may hold more than the budget.
    [~, order] = sort(~is_source(held.names(wanted)));
    wanted = wanted(order);
    room = budget.entries - numel(files) - (numel(copy.folders) - earlier_folders);
    taken = wanted(1:min(end, room));
    new_files = taken(held.is_file(taken));
    new_folders = taken(held.is_folder(taken));
    new_folders = new_folders(~cellfun(@leads_back, held.paths(new_folders)));
    files = [files, held.paths(new_files)];
    sizes = [sizes, held.sizes(new_files)];
    copy.folders = [copy.folders, held.paths(new_folders)];
    copy.left_out = [copy.left_out, held.paths(setdiff(wanted, [new_files, new_folders]))];
    queue = [queue(2:end), held.paths(new_folders)];
  end
  [sizes, order] = sort(sizes);
  fits = cumsum(sizes) <= budget.megabytes * 1e6;
  copy.files = [copy.files, files(order(fits))];
  copy.left_out = [copy.left_out, files(order(~fits))];
end

% Marks what is plainly not the program's.
function answer = is_foreign(held)
  answer = ismember(held.names, {'.git', '.hg', '.svn', 'node_modules'});
  for k = find(held.is_folder)
    marks = fullfile(held.paths{k}, {'pyvenv.cfg', 'conda-meta'});
    answer(k) = answer(k) || is_file(marks{1}) || exist(marks{2}, 'dir');
  end
end

% Marks the files that would get in the test's way, and those of them that you need not be told of.
% An output.txt would count as the answer. The map replaces a map.txt that lies beside code, and
% a file such as input.m in the current folder would be called in place of the test's own.
function [is_replaced, is_expected] = replaced_in(held, is_root)
  names = lower(held.names);
  is_expected = is_root & ismember(names, {'map.txt', 'output.txt', 'selftest.txt', 'selftest.m'});
  is_replaced = is_expected | strcmp(names, 'output.txt') ...
    | (any(is_source(held.names)) & strcmp(names, 'map.txt')) ...
    | (is_root & ismember(names, strcat(stand_in_names(), '.m')));
end

% Marks the program's code. A file with the name of one of the test's own functions is none of it.
function answer = is_source(paths)
  own = ['(^|[/\\])(selftest|' strjoin(stand_in_names(), '|') ')\.m$'];
  answer = ~cellfun('isempty', regexp(paths, '\.[mp]$', 'once')) & cellfun('isempty', regexp(paths, own, 'once'));
end

% True for a link to a folder that holds it, whose copy would have no end.
function answer = leads_back(folder)
  target = [real_place(folder) filesep];
  answer = strncmp([real_place(fileparts(folder)) filesep], target, numel(target));
end

% Adds where each twin lies, and which of them are the program's functions.
function copy = placed(copy, root)
  copy.root = root;
  twins_of = @(paths) cellfun(@(each) twin(root, each), paths, 'UniformOutput', false);
  copy.file_twins = twins_of(copy.files);
  copy.folder_twins = twins_of(copy.folders);
  for each = twins_of(copy.roots)
    above = each{1};
    while numel(above) > numel(root)
      above = fileparts(above);
      copy.folder_twins = [copy.folder_twins, {above}];
    end
  end
  % A folder sorts before all that it holds.
  copy.folder_twins = reshape(unique(copy.folder_twins), 1, []);
  [~, copy.folder_of] = ismember(cellfun(@fileparts, copy.file_twins, 'UniformOutput', false), copy.folder_twins);
  sources = copy.file_twins(is_source(copy.files));
  [folders, copy.functions] = cellfun(@fileparts, sources, 'UniformOutput', false);
  % The program may change to any folder with code in it before it opens the map.
  copy.map_folders = reshape(unique([folders, twins_of(copy.named)]), 1, []);
  copy.sizes = nan(size(copy.files));
  copy.times = nan(size(copy.files));
  copy.is_settled = false(size(copy.files));
  copy.made = repmat({0}, size(copy.files));
  copy.written = cell(size(copy.files));
end

% The twin of /home/ann is ROOT/home/ann, so that even `..` means the same in the copy.
function place = twin(root, original)
  place = [root filesep regexprep(strrep(original, ':', ''), '^[/\\]+|[/\\]+$', '')];
end

% Undoes all that the last run has done. Only the files that it has changed are copied again.
function copy = restored(copy)
  is_unchanged = false(size(copy.files));
  for k = 1:numel(copy.folder_twins)
    folder = copy.folder_twins{k};
    if ~exist(folder, 'dir')
      mkdir(folder);
    end
    held = listing(folder);
    own = find(copy.folder_of == k);
    [is_known, index] = ismember(held.paths, copy.file_twins(own));
    is_known = is_known & held.is_file & ~held.is_link;
    known = own(index(is_known));
    if ~isempty(known)
      is_unchanged(known) = held.sizes(is_known) == copy.sizes(known) & held.times(is_known) == copy.times(known);
    end
    is_kept = is_known | (held.is_folder & ~held.is_link & ismember(held.paths, copy.folder_twins));
    cellfun(@remove, held.paths(~is_kept));
  end
  % Times are in whole seconds, so a file that was made just now is compared byte for byte.
  for k = find(is_unchanged & ~copy.is_settled)
    copy.is_settled(k) = toc(copy.made{k}) > 2;
    is_unchanged(k) = isequal(copy.written{k}, bytes_of(copy.file_twins{k}));
  end
  copy = copied(copy, find(~is_unchanged));
end

function copy = copied(copy, indices)
  for k = indices
    [bytes, is_readable] = bytes_of(copy.files{k});
    if is_readable
      copy.written{k} = redirected(copy.files{k}, bytes, copy.root);
      remove(copy.file_twins{k});
      write(copy.file_twins{k}, 'w', copy.written{k});
      [copy.sizes(k), copy.times(k)] = stamp_of(copy.file_twins{k});
      copy.made{k} = tic;
      copy.is_settled(k) = false;
    else
      copy.left_out = reshape(union(copy.left_out, copy.files(k)), 1, []);
    end
  end
end

% A program that fails on the first map may have missed something that lies beside the copy.
function name_what_is_left_out(copy, fails_at_once)
  paths = copy.left_out;
  if fails_at_once
    for parent = reshape(setdiff(parents_of(copy.roots), copy.folders), 1, [])
      held = listing(parent{1});
      paths = [paths, held.paths(~is_foreign(held) & ~ismember(held.paths, copy.folders))];
    end
  end
  count = numel(paths);
  if count == 0
    return;
  end
  names = strjoin(paths(1:min(count, 5)), ', ');
  if count > 5
    names = sprintf('%s and %d more', names, count - 5);
  end
  budget = copy_budget();
  fprintf('Your program ran in a copy of your files, which lacks %s.\n', names);
  fprintf('The copy takes up to %d readable files and %d MB, from the program''s folder and the current one.\n', budget.entries, budget.megabytes);
  fprintf('The test has its own map.txt, output.txt, %s.\n', strjoin(strcat(stand_in_names(), '.m'), ', '));
end

%% The full paths that are written in your code. In the copy they lead to their twins.

% A folder that your code names may hold more code, so we look again until there is no new one.
function copy = with_named_folders(copy)
  count = -1;
  while numel(copy.folders) > count
    count = numel(copy.folders);
    copy.named = folders_named_in(copy.files);
    copy = with_folders(copy, copy.named);
  end
end

function named = folders_named_in(files)
  named = {};
  for each = files(is_text_of_code(files))
    paths = full_paths_in(bytes_of(each{1}));
    named = [named, {paths.folder}];
  end
  named = reshape(unique(named), 1, []);
end

function bytes = redirected(file, bytes, root)
  if ~is_text_of_code({file})
    return;
  end
  for each = fliplr(full_paths_in(bytes))
    base = regexprep(strrep(twin(root, each.base), '\', '/'), '/$', '');
    bytes = [bytes(1:each.first - 1), unicode2native(sprintf(each.form, base), 'UTF-8'), bytes(each.last + 1:end)];
  end
end

function answer = is_text_of_code(files)
  answer = is_source(files) & ~cellfun('isempty', regexp(files, '\.m$', 'once'));
end

% For each path, its start lies from first to last and means base. The start is ~, a drive, a call
% of getenv that gives the home folder, or nothing before a slash. The twin of base is put there
% in this form. The folder is as much of the path as exists.
function paths = full_paths_in(bytes)
  paths = struct('first', {}, 'last', {}, 'base', {}, 'form', {}, 'folder', {});
  text = char(bytes);
  text(bytes > 127) = '?';
  [firsts, lasts] = regexp(text, '(?<=[''" ])(~|[A-Za-z]:)?[/\\][^''"\r\n]*|getenv\([''"](HOME|USERPROFILE)[''"]\)');
  for k = 1:numel(firsts)
    written = native2unicode(bytes(firsts(k):lasts(k)), 'UTF-8');
    start = regexp(text(firsts(k):lasts(k)), '^(~|[A-Za-z]:|getenv.*)', 'match', 'once');
    base = start;
    form = '%s';
    if strcmp(start, '~')
      base = getenv('HOME');
    elseif strncmp(start, 'getenv', 6)
      base = getenv(start(9:end - 2));
      form = '(''%s'')';
    end
    folder = existing_folder([base written(numel(start) + 1:end)]);
    if is_yours(folder)
      paths(end + 1) = struct('first', firsts(k), 'last', firsts(k) + numel(start) - 1, 'base', base, 'form', form, 'folder', folder);
    end
  end
end

function folder = existing_folder(place)
  folder = regexprep(place, '[/\\]+$', '');
  while ~isempty(folder) && ~exist(folder, 'dir') && ~strcmp(folder, fileparts(folder))
    folder = fileparts(folder);
  end
  if isempty(regexp(folder, '^(/[^/]|\w:[/\\]+[^/\\])', 'once')) || ~exist(folder, 'dir')
    folder = '';
  else
    folder = absolute(folder);
  end
end

% The system's folders are not yours, nor is the temporary one.
function answer = is_yours(folder)
  of_the_system = '^/(Applications|Library|System|bin|dev|etc|lib|opt|proc|sys|usr)(/|$)|^/(home|Users|tmp|var)$|^\w:\\(Program Files|Windows|Users$)';
  % A name such as /data is more often the end of a longer path than a folder at the root.
  is_at_the_root = strcmp(fileparts(folder), '/') && ~strcmp(folder, getenv('HOME'));
  answer = ~isempty(folder) && ~is_at_the_root && isempty(regexp(folder, of_the_system, 'once')) && ~strcmp(folder, absolute(tempdir));
end

%% Files

function answer = is_octave()
  answer = exist('OCTAVE_VERSION', 'builtin') ~= 0;
end

% The folder will hold copies of files that your own folders may keep from others.
function scratch = make_scratch_folder()
  scratch = tempname;
  mkdir(scratch);
  if isunix
    system(['chmod 700 ''' strrep(scratch, '''', '''\''''') '''']);
  end
  scratch = absolute(scratch);
end

% Gives a folder's path as pwd gives it.
function folder = absolute(folder)
  before = pwd;
  builtin('cd', fullfile(folder, '.'));
  folder = pwd;
  builtin('cd', before);
end

function place = real_place(folder)
  if is_octave()
    place = canonicalize_file_name(folder);
  else
    place = folder;
    [is_found, attributes] = fileattrib(folder);
    if is_found
      place = attributes.Name;
    end
  end
end

% Gives what a folder holds, as rows of equal length. Octave's dir is too slow for each run.
function held = listing(folder)
  if is_octave()
    names = readdir(folder);
  else
    entries = dir(folder);
    names = {entries.name};
  end
  is_held = ~strcmp(names, '.') & ~strcmp(names, '..');
  held.names = reshape(names(is_held), 1, []);
  prefix = [regexprep(folder, '[/\\]$', '') filesep];
  held.paths = cellfun(@horzcat, repmat({prefix}, size(held.names)), held.names, 'UniformOutput', false);
  held.is_link = false(size(held.names));
  if is_octave()
    held = with_octaves_stamps(held);
  else
    entries = entries(is_held);
    held.is_folder = reshape(logical([entries.isdir]), 1, []);
    held.is_file = ~held.is_folder & reshape(~cellfun('isempty', {entries.datenum}), 1, []);
    held.sizes = zeros(size(held.names));
    held.times = zeros(size(held.names));
    held.sizes(held.is_file) = [entries(held.is_file).bytes];
    held.times(held.is_file) = [entries(held.is_file).datenum];
  end
end

function held = with_octaves_stamps(held)
  states = cellfun(@lstat, held.paths, 'UniformOutput', false);
  states(cellfun('isempty', states)) = {lstat(tempdir)};
  states = [states{:}];
  if isempty(states)
    states = struct('mode', {}, 'size', {}, 'mtime', {});
  end
  held.is_link = reshape(arrayfun(@S_ISLNK, [states.mode]), 1, []) ~= 0;
  for k = find(held.is_link)
    [target, failed] = stat(held.paths{k});
    if ~failed
      states(k) = target;
    end
  end
  held.is_folder = reshape(arrayfun(@S_ISDIR, [states.mode]), 1, []) ~= 0;
  held.is_file = reshape(arrayfun(@S_ISREG, [states.mode]), 1, []) ~= 0;
  held.sizes = reshape([states.size], 1, []);
  held.times = reshape([states.mtime], 1, []);
end

function [bytes, time] = stamp_of(file)
  if is_octave()
    state = stat(file);
    bytes = state.size;
    time = state.mtime;
  else
    state = dir(file);
    bytes = state.bytes;
    time = state.datenum;
  end
end

% The path has to be absolute, or exist would look along the search path.
function answer = is_file(file)
  answer = exist(file, 'file') ~= 0 && exist(file, 'dir') == 0;
end

% Removes whatever is at a path in the scratch folder. Octave's delete would read it as a pattern.
function remove(place)
  if is_octave()
    [~, ~] = unlink(place);
  elseif is_file(place)
    delete(place);
  end
  if exist(place, 'dir')
    [~, ~] = rmdir(place, 's');
  end
end

function [bytes, is_readable] = bytes_of(file)
  bytes = uint8([]);
  id = fopen(file, 'r');
  is_readable = id >= 0;
  if is_readable
    bytes = reshape(fread(id, Inf, '*uint8'), 1, []);
    builtin('fclose', id);
  end
end

function write(file, mode, content)
  id = fopen(file, mode);
  if id < 0
    error('Cannot write %s.', file);
  end
  if ischar(content)
    fprintf(id, '%s', content);
  else
    fwrite(id, content);
  end
  builtin('fclose', id);
end

% Each map's lines, and those of its right output.
function maps = suite()
  maps = {
@MAPS@
  };
end
