% A right script for the exercise, with the habits that make one hard to test.
clear all; close all; clc;
cd(getenv('PWD'));
name = input('File name: ', 's');
file = fopen(name, 'r');
sizes = sscanf(fgetl(file), '%d');
map = repmat(' ', sizes(1), sizes(2));
for row = 1:sizes(1)
  map(row, :) = fgetl(file);
end
fclose all;

[locX, locY] = find(map == 's');
out = fopen('output.txt', 'w');
fprintf(out, 'Start at location row: %d, column: %d\n', locX, locY);
[map, count] = dfs(map, 0, locX, locY, out);
fprintf(out, '%d Treasure(s) found in all.\n', count);
fclose(out);
