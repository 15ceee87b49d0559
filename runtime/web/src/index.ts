/// <reference types="@webgpu/types" preserve="true" />
export type { GlImage, WebGlBackend, WebGpuBackend } from "./backend.js";
export type { Frame, Output } from "./frame.js";
export type { Material, Values } from "./material.js";
export type { Mesh, MeshData, MorphTarget } from "./mesh.js";
export { Renderer, type RendererOptions } from "./renderer.js";
export type { Ambient, Camera, Instance, Light, Matrix, Model, Pose, Scene, Vector } from "./scene.js";
export type { ColorSpace, Pipeline, Shader, ShaderOptions } from "./shader.js";
export type { BuiltinTexture, Image, Sampling, Shape, Texture, Wrap } from "./texture.js";
