export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface WindowOptions {
  readonly width: number;
  readonly height: number;
  readonly isDark: boolean;
}

/** The little that is asked of a browser. Its pointer and keys are the browser's own, not events made up in the page. */
export interface Driver {
  readonly version: string;
  goto(url: string): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Presses at the first point, passes through the rest, and lets go. */
  stroke(points: readonly Point[]): Promise<void>;
  type(letters: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}
