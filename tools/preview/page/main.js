// Asks the server for changes, and shows the grid or the item that the address names.
import { listItems } from "./api.js";
import { byId, coalesced, show } from "./dom.js";
import { updateGrid } from "./grid.js";
import { showItem } from "./item.js";

const pollMilliseconds = 100;

const update = coalesced(async () => {
  const listing = await listItems().catch(() => undefined);
  byId("offline", HTMLElement).hidden = listing !== undefined;
  if (!listing) return;
  const { items, isFolder } = listing;
  const item = isFolder ? items.find(({ id }) => location.hash === `#${id}`) : items[0];
  byId("item", HTMLElement).hidden = !item;
  byId("back", HTMLElement).hidden = !item || !isFolder;
  byId("grid", HTMLElement).hidden = byId("filter", HTMLElement).hidden = Boolean(item);
  const name = item?.name ?? `${items.length} ${items.length === 1 ? "shader or material" : "shaders and materials"}`;
  if (document.title !== name) show("name", (document.title = name));
  showItem(item);
  if (!item) updateGrid(items);
});

addEventListener("hashchange", update);
setInterval(update, pollMilliseconds);
update();
