// A page's letters, painted over its picture as finely as the screen can show them.
/** @import { Page } from "./types.js" */
import { make } from "./dom.js";

/** In pixels. Phones refuse a canvas much larger than a page of this width. */
const WIDEST = 3000;

/** @type {WeakMap<HTMLCanvasElement, Page>} */
const pages = new WeakMap();

/** It is blank until it is in the document, and `paintThoseInView` is called. @param {Page} page */
export function lettering(page) {
  const canvas = make("canvas", { width: 0, height: 0, ariaHidden: "true" });
  pages.set(canvas, page);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas @param {Page} page @param {number} pixels */
function paint(canvas, { letters: { shapes, runs }, size: [width = 1, height = 1] }, pixels) {
  [canvas.width, canvas.height] = [pixels, Math.round((pixels * height) / width)];
  const pen = pixels > 0 && canvas.getContext("2d");
  if (!pen) return;
  const paths = shapes.map((shape) => new Path2D(shape));
  for (const { ink, matrix, letters } of runs) {
    pen.setTransform(pixels / width, 0, 0, canvas.height / height, 0, 0);
    pen.transform(...matrix);
    pen.fillStyle = ink;
    for (let at = 0, [lastX, lastY] = [0, 0]; at < letters.length; at += 3) {
      const [shape = 0, x = 0, y = 0] = letters.slice(at, at + 3);
      pen.translate(x - lastX, y - lastY);
      pen.fill(/** @type {Path2D} */ (paths[shape]));
      [lastX, lastY] = [x, y];
    }
  }
}

/** Pages more than `reach` windows away give up their pixels. */
export function paintThoseInView(reach = 1) {
  const fineness = devicePixelRatio * Math.ceil(visualViewport?.scale ?? 1);
  for (const canvas of document.querySelectorAll("canvas")) {
    const [page, { top, bottom, width }] = [pages.get(canvas), canvas.getBoundingClientRect()];
    const isNear = bottom > -reach * innerHeight && top < (1 + reach) * innerHeight;
    const pixels = isNear ? Math.min(WIDEST, Math.round(width * fineness)) : 0;
    if (page && pixels !== canvas.width) paint(canvas, page, pixels);
  }
}

addEventListener("scroll", () => paintThoseInView(), { passive: true });
addEventListener("beforeprint", () => paintThoseInView(Infinity));
visualViewport?.addEventListener("resize", () => paintThoseInView());
