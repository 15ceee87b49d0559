// Replays the recording in the current folder on `webgl` or `webgpu`. Writes each case's result, and prints their errors.
import { writeFileSync } from "node:fs";
import { openBrowser } from "./browser.js";

const browser = await openBrowser();
const { page, complaints } = await browser.open();
const player = await page.evaluateHandle(
  async (api) => (await import("/page/player.js")).openPlayer(api),
  process.argv[2],
);
const errors = [];
for (let index = 0, count = await player.evaluate((it) => it.count); index < count; ++index) {
  const { error, result } = await player.evaluate((it, index) => it.play(index), index);
  writeFileSync(`${index}.result`, Buffer.from(result, "base64"));
  errors.push([error, ...complaints.splice(0, 3)].join(""));
  complaints.length = 0;
}
await browser.close();
console.log(JSON.stringify(errors));
