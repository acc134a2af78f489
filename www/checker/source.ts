// A solution's text, with just enough of its structure: what is code, and which braces it stands in.

// Parts of a language's `literals`. Each ends with its line or the text if it is not closed, so none is tried twice.
export const COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const DOUBLE_QUOTED = /"(?:\\[\s\S]|[^"\\\n])*"?/;
export const SINGLE_QUOTED = /'(?:\\[\s\S]|[^'\\\n])*'?/;
export const CHARACTER = /'(?:\\.\w*|[^'\\])'/;

const SCOPE_TOKENS = /\b(?:class|struct|namespace)\s+([\p{L}\w]+(?:::\w+)*)|[{};]/gu;

export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "g");

export class Source {
  readonly text: string;
  /** The text with each comment and string blanked out, but for its first character. Offsets are the same. */
  readonly code: string;

  constructor(text: string, literals: RegExp) {
    this.text = text;
    this.code = text.replace(literals, (literal) => literal[0] + literal.slice(1).replace(/[^\n]/g, " "));
  }

  /** The matches that do not begin inside a comment or a string. */
  find(pattern: RegExp): RegExpExecArray[] {
    const matches = this.text.matchAll(new RegExp(pattern, "gm"));
    return Array.from(matches).filter(({ index }) => this.code[index] === this.text[index]);
  }

  /** How many braces are open at a place. */
  depthAt(offset: number): number {
    const before = this.code.slice(0, offset);
    return before.split("{").length - before.split("}").length;
  }

  /** The names of the classes and namespaces around a place, outermost first. */
  scopesAt(offset: number): string[] {
    const open: string[] = [];
    let name = "";
    for (const [token, declared] of this.code.slice(0, offset).matchAll(SCOPE_TOKENS)) {
      if (token === "{") open.push(name);
      if (token === "}") open.pop();
      name = declared ?? "";
    }
    return open.filter(Boolean);
  }

  /** The scopes of a method's definition. Of several, the one in a class called Solution counts. */
  ownerOf(signature: RegExp): string[] {
    const owners = this.find(signature).map(({ index }) => this.scopesAt(index));
    return owners.find((scopes) => scopes.at(-1) === "Solution") ?? owners[0] ?? ["Solution"];
  }
}
