import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { messages } from './src/build/messages.ts';

export default defineConfig({
  plugins: [messages(), svelte()],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/messages.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
