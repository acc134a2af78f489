// A scene as SVG. Every choice of what to draw was made in the core.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import type { Edge, Paint, Point, Scene, SceneNode, Shape } from "../../api/scene.js";
import { properties } from "../views/properties.js";

const ink = (name: string | null): string => (name ? `var(--${name})` : "none");
const dashes = (paint: Paint): string | typeof nothing => (paint.dashed ? "3 4" : nothing);
const translate = ({ x, y }: Point): string => `translate(${x} ${y})`;

export const nodeId = (value: number): string => `node${value}`;

export function shape(it: Shape): SVGTemplateResult {
  if (it.form === "text") {
    return svg`<text x=${it.x} y=${it.y} font-size=${it.size} fill=${ink(it.ink)}>${it.text}</text>`;
  }
  const { fill, stroke, width } = it.paint;
  return it.form === "path"
    ? svg`<path d=${it.d} fill=${ink(fill)} stroke=${ink(stroke)} stroke-width=${width} stroke-dasharray=${dashes(it.paint)}></path>`
    : svg`<rect x=${it.x} y=${it.y} width=${it.width} height=${it.height} rx=${it.rx} fill=${ink(fill)} stroke=${ink(stroke)} stroke-width=${width} stroke-dasharray=${dashes(it.paint)}></rect>`;
}

/** `turns` says which nodes change colour in turn, and in what order. */
export function picture(scene: Scene, turns: ReadonlyMap<number, number>): SVGTemplateResult {
  const wait = (value: number): unknown => properties({ "--turn": turns.get(value) });
  const edge = ({ value, from, to, paint }: Edge): SVGTemplateResult =>
    svg`<line x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} stroke=${ink(paint.stroke)} stroke-width=${paint.width} stroke-dasharray=${dashes(paint)} ${wait(value)}></line>`;
  const node = ({ value, at, region, depth, label, body }: SceneNode): SVGTemplateResult =>
    svg`<g part="node" id=${nodeId(value)} role="treeitem" aria-level=${depth + 1} aria-label=${label} data-value=${value} data-region=${region ?? nothing} transform=${translate(at)} ${wait(value)}>${body.map(shape)}</g>`;
  const trim = (it: SceneNode): SVGTemplateResult =>
    svg`<g transform=${translate(it.at)}>${it.trim.map(shape)}</g>`;
  return svg`<g class="still" aria-hidden="true">${scene.ground.map(shape)}</g>
    <g aria-hidden="true">${scene.edges.map(edge)}</g>
    ${scene.nodes.map(node)}
    <g class="over" aria-hidden="true">${scene.nodes.filter((it) => it.trim.length).map(trim)}</g>
    <g class="over still" aria-hidden="true">${scene.marks.map(shape)}</g>`;
}
