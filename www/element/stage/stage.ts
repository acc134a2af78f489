// The picture on screen: keeps it drawn at the right size, and moves its camera.

import { render } from "lit-html";
import type { Figure } from "../../api/figure.js";
import type { Entry } from "../../api/report.js";
import type { Point, Scene } from "../../api/scene.js";
import type { Session } from "../session.js";
import { WORDS } from "../words.js";
import { listenToStage } from "./input.js";
import { glide, Motion } from "./motion.js";
import { nodeId, picture } from "./shapes.js";
import { steering } from "./steering.js";

const GLIDE_MS = 260;
const FLIGHT_MS = 900;
/** However many moves arrive at once, they show within this many turns. */
const MOST_TURNS = 14;
/** Starting a colour transition on more nodes than this would hold up the first frame. */
const MOST_FADING = 40;

export class Stage {
  readonly element = Object.assign(document.createElement("div"), { className: "stage", part: "stage" });
  scene: Scene | null = null;

  readonly #session: Session;
  readonly #window = this.element.appendChild(
    Object.assign(document.createElement("div"), { className: "window" }),
  );
  readonly #svg = this.#window.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  readonly #observer = new ResizeObserver(() => this.#followSize());
  readonly #motion = new Motion();
  #sized: { figure: Figure; width: number; height: number } | null = null;
  #log: Entry[] = [];
  #turns = new Map<number, number>();
  #isFlying = false;

  constructor(session: Session) {
    this.#session = session;
    for (const [name, value] of Object.entries({
      role: "tree",
      tabindex: "0",
      "aria-label": WORDS.stage.label,
    })) {
      this.#svg.setAttribute(name, value);
    }
    listenToStage(this.#svg, session, this);
  }

  get #figure(): Figure | undefined {
    return this.#session.model.loaded?.figure;
  }

  get canSteer(): boolean {
    return Boolean(this.scene?.canZoomIn || this.scene?.canZoomOut);
  }

  watchSize(): void {
    this.#observer.observe(this.#window);
  }

  release(): void {
    this.#observer.disconnect();
    this.#halt();
  }

  focus(): void {
    this.#svg.focus({ preventScroll: true });
  }

  /** Draws the current state. What the reader changed glides there. */
  draw(glides: boolean): void {
    if (this.#isFlying && this.#sized?.figure === this.#figure) return;
    const before = this.scene;
    this.#orderNewMoves(glides);
    this.#redraw();
    const frames = glides && before && this.scene && glide(before, this.scene);
    if (frames) this.#motion.run(GLIDE_MS, (time) => this.#paint(frames(time), time < 1 ? "gliding" : ""));
  }

  steer(by: Point, factor: number, about: Point): void {
    this.#figure?.steer(by, factor, about);
    this.#redraw("steered");
  }

  zoom(factor: number, about?: Point): void {
    const middle = { x: (this.scene?.width ?? 0) / 2, y: (this.scene?.height ?? 0) / 2 };
    this.steer({ x: 0, y: 0 }, factor, about ?? middle);
  }

  fit(): void {
    this.#figure?.fit();
    this.#redraw("steered");
  }

  /** Flies to a node and leaves the cursor on it. */
  flyTo(node: number): void {
    this.#session.attend({ cursor: node });
    this.#figure?.attend(this.#session.attention);
    this.#figure?.aim(node);
    this.#motion.run(FLIGHT_MS, (time) => {
      this.#isFlying = time < 1;
      this.#figure?.fly(time);
      this.#show("steered");
    });
  }

  #halt(): void {
    this.#motion.stop();
    this.#isFlying = false;
  }

  #followSize(): void {
    this.#session.probe.check();
    if (this.#fitWindow()) this.#redraw("steered");
  }

  /** Tells the figure the window's size, and says whether that was news. Measuring forces a layout. */
  #fitWindow(): boolean {
    const figure = this.#figure;
    // In a hidden slide there is no size yet. This one stands in until there is.
    const width = this.#window.clientWidth || this.#sized?.width || 640;
    const height = this.#window.clientHeight || this.#sized?.height || 400;
    const old = this.#sized;
    if (!figure || (old?.figure === figure && old.width === width && old.height === height)) return false;
    this.#sized = { figure, width, height };
    figure.resize(width, height);
    return true;
  }

  #redraw(kind = ""): void {
    this.#halt();
    if (this.#sized?.figure !== this.#figure) this.#fitWindow();
    this.#show(kind);
  }

  #show(kind: string): void {
    const couldSteer = this.canSteer;
    this.scene = this.#figure?.scene() ?? null;
    if (!this.scene) return;
    render(steering(this.#session, this.scene), this.element);
    // The steering controls have just taken room from the window, or given it back.
    if (this.canSteer !== couldSteer && this.#fitWindow()) this.scene = this.#figure?.scene() ?? this.scene;
    this.#paint(this.scene, kind);
  }

  #paint(scene: Scene, kind: string): void {
    const svg = this.#svg;
    const { cursor } = this.#session.attention;
    const { width, height } = scene;
    for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) {
      // Setting even the same size lays out every text again. So would a size in per cent, with each change to the panel.
      if (svg.getAttribute(name) !== `${value}`) svg.setAttribute(name, `${value}`);
    }
    const traits = [
      scene.isWhole && "whole",
      scene.nodes.length <= MOST_FADING && "few",
      this.canSteer && "steerable",
    ];
    svg.setAttribute("class", [kind, ...traits].filter(Boolean).join(" "));
    render(picture(scene, this.#turns), svg);
    if (cursor !== null && scene.nodes.some((node) => node.value === cursor)) {
      svg.setAttribute("aria-activedescendant", nodeId(cursor));
    } else {
      svg.removeAttribute("aria-activedescendant");
    }
  }

  /** Moves that arrive together take their colour one after another. */
  #orderNewMoves(isReaders: boolean): void {
    const panel = this.#session.report?.panel;
    const log = panel && "log" in panel ? panel.log : [];
    const seen = this.#log.at(-1)?.number ?? 1;
    const fresh = isReaders
      ? log.flatMap(({ number, node }) => (number > seen && node !== null ? [node] : []))
      : [];
    const pace = Math.min(1, MOST_TURNS / fresh.length);
    this.#turns = new Map(fresh.map((node, index) => [node, index * pace]));
    this.#log = log;
  }
}
