import { h, render } from "preact";
import { examples } from "#core";
import "../../../www/styles/index.css";
import { loadSolver } from "../../../www/core/load.ts";
import { browserEnvironment } from "../../../www/player/environment.ts";
import { Player } from "../../../www/player/player.ts";
import { BoardPane } from "../../../www/player/ui/board-pane.tsx";
import { PlayerProvider } from "../../../www/player/ui/context.ts";
import { Transport } from "../../../www/player/ui/transport.tsx";
import { PUZZLES } from "../../../www/puzzles/index.ts";

const solver = await loadSolver();
const environment = browserEnvironment();
for (const name of ["example-0", "sample"]) {
  const player = new Player(solver.fork(), environment, PUZZLES);
  const root = Object.assign(document.createElement("section"), { className: "stage" });
  Object.assign(root, { ariaLabel: name, style: "height: 420px" });
  document.body.append(root);
  render(h(PlayerProvider, { value: player }, h(BoardPane), h(Transport)), root);
  void player.load({ text: examples().find((example) => example.name === name).map });
}
