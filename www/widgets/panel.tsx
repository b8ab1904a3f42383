import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** What stands at the right of the title. */
  beside?: ComponentChildren;
  /** A "list" shrinks if there is too little height, and an "extra" is left out of Present. */
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, beside, children, class: kind }: Props) {
  return (
    <section class={`panel ${kind ?? ""}`}>
      <div class="heading-row">
        <h2>{title}</h2>
        {typeof beside === "string" ? <span class="hint">{beside}</span> : beside}
      </div>
      {children}
    </section>
  );
}
