// Fetches what `shaderlabc build` wrote. A shader or texture that several materials share is loaded once.
import { fetchBytes } from "./fetch.js";
import { type Lease, Material } from "./material.js";
import type { Module } from "./module.js";
import type { Resource } from "./resource.js";
import { Shader, type ShaderOptions } from "./shader.js";
import { type Image, Texture, writeImage } from "./texture.js";

/** As much of a `.material.json` file as names other files. */
interface MaterialFile {
  package: string;
  textures?: Record<string, { image: (Omit<Image, "texels"> & { file: string }) | null }>;
}

function parse<Json>(bytes: Uint8Array, url: URL): Json {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new Error(`\`${url}\` is not valid JSON; is it served as \`shaderlabc build\` wrote it?`, { cause });
  }
}

/** A path in a built file is not a URL: it may hold `#`, `?` or `%`. */
const beside = (url: URL, path: string): URL => new URL(path.split("/").map(encodeURIComponent).join("/"), url);

export const resolve = (url: string | URL): URL => new URL(url, globalThis.document?.baseURI ?? location.href);

export class Loader {
  readonly #shared = new Map<string, { loading: Promise<Resource>; users: number }>();

  constructor(
    private readonly module: Module,
    private readonly extension: "essl" | "wgsl",
  ) {}

  unpack(bytes: Uint8Array, options: ShaderOptions): Shader {
    return new Shader(this.module, (given) => given.word(true).bytes(bytes), options);
  }

  /** From an `.slpk` file, or a package's folder. */
  async shader(url: URL, options: ShaderOptions): Promise<Shader> {
    if (url.pathname.endsWith(".slpk")) return this.unpack(await fetchBytes(url), options);
    const manifestUrl = new URL(url.pathname.replace(/\/?$/, "/manifest.json"), url);
    const manifest = await fetchBytes(manifestUrl);
    const names = Object.keys(parse<{ files?: object }>(manifest, manifestUrl).files ?? {}).filter((name) =>
      name.endsWith(`.${this.extension}`),
    );
    const files = await Promise.all(names.map((name) => fetchBytes(beside(manifestUrl, name))));
    return new Shader(
      this.module,
      (given) => {
        given.word(false).bytes(manifest).word(names.length);
        names.forEach((name, i) => given.bytes(name).bytes(files[i]));
      },
      options,
    );
  }

  async material(url: URL, options: ShaderOptions): Promise<Material> {
    const bytes = await fetchBytes(url);
    const file = parse<MaterialFile>(bytes, url);
    if (typeof file.package !== "string") throw new Error(`\`${url}\` is not a \`.material.json\` file`);
    const leases: Lease[] = [];
    const whileLoading: (() => void)[] = [];
    const share = <Kind extends Resource>(key: unknown[], load: () => Promise<Kind>): Promise<Kind> => {
      const [loading, lease] = this.#share(JSON.stringify(key), load);
      leases.push(lease);
      whileLoading.push(lease());
      return loading;
    };
    let material: Material | undefined;
    try {
      const packageUrl = beside(url, file.package);
      const [shader, ...textures] = await Promise.all([
        share([packageUrl, options], () => this.shader(packageUrl, options)),
        ...Object.entries(file.textures ?? {}).map(async ([name, { image }]) => {
          if (!image) return null;
          const imageUrl = beside(url, image.file);
          return [name, await share([imageUrl, image], () => this.#texture(imageUrl, image))] as const;
        }),
      ]);
      material = new Material(
        this.module,
        this.module.call("createMaterial", (given) => given.word(shader.id).bytes(bytes)),
        shader,
        leases,
      );
      for (const texture of textures) if (texture) material.setTexture(...texture);
      return material;
    } catch (error) {
      material?.dispose();
      throw error;
    } finally {
      for (const release of whileLoading) release();
    }
  }

  async #texture(url: URL, settings: Omit<Image, "texels">): Promise<Texture> {
    const image = { ...settings, texels: await fetchBytes(url), isPng: settings.format !== "float32" };
    return new Texture(
      this.module,
      this.module.callDevice("createTexture", (given) => writeImage(given, image)),
      image.width,
      image.height,
    );
  }

  #share<Kind extends Resource>(key: string, load: () => Promise<Kind>): [Promise<Kind>, Lease] {
    const entry = this.#shared.get(key) ?? { loading: load(), users: 0 };
    this.#shared.set(key, entry);
    const release = (): void => {
      if (--entry.users > 0) return;
      this.#shared.delete(key);
      entry.loading.then(
        (resource) => resource.dispose(),
        () => {},
      );
    };
    return [entry.loading as Promise<Kind>, () => (++entry.users, release)];
  }
}
