// Controls for a shader's properties, by their types and attributes, as Unity's inspector has them.
import { make } from "./dom.js";

/**
 * @typedef {import("./api.js").Property} Property
 * @typedef {import("./api.js").Values} Values
 * @typedef {(name: string, value: Values[string] | undefined) => void} Setter Undefined stands for the first value.
 */

/**
 * Unity's enums that `[Enum]` names, in the order of their numbers.
 * @type {Map<string, string>}
 */
const unityEnums = new Map([
  ["CullMode", "Off Front Back"],
  ["CompareFunction", "Disabled Never Less Equal LessEqual Greater NotEqual GreaterEqual Always"],
  ["BlendMode", "Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha OneMinusDstAlpha SrcAlphaSaturate OneMinusSrcAlpha"],
  ["BlendOp", "Add Subtract ReverseSubtract Min Max"],
  ["StencilOp", "Keep Zero Replace IncrementSaturate DecrementSaturate Invert IncrementWrap DecrementWrap"],
]);

/**
 * The attribute's arguments, where the property has it.
 * @param {Property} property
 * @param {string} name
 */
function attribute(property, name) {
  return property.attributes.find((found) => found.name.replace(/^Material|Drawer$/g, "") === name)?.arguments;
}

/** @param {number} value */
const tidy = (value) => String(Number(value.toPrecision(5)));

/**
 * @param {number} value
 * @param {string} ariaLabel
 * @param {(value: number) => void} onInput
 */
function numberBox(value, ariaLabel, onInput) {
  const box = make("input", { type: "number", step: "any", value: tidy(value), ariaLabel });
  box.oninput = () => Number.isFinite(box.valueAsNumber) && onInput(box.valueAsNumber);
  return box;
}

/**
 * @param {number[]} vector
 * @param {string} label
 * @param {(vector: number[]) => void} onInput
 */
function vectorBoxes(vector, label, onInput) {
  const now = [...vector];
  return now.map((value, i) =>
    numberBox(value, `${label} ${"xyzw"[i]}`, (typed) => {
      now[i] = typed;
      onInput([...now]);
    }),
  );
}

/**
 * @param {Property} property
 * @returns {[string, number][]} Empty where it is no enum.
 */
function choicesOf(property) {
  const listed = attribute(property, "Enum") ?? [];
  if (listed.length > 1) return listed.flatMap((name, i) => (i % 2 ? [] : [[name, Number(listed[i + 1])]]));
  const names = attribute(property, "KeywordEnum") ?? unityEnums.get(listed[0]?.replace(/.*\./, ""))?.split(" ") ?? [];
  return names.map((name, i) => [name, i]);
}

/**
 * @param {Property} property
 * @param {number} value
 * @param {(value: number) => void} set
 */
function sliderControls(property, value, set) {
  const isWhole = attribute(property, "IntRange") !== undefined;
  const power = Math.abs(Number(attribute(property, "PowerSlider")?.[0])) || 1;
  /** @type {(x: number, exponent: number) => number} */
  const curved = (x, exponent) => Math.sign(x) * Math.abs(x) ** exponent;
  const [min, max] = property.range.map((end) => String(curved(end, 1 / power)));
  const slider = make("input", { type: "range", min, max, step: isWhole ? "1" : "any", ariaLabel: property.label });
  slider.valueAsNumber = curved(value, 1 / power);
  const box = numberBox(value, `${property.label} value`, (typed) => {
    slider.valueAsNumber = curved(typed, 1 / power);
    set(typed);
  });
  slider.oninput = () => {
    box.value = tidy(curved(slider.valueAsNumber, power));
    set(box.valueAsNumber);
  };
  return [slider, box];
}

/**
 * @param {Property} property
 * @param {number} value
 * @param {(value: number) => void} set
 */
function numberControls(property, value, set) {
  const ariaLabel = property.label;
  if (["Toggle", "ToggleOff", "ToggleUI"].some((name) => attribute(property, name))) {
    const box = make("input", { type: "checkbox", checked: value !== 0, ariaLabel });
    box.oninput = () => set(Number(box.checked));
    return [box];
  }
  const choices = choicesOf(property);
  if (choices.length > 0) {
    const list = make("select", { ariaLabel }, ...choices.map(([name, number]) => new Option(name, String(number))));
    list.value = String(value);
    list.oninput = () => set(Number(list.value));
    return [list];
  }
  if (property.type === "Range") return sliderControls(property, value, set);
  return [numberBox(value, ariaLabel, (typed) => set(property.type === "Float" ? typed : Math.trunc(typed)))];
}

/**
 * @param {Property} property
 * @param {number[]} color
 * @param {(color: number[]) => void} set
 */
function colorControls(property, color, set) {
  let intensity = Math.max(1, ...color.slice(0, 3));
  let rgb = color.slice(0, 3).map((channel) => Math.max(channel, 0) / intensity);
  let alpha = color[3];
  const send = () => set([...rgb.map((channel) => channel * intensity), alpha]);
  const hex = rgb.map((channel) => Math.round(channel * 255).toString(16).padStart(2, "0")).join("");
  const picker = make("input", { type: "color", value: `#${hex}`, ariaLabel: property.label });
  picker.oninput = () => {
    rgb = [1, 3, 5].map((at) => parseInt(picker.value.slice(at, at + 2), 16) / 255);
    send();
  };
  const alphaBox = numberBox(alpha, `${property.label} alpha`, (typed) => {
    alpha = typed;
    send();
  });
  const intensityBox = numberBox(intensity, `${property.label} intensity`, (typed) => {
    intensity = typed;
    send();
  });
  const hdr = attribute(property, "HDR") ? [make("small", {}, "×"), intensityBox] : [];
  return [picker, make("small", {}, "α"), alphaBox, ...hdr];
}

/** @type {(label: string, title: string, controls: HTMLElement[]) => HTMLElement} */
const row = (label, title, controls) => make("div", { className: "row" }, make("span", { title }, label), ...controls);

/**
 * @param {Property} property
 * @param {string[]} images
 * @param {Values} values
 * @param {Setter} set
 */
function textureRows(property, images, values, set) {
  const { name, label } = property;
  const list = make("select", { ariaLabel: label }, new Option(property.texture || "default", ""), ...images.map((image, i) => new Option(image, String(i))));
  const chosen = values[name];
  list.value = typeof chosen === "object" && "image" in chosen ? String(chosen.image) : "";
  list.oninput = () => set(name, list.value === "" ? undefined : { image: Number(list.value) });
  if (attribute(property, "NoScaleOffset") || property.type !== "2D") return [row(label, name, [list])];
  const placed = values[`${name}_ST`];
  const boxes = vectorBoxes(Array.isArray(placed) ? placed : property.value, `${label} tiling`, (st) => set(`${name}_ST`, st));
  return [row(label, name, [list]), row("\u2003Tiling, offset", `${name}_ST`, boxes)];
}

/**
 * @param {Property} property
 * @param {string[]} images
 * @param {Values} values What the user has set.
 * @param {Setter} set
 * @returns {HTMLElement[]}
 */
export function propertyRows(property, images, values, set) {
  if (attribute(property, "HideInInspector")) return [];
  const { name, label, type } = property;
  const value = values[name];
  const vector = Array.isArray(value) ? value : property.value;
  /** @param {number | number[]} changed */
  const setOwn = (changed) => set(name, changed);
  const controls =
    type === "Color" ? colorControls(property, vector, setOwn)
    : type === "Vector" ? vectorBoxes(vector, label, setOwn)
    : ["Float", "Range", "Int", "Integer"].includes(type) ? numberControls(property, typeof value === "number" ? value : vector[0], setOwn)
    : undefined;
  const rows = controls ? [row(label || name, name, controls)] : textureRows(property, images, values, set);
  if (attribute(property, "Space")) rows[0].classList.add("spaced");
  const header = attribute(property, "Header");
  return header ? [make("h3", {}, header.join(", ")), ...rows] : rows;
}
