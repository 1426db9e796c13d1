import type { ErrorCode } from "./types.ts";

/**
 * Beyond the codes for bad input: the browser or the page forbids what the engine needs
 * (`unsupported`), or the engine failed and was started afresh (`crashed`).
 */
export type FailureCode = ErrorCode | "unsupported" | "crashed";

export class EngineError extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
  }
}

export function crashed(cause: unknown): EngineError {
  return new EngineError("crashed", "The engine failed and was restarted. Try again.", cause);
}

/** Whether a call ended only because its signal was aborted. */
export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
