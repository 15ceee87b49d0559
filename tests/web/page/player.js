// Makes the calls that ../recorder.cpp wrote down.
import { Renderer } from "shaderlabc";

export async function openDevice(api) {
  if (api === "webgl") return document.createElement("canvas").getContext("webgl2");
  return (await navigator.gpu.requestAdapter()).requestDevice();
}

export async function openPlayer(api) {
  const renderer = await Renderer.create(await openDevice(api), { culls: false });
  const recording = await (await fetch("/work/recording.json")).json();
  const blobs = await (await fetch("/work/recording.bin")).arrayBuffer();
  const shaders = await Promise.all(
    recording.pipelines.map((pipeline, i) => renderer.loadShader(`/work/${i}.slpk`, { pipeline })),
  );
  const textures = new Map();
  const meshes = new Map();

  const bytesOf = ({ $bytes: [start, size] }) => blobs.slice(start, start + size);
  const apply = (values, settings) => settings.reduce((to, [setter, ...given]) => to[setter](...revive(given)), values);
  function meshOf(place) {
    const { uvs, indices, bones, ...floats } = recording.meshes[place];
    const data = Object.fromEntries(
      Object.entries(floats).map(([name, blob]) => [name, new Float32Array(bytesOf(blob))]),
    );
    data.uvs = uvs.map((blob) => new Float32Array(bytesOf(blob)));
    return renderer.createMesh({
      ...data,
      indices: new Uint32Array(bytesOf(indices)),
      bones: new Uint32Array(bytesOf(bones)),
    });
  }
  function revive(json) {
    if (json === null || typeof json !== "object") return json ?? undefined;
    if (Array.isArray(json)) return json.map(revive);
    if ("$bytes" in json) return new Uint8Array(bytesOf(json));
    if ("$texture" in json) return textures.get(json.$texture);
    if ("$values" in json) return apply(renderer.createValues(), json.$values);
    if ("$material" in json)
      return apply(renderer.createMaterial(shaders[json.$material]).setQueue(json.queue), json.settings);
    if ("$mesh" in json) return meshes.get(json.$mesh) ?? meshes.set(json.$mesh, meshOf(json.$mesh)).get(json.$mesh);
    return Object.fromEntries(Object.entries(json).map(([name, member]) => [name, revive(member)]));
  }

  async function play(index) {
    let frame;
    let result = new Uint8Array();
    let error = "";
    for (const [call, json] of recording.cases[index].calls) {
      // A later case may use a texture that is made after the failure.
      if (error !== "" && call !== "createTexture") continue;
      try {
        const given = revive(json);
        if (call.startsWith("create")) textures.set(given[0], renderer[call](...given.slice(1)));
        else if (call === "begin") frame = renderer.begin(...given);
        else if (call.startsWith("read")) result = await renderer.api[call](...given);
        else frame[call](...given);
      } catch (failure) {
        error = failure.message;
      }
    }
    return { error, result: new Uint8Array(result.buffer ?? result).toBase64() };
  }
  return { count: recording.cases.length, play };
}
