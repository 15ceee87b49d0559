// Runs page/benchmark.js. WEB_PROJECT is the folder that `install` made.
import { openBrowser } from "./browser.js";

const browser = await openBrowser();
const { page } = await browser.open();
console.log("objects materials shadows   three.js  shaderlabc  ratio");
for (const [objects, materials, shadows] of [
  [1000, 1, false],
  [1000, 20, false],
  [1000, 1, true],
  [10, 1, false],
]) {
  const [own, unity] = await page.evaluate(async (scene) => (await import("/page/benchmark.js")).measure(scene), {
    objects,
    materials,
    shadows,
  });
  console.log(
    [objects, materials, shadows, `${own.toFixed(2)} ms`, `${unity.toFixed(2)} ms`, (unity / own).toFixed(2)]
      .map((cell) => `${cell}`.padStart(8))
      .join(" "),
  );
}
await browser.close();
