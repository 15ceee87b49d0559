// The server's calls. Each is a POST of JSON.

/**
 * @typedef {{id: number, name: string, version: number}} Item
 * @typedef {{name: string, arguments: string[]}} Attribute
 * @typedef {object} Property
 * @property {string} name
 * @property {string} label
 * @property {string} type As ShaderLab spells it.
 * @property {number[]} value Of a texture, its tiling and offset.
 * @property {number[]} range
 * @property {string} texture The name of the one that it starts with.
 * @property {string[]} drives The keywords that its value turns on and off.
 * @property {Attribute[]} attributes
 * @typedef {object} Inspection
 * @property {string} shader
 * @property {Property[]} properties
 * @property {string[][]} keywordSets
 * @property {string[]} keywords Those that are on.
 * @property {string[]} images
 * @property {string[]} targets
 * @property {string} warnings
 * @typedef {Record<string, number | number[] | {image: number}>} Values
 * @typedef {{item: number} & Record<string, unknown>} View See `readView` in view.cpp.
 */

/**
 * Throws an error whose message is the server's text.
 * @param {string} name
 * @param {object} body
 */
async function post(name, body) {
  const response = await fetch(name, { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @returns {Promise<{items: Item[], isFolder: boolean}>} */
export const listItems = async () => (await post("items", {})).json();

/** @type {(view: View) => Promise<Inspection>} */
export const inspect = async (view) => (await post("inspect", view)).json();

/** @type {(view: View, target: string) => Promise<{title: string, code: string}[]>} */
export const generatedCode = async (view, target) => (await post("code", { ...view, target })).json();

/** @param {View} view */
export async function frame(view) {
  const response = await post("frame", view);
  return new ImageData(new Uint8ClampedArray(await response.arrayBuffer()), Number(response.headers.get("X-Width")));
}
