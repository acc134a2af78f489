// The command line's own failures, and how any message reaches the terminal.

/** Exit status 2. */
export class UsageError extends Error {}

/** Exit status 1. */
export class CommandError extends Error {}

/** A message may quote a file's name, a flag or a file's text, and a control character in those would steer the terminal. */
export function tell(message: string): void {
  const escaped = (character: string): string => `\\u{${character.charCodeAt(0).toString(16)}}`;
  console.error(message.replace(/[\p{Control}\p{Bidi_Control}]/gu, escaped));
}
