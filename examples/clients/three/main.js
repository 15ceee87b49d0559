// The page: a sphere, and a control for each of the shader's properties.
import * as THREE from 'three';

import {attributeOf, UnityShader} from './shaderlab.js';

const query = new URLSearchParams(location.search);

/** @type {(tag: string, members: object) => any} */
const element = (tag, members) => Object.assign(document.createElement(tag), members);

/** @type {(error: Error) => void} */
const complain = (error) => (document.querySelector('output').textContent = error.message);

/** @type {(shader: UnityShader, property: any) => HTMLElement[]} */
function controlsOf(shader, property) {
  const {name, type} = property, value = [...property.value];
  const input = (members, read, tag = 'input') => element(tag, {name, ...members, oninput({target}) {
    read(target);
    shader.setProperty(property, value);
  }});
  const number = (i, members) => input({type: 'number', step: 'any', ...members, value: value[i]},
                                       (target) => (value[i] = Number(target.value)));
  if (type === '2D') {
    const oninput = ({target}) => shader.setTexture(property, URL.createObjectURL(target.files[0])).catch(complain);
    return [element('input', {name, type: 'file', accept: 'image/*', oninput})];
  }
  if (type === 'Color') {
    const hex = value.slice(0, 3).map((c) => Math.round(Math.min(c, 1) * 255).toString(16).padStart(2, '0')).join('');
    const read = (target) => value.splice(0, 3, ...target.value.match(/\w\w/g).map((c) => parseInt(c, 16) / 255));
    return [input({type: 'color', value: `#${hex}`}, read), number(3)];
  }
  if (attributeOf(property, 'Toggle', 'ToggleOff', 'MaterialToggle'))
    return [input({type: 'checkbox', checked: value[0] !== 0}, (target) => (value[0] = Number(target.checked)))];
  if (attributeOf(property, 'KeywordEnum')) {
    const select = input({}, (target) => (value[0] = target.selectedIndex), 'select');
    attributeOf(property, 'KeywordEnum').arguments
        .forEach((text, i) => select.add(new Option(text, text, false, i === value[0])));
    return [select];
  }
  if (type === 'Range') return [number(0, {type: 'range', min: property.range[0], max: property.range[1]})];
  if (type === 'Vector') return [0, 1, 2, 3].map((i) => number(i));
  return ['Float', 'Int', 'Integer'].includes(type) ? [number(0)] : [];
}

/** @returns {THREE.Mesh} */
function sphere() {
  const geometry = new (THREE.SphereBufferGeometry ?? THREE.SphereGeometry)(0.5, 64, 32, -Math.PI / 2);
  const {normal} = geometry.attributes, tangents = [];
  for (let i = 0; i < normal.count; ++i)
    tangents.push(...new THREE.Vector3(normal.getZ(i), 0, -normal.getX(i)).normalize().toArray(), 1);
  geometry.setAttribute('tangent', new THREE.Float32BufferAttribute(tangents, 4));
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(tangents.map(() => 1), 4));
  return new THREE.Mesh(geometry);
}

/**
 * Shaders write and blend linear colour, which a canvas cannot hold.
 * @type {(map: THREE.Texture, isLinear: boolean) => THREE.Scene}
 */
function displayOf(map, isLinear) {
  const material = new THREE.ShaderMaterial({
    uniforms: {map: {value: map}, isLinear: {value: isLinear}},
    vertexShader: 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1.0); }',
    fragmentShader: `varying vec2 at; uniform sampler2D map; uniform bool isLinear;
      void main() {
        vec3 c = clamp(texture2D(map, at).rgb, 0.0, 1.0);
        vec3 encoded = mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
        gl_FragColor = vec4(isLinear ? encoded : c, 1.0);
      }`,
    depthTest: false,
  });
  return new THREE.Scene().add(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material));
}

/** @returns {Promise<void>} */
async function main() {
  const shader = await UnityShader.load(query.get('shader') ?? 'out/tiles');
  for (const property of shader.manifest.properties) {
    if (query.has(property.name)) await shader.setTexture(property, query.get(property.name));
    if (attributeOf(property, 'HideInInspector')) continue;
    const label = element('label', {textContent: property.label});
    label.append(...controlsOf(shader, property));
    document.querySelector('form').append(label);
  }

  const canvas = document.querySelector('canvas');
  const renderer =
      Object.assign(new THREE.WebGLRenderer({canvas, context: canvas.getContext('webgl2')}), {autoClear: false});
  const target = new THREE.WebGLRenderTarget(canvas.width, canvas.height, {type: THREE.HalfFloatType});
  const mesh = sphere(), display = displayOf(target.texture, shader.isLinear);
  const camera = new THREE.PerspectiveCamera(35, 1, 0.1, 100);
  camera.position.set(0, 0.75, 2.2);
  camera.lookAt(0, 0, 0);
  const draw = (milliseconds = 0) => {
    try {
      renderer.setRenderTarget(target);
      renderer.clear();
      shader.draw(renderer, mesh, camera,
                  {toLight: new THREE.Vector3(-1, 1.5, 1), ambient: 0.3, seconds: milliseconds / 1000});
      renderer.setRenderTarget(null);
      renderer.render(display, camera);
    } catch (error) {
      complain(error);
    }
  };
  renderer.setAnimationLoop(draw);
}

main().catch(complain);
