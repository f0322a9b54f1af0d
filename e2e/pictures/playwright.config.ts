import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: 'take.ts',
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 30_000 },
})
