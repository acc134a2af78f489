// The picture's box: it tells the core its size and what pointers do, and moves between views.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Entry, View } from "../../core/generated/types.js";
import type { Context, Markup, Send } from "../views/controls.js";
import { steering } from "../views/steering.js";
import { listenForGestures } from "./gestures.js";
import { animate, growth, interpolate, type Origins, originsOf, turnsOf } from "./motion.js";
import { drawing, nodeId } from "./shapes.js";

const GLIDE_MS = 260;
/** x fades before its regions drift apart. stage.css times their colours to follow. */
const FADE_MS = 550;
const DRIFT_MS = 850;
const FLIGHT_MS = 900;
/** Starting a colour transition on more nodes than this would hold up the first frame. */
const MOST_FADING = 40;
/** The widget's font size at a scale of 1. */
const EM = 14;

const logOf = (view: View | null): Entry[] => {
  const panel = view?.panel?.report.panel;
  return panel && "log" in panel ? panel.log : [];
};

const canSteer = (view: View | null): boolean =>
  Boolean(view?.allowed.some((it) => it === "zoom-in" || it === "zoom-out"));

export class Stage {
  readonly #host: Element & ReactiveControllerHost;
  readonly #send: Send;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #svg: SVGSVGElement | null = null;
  #view: View | null = null;
  /** What the box's size depended on when it was last measured. Measuring forces a layout. */
  #measuredFor = "";
  #glide: { origins: Origins; time: number; isParting: boolean } | null = null;
  #turns = new Map<number, number>();
  #stopMotion = (): void => {};
  #isSteered = false;
  #isApart = false;
  #hadFocus = false;

  constructor(host: Element & ReactiveControllerHost, send: Send) {
    this.#host = host;
    this.#send = send;
    host.addController({
      hostConnected: () => this.#watch(),
      hostDisconnected: () => this.#observer.disconnect(),
      hostUpdate: () => {
        this.#hadFocus = Boolean(host.shadowRoot?.activeElement);
      },
      hostUpdated: () => this.#settle(),
    });
  }

  /** What the reader changed glides to its new place, and so do regions that part or join. */
  receive(view: View): void {
    const before = this.#view;
    const { changedByUser, startsFlight } = view.effects;
    this.#view = view;
    this.#isSteered = before?.picture?.width !== view.picture?.width || canSteer(view);
    if (view.settings) this.#turns = changedByUser ? turnsOf(logOf(before), logOf(view)) : new Map();
    const isApartToggled = Boolean(view.settings) && view.settings?.apart !== this.#isApart;
    this.#isApart = view.settings?.apart ?? this.#isApart;
    const glides = changedByUser || isApartToggled;
    const origins = glides && before?.picture && view.picture && originsOf(before.picture, view.picture);
    if (origins) {
      const isParting = isApartToggled && this.#isApart;
      this.#glide = { origins, time: 0, isParting };
      const show = (time: number): void => {
        this.#glide = time < 1 ? { origins, time, isParting } : null;
        this.#host.requestUpdate();
      };
      this.#move(isApartToggled ? DRIFT_MS : GLIDE_MS, show, isParting ? FADE_MS : 0);
    } else if (startsFlight) {
      this.#glide = null;
      this.#svg?.focus({ preventScroll: true });
      this.#move(FLIGHT_MS, (time) => this.#send({ fly: time }));
    }
  }

  render(context: Context): Markup {
    const { view, words } = context;
    const { picture, cursor, offers } = view;
    const glide = this.#glide;
    const scene = picture && glide ? interpolate(picture, glide.origins, glide.time) : picture;
    const scale = picture && glide ? growth(picture, glide.origins, glide.time) : 1;
    const { width = 0, height = 0, nodes = [] } = scene ?? {};
    const traits = [
      scene?.isWhole && "whole",
      nodes.length <= MOST_FADING && "few",
      canSteer(view) && "steerable",
      this.#isSteered && "steered",
      glide && "gliding",
      glide?.isParting && "parting",
      offers.picking && "picking",
    ];
    const active = cursor !== null && nodes.some(({ value }) => value === cursor) ? nodeId(cursor) : nothing;
    const hasSteering = canSteer(view) && offers.panel;
    // A size in per cent would lay out every text again with each change to the panel.
    return html`<div class="stage ${hasSteering ? "with-steering" : ""}" part="stage">
      <div class="window" translate="no">
        <svg role="tree" tabindex="0" aria-label=${offers.picking ? words.stage.label : words.stage.fixedLabel} aria-activedescendant=${active}
          class=${traits.filter(Boolean).join(" ")} width="${width / EM}em" height="${height / EM}em" viewBox="0 0 ${width} ${height}"
          @focus=${this.#followFocus} @blur=${this.#followFocus} ${ref(this.#attach)}>${scene ? drawing(scene, this.#turns, scale) : nothing}</svg>
      </div>
      ${hasSteering ? steering(context) : nothing}
    </div>`;
  }

  #move(milliseconds: number, show: (time: number) => void, delay = 0): void {
    this.#stopMotion();
    this.#stopMotion = animate(milliseconds, show, delay);
  }

  readonly #attach = (svg: Element | undefined): void => {
    if (!(svg instanceof SVGSVGElement) || svg === this.#svg) return;
    this.#svg = svg;
    this.#watch();
    listenForGestures(svg, this.#send, () => canSteer(this.#view));
  };

  /** Later, since focus may be leaving in the middle of an update. */
  readonly #followFocus = ({ type }: FocusEvent): void =>
    queueMicrotask(() => {
      const losesCursor = this.#view?.cursor !== null && !this.#svg?.matches(":focus");
      if (type === "blur" ? losesCursor : this.#svg?.matches(":focus-visible"))
        this.#send({ focus: type === "focus" });
    });

  #watch(): void {
    this.#measuredFor = "";
    if (this.#svg?.parentElement) this.#observer.observe(this.#svg.parentElement);
  }

  #settle(): void {
    const { picture, tree, panel, offers } = this.#view ?? {};
    const kind = panel?.report.panel.kind;
    const layout = [picture === null, canSteer(this.#view), tree?.id, kind, offers?.panel].join();
    if (layout !== this.#measuredFor) this.#measure();
    this.#measuredFor = layout;
    // The control that was just used may be gone.
    if (this.#hadFocus && !this.#host.shadowRoot?.activeElement) this.#svg?.focus({ preventScroll: true });
  }

  #measure(): void {
    const box = this.#svg?.parentElement;
    if (!box) return;
    // In a hidden slide there is no size yet. This one stands in until there is.
    if (!box.clientWidth) return void (this.#view?.picture || this.#send({ resize: { x: 640, y: 400 } }));
    const scale = Number.parseFloat(getComputedStyle(box).fontSize) / EM;
    this.#send({ resize: { x: box.clientWidth / scale, y: box.clientHeight / scale } });
  }
}
