type SettingName = "colours" | "look";

interface HexbookSettings {
  /** Applies a value to this page only. Without one, applies the reader's stored choice. */
  show(name: SettingName, value?: string): void;
  /** Applies a value, and keeps it. */
  choose(name: SettingName, value: string): void;
  /** Reports the value now, and whenever it changes. */
  watch(name: SettingName, report: (value: string) => void): void;
}

interface Window {
  hexbook: { settings: HexbookSettings };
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
