/** Made by `build/messages.ts`. */
declare module 'virtual:messages' {
  type Part = () => Promise<{ default: import('./t.ts').Messages }>;

  /** By language, and then by part. */
  export const parts: Record<string, Record<string, Part>>;
}
