type SettingName = "colours" | "look";

interface HexbookSettings {
  /** Applies a value to this page only. Without one, applies the reader's stored choice. */
  show(name: SettingName, value?: string): void;
  /** Applies a value, and keeps it. */
  choose(name: SettingName, value: string): void;
  /** Reports the value now, and whenever it changes. */
  watch(name: SettingName, report: (value: string) => void): void;
}

type Tally = { done: number; of: number };

/** The records of progress, by their kind. Stored data may be damaged, so check a field before trusting it. */
interface ProgressRecords {
  exercise: { flawless: boolean };
  puzzle: { flawless: boolean };
  lesson: Tally;
  place: { chapter: string; anchor: string };
}

interface HexbookProgress {
  read<Kind extends keyof ProgressRecords>(kind: Kind, id: string): ProgressRecords[Kind] | undefined;
  write<Kind extends keyof ProgressRecords>(kind: Kind, id: string, value: ProgressRecords[Kind]): void;
  /** Whether storage has taken all that was written. */
  isKept(): boolean;
  reset(): void;
  /** Reports now, and after every change, in this tab or another. */
  watch(report: () => void): void;
}

interface Window {
  hexbook: { progress: HexbookProgress; settings: HexbookSettings };
}

/** Without a request, this cancels the id. */
type ToWorker = { id: number; request?: string };
type FromWorker = { id: number; reply: string } | { failure: string };

// The glue that wasm-bindgen writes when the site is built.

declare module "*/widget-glue.js" {
  export default function init(): Promise<unknown>;
  export function wakeGame(root: HTMLElement): void;
  export class LiveFigure {
    constructor(root: HTMLElement, spec: string, seed: number);
    replay(moves: string): void;
    /** Takes the figure out of the page. */
    free(): void;
  }
}

declare module "*/worker-glue.js" {
  export default function init(): Promise<unknown>;
  export class Computer {
    load(weights: Uint8Array): void;
    start(question: string, seed: number): Job | undefined;
    finish(job: Job): string;
  }
  export class Job {
    readonly allowance: number | undefined;
    advance(): boolean;
  }
}
