// A folder's items, to pick from. Each is drawn once it has been scrolled to, and again when it changes.
import { frame } from "./api.js";
import { byId, coalesced, make, messageOf, paint } from "./dom.js";

/** @typedef {{link: HTMLAnchorElement, canvas: HTMLCanvasElement, item: import("./api.js").Item, drawn: number}} Tile */

const side = 192;
const grid = byId("grid", HTMLElement);
const filter = byId("filter", HTMLInputElement);
/** @type {Map<number, Tile>} */
const tiles = new Map();
/** @type {Set<Element>} */
const inView = new Set();

const drawTiles = coalesced(async () => {
  for (const tile of tiles.values()) {
    if (grid.hidden || !inView.has(tile.link) || tile.drawn === tile.item.version) continue;
    tile.drawn = tile.item.version;
    try {
      paint(tile.canvas, await frame({ item: tile.item.id, width: side, height: side, demoTextures: !tile.item.name.endsWith(".mat") }));
      Object.assign(tile.link, { className: "drawn", title: "" });
    } catch (error) {
      Object.assign(tile.link, { className: "failed", title: messageOf(error) });
    }
  }
});

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  drawTiles();
});

function applyFilter() {
  for (const { link, item } of tiles.values()) link.hidden = !item.name.toLowerCase().includes(filter.value.toLowerCase());
}
filter.addEventListener("input", applyFilter);

/** @param {import("./api.js").Item[]} items */
export function updateGrid(items) {
  const ids = new Set(items.map((item) => item.id));
  for (const [id, { link }] of tiles) {
    if (ids.has(id)) continue;
    link.remove();
    tiles.delete(id);
  }
  for (const item of items) {
    const known = tiles.get(item.id);
    if (known) {
      known.item = item;
      continue;
    }
    const canvas = make("canvas", { width: side, height: side });
    const link = make("a", { href: `#${item.id}` }, canvas, item.name);
    tiles.set(item.id, { link, canvas, item, drawn: -1 });
    grid.append(link);
    observer.observe(link);
  }
  applyFilter();
  drawTiles();
}
