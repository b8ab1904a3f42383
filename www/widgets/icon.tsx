const PATHS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7.5 6h2.2v12H7.5zM14.3 6h2.2v12h-2.2z",
  forward: "M6.5 6.5v11l8-5.5zM18 6v12",
  back: "M17.5 6.5v11l-8-5.5zM6 6v12",
  link: "M10 14a4 4 0 0 0 5.7 0l3.2-3.2a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.2 3.2a4 4 0 0 0 5.7 5.7l1-1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  rename: "M5 19l.8-3.8L15.6 5.4a1.4 1.4 0 0 1 2 0l1 1a1.4 1.4 0 0 1 0 2l-9.8 9.8zM14 7l3 3",
  delete: "M5 7.5h14M10 7V4.5h4V7M7 8l.8 11.5h8.4L17 8M10.5 11v5.5M13.5 11v5.5",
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
