// The npm package in a browser: among three.js's own materials, on a canvas, and in the example pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openBrowser } from "./browser.js";

const project = process.env.WEB_PROJECT;
const [black, red, green, blue, white] = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];

function assertNear(actual, expected, tolerance = 0.02) {
  const [these, those] = [actual.flat(2), expected.flat(2)];
  const isNear = these.length === those.length && these.every((number, i) => Math.abs(number - those[i]) <= tolerance);
  assert.ok(
    isNear,
    `${JSON.stringify(actual, (_, value) => (value.toFixed ? +value.toFixed(3) : value))} is not ${JSON.stringify(expected)}`,
  );
}

test("the runtime is under 300 KB gzipped", () => {
  const sizes = ["wasm", "js"].map(
    (kind) => gzipSync(readFileSync(`${project}/node_modules/shaderlabc/dist/runtime.${kind}`)).length,
  );
  assert.ok(sizes[0] + sizes[1] < 300_000, `${sizes}`);
});

test("the examples type-check against the installed package", () => {
  const tools = new URL("../../node_modules/", import.meta.url).pathname;
  const options = [
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--types",
    "three",
    "--typeRoots",
    `${tools}@types`,
  ];
  assert.equal(
    execFileSync(`${tools}.bin/tsc`, [...options, "three.ts", "webgpu.ts"], { cwd: project, encoding: "utf8" }),
    "",
  );
});

test("in a browser", async (suite) => {
  const browser = await openBrowser();
  const { page, complaints } = await browser.open();
  /** Runs `act` in the page on a new stage, and `check` here on what that gives. */
  const staged = (name, act, check) =>
    suite.test(name, async () => {
      const stage = await page.evaluateHandle(async () => (await import("/page/stage.js")).openStage());
      const result = await stage
        .evaluate(act)
        .finally(() => stage.evaluate((it) => (it.unity.dispose(), it.three.dispose())));
      check(result);
      assert.deepEqual(complaints.splice(0), []);
    });

  for (const shader of ["Diffuse", "Universal Render Pipeline/Simple Lit"]) {
    await page.evaluate((name) => (window.shader = name), shader);
    await staged(
      `${shader} is lit and fogged as three.js's Lambert material is`,
      async ({ THREE, scene, load, quad, probe }) => {
        const color = new THREE.Color(0.8, 0.5, 0.3);
        const mesh = quad(null, [0, 0, 0], 4);
        mesh.rotation.x = -0.5;
        const materials = [
          new THREE.MeshLambertMaterial({ color }),
          (await load(window.shader)).set("_Color", color).set("_BaseColor", color),
        ];
        const sun = new THREE.DirectionalLight("#ffe0c0", 2);
        const lamp = new THREE.PointLight("#80c0ff", 30, 10);
        sun.position.set(1, 2, 1);
        lamp.position.set(-1, 1, 4);
        const changes = [
          () => scene.add(new THREE.AmbientLight("#404060", 2)),
          () => scene.add(new THREE.HemisphereLight("#6080a0", "#604020", 1)),
          () => scene.add(sun),
          () => scene.add(lamp),
          () => window.shader === "Diffuse" && (scene.fog = new THREE.FogExp2("#ffffff", 0.12)),
        ];
        const seen = changes.map(
          (change) => (change(), materials.map((material) => ((mesh.material = material), probe([0, 0])[0]))),
        );
        return [seen.map(([own]) => own), seen.map(([, unity]) => unity)];
      },
      ([own, unity]) => {
        assertNear(unity, own, 0.05);
        assert.ok(own[3][2] > own[2][2] + 0.08);
      },
    );

    // Diffuse takes shadows only from the main light.
    if (shader === "Diffuse") await page.evaluate(() => (window.shader = "Standard"));
    await staged(
      `${shader.replace("Diffuse", "Standard")} and three.js's materials shadow each other`,
      async ({ THREE, scene, load, quad, probe }) => {
        const seen = [];
        for (const light of [
          new THREE.DirectionalLight("white", 4.5),
          new THREE.SpotLight("white", 300, 20),
          new THREE.PointLight("white", 300, 20),
        ]) {
          scene.clear().add(Object.assign(light, { castShadow: true }));
          light.position.set(4, 0, 4);
          quad(await load(window.shader), [0, 1, 0], 2).receiveShadow = true;
          quad(new THREE.MeshLambertMaterial(), [0, -1, 0], 2).receiveShadow = true;
          quad(new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }), [1.2, 0.9, 1.2], 0.6).castShadow = true;
          quad((await load("flat")).set("_Cut", 1), [1.2, -0.9, 1.2], 0.8).castShadow = true;
          seen.push(probe([0, 1.1], [-0.8, 1.1], [0.2, -1.1], [-0.2, -1.1]).map(([level]) => Number(level > 0.2)));
        }
        return seen;
      },
      (seen) => assert.deepEqual(seen, Array(3).fill([0, 1, 0, 1])),
    );
  }

  await staged(
    "the environment is reflected where three.js reflects it",
    async ({ THREE, scene, load, probe }) => {
      const texels = [
        [255, 0, 0],
        [0, 255, 0],
        [0, 0, 255],
        [255, 255, 0],
      ]
        .flatMap((color) => Array(32).fill([...color, 255]))
        .flat();
      const rows = Array.from({ length: 64 }, (_, row) =>
        texels.map((level, i) => (row < 32 && i % 4 < 3 ? level / 4 : level)),
      );
      scene.environment = Object.assign(new THREE.DataTexture(new Uint8Array(rows.flat()), 128, 64), {
        mapping: THREE.EquirectangularReflectionMapping,
        needsUpdate: true,
      });
      const mesh = new THREE.Mesh(new THREE.SphereGeometry(1.5, 64, 64));
      scene.add(mesh);
      const materials = [
        new THREE.MeshStandardMaterial({ metalness: 1, roughness: 0 }),
        (await load("Standard")).set("_Metallic", 1).set("_Glossiness", 1),
      ];
      return materials.map(
        (material) => (
          (mesh.material = material),
          probe([0.6, 0.4], [-0.6, 0.4], [0.6, -0.4], [1.35, 0.35], [-1.35, 0.35])
        ),
      );
    },
    ([own, unity]) => {
      assertNear(unity, own, 0.1);
      assert.equal(new Set(own.map((color) => color.map(Math.round).join())).size, 5);
    },
  );

  await staged(
    "both kinds are depth-tested and sorted among each other",
    async ({ THREE, load, quad, probe }) => {
      const glass = async (color, z) =>
        quad((await load("flat")).set("_Color", color).set("_Source", 5).set("_Destination", 10).set("_Writes", 0), [
          0,
          1,
          z,
        ]).material.unity.setQueue(3000);
      const ownGlass = (color, z) =>
        quad(new THREE.MeshBasicMaterial({ color, transparent: true, opacity: 0.5, depthWrite: false }), [0, 1, z]);
      ownGlass("blue", 0.3);
      await glass([0, 1, 0, 0.5], 0.2);
      ownGlass("red", 0.1);
      await glass([1, 1, 1, 0.5], 0);
      for (const [x, z] of [
        [-1, 0.1],
        [1, -0.1],
      ]) {
        quad((await load("flat")).set("_Color", [1, 0, 0]), [x, -1, z]);
        quad(new THREE.MeshBasicMaterial({ color: "lime" }), [x, -1, 0]);
      }
      return probe([0, 1], [-1, -1], [1, -1]);
    },
    (seen) => assertNear(seen, [[0.1875, 0.3125, 0.5625], red, green]),
  );

  await staged(
    "a stencil masks, and a ColorMask holds",
    async ({ load, quad, probe }) => {
      quad(
        (await load("flat")).set("_Mask", 0).set("_Writes", 0).set("_Operation", 2),
        [-1, 0, 0],
      ).material.unity.setQueue(1999);
      quad((await load("flat")).set("_Test", 3).set("_Mask", 2), [0, 0, 0], 4);
      return probe([-1, 0], [1, 0]);
    },
    (seen) => assertNear(seen, [blue, black]),
  );

  await staged(
    "a grab and the depth texture hold three.js's meshes, and a second pass draws",
    async ({ THREE, load, quad, probe }) => {
      quad(new THREE.MeshBasicMaterial({ color: "blue" }), [-1.4, 0, -2], 2);
      quad((await load("flat")).set("_Color", [1, 0, 0]), [1.2, 0, -1], 2);
      quad(await load("behind"), [0, 0, 0], 4);
      return probe([-1, 0], [1, 0]);
    },
    (seen) =>
      assertNear(seen, [
        [0.7, 1, 0.25],
        [0.6, 0, 0.25],
      ]),
  );

  await staged(
    "instances have their places and colours, in one draw",
    async ({ THREE, three, scene, load, probe }) => {
      const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(), await load("flat"), 2);
      [-1, 1].forEach(
        (x, i) => (
          mesh.setMatrixAt(i, new THREE.Matrix4().setPosition(x, 0, 0)),
          mesh.setColorAt(i, new THREE.Color(i, 1 - i, 0))
        ),
      );
      scene.add(mesh.translateY(1));
      const gl = three.getContext();
      const counts = [];
      const draw = gl.drawElementsInstanced;
      gl.drawElementsInstanced = (...given) => (counts.push(given[4]), draw.apply(gl, given));
      return [probe([-1, 1], [1, 1], [0, 1]), counts];
    },
    (seen) => assertNear(seen, [[green, red, black], 2]),
  );

  await staged(
    "a glTF mesh is skinned and morphed, with its v flipped",
    async ({ THREE, scene, load, probe }) => {
      const geometry = new THREE.PlaneGeometry();
      geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(Array(16).fill(0), 4));
      geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4));
      geometry.morphAttributes.position = [geometry.clone().translate(0, 1, 0).attributes.position];
      const source = new THREE.SkinnedMesh(geometry, new THREE.MeshStandardMaterial());
      source.add(new THREE.Bone()).bind(new THREE.Skeleton(source.children));
      const file = await new (await import("three/addons/exporters/GLTFExporter.js")).GLTFExporter().parseAsync(
        source,
        { binary: true },
      );
      const gltf = await new (await import("three/addons/loaders/GLTFLoader.js")).GLTFLoader().parseAsync(file, "");
      (await import("shaderlabc/three")).markAsGltf(gltf.scene);
      const mesh = gltf.scene.getObjectByProperty("isSkinnedMesh", true);
      const rows = Object.assign(new THREE.DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 255]), 1, 2), {
        needsUpdate: true,
      });
      mesh.material = (await load("flat")).setTexture("_MainTex", rows);
      scene.add(gltf.scene);
      const atRest = probe([0, 0.25], [0, -0.25]);
      mesh.skeleton.bones[0].position.x = 1;
      mesh.morphTargetInfluences[0] = 1;
      return [atRest, probe([1, 1.25], [0, 0.25])];
    },
    (seen) =>
      assertNear(seen, [
        [red, blue],
        [red, black],
      ]),
  );

  await staged(
    "values, textures, keywords and geometry change while it runs",
    async ({ THREE, unity, load, quad, probe }) => {
      const mesh = quad(await load("flat"), [0, 0, 0]);
      const texture = Object.assign(new THREE.DataTexture(new Uint8Array([0, 255, 0, 255])), { needsUpdate: true });
      return [
        () => {},
        () => mesh.material.setTexture("_MainTex", texture),
        () => (texture.image.data.set([0, 0, 255]), (texture.needsUpdate = true)),
        () => mesh.material.setTexture("_MainTex", null).set("_Color", new THREE.Vector4(1, 0, 0, 1)),
        () => (mesh.material = mesh.material.clone()).setKeyword("CUT", true),
        () => mesh.geometry.translate(-0.5, 0, 0),
        () => (mesh.userData.unityValues = unity.createValues().setNumbers("_Color", [0, 1, 0, 1], 4)),
      ].map((change) => (change(), probe([-0.25, 0])[0]));
    },
    (seen) => assertNear(seen, [white, green, blue, red, black, red, green]),
  );

  await staged(
    "a gamma package blends with three.js's materials in gamma",
    async ({ THREE, unity, scene, quad, probe }) => {
      scene.add(new THREE.AmbientLight("white", Math.PI));
      quad((await unity.loadShader("/page/gamma/Diffuse")).set("_Color", [0.5, 0.5, 0.5]), [-1, 0, 0]);
      quad(new THREE.MeshBasicMaterial({ color: "#808080" }), [1, 0, 0]);
      return probe([-1, 0], [1, 0]);
    },
    (seen) => assertNear(seen, [Array(6).fill(0.215)]),
  );

  await staged(
    "what cannot be drawn says what to do, and the next frame is whole",
    async ({ unity, load, quad, probe }) => {
      const { material } = quad((await load("flat")).setKeyword("NEVER_BUILT", true), [0, 0, 0]);
      const messageOf = async (act) =>
        Promise.resolve()
          .then(act)
          .then(
            () => "",
            (error) => error.message,
          );
      const messages = [
        await messageOf(probe),
        await messageOf(() => unity.loadMaterial("/page/gamma/Diffuse/manifest.json")),
      ];
      material.setKeyword("NEVER_BUILT", false);
      return [messages, probe([0, 0])];
    },
    ([[variant, file], seen]) => {
      assert.match(variant, /was not built; build it with `--variants used --vary NEVER_BUILT`/);
      assert.match(file, /is not a `.material.json` file/);
      assertNear(seen, [white]);
    },
  );

  await staged(
    "materials share their textures, and all that was made is freed",
    async ({ THREE, three, unity, scene, quad, probe }) => {
      const gl = three.getContext();
      const alive = { Texture: new Set(), Buffer: new Set(), Program: new Set(), Sampler: new Set() };
      for (const [kind, objects] of Object.entries(alive)) {
        const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
        gl[`create${kind}`] = () => [...objects.add(create.call(gl))].pop();
        gl[`delete${kind}`] = (object) => (objects.delete(object), remove.call(gl, object));
      }
      const load = () => unity.loadMaterial("/page/a%20%23b/tiles.material.json");
      const materials = await Promise.all([load(), load()]);
      const counts = [alive.Texture.size];
      const mesh = quad(materials[1], [0, 0, 0]);
      scene.add(new THREE.AmbientLight("white", Math.PI));
      materials[0].dispose();
      const [color] = probe([0.1, 0.1]);
      const before = alive.Texture.size;
      materials[1].dispose();
      await new Promise((resolve) => setTimeout(resolve));
      counts.push(before - alive.Texture.size);
      mesh.geometry.dispose();
      unity.dispose();
      return [color, counts, Object.values(alive).map((objects) => objects.size)];
    },
    ([color, counts, left]) => {
      assert.ok(color[0] > 0.05);
      assert.deepEqual(
        [counts, left],
        [
          [2, 2],
          [0, 0, 0, 0],
        ],
      );
    },
  );

  await suite.test("a built material is upright and the same on a WebGL canvas and a WebGPU texture", async () => {
    const [webgl, webgpu] = await page.evaluate(async () => {
      const { Renderer } = await import("shaderlabc");
      const draw = async (api) => {
        const device = await (await import("/page/player.js")).openDevice(api);
        const renderer = await Renderer.create(device);
        const mesh = renderer.createMesh({
          positions: [-2, 0, 0, 0, 3, 0, 2, 0, 0],
          uvs: [[0, 0, 0.5, 1, 1, 0]],
          indices: [0, 1, 2],
        });
        const models = [{ mesh, material: await renderer.loadMaterial("/page/a%20%23b/tiles.material.json") }];
        const scene = {
          camera: { position: [0, 0, -2], forward: [0, 0, 1] },
          lights: [{ type: "directional", direction: [0, 0, 1] }],
          models,
        };
        if (api === "webgpu") {
          const texture = device.createTexture({ size: [16, 16], format: "rgba8unorm", usage: 0x14 });
          renderer.render(scene, texture);
          return [...(await renderer.api.read(renderer.api.importTexture(texture)))];
        }
        device.canvas.width = device.canvas.height = 16;
        renderer.render(scene);
        const pixels = new Uint8Array(1024);
        device.readPixels(0, 0, 16, 16, device.RGBA, device.UNSIGNED_BYTE, pixels);
        return [...pixels].map((_, i) => pixels[i ^ 0x3c0] / 255);
      };
      return [await draw("webgl"), await draw("webgpu")];
    });
    assertNear(webgpu, webgl, 0.03);
    assert.ok(webgl[4 * (4 * 16 + 8)] > 0.2 && webgl[4 * (12 * 16 + 8)] === 0);
    assert.deepEqual(complaints.splice(0), []);
  });

  await suite.test("the two example pages show the same scene", async () => {
    const pictures = [];
    for (const name of ["three", "webgpu"]) {
      const example = await browser.open("page/index.html");
      // One frame, at a fixed time.
      await example.page.addInitScript(() => {
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (draw) =>
          request(() => {
            if (window.picture) return;
            draw(1000);
            const small = new OffscreenCanvas(32, 20).getContext("2d");
            if (!document.body.dataset.drawn) return;
            small.drawImage(document.querySelector("canvas"), 0, 0, 32, 20);
            window.picture = [...small.getImageData(0, 0, 32, 20).data];
          });
      });
      await example.page.goto(new URL(`/${name}.html`, example.page.url()).href);
      pictures.push(
        await (await example.page.waitForFunction(() => window.picture, null, { polling: 100 })).jsonValue(),
      );
      assert.deepEqual(example.complaints, []);
    }
    const differing = pictures[0].filter((level, i) => Math.abs(level - pictures[1][i]) > 24).length;
    assert.ok(new Set(pictures[0]).size > 100 && differing < 0.05 * pictures[0].length, `${differing}`);
  });
  await browser.close();
});
