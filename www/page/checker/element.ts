// <solution-checker>: the reader's solution goes in, a checker comes out, and its failure goes to the picture.

import type { Language } from "../../api/types.js";
import { type Checker, makeChecker, SolutionError } from "../../checker/checker.js";
import { CODES, guessCode, LANGUAGES } from "../../checker/languages/index.js";
import { copy } from "../clipboard.js";
import { create, say } from "../dom.js";
import { download } from "../share/files.js";
import { draft } from "./draft.js";
import { failureIn, hasPassed, showFailure, tellResult } from "./result.js";
import { lang, words } from "./words.js";

const CODE_BOX = { spellcheck: false, autocapitalize: "off", wrap: "off", translate: false };

export class SolutionChecker extends HTMLElement {
  readonly #about = create("p", { className: "label" });
  readonly #writeStep = create("b");
  readonly #languageName = create("span", { className: "label" });
  readonly #language = create("select", {}, ...CODES.map((code) => new Option(LANGUAGES[code].name, code)));
  readonly #solution = create("textarea", { ...CODE_BOX, className: "solution" });
  readonly #remarks = create("div", { role: "status" });
  readonly #runStep = create("b");
  readonly #download = create("button", { type: "button", className: "primary" });
  readonly #copy = create("button", { type: "button" });
  readonly #command = create("code", { translate: false });
  readonly #pasteStep = create("b");
  readonly #output = create("textarea", { ...CODE_BOX, rows: 2 });
  readonly #verdict = create("p", { className: "notice", role: "status" });

  readonly #update = (): void => this.#show();
  readonly #langObserver = new MutationObserver(this.#update);
  /** Null while the box holds no solution in the chosen language. */
  #checker: Checker | null = null;

  constructor() {
    super();
    this.#solution.addEventListener("input", () => draft.write(this.#solution.value));
    this.#solution.addEventListener("paste", (event) => this.#makeRoomFor(event));
    this.#language.addEventListener("change", () => draft.choose(this.#language.value as Language));
    this.#download.addEventListener("click", () => {
      // With the type of plain text, some browsers would add .txt to the name.
      const file = new Blob([this.#checker?.text ?? ""], { type: "application/octet-stream" });
      download(LANGUAGES[draft.code].file, file);
    });
    this.#copy.addEventListener("click", () => copy(this.#copy, this.#checker?.text ?? "", words()));
    // Each run's output replaces the last.
    this.#output.addEventListener("paste", () => this.#output.select());
    this.#output.addEventListener("input", () => this.#takeOutput());
  }

  connectedCallback(): void {
    const row = (className: string, ...children: Node[]): Node => create("div", { className }, ...children);
    const language = create("label", { className: "row" }, this.#languageName, this.#language);
    const steps = [
      [row("row spread", this.#writeStep, language), this.#solution, this.#remarks],
      [this.#runStep, row("row", this.#download, this.#copy, this.#command)],
      [this.#pasteStep, this.#output, this.#verdict],
    ];
    this.replaceChildren(this.#about, create("ol", {}, ...steps.map((parts) => create("li", {}, ...parts))));
    draft.addEventListener("change", this.#update);
    this.#langObserver.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.#show();
  }

  disconnectedCallback(): void {
    draft.removeEventListener("change", this.#update);
    this.#langObserver.disconnect();
  }

  #show(): void {
    const said = words();
    const { file, command } = LANGUAGES[draft.code];
    say(this.#about, said.about);
    say(this.#writeStep, said.write);
    say(this.#languageName, said.language);
    say(this.#runStep, said.run);
    say(this.#download, said.download(file));
    say(this.#copy, said.copy);
    say(this.#command, command);
    say(this.#pasteStep, said.paste);
    this.#solution.setAttribute("aria-label", said.write);
    this.#output.setAttribute("aria-label", said.paste);

    this.#language.value = draft.code;
    // Writing the same text again would move the caret and empty the browser's undo.
    if (this.#solution.value !== draft.text) this.#solution.value = draft.text;
    this.#makeChecker();
    this.#showVerdict();
  }

  #makeChecker(): void {
    let remarks: string[];
    try {
      this.#checker = makeChecker(draft.text, draft.code, lang());
      remarks = this.#checker.notes;
    } catch (error) {
      if (!(error instanceof SolutionError)) throw error;
      this.#checker = null;
      remarks = [error.message];
    }
    this.#download.disabled = !this.#checker;
    this.#copy.disabled = !this.#checker;
    this.#remarks.className = this.#checker ? "notice" : "notice refusal";
    say(this.#remarks, remarks.join("\n"));
  }

  /** A whole solution replaces the one in the box, where it would otherwise land in the middle. Undo brings that back. */
  #makeRoomFor({ clipboardData }: ClipboardEvent): void {
    const { selectionStart, selectionEnd, value } = this.#solution;
    const pasted = clipboardData?.getData("text/plain") ?? "";
    if (selectionStart === selectionEnd && guessCode(value) && guessCode(pasted)) this.#solution.select();
  }

  #takeOutput(): void {
    const failure = failureIn(this.#output.value);
    if (failure) {
      this.#output.value = "";
      this.closest("dialog")?.close();
      void showFailure(failure, draft.code);
    } else if (hasPassed(this.#output.value)) tellResult(null, draft.code);
    this.#showVerdict();
  }

  #showVerdict(): void {
    const output = this.#output.value.trim();
    const isPassed = hasPassed(output);
    this.#verdict.classList.toggle("passed", isPassed);
    say(this.#verdict, output && (isPassed ? words().allPassed : words().noCase));
  }
}
