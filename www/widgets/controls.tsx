import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../base/maths.ts";
import type { Sentence } from "../base/words.ts";

export function Button({ text, ...rest }: { text: ComponentChildren } & ComponentProps<"button">) {
  return (
    <button type="button" {...rest}>
      {text}
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: [value: T, text: string][];
  onChoose(value: T): void;
  class?: string;
  disabled?: boolean;
}

export function Select<T extends string | number>(props: SelectProps<T>) {
  const { label, options, onChoose, ...rest } = props;
  const choose = (list: HTMLSelectElement) => onChoose(options[list.selectedIndex][0]);
  return (
    <select aria-label={label} onChange={(event) => choose(event.currentTarget)} {...rest}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Segments<T>(props: {
  label: string;
  value: T;
  options: [T, string][];
  onChoose(value: T): void;
}) {
  return (
    <fieldset class="segments" aria-label={props.label}>
      {props.options.map(([value, text]) => (
        <Button
          text={text}
          key={text}
          aria-pressed={value === props.value}
          onClick={() => props.onChoose(value)}
        />
      ))}
    </fieldset>
  );
}

export function Checkbox(props: { label: string; isOn: boolean; onSet(isOn: boolean): void }) {
  return (
    <label class="choice">
      <input type="checkbox" checked={props.isOn} onChange={() => props.onSet(!props.isOn)} />
      {props.label}
    </label>
  );
}

export function Caption(props: { sentence: Sentence; tone?: string; isSilent?: boolean }) {
  return (
    <p class={`caption ${props.tone ?? ""}`} aria-live={props.isSilent ? "off" : "polite"}>
      <b>{props.sentence[0]}</b> {props.sentence[1]}
    </p>
  );
}

interface NumberFieldProps {
  /** What stands before the field, and its name for those who cannot see that. */
  text: string;
  label: string;
  value: number;
  least?: number;
  most: number;
  step?: number;
  onSet(value: number): void;
}

/** What is typed is brought into range, and the field shows what was taken. */
export function NumberField(props: NumberFieldProps) {
  const { text, label, value, least = 0, most, step = 1, onSet } = props;
  const take = (field: HTMLInputElement) => {
    const typed = Number.isNaN(field.valueAsNumber) ? value : field.valueAsNumber;
    field.valueAsNumber = clamp(step === 1 ? Math.round(typed) : typed, least, most);
    if (field.valueAsNumber !== value) onSet(field.valueAsNumber);
  };
  // The field is left alone while the user types, however often the page is drawn meanwhile.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.valueAsNumber = value;
  }, [value]);
  return (
    <label class="number-field">
      {text}
      <input
        ref={field}
        type="number"
        aria-label={label}
        min={least}
        max={most}
        step={step}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
