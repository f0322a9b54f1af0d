import { defineConfig } from 'vitest/config'
import { alias } from './electron.vite.config.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: process.env.TALLOW_SAMPLES
      ? ['sample-tests/*.test.ts']
      : ['src/**/*.test.ts', 'resources/**/*.test.ts'],
    setupFiles: ['vitest.setup.ts'],
    isolate: false,
    testTimeout: process.env.TALLOW_LONG ? 3_600_000 : 180_000,
  },
})
