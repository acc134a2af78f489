// A picture for a page of which nobody knows yet whether it is light or dark. An image cannot find that out.

/** It can be read on white and on black. */
const MIDDLE_GREY = "#737d8d";
/** The light theme's surface and text. */
const WHITE = "#ffffff";
const BLACK = "#1b2230";
const AREA_OPACITY = 0.15;

/** A light picture without its background. Nodes and tags have their own, and the rest lets the page through. */
export function forAnyPage(light: string): string {
  const picture = new DOMParser().parseFromString(light, "image/svg+xml");
  picture.querySelector("svg > rect")?.remove();
  for (const path of picture.querySelectorAll("path")) {
    const stroke = path.getAttribute("stroke") ?? "";
    const isGapAroundArea = stroke === WHITE;
    const isArea = stroke === path.getAttribute("fill");
    if (isGapAroundArea) {
      path.remove();
    } else if (isArea) {
      path.setAttribute("fill", withoutWhite(stroke));
      path.setAttribute("stroke", withoutWhite(stroke));
      path.setAttribute("opacity", String(AREA_OPACITY));
    }
  }
  for (const badge of picture.querySelectorAll("g[transform]:not([data-value]) > text")) {
    if (badge.getAttribute("fill") !== WHITE) badge.setAttribute("fill", MIDDLE_GREY);
  }
  for (const line of picture.querySelectorAll(`[stroke="${BLACK}"]`))
    line.setAttribute("stroke", MIDDLE_GREY);
  return new XMLSerializer().serializeToString(picture);
}

/** The colour that looks like this one when it lies on white at an area's opacity. */
function withoutWhite(colour: string): string {
  const channels = (colour.match(/\w\w/g) ?? []).map((hex) => Number.parseInt(hex, 16));
  return `rgb(${channels.map((channel) => Math.round(255 - (255 - channel) / AREA_OPACITY))})`;
}
