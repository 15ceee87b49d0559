// One item: its picture, the controls beside it, and its generated code.
import { frame, generatedCode, inspect } from "./api.js";
import { byId, coalesced, make, messageOf, paint, show } from "./dom.js";
import { Orbit } from "./orbit.js";
import { propertyRows } from "./properties.js";

const largestSide = 1600;
const canvas = byId("picture", HTMLCanvasElement);
const scene = byId("scene", HTMLFormElement);
const time = byId("time", HTMLInputElement);
const play = byId("play", HTMLButtonElement);
const target = byId("target", HTMLSelectElement);

/** @type {import("./api.js").Item | undefined} */
let item;
/** @type {import("./api.js").Values} */
let values = {};
/** @type {Record<string, boolean>} */
let keywords = {};
/** @type {import("./api.js").Property[]} The ones that the controls were made for. */
let properties = [];
/** @type {number | undefined} While it plays: when, on the page's clock, the time was 0. */
let startedAt;
let needsControls = true;
let needsInspection = true;

/** @param {number} id */
function viewOf(id) {
  const form = new FormData(scene);
  const scale = Math.min(1, largestSide / Math.max(canvas.clientWidth, canvas.clientHeight));
  return {
    item: id,
    width: Math.max(1, Math.round(canvas.clientWidth * scale)),
    height: Math.max(1, Math.round(canvas.clientHeight * scale)),
    mesh: form.get("mesh"),
    lights: form.get("lights"),
    lightAngle: Number(form.get("lightAngle")),
    background: form.get("background"),
    skybox: form.has("skybox"),
    ground: form.has("ground"),
    demoTextures: form.has("demoTextures"),
    // The field of view is vertical, so a narrow picture is taken from further away.
    camera: orbit.position().map((x) => x * Math.max(1, canvas.clientHeight / Math.max(canvas.clientWidth, 1))),
    time: time.valueAsNumber || 0,
    values,
    keywords,
  };
}

/** @type {import("./properties.js").Setter} */
function setValue(name, value) {
  if (value === undefined) delete values[name];
  else values[name] = value;
  const driven = properties.find((property) => property.name === name)?.drives ?? [];
  for (const keyword of driven) delete keywords[keyword];
  needsInspection ||= driven.length > 0;
  refresh();
}

/**
 * @param {string[]} choices
 * @param {string[]} enabled
 */
function keywordControl(choices, enabled) {
  const current = choices.find((choice) => enabled.includes(choice)) ?? choices[0];
  /** @param {string} chosen */
  const choose = (chosen) => {
    for (const choice of choices.filter(Boolean)) keywords[choice] = choice === chosen;
    needsInspection = true;
    refresh();
  };
  if (choices.length === 2 && choices[0] === "") {
    const box = make("input", { type: "checkbox", checked: current !== "" });
    box.oninput = () => choose(box.checked ? choices[1] : "");
    return make("label", {}, box, make("span", {}, choices[1]));
  }
  const list = make("select", { ariaLabel: choices.join(" ").trim() }, ...choices.map((choice) => new Option(choice || "none", choice)));
  list.value = current;
  list.oninput = () => choose(list.value);
  return make("label", {}, list);
}

/** @param {import("./api.js").Inspection} inspection */
function showInspection(inspection) {
  // A value is dropped once its property has gone, or the file gives it another type or default.
  for (const { name, type, value } of properties) {
    const now = inspection.properties.find((property) => property.name === name);
    if (now?.type !== type || String(now.value) !== String(value)) delete values[name];
  }
  properties = inspection.properties;
  show("shader", inspection.shader);
  show("warnings", inspection.warnings);
  if (needsControls) {
    const rows = properties.flatMap((property) => propertyRows(property, inspection.images, values, setValue));
    byId("properties", HTMLElement).replaceChildren(...rows);
  }
  const controls = inspection.keywordSets.map((choices) => keywordControl(choices, inspection.keywords));
  byId("keywords", HTMLElement).replaceChildren(...controls);
  if (target.length === 1) target.append(...inspection.targets.map((name) => new Option(`Code: ${name}`, name)));
  needsControls = false;
}

/** After an error, the last good picture stays. */
const refresh = coalesced(async () => {
  if (!item) return;
  const { id } = item;
  const code = byId("code", HTMLElement);
  try {
    if (needsInspection) {
      needsInspection = false;
      const inspection = await inspect(viewOf(id));
      if (item?.id !== id) return;
      showInspection(inspection);
    }
    if (target.value) {
      const stages = await generatedCode(viewOf(id), target.value);
      code.replaceChildren(...stages.flatMap((stage) => [make("h3", {}, stage.title), make("pre", {}, stage.code)]));
    } else {
      if (startedAt !== undefined) time.value = ((performance.now() - startedAt) / 1000).toFixed(2);
      const pixels = await frame(viewOf(id));
      if (item?.id !== id) return;
      paint(canvas, pixels);
      if (startedAt !== undefined) requestAnimationFrame(refresh);
    }
    code.hidden = !target.value;
    show("error", "");
  } catch (error) {
    needsInspection = true;
    code.hidden = true;
    show("error", messageOf(error));
  }
});

const orbit = new Orbit(canvas, refresh);
const restartClock = () => performance.now() - (time.valueAsNumber || 0) * 1000;

function revert() {
  values = {};
  keywords = {};
  needsControls = needsInspection = true;
}

new ResizeObserver(refresh).observe(byId("stage", HTMLElement));
scene.oninput = target.oninput = refresh;
time.oninput = () => {
  if (startedAt !== undefined) startedAt = restartClock();
  refresh();
};
play.onclick = () => {
  startedAt = startedAt === undefined ? restartClock() : undefined;
  play.textContent = startedAt === undefined ? "Play" : "Pause";
  refresh();
};
byId("home", HTMLElement).onclick = () => {
  orbit.reset();
  refresh();
};
byId("revert", HTMLElement).onclick = () => {
  revert();
  refresh();
};

/** @param {import("./api.js").Item | undefined} next */
export function showItem(next) {
  if (next?.id === item?.id && next?.version === item?.version) return;
  if (next?.id !== item?.id) {
    revert();
    canvas.width = 0;
    for (const id of ["shader", "error", "warnings"]) show(id, "");
    for (const id of ["properties", "keywords"]) byId(id, HTMLElement).replaceChildren();
  }
  item = next;
  needsControls = needsInspection = true;
  refresh();
}
