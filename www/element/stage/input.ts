// What pointing and typing at the picture mean.

import type { Direction } from "../../api/figure.js";
import type { Point } from "../../api/scene.js";
import { onKey } from "../keys.js";
import type { Session } from "../session.js";
import { listenForGestures } from "./gestures.js";
import type { Stage } from "./stage.js";

/** A tap this far outside a node still counts for it. */
const TAP_REACH = 12;
const SLOT_HALF = { x: 8, y: 8 };

type Target = { at: Point; half?: Point };

function nearest<T extends Target>(targets: T[], point: Point, reach: number): T | undefined {
  const gap = ({ at, half = SLOT_HALF }: Target): number =>
    Math.hypot(Math.max(Math.abs(point.x - at.x) - half.x + half.y, 0), point.y - at.y) - half.y;
  return targets.reduce<T | undefined>(
    (best, it) => (gap(it) <= (best ? gap(best) : reach) ? it : best),
    undefined,
  );
}

export function listenToStage(svg: SVGSVGElement, session: Session, stage: Stage): void {
  listenForGestures(svg, {
    canSteer: () => stage.canSteer,
    steer: (by, factor, about) => stage.steer(by, factor, about),
    hover(at) {
      const node = at && !session.attention.isEditing && nearest(stage.scene?.nodes ?? [], at, 2);
      const hovered = node ? node.value : null;
      // Only the plain regions have a preview, and redrawing for nothing would cut transitions short.
      const { mode, overlay, predict } = session.model.shown;
      if (mode === "regions" && overlay === "none" && !predict) session.attend({ hovered });
    },
    tap(at, element) {
      const { nodes = [], slots = [], isWhole } = stage.scene ?? {};
      const clicked =
        element instanceof Element ? element.closest<SVGElement>("[data-value]")?.dataset.value : undefined;
      const target = clicked
        ? { value: Number(clicked) }
        : nearest([...nodes, ...slots], at, isWhole ? TAP_REACH : 4);
      if (!target) {
        if (!isWhole) stage.zoom(4, at);
      } else if ("isLeft" in target) {
        session.editor.edit(target.isLeft ? "add-left" : "add-right", target.value);
      } else {
        const selects = session.attention.isEditing;
        session.attend({ cursor: selects ? target.value : null });
        if (!selects || session.model.shown.x === null) session.act("pick", target.value);
        resumeAt = target.value;
      }
    },
  });

  /** Where the cursor last was, or the last node clicked. */
  let resumeAt: number | null = null;
  const cursor = (): number => {
    const { loaded } = session.model;
    const candidates = [session.attention.cursor, resumeAt];
    return (
      candidates.find((node) => node !== null && loaded?.reading.core.has(node)) ??
      loaded?.figure.focus() ??
      0
    );
  };

  svg.addEventListener("focus", () => {
    if (svg.matches(":focus-visible")) session.attend({ cursor: cursor() });
  });
  svg.addEventListener("blur", () => {
    resumeAt = session.attention.cursor ?? resumeAt;
    // Focus may be leaving because the element is being removed in the middle of an update.
    queueMicrotask(
      () => session.attention.isEditing || svg.matches(":focus") || session.attend({ cursor: null }),
    );
  });
  svg.addEventListener("keydown", (event) => {
    const move = (direction: Direction) => (): void =>
      session.attend({ cursor: session.model.loaded?.figure.neighbour(cursor(), direction) ?? cursor() });
    const pick = (): void => {
      session.attend({ cursor: cursor() });
      session.act("pick", cursor());
    };
    // While stepping, the plain keys are the transport's.
    const isFree = session.report?.panel.kind !== "steps";
    const { editor } = session;
    onKey(event, {
      ArrowUp: move("up"),
      ArrowDown: move("down"),
      ArrowLeft: isFree && move("left"),
      ArrowRight: isFree && move("right"),
      "Shift+ArrowLeft": move("left"),
      "Shift+ArrowRight": move("right"),
      Enter: pick,
      " ": isFree && pick,
      "+": () => stage.zoom(2),
      "=": () => stage.zoom(2),
      "-": () => stage.zoom(1 / 2),
      0: () => stage.fit(),
      ...(session.attention.isEditing && {
        l: () => editor.edit("add-left", cursor()),
        r: () => editor.edit("add-right", cursor()),
        s: () => editor.edit("swap", cursor()),
        Delete: () => editor.edit("remove", cursor()),
        Backspace: () => editor.edit("remove", cursor()),
      }),
    });
  });
}
