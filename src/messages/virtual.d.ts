/** Made by `build/messages.ts`. */
declare module 'virtual:messages' {
  export const catalogues: Record<string, () => Promise<import('./parts.ts').Catalogue>>;
}
