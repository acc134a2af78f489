// A picture as SVG. Every choice of what to draw was made in the core.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Edge, Node, Paint, Picture, Point, Shape, Tag } from "../../core/generated/types.js";
import { properties } from "../views/properties.js";

const ink = (name: string | null): string => (name ? `var(--${name})` : "none");
const dashes = (paint: Paint): string | typeof nothing => (paint.dashed ? "3 4" : nothing);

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

/** Keeps edges from showing through a faded node. */
function backing(body: Shape | undefined): SVGTemplateResult | typeof nothing {
  if (body?.form !== "rect") return nothing;
  return svg`<g class="backing">${shape({ ...body, paint: { ...body.paint, fill: "surface", stroke: "surface" } })}</g>`;
}

/** `turns` says which nodes change colour in turn, and in what order. `scale` is a factor on their size. */
export function drawing(
  picture: Picture,
  turns: ReadonlyMap<number, number>,
  scale: number,
): SVGTemplateResult {
  const { tags, highlight } = picture;
  const litNodes = new Set(highlight?.nodes);
  const litEdges = new Set(highlight?.edges);
  const litGround = new Set(highlight?.ground);
  const fade = (isLit?: boolean): string | typeof nothing => (highlight && !isLit ? "faded" : nothing);
  const place = ({ x, y }: Point): string => `translate(${x} ${y})${scale === 1 ? "" : ` scale(${scale})`}`;
  const wait = (value: number): unknown => properties({ "--turn": turns.get(value) });
  const ground = (it: Shape, index: number): SVGTemplateResult =>
    svg`<g class=${fade(litGround.has(index))}>${shape(it)}</g>`;
  const edge = ({ value, from, to, paint }: Edge): SVGTemplateResult =>
    svg`<line class=${fade(litEdges.has(value))} x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} stroke=${ink(paint.stroke)} stroke-width=${paint.width} stroke-dasharray=${dashes(paint)} ${wait(value)}></line>`;
  const node = ({ value, at, region, isX, depth, label, body }: Node): SVGTemplateResult =>
    svg`<g part="node" id=${nodeId(value)} class=${fade(litNodes.has(value))} role="treeitem" aria-level=${depth + 1} aria-label=${label} data-value=${value} data-region=${isX ? "x" : (region ?? nothing)} ?data-highlighted=${litNodes.has(value)} transform=${place(at)} ${wait(value)}>${highlight && !litNodes.has(value) ? backing(body[0]) : nothing}${body.map(shape)}</g>`;
  const trim = (it: Node): SVGTemplateResult =>
    svg`<g class=${fade(litNodes.has(it.value))} transform=${place(it.at)}>${it.trim.map(shape)}</g>`;
  const tag = ({ region, shapes, isLit }: Tag): SVGTemplateResult =>
    svg`<g part=${region ? "tag" : nothing} data-names=${region ?? nothing} class=${fade(isLit)}>${shapes.map(shape)}</g>`;
  return svg`<g class="still" aria-hidden="true">${picture.ground.map(ground)}</g>
    <g aria-hidden="true">${picture.edges.map(edge)}</g>
    ${picture.nodes.map(node)}
    <g class="over" aria-hidden="true">${picture.nodes.filter((it) => it.trim.length).map(trim)}</g>
    <g class="marks still" aria-hidden="true">${picture.marks.map(shape)}${tags.map(tag)}</g>`;
}
