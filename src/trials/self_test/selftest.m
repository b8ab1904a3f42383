function selftest(name)
% SELFTEST  Runs your treasure program, unchanged, on a hundred maps. For MATLAB and Octave.
%
%   Put this file beside your program. If that is hamster.m, type
%
%       selftest('hamster')
%
%   and then drop selftest.txt on mazetrace's page. Your program runs on copies in a scratch
%   folder. Each run begins with no global variables and ends with no open files, as on a judge.
%   If it hangs, press Ctrl-C: the report then ends at that map.

  if nargin < 1
    error('Give the name of your program, as in selftest(''hamster'').');
  end
  [folder, name] = fileparts(name);
  if ~exist(fullfile(pwd, folder, [name '.m']), 'file') && ~exist(fullfile(folder, [name '.m']), 'file')
    error('There is no %s here.', fullfile(folder, [name '.m']));
  end
  home = pwd;
  report = fullfile(home, 'selftest.txt');
  scratch = tempname;
  warnings = warning;
  warning('off', 'MATLAB:dispatcher:nameConflict');
  warning('off', 'Octave:shadowed-function');
  if exist('OCTAVE_VERSION', 'builtin')
    max_recursion_depth(400, 'local');
    confirm_recursive_rmdir(false, 'local');
  end
  sources = copy_program(folder, scratch);
  leaving = onCleanup(@() leave(home, scratch, warnings));
  cd(scratch);

  write(report, 'w', sprintf('mazetrace self-test report 1\npuzzle treasure\n'));
  maps = suite();
  passed = 0;
  for k = 1:size(maps, 1)
    write(report, 'a', sprintf('\nmap\n%s', sprintf('"%s"\n', maps{k, 1}{:})));
    write('map.txt', 'w', sprintf('%s\n', maps{k, 1}{:}));
    [entry, answer] = try_map(name, sources);
    write(report, 'a', entry);
    passed = passed + isequal(answer, maps{k, 2});
    if ~isempty(regexp(entry, '> error: .*recursion', 'once'))
      fprintf('Your program recursed without end on map %d, so the test stops there.\n', k);
      break;
    end
  end
  write(report, 'a', sprintf('\ndone\n'));
  fprintf('%d of %d maps passed.\n', passed, k);
  if passed < k
    fprintf('To see why, drop selftest.txt on mazetrace''s page, or run: mazetrace check selftest.txt\n');
  end
end

% Beside the copies stand an input that gives the map's name, an exit that ends only the run, and a
% cd that stays in the scratch folder.
function sources = copy_program(folder, scratch)
  mkdir(scratch);
  files = dir(fullfile(folder, '*.m'));
  sources = setdiff(regexprep({files.name}, '\.m$', ''), {'selftest'});
  for k = 1:numel(sources)
    write(fullfile(scratch, [sources{k} '.m']), 'w', fileread(fullfile(folder, [sources{k} '.m'])));
  end
  ends = 'error(''selftest:exit'', ''exit'');';
  stays = ['if nargout > 0, result = ''' strrep(scratch, '''', '''''') '''; end'];
  for stub = {'input', 'exit', 'quit', 'cd', 'chdir'; 'result = ''map.txt'';', ends, ends, stays, stays}
    write(fullfile(scratch, [stub{1} '.m']), 'w', sprintf('function result = %s(varargin)\n%s\nend\n', stub{:}));
  end
end

function leave(home, scratch, warnings)
  builtin('cd', home);
  rmdir(scratch, 's');
  warning(warnings);
end

% The report's lines for one run, and the lines of the answer.
function [entry, answer] = try_map(name, sources)
  if exist(fullfile(pwd, 'output.txt'), 'file')
    delete('output.txt');
  end
  clear('global');
  clear(sources{:});
  message = '';
  printed = evalc('message = error_of(name);');
  entry = [section('printed', printed) section('errors', message)];
  answer = printed;
  if exist(fullfile(pwd, 'output.txt'), 'file')
    answer = fileread(fullfile(pwd, 'output.txt'));
    entry = [entry section('output', [answer ' '])];
  end
  fclose('all');
  answer = lines_of(answer);
  answer = answer(cellfun('isempty', regexpi(answer, 'visit\W*\d+\W+\d+', 'once')));
  answer = answer(find(~cellfun('isempty', answer), 1):end);
  if isempty(message)
    entry = [entry sprintf('finished\n')];
  else
    entry = [entry sprintf('crashed\n')];
    answer = {};
  end
end

function message = error_of(name)
  message = '';
  try
    call(name);
  catch problem
    if ~strcmp(problem.identifier, 'selftest:exit')
      message = ['error: ' problem.message];
    end
  end
end

% A script may clear every variable, so it gets a function to itself.
function call(name)
  try
    takes_a_name = nargin(name) == 1;
  catch
    takes_a_name = false;
  end
  if takes_a_name
    feval(name, 'map.txt');
  else
    eval([name ';']);
  end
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

function write(file, mode, text)
  id = fopen(file, mode);
  if id < 0
    error('Cannot write %s.', file);
  end
  fprintf(id, '%s', text);
  fclose(id);
end

% Each map's lines, and those of its right output.
function maps = suite()
  maps = {
@MAPS@
  };
end
