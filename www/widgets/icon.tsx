const PATHS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7.5 6h2.2v12H7.5zM14.3 6h2.2v12h-2.2z",
  forward: "M6.5 6.5v11l8-5.5zM18 6v12",
  back: "M17.5 6.5v11l-8-5.5zM6 6v12",
  share: "M12 15V4M8 7.5l4-4 4 4M6 11.5H5v8h14v-8h-1",
  present: "M4 5h16v11H4zM12 16v3.5M8.5 19.5h7",
  fold: "M14 7l-5 5 5 5",
  unfold: "M10 7l5 5-5 5",
  close: "M7 7l10 10M17 7L7 17",
  rename: "M5 19l.8-3.8L15.6 5.4a1.4 1.4 0 0 1 2 0l1 1a1.4 1.4 0 0 1 0 2l-9.8 9.8zM14 7l3 3",
  delete: "M5 7.5h14M10 7V4.5h4V7M7 8l.8 11.5h8.4L17 8M10.5 11v5.5M13.5 11v5.5",
  tick: "M6.5 12.5l4 4 7-8.5",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  print: "M7.5 9V4.5h9V9M7.5 16.5h-3V9h15v7.5h-3M7.5 13.5h9v6h-9z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9.5V5h4.5M19 9.5V5h-4.5M5 14.5V19h4.5M19 14.5V19h-4.5",
  clockwise: "M18.5 13a6.5 6.5 0 1 1-2.2-5.9M17 3.5v4.2h-4.2",
  "counter-clockwise": "M5.5 13a6.5 6.5 0 1 0 2.2-5.9M7 3.5v4.2h4.2",
};

const SOLID = ["play", "pause", "forward", "back"];

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={SOLID.includes(name) ? "currentColor" : "none"} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  shortcut?: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, ...rest }: IconButtonProps) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class={`icon-button ${icon}`} aria-label={label} title={title} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
