// Turns a folder from `shaderlabc build --target essl --plain-uniforms` into three.js materials.
// Shaders see Unity's world, which is three's with z negated.
import * as THREE from 'three';

/** @type {Record<string, string>} */
const STREAMS = {POSITION0: 'position', NORMAL0: 'normal', TANGENT0: 'tangent', COLOR0: 'color'};
/** @type {Record<string, number[]>} */
const PLAIN_TEXELS = {white: [1, 1, 1, 1], black: [0, 0, 0, 0], red: [1, 0, 0, 0], bump: [0.5, 0.5, 1, 1]};
/** ShaderLab's words in three's. @type {Record<string, string>} */
const WORDS = {LEqual: 'LessEqual', GEqual: 'GreaterEqual', Disabled: 'Always',
               Sub: 'Subtract', RevSub: 'ReverseSubtract'};
/** The words for a property's numbers, where one decides the state. */
const SWITCH = ['Off', 'On'], CULL = ['Off', 'Front', 'Back'], OPERATIONS = ['Add', 'Sub', 'RevSub', 'Min', 'Max'];
const TESTS = ['Disabled', 'Never', 'Less', 'Equal', 'LEqual', 'Greater', 'NotEqual', 'GEqual', 'Always'];
const FACTORS = ['Zero', 'One', 'DstColor', 'SrcColor', 'OneMinusDstColor', 'SrcAlpha', 'OneMinusSrcColor', 'DstAlpha',
                 'OneMinusDstAlpha', 'SrcAlphaSaturate', 'OneMinusSrcAlpha'];

/** @type {(value: number) => number} */
export const toLinear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** @type {(property: any, ...names: string[]) => {name: string, arguments: string[]} | undefined} */
export const attributeOf = (property, ...names) => property.attributes.find(({name}) => names.includes(name));

/** @type {(url: string) => Promise<string>} */
const read = (url) => new Promise((resolve, reject) => {
  new THREE.FileLoader().load(url, resolve, undefined, () => reject(new Error(`cannot read ${url}`)));
});

/** @type {(texels: ArrayLike<number>, width?: number, height?: number) => THREE.Texture} */
function textureOf(texels, width = 1, height = 1) {
  const texture = new THREE.DataTexture(new Float32Array(texels), width, height, THREE.RGBAFormat, THREE.FloatType);
  return Object.assign(texture, {wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, flipY: false,
                                 magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter, needsUpdate: true});
}

/** @type {(property: any, value: number) => string[]} */
function keywordsOf(property, value) {
  const toggle = attributeOf(property, 'Toggle', 'MaterialToggle'), off = attributeOf(property, 'ToggleOff');
  const choice = attributeOf(property, 'KeywordEnum')?.arguments[value];
  if (toggle && value !== 0) return [toggle.arguments[0] ?? `${property.name.toUpperCase()}_ON`];
  if (off && value === 0) return [off.arguments[0] ?? `${property.name.toUpperCase()}_OFF`];
  return choice ? [`${property.name}_${choice}`.toUpperCase().replaceAll(' ', '_')] : [];
}

export class UnityShader {
  /** @param {string} folder @returns {Promise<UnityShader>} */
  static async load(folder) {
    const manifest = JSON.parse(await read(`${folder}/manifest.json`));
    const names = Object.keys(manifest.files).filter((name) => name.endsWith('.essl'));
    if (names.length === 0 || names.some((name) => manifest.files[name].blocks.some((block) => block.name)))
      throw new Error('build the shader with --target essl --plain-uniforms');
    await Promise.all(names.map(async (name) => (manifest.files[name].code = await read(`${folder}/${name}`))));
    return new UnityShader(manifest);
  }

  /** @param {any} manifest */
  constructor(manifest) {
    this.manifest = manifest;
    this.isLinear = manifest.colorSpace === 'linear';
    const fits = ({passes}) => passes.some(({variants}) => variants.some(({stages}) => stages.vertex?.essl));
    this.passes = (manifest.subshaders.find(fits) ?? manifest.fallback).passes.filter(({kind, tags}) =>
      kind === 'draw' && ['ForwardBase', 'Always'].includes(tags.LightMode ?? 'Always'));
    /** By the author's names. @type {Map<string, {value: any}>} */
    this.uniforms = new Map();
    /** By the property that enables them. @type {Map<string, string[]>} */
    this.keywords = new Map([['', ['DIRECTIONAL', 'LIGHTPROBE_SH']]]);
    /** @type {Map<object, THREE.RawShaderMaterial>} */
    this.materials = new Map();
    for (const property of manifest.properties) {
      if (property.type !== '2D') {
        if (property.defaultTexture === undefined) this.setProperty(property, property.value);
        continue;
      }
      const gray = this.isLinear ? toLinear(0.5) : 0.5;
      this.set(property.name, textureOf(PLAIN_TEXELS[property.defaultTexture] ?? [gray, gray, gray, 0.5]));
      this.set(`${property.name}_ST`, [1, 1, 0, 0]);
    }
  }

  /** @param {string} name @param {any} value */
  set(name, value) {
    this.uniforms.set(name, Object.assign(this.uniforms.get(name) ?? {}, {value}));
  }

  /** Takes numbers as Unity's inspector shows them. @param {any} property @param {number[]} value */
  setProperty(property, value) {
    const isColor = attributeOf(property, 'Gamma') || (property.type === 'Color' && !attributeOf(property, 'HDR'));
    this.set(property.name, value.map((number, i) => (this.isLinear && isColor && i < 3 ? toLinear(number) : number)));
    this.keywords.set(property.name, keywordsOf(property, value[0]));
  }

  /** @param {any} property @param {string} url @returns {Promise<void>} */
  async setTexture(property, url) {
    const image = await new Promise((resolve, reject) => {
      new THREE.ImageLoader().load(url, resolve, undefined, () => reject(new Error(`cannot read ${url}`)));
    });
    const {width, height} = image, painter = new OffscreenCanvas(width, height).getContext('2d');
    painter.scale(1, -1);  // Row 0 of a texture is its bottom, as in Unity.
    painter.drawImage(image, 0, -height);
    const isColor = this.isLinear && property.defaultTexture !== 'bump' && !attributeOf(property, 'Normal');
    const texels = Float32Array.from(painter.getImageData(0, 0, width, height).data,
                                     (byte, i) => (isColor && i % 4 < 3 ? toLinear(byte / 255) : byte / 255));
    this.set(property.name, textureOf(texels, width, height));
    this.set(`${property.name}_TexelSize`, [1 / width, 1 / height, width, height]);
  }

  /**
   * Sets the built-in uniforms of one directional light and an even ambient one, and draws each forward pass.
   * @param {THREE.WebGLRenderer} renderer @param {THREE.Mesh} mesh @param {THREE.PerspectiveCamera} camera
   * @param {{toLight: THREE.Vector3, ambient: number, seconds: number}} world
   */
  draw(renderer, mesh, camera, {toLight, ambient, seconds}) {
    const mirror = new THREE.Matrix4().makeScale(1, 1, -1);
    const inverse = (matrix) => (matrix.invert ? matrix.clone().invert() : matrix.clone().getInverse(matrix));
    for (const object of [mesh, camera]) object.updateMatrixWorld();
    const toWorld = mirror.clone().multiply(mesh.matrixWorld);
    const view = camera.matrixWorldInverse.clone().multiply(mirror);
    const {width, height} = renderer.domElement, sky = this.isLinear ? toLinear(ambient) : ambient;
    Object.entries({
      unity_ObjectToWorld: toWorld.elements,
      unity_WorldToObject: inverse(toWorld).elements,
      unity_WorldTransformParams: [0, 0, 0, Math.sign(toWorld.determinant())],
      unity_MatrixV: view.elements,
      unity_MatrixInvV: inverse(view).elements,
      unity_MatrixVP: camera.projectionMatrix.clone().multiply(view).elements,
      glstate_matrix_projection: camera.projectionMatrix.elements,
      _WorldSpaceCameraPos: camera.position.clone().applyMatrix4(mirror).toArray(),
      _ProjectionParams: [1, camera.near, camera.far, 1 / camera.far],
      _ScreenParams: [width, height, 1 + 1 / width, 1 + 1 / height],
      _Time: [seconds / 20, seconds, seconds * 2, seconds * 3],
      _WorldSpaceLightPos0: [...toLight.clone().transformDirection(mirror).toArray(), 0],
      _LightColor0: [1, 1, 1, 1],
      unity_OcclusionMaskSelector: [1, 0, 0, 0],
      glstate_lightmodel_ambient: [sky / 2, sky / 2, sky / 2, 0.5],
      unity_SHAr: [0, 0, 0, toLinear(ambient)],
      unity_SHAg: [0, 0, 0, toLinear(ambient)],
      unity_SHAb: [0, 0, 0, toLinear(ambient)],
    }).forEach(([name, value]) => this.set(name, value));

    const scene = new THREE.Scene().add(mesh);
    for (const pass of this.passes) {
      mesh.material = Object.assign(this.#material(this.#variant(pass), mesh.geometry), this.#state(pass.state));
      renderer.render(scene, camera);
    }
  }

  /** From each keyword set, the largest choice that is all enabled, or else the first. @param {any} pass */
  #variant(pass) {
    const enabled = [...this.keywords.values()].flat().filter((keyword) => !pass.skippedKeywords?.includes(keyword));
    const chosen = pass.keywordSets.filter(({kind}) => kind !== 'dynamic_branch').flatMap(({choices}) =>
      choices.filter((choice) => choice.every((keyword) => enabled.includes(keyword)))
          .sort((a, b) => b.length - a.length)[0] ?? choices[0]);
    const wanted = [...new Set(chosen)].sort().join(' ');
    const variant = pass.variants.find(({keywords}) => keywords.join(' ') === wanted);
    if (!variant) throw new Error(`the variant "${wanted}" was not built; build with --vary toggles`);
    return variant;
  }

  /** @param {any} variant @param {THREE.BufferGeometry} geometry @returns {THREE.RawShaderMaterial} */
  #material(variant, geometry) {
    if (this.materials.has(variant)) return this.materials.get(variant);
    const stages = ['vertex', 'fragment'].map((stage) => this.manifest.files[variant.stages[stage].essl]);
    const uniforms = {}, all = this.uniforms;
    for (const {name, codeName, rows, columns, arraySize, default: initial} of
         stages.flatMap(({blocks}) => blocks.flatMap((block) => block.uniforms))) {
      const count = rows * columns * (arraySize || 1);
      uniforms[codeName ?? name] = {
        get value() {
          const numbers = Array.from({length: count}, (_, i) => (all.get(name)?.value ?? initial)?.[i] ?? 0);
          return count === 1 && !arraySize ? numbers[0] : numbers;
        },
      };
    }
    for (const {name, codeName} of stages.flatMap(({resources}) => resources))
      uniforms[codeName] = {get value() { return all.get(name)?.value ?? null; }};
    for (const {semantic, codeName} of stages[0].inputs) {
      const stream = geometry.attributes[STREAMS[semantic] ?? 'uv'];
      if (stream) geometry.setAttribute(codeName, stream);
    }
    // From r120 on, three.js writes the `#version` line itself.
    const [vertexShader, fragmentShader] =
        stages.map(({code}) => (THREE.GLSL3 ? code.replace(/^#version.*/, '') : code));
    const material = new THREE.RawShaderMaterial({uniforms, vertexShader, fragmentShader});
    this.materials.set(variant, Object.assign(material, {glslVersion: THREE.GLSL3}));
    return material;
  }

  /** Culling, depth and blending. @param {any} state @returns {object} */
  #state(state) {
    const word = (value, words) => {
      const chosen = value.startsWith('[') ? words[this.uniforms.get(value.slice(1, -1))?.value[0] ?? 0] : value;
      return WORDS[chosen] ?? chosen;
    };
    const target = state.targets[0], factor = (name) => THREE[`${word(target[name], FACTORS)}Factor`];
    return {
      side: {Off: THREE.DoubleSide, Front: THREE.BackSide, Back: THREE.FrontSide}[word(state.cull, CULL)],
      depthFunc: THREE[`${word(state.zTest, TESTS)}Depth`],
      depthWrite: word(state.zWrite, SWITCH) === 'On',
      blending: THREE.CustomBlending,
      blendEquation: THREE[`${word(target.colorOp, OPERATIONS)}Equation`],
      blendSrc: factor('srcColor'),
      blendDst: factor('dstColor'),
      blendSrcAlpha: factor('srcAlpha'),
      blendDstAlpha: factor('dstAlpha'),
    };
  }
}
