/** A place in typed text. */
export class Cursor {
  rest: string;

  constructor(text: string) {
    this.rest = text;
  }

  /** Moves past the pattern, which must start with `^`, if it is next. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }
}
