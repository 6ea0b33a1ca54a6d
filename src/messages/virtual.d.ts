/** Made by `build/messages.ts`. */
declare module 'virtual:messages' {
  type Part = { default: import('./t.ts').Messages };

  /** A language's `core` part, which leads to its others. */
  export interface Catalogue extends Part {
    parts: Record<string, () => Promise<Part>>;
  }

  export const catalogues: Record<string, () => Promise<Catalogue>>;
}
