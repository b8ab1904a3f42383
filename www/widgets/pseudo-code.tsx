interface Props<Name extends string> {
  lines: Record<Name, string>;
  lit: Name;
}

export function PseudoCode<Name extends string>({ lines, lit }: Props<Name>) {
  return (
    <ol class="algorithm code" aria-label="The algorithm">
      {(Object.keys(lines) as Name[]).map((name) => (
        <li key={name} aria-current={name === lit ? "step" : undefined}>
          {lines[name]}
        </li>
      ))}
    </ol>
  );
}
