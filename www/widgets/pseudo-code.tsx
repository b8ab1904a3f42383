interface Props<Name extends string> {
  lines: Record<Name, string>;
  lit: Name | undefined;
}

/** A search as pseudo-code, with the line that is running lit. */
export function PseudoCode<Name extends string>({ lines, lit }: Props<Name>) {
  return (
    <ol class="algorithm code" aria-label="The algorithm">
      {Object.entries<string>(lines).map(([name, line]) => (
        <li key={name} aria-current={name === lit ? "step" : undefined}>
          {line}
        </li>
      ))}
    </ol>
  );
}
