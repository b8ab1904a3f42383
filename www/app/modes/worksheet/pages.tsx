// The pages that are printed.

import { range } from "../../../base/maths.ts";
import { counted } from "../../../base/words.ts";
import { Legend } from "../../../player/ui/legend.tsx";
import { type Exercise, VISITS_ASKED } from "./exercise.ts";

interface Props {
  exercise: Exercise;
  /** What its heading begins with, to tell it from the others. */
  name: string;
}

export function Worksheet({ exercise, name, order }: Props & { order: string }) {
  const { searchName, question, waiting, board, grounds, revisitsSquares } = exercise;
  return (
    <article class="worksheet">
      <div class="worksheet-head">
        <h3>
          {name}
          {searchName}
        </h3>
        <span class="blank">Name</span>
      </div>
      <p>
        {question}. {!question.includes(order) && `Neighbours are tried in this order: ${order}.`}{" "}
        {waiting.terms}
      </p>
      <img src={board} alt="The maze" />
      {grounds.length > 0 && <Legend entries={grounds} />}
      <ol class="tasks">
        {!revisitsSquares && (
          <li>Number the squares in the order in which the search visits them. The start is 1.</li>
        )}
        <li>
          Fill in the table for the first visits. Write a square as (row, column).
          {revisitsSquares &&
            " The search can visit a square again in another state, so note the state too."}
        </li>
        <li>
          <span class="blank">What is the search’s answer?</span>
        </li>
      </ol>
      <Table
        exercise={exercise}
        rows={range(0, VISITS_ASKED).map(() => ({ square: "", waiting: "" }))}
      />
    </article>
  );
}

export function KeyEntry({ exercise, name }: Props) {
  const { answer, visits, solvedBoard, table } = exercise;
  return (
    <section class="key-entry">
      <h4>
        {name}
        {answer}, after {counted(visits, "visit")}
      </h4>
      <img src={solvedBoard} alt="The maze after the search" />
      <Table exercise={exercise} rows={table} />
    </section>
  );
}

function Table({ exercise: { waiting }, rows }: { exercise: Exercise; rows: Exercise["table"] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>Visit</th>
          <th>Square</th>
          <th>
            {waiting.title} after that visit, from the {waiting.isStack ? "bottom" : "front"}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <td>{row.square}</td>
            <td>{row.waiting}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
