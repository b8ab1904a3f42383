function [map, count] = dfs(map, count, locX, locY, out)
  if map(locX, locY) == 't'
    fprintf(out, 'Treasure at location row: %d, column: %d\n', locX, locY);
    count = count + 1;
  end
  map(locX, locY) = 'X';
  dx = [1 0 -1 0];
  dy = [0 1 0 -1];
  for k = 1:4
    x = locX + dx(k);
    y = locY + dy(k);
    if x >= 1 && x <= size(map, 1) && y >= 1 && y <= size(map, 2) && map(x, y) ~= 'X'
      [map, count] = dfs(map, count, x, y, out);
    end
  end
end
