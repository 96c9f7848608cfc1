import type { ButtonHTMLAttributes, JSX } from "preact";

const PATHS = {
  mines:
    "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.7 2.7M19 5l-2.7 2.7M5 19l2.7-2.7M19 19l-2.7-2.7",
  slide: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4Z",
  learn: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z",
  analysis: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.5 15.5 21 21",
  progress: "M5 20v-7M12 20V4M19 20V9",
  flag: "M6 21V4l12 4.5L6 13",
  clock: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 8v4l3 2",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6Z",
  odds: "M19 5 5 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM17 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  new: "M12 5v14M5 12h14",
  remove: "M6 6l12 12M18 6 6 18",
  less: "M5 12h14",
  retry: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  share: "M12 15V3M8 7l4-4 4 4M5 13v7h14v-7",
  picture: "M4 5h16v14H4ZM4 16l5-5 4 4 3-2 4 3M15.5 9v.01",
  pause: "M8 5v14M16 5v14",
  play: "M7 4v16l13-8Z",
  back: "m15 5-7 7 7 7",
  on: "m9 5 7 7-7 7",
  down: "m6 9 6 6 6-6",
  done: "m5 13 5 5 9-11",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  calm: "M9 9v1M15 9v1M8 14.5c2 2.5 6 2.5 8 0",
  wary: "M9 8v2M15 8v2M12 13.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  won: "M7 10l1.5-2 1.5 2M14 10l1.5-2 1.5 2M8 14h8c-1 4.5-7 4.5-8 0Z",
  lost: "m7.5 8 2.5 2.5M10 8l-2.5 2.5M14 8l2.5 2.5M16.5 8 14 10.5M8.5 17c2-2.5 5-2.5 7 0",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type ToolProps = { icon: IconName; label: string; look?: string | undefined } & ButtonHTMLAttributes<HTMLButtonElement>;

/** With the look `bare` or `terse`, its label is only for screen readers and tooltips. */
export function Tool({ icon, label, look = "", ...rest }: ToolProps): JSX.Element {
  return (
    <button type="button" class={`tool ${look}`} title={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
