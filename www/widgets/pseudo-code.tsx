interface Props<Name extends string> {
  lines: Record<Name, string>;
  /** The lines that a step has run, in order. The last is the current one. */
  lit: Name[];
}

export function PseudoCode<Name extends string>({ lines, lit }: Props<Name>) {
  return (
    <ol class="algorithm code" aria-label="The algorithm">
      {(Object.keys(lines) as Name[]).map((name) => (
        <li
          key={name}
          class={lit.includes(name) ? "ran" : ""}
          aria-current={name === lit.at(-1) ? "step" : undefined}
        >
          {lines[name]}
        </li>
      ))}
    </ol>
  );
}
